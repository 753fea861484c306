"""The invariants of docs/architecture.md that the compiler does not keep."""

import re
import shutil

import pytest
from common import ROOT, run

SRC = ROOT / "src"
FOLDERS = re.findall(r"^mod (\w+);", (SRC / "lib.rs").read_text(), re.MULTILINE)
CORE = FOLDERS[: FOLDERS.index("page") + 1]
TOOLS = {
    "quiz": ["worksheet"],
    "census": ["census"],
    "judge": ["judge", "suite", "audit"],
    "studio": ["studio", "analyze"],
    "survey": ["analyze"],
    "verify": ["verify"],
}


def code(path):
    """Without comments, and without the tests at its end."""
    return re.sub(r"^\s*//.*", "", path.read_text().split("#[cfg(test)]\nmod tests {")[0], flags=re.MULTILINE)


MODULES = {
    path.relative_to(SRC).with_suffix("").parts: code(path)
    for path in SRC.rglob("*.rs")
    if path.stem not in ("lib", "main", "tests", "testing", "no_raster", "no_office")
}


def paths(tree):
    """Each path of `a::{b, c::d}`."""
    while group := re.search(r"([\w:]+)::\{([^{}]*)\}", tree):
        members = [f"{group[1]}::{member.strip()}" for member in group[2].split(",") if member.strip()]
        tree = tree.replace(group[0], ",".join(members))
    return [tuple(name for name in path.split(" as ")[0].split("::") if name != "self") for path in tree.split(",")]


def used(module):
    source = MODULES[module]
    trees = re.findall(r"\buse ([^;]+);", source) + re.findall(r"(?<!use )\b(?:crate|super)(?:::\w+)+", source)
    return [path for tree in trees for path in paths(tree)]


def home(module, path):
    """The file that defines an item, through any re-exports; None for another crate's."""
    while path[0] == "super":
        module, path = module[:-1], path[1:]
    if path[0] == "crate":
        module, path = (), path[1:]
    while path and (*module, path[0]) in MODULES:
        module, path = (*module, path[0]), path[1:]
    if not module:
        return None
    passed_on = [other for other in used(module) if path and other[-1] == path[0] and (*module, other[0]) in MODULES]
    return home(module, passed_on[0]) if passed_on else module


IMPORTS = {module: {home(module, path) for path in used(module)} - {None, module} for module in MODULES}


def test_no_two_files_import_each_other():
    assert ("puzzle", "board") in IMPORTS["explore", "graph"]
    assert [(one, other) for one in IMPORTS for other in IMPORTS[one] if one in IMPORTS[other]] == []


def test_a_folder_imports_only_from_those_above_it_and_no_tool_from_another():
    pairs = {(one[0], other[0]) for one in IMPORTS for other in IMPORTS[one] if one[0] != other[0]}
    assert [(one, other) for one, other in pairs if FOLDERS.index(other) > FOLDERS.index(one)] == []
    assert [(one, other) for one, other in pairs if one in TOOLS and other in TOOLS] == []


def test_the_core_touches_no_file_clock_thread_or_environment():
    outside = re.compile(r"std::(fs|env|thread|time|process|net)\b|rayon")
    assert [module for module, source in MODULES.items() if module[0] in CORE and outside.search(source)] == []


def test_only_lib_rs_knows_of_features():
    assert [module for module, source in MODULES.items() if re.search(r"cfg.*\bfeature =", source)] == []


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_can_be_deleted_with_its_commands(tool, tmp_path):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "target", "output"))
    shutil.rmtree(copy / "src" / tool)

    def delete(file, pattern):
        text, count = re.subn(pattern, "", (copy / "src" / file).read_text(), flags=re.MULTILINE)
        assert count > 0
        (copy / "src" / file).write_text(text)

    delete("lib.rs", rf"^#.*\nmod {tool};\n")
    for command in TOOLS[tool]:
        delete("cli/commands.rs", rf"^( *///.*\n)*.*(mod {command};|\b{command.title()}\().*\n")
    run("cargo", "check", "--locked", "--quiet", cwd=copy)
