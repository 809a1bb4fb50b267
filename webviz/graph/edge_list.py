"""Makes a graph from pairs of names, and notes the pairs that made no edge of their own."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from webviz import effort, limits
from webviz.errors import InputError, quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import Graph
from webviz.graph.patterns import Ints
from webviz.graph.source import Source
from webviz.graph.typed import clean_name
from webviz.graph.written import Written, as_written

# Control characters, halves of surrogate pairs and two non-characters. XML can hold none of them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class BadNameError(InputError):
    """It holds the refused name, so that a reader can say on which line of its file that is."""

    name = ""


def _bad_name(name: str, message: str) -> BadNameError:
    error = BadNameError("bad-name", message, "graph")
    error.name = name
    return error


class EdgeListGraph(NamedTuple):
    graph: Graph
    # The nodes that were paired with themselves. Such a pair makes no edge.
    loops: list[str]
    # How many pairs only repeated an earlier one.
    repeats: int
    # The order of the pairs, unless they were sorted.
    written: Written | None


def check_size(nodes: int, edges: int = 0) -> None:
    """Refuses a graph that is over the limits, and tells the server if it is large."""
    if nodes > limits.MAX_WORDS:
        raise _too_large(limits.MAX_WORDS, "nodes")
    if edges > limits.MAX_EDGES:
        raise _too_large(limits.MAX_EDGES, "edges")
    effort.on_graph(nodes, edges)


def _too_large(limit: int, noun: str) -> InputError:
    message = f"This graph is too large: the limit is {limit:,} {noun}."
    return InputError("too-large", message, "graph")


def edge_graph(
    ends: Sequence[str], nodes: Iterable[str], directed: bool | None, *, as_lists: bool = False
) -> EdgeListGraph:
    """Makes the graph that has an edge for each pair of names.

    `ends` holds the two ends of each pair in turn, and `nodes` any that may be in no pair.

    With `directed` None, the edges are one-way unless each comes with its opposite.
    `as_lists` says that the pairs come from lists of neighbours.

    >>> made = edge_graph(["A", "B", "B", "A", "C", "C"], ["D"], directed=None)
    >>> made.graph.nodes, len(made.graph.edges), made.graph.edges.directed, made.loops
    (('A', 'B', 'C', 'D'), 1, False, ['C'])
    """
    names, ids_of_ends = _number_the_names(ends, nodes)
    first = ids_of_ends[0::2]
    second = ids_of_ends[1::2]
    is_loop = first == second
    loops = [names[node] for node in np.unique(first[is_loop]).tolist()]
    first = first[~is_loop]
    second = second[~is_loop]

    may_be_one_way = directed is None or directed
    edges = Adjacency(len(names), [(first, second)], directed=may_be_one_way)
    repeats = len(first) - len(edges)
    if directed is None:
        two_way = edges.either_way()
        each_has_its_opposite = len(edges) == 2 * len(two_way)
        if each_has_its_opposite:
            edges = two_way
    written = as_written(first, second, edges, as_lists=as_lists)
    return EdgeListGraph(Graph(names, edges, Source()), loops, repeats, written)


def _number_the_names(ends: Sequence[str], nodes: Iterable[str]) -> tuple[tuple[str, ...], Ints]:
    """The distinct clean names, sorted, and the place among them of each of the `ends`.

    There may be millions of ends. So one quick pass numbers them as they are written, and only
    the distinct spellings are cleaned and sorted.
    """
    # Looking up a new spelling in this dictionary gives it the next number.
    spellings: defaultdict[str, int] = defaultdict(count().__next__)
    spelling_of_end = np.fromiter(map(spellings.__getitem__, ends), np.intp, len(ends))
    for node in nodes:
        spellings.setdefault(node, len(spellings))
    check_size(len(spellings), len(ends) // 2)

    cleaned = _clean_names(list(spellings))
    names = tuple(sorted(set(cleaned)))
    ids = {name: number for number, name in enumerate(names)}
    id_of_spelling = np.array([ids[name] for name in cleaned], np.intp)
    return names, id_of_spelling[spelling_of_end]


def _clean_names(written: list[str]) -> list[str]:
    """Each name in its standard spelling. A name that cannot be used is refused."""
    # Most files need no cleaning, and one test of all their names together shows that quickly.
    together = "".join(written)
    is_plain = together.isascii() and together.isprintable() and " " not in together
    names = written if is_plain else [clean_name(name) for name in written]

    if "" in names:
        raise _bad_name("", "A node has an empty name.")
    longest = max(names, key=len, default="")
    if len(longest) > limits.MAX_WORD_LETTERS:
        cause = f"is too long: a name has at most {limits.MAX_WORD_LETTERS} characters"
        raise _bad_name(longest, f"{quoted(longest)} {cause}.")
    if not is_plain:
        for name in names:
            if _UNPRINTABLE.search(name):
                message = f"{quoted(name)} holds a character that cannot be printed."
                raise _bad_name(name, message)
    return names
