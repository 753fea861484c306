"""Exports, read back by Graphviz, networkx and a JSON Schema validator."""

import itertools
import json
import math
import re
import shutil
import sys
from xml.etree import ElementTree

import jsonschema
import networkx as nx
import pandas as pd
import pytest
from common import ROOT, known_boards, run, text, tiltgraph

each_board = pytest.mark.parametrize("known", known_boards())


@each_board
def test_graphviz_draws_the_default_dot_without_a_warning(known):
    drawn = run("dot", "-Tjson0", stdin=tiltgraph("graph", stdin=text(known)))
    assert drawn.stderr == ""
    names = [node["name"] for node in json.loads(drawn.stdout)["objects"]]
    assert sum(name[0] == "s" for name in names) == known["states"]


@pytest.mark.parametrize("view", ["full", "tree", "shortest", "layers", "map"])
@pytest.mark.parametrize("board", sorted((ROOT / "examples/boards").glob("exactly-*.in")))
def test_graphviz_draws_every_view(board, view):
    assert run("dot", "-Tsvg", stdin=tiltgraph("graph", "--view", view, "--lang", "ko", board)).stderr == ""


@pytest.mark.parametrize("view", ["auto", "full", "layers"])
@pytest.mark.parametrize("moves", [10, 11, 20])
def test_the_ruler_is_straight_and_the_win_stands_at_its_move(moves, view):
    board = tiltgraph("generate", "--size", "10x10", "--moves", moves)
    drawn = json.loads(run("dot", "-Tjson0", stdin=tiltgraph("graph", "--view", view, stdin=board)).stdout)
    places = {
        node["name"]: [float(part) for part in node["pos"].split(",")] for node in drawn["objects"] if "pos" in node
    }
    heights = [y for name, (_, y) in places.items() if name[0] == "d"]
    assert max(heights) - min(heights) < 2
    assert places["win"][0] == pytest.approx(places[f"d{moves}"][0], abs=1)


@each_board
def test_ranked_dot_puts_each_depth_in_a_row(known):
    drawn = run("dot", "-Tjson0", stdin=tiltgraph("graph", "--style", "ranked", stdin=text(known)))
    nodes = [node for node in json.loads(drawn.stdout)["objects"] if "pos" in node]
    rows = {(int(re.search(r"depth-(\d+)", node["class"])[1]), -float(node["pos"].split(",")[1])) for node in nodes}
    assert sorted(rows) == sorted(rows, key=lambda row: row[1]) and len(dict(rows)) == len(rows)
    assert any(node["name"] == "win" for node in nodes) == (known["shortest"] is not None)


def test_a_theme_needs_no_style_sheet_and_rich_dot_keeps_its_classes():
    themed = tiltgraph("graph", "--theme", ROOT / "examples/classroom.json", ROOT / "examples/boards/exactly-11.in")
    drawn = run("dot", "-Tsvg", stdin=themed)
    assert drawn.stderr == ""
    assert drawn.stdout.count('<path fill="none" stroke="#e07b00"') == 11
    assert drawn.stdout.count('onward solution"') == 11
    assert 'font-family="Times' in drawn.stdout and "Helvetica" not in drawn.stdout


@pytest.mark.parametrize(("fit", "width", "height"), [("blog", 700, math.inf), ("slide", 1280, 720)])
@each_board
def test_fitted_dot_has_its_size_and_words_that_can_be_read(known, fit, width, height):
    drawn = run("dot", "-Tsvg", stdin=tiltgraph("graph", "--fit", fit, stdin=text(known)))
    assert drawn.stderr == ""
    picture = ElementTree.fromstring(drawn.stdout)
    pixels = [float(picture.get(side).removesuffix("pt")) * 4 / 3 for side in ("width", "height")]
    assert pixels[0] <= width and pixels[1] <= height
    scale = float(re.search(r"scale\(([\d.]+)", drawn.stdout)[1]) * 4 / 3
    words = [line for line in picture.iter("{http://www.w3.org/2000/svg}text") if len(line.text or "") > 2]
    assert min(float(line.get("font-size")) for line in words) * scale >= 11


def test_graphviz_shows_a_file_name_as_text(tmp_path):
    name = r'<b>"a" & \N \G'
    (tmp_path / f"{name}.in").write_text("#####\n#BOR#\n#####\n")
    drawn = run("dot", "-Tsvg", stdin=tiltgraph("graph", tmp_path / f"{name}.in"))
    assert f"{name}: state graph" in "".join(ElementTree.fromstring(drawn.stdout).itertext())


