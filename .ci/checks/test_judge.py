"""The judge, on real sources and real compilers."""

import csv
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from common import ROOT, run, tiltgraph

RIGHT = (ROOT / "examples/submissions/right.c").read_text()

# Each slip is a text of the right solution, and what stands in its place.
LIMIT_OFF = ("now.depth >= LIMIT", "now.depth > LIMIT")
NO_LIMIT = ("LIMIT 10", "LIMIT 9999")
NO_COLLISIONS = ("if (same(next, other) && !fell(other)) break;", "")
THROUGH_BLUE = ("if (red_leads) {", "if (red_leads || way < 2) {")
GOAL_FIRST = [("if (now.depth >= LIMIT) break;", ""), ("// Next state.", "if (now.depth >= LIMIT) break;")]
HOLE_OVERWRITTEN = [
    ("if (fell(blue)) continue;", "if (fell(blue)) { hole = blue; grid[hole.y][hole.x] = '.'; continue; }"),
    ("// Next state.", "if (hole.y) grid[hole.y][hole.x] = 'O';"),
    ("int head = 0,", "Spot hole = nowhere; int head = 0,"),
]
TRAIL = (
    "queue[tail++] = (Entry)",
    "if (!same(red, now.red)) grid[now.red.y][now.red.x] = '#'; queue[tail++] = (Entry)",
)
BLUE_LEAKS = ("if (fell(blue)) continue;", "if (fell(blue)) continue; now.blue = blue;")
TAKES_CELL = (
    "blue = roll(blue, way, red);",
    "blue = roll(blue, way, red); if (way == 2 && same(blue, now.blue)) blue = red;",
)
ONTO_RED = ("blue = roll(blue, way, red);", "blue = roll(blue, way, way == 1 && !fell(red) ? nowhere : red);")
LETTERS_BLOCK = ("grid[next.y][next.x] == '#'", 'strchr("#RB", grid[next.y][next.x])')
LAST_WIN = [
    ("if (fell(red)) return now.depth + 1;", "if (fell(red)) { best = now.depth + 1; continue; }"),
    ("int head = 0,", "int best = -1, head = 0,"),
    ("return -1", "return best"),
]
DIGIT = ("== 'O'", "== '0'")
DEBUG = ("Entry now = queue[head++];", 'Entry now = queue[head++]; printf("at %d %d\\n", now.red.y, now.red.x);')
ONE_MARBLE_A_ROW = ('printf("%d', 'if (start.red.y == start.blue.y) start.blue = start.red; printf("%d')
SWAPS_SIDEWAYS = ("if (fell(red)) return", "if (way > 1 && red.y == blue.y && abs(red.x - blue.x) == 1 && !fell(red)) { Spot was = red; red = blue; blue = was; } if (fell(red)) return")  # fmt: skip

# The slips, and a known fault or an observation that must be reported.
FAULTY = {
    "through-blue": ([THROUGH_BLUE], "wrong_tilt"),
    "no-collisions-and-limit": ([NO_COLLISIONS, LIMIT_OFF], "marbles_overlap"),
    "goal-first": (GOAL_FIRST, "limit_after_tilts"),
    "hole-overwritten": (HOLE_OVERWRITTEN, "wrong_tilt"),
    "trail-and-leak": ([TRAIL, BLUE_LEAKS], "false_win"),
    "leak": ([BLUE_LEAKS], "wrong_tilt"),
    "takes-cell": ([TAKES_CELL], "orientation"),
    "onto-red-and-limit": ([ONTO_RED, LIMIT_OFF], "orientation"),
    "swaps-and-limit": ([SWAPS_SIDEWAYS, LIMIT_OFF], "orientation"),
    "letters-block": ([LETTERS_BLOCK], "start_cells_block"),
    "digit": ([DIGIT], "same_output"),
    "digit-and-zero": ([DIGIT, ("return -1", "return 0")], "same_output"),
    "zero": ([("return -1", "return 0")], "wrong_failure_value"),
    "debug": ([DEBUG], "extra_text"),
    "debug-and-limit": ([DEBUG, LIMIT_OFF], "limit_too_high"),
    "debug-and-one-cell": ([DEBUG, ("while (!fell(at))", "for (int k = 0; k < 1; k++)")], "extra_text"),
    "queue-60": ([("ROOM 5000", "ROOM 60")], "only_large_graphs"),
    "queue-500": ([("ROOM 5000", "ROOM 500")], "only_large_graphs"),
    "one-too-few": ([("return now.depth + 1", "return now.depth")], "off_by_constant"),
    "short-roll": ([("while (!fell(at))", "for (int k = 1; k < 7 && !fell(at); k++)")], "wrong_tilt"),
    "count-per-state": ([("return now.depth + 1", "return head > LIMIT ? -1 : head")], "loses_routes"),
    "early-return": ([("// Next state.", "return -1;")], "loses_routes"),
    "last-win": (LAST_WIN, "wrong_count"),
    "never-right": ([("dx[4] = {0, 0, -1, 1}", "dx[4] = {0, 0, -1, -1}")], "orientation"),
    "status": ([("search(start));", "search(start)); return 2;")], "bad_exit"),
    "one-marble-a-row": ([ONE_MARBLE_A_ROW], "only_same_row"),
    "square-only": (
        [('printf("%d', 'for (int y = 0; y < rows; y++) grid[y][rows - 1] = 35; printf("%d')],
        "only_non_square",
    ),
}


