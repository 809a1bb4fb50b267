"""What has been promised. These lists may grow. A removal needs an entry in the changelog."""

import inspect
import re

import pytest

import webviz
from tests.support import LESSON_QUERY, ROOT
from webviz.cli.flags import build_parser

CALLS = {
    "WordGraph": "words, moves=('change',)",
    "WordGraph.neighbours": "self, word",
    "WordGraph.solve": "self, start, end, endpoints='listed'",
    "WordGraph.diameter": "self",
    "EdgeGraph": "edges, directed=False",
    "EdgeGraph.to_networkx": "self",
    "WordGraph.to_networkx": "self",
    "WordGraph.search": "self, start, order='sorted'",
    "EdgeGraph.search": "self, start, order='sorted'",
    "EdgeGraph.solve": "self, start, end",
    "Solution.ladders": "self, offset=0",
    "Solution.ladder": "self, k",
    "Solution.ways": "self, word",
    "Solution.through": "self, word",
    "create_app": "*, data_dir=None, hosts=None",
    "bundled_words": "name='common'",
    "read_words": "file, **corrections",
    "ladder_network": "graph, start, end, endpoints='listed'",
}
READER = "--encoding e --sheet s --column 1 --header yes --take first --names drop --turkish no"
LIST = f"--moves swap --ban a --add b --data-dir d --familiar everyday --top 5 {READER}"
QUERY = f"{LIST} --endpoints free --extra 1"
COMMAND_LINES = [
    "serve --host h --port 1 --no-browser --data-dir d",
    f"solve a b --words f {QUERY} --limit 1 --offset 1 --json",
    f"search a --words f {LIST} --order reversed --endpoints free --limit 1 --offset 1 --json",
    "export a --graph f --order written -o x.svg",
    f"stats --list large {LIST} --length 4 --json",
    f"export a b {QUERY} -o x.svg --output y.svg --step 1 --ladder 1 --limit 1 --offset 1",
    "export a b -o x.html --view graph",
    "solve --graph f --directed yes --wall 1 --track parent",
    "export --graph f --directed yes --wall 1 --track parent -o x.svg",
    "stats --graph f --directed yes --wall 1",
    "judge f --endpoints start-free",
    "lists --remove id --data-dir d",
    "check --task ladders --endpoints free --seed 1 --timeout 1 --json --open -- python -u a.py",
    "check --task ladder --skip same-word --skip random a.py",
    "mark d --task ladder --endpoints free --skip same-word --seed 1 --timeout 1 -o f",
    "mark d --feedback pages --unconfined -o f",
    "make assignment --task length --seed 1 -o d",
    f"make puzzles {LIST} --length 4 --steps 3 --solutions one -n 2 --seed 1 --marks --rung -o f",
    f"make questions {LIST} --length 4 --difficulty hard -n 2 --seed 1 -o f",
    "make questions --ask trace --kind maze --graph g --order sorted --drawing A.0.0 -o f",
    "make lesson -o f",
    "make site --lesson a --lesson b --words f --words g --graph h --graph i --data-dir d -o d",
    "make puzzles --practise f --difficulty easy --capitals --bank --play -o f",
    "stats -o f",
    "make lesson --lesson short --data-dir d -o f",
]
ANSWERS = {
    "/api/solve": "distance count ladders truncated reason cut_short",
    "/api/search": "reached rows truncated",
    "/api/stats": "words edges islands isolated diameter diameter_bounds largest_island "
    "farthest_pair best_connected degrees lengths",
}
PAGES = [
    "/",
    "/embed",
    "/learn",
    "/practise",
    "/code",
    "/teach",
    "/join",
    "/edit",
    "/play",
    "/plan",
    "/explore",
    "/worksheet",
    "/puzzles",
    "/questions",
    "/slides",
    "/api/words",
]
REFERENCE = (ROOT / "docs/reference.md").read_text("utf-8")


def test_the_exported_names_and_their_attributes():
    assert set(webviz.__all__) == {
        "EdgeGraph",
        "InputError",
        "Solution",
        "WordGraph",
        "bundled_words",
        "create_app",
        "ladder_network",
        "read_words",
    }
    graph = webviz.WordGraph(["a", "bb"])
    found = graph.solve("a", "bb")
    assert (graph.words, graph.moves, len(graph), "a" in graph) == (
        ("a", "bb"),
        ("change",),
        2,
        True,
    )
    assert (found.start, found.end, found.distance, found.count) == ("a", "bb", None, 0)
    assert (found.reason.code, bool(found.reason.message)) == ("lengths-differ", True)
    with pytest.raises(ValueError, match="no move") as raised:
        webviz.WordGraph([], ["jump"])
    assert (type(raised.value), raised.value.code, raised.value.field) == (
        webviz.InputError,
        "bad-moves",
        "moves",
    )


@pytest.mark.parametrize("name", CALLS)
def test_a_call_keeps_its_parameters(name):
    target = webviz
    for part in name.split("."):
        target = getattr(target, part)
    bare = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(target).parameters.values()
    ]
    assert str(inspect.Signature(bare)).startswith(f"({CALLS[name]}")
    assert f"{name.rpartition('.')[2]}(" in REFERENCE


@pytest.mark.parametrize("line", COMMAND_LINES, ids=lambda line: line.split()[0])
def test_a_command_keeps_its_flags(line):
    name = line.removeprefix("make ").split()[0]
    assert build_parser().parse_args(line.split()).run.__name__ == name
    assert f"`webviz {line.partition(name)[0]}{name} " in REFERENCE


@pytest.mark.parametrize("route", ANSWERS)
def test_a_route_keeps_its_fields(client, route):
    assert set(client.get(f"{route}?{LESSON_QUERY}&extra=1").json) >= set(ANSWERS[route].split())


def test_every_route_is_promised_and_documented_or_else_internal(client):
    for page in PAGES:
        with client.get(f"{page}?{LESSON_QUERY}") as response:
            assert response.status_code == 200
    assert set(client.post("/api/lists", json={"text": "a"}).json) >= {"id", "words", "notes"}
    fields = {"id", "nodes", "edges", "directed", "start", "end", "notes"}
    assert set(client.post("/api/graphs", json={"text": "a b"}).json) >= fields
    rules = {rule.rule for rule in client.application.url_map.iter_rules()}
    offered = {rule for rule in rules if not re.match("/(api/internal|static|vendor)/", rule)}
    assert offered == {*PAGES, *ANSWERS, "/api/lists", "/api/graphs", "/api/lessons"}
    assert all(re.search(rf"[` ]{rule}[`?]", REFERENCE) for rule in offered)
