"""Graphs as people write and save them, and what is said of each."""

import io
import json
import re

import networkx as nx
import pytest
from hypothesis import assume, given, settings

from tests.support import LESSON, ROOT, edge_queries, run_webviz
from webviz import InputError, limits
from webviz.reading.asking import AmbiguousFileError
from webviz.reading.graphs.lines import header
from webviz.reading.graphs.reader import read_graph
from webviz.reading.margins import MOST_TITLES
from webviz.reading.mistaken import read_list_not_graph
from webviz.reading.report import Overrides, Skip

FILES = ROOT / "tests/fixtures/graphs"
CASES = json.loads((FILES / "answers.json").read_text("utf-8"))
EVERY_CASE = pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])


def drawn(text, **fields):
    """Its edges as in a link, with lone nodes last."""
    graph = read_graph(text, fields).given.graph
    names, line = graph.nodes, ">" if graph.edges.directed else "-"
    pairs = [(names[a], names[b]) for a, b in zip(*graph.edges.pairs(), strict=True)]
    return ",".join([*map(line.join, pairs), *sorted(set(names).difference(*pairs))])


def upload(client, route, content, **fields):
    return client.post(route, data={"file": (io.BytesIO(content), "given"), **fields})


@pytest.mark.slow
@EVERY_CASE
def test_a_file_gives_its_answer_over_http_and_on_the_command_line(client, case):
    path, fields = FILES / case["file"], case.get("fields", {})
    stored = upload(client, "/api/graphs", path.read_bytes(), **fields).json
    sizes = ("nodes", "edges", "directed")
    assert [stored[key] for key in sizes] == [case[key] for key in sizes]
    ends = {"start": case["start"], "end": case["end"]}
    answer = client.get("/api/solve", query_string={"graph": stored["id"], **ends}).json
    assert (answer["distance"], answer["count"]) == (case["distance"], case["count"])
    flags = [f"--{name}={value}" for name, value in fields.items()]
    status, out, _ = run_webviz("solve", *ends.values(), "--graph", path, "--json", *flags)
    assert (status, json.loads(out)) == (0, answer)


@EVERY_CASE
def test_saving_it_another_way_changes_nothing(case):
    lines = (FILES / case["file"]).read_text("utf-8-sig").splitlines()
    saved = [
        "\n".join(lines).encode(),
        "\r\n".join([*lines, "", ""]).encode("utf-8-sig"),
        "\r".join(lines).encode("utf-16"),
    ]
    assert len({read_graph(each, case.get("fields")).given.id for each in saved}) == 1


def is_noticed_as_a_graph(content):
    try:
        return read_list_not_graph(content, Overrides(), cure="").report.graph_alarm != ""
    except AmbiguousFileError as error:
        return error.graph_alarm != ""
    except InputError as error:
        if error.code != "is-a-graph":
            raise
        return True


@EVERY_CASE
def test_given_as_a_word_list_it_is_never_read_in_silence(case):
    assert is_noticed_as_a_graph((FILES / case["file"]).read_bytes())


@pytest.mark.parametrize(("text", "status"), [("A B\nB C\nC A", 200), ("S.#\n#.E", 400)])
def test_the_api_says_that_a_list_looks_like_a_graph(client, text, status):
    reply = client.post("/api/lists", json={"text": text})
    assert reply.status_code == status
    assert "looks like a graph" in reply.text


@pytest.mark.parametrize(
    "text", ["A B C\nB D\nC D\nD E", "Ulm Bad Ems 4\nBad Ems Jena 8\nJena Ulm 9"]
)
def test_nor_is_a_graph_that_cannot_be_read(text):
    assert is_noticed_as_a_graph(text)


