"""The official samples, published counterexamples and published solutions, read where they lie."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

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


@pytest.mark.parametrize("folder", ["documents", "forms", "handouts/read", "handouts/structured"])
def test_every_document_gives_its_expected_claims(folder):
    for name, expected in json.loads((SHARED / folder / "expected.json").read_text()).items():
        ran = subprocess.run(
            ["tiltgraph", "verify", "--json", SHARED / folder / name], capture_output=True, check=False
        )
        claims = json.loads(ran.stdout)["claims"]
        assert ran.returncode == int(any(claim["status"] in ("wrong", "malformed") for claim in claims))
        assert [{key: ours[key] for key in known} for ours, known in zip(claims, expected, strict=True)] == expected


def test_the_story_of_every_known_board_has_its_steps_stops_and_effort():
    for line in (SHARED / "boards/why.jsonl").read_text().splitlines():
        known = json.loads(line)
        del known["origin"]
        ours = json.loads(tiltgraph("explain", "--json", stdin=text(known)))
        assert {field: ours[field] for field in known} == known


@pytest.mark.parametrize("options", [[], ["--problem", "13460"]])
def test_a_fix_leaves_and_mends_the_handouts_that_it_should(options, tmp_path):
    for before, after, more in [
        ("leave", "leave", []),
        ("other-meanings", "other-meanings", []),
        ("mend", "mend", []),
        ("mend", "mended", ["--unsafe-fixes"]),
    ]:
        copy = shutil.copytree(SHARED / "handouts" / before, tmp_path / after, copy_function=shutil.copyfile)
        subprocess.run(["tiltgraph", "verify", "--fix", *more, *options, copy], capture_output=True, check=False)
        files = [file.relative_to(copy) for file in copy.rglob("*") if file.is_file()]
        assert files
        assert [
            file for file in files if (copy / file).read_bytes() != (SHARED / "handouts" / after / file).read_bytes()
        ] == []


@pytest.mark.parametrize("parts", ["chapters", "legs"])
def test_every_known_solution_has_its_parts(parts):
    for line in (SHARED / f"boards/{parts}.jsonl").read_text().splitlines():
        known = json.loads(line)
        known.pop("told_falsely", None)
        ours = json.loads(tiltgraph("explain", "--json", stdin=text(known)))
        assert {field: ours[field] for field in known} == known


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("boards/gears-30x31", "(DLUR)×28"),
        ("boards/gears-198x199", "loop of its own"),
        ("samples/13460/sample-4", "junction at (6, 5)"),
    ],
)
def test_a_story_fits_a_screen_and_names_what_decides(name, told):
    story = tiltgraph("explain", SHARED / f"{name}.in").split("\n\n", 1)[1]
    assert told in " ".join(story.split()) and len(story.splitlines()) <= 24


def test_every_known_kind_of_mistake_gets_its_statement():
    rulings = map(json.loads, tiltgraph("judge", "--json", SHARED / "programs", status=1).splitlines())
    assert {Path(ruling["program"]).stem: ruling["observations"] + ruling["diagnosis"] for ruling in rulings} == {
        "big_stack": [],
        "blue_fall_forgotten": ["blue_fall_forgotten"],
        "debug_and_limit": ["extra_text", "limit_too_high"],
        "debug_and_never_wins": ["extra_text", "never_wins"],
        "freopen_left_in": ["same_output"],
        "goal_first_states_repeat": ["over_limit"],
        "never_wins_and_crashes": ["never_wins", "crashes"],
        "stub_minus_one": ["same_output"],
        "undeclared_abs": [],
        "visited_key_64": ["visited_key_64"],
    }