@each_board
def test_networkx_loads_both_forms_and_finds_the_same_depths(known):
    node_link = nx.node_link_graph(json.loads(tiltgraph("graph", "--format", "json", stdin=text(known))))
    graphml = nx.parse_graphml(tiltgraph("graph", "--format", "graphml", stdin=text(known)))
    for graph in node_link, graphml:
        assert graph.is_directed()
        assert (len(graph), graph.number_of_edges()) == (known["states"], known["tilts"]["move"])
        depths = nx.shortest_path_length(graph, next(iter(graph)))
        assert depths == dict(graph.nodes(data="depth"))
        wins = [depths[node] + 1 for node, letters in graph.nodes(data="wins") if letters]
        assert min(wins, default=None) == known["shortest"]


def test_stats_fit_their_schema():
    schema = json.loads((ROOT / "docs/stats.schema.json").read_text())
    lines = tiltgraph("stats", ROOT / "examples/boards").splitlines()
    for line in [*lines, (ROOT / "output/exactly-11/stats.json").read_text()]:
        jsonschema.validate(json.loads(line), schema)


def stress(graph, places):
    """Normalized stress, at the scale that suits the places best."""
    distances = dict(nx.all_pairs_shortest_path_length(graph))
    ratios = [math.dist(places[a], places[b]) / distances[a][b] for a, b in itertools.combinations(graph, 2)]
    scale = sum(ratios) / sum(ratio * ratio for ratio in ratios)
    return sum((scale * ratio - 1) ** 2 for ratio in ratios) / len(ratios)


@pytest.mark.parametrize("known", [known for known in known_boards() if known["states"] >= 10])
def test_the_map_is_nearly_as_true_to_distance_as_neato(known):
    mapped = json.loads(tiltgraph("graph", "--view", "map", "--format", "json", stdin=text(known)))
    graph = nx.Graph((edge["source"], edge["target"]) for edge in mapped["edges"])
    edges = ";".join(f"{a}--{b}" for a, b in graph.edges)
    drawn = json.loads(run("neato", "-Tjson0", stdin=f"graph{{{edges}}}").stdout)["objects"]
    theirs = {int(node["name"]): [float(part) for part in node["pos"].split(",")] for node in drawn}
    ours = {node["id"]: (node["x"], node["y"]) for node in mapped["nodes"]}
    ratio = stress(graph, ours) / stress(graph, theirs)
    print(f"stress ratio {ratio:.3f}")
    assert ratio <= 1.25


def test_neato_draws_the_map_where_it_was_placed():
    dot = tiltgraph("graph", "--view", "map", ROOT / "examples/boards/record.in")
    drawn = run("neato", "-n", "-Tjson0", stdin=dot)
    assert (drawn.stderr, len(json.loads(drawn.stdout)["objects"])) == ("", 332)


@pytest.mark.parametrize("engine", ["dot", "neato"])
def test_plain_dot_takes_a_background_and_keeps_its_classes(engine):
    plain = tiltgraph("graph", "--style", "plain", stdin="#####\n#B#.#\n#R.O#\n#####\n")
    drawn = run(engine, "-Tsvg", "-Gbgcolor=ivory", stdin=plain)
    assert drawn.stderr == ""
    assert 'fill="ivory"' in drawn.stdout
    assert 'class="node state depth' in drawn.stdout


def test_pandas_reads_the_table_and_the_study_runs_on_it(tmp_path):
    boards, table = tmp_path / "구슬, 탈출.in", tmp_path / "boards.csv"
    tiltgraph("generate", "--size", "10x10", "--walls", 14, "--count", 3000, "-o", boards)
    tiltgraph("stats", boards, "-o", table)
    rows = pd.read_csv(table)
    assert len(rows) == 3000 and rows["name"].str.contains("구슬, 탈출").all() and (rows["walls"] == 14).all()
    assert rows["swap"].dtype == bool and (rows["shortest"].isna() == rows["cause"].notna()).all()
    told = run(sys.executable, ROOT / "examples/study.py", table).stdout
    assert told.startswith(f"{(rows['shortest'] >= 10).sum()} of ")
    shares = run(sys.executable, ROOT / "examples/legs.py", tmp_path / "legs.svg", table).stdout
    over = rows[rows["verdict"] == "over_limit"]
    assert f"boards) {100 * (1 - over['extra_moves'].sum() / over['shortest'].sum()):.0f} " in " ".join(shares.split())
    assert (tmp_path / "legs.svg").stat().st_size
    assert re.search(r"curve\):\nmoves of red alone +0\.[89]", told)


def test_every_recipe_runs_and_makes_its_files(tmp_path):
    boards = shutil.copytree(ROOT / "examples/boards", tmp_path / "boards")
    recipes = "".join(re.findall(r"```sh\n(.*?)```", (ROOT / "docs/teaching.md").read_text(), re.DOTALL))
    run("bash", "-ec", recipes, cwd=boards)
    made = re.findall(r" -o (\S+)", recipes)
    assert "8-why.png" in made and all((boards / name).stat().st_size for name in made)