@pytest.mark.parametrize(
    "text",
    [
        " ".join(LESSON),
        "cat chat\ndog chien\nbird oiseau",
        "the 90\nof 70\nand 60",
        "00\n01\n11",
        '["176", "357"]',
    ],
)
def test_a_word_list_is_not_taken_for_a_graph(text):
    assert not is_noticed_as_a_graph(text)


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("r s\nr v\ns w", "r-s,r-v,s-w"),
        ("A-B, B-C", "A-B,B-C"),
        ("A -- B\nB -- C", "A-B,B-C"),
        ("A -> B -> C\nC <-> D", "A>B,B>C,C>D,D>C"),
        ("A → B, C", "A>B,A>C"),
        ("node-1 node-2\nnode-2 node-3", "node-1-node-2,node-2-node-3"),
        ("4 2\n1 2\n2 3", "1-2,2-3,4"),
        ("0 1 {'weight': 2}\n1 2 {'weight': 5}", "0-1,1-2"),
        ("1.0,2\n2.0,3\n3E+00,4", "1-2,2-3,3-4"),
        ("1.1 1.10\n1.10 2", "1.1-1.10,1.10-2"),
        ("O’Hare,A\nB,O'Hare\nA,B", "A-B,A-O'Hare,B-O'Hare"),
        ('from,to\n"New\nYork",B\nB,New York', "B-New York"),
        ("weight;to;from\n1,5;B;A\n2;C;B", "A-B,B-C"),
        ("| from | to |\n|---|---|\n| A | B |", "A-B"),
        ("My lecture graph\nA B\nB C", "A-B,B-C"),
        ("A: B, C\nB: A\nC: A\nD:", "A-B,A-C,D"),
        ("A: B\nB: C", "A>B,B>C"),
        ('{"A": ["B"], "B": ["A"], "C": []}', "A-B,C"),
        ("graph = {'A': {'B': 4}, 'B': {}}", "A>B"),
        ("edges = [(1, 2), (2, 3)]", "1-2,2-3"),
        ("const g = {A: ['B'], B: ['A']};", "A-B"),
        (",A,B,C\nA,0,1,0\nB,0,0,1\nC,0,0,0", "A>B,B>C"),
        (",a,b,c\nA,0.0E+00,1,0\nB,1,0,1\nC,0,1,0", "A-B,B-C"),
        ("C,B,A,\n0,1,0,A\n1,0,1,B\n0,1,0,C", "A-B,B-C"),
        (",A,B,C,Notes\nA,0,1,0,seen\nB,1,0,1,\nC,0,1,0,", "A-B,B-C"),
        ("graph { a -- {b c}; d }", "a-b,a-c,d"),
        ('digraph G { node [shape=box]; "x y" -> b:n -> c }', "b>c,x y>b"),
        ("adj = [[1,2],[0,3],[0,3],[1,2]]", "0-1,0-2,1-3,2-3"),
        ("1 2 3\n2 1 4\n3 1 4\n4 2 3", "1-2,1-3,2-4,3-4"),
        ("0 -> 1 -> 2\n1 -> 0 -> 3\n2 -> 0 -> 3\n3 -> 1 -> 2", "0-1,0-2,1-3,2-3"),
        ("A -> B C\nB -> D\nC -> D", "A>B,A>C,B>D,C>D"),
        ("A -> B -> C\nB -> D", "A>B,B>C,B>D"),
        ("Ulm -- Up (2009)\nUlm -- Rome", "Rome-Ulm,Ulm-Up (2009)"),
        ("Ulm -- Bern 4\nBern -- Rome 7", "Bern-Rome,Bern-Ulm"),
        ("Places,,Values\nfrom,to,km\nUlm,Bern,4\nBern,Rome,7", "Bern-Rome,Bern-Ulm"),
        ("v,u,\nFir,Oak,0\nElm,Oak,1", "Elm-Oak,Fir-Oak"),
        ("Ulm Bern 4\nBern Rome 7\nEND OF INPUT", "Bern-Rome,Bern-Ulm"),
        (",A,B,C\nA,0,1,0\nB,1,0,1\nC,0,1,0\nTotal,1,2,1", "A-B,B-C"),
        ("V = {a, b, c}\nE = {{a,b}, {b,c}}\nIs it connected?", "a-b,b-c"),
        ("graph { 0.0 [label=Ann]; 1.0 [label=Bob]; 0.0 -- 1.0 }", "Ann-Bob"),
        ("+---+\n|S.#|\n|#.E|\n+---+", "B2-C2,C2-C3,C3-D3"),
        ("My small map\n%%%%%\n%P .%\n%%%%%", "B2-C2,C2-D2"),
        ("My small map\ntype octile\nheight 1\nwidth 3\nmap\n..T", "A1-B1"),
        ('"a""b" c\nc d', 'a"b-c,c-d'),
        ("1. A-B\n2. B-C", "A-B,B-C"),
        ("A: B, C\nB: none\nC: -", "A>B,A>C"),
        (",A,B,C\nA,0,4,-1\nB,4,0,2\nC,-1,2,0", "A-B,B-C"),
        (",A,B,C\nA,0,-1,INF\nB,INF,0,2\nC,INF,INF,0", "A>B,B>C"),
        ("edges = [('a', 'b'), ('b', 'c')]\nG = nx.DiGraph()\nG.add_edges_from(edges)", "a>b,b>c"),
        ("S.#\n#.E", "A1-B1,B1-B2,B2-C2"),
    ],
)
def test_a_form(text, edges):
    assert drawn(text) == edges


