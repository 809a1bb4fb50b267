"""The public graph: `Graph` for words as people type them, with only what is offered."""

from collections.abc import Iterable
from dataclasses import replace

from webviz.errors import InputError, quoted
from webviz.graph.graph import Graph
from webviz.graph.solution import Solution
from webviz.words.case import as_listed, normalise_all

ENDPOINTS = ("listed", "start-free", "free")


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
        self._graph = Graph(normalise_all(list(words)), moves)

    @property
    def words(self) -> tuple[str, ...]:
        """The distinct normalised words, in code-point order."""
        return self._graph.words

    @property
    def moves(self) -> tuple[str, ...]:
        return self._graph.moves

    def __len__(self) -> int:
        return len(self._graph.words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and as_listed(word, self.words) in self._graph

    def __reduce__(self) -> tuple[type["WordGraph"], tuple[tuple[str, ...], tuple[str, ...]]]:
        return WordGraph, (self._graph.words, self._graph.moves)

    def neighbours(self, word: str) -> list[str]:
        """The words one step from a listed word, in code-point order."""
        return self._graph.neighbours(word if word in self._graph else as_listed(word, self.words))

    def solve(self, start: str, end: str, endpoints: str = "listed") -> Solution:
        """Every shortest ladder from `start` to `end`.

        `endpoints` says which of the two must be in the list: both (`listed`), only
        `end` (`start-free`), or neither (`free`).
        """
        start, end = as_listed(start, self.words), as_listed(end, self.words)
        graph = self._graph.including(free_words(start, end, endpoints))
        return replace(graph.solve(start, end), _graph=graph)

    def diameter(self) -> int:
        """The most steps of any shortest ladder, exactly. It is 0 if no two words are joined."""
        # Imported here because SciPy takes longer to load than most searches take to run.
        from webviz.graph.islands import Islands, diameter_of

        return diameter_of(Islands(self._graph.edges)).least


def free_words(start: str, end: str, endpoints: str) -> tuple[str, ...]:
    """Those of START and END that need not be listed."""
    if endpoints not in ENDPOINTS:
        message = f"There is no rule {quoted(str(endpoints))}. Choose from {', '.join(ENDPOINTS)}."
        raise InputError("bad-endpoints", message, "endpoints")
    return {"listed": (), "start-free": (start,), "free": (start, end)}[endpoints]
