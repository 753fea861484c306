"""What the release workflow does, so that `.ci/run` can do it too.

release.py check-tag TAG    fails unless the tag is this version's
release.py build DIST       writes this platform's wheel and archive
release.py try DIST         installs the wheel where there is no Rust, and runs the three main uses
release.py checksums DIST   writes SHA256SUMS
release.py site FOLDER      writes the studio and the example lessons with the tiltgraph on PATH
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VERSION: str = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
IS_WINDOWS = sys.platform == "win32"
COMMAND = "tiltgraph.exe" if IS_WINDOWS else "tiltgraph"


def output(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.strip()


def check_tag(tag: str) -> None:
    if tag != f"v{VERSION}":
        sys.exit(f"The tag is {tag}, but Cargo.toml has version {VERSION}.")


def notices_of_crates(target: str) -> Iterator[str]:
    """Each crate in the binary, with the licence files that it comes with."""
    tree = output("cargo", "tree", "--locked", "--target", target, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    for crate in metadata["packages"]:
        if (crate["name"], f"v{crate['version']}") in linked:
            yield f"==== {crate['name']} {crate['version']}: {crate['license']} ({crate['repository']}) ===="
            for file in sorted(Path(crate["manifest_path"]).parent.iterdir()):
                if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                    yield file.read_text("utf-8", errors="replace")


@contextmanager
def licences_of_dependencies(target: str) -> Iterator[None]:
    """For a while, lays their notices beside our own licences, which is where maturin looks."""
    notices = list(notices_of_crates(target))
    if "linux-gnu" in target:
        notices.append("==== The GNU C Library: LGPL-2.1-or-later (https://sourceware.org/glibc) ====")
        notices.append("It is linked statically. To link another version, build tiltgraph from its source.")
        notices.append(Path("/usr/share/common-licenses/LGPL-2.1").read_text("utf-8"))
    file = ROOT / "LICENSE-DEPENDENCIES"
    file.write_text("\n\n".join(notices), "utf-8")
    try:
        yield
    finally:
        file.unlink()


def the_wheel(dist: Path) -> Path:
    [wheel] = dist.glob("*.whl")
    return wheel


def build(dist: Path) -> None:
    target = output("rustc", "--print", "host-tuple")
    # With the C library inside, it runs on any Linux, and on Windows without Visual C++'s runtime.
    flags = {} if sys.platform == "darwin" else {"RUSTFLAGS": "-C target-feature=+crt-static"}
    with licences_of_dependencies(target):
        maturin = ["maturin", "build", "--release", "--target", target, "--out", str(dist)]
        subprocess.run(maturin, cwd=ROOT, env={**os.environ, **flags}, check=True)
    archive(the_wheel(dist), dist / f"tiltgraph-{VERSION}-{target}")


def archive(wheel: Path, stem: Path) -> None:
    """The wheel's binary and licences, with the manual and the examples that it uses."""
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(wheel) as packed:
        folder = Path(scratch, stem.name)
        for name in output("git", "ls-files", "README.md", "CHANGELOG.md", "docs", "examples", "output").splitlines():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
        for name in packed.namelist():
            if "/scripts/" in name or "/licenses/" in name:
                (folder / Path(name).name).write_bytes(packed.read(name))
        (folder / COMMAND).chmod(0o755)
        shutil.make_archive(str(stem), "zip" if IS_WINDOWS else "gztar", scratch, stem.name)


def try_wheel(dist: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        desk = Path(scratch)
        venv.create(desk / "venv", with_pip=True)
        programs = desk / "venv" / ("Scripts" if IS_WINDOWS else "bin")

        def run(program: str, *arguments: str | Path, status: int = 0) -> str:
            without_rust = {**os.environ, "PATH": str(programs)}
            command = [programs / program, *arguments]
            done = subprocess.run(command, cwd=desk, env=without_rust, capture_output=True, check=False)
            assert done.returncode == status, done
            return done.stdout.decode()

        run("python", "-m", "pip", "install", "--no-index", the_wheel(dist))
        board = ROOT / "examples/boards/exactly-11.in"
        run(COMMAND, "graph", board, "--lang", "ko", "-o", "graph.png")
        assert (desk / "graph.png").read_bytes().startswith(b"\x89PNG")
        run(COMMAND, "chart", board, "-o", "depths.svg")
        assert (desk / "depths.svg").read_bytes() == (ROOT / "output/exactly-11/depths.svg").read_bytes()
        assert "1 right, 1 wrong" in run(COMMAND, "verify", ROOT / "examples/handout.md", status=1)


def checksums(dist: Path) -> None:
    sums = dist / "SHA256SUMS"
    files = sorted(set(dist.iterdir()) - {sums})
    sums.write_text("".join(f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files))


def site(folder: Path) -> None:
    output(COMMAND, "analyze", "examples/boards", "--out-dir", folder / "lessons")
    shutil.copytree(ROOT / "output/census", folder / "lessons/census")
    shutil.copy(folder / "lessons/studio.html", folder / "index.html")


def main(arguments: list[str]) -> None:
    steps: dict[str, Callable[[Path], None]] = {"build": build, "try": try_wheel, "checksums": checksums, "site": site}
    match arguments:
        case ["check-tag", tag]:
            check_tag(tag)
        case [step, folder] if step in steps:
            steps[step](Path(folder).resolve())
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(sys.argv[1:])
