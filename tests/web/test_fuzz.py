"""No request, however odd, gets a server error or an error without a message."""

import io
import json
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import LESSON, ROOT
from webviz import create_app
from webviz.features import FEATURES
from webviz.handouts.lesson_file import RECORDED

SOURCE = "".join(path.read_text("utf-8") for path in (ROOT / "webviz").rglob("*.py"))
GIVEN = r"(?:parameters|request\.args|view)"
# The parameters that the source reads in the usual ways, so that a new one is fuzzed at once.
READ = set(
    re.findall(
        rf'(?:{GIVEN}(?:\.get\(|\[)|(?:one_of|whole_number)\(\s*{GIVEN},\s*)"(\w+)"(?!\] = )',
        SOURCE,
    )
)
# Only a page's script reads these, so they cannot break the server.
ONLY_ON_THE_PAGE = {
    "activity",
    "count",
    "pair",
    "play",
    "present",
    "speed",
    "tab",
    "whatif",
}
NUMBERS = ("extra", "from", "limit", "n", "offset", "region", "seed", "step", "steps", "version")
SWITCHES = ("around", "bank", "capitals", "marks", "rung")
WORDS = (*LESSON, "a", "007", "का")
LADDERS = ("cold,cord", "cold cord word worm warm", "cold bold cold", "a")
GRAPHS = ("letters", "one-way", "maze", "A-B,C", "A>B,B>A,B>C", "SX/XE", "A-A")
# For each parameter, values that a user might well give.
USUAL = {
    **dict.fromkeys([*READ, *NUMBERS, *SWITCHES, "case", "code", "name"], ("1", "4")),
    **dict.fromkeys(["start", "via", "word", "ban", "add", "known"], WORDS),
    "end": (*WORDS, "", "", ""),
    **dict.fromkeys(["mine", "named", "ladder"], (*LADDERS, "2")),
    "words": (",".join(LESSON),) * 6 + ("a,b", "007,000", "a"),
    "against": ("everyday", "cold,wold"),
    "hubs": ("1",),
    "new": ("words", "edges", "maze"),
    "original": ("nothing", "list=everyday", "words=cold", "graph=letters", "graph=maze"),
    **dict.fromkeys(["put_in", "take_out"], WORDS),
    "ask": ("count", "trace"),
    "at": ("2.1.ask", "4.2.teach", "8.3.reveal", "9.7.reveal", "12.1.reveal", "end"),
    "by": ("edge", "word", "layer"),
    "difficulty": ("easy", "hard"),
    "endpoints": ("free", "start-free"),
    "familiar": ("everyday",),
    "exam": ("1",),
    "format": ("html", "svg", "dot", "csv", "json", "xml"),
    "graph": GRAPHS,
    "key": ("no",),
    "kind": ("letters", "one-way", "maze", "words"),
    "practise": ("everyday", "nothing"),
    "lesson": ("short", "full"),
    "length": ("4", "all"),
    "list": ("everyday",),
    "moves": ("change", "change,resize,swap", "anagram"),
    "order": ("written", "reversed", "text", "up,down,left,right"),
    "output": ("2,0,1,1,1,1,1,1,0,3",),
    "keep": ("cold,warm", "a"),
    "pairs": ("cold,warm", "a"),
    "part": ("keys",),
    "path": ("/learn?at=graph.1.ask",),
    "scheme": ("https",),
    "size": ("6", "12"),
    "solutions": ("one", "several"),
    "task": ("length",),
    "text": ("cold 0 1\nbold 1 1", "1 2 3 4 5 6 7 8 9 0", "A - B\nB: C", "S.\n#E"),
    "track": ("parent", "ways"),
    "trace": ("cold.0.1,bold.1.1", "cold.0.1"),
    "view": ("graph", "layers"),
    "work": ('[{"kind": "node", "text": "cold"}, {"kind": "end"}, {"kind": "end"}]', "[]"),
    **{choice.name: tuple(choice.values) for choices in RECORDED.values() for choice in choices},
}
# Values that suit no parameter.
ODD = ["", "0", "-1", "9" * 5000, "²", "\0", ",", "a" * 70, "\u0301", "<b>'\"&", " ", "1.5", "ǅ‮😀"]
# A small request that every route takes.
PLAIN = {"start": "cold", "end": "warm", "words": ",".join(LESSON), "n": "1", "by": "layer"}
# What a route needs besides, by the last part of its path, to get past its first check.
NEEDED = {
    "export": {"format": "svg"},
    "questions": {"format": "csv"},
    "file": {"format": "csv"},
    "link": {"path": "/"},
    "locate": {"word": "cold"},
    "rings": {"word": "cold"},
    "within": {"word": "cold"},
    "played": {"ladder": "cold,cord"},
    "output": {"output": USUAL["output"][0]},
    "paste": {"text": USUAL["text"][0]},
    "trace": {"trace": "cold.0.1"},
    **{name: {"draft": '{"part": [{"use": "queue"}]}'} for name in ("review", "try")},
    "region": {"words": None, "length": "3", "region": "1"},
}
# The lesson's file reads no parameter, and tests/handouts tries those of the assignment.
ROUTES = [
    rule
    for rule in create_app().url_map.iter_rules()
    if not re.match(
        "/static/|/api/internal/(site|class/|learn/(lesson|assignment|save)|preview)|/api/(lists|graphs|lessons)",
        rule.rule,
    )
]
# Each request to these makes a whole document.
PRINTED = {"/plan", "/questions", "/slides", "/worksheet"}
# These are about words, and must refuse every graph.
NEED_WORDS = {
    "/play",
    "/puzzles",
    "/api/words",
    "/api/internal/bridges",
    "/api/internal/editing/find",
    "/api/internal/explore/pupils",
    "/api/internal/explore/puzzles",
    "/api/internal/familiar",
    "/api/internal/learn/patterns",
}
# A graph refuses these parameters.
OF_WORD_LISTS = {
    "list",
    "words",
    "moves",
    "add",
    "endpoints",
    "familiar",
    "length",
    "against",
    "put_in",
    "take_out",
}
# Only a graph as large as this has regions.
LONG_PATH = ",".join(f"n{number}-n{number + 1}" for number in range(200))
# A route that refuses nearly everything has had only its first checks fuzzed.
FAIR_SHARE = 0.25


