"""The official samples, published counterexamples and published solutions, read where they lie."""

import json
import sys

import pytest
from common import PROBLEMS, SHARED, known_boards, run, text, tiltgraph

pytestmark = pytest.mark.skipif(not SHARED.is_dir(), reason="the public data is not beside the checkout")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_the_samples_solve_and_verify(problem):
    folder = SHARED / "samples" / problem
    for sample in folder.glob("*.in"):
        printed = tiltgraph("solve", "--problem", problem, stdin=sample.read_text())
        assert printed.split()[0] == sample.with_suffix(".out").read_text().split()[0]
        assert "1 right" in tiltgraph("verify", "--problem", problem, stdin=f"{sample.read_text()}\n{printed}")
    claims = json.loads(tiltgraph("verify", "--json", "--problem", problem, folder))["claims"]
    assert [claim["status"] for claim in claims] == ["right"] * 7


def test_every_known_board_gives_its_figures():
    for known in known_boards():
        ours = json.loads(tiltgraph("explain", "--json", stdin=text(known)))
        ours |= json.loads(tiltgraph("stats", stdin=text(known)))
        del known["origin"]
        assert {field: ours[field] for field in known} == known


@pytest.mark.parametrize(("name", "states"), [("large-32x32", 11_577), ("large-100x100", 1_573_109)])
def test_the_large_boards_give_their_states(name, states):
    assert json.loads(tiltgraph("stats", SHARED / f"boards/{name}.in"))["states"] == states


def test_the_samples_miss_the_limit_faults():
    missed = json.loads(tiltgraph("audit", "--json", SHARED / "samples/13460", status=1))["missed"]
    assert {"limit_too_high", "goal_before_limit", "limit_too_low", "limit_ignored"} <= set(missed)


def test_right_solutions_by_other_people_are_accepted(tmp_path):
    run("g++", "-O2", "-o", tmp_path / "solve", SHARED / "peers/plain_solve.cpp")
    assert "accepted" in tiltgraph("judge", "--", tmp_path / "solve")
    assert "accepted" in tiltgraph("judge", "--count", 60, "--", sys.executable, SHARED / "peers/dfs.py")


@pytest.mark.parametrize("folder", ["documents", "forms"])
def test_every_document_gives_its_expected_claims(folder):
    for name, expected in json.loads((SHARED / folder / "expected.json").read_text()).items():
        status = int(any(claim["status"] in ("wrong", "malformed") for claim in expected))
        claims = json.loads(tiltgraph("verify", "--json", SHARED / folder / name, status=status))["claims"]
        assert [{key: ours[key] for key in known} for ours, known in zip(claims, expected, strict=True)] == expected


def test_the_story_of_every_known_board_has_its_steps_stops_and_effort():
    for line in (SHARED / "boards/why.jsonl").read_text().splitlines():
        known = json.loads(line)
        del known["origin"]
        ours = json.loads(tiltgraph("explain", "--json", stdin=text(known)))
        assert {field: ours[field] for field in known} == known
