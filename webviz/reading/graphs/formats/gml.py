"""GML, in which every key has a value, and a value may be a list of further keys and values.

graph [ directed 1  node [ id 1 label "Alder" ]  node [ id 2 ]  edge [ source 1 target 2 ] ]

networkx does not read it for us, since it refuses a repeated edge.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from webviz.errors import quoted
from webviz.reading.graphs.edges import ONLY_THE_FIRST_GRAPH
from webviz.reading.graphs.file import GraphFile
from webviz.reading.graphs.form import ANNOUNCED, Fit, Form
from webviz.reading.graphs.formats.declared import DeclaredGraph
from webviz.reading.graphs.misfit import MisfitError
from webviz.reading.graphs.positions import Position, position_of
from webviz.reading.graphs.syntax import is_number

# Such as `graph [ directed 1`. DOT has `graph [` too, but an = follows its first word.
_OPENING = re.compile(r'(?m)^[ \t]*graph\s*\[\s*(?:#.*\s*)*+[A-Za-z]\w*+\s*[\w"\[-]')
# A comment, a text in quotes, a bracket, a word or a number, or else a quote that is not closed.
_TOKEN = re.compile(r'#.*|"[^"]*"|[\[\]]|[^\s\[\]"]+|"')
_KEY = re.compile(r"[^\W\d]\w*")
# Only these keys may have a word for their value that is not in quotes.
_KEYS_OF_NAMES = ("id", "label", "name", "source", "target")
_SPECIAL_NUMBERS = ("inf", "+inf", "-inf", "nan")
# Real files nest about five deep. In a browser, freeing thousands of levels crashes Python.
_DEEPEST = 200


@dataclass(slots=True)
class _List:
    """What stands between a [ and its ]."""

    key: str
    line: int
    values: dict[str, str] = field(default_factory=dict)
    lists: list["_List"] = field(default_factory=list)

    def named(self, key: str) -> list["_List"]:
        return [inner for inner in self.lists if inner.key == key]


def _likeness(file: GraphFile) -> float:
    return ANNOUNCED if _OPENING.search(file.head) else 0


def _read(file: GraphFile) -> list[Fit]:
    document = _parse(file)
    graphs = document.named("graph")
    if not graphs:
        raise MisfitError(None, "Its graph [ … ] stands inside something else.")
    graph = graphs[0]
    creator = graph.values.get("Creator") or document.values.get("Creator", "")
    declared = DeclaredGraph()
    for node in graph.named("node"):
        label = node.values.get("label", node.values.get("name", ""))
        is_group = node.values.get("isGroup") == "1"
        position = _position(node, is_from_gephi="gephi" in creator.lower())
        declared.add_node(node.line, node.values.get("id"), label, position, is_group=is_group)
    one_way = graph.values.get("directed") == "1"
    for edge in graph.named("edge"):
        source, target = edge.values.get("source"), edge.values.get("target")
        declared.add_edge(edge.line, source, target, one_way=one_way)
        if "weight" in edge.values or "value" in edge.values:
            declared.weighted = True
    edges = declared.edges()
    if len(graphs) > 1:
        edges.notes.append(ONLY_THE_FIRST_GRAPH)
    return [Fit("gml", "GML", edges)]


def _position(node: _List, *, is_from_gephi: bool) -> Position | None:
    """In `graphics [ x 1 y 2 ]`, y runs down, as yEd has it. Only Gephi's runs up.

    A node's own x and y come from networkx or igraph, whose plots have y running up.
    """
    for graphics in node.named("graphics"):
        x, y = graphics.values.get("x"), graphics.values.get("y")
        if position := position_of(x, y, y_runs_up=is_from_gephi):
            return position
    return position_of(node.values.get("x"), node.values.get("y"), y_runs_up=True)


def _parse(file: GraphFile) -> _List:
    open_lists = [_List("", line=0)]
    tokens = _tokens(file.text)
    for line, key in tokens:
        if key == "]" and len(open_lists) > 1:
            open_lists.pop()
            continue
        if not _KEY.fullmatch(key):
            raise MisfitError(line, f"has {quoted(key)} where a key, such as id, should be.")
        _, value = next(tokens, (line, "]"))
        if value == "[":
            inner = _List(key, line)
            if key in ("node", "edge") and open_lists[-1].key in ("node", "edge"):
                raise MisfitError(open_lists[-1].line, "opens a bracket that is never closed.")
            if len(open_lists) > _DEEPEST:
                raise MisfitError(line, "is nested too deeply to be a graph.")
            open_lists[-1].lists.append(inner)
            open_lists.append(inner)
        else:
            open_lists[-1].values[key] = _value(key, value, line)
    if len(open_lists) > 1:
        raise MisfitError(open_lists[-1].line, "opens a bracket that is never closed.")
    return open_lists[0]


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    """Each token that is no comment, with the number of its line."""
    line, counted_up_to = 1, 0
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted_up_to, token.start())
        counted_up_to = token.start()
        if token[0] == '"':
            raise MisfitError(line, "opens a quote that it does not close.")
        if not token[0].startswith("#"):
            yield line, token[0]


def _value(key: str, written: str, line: int) -> str:
    if written.startswith('"'):
        return html.unescape(written[1:-1])
    is_name = key in _KEYS_OF_NAMES and written != "]"
    if not (is_name or is_number(written) or written.lower() in _SPECIAL_NUMBERS):
        raise MisfitError(line, f"gives no value for {quoted(key)}.")
    return written


FORM = Form("gml", "GML", _likeness, _read)
