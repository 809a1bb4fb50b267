"""The edges of a graph whose nodes are numbered from 0, packed into two arrays.

`targets` holds the neighbours of node 0, then those of node 1, and so on. `offsets` says where
each node's neighbours begin. This is known as compressed sparse rows. For the graph 0 - 1 - 2:

    targets   1 | 0 2 | 1
    offsets   0   1     3   4

An *arc* is one entry of `targets`. A one-way edge is one arc, and a two-way edge is two.

Each node's targets ascend, so that a binary search can find one. A course may take neighbours in
some other order. So `ordered` holds the same arcs once more, in the order that a search takes them.
"""

import copy
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from webviz.graph.patterns import Ints, WideInts, spans

Targets = NDArray[np.int32]

# Work on more arcs than this is done a batch at a time, which bounds its memory.
_BATCH = 1_000_000
# A node's number fits in this many bits, so both ends of an arc fit in one 64-bit integer.
_NODE_BITS = 32
# About what the objects that hold and view the arrays take.
_BYTES_BESIDE_ARRAYS = 1_500


def batches(degrees: Ints) -> Iterator[slice]:
    """Cuts some nodes into runs that each have about a batch of arcs, given each node's degree."""
    cuts = []
    if len(degrees) > 0:
        arcs_so_far = np.cumsum(degrees)
        cuts = arcs_so_far.searchsorted(np.arange(_BATCH, arcs_so_far[-1], _BATCH)).tolist()
    return (slice(begin, end) for begin, end in pairwise([0, *cuts, len(degrees)]))


def _joined(high: Ints, low: Ints) -> WideInts:
    """One integer for each pair of numbers: one in its high bits, the other in its low bits."""
    return high.astype(np.int64, copy=False) << _NODE_BITS | low


def _sorted_arcs(edges: Iterable[tuple[Ints, Ints]], directed: bool) -> WideInts:
    """Each distinct arc as one integer: its source in the high bits, its target in the low bits.

    Sorting these integers sorts the arcs by source, and each source's arcs by target.
    """
    parts = [np.empty(0, np.int64)]
    for first, second in edges:
        parts.append(_joined(first, second))
        if not directed:
            parts.append(_joined(second, first))
    arcs = np.concatenate(parts)
    del parts  # They take as much memory as `arcs` does.
    arcs.sort()
    repeats = np.flatnonzero(arcs[1:] == arcs[:-1])
    if len(repeats) > 0:
        arcs = np.delete(arcs, repeats)
    return arcs


