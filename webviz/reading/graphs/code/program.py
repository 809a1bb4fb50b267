"""The form of code: a whole program, one value, LeetCode's line of input, or two sets V and E."""

import json
import re
from dataclasses import replace

from webviz import limits
from webviz.errors import InputError
from webviz.graph.edge_list import check_size
from webviz.reading.graphs.code import shapes, steps
from webviz.reading.graphs.code.statements import Literal, Program, program_of
from webviz.reading.graphs.code.values import Items, Value, name_of
from webviz.reading.graphs.edges import Edges
from webviz.reading.graphs.file import GraphFile
from webviz.reading.graphs.form import Evidence, Fit, Form
from webviz.reading.graphs.misfit import MisfitError
from webviz.reading.graphs.syntax import is_count
from webviz.text.deep_json import read_json

# A line that begins with a bracket, an assignment of a list, or a call that adds an edge.
_SIGN_OF_CODE = re.compile(
    r"(?m)\A\s*[\[{(]|^\s*[\[{]\s*[\[{\"']"
    r"|[\w\])]\s*=\s*(?:new )?[\w.!]*(?:\[\])*\s*(?:[\[{(]|\"{3}|'{3})"
    r"|(?i:\b(?:add_?\w*)?edges?(?:_from)?|\]\.(?:append|push_back|push|add)|\.put)\s?\("
)
# Nothing else is as like code as this, except lists such as `A = {B, C}`, whose likeness is 1.
_LIKENESS = 1.2
# LeetCode's words around the input of an example.
_BEFORE_INPUT = re.compile(r"\A\s*(?:Example \d+:\s*)?Input:?")
_AFTER_INPUT = re.compile(r"(?s)\n\s*(?:Output|Explanation)\b.*")
# The names of the variables that say more about a graph.
_NODES = re.compile(r"(?i)v|n|nodes|vertices|vertexes|labels|names|cities")
_NODE_COUNT = re.compile(r"(?i)[nv]|(?:n|num|number_of)_?(?:nodes|vertices|courses)")
_START = re.compile(r"(?i)(?:source|src|start|origin)(?:_?(?:node|vertex))?")
_END = re.compile(r"(?i)(?:destination|dest|dst|end|target|goal)(?:_?(?:node|vertex))?")
# A value that is under this share of the largest is a queue or the like, unless named as a graph.
_SHARE_OF_LARGEST = 1 / 2
_NO_GRAPH = "It holds no dictionary of neighbours and no list of edges."


def _likeness(file: GraphFile) -> float:
    is_short = len(file.text) <= limits.MAX_GRAPH_CODE_BYTES
    return _LIKENESS if _SIGN_OF_CODE.search(file.text if is_short else file.head) else 0


def _read(file: GraphFile) -> list[Fit]:
    try:
        # Numbers stay as they are written, since they may be names.
        document = read_json(file.text, parse_int=str, parse_float=str)
    except ValueError as error:
        return _read_program(file, error)
    except RecursionError:
        raise MisfitError(None, "It is nested too deeply to be a graph.") from None
    if not isinstance(document, list | dict) or not document:
        raise MisfitError(None, _NO_GRAPH)
    first_line = file.line_at(len(file.text) - len(file.text.lstrip()))
    fits = shapes.fits_of_value(document, "", first_line, file.told.wall)
    if isinstance(document, dict):
        facts = [Literal(name, [], value, line=1, size=0) for name, value in document.items()]
        for fit in fits:
            _add_ends(fit, facts)
    return fits


