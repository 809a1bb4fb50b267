"""Edges between numbered words, packed into two arrays (compressed sparse rows)."""

import copy
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from webviz.graph.patterns import Ints, spans

# Work on more arcs than this is done a batch at a time, which bounds its memory.
_BATCH = 1_000_000


def batches(degrees: Ints) -> Iterator[slice]:
    """Runs of words that together have about a batch of arcs."""
    ends = np.cumsum(degrees)
    cuts = ends.searchsorted(np.arange(_BATCH, ends[-1], _BATCH)).tolist() if len(ends) else []
    return starmap(slice, pairwise([0, *cuts, len(degrees)]))


class Adjacency:
    """The neighbours of `i` are `targets[offsets[i]:offsets[i + 1]]`, in ascending order.

    If the edges are `directed`, each leads only from its first word to its second.
    """

    _reverse: "Adjacency | None" = None

    def __init__(
        self, size: int, edges: Iterable[tuple[Ints, Ints]], *, directed: bool = False
    ) -> None:
        self.directed = directed
        # With both ends in one integer, a single sort orders every word's neighbours.
        parts = [np.empty(0, np.int64)]
        for first, second in edges:
            parts += [first << 32 | second] + ([] if directed else [second << 32 | first])
        arcs = np.concatenate(parts)
        del parts
        arcs.sort()
        repeats = np.flatnonzero(arcs[1:] == arcs[:-1])
        if len(repeats):
            arcs = np.delete(arcs, repeats)
        offsets = np.searchsorted(arcs, np.arange(size + 1, dtype=np.int64) << 32)
        self._hold(offsets, arcs.astype(np.int32))

    def _hold(self, offsets: Ints, targets: NDArray[np.int32]) -> None:
        self.size, self.offsets, self.targets = len(offsets) - 1, offsets, targets
        self.offsets.flags.writeable = self.targets.flags.writeable = False
        # A memoryview hands out plain ints, several times faster than an array does.
        self._offsets, self._targets = self.offsets.data, self.targets.data

    # A memoryview cannot be pickled or deep-copied, and a `Solution` holds its graph.
    def __getstate__(self) -> tuple[bool, Ints, NDArray[np.int32]]:
        return self.directed, self.offsets, self.targets

    def __setstate__(self, state: tuple[bool, Ints, NDArray[np.int32]]) -> None:
        self.directed = state[0]
        self._hold(*state[1:])

    def __len__(self) -> int:
        return len(self.targets) // (1 if self.directed else 2)

    def pairs(self) -> tuple[Ints, Ints]:
        """The two ends of each edge, in order. A two-way edge comes once, lower end first."""
        first = np.repeat(np.arange(self.size, dtype=np.int64), np.diff(self.offsets))
        once = self.directed | (first < self.targets)
        return first[once], self.targets[once].astype(np.int64)

    def reverse(self) -> "Adjacency":
        """With every edge turned round."""
        if self.directed and self._reverse is None:
            self._reverse = Adjacency(self.size, [self.pairs()[::-1]], directed=True)
        return self if self._reverse is None else self._reverse

    def either_way(self) -> "Adjacency":
        """With every edge two-way, which is all that islands and layouts need to know."""
        return Adjacency(self.size, [self.pairs()]) if self.directed else self

    def without(self, words: list[int]) -> "Adjacency":
        """The rest are numbered anew, in their old order."""
        stays = np.ones(self.size + 1, np.bool_)
        stays[words] = False
        kept = stays[self.targets] & np.repeat(stays[:-1], np.diff(self.offsets))
        offsets = self.offsets - np.searchsorted(np.flatnonzero(~kept), self.offsets)
        numbers = np.cumsum(stays, dtype=np.int32) - 1
        smaller = copy.copy(self)
        smaller._reverse = None if self._reverse is None else self._reverse.without(words)
        smaller._hold(offsets[stays], numbers[self.targets[kept]])
        return smaller

    def neighbours(self, word: int) -> Iterable[int]:
        return self._targets[self._offsets[word] : self._offsets[word + 1]]

    def leads(self, word: int, other: int) -> bool:
        """By halving, since one word may have a great many neighbours."""
        last = self._offsets[word + 1]
        place = bisect_left(self._targets, other, self._offsets[word], last)
        return place < last and self._targets[place] == other

    def around(self, words: Iterable[int]) -> set[int]:
        """Every neighbour of any of `words`."""
        offsets, targets = self._offsets, self._targets
        return set().union(*[targets[offsets[word] : offsets[word + 1]] for word in words])

    def arcs(self, words: Ints) -> Iterator[tuple[Ints, NDArray[np.int32]]]:
        """For each edge out of `words`: the place in `words` that it leaves, and the word met."""
        begins = self.offsets[words]
        degrees, places = self.offsets[words + 1] - begins, np.arange(len(words))
        for part in batches(degrees):
            met = self.targets[spans(begins[part], degrees[part])]
            yield np.repeat(places[part], degrees[part]), met

    def distances(self, start: int) -> Ints:
        """The steps from `start` to each word, or `size` for one that it cannot reach."""
        dist = np.full(self.size, self.size, np.int64)
        for steps, layer in enumerate(self.layers(start)):
            dist[layer] = steps
        return dist

    def layers(self, start: int, last: int | None = None) -> list[Ints]:
        """The BFS layers around `start`, up to DIST `last`, a whole layer at a time."""
        unseen = np.ones(self.size, np.bool_)
        unseen[start] = False
        layers = [np.array([start], np.int64)]
        while last is None or len(layers) <= last:
            new = [met[unseen[met]] for _, met in self.arcs(layers[-1])]
            layer = np.unique(np.concatenate(new)).astype(np.int64)
            if not len(layer):
                break
            unseen[layer] = False
            layers.append(layer)
        return layers
