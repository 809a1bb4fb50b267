"""The immutable graph of a word list."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from webviz.errors import InputError, quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.dag import Dag
from webviz.graph.meet import ladder_layers
from webviz.graph.moves import checked_moves, find_edges
from webviz.graph.solution import Reason, Solution
from webviz.limits import MAX_WORD_LETTERS
from webviz.words.letters import lengths, letters, normalise, normalise_all

ENDPOINTS = ("listed", "start-free", "free")


class WordGraph:
    """Words, joined wherever one move turns one into another.

    >>> graph = WordGraph(["Cat", "cot", "cog", "dog"])
    >>> graph.neighbours("cot")
    ['cat', 'cog']
    >>> print(graph.solve("cat", "dog"))
    1 shortest ladder, 3 steps
    """

    __slots__ = ("_edges", "_moves", "_words")

    def __init__(self, words: Iterable[str], moves: Iterable[str] = ("change",)) -> None:
        if isinstance(words, str):
            raise TypeError("WordGraph takes an iterable of words, not one string. Split it first.")
        self._moves = checked_moves(moves)
        self._words = tuple(sorted(filter(None, dict.fromkeys(normalise_all(words)))))
        sizes = np.array(lengths(self._words), np.int64)
        if sizes.max(initial=0) > MAX_WORD_LETTERS:
            longest = quoted(self._words[sizes.argmax()])
            message = f"{longest} is too long: a word has at most {MAX_WORD_LETTERS} letters."
            raise InputError("word-too-long", message, "words")
        self._edges = Adjacency(len(sizes), find_edges(self._words, sizes, self._moves))

    @property
    def words(self) -> tuple[str, ...]:
        """The distinct normalised words, in code-point order."""
        return self._words

    @property
    def moves(self) -> tuple[str, ...]:
        return self._moves

    def __len__(self) -> int:
        return len(self._words)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and id_of(self, normalise(word)) is not None

    def __reduce__(self) -> tuple[type["WordGraph"], tuple[tuple[str, ...], tuple[str, ...]]]:
        return WordGraph, (self._words, self._moves)

    def neighbours(self, word: str) -> list[str]:
        """The words one step from a listed word, in code-point order."""
        words = self._words
        # Searches ask this for every word that they dequeue, and theirs are normalised already.
        number = id_of(self, word)
        if number is None and (number := id_of(self, normalise(word))) is None:
            raise KeyError(word)
        return [words[other] for other in self._edges.neighbours(number)]

    def solve(self, start: str, end: str, endpoints: str = "listed") -> Solution:
        """Every shortest ladder from `start` to `end`.

        `endpoints` says which of the two must be in the list: both (`listed`), only
        `end` (`start-free`), or neither (`free`).
        """
        start, end = normalise(start), normalise(end)
        free = free_words(start, end, endpoints)
        if start == end:
            return Solution(start, end, _dag=Dag([[start]], {start: []}))
        if "resize" not in self._moves and len(letters(start)) != len(letters(end)):
            return Solution(start, end, _lengths_differ(start, end))
        if unlisted := [word for word in free if word not in self]:
            return WordGraph([*self._words, *unlisted], self._moves).solve(start, end)

        first, last = id_of(self, start), id_of(self, end)
        if first is None:
            both = f"Neither {quoted(start)} nor {quoted(end)} is in the word list."
            message = both if last is None else _unlisted(start)
            return Solution(start, end, Reason("start-unlisted", message))
        if last is None:
            return Solution(start, end, Reason("end-unlisted", _unlisted(end)))
        layers = ladder_layers(self._edges, first, last)
        if layers is None:
            message = (
                f"{quoted(start)} and {quoted(end)} are on different islands: "
                "no chain of steps leads from one to the other."
            )
            return Solution(start, end, Reason("not-connected", message))
        return Solution(start, end, _dag=self._dag(layers))

    def diameter(self) -> int:
        """The most steps of any shortest ladder, exactly. It is 0 if no two words are joined."""
        # Imported here because SciPy takes longer to load than most searches take to run.
        from webviz.graph.islands import Islands, diameter_of

        return diameter_of(Islands(self._edges)).least

    def _dag(self, layers: list[set[int]]) -> Dag:
        words, neighbours = self._words, self._edges.neighbours
        children = {
            words[word]: [words[other] for other in neighbours(word) if other in following]
            for layer, following in pairwise([*layers, set()])
            for word in layer
        }
        return Dag([[words[word] for word in sorted(layer)] for layer in layers], children)


def id_of(graph: WordGraph, word: str) -> int | None:
    """A normalised word's place in `graph.words`, which is its number in the adjacency."""
    words = graph._words
    place = bisect_left(words, word)
    return place if place < len(words) and words[place] == word else None


def edges_of(graph: WordGraph) -> Adjacency:
    """For the rest of the package; an `Adjacency` is not public."""
    return graph._edges


def free_words(start: str, end: str, endpoints: str) -> tuple[str, ...]:
    """Those of START and END that need not be listed."""
    if endpoints not in ENDPOINTS:
        message = f"There is no rule {quoted(str(endpoints))}. Choose from {', '.join(ENDPOINTS)}."
        raise InputError("bad-endpoints", message, "endpoints")
    return {"listed": (), "start-free": (start,), "free": (start, end)}[endpoints]


def _unlisted(word: str) -> str:
    return f"{quoted(word)} is not in the word list."


def _lengths_differ(start: str, end: str) -> Reason:
    return Reason(
        "lengths-differ",
        f"The lengths differ: {quoted(start)} has {len(letters(start))} and {quoted(end)} has "
        f"{len(letters(end))} letters, and a step keeps the length.",
    )
