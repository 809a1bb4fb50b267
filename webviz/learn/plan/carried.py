"""The graphs and lists that a lesson's file carries with it.

A file holds them whole, so that it opens on any computer. A plan names them as an address does:
written out if they are small, and otherwise by id. `taken_in` and `written_out` go between the two.
"""

import json
import re

from webviz import limits
from webviz.editing.maze_text import text_of_maze
from webviz.errors import InputError, quoted
from webviz.graph.bundled import BUNDLED_GRAPHS, is_in_link
from webviz.graph.given import GivenGraph
from webviz.graph.links import from_link, to_link
from webviz.graph.maze import Maze
from webviz.graph.spots import spots_as_text
from webviz.learn.plan.edge_lines import edge_lines, graph_of_edge_lines
from webviz.learn.plan.model import SOURCES, mistake
from webviz.learn.plan.reading import GRAPH_SWITCHES, did_you_mean
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters, only, split_commas
from webviz.library.store import STORED_ID
from webviz.picture.drawing import spots_from_file
from webviz.reading.graphs.reader import read_graph
from webviz.reading.lists.reader import read_entries
from webviz.text.names import parted
from webviz.words.bundled import BUNDLED
from webviz.words.wordlist import WordList

_WORD_OR_FILE_NAME = re.compile(r"\w+|[\w ./\\:-]+\.[a-z]{2,7}")
# A graph in a link, such as `A-B,B>C`, has none of these.
_SIGN_OF_A_GRAPH_FILE = re.compile(r"\s|->|--|<|[\[{]")
# This much of a text is enough to tell whether it misspells the name of one of our graphs.
_LETTERS_COMPARED = 20
# A message quotes this much of the name of a list or a graph.
_LETTERS_QUOTED = 80


def taken_in(library: Library, written: Parameters) -> dict[str, str]:
    """A file's parameters, as an address would give them.

    A graph or a list that is too large for an address is added to the library, but not stored.
    """
    sources = list(only(written, SOURCES))
    if len(sources) > 1:
        raise mistake(f"Give either {sources[0]} or {sources[1]}, not both.")
    switches = list(only(written, GRAPH_SWITCHES))
    if switches and "graph" not in written:
        raise mistake(f"{switches[0]} needs a graph beside it.")

    parameters = {key: value for key, value in written.items() if key not in GRAPH_SWITCHES}
    if "graph" in written:
        parameters["graph"] = _address_of_graph(library, written)
    elif "words" in written:
        typed = parameters.pop("words")
        parameters |= _address_of_list(library, read_entries(split_commas(typed)), typed)
    elif _is_users_own(written.get("list", "")):
        words = _stored_list(library, parameters.pop("list"), written.get("name", ""))
        parameters |= _address_of_list(library, words)

    familiar = written.get("familiar", "")
    if _is_users_own(familiar):
        if "," in familiar:
            words = read_entries(split_commas(familiar))
        else:
            words = _stored_list(library, familiar, "")
        parameters["familiar"] = library.add_unstored(words)
    return parameters


def _is_users_own(name_of_list: str) -> bool:
    return bool(name_of_list) and name_of_list.lower() not in BUNDLED


def _address_of_list(library: Library, words: WordList, as_typed: str = "") -> dict[str, str]:
    """The parameter that names the list: `words` if it fits in an address, or else `list`."""
    most = limits.MAX_INLINE_LIST_BYTES
    # Every word takes a byte at least, so a long list need not be joined whole to be too long.
    inline = ",".join(words.words[:most])
    if len(inline.encode()) > most:
        return {"list": library.add_unstored(words)}
    # The lesson's own list is known by the order of its words, so a clean list keeps its order.
    is_clean = sorted(as_typed.split(",")) == list(words.words)
    return {"words": as_typed if is_clean else inline}


def _stored_list(library: Library, stored_id: str, name: str) -> WordList:
    if not STORED_ID.fullmatch(stored_id):
        advice = did_you_mean(stored_id, BUNDLED)
        advice = advice or ' To give your own, write words = ["cold", "cord"].'
        raise mistake(f"There is no list {quoted(stored_id)}.{advice}")
    try:
        return library.word_list({"list": stored_id})
    except InputError as error:
        if error.code == "unknown-list":
            raise _not_on_this_computer("list", stored_id, name) from None
        raise


def _address_of_graph(library: Library, written: Parameters) -> str:
    """The value for the parameter `graph`: a bundled name, the graph written out, or an id."""
    if written["graph"].lower() in BUNDLED_GRAPHS:
        return written["graph"].lower()
    given = _graph_in(library, written)
    inline = to_link(given)
    return inline if inline and is_in_link(inline) else library.add_unstored(given)