class Adjacency:
    """The neighbours of node `i` are `targets[offsets[i]:offsets[i + 1]]`, in ascending order.

    >>> edges = Adjacency(3, [(np.array([0, 1]), np.array([1, 2]))])
    >>> edges.targets.tolist(), edges.offsets.tolist(), list(edges.neighbours(1))
    ([1, 0, 2, 1], [0, 1, 3, 4], [0, 2])
    """

    _reverse: "Adjacency | None" = None

    def __init__(
        self, size: int, edges: Iterable[tuple[Ints, Ints]], *, directed: bool = False
    ) -> None:
        """`size` is the number of nodes. The edges come in batches, and may repeat.

        A batch is an array of first ends and an array of second ends. If the edges are
        `directed`, each leads only from its first end to its second.
        """
        self.directed = directed
        arcs = _sorted_arcs(edges, directed)
        lowest_possible_arcs = np.arange(size + 1, dtype=np.int64) << _NODE_BITS
        offsets = np.searchsorted(arcs, lowest_possible_arcs)
        targets = arcs.astype(np.int32)  # This keeps only the low bits.
        self._set_arrays(offsets, targets, ordered=targets)

    def _set_arrays(self, offsets: Ints, targets: Targets, ordered: Targets) -> None:
        for array in (offsets, targets, ordered):
            array.flags.writeable = False
        self.size = len(offsets) - 1
        self.offsets = offsets
        self.targets = targets
        self.ordered = ordered
        # A memoryview hands out plain ints, several times faster than an array does.
        self._offsets_view = offsets.data
        self._targets_view = targets.data
        self._ordered_view = ordered.data

    @property
    def size_in_bytes(self) -> int:
        """For a cache, which would count `targets` twice when it is also `ordered`."""
        size = _BYTES_BESIDE_ARRAYS + self.offsets.nbytes + self.targets.nbytes
        if self.ordered is not self.targets:
            size += self.ordered.nbytes
        if self._reverse is not None:
            size += self._reverse.size_in_bytes
        return size

    # A user may pickle or copy a `Solution`, which holds its graph. A memoryview allows neither,
    # so these two methods leave the views out and make them again.
    def __getstate__(self) -> tuple[bool, Ints, Targets, Targets]:
        return self.directed, self.offsets, self.targets, self.ordered

    def __setstate__(self, state: tuple[bool, Ints, Targets, Targets]) -> None:
        self.directed, offsets, targets, ordered = state
        self._set_arrays(offsets, targets, ordered)

    def __len__(self) -> int:
        """The number of edges."""
        arcs = len(self.targets)
        return arcs if self.directed else arcs // 2

    def degrees_of(self, nodes: Ints) -> Ints:
        """How many neighbours each of these nodes has."""
        return self.offsets[nodes + 1] - self.offsets[nodes]

    def sources(self) -> Ints:
        """The node at which each arc begins."""
        return np.repeat(np.arange(self.size), np.diff(self.offsets))

    def in_order(self, sources: Ints, targets: Ints) -> "Adjacency":
        """The same edges, where a search takes each node's arcs in the order that they have here.

        `sources` and `targets` must hold every arc exactly once.

        >>> edges = Adjacency(3, [(np.array([0, 0]), np.array([1, 2]))], directed=True)
        >>> list(edges.in_order(np.array([0, 0]), np.array([2, 1])).neighbours_in_order(0))
        [2, 1]
        """
        # A stable sort brings each node's arcs together, and keeps their order.
        return self._with(targets[np.argsort(sources, kind="stable")].astype(np.int32))

    def in_order_of_ids(self) -> "Adjacency":
        return self._with(self.targets)

    def _with(self, ordered: Targets) -> "Adjacency":
        if np.array_equal(ordered, self.targets):
            ordered = self.targets  # Then no second array is kept.
        reordered = copy.copy(self)
        reordered._set_arrays(self.offsets, self.targets, ordered)
        reordered._reverse = self._reverse
        return reordered

    def in_order_of(self, ranks: Ints) -> "Adjacency":
        """Like `in_order`, given a rank for each arc of `targets`. The lowest rank comes first."""
        by_rank = np.argsort(_joined(self.sources(), ranks), kind="stable")
        return self._with(self.targets[by_rank])

    def pairs(self) -> tuple[Ints, Ints]:
        """The first ends and the second ends of all the edges, in order.

        A two-way edge comes once, with its lower end first.
        """
        sources = self.sources()
        if self.directed:
            return sources, self.targets.astype(np.intp)
        is_upward = sources < self.targets
        return sources[is_upward], self.targets[is_upward].astype(np.intp)

    def reverse(self) -> "Adjacency":
        """The same edges, each turned round. They are made once and then cached."""
        if not self.directed:
            return self
        if self._reverse is None:
            sources, targets = self.pairs()
            self._reverse = Adjacency(self.size, [(targets, sources)], directed=True)
        return self._reverse

    def either_way(self) -> "Adjacency":
        """The same edges, each made two-way. Islands and layouts ignore direction."""
        return Adjacency(self.size, [self.pairs()]) if self.directed else self

    def without(self, nodes: list[int]) -> "Adjacency":
        """Takes out these nodes and their edges. The rest are renumbered, in the same order."""
        # `offsets` has one more entry than there are nodes, and that last entry always stays.
        node_stays = np.ones(self.size + 1, np.bool_)
        node_stays[nodes] = False
        source_stays = np.repeat(node_stays[:-1], np.diff(self.offsets))
        arc_stays = source_stays & node_stays[self.targets]

        # Each offset moves back by the number of arcs that are taken out before it.
        arcs_gone_before = np.searchsorted(np.flatnonzero(~arc_stays), self.offsets)
        offsets = (self.offsets - arcs_gone_before)[node_stays]
        new_numbers = np.cumsum(node_stays, dtype=np.int32) - 1

        ordered = targets = new_numbers[self.targets[arc_stays]]
        if self.ordered is not self.targets:
            ordered = new_numbers[self.ordered[source_stays & node_stays[self.ordered]]]

        smaller = copy.copy(self)
        smaller._set_arrays(offsets, targets, ordered)
        if self._reverse is not None:
            smaller._reverse = self._reverse.without(nodes)
        return smaller

    def neighbours(self, node: int) -> Iterable[int]:
        return self._targets_view[self._offsets_view[node] : self._offsets_view[node + 1]]

    def neighbours_in_order(self, node: int) -> Iterable[int]:
        """The same neighbours, in the order that a search takes them."""
        return self._ordered_view[self._offsets_view[node] : self._offsets_view[node + 1]]

    def leads(self, node: int, other: int) -> bool:
        """Whether one step leads from `node` to `other`.

        It is a binary search, because one node may have a great many neighbours.
        """
        begin = self._offsets_view[node]
        end = self._offsets_view[node + 1]
        place = bisect_left(self._targets_view, other, begin, end)
        return place < end and self._targets_view[place] == other

    def neighbours_of_any(self, nodes: Iterable[int]) -> set[int]:
        offsets = self._offsets_view
        targets = self._targets_view
        found: set[int] = set()
        for node in nodes:
            found.update(targets[offsets[node] : offsets[node + 1]])
        return found

    def arcs(self, nodes: Ints) -> Iterator[tuple[Ints, Targets]]:
        """The arcs out of `nodes`, in batches of two arrays with an entry for each arc.

        The first array has the place in `nodes` of the arc's source, and the second its target.
        """
        begins = self.offsets[nodes]
        degrees = self.offsets[nodes + 1] - begins
        places = np.arange(len(nodes))
        for batch in batches(degrees):
            targets = self.targets[spans(begins[batch], degrees[batch])]
            yield np.repeat(places[batch], degrees[batch]), targets

    def layers(self, start: int, last: int | None = None) -> list[Ints]:
        """The BFS layers around `start`, up to DIST `last` if that is given. Each is sorted.

        There is no queue here. The next layer is simply the unseen neighbours of the latest one.
        """
        unseen = np.ones(self.size, np.bool_)
        unseen[start] = False
        layers = [np.array([start], np.intp)]
        while last is None or len(layers) <= last:
            found = [targets[unseen[targets]] for _, targets in self.arcs(layers[-1])]
            layer = np.unique(np.concatenate(found)).astype(np.intp)
            if len(layer) == 0:
                break
            unseen[layer] = False
            layers.append(layer)
        return layers
