"""What the checks share. They run the `tiltgraph` that is on PATH."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
PROBLEMS = ["13459", "13460", "15644", "15653"]


def run(*command, stdin="", status=0, **options):
    done = subprocess.run(list(map(str, command)), input=stdin, capture_output=True, text=True, check=False, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


def tiltgraph(*arguments, **options):
    return run("tiltgraph", *arguments, **options).stdout


def known_boards():
    """Boards with their true figures: the public set where it is present, else our copy of its generated part."""
    path = SHARED / "boards/expected.jsonl" if SHARED.is_dir() else ROOT / "tests/data/expected.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()]


def text(known):
    return "\n".join(known["board"]) + "\n"
