"""Exported test sets, run by online-judge-tools and problemtools."""

import pytest
from common import PROBLEMS, run, tiltgraph


def test_oj_passes_a_right_program_and_fails_a_wrong_one(tmp_path):
    tiltgraph("suite", "--out-dir", tmp_path)
    assert "test success" in run("oj", "test", "-d", tmp_path, "-c", "tiltgraph solve").stdout
    assert "test failed" in run("oj", "test", "-d", tmp_path, "-c", "tiltgraph solve --limit 11", status=1).stdout


@pytest.mark.parametrize("problem", PROBLEMS)
def test_problemtools_accepts_the_package(problem, tmp_path):
    package = tmp_path / "marbles"
    tiltgraph("suite", "--format", "kattis", "--problem", problem, "--out-dir", package)
    assert "0 errors" in run("verifyproblem", package, "-p", "config", "validators", "data", "submissions").stdout


def test_the_output_validator_takes_any_shortest_solution_and_nothing_else(tmp_path):
    tiltgraph("suite", "--format", "kattis", "--problem", "15644", "--out-dir", tmp_path)
    run("g++", "-o", tmp_path / "replay", tmp_path / "output_validators/replay/replay.cpp")
    (tmp_path / "in").write_text("5 7\n#######\n#R..#B#\n#.#.###\n#..O###\n#######\n")
    (tmp_path / "ans").write_text("2\nDR\n")
    for output, status in [("2 DR", 42), ("2 RD", 42), ("2 DL", 43), ("3 UDR", 43), ("2", 43), ("-1", 43)]:
        run(tmp_path / "replay", tmp_path / "in", tmp_path / "ans", tmp_path, stdin=output, status=status)


def test_the_korean_package_has_a_statement_for_domjudge_and_a_font_with_every_syllable(tmp_path):
    tiltgraph("suite", "--format", "kattis", "--problem", "15644", "--lang", "ko", "--out-dir", tmp_path)
    assert "<h1>구슬 탈출</h1>" in (tmp_path / "problem.html").read_text()
    statement = (tmp_path / "problem_statement/problem.ko.tex").read_text()
    assert "hangul.ttf" in statement
    spans = run("fc-query", "-f", "%{charset}", tmp_path / "problem_statement/hangul.ttf").stdout.split()
    ends = [[int(end, 16) for end in span.split("-")] for span in spans]
    drawn = {chr(code) for span in ends for code in range(span[0], span[-1] + 1)}
    assert {letter for letter in statement if not letter.isascii()} <= drawn
