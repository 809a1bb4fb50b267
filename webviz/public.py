"""The public classes: a graph and a solution for words as people type them.

They stand above the rest of the package, since a solution can draw itself.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from webviz.graph.endpoints import free_words
from webviz.graph.graph import Graph
from webviz.graph.solution import PlainSolution
from webviz.graph.word_rules import including, word_graph
from webviz.words.case import as_listed, normalise_all


@dataclass(frozen=True, eq=False)
class Solution(PlainSolution):
    """What `WordGraph.solve` returns. With no ladder, `reason` says why."""

    _graph: Graph | None = field(default=None, repr=False)

    def ways(self, word: str) -> dict[str, int]:
        """The terms of the sum that makes WAYS[word]: each parent with its own WAYS.

        Empty for START, whose WAYS is 1, and for a word on no shortest ladder.
        """
        return super().ways(self._as_listed(word))

    def through(self, word: str) -> int:
        """How many shortest ladders pass through `word`. If `count`, every ladder needs it."""
        return super().through(self._as_listed(word))

    def _as_listed(self, word: str) -> str:
        return word if self._graph is None else _as_listed_in(self._graph, str(word))

    def _repr_html_(self) -> str | None:
        """Jupyter shows this: the interactive picture, with playback."""
        # Imported here because `import webviz` must not load pyvis.
        from webviz.export.offline import notebook_html
        from webviz.query import search_in

        if self._graph is None:
            return None
        return notebook_html(search_in(self._graph, self.start, self.end, "listed"))


class WordGraph:
    """Words, joined wherever one move turns one into another.

    >>> graph = WordGraph(["Cat", "cot", "cog", "dog"])
    >>> graph.neighbours("cot")
    ['cat', 'cog']
    >>> print(graph.solve("cat", "dog"))
    1 shortest ladder, 3 steps
    """

    __slots__ = ("_graph",)

    def __init__(self, words: Iterable[str], moves: Iterable[str] = ("change",)) -> None:
        if isinstance(words, str):
            raise TypeError("WordGraph takes an iterable of words, not one string. Split it first.")
        self._graph = word_graph(normalise_all(list(words)), moves)

    @property
    def words(self) -> tuple[str, ...]:
        """The distinct normalised words, in code-point order."""
        return self._graph.words

    @property
    def moves(self) -> tuple[str, ...]:
        return self._graph.source.moves

    def __len__(self) -> int:
        return len(self._graph.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and as_listed(word, self.words) in self._graph

    def __reduce__(self) -> tuple[type["WordGraph"], tuple[tuple[str, ...], tuple[str, ...]]]:
        return WordGraph, (self._graph.words, self._graph.source.moves)

    def neighbours(self, word: str) -> list[str]:
        """The words one step from a listed word, in code-point order."""
        return self._graph.neighbours(_as_listed_in(self._graph, word))

    def solve(self, start: str, end: str, endpoints: str = "listed") -> Solution:
        """Every shortest ladder from `start` to `end`.

        `endpoints` says which of the two must be in the list: both (`listed`), only
        `end` (`start-free`), or neither (`free`).
        """
        start, end = as_listed(start, self.words), as_listed(end, self.words)
        graph = including(self._graph, free_words(start, end, endpoints))
        return Solution(**vars(graph.solve(start, end)), _graph=graph)

    def diameter(self) -> int:
        """The most steps of any shortest ladder, exactly. It is 0 if no two words are joined."""
        # Imported here because SciPy takes longer to load than most searches take to run.
        from webviz.graph.islands import Islands, diameter_of

        return diameter_of(Islands(self._graph.edges)).least


def _as_listed_in(graph: Graph, word: str) -> str:
    return word if word in graph else as_listed(word, graph.words)