def slipped(slips):
    source = RIGHT
    for right, wrong in slips:
        assert source.count(right) == 1, right
        source = source.replace(right, wrong)
    return source


def judge(folder, *options, status=1):
    """Each file's ruling, by its path under the folder."""
    lines = tiltgraph("judge", "--json", *options, folder, status=status).splitlines()
    return {Path(ruling["program"]).relative_to(folder).as_posix(): ruling for ruling in map(json.loads, lines)}


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    for name, (slips, _) in FAULTY.items():
        (folder / f"{name}.c").write_text(slipped(slips))
    return folder, judge(folder)


def built(source):
    run("gcc", "-w", "-o", source.with_suffix(""), source)

    def answer(rows):
        board = f"{len(rows)} {len(rows[0])}\n" + "\n".join(rows)
        return subprocess.run(source.with_suffix(""), input=board, capture_output=True, text=True, check=False).stdout

    return answer


@pytest.mark.parametrize("name", FAULTY)
def test_a_real_fault_is_rejected_with_a_true_counterexample_and_a_statement(faulty, name):
    folder, rulings = faulty
    ruling = rulings[f"{name}.c"]
    assert FAULTY[name][1] in ruling["diagnosis"] + ruling["observations"]
    found = ruling["counterexample"]
    assert built(folder / f"{name}.c")(found["board"]).strip()[:1000] == found["got"]
    assert found["got"] != found["expected"] or ruling["verdict"] == "runtime_error"
    assert tiltgraph("solve", stdin="\n".join(found["board"])).strip() == found["expected"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("swaps-and-limit", "only when the collision is horizontal"),
        ("onto-red-and-limit", "only when the collision is D ↓"),
        ("never-right", "only when the tilt is R →"),
        ("through-blue", "only when the collision is vertical"),
        ("early-return", "its search stops at the start"),
        ("square-only", "The first number is the rows"),
        ("debug-and-one-cell", "a marble goes on until something stops it"),
        ("debug", "The right number is the last that it prints"),
    ],
)
def test_the_statement_points_at_the_slip(faulty, name, told):
    assert told in " ".join(tiltgraph("judge", faulty[0] / f"{name}.c", status=1).split())


def test_the_boards_shown_around_a_tilt_get_the_answers_that_are_told(faulty):
    source = faulty[0] / "swaps-and-limit.c"
    report = tiltgraph("judge", source, status=1)
    rows = re.search(r"^before .*\n((?:#.*\n)+)", report, re.MULTILINE)[1].splitlines()
    before = [row.split()[0] for row in rows]
    assert built(source)(before) != tiltgraph("solve", stdin="\n".join(before))


@pytest.mark.parametrize("cap", [22, 60])
def test_a_depth_cap_in_15653_is_found_near_its_value(tmp_path, cap):
    (tmp_path / "capped.c").write_text(slipped([("LIMIT 10", f"LIMIT {cap}")]))
    report = " ".join(tiltgraph("judge", "--problem", "15653", tmp_path / "capped.c", status=1).split())
    assert cap < int(re.search(r"only on boards that need (\d+) moves", report)[1]) <= 104


def test_the_solution_without_a_slip_is_accepted(tmp_path):
    for problem, slips in [("13460", []), ("15653", [NO_LIMIT])]:
        (tmp_path / "right.c").write_text(slipped(slips))
        assert judge(tmp_path, "--problem", problem, status=0)["right.c"]["passed"] == 200


def test_the_example_class_gets_the_marks_that_it_is_there_to_show():
    rulings = judge(ROOT / "examples/submissions", "--count", "60")
    assert (rulings["right.c"]["verdict"], rulings["break.py"]["diagnosis"]) == ("accepted", ["loss_skips_tilts"])