@settings(max_examples=30)
@given(edge_queries())
def test_what_networkx_writes_is_read_whole(query):
    reference = query[1]
    reference.remove_nodes_from([*nx.isolates(reference)])
    assume(len(reference) > 0)
    for text in (
        "\n".join(nx.generate_edgelist(reference)),
        "\n".join(nx.generate_graphml(reference)),
        "\n".join(nx.generate_gml(reference)),
        "\n".join(nx.generate_gexf(reference)),
        "\n".join(nx.generate_pajek(reference)),
        json.dumps(nx.node_link_data(reference, edges="links")),
        repr(nx.to_dict_of_lists(reference)),
    ):
        graph = read_graph(text, {"directed": reference.is_directed()}).given.graph
        assert {node: graph.neighbours(node) for node in graph.nodes} == {
            node: sorted(reference[node]) for node in reference
        }, text


def test_the_switches_overrule_a_guess():
    assert drawn("A B\nB C", directed="yes") == "A>B,B>C"
    assert drawn("A -> B\nB -> A", directed="no") == "A-B"
    square = "0 1 1\n0 0 1\n1 0 0"
    assert drawn(square, wall="1") == "A1-A2,A2-B2,B2-B3,B3-C3"
    assert drawn(square, wall="0") == "B1-C1,C1-C2,A3"
    assert drawn(square, wall="none") == "0>1,0>2,1>2,2>0"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A B 4\nB C 2", "Weights were left out, since BFS counts edges"),
        ("A A\nA B", "Left out 1 loop, as at “A”"),
        ("A B\nB A\nA B\nB C", "Left out 2 repeated edges"),
        ("A: B\nB:", "one-way, since some edge lacks its opposite"),
        ("Rome,Bern\nrome,Oslo", "“Rome” and “rome” are two nodes"),
        ('graph { n1 [label="Start"]; n1 -- n2 }', "Nodes go by their ids, such as “n1”"),
        ("Target,Minutes\nRome,4\nBern,7", "a column of names is missing"),
    ],
)
def test_what_was_assumed_or_left_out_is_said(text, said):
    assert said in " ".join(read_graph(text).notes())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (" \n", "is empty"),
        ("A B\nB C\nD\nC D", "Line 3, “D”, has only one name"),
        ("A-B\nB-\nC-D", "Line 2, “B-”, lacks a name"),
        ("0 1 2\n1 3\n2 3\n3 4", "Line 1, “0 1 2”"),
        ("A -> B\nB ->", "Line 2, “B ->”, lacks a name"),
        ("3\n3\n1 2\n2 3", "Line 2, “3”, promises 3 edges, but 2 follow"),
        ('A,B\n"B,C\nC,D\nD,"E"', 'Line 2, “"B,C”, opens a quote'),
        (";A;B;C;D", "Line 1, .* no line follows"),
        (",A,B,C\nA,0,1,0\nB,1,0,?\nC,0,1,0", "Line 3, .* “\\?” where a number should be"),
        ("0 1 1\n0 0 1\n1 0 0", "(?s)form=maze .*form=matrix "),
        ("Ann -- Room 4\nBob -- Room 5", "(?s)form=arrows .*form=arrows-whole-names "),
        ("Source,Target,Type", "Line 1, .* no edge follows"),
        ("5\n1\n6", "Line"),
        ("S..#\n.#.\n...E", "Line 2, .* has 3 cells, but the other rows of the maze have 4"),
        ("S..#\n.#.S\n...E", "Line 2, .* a second START"),
        ("g = {'A': ['B'],\n 'B': ['A'", "Line 2, .* never closed"),
        ("[['S', '.', '#'],\n['.', 'S', '#'], ['.', '.', 'E']]", "Line 2, .* a second START"),
        ("digraph {\na -> b\nb -> ;\n}", "Line 3"),
        ("<graphml>\n<graph>\n</graphml>", "Line 3"),
        (f"A B\nB {'x' * 65}", "Line 2: .* is too long"),
        ("A B\nB é\ue000\nB y\x01", "Line 3: .* cannot be printed"),
    ],
)
def test_a_broken_or_ambiguous_file_is_told_its_cause_and_line(text, said):
    with pytest.raises(InputError) as raised:
        read_graph(text)
    assert re.search(said, str(raised.value))


