"""From pairs of names to a graph, with an account of the pairs that made no edge."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from webviz import effort, limits
from webviz.errors import InputError, quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import Graph
from webviz.graph.source import Source
from webviz.graph.typed import clean_name


class Joined(NamedTuple):
    """`loops` are the nodes that were paired with themselves."""

    graph: Graph
    loops: list[str]
    repeats: int


def check_size(nodes: int, edges: int = 0) -> None:
    for size, most, noun in (
        (nodes, limits.MAX_WORDS, "nodes"),
        (edges, limits.MAX_EDGES, "edges"),
    ):
        if size > most:
            message = f"This graph is too large: the limit is {most:,} {noun}."
            raise InputError("too-large", message, "graph")
    effort.on_graph(nodes, edges)


def edge_graph(ends: Sequence[str], nodes: Iterable[str], directed: bool | None) -> Joined:
    """`ends` are the pairs, end to end, and `nodes` any that may be in no pair.

    With `directed` None, the edges are one-way unless each comes with its opposite.
    """
    as_written: defaultdict[str, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(as_written.__getitem__, ends), np.int64, len(ends))
    for node in nodes:
        as_written.setdefault(node, len(as_written))
    check_size(len(as_written), len(ends) // 2)
    cleaned = _cleaned(list(as_written))
    ids = dict(zip(sorted(set(cleaned)), count(), strict=False))
    first, second = np.fromiter(map(ids.__getitem__, cleaned), np.int64)[numbers].reshape(-1, 2).T
    names, is_loop = tuple(ids), first == second
    pairs = first[~is_loop], second[~is_loop]
    edges = Adjacency(len(names), [pairs], directed=directed is not False)
    repeats = len(pairs[0]) - len(edges)
    if directed is None and len(two_way := edges.either_way()) * 2 == len(edges):
        edges = two_way
    loops = [names[node] for node in np.unique(first[is_loop]).tolist()]
    return Joined(Graph(names, edges, Source()), loops, repeats)


def _cleaned(written: list[str]) -> list[str]:
    together = "".join(written)
    is_plain = together.isascii() and together.isprintable() and " " not in together
    names = written if is_plain else list(map(clean_name, written))
    if not all(names):
        raise InputError("bad-name", "A node has an empty name.", "graph")
    if len(longest := max(names, key=len, default="")) > limits.MAX_WORD_LETTERS:
        cause = f"is too long: a name has at most {limits.MAX_WORD_LETTERS} characters"
        raise InputError("bad-name", f"{quoted(longest)} {cause}.", "graph")
    for name in () if is_plain else names:
        if any(
            ord(char) < 32 or 0xD800 <= ord(char) < 0xE000 or char in "\ufffe\uffff"
            for char in name
        ):
            message = f"{quoted(name)} holds a character that cannot be printed."
            raise InputError("bad-name", message, "graph")
    return names
