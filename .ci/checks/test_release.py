"""The release workflow's steps, in its order, as they run on Linux."""

import re
import shutil
import sys
import zipfile
from email import message_from_bytes

import pytest
from common import ROOT, run

BOARD = ROOT / "examples/boards/exactly-11.in"


def release(*arguments, status=0):
    return run(sys.executable, ROOT / ".ci/release.py", *arguments, status=status)


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    dist = tmp_path_factory.mktemp("dist")
    release("build", dist)
    return dist


@pytest.fixture(scope="module")
def wheel(dist):
    [wheel] = dist.glob("*manylinux*.whl")
    return wheel


def test_only_this_versions_tag_is_released(wheel):
    version = wheel.name.split("-")[1]
    release("check-tag", f"v{version}")
    assert version in release("check-tag", "v99.0.0", status=1).stderr


def test_the_wheel_serves_the_three_main_uses_without_rust(dist):
    assert release("try", dist).stderr == ""


def test_uvx_runs_the_wheel(wheel, tmp_path):
    uvx = ["uvx", "--offline", "--cache-dir", tmp_path, "--python", sys.executable, "--from", wheel]
    assert run(*uvx, "tiltgraph", "solve", BOARD).stdout == "-1\n"


def test_the_wheel_is_the_binary_with_its_metadata_and_every_licence(wheel):
    with zipfile.ZipFile(wheel) as packed:
        files = {name.split("/", 1)[1]: packed.read(name) for name in packed.namelist()}
    assert [name for name in files if name.startswith("scripts/") or name.endswith(".py")] == ["scripts/tiltgraph"]
    metadata = message_from_bytes(files["METADATA"])
    assert "13460" in metadata["Summary"] and "puzzle" in metadata["Keywords"]
    assert "OFL-1.1" in metadata["License-Expression"] and metadata.get_payload().startswith("# tiltgraph")
    licences = {f"LICENSE-{name}" for name in ["APACHE", "DEPENDENCIES", "FONT", "MIT", "PDF"]}
    assert set(metadata.get_all("License-File")) == licences
    assert all(files[f"licenses/{name}"] for name in licences)
    named = re.findall(r"^==== (\S+)", files["licenses/LICENSE-DEPENDENCIES"].decode(), re.MULTILINE)
    assert {"petgraph", "plotters", "resvg", "hayro-syntax"} <= set(named) and "proptest" not in named


def test_the_archive_holds_a_static_binary_and_what_the_readme_uses(dist, tmp_path):
    [archive] = dist.glob("*.tar.gz")
    shutil.unpack_archive(archive, tmp_path)
    [folder] = tmp_path.iterdir()
    assert "NEEDED" not in run("readelf", "--dynamic", folder / "tiltgraph").stdout
    assert run("./tiltgraph", "solve", "examples/boards/exactly-10.in", cwd=folder).stdout == "10\n"
    assert (folder / "LICENSE-FONT").read_bytes() == (ROOT / "LICENSE-FONT").read_bytes()


def test_the_checksums_cover_the_wheel_and_the_archive(dist):
    release("checksums", dist)
    assert run("sha256sum", "--check", "SHA256SUMS", cwd=dist).stdout.count(": OK") == 2


def test_the_site_opens_on_the_studio(tmp_path):
    release("site", tmp_path)
    assert (tmp_path / "index.html").read_bytes() == (ROOT / "output/studio.html").read_bytes()
    index = (tmp_path / "lessons/index.html").read_text()
    for board in (ROOT / "examples/boards").iterdir():
        page = f"{board.stem}/index.html"
        assert page in index and (tmp_path / "lessons" / page).is_file()
