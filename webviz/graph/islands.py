"""The islands of a graph, and its diameter.

An *island* is a connected component: a group of nodes that are joined to each other and to no
others. A node's *eccentricity* is the number of steps from it to the farthest node that it can
reach. The *diameter* is the largest eccentricity, so it is the length of the longest shortest path.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from webviz import effort
from webviz.graph.adjacency import Adjacency
from webviz.graph.distances import distances_from
from webviz.graph.leaders import leaders_of
from webviz.graph.patterns import Ints

# Work is measured in looks along an edge. One search also takes about as long as this many looks
# to set up, and as this many for each node.
_LOOKS_TO_SET_UP = 30_000
_LOOKS_FOR_A_NODE = 10


class Island(NamedTuple):
    """`edges` numbers the island's nodes from 0, and `ids` gives their ids in the whole graph."""

    ids: Ints
    edges: Adjacency

    @property
    def search_cost(self) -> int:
        """About how much work one call of `distances` is, in looks."""
        return len(self.edges.targets) + _LOOKS_FOR_A_NODE * len(self.ids) + _LOOKS_TO_SET_UP

    def distances(self, start: int) -> Ints:
        """The fewest steps from `start` to each node, or -1 for one that it cannot reach."""
        return distances_from(self.edges, start)


class Islands:
    """The islands of a graph, numbered from the largest. The direction of edges is ignored.

    `by_island` has the ids of all the nodes, one island after another. Island `n` begins there at
    `firsts[n]`, and has `sizes[n]` nodes.
    """

    def __init__(self, edges: Adjacency) -> None:
        self.edges = edges
        self._two_way = edges.either_way()
        leaders = leaders_of(self._two_way)
        size_by_leader = np.bincount(leaders)
        self.sizes: Ints = -np.sort(-size_by_leader[size_by_leader > 0])
        self.firsts: Ints = np.cumsum(self.sizes) - self.sizes
        # `lexsort` sorts by its last key first: so by size, and among equal sizes by leader.
        self.by_island: Ints = np.lexsort((leaders, -size_by_leader[leaders]))
        # Where each node is in `by_island`.
        self._place = np.empty(edges.size, np.intp)
        self._place[self.by_island] = np.arange(edges.size)

    def __iter__(self) -> Iterator[Island]:
        """Only the islands of two or more nodes."""
        for number in range(np.count_nonzero(self.sizes > 1)):
            yield self[number]

    def __getitem__(self, number: int) -> Island:
        ids = self.nodes_of(number)
        if len(ids) == self._two_way.size:
            return Island(ids, self._two_way)  # It is the whole graph, so it needs no copy.
        return Island(ids, Adjacency(len(ids), self._edges_on(number)))

    def _edges_on(self, number: int) -> Iterator[tuple[Ints, Ints]]:
        """The two ends of each edge of this island, in batches."""
        for sources, neighbours in self._two_way.arcs(self.nodes_of(number)):
            # Within its island, a node's number is its place counted from the island's first node.
            targets = self._place[neighbours] - self.firsts[number]
            is_upward = sources < targets  # This takes each edge once.
            yield sources[is_upward], targets[is_upward]

    def numbers(self) -> Ints:
        """For each node, the number of its island."""
        numbers = np.empty(len(self.by_island), np.intp)
        numbers[self.by_island] = np.repeat(np.arange(len(self.sizes)), self.sizes)
        return numbers

    def nodes_of(self, number: int) -> Ints:
        """The ids of the nodes on this island."""
        first = self.firsts[number]
        return self.by_island[first : first + self.sizes[number]]

    def number_of(self, node: int) -> int:
        """The number of the island that this node is on."""
        return int(self.firsts.searchsorted(self._place[node], "right")) - 1

    def size_after(self, number: int) -> int:
        """The size of the next island, or 1 if there is none."""
        return int(self.sizes[number + 1]) if number + 1 < len(self.sizes) else 1


