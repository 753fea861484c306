// Breadth-first search over the cells of both marbles.
#include <queue>
#include <set>
#include <utility>
#include "rules.h"

// Empty if no solution is within the limit.
std::string solve(const Board& board) {
    std::set<std::pair<int, int>> seen{{board.start.red, board.start.blue}};
    std::queue<std::pair<Marbles, std::string>> queue;
    for (queue.push({board.start, ""}); !queue.empty(); queue.pop()) {
        const std::string route = queue.front().second;
        if (route.size() == LIMIT) break;
        for (char letter : {'D', 'L', 'R', 'U'}) {
            Marbles to = board.tilt(queue.front().first, letter);
            if (to.blue == board.hole) continue;
            if (to.red == board.hole) return route + letter;
            if (seen.insert({to.red, to.blue}).second) queue.push({to, route + letter});
        }
    }
    return "";
}

int main() {
    const std::string route = solve(Board(std::cin));
    if (PROBLEM == 13459) {
        std::cout << !route.empty() << '\n';
    } else if (route.empty()) {
        std::cout << "-1\n";
    } else {
        std::cout << route.size() << '\n';
        if (PROBLEM == 15644) std::cout << route << '\n';
    }
}
