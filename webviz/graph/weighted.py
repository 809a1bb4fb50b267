"""Graphs whose arcs have weights, which the map needs when it treats a group of nodes as one node.

An arc's *weight* is the number of edges that it stands for. To merge nodes into groups, we write
each arc with the groups of its two ends. Arcs that then have the same ends become one arc, and
their weights add up. Sorting brings such arcs side by side, so NumPy can add them all at once.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz import effort
from webviz.graph.adjacency import Adjacency, Targets, batches
from webviz.graph.patterns import Ints, spans

Floats = NDArray[np.float64]


class Arcs(NamedTuple):
    """Arc `i` leads from `sources[i]` to `targets[i]`, and weighs `weights[i]`."""

    sources: Ints
    targets: Ints
    weights: Floats

    def only(self, chosen: NDArray[np.bool_]) -> "Arcs":
        return Arcs(self.sources[chosen], self.targets[chosen], self.weights[chosen])


class WeightedGraph(NamedTuple):
    """`offsets` and `targets` are as in an `Adjacency`, which takes less memory than `Arcs` do."""

    offsets: Ints
    targets: Targets
    weights: Floats

    @property
    def size(self) -> int:
        """The number of nodes."""
        return len(self.offsets) - 1

    def arcs(self) -> Arcs:
        sources = np.repeat(np.arange(self.size), np.diff(self.offsets))
        return Arcs(sources, self.targets.astype(np.intp), self.weights)


def with_weights_of_one(edges: Adjacency) -> WeightedGraph:
    # These are all the same 1.0, so they take no memory.
    weights = np.broadcast_to(1.0, len(edges.targets))
    return WeightedGraph(edges.offsets.astype(np.intp), edges.targets, weights)


def end_to_end(parts: Sequence[Arcs]) -> Arcs:
    """All these arcs in one list."""
    return Arcs(
        np.concatenate([part.sources for part in parts]),
        np.concatenate([part.targets for part in parts]),
        np.concatenate([part.weights for part in parts]),
    )


def summed(arcs: Arcs, size: int) -> Arcs:
    """Makes one arc of all that have the same ends, and sorts them by source and then by target.

    `size` is the number of nodes.

    >>> arcs = Arcs(np.array([1, 0, 1]), np.array([0, 1, 0]), np.array([2.0, 4.0, 3.0]))
    >>> [array.tolist() for array in summed(arcs, 2)]
    [[0, 1], [1, 0], [4.0, 5.0]]
    """
    # Both ends are packed into one number. It needs 64 bits, where a browser's default is 32.
    keys = arcs.sources.astype(np.int64) * size + arcs.targets
    order = np.argsort(keys, kind="stable")
    is_first_of_its_kind = np.diff(keys[order], prepend=-1) != 0
    new_places = np.cumsum(is_first_of_its_kind, dtype=np.intp) - 1
    weights = np.bincount(new_places, arcs.weights[order]).astype(np.float64, copy=False)
    firsts = order[is_first_of_its_kind]
    return Arcs(arcs.sources[firsts], arcs.targets[firsts], weights)


def between(graph: WeightedGraph, groups: Ints) -> WeightedGraph:
    """The smaller graph in which each group is one node, given the group of each node.

    The arcs inside a group become one arc from that group to itself.
    """
    group_count = int(groups.max()) + 1
    degrees = np.zeros(group_count, np.intp)
    targets = []
    weights = []
    for arcs in _arcs_between(graph, groups, group_count):
        degrees += np.bincount(arcs.sources, minlength=group_count)
        targets.append(arcs.targets.astype(np.int32))
        weights.append(arcs.weights)
    offsets = np.append(0, np.cumsum(degrees))
    return WeightedGraph(offsets, np.concatenate(targets), np.concatenate(weights))


def _arcs_between(graph: WeightedGraph, groups: Ints, group_count: int) -> Iterator[Arcs]:
    """The summed arcs between the groups, in order. They come in batches, to save memory."""
    groups = groups.astype(np.intp)
    nodes_by_group = np.argsort(groups, kind="stable")
    degrees = np.diff(graph.offsets)[nodes_by_group]
    unfinished = Arcs(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))
    for batch in batches(degrees):
        effort.goes_on()
        nodes = nodes_by_group[batch]
        if len(nodes) == 0:
            continue
        places = spans(graph.offsets[nodes], degrees[batch])
        sources = np.repeat(groups[nodes], degrees[batch])
        new_arcs = Arcs(sources, groups[graph.targets[places]], graph.weights[places])
        arcs = summed(end_to_end([unfinished, new_arcs]), group_count)
        # The last group may have more nodes in the next batch, so its arcs wait for that.
        is_of_last_group = arcs.sources == groups[nodes[-1]]
        unfinished = arcs.only(is_of_last_group)
        yield arcs.only(~is_of_last_group)
    yield unfinished