JAVA = """%s
// public class Old { 옛 풀이
public class %s {
    static class Marble {}
    public static void main(String[] args) { System.out.println(1); }
}"""
CLASS = {
    "a/Main.java": (JAVA % ("", "Main"), "utf-8", "accepted"),
    "b/Main.java": (JAVA % ("package boj.gold;", "Main"), "cp949", "accepted"),
    "c/풀이.java": (JAVA % ("package 백준;", "구슬탈출2"), "utf-8-sig", "accepted"),
    "d/Main.java": ("class Main { int x = 1 }", "utf-8", "compile_error"),
    "e/Main.java": ("class Main {}", "utf-8", "compile_error"),
    "=kim.CPP": ("#include <iostream>\r\n// 구슬\r\nint main() { std::cout << 1; }", "utf-16", "accepted"),
    "-lee.c": ("int main() { return x; }", "utf-8", "compile_error"),
    "collections.py": ("from collections import deque  # 너비 우선 탐색\nprint(1)", "cp949", "accepted"),
    "declared.py": ("# -*- coding: cp949 -*-\nprint(len('한'))", "cp949", "accepted"),
    "status.c": ('int main() { puts("1"); return 2; }', "utf-8", "runtime_error"),
    "old.py": ("print 1", "utf-8", "compile_error"),
    "runaway.py": ("queue = [input()]\nwhile True: queue.append([0] * 9999)", "utf-8", "memory_limit"),
}


def test_a_class_is_graded_as_it_was_handed_in(tmp_path):
    folder = tmp_path / "class"
    for name, (source, encoding, _) in CLASS.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source.encode(encoding))
    handed_in = sorted(folder.rglob("*"))
    # The first test's answer is 1.
    rulings = judge(folder, "--count", "1", "--memory-limit", "256", "--summary", tmp_path / "marks.csv")
    assert {name: ruling["verdict"] for name, ruling in rulings.items()} == {name: CLASS[name][2] for name in CLASS}
    assert "';' expected" in rulings["d/Main.java"]["stderr"]
    assert rulings["runaway.py"]["observations"] == ["needless_work"]
    assert rulings["status.c"]["observations"] == ["always_crashes"]
    assert sorted(folder.rglob("*")) == handed_in
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as marks:
        assert [row["verdict"] for row in csv.DictReader(marks)] == [ruling["verdict"] for ruling in rulings.values()]


DEEP_JAVA = """public class Main {
    static int down(int depth) { return depth == 0 ? 1 : Math.min(down(depth - 1), 1); }
    public static void main(String[] args) {
        System.out.println(Runtime.getRuntime().maxMemory() <= 512 << 20 ? down(1000000) : 0);
    }
}"""
SEVERAL_FILES = {
    "stack.c": '#include <stdio.h>\nint main() { volatile char big[64 << 20]; big[0] = 1; printf("%d", big[0]); }',
    "deep/Main.java": DEEP_JAVA,
    "kim/main.cpp": '#include "board.h"\n#include <cstdio>\nint main() { printf("%d", answer()); }',
    "kim/board.h": "int answer();",
    "kim/board.cpp": '#include "board.h"\nint answer() { return 1; }',
    "lee/Main.java": "class Main { public static void main(String[] a) { System.out.println(Board.ANSWER); } }",
    "lee/Board.java": "class Board { static int ANSWER = 1; }",
    "park/solve.py": "from board import ANSWER\nprint(ANSWER)",
    "park/board.py": "ANSWER = 1",
}


def test_our_own_setting_fails_nobody(tmp_path):
    for name, source in SEVERAL_FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    rulings = judge(tmp_path, "--count", "1", "--memory-limit", "512", status=0)
    assert set(rulings) == {"stack.c", "deep/Main.java", "kim/main.cpp", "lee/Main.java", "park/solve.py"}


OLD_C = 'int f() { return; } main() { int *none = 0, n = none; printf("%d", abs(n - 1)); }'
CONTEST_CPP = "#include <bits/stdc++.h>\nint main() { std::deque<int> one{1}; std::cout << std::abs(one[0]); }"


def test_old_c_builds_with_a_new_gcc(tmp_path, monkeypatch):
    """`.ci/run` installs GCC 14, and names its folder here."""
    (tmp_path / "old.c").write_text(OLD_C)
    monkeypatch.setenv("PATH", os.environ["NEW_GCC"], prepend=os.pathsep)
    run("gcc", "-w", "-fsyntax-only", tmp_path / "old.c", status=1)
    assert judge(tmp_path, "--count", "1", status=0)["old.c"]["passed"] == 1


def test_a_contest_program_builds_with_clang_and_its_library_as_on_a_mac(tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    (tmp_path / "class/kim.cpp").write_text(CONTEST_CPP)
    (tmp_path / "class/old.c").write_text(OLD_C)
    for name, command in [("g++", "clang++ -stdlib=libc++"), ("gcc", "clang")]:
        (tmp_path / name).write_text(f'#!/bin/sh\nexec {command} "$@"')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    run("g++", "-fsyntax-only", tmp_path / "class/kim.cpp", status=1)
    assert len(judge(tmp_path / "class", "--count", "1", status=0)) == 2