def _graph_in(library: Library, written: Parameters) -> GivenGraph:
    """The graph that a file names by its id, or holds as a link would, or holds as a file would."""
    text = written["graph"]
    if STORED_ID.fullmatch(text):
        return _stored_graph(library, text, written.get("name", ""))
    _refuse_a_mere_name(text)
    switches = only(written, GRAPH_SWITCHES)
    if is_in_link(text) and not switches and not _SIGN_OF_A_GRAPH_FILE.search(text):
        return from_link(text)
    return read_graph(text, switches).given if switches else _graph_of_text(text)


def _graph_of_text(text: str) -> GivenGraph:
    return graph_of_edge_lines(text) or read_graph(text).given


def _stored_graph(library: Library, stored_id: str, name: str) -> GivenGraph:
    try:
        return library.given_graph(stored_id)
    except InputError as error:
        if error.code == "unknown-graph":
            raise _not_on_this_computer("graph", stored_id, name) from None
        raise


def _refuse_a_mere_name(text: str) -> None:
    """Refuses text that looks like the name of a graph or a file, and not like a graph.

    Otherwise `one-wya` would be read as an edge, and `mine.txt` would get a puzzling error.
    """
    advice = ""
    if text.replace("-", "").isalpha():
        advice = did_you_mean(text[:_LETTERS_COMPARED], BUNDLED_GRAPHS)
    if advice or _WORD_OR_FILE_NAME.fullmatch(text):
        advice = advice or ' To give your own, put its edges between """ and """.'
        raise mistake(f"There is no graph {quoted(text)}.{advice}")


def _not_on_this_computer(kind: str, stored_id: str, name: str) -> InputError:
    which = f"{quoted(name, _LETTERS_QUOTED)} ({stored_id})" if name else stored_id
    return mistake(
        f"It needs the {kind} {which}, which is not on this computer. Add it on Solve, under "
        "“Edit or paste…”, and open the lesson again."
    )


def written_out(library: Library, parameters: Parameters) -> Json:
    """A plan's parameters for its file: each graph and list is there itself, unless too long."""
    table: Json = {}
    for key, value in parameters.items():
        table |= _parameter_written_out(library, key, value)
    # The text of a graph has no positions, so those of its file go beside it, as its drawing.
    if parameters.get("graph") and not parameters.get("drawing"):
        spots = spots_from_file(library.given_graph(parameters["graph"]))
        if spots:
            table["drawing"] = spots_as_text(spots)
    # If an id is left, its name tells a colleague what to ask for.
    for key in SOURCES:
        if STORED_ID.fullmatch(str(table.get(key))) and not table.get("name"):
            names = (each.name for each in library.store.catalogue() if each.id == table[key])
            if name := next(names, ""):
                table["name"] = name
    return table


def _parameter_written_out(library: Library, key: str, value: str) -> Json:
    if key in ("words", "ban", "add"):
        return {key: parted(value, ",")}
    if key == "graph" and value not in BUNDLED_GRAPHS:
        given = library.given_graph(value).without_positions()
        return {key: text_of_graph(given, limits.MAX_CARRIED_BYTES) or value}
    if key in ("list", "familiar") and STORED_ID.fullmatch(value):
        words = library.word_list({"list": value})
        # A single word has no comma, and so would be read back as the name of a list.
        if len(words) > 1 and len(words.text().encode()) <= limits.MAX_CARRIED_BYTES:
            return {"words" if key == "list" else key: list(words.words)}
    return {key: value}


def text_of_graph(given: GivenGraph, most_bytes: int) -> str | None:
    """The graph as text, in the plainest form that reads back the same. None if too long."""
    graph = given.graph
    # Every node and edge takes a byte at least, so a huge graph need not be written to be too long.
    if len(graph) + len(graph.edges) > most_bytes:
        return None
    if isinstance(graph.source, Maze):
        forms = [text_of_maze(graph.source, given.start, given.end)]
    else:
        forms = _texts_of_edges(given)
    for text in forms:
        if len(text.encode()) <= most_bytes and _reads_back(text, given):
            return f"{text}\n"
    return None


def _texts_of_edges(given: GivenGraph) -> list[str]:
    """Two ways to write the graph in its own order: as plain lines, and as JSON.

    Only JSON can hold any name, and a node that has no edge.
    """
    directed = given.graph.edges.directed
    if given.has_lists:
        lists = given.lists()
        as_lines = "\n".join(f"{node}: {', '.join(lists[node])}".strip() for node in lists)
        whole: Json = {"directed": directed, "graph": lists}
    else:
        as_lines = edge_lines(given.pairs(), directed=directed)
        whole = {"directed": directed, "nodes": given.nodes, "edges": given.pairs()}
    return [as_lines, json.dumps(whole, ensure_ascii=False)]


def _reads_back(text: str, given: GivenGraph) -> bool:
    try:
        return _graph_of_text(text).id == given.id
    except InputError:
        return False