def _read_program(file: GraphFile, json_error: ValueError) -> list[Fit]:
    if len(file.text) > limits.MAX_GRAPH_CODE_BYTES:
        raise _too_long(file, json_error)
    text = file.text
    before = _BEFORE_INPUT.match(text)
    if before:
        text = "\n" * before[0].count("\n") + _AFTER_INPUT.sub("", text[before.end() :])
    program = program_of(text)
    literals = _with_lone_items_joined(steps.with_keys_filled_in(program), program)
    fits = steps.fits_of_calls(program, text)
    graphs = _likely_graphs(literals, has_calls=bool(fits))
    misfits = []
    for literal in graphs:
        try:
            fits += _fits_of_literal(literal, literals, file, is_one_of_several=len(graphs) > 1)
        except MisfitError as misfit:
            if shapes.names_a_graph(literal.name):
                raise
            misfits.append(misfit)
    if not fits:
        raise misfits[0] if misfits else MisfitError(None, _NO_GRAPH)
    for fit in fits:
        _add_nodes(fit, literals)
        _add_ends(fit, literals)
    return fits


def _too_long(file: GraphFile, json_error: ValueError) -> Exception:
    if isinstance(json_error, json.JSONDecodeError) and re.match(r'\s*[\[{][\s\[{]*"', file.head):
        return MisfitError(json_error.lineno, f"is not valid JSON: {json_error.msg}.")
    size = limits.MAX_GRAPH_CODE_BYTES // 1000
    message = f"This is not valid JSON, and as code it is over the limit of {size:,} kB."
    is_plainly_code = _SIGN_OF_CODE.match(file.head) or re.match(r"\s*\w+ = [\[{(]", file.head)
    if is_plainly_code:
        return InputError("too-large", message, "graph")
    return MisfitError(None, message)


def _with_lone_items_joined(literals: list[Literal], program: Program) -> list[Literal]:
    """Notes may give edges such as `(1, 2), (2, 3)`, or rows, with no brackets around them all."""
    if not program.is_only_data or len(literals) < 2 or any(each.name for each in literals):
        return literals
    for literal in literals:
        if literal.misfit:
            raise literal.misfit
    items = Items(each.value for each in literals)
    size = sum(each.size for each in literals)
    return [Literal("", [], items, literals[0].line, size)]


def _likely_graphs(literals: list[Literal], *, has_calls: bool) -> list[Literal]:
    """A program also has queues, directions and the like. Those are small, and are not named so."""
    readable = [each for each in literals if not each.misfit and _may_be_a_graph(each)]
    named = [each for each in readable if shapes.names_a_graph(each.name)]
    largest = max((each.size for each in readable), default=0)
    graphs = named or [each for each in readable if each.size >= _SHARE_OF_LARGEST * largest]
    if has_calls and not named:
        graphs = []
    smallest = min((each.size for each in graphs), default=0)
    for literal in literals:
        if literal.misfit is None or (literal.size == 0 and (graphs or has_calls)):
            continue
        # One that cannot be read may be the very graph that was meant.
        could_be_meant = shapes.names_a_graph(literal.name) or not (named or has_calls)
        if could_be_meant and literal.size >= _SHARE_OF_LARGEST * smallest:
            raise literal.misfit
    return graphs


def _may_be_a_graph(literal: Literal) -> bool:
    value = literal.value
    if isinstance(value, dict):
        return any(isinstance(item, list | dict) for item in value.values())
    if isinstance(value, str):
        return value.strip().count("\n") > 0 and shapes.names_a_graph(literal.name)
    if not isinstance(value, list) or not value:
        return False
    if any(isinstance(item, list | dict) for item in value):
        return any(value)
    if value == ["V", "E"]:  # The textbook's G = (V, E) only says what follows.
        return False
    # A flat list may hold the rows of a maze, or edges such as {ab, bc}.
    return shapes.names_a_graph(literal.name) or not literal.name or "#" in str(value[0])


