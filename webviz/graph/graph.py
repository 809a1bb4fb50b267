"""The immutable graph that the package works on. `WordGraph` is its public face."""

import copy
from bisect import bisect_left
from collections.abc import Iterable
from itertools import chain, pairwise

import numpy as np

from webviz.errors import quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.dag import Dag
from webviz.graph.meet import ladder_layers
from webviz.graph.patterns import Ints
from webviz.graph.solution import PlainSolution, Reason, solution_of
from webviz.graph.source import Source


class Graph:
    """`words` are the names, in code-point order. A name's id in `edges` is its place there."""

    def __init__(self, words: tuple[str, ...], edges: Adjacency, source: Source) -> None:
        self.words, self.edges, self.source = words, edges, source

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: object) -> bool:
        place = bisect_left(self.words, str(word))
        return self.words[place : place + 1] == (word,)

    def id(self, word: str) -> int:
        place = bisect_left(self.words, word)
        if place == len(self.words) or self.words[place] != word:
            raise KeyError(word)
        return place

    def named(self, ids: Ints) -> list[str]:
        return [self.words[word] for word in ids.tolist()]

    def neighbours(self, word: str) -> list[str]:
        words = self.words
        return [words[other] for other in self.edges.neighbours(self.id(word))]

    def layers(self, word: str, last: int | None = None) -> list[Ints]:
        return self.edges.layers(self.id(word), last)

    def only(self, words: Iterable[str]) -> "Graph":
        """A few of its words, with the edges between them."""
        ids = {word: number for number, word in enumerate(sorted(set(words)))}
        arcs = [(ids[a], ids[b]) for a in ids for b in self.neighbours(a) if b in ids]
        first, second = np.array(arcs, np.int64).reshape(-1, 2).T
        return Graph(tuple(ids), Adjacency(len(ids), [(first, second)]), self.source)

    def without(self, words: Iterable[str]) -> "Graph":
        """Taking words out makes no new edge, so nothing has to be searched for."""
        gone = sorted(self.id(word) for word in set(words) if word in self)
        if not gone:
            return self
        smaller, gaps = copy.copy(self), pairwise([-1, *gone, len(self)])
        smaller.words = tuple(chain.from_iterable(self.words[a + 1 : b] for a, b in gaps))
        smaller.edges = self.edges.without(gone)
        return smaller

    def solve(self, start: str, end: str) -> PlainSolution:
        return solution_of(start, end, self.connect(start, end))

    def connect(self, start: str, end: str) -> Dag | Reason:
        """The DAG of the shortest ladders, or the reason that there is none."""
        if refusal := self.source.refusal(start, end, self):
            return refusal
        if start == end:
            return Dag([[start]], {start: []})
        layers = ladder_layers(self.edges, self.id(start), self.id(end))
        if layers is None:
            return Reason(
                "not-connected",
                f"{quoted(start)} and {quoted(end)} are on different islands: "
                "no chain of steps leads from one to the other.",
            )
        return self._dag(layers)

    def _dag(self, layers: list[set[int]]) -> Dag:
        words, neighbours = self.words, self.edges.neighbours
        children = {
            words[word]: [words[other] for other in neighbours(word) if other in following]
            for layer, following in pairwise([*layers, set()])
            for word in layer
        }
        return Dag([[words[word] for word in sorted(layer)] for layer in layers], children)
