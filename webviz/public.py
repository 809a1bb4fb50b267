"""The public classes: `WordGraph`, `EdgeGraph` and the `Solution` that their `solve` returns.

They wrap the internal `Graph` and `PlainSolution`. Unlike those, they take a name as a person
would type it, and a solution can draw itself in a notebook.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from webviz.errors import InputError, quoted
from webviz.graph.edge_list import edge_graph
from webviz.graph.endpoints import free_words
from webviz.graph.graph import Graph
from webviz.graph.islands import Islands, diameter_of
from webviz.graph.order import checked_order, in_order
from webviz.graph.solution import PlainSolution
from webviz.graph.word_rules import including, word_graph
from webviz.graph.written import Written
from webviz.search.table import Row, table_of
from webviz.words.case import normalise_all

if TYPE_CHECKING:
    import networkx


@dataclass(frozen=True, eq=False)
class Solution(PlainSolution):
    """What `solve` returns. With no ladder, `reason` says why."""

    _graph: Graph | None = field(default=None, repr=False)

    def ways(self, word: str) -> dict[str, int]:
        """The terms of the sum that makes WAYS[word]: each predecessor with its own WAYS.

        Empty for START, whose WAYS is 1, and for a word on no shortest ladder.
        """
        return super().ways(self._as_listed(word))

    def through(self, word: str) -> int:
        """How many shortest ladders pass through `word`. If `count`, every ladder needs it."""
        return super().through(self._as_listed(word))

    def _as_listed(self, word: str) -> str:
        return word if self._graph is None else _as_listed_in(self._graph, word)

    def _repr_html_(self) -> str | None:
        """Jupyter shows this: the interactive picture, with playback."""
        # Imported here because `import webviz` must not load pyvis.
        from webviz.export.offline import notebook_html
        from webviz.library.search import search_in

        if self._graph is None:
            return None
        return notebook_html(search_in(self._graph, self.start, self.end, "listed"))


class _AnyGraph:
    """What `WordGraph` and `EdgeGraph` share."""

    # With slots, an attribute that is set by mistake raises an error.
    __slots__ = ("_graph", "_written")
    _graph: Graph
    _written: Written | None

    def __len__(self) -> int:
        return len(self._graph.nodes)

    def neighbours(self, word: str) -> list[str]:
        """The nodes that one step from `word` leads to, sorted."""
        return self._graph.neighbours(_as_listed_in(self._graph, word))

    def _solve(self, typed_start: object, typed_end: object, endpoints: str) -> Solution:
        start = _as_listed_in(self._graph, typed_start)
        end = _as_listed_in(self._graph, typed_end)
        graph = including(self._graph, free_words(start, end, endpoints))
        plain = graph.solve(start, end)
        return Solution(start, end, plain.reason, plain._dag, plain._nouns, graph)

    def search(self, start: object, order: str = "sorted") -> list[Row]:
        """Runs BFS from `start` until its queue is empty, and gives a row for each node.

        The rows are in the order of leaving the queue, and those of unreached nodes follow.
        `order` is that of the neighbours: `sorted`, `written`, `reversed` or `text`.

        >>> for row in EdgeGraph([(1, 10), (1, 2), (3, 4)]).search(1)[2:4]:
        ...     print(row)
        {'name': '10', 'dist': 1, 'parent': '1', 'ways': '1'}
        {'name': '3', 'dist': None, 'parent': None, 'ways': '0'}
        """
        source = self._graph.source
        name = _as_listed_in(self._graph, start)
        if name not in self._graph:
            raise InputError("start-unlisted", f"{quoted(name)} {source.absence(name)}.", "start")
        graph = in_order(self._graph, checked_order(order, source), self._written)
        return table_of(graph, name, graph.nodes)

    def to_networkx(self) -> "networkx.Graph[str]":
        """The whole graph, lone nodes included. It is a `DiGraph` if its edges are one-way."""
        import networkx

        graph = self._graph
        made: networkx.Graph[str] = networkx.DiGraph() if graph.edges.directed else networkx.Graph()
        made.add_nodes_from(graph.nodes)
        first_ids, second_ids = graph.edges.pairs()
        made.add_edges_from(zip(graph.named(first_ids), graph.named(second_ids), strict=True))
        return made

    def diameter(self) -> int:
        """The most steps of any shortest ladder, exactly. It is 0 if there is no edge."""
        return diameter_of(Islands(self._graph.edges)).least


class WordGraph(_AnyGraph):
    """Words, joined wherever one move turns one into another.

    >>> graph = WordGraph(["Cat", "cot", "cog", "dog"])
    >>> graph.neighbours("cot")
    ['cat', 'cog']
    >>> print(graph.solve("cat", "dog"))
    1 shortest ladder, 3 steps
    """

    __slots__ = ()

    def __init__(self, words: Iterable[str], moves: Iterable[str] = ("change",)) -> None:
        if isinstance(words, str):
            raise TypeError("WordGraph takes an iterable of words, not one string. Split it first.")
        self._graph = word_graph(normalise_all(list(words)), moves)
        self._written = None

    @property
    def words(self) -> tuple[str, ...]:
        """The distinct normalised words, in code-point order."""
        return self._graph.nodes

    @property
    def moves(self) -> tuple[str, ...]:
        return self._graph.source.moves

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _as_listed_in(self._graph, word) in self._graph

    def __reduce__(self) -> tuple[type["WordGraph"], tuple[tuple[str, ...], tuple[str, ...]]]:
        """A pickle holds only the words and the moves, since the edges are quick to find again."""
        return WordGraph, (self.words, self.moves)

    def solve(self, start: str, end: str, endpoints: str = "listed") -> Solution:
        """Every shortest ladder from `start` to `end`.

        `endpoints` says which of the two must be in the list: both (`listed`), only
        `end` (`start-free`), or neither (`free`).
        """
        return self._solve(start, end, endpoints)


class EdgeGraph(_AnyGraph):
    """Any graph, from pairs of names, or from a networkx graph, whose direction it keeps.

    >>> graph = EdgeGraph([("A", "B"), ("B", "C"), ("C", "A")], directed=True)
    >>> graph.solve("a", "c").ladder(0)
    ['A', 'B', 'C']
    """

    __slots__ = ()

    def __init__(self, edges: Iterable[Sequence[object]], directed: bool = False) -> None:
        nodes: list[str] = []
        if hasattr(edges, "is_directed") and hasattr(edges, "edges"):
            # This is a networkx graph. Iterating over it gives its nodes.
            nodes = [str(node) for node in edges]
            directed = edges.is_directed()
            edges = edges.edges()
        ends: list[str] = []
        for pair in edges:
            if isinstance(pair, str) or not hasattr(pair, "__len__") or len(pair) != 2:
                message = f"An edge is a pair of names, and {quoted(repr(pair))} is not."
                raise InputError("bad-graph", message, "graph")
            ends += map(str, pair)
        made = edge_graph(ends, nodes, bool(directed))
        self._graph = in_order(made.graph, "sorted")
        self._written = made.written

    @property
    def nodes(self) -> tuple[str, ...]:
        """The names as text, sorted. Numbers are compared as numbers."""
        return tuple(self._graph.sorted(self._graph.nodes))

    @property
    def directed(self) -> bool:
        return self._graph.edges.directed

    def __contains__(self, name: object) -> bool:
        return _as_listed_in(self._graph, name) in self._graph

    def solve(self, start: object, end: object) -> Solution:
        """Every shortest path from `start` to `end`."""
        return self._solve(start, end, "listed")


def _as_listed_in(graph: Graph, typed: object) -> str:
    """The name that was meant, as the graph spells it."""
    name = str(typed)
    return name if name in graph else graph.source.spelling(name, graph.nodes)