def _fits_of_literal(
    literal: Literal, literals: list[Literal], file: GraphFile, *, is_one_of_several: bool
) -> list[Fit]:
    value = _with_edges_split(literal.value, _listed_nodes(literals))
    fits = shapes.fits_of_value(value, literal.name, literal.line, file.told.wall)
    if literal.name == "E" and _is_set_of_ordered_pairs(value):
        fits += [_as_one_way(fit, fit.content) for fit in fits if isinstance(fit.content, Edges)]
    for fit in fits:
        # Only a list of edges leaves its direction to the program that uses it.
        if fit.name == "code-edges" and steps.direction_said_in(file.text):
            assert isinstance(fit.content, Edges)
            fit.content.directed = True
    is_shape_named = any(Evidence.VARIABLE in fit.evidence for fit in fits)
    if is_one_of_several:
        best = max((len(fit.evidence) for fit in fits), default=0)
        fits = [fit for fit in fits if len(fit.evidence) == best]
        for fit in fits:
            fit.name = f"code-line-{literal.line}-{fit.name.removeprefix('code-')}"
            fit.description += f", from {literal.name or 'the value'} on line {literal.line:,}"
            fit.evidence = {Evidence.VARIABLE}  # Nothing can say which of several graphs is meant.
    elif shapes.names_a_graph(literal.name) and not is_shape_named:
        for fit in fits:
            fit.evidence.add(Evidence.VARIABLE)
    return fits


def _with_edges_split(value: Value, nodes: list[str]) -> Value:
    """Makes the textbook's {ab, bc} into pairs, if a, b and c are among the listed nodes."""
    if not isinstance(value, list) or not nodes or not all(isinstance(each, str) for each in value):
        return value
    pairs = []
    for edge in value:
        cuts = [cut for cut in range(1, len(edge)) if edge[:cut] in nodes and edge[cut:] in nodes]
        if len(cuts) != 1:
            return value
        pairs.append([edge[: cuts[0]], edge[cuts[0] :]])
    return pairs


def _is_set_of_ordered_pairs(value: Value) -> bool:
    """Some books write {(a, b), …} for one-way edges, and others for two-way ones."""
    if not isinstance(value, Items) or value.bracket != "{":
        return False
    return all(isinstance(edge, Items) and edge.bracket == "(" for edge in value)


def _as_one_way(fit: Fit, edges: Edges) -> Fit:
    one_way = replace(edges, directed=True)
    return Fit(f"{fit.name}-one-way", "a list of one-way edges", one_way, set(fit.evidence))


def _listed_nodes(literals: list[Literal]) -> list[str]:
    for literal in literals:
        value = literal.value
        is_flat = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if _NODES.fullmatch(literal.name) and is_flat and value:
            return [name_of(item) for item in value]
    return []


def _add_nodes(fit: Fit, literals: list[Literal]) -> None:
    """A list such as `V = {a, b, c}`, or a count such as `n = 8`, gives the nodes with no edge."""
    edges = fit.content
    if not isinstance(edges, Edges):
        return
    names = {*edges.ends, *edges.nodes}
    listed = _listed_nodes(literals)
    if listed and names.issubset(listed):
        edges.nodes = listed
    elif listed and names.isdisjoint(listed) and len(listed) == len(edges.nodes):
        edges.use_labels(dict(zip(edges.nodes, listed, strict=True)))
    count = _scalar(literals, _NODE_COUNT)
    if is_count(count) and all(map(is_count, names)):
        lowest = 1 if count in names else 0
        if all(lowest <= int(name) < lowest + int(count) for name in names):
            check_size(int(count))
            edges.nodes = [str(node) for node in range(lowest, lowest + int(count))]


def _add_ends(fit: Fit, literals: list[Literal]) -> None:
    if isinstance(fit.content, Edges):
        fit.content.start = _scalar(literals, _START)
        fit.content.end = _scalar(literals, _END)


def _scalar(literals: list[Literal], name: re.Pattern[str]) -> str:
    """The first name or number that is given to a variable of that name, or ""."""
    values = (each.value for each in literals if name.fullmatch(each.name))
    return next((value for value in values if isinstance(value, str)), "")


FORM = Form("code", "code or JSON", _likeness, _read, endings=(".py", ".js", ".json", ".java"))