def status_of(client, rule, asked):
    """Sends a request, and fails unless it is answered or else refused with a message."""
    sent = {name: value for name, value in asked.items() if value is not None}
    if "GET" in rule.methods:
        reply = client.get(rule.rule, query_string=sent)
    else:
        reply = client.post(rule.rule, data=sent)
    with reply:
        assert reply.status_code == 200 or 400 <= reply.status_code < 500, asked
        if reply.status_code != 200 and rule.rule.startswith("/api/"):
            assert reply.json["error"]["message"], asked
        return reply.status_code


def last_part_of(rule):
    return rule.rule.rpartition("/")[2]


def random_parameters(chance, values, count):
    names = chance.sample(sorted(values), count)
    return {name: chance.choice(values[name]) for name in names}


def assert_fair_share_answered(statuses):
    assert statuses.count(200) >= FAIR_SHARE * len(statuses), statuses


def documented_parameters():
    """The names in backticks in the reference's tables of pages, routes and query parameters."""
    names = set()
    text = (ROOT / "docs/reference.md").read_text("utf-8")
    for table in re.findall(r"(?m)(?:^\|.*\n)+", text):
        heading, _, *rows = table.splitlines()
        for row in rows:
            first_cell, _, rest = row.strip("| ").partition(" | ")
            if first_cell.startswith("`GET /"):
                names.update(re.findall(r"[?&](\w+)=", first_cell))
            elif first_cell.startswith("`/"):
                # In brackets are the values that a parameter takes.
                without_values = re.sub(r"\([^)]*\)", "", rest)
                names.update(re.findall(r"`([a-z_]+)(?:=\w*)?`", without_values))
            elif heading.startswith("| Parameter"):
                names.update(re.findall(r"`([a-z_]+)`", first_cell))
    return names


