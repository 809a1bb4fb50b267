"""The whole graph: its islands and its diameter. SciPy does the searching."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csgraph, csr_array

from webviz import effort
from webviz.graph.adjacency import Adjacency
from webviz.graph.patterns import Ints

# What one search costs before it looks at any edge, in looks.
_OVERHEAD = 30_000


def _matrix(targets: NDArray[np.int32], offsets: Ints) -> csr_array:
    """SciPy wants a weight for each edge. Here they are all one number, which takes no room."""
    weights, size = np.broadcast_to(1.0, len(targets)), len(offsets) - 1
    return csr_array((weights, targets, offsets.astype(np.int32)), (size, size))


class Island(NamedTuple):
    """`ids` are its words in the graph. Its own matrix numbers them from 0."""

    ids: Ints
    matrix: csr_array

    @property
    def search_cost(self) -> int:
        return int(self.matrix.nnz) + 10 * len(self.ids) + _OVERHEAD

    def distances(self, start: int) -> Ints:
        """-1 for a word that cannot be reached."""
        order, parents = csgraph.breadth_first_order(self.matrix, start, directed=True)
        # Parents come in the order of their children, so a layer ends where the parents
        # leave the layer before.
        place = np.empty(len(self.ids), np.int64)
        place[order] = np.arange(len(order))
        parent_places = place[parents[order[1:]]]
        ends = [1]
        while ends[-1] < len(order):
            ends.append(int(parent_places.searchsorted(ends[-1])) + 1)
        dist = np.full(len(self.ids), -1)
        dist[order] = np.repeat(np.arange(len(ends)), np.diff(ends, prepend=0))
        return dist


class Islands:
    """Iterates over the islands of two or more words, largest first. Direction is ignored."""

    def __init__(self, edges: Adjacency) -> None:
        self.edges = edges
        self._edges = edges = edges.either_way()
        whole = _matrix(edges.targets.copy(), edges.offsets)  # SciPy refuses a read-only array.
        labels = csgraph.connected_components(whole, connection="strong")[1]
        sizes = np.bincount(labels)
        self.sizes: Ints = -np.sort(-sizes)
        self.firsts: Ints = np.cumsum(self.sizes) - self.sizes
        self.by_island: Ints = np.lexsort((labels, -sizes[labels]))
        self._place = np.empty(edges.size, np.int64)
        self._place[self.by_island] = np.arange(edges.size)

    def __iter__(self) -> Iterator[Island]:
        return map(self.__getitem__, range(int((self.sizes > 1).sum())))

    def __getitem__(self, number: int) -> Island:
        ids, edges, first = self.words_of(number), self._edges, self.firsts[number]
        columns = [(self._place[met] - first).astype(np.int32) for _, met in edges.arcs(ids)]
        offsets = np.append(0, np.cumsum(edges.offsets[ids + 1] - edges.offsets[ids]))
        return Island(ids, _matrix(np.concatenate(columns), offsets))

    def words_of(self, number: int) -> Ints:
        return self.by_island[self.firsts[number] :][: self.sizes[number]]

    def number_of(self, word: int) -> int:
        return int(self.firsts.searchsorted(self._place[word], "right")) - 1


class Diameter(NamedTuple):
    """Exact when `least == most`. `ends` are two words that are `least` steps apart."""

    least: int
    most: int
    ends: tuple[int, int] | None
    searches: int


def diameter_of(islands: Islands, looks: float = inf) -> Diameter:
    """Find the largest eccentricity (the steps from a word to its farthest) in a few searches.

    One search from v bounds every other word w: by the triangle inequality its eccentricity
    is at most ecc(v) + dist(v, w), and at least ecc(v) - dist(v, w). A word whose upper
    bound cannot beat the best so far never needs a search of its own. This is the method of
    Takes and Kosters. It stops with bounds alone once `looks` are spent.
    """
    if islands.edges.directed:
        return _one_way_diameter(islands, looks)
    best, ends, searches = 0, None, 0
    for number, island in enumerate(islands):
        size = len(island.ids)
        if size - 1 <= best:
            break
        degrees = np.diff(island.matrix.indptr)
        lower, upper = np.zeros(size, np.int64), np.where(degrees == size - 1, 1, size - 1)
        from_the_middle = True
        while upper.max() > best:
            if looks <= 0:
                unseen = islands.sizes[number + 1 : number + 2].max(initial=1) - 1
                return Diameter(best, int(max(upper.max(), unseen)), ends, searches)
            # A central word lowers many upper bounds, and an outlying one may raise the best.
            if from_the_middle:
                word = int(np.where(lower < upper, lower * size - degrees, size * size).argmin())
            else:
                word = int((upper * size + lower).argmax())
            dist = island.distances(word)
            eccentricity = int(dist.max())
            if eccentricity > best:
                best, ends = eccentricity, (int(island.ids[word]), int(island.ids[dist.argmax()]))
            lower = np.maximum(lower, np.maximum(dist, eccentricity - dist))
            upper = np.minimum(upper, eccentricity + dist)
            looks -= island.search_cost
            searches += 1
            effort.goes_on()
            from_the_middle = not from_the_middle
    return Diameter(best, best, ends, searches)


def _one_way_diameter(islands: Islands, looks: float) -> Diameter:
    """The bounds above need edges that go both ways, so here every word has a search."""
    edges, best, ends = islands.edges, 0, None
    whole = Island(np.arange(edges.size), _matrix(edges.targets.copy(), edges.offsets))
    starts = np.flatnonzero(np.diff(edges.offsets)).tolist()
    for searches, word in enumerate(starts):
        if searches * whole.search_cost >= looks:
            return Diameter(best, int(islands.sizes[0]) - 1, ends, searches)
        dist = whole.distances(word)
        if dist.max() > best:
            best, ends = int(dist.max()), (word, int(dist.argmax()))
        effort.goes_on()
    return Diameter(best, best, ends, len(starts))