def test_code_is_never_run(tmp_path):
    with pytest.raises(InputError, match="Code is never run"):
        read_graph(f"g = {{'A': [open({str(tmp_path / 'ran')!r}, 'w')]}}")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("MAX_WORDS", "A B\nC D"),
        ("MAX_WORDS", "S.#\n#.E"),
        ("MAX_EDGES", "A B\nA C\nB C\nC D"),
        ("MAX_WORDS", "p edge 4 1\ne 1 2"),
        ("MAX_EDGES", "graph { {a b} -- {c d} }"),
        ("MAX_GRAPH_CODE_BYTES", "{'a': ['b']}"),
    ],
)
def test_a_limit_holds(monkeypatch, limit, text):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(InputError) as raised:
        read_graph(text)
    assert raised.value.code == "too-large"


def test_a_few_titles_are_skipped_but_not_a_whole_document():
    titles = "".join(f"The graph of {letter * 3}\n" for letter in "stuvwxyz"[:MOST_TITLES])
    edges = "A B\nB C\nC D\nD E\nE F\n" * 3
    assert read_graph(titles + edges).report.skipped[Skip.TITLE] == MOST_TITLES
    with pytest.raises(InputError):
        read_graph(titles + "Please read it\n" + edges)


def test_a_file_of_another_kind_is_refused_as_a_graph_and_not_as_a_list():
    with pytest.raises(InputError, match=r"a PDF, not a graph\. Copy its edges") as raised:
        read_graph(b"%PDF-1.4")
    assert (raised.value.code, raised.value.field) == ("bad-graph", "graph")


def test_the_preview_offers_the_readings_that_the_api_names_and_each_can_be_chosen(client):
    square = {"text": "0 1 1\n0 0 1\n1 0 0"}
    options = client.post("/api/internal/preview-graph", json=square).json["choice"]["options"]
    refusal = client.post("/api/graphs", json=square).json["error"]
    assert (refusal["code"], refusal["field"]) == ("ambiguous-graph", "form")
    sizes = {}
    for form in (option["value"] for option in options):
        assert f"form={form} " in refusal["message"]
        sizes[form] = client.post("/api/graphs", json={**square, "form": form}).json["nodes"]
    answered = client.post("/api/internal/preview-graph", json={**square, "form": "matrix"}).json
    assert answered["choices"][0]["options"] == options
    assert sizes == {"maze": 5, "maze-0": 4, "matrix": 3}


def test_a_command_names_the_flag_that_chooses_a_reading(tmp_path):
    path = tmp_path / "square.txt"
    path.write_text("0 1 1\n0 0 1\n1 0 0")
    status, out, err = run_webviz("solve", "1", "0", "--graph", path)
    assert (status, out, "--form matrix" in err) == (2, "", True)
    assert "1 2 0" in run_webviz("solve", "1", "0", "--graph", path, "--form", "matrix")[1]


def test_the_preview_names_the_fields_of_each_option(client):
    preview = client.post("/api/internal/preview-graph", json={"text": "a b\nb c"}).json
    [direction] = preview["choices"]
    assert direction["options"] == [
        {"value": "no", "label": "two-way"},
        {"value": "yes", "label": "one-way"},
    ]


def test_a_long_first_line_is_not_compared_word_by_word(monkeypatch):
    compared = []
    name_two_ends = header._name_two_ends
    monkeypatch.setattr(
        header, "_name_two_ends", lambda *pair: compared.append(pair) or name_two_ends(*pair)
    )
    assert header.paired_columns(["cold", "warm"] * 500 + ["from", "to"]) == [(1000, 1001)]
    assert len(compared) == 2