def test_every_documented_parameter_is_fuzzed_unless_only_the_page_reads_it():
    documented = documented_parameters()
    assert {"start", "offset", "fault", "around"} <= documented, "The tables were not found."
    assert documented - USUAL.keys() - ONLY_ON_THE_PAGE == set()
    assert ONLY_ON_THE_PAGE.isdisjoint(READ)


def test_every_feature_is_fuzzed():
    fuzzed = {rule.rule for rule in ROUTES}
    assert {f"/api/internal/{path}" for path in FEATURES} | PRINTED | NEED_WORDS <= fuzzed


@pytest.mark.slow
@pytest.mark.parametrize(
    "rule",
    [
        pytest.param(rule, marks=pytest.mark.slow) if rule.rule in PRINTED else rule
        for rule in ROUTES
    ],
    ids=lambda rule: rule.rule,
)
def test_no_query_breaks_a_route(client, rule):
    chance = random.Random(rule.rule)
    plain = PLAIN | NEEDED.get(last_part_of(rule), {})
    assert status_of(client, rule, plain) == 200
    # Each parameter alone is odd, since an error in another would hide it.
    for name in sorted(USUAL):
        status_of(client, rule, plain | {name: chance.choice(ODD)})
    values = {name: USUAL[name] for name in USUAL.keys() - {"list", "graph"}}
    mixtures = [plain | random_parameters(chance, values, 12) for _ in range(40)]
    assert_fair_share_answered([status_of(client, rule, asked) for asked in mixtures])


def plain_request_on(client, rule, graph):
    """With a START and an END that suit the graph."""
    pair = client.get("/api/internal/example", query_string={"graph": graph}).json
    plain = {"graph": graph, "start": pair["start"], "end": pair["end"], "by": "layer"}
    plain["ask"] = "trace"  # No other question bank takes a graph.
    for name, value in NEEDED.get(last_part_of(rule), {}).items():
        if name in ("word", "ladder"):
            plain[name] = pair["start"]
        elif name not in OF_WORD_LISTS:
            plain[name] = value
    return plain


def values_on_graph(start, end):
    """Like USUAL, but with the names of nodes where that has words. Some are not in the graph."""
    nodes = (start, end, start.lower(), "H", "", f"{start},{end}")
    values = {name: USUAL[name] for name in USUAL.keys() - OF_WORD_LISTS - {"graph"}}
    return values | dict.fromkeys(["start", "end", "via", "word", "ban", "mine", "named"], nodes)


@pytest.mark.parametrize("rule", ROUTES, ids=lambda rule: rule.rule)
def test_no_query_on_a_graph_breaks_a_route(client, rule):
    chance = random.Random(rule.rule)
    graphs = [LONG_PATH, "letters"] * 3 if last_part_of(rule) == "region" else GRAPHS
    statuses = []
    for graph in graphs:
        plain = plain_request_on(client, rule, graph)
        values = values_on_graph(plain["start"], plain["end"])
        # The request with few changes is likely to be answered, and that with many to be refused.
        for count in (3, 10):
            asked = plain | random_parameters(chance, values, count)
            statuses.append(status_of(client, rule, asked))
    if rule.rule in NEED_WORDS:
        assert set(statuses) == {400}
    else:
        assert_fair_share_answered(statuses)


@given(
    st.binary(max_size=40)
    | st.just(b"[" * 20_000)
    | st.dictionaries(
        st.sampled_from(["text", "name", "column", "encoding", "take", "directed", "wall"]),
        st.sampled_from(["cold", "\ud800", None, 1, ["a"]]),
    ).map(lambda body: json.dumps(body).encode()),
    st.sampled_from(["application/json", "multipart/form-data; boundary=x", "text/plain", None]),
)
def test_no_body_breaks_an_upload(client, body, kind):
    for path in (
        "/api/lists",
        "/api/graphs",
        "/api/lessons",
        "/api/internal/preview",
        "/api/internal/preview-graph",
    ):
        data = body if kind else {"file": (io.BytesIO(body), "<b>.txt")}
        assert client.post(path, data=data, content_type=kind).status_code in (200, 400)