class Diameter(NamedTuple):
    """The diameter lies between `least` and `most`, so it is known exactly if they are equal."""

    least: int
    most: int
    # The ids of two nodes that are `least` steps apart, or None if the graph has no edge.
    ends: tuple[int, int] | None
    searches: int


class _EccentricityBounds:
    """For each node of an island, a lower and an upper bound on its eccentricity."""

    def __init__(self, island: Island) -> None:
        self._size = len(island.ids)
        self._degrees = np.diff(island.edges.offsets)
        most_steps = self._size - 1
        is_next_to_all = self._degrees == self._size - 1
        # A bound is later multiplied by the size, which may need all 64 bits.
        self.lower = np.zeros(self._size, np.int64)
        self.upper = np.where(is_next_to_all, 1, most_steps).astype(np.int64)

    def tighten(self, dist: Ints, eccentricity: int) -> None:
        """Uses what a search from some node v has found: its distances and its eccentricity.

        Any node w can reach everything by way of v, so ecc(w) <= dist(v, w) + ecc(v). For the
        same reason ecc(w) >= ecc(v) - dist(v, w). And since w reaches v, ecc(w) >= dist(v, w).
        """
        self.lower = np.maximum(self.lower, np.maximum(dist, eccentricity - dist))
        self.upper = np.minimum(self.upper, eccentricity + dist)

    def central_node(self) -> int:
        """Of the nodes still in doubt, that with the least lower bound, then most neighbours."""
        # No degree reaches the size, so the degree only breaks ties.
        scores = self.lower * self._size - self._degrees
        above_any_score = self._size * self._size
        return int(np.where(self.lower < self.upper, scores, above_any_score).argmin())

    def outlying_node(self) -> int:
        """The node with the greatest upper bound, and then the greatest lower bound."""
        return int((self.upper * self._size + self.lower).argmax())


def diameter_of(islands: Islands, looks: float = inf) -> Diameter:
    """Finds the diameter in a few searches, where the plain way needs one from every node.

    Each search gives one node's eccentricity, and bounds that of every other. A node whose upper
    bound cannot beat the best so far needs no search of its own. This is the method of Takes and
    Kosters. Once `looks` are spent, it stops and gives the bounds that it has.
    """
    if islands.edges.directed:
        return _one_way_diameter(islands, looks)
    best = 0
    ends = None
    searches = 0
    for number, island in enumerate(islands):
        if len(island.ids) - 1 <= best:
            break  # This island is too small to hold a longer path, and so are all the rest.
        bounds = _EccentricityBounds(island)
        from_the_centre = True
        while bounds.upper.max() > best:
            if looks <= 0:
                most = max(int(bounds.upper.max()), islands.size_after(number) - 1)
                return Diameter(best, most, ends, searches)
            # A central node lowers many upper bounds, and an outlying one may raise the best.
            node = bounds.central_node() if from_the_centre else bounds.outlying_node()
            from_the_centre = not from_the_centre
            dist = island.distances(node)
            eccentricity = int(dist.max())
            bounds.tighten(dist, eccentricity)
            if eccentricity > best:
                best = eccentricity
                ends = (int(island.ids[node]), int(island.ids[dist.argmax()]))
            looks -= island.search_cost
            searches += 1
            effort.goes_on()
    return Diameter(best, best, ends, searches)


def _one_way_diameter(islands: Islands, looks: float) -> Diameter:
    """The diameter of a graph whose edges are one-way.

    The bounds hold only for two-way edges, so this searches from every node with a way out.
    """
    edges = islands.edges
    whole = Island(np.arange(edges.size), edges)
    starts = np.flatnonzero(np.diff(edges.offsets)).tolist()
    best = 0
    ends = None
    for searches, node in enumerate(starts):
        if searches * whole.search_cost >= looks:
            return Diameter(best, int(islands.sizes[0]) - 1, ends, searches)
        dist = whole.distances(node)
        if dist.max() > best:
            best = int(dist.max())
            ends = (node, int(dist.argmax()))
        effort.goes_on()
    return Diameter(best, best, ends, len(starts))
