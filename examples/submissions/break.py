"""A student's solution to 13460, with one slip for `tiltgraph judge` to find."""

import sys
from collections import deque

Cell = tuple[int, int]
grid = sys.stdin.read().split()[2:]


def find(letter: str) -> Cell:
    return next((y, row.index(letter)) for y, row in enumerate(grid) if letter in row)


def roll(cell: Cell, dy: int, dx: int) -> tuple[Cell, int]:
    (y, x), distance = cell, 0
    while grid[y][x] != "O" and grid[y + dy][x + dx] != "#":
        y, x, distance = y + dy, x + dx, distance + 1
    return (y, x), distance


def search() -> int:
    hole, start = find("O"), (find("R"), find("B"))
    seen, queue = {start}, deque([(start, 0)])
    while queue and queue[0][1] < 10:
        marbles, depth = queue.popleft()
        for dy, dx in (1, 0), (0, -1), (0, 1), (-1, 0):
            (red, red_rolled), (blue, blue_rolled) = (roll(marble, dy, dx) for marble in marbles)
            if blue == hole:
                break
            if red == hole:
                return depth + 1
            if red == blue:
                behind = (red[0] - dy, red[1] - dx)
                red, blue = (behind, blue) if red_rolled > blue_rolled else (red, behind)
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), depth + 1))
    return -1


print(search())
