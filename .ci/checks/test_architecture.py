"""The invariants of docs/architecture.md that the compiler does not keep."""

import re
import shutil

import pytest
from common import ROOT, run

SRC = ROOT / "src"


def declared(file):
    return re.findall(r"^(?:pub\(crate\) )?mod (\w+);", (SRC / file).read_text(), re.MULTILINE)


CORE = declared("lib.rs")[: declared("lib.rs").index("tools")]
FOLDERS = [
    *((name,) for name in CORE),
    *(("tools", "shared", name) for name in declared("tools/shared.rs")),
    *(("tools", name) for name in declared("tools.rs") if name != "shared"),
    ("cli",),
]
TOOLS = {
    "quiz": ["worksheet"],
    "census": ["census"],
    "judge": ["judge", "suite", "audit"],
    "stats": ["stats"],
    "studio": ["studio", "analyze"],
    "survey": ["analyze"],
}


def code(path):
    """Without comments, and without the tests at its end."""
    return re.sub(r"^\s*//.*", "", path.read_text().split("#[cfg(test)]\nmod tests {")[0], flags=re.MULTILINE)


MODULES = {
    path.relative_to(SRC).with_suffix("").parts: code(path)
    for path in SRC.rglob("*.rs")
    if path.stem not in ("lib", "main", "tests", "testing", "no_raster", "no_office") and path.parent.name != "testing"
}


def paths(tree):
    """Each path of `a::{b, c::d}`."""
    while group := re.search(r"([\w:]+)::\{([^{}]*)\}", tree):
        members = [f"{group[1]}::{member.strip()}" for member in group[2].split(",") if member.strip()]
        tree = tree.replace(group[0], ",".join(members))
    return [tuple(name for name in path.split(" as ")[0].split("::") if name != "self") for path in tree.split(",")]


def used(source):
    """The paths that are imported, and those that are written out in full."""
    trees = re.findall(r"\buse ([\w\s:{},*]+);", source)
    trees += re.findall(r"(?<!use )\b(?:crate|super|std)(?:::\w+)+", source)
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
    from_children = [other for other in used(MODULES[module]) if (*module, other[0]) in MODULES]
    passed_on = [other for other in from_children if path and other[-1] == path[0]]
    return home(module, passed_on[0]) if passed_on else module


IMPORTS = {module: {home(module, path) for path in used(MODULES[module])} - {None, module} for module in MODULES}


def folder(module):
    """None for a file that only lists folders."""
    return next((folder for folder in FOLDERS if module[: len(folder)] == folder), None)


def does_io(source):
    """`std::io` alone is traits, and `Duration`, `ExitStatus` and `env::consts` are plain values."""
    outside = r"std::(fs|net|thread|time(?!::Duration)|process(?!::ExitStatus)|env(?!::consts)|io::std(in|out|err))\b"
    calls = r"\b(e?print(ln)?!|dbg!|std(in|out|err)\(\)|load_system_fonts|tempfile::|sysinfo::)"
    return any(re.match(outside, "::".join(path)) for path in used(source)) or bool(re.search(calls, source))


def test_no_two_files_import_each_other():
    assert ("puzzle", "board") in IMPORTS["explore", "graph"]
    assert [(one, other) for one in IMPORTS for other in IMPORTS[one] if one in IMPORTS[other]] == []


def test_a_folder_imports_only_from_those_above_it_and_no_tool_from_another():
    assert {module for module in MODULES if not folder(module)} == {("tools",), ("tools", "shared")}
    pairs = {(folder(one), folder(other)) for one in IMPORTS for other in IMPORTS[one]}
    pairs = {(one, other) for one, other in pairs if one and other and one != other}
    assert (("tools", "judge"), ("verify",)) in pairs
    assert [(one, other) for one, other in pairs if FOLDERS.index(other) > FOLDERS.index(one)] == []
    tools = {("tools", name) for name in TOOLS}
    assert [(one, other) for one, other in pairs if one in tools and other in tools] == []


def test_every_tool_is_listed_here():
    assert set(declared("tools.rs")) == {"shared", *TOOLS}


@pytest.mark.parametrize(
    "source",
    [
        "use std::fs;",
        "use std::{fs, io};",
        "use std::{\n    collections::{BTreeMap, HashMap},\n    env::{self as vars},\n};",
        "use std::time::{Duration, Instant};",
        "use std::io::{self, stdin};",
        "let text = std::fs::read_to_string(path);",
        "let out = io::stdout();",
        'eprintln!("here");',
    ],
)
def test_io_is_seen_however_it_is_written(source):
    assert does_io(source)


def test_the_core_touches_no_file_clock_thread_or_environment():
    core = {module: source for module, source in MODULES.items() if module[0] in CORE}
    assert [module for module, source in core.items() if does_io(source) or "rayon" in source] == []


def test_few_files_of_the_tools_do_io():
    assert {"/".join(module[1:]) for module in MODULES if module[0] == "tools" and does_io(MODULES[module])} == {
        "judge/running/build",
        "judge/running/companions",
        "judge/running/usage",
        "judge/running/orphans",
        "judge/running/process",
        "judge/running/program",
        "shared/raster/fonts",
        "shared/terminal/style",
    }


def test_only_lib_rs_and_shared_rs_know_of_features():
    gated = [module for module, source in MODULES.items() if re.search(r"cfg.*\bfeature =", source)]
    assert gated == [("tools", "shared")]


def test_no_lint_is_off_for_the_whole_crate():
    assert not re.search(r"#!\[.*\b(allow|expect)\(", (SRC / "lib.rs").read_text())
    assert '"allow"' not in (ROOT / "Cargo.toml").read_text()


@pytest.mark.parametrize("target", ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"])
def test_cargo_test_reuses_the_build_of_cargo_run(target):
    def crates_with_features(edges):
        tree = run(
            "cargo", "tree", "--locked", "--prefix=none", "--format={p} {f}", "--target", target, edges, cwd=ROOT
        )
        return {line.removesuffix(" (*)") for line in tree.stdout.splitlines()}

    assert crates_with_features("--edges=no-dev") - crates_with_features("--edges=normal,build,dev") == set()


@pytest.mark.parametrize("tool", TOOLS)
def test_a_tool_can_be_deleted_with_its_commands(tool, tmp_path):
    copy = tmp_path / "copy"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "target", "output"))
    shutil.rmtree(copy / "src/tools" / tool)

    def delete(file, pattern):
        text, count = re.subn(pattern, "", (copy / "src" / file).read_text(), flags=re.MULTILINE)
        assert count > 0
        (copy / "src" / file).write_text(text)

    delete("tools.rs", rf"^pub\(crate\) mod {tool};\n")
    for command in TOOLS[tool]:
        delete("cli/commands.rs", rf"^( *///.*\n)*.*(mod {command};|\b{command.title()}\().*\n")
    run("cargo", "check", "--locked", "--quiet", cwd=copy)
