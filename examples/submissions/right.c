// A right solution to 13460, on a grid that it rolls marbles across cell by cell.
// CI puts slips into it to test the judge, so it shares no code with the catalogue of faults.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOM 5000
#define LIMIT 10

typedef struct { int y, x; } Spot;
typedef struct { Spot red, blue; int depth; } Entry;

static char grid[12][12];
static char seen[12][12][12][12];
static Entry queue[ROOM];
static const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

static int same(Spot a, Spot b) { return a.y == b.y && a.x == b.x; }
static int fell(Spot a) { return grid[a.y][a.x] == 'O'; }

static Spot roll(Spot at, int way, Spot other) {
    while (!fell(at)) {
        Spot next = {at.y + dy[way], at.x + dx[way]};
        if (grid[next.y][next.x] == '#') break;
        if (same(next, other) && !fell(other)) break;
        at = next;
    }
    return at;
}

static int search(Entry start) {
    const Spot nowhere = {0, 0};
    int head = 0, tail = 0;
    queue[tail++] = start;
    seen[start.red.y][start.red.x][start.blue.y][start.blue.x] = 1;
    while (head < tail) {
        Entry now = queue[head++];
        if (now.depth >= LIMIT) break;
        for (int way = 0; way < 4; way++) {
            Spot red = now.red, blue = now.blue;
            int red_leads = (red.y - blue.y) * dy[way] + (red.x - blue.x) * dx[way] > 0;
            if (red_leads) {
                red = roll(red, way, nowhere);
                blue = roll(blue, way, red);
            } else {
                blue = roll(blue, way, nowhere);
                red = roll(red, way, blue);
            }
            if (fell(blue)) continue;
            if (fell(red)) return now.depth + 1;
            if (seen[red.y][red.x][blue.y][blue.x] || tail == ROOM) continue;
            seen[red.y][red.x][blue.y][blue.x] = 1;
            queue[tail++] = (Entry){red, blue, now.depth + 1};
        }
        // Next state.
    }
    return -1;
}

int main(void) {
    int rows, columns;
    Entry start = {{0, 0}, {0, 0}, 0};
    if (scanf("%d %d", &rows, &columns) != 2) return 1;
    for (int y = 0; y < rows; y++) {
        if (scanf("%11s", grid[y]) != 1) return 1;
        for (int x = 0; x < columns; x++) {
            if (grid[y][x] == 'R') start.red = (Spot){y, x};
            if (grid[y][x] == 'B') start.blue = (Spot){y, x};
        }
    }
    printf("%d\n", search(start));
}
