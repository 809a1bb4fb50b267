"""The trace of `bfs.py`, made a whole layer at a time with NumPy, which is much faster.

The order of a layer's nodes fixes the order of every look that they make. Call a look *forward*
if its node was undiscovered when the layer began. The first forward look at a node discovers it,
and the later ones add to its WAYS. Every other look is passed over.

Say that the layer holds B, with WAYS 1, and C, with WAYS 2:

    turn of      B            B           C            C
    looks at     A            D           B            D
    forward      no           yes         no           yes
    event        PASSED_OVER  DISCOVERED  PASSED_OVER  ADDED_WAYS
    WAYS of D                 1                        1 + 2

A property test checks that this gives the same trace as recording the plain search.
"""

from typing import NamedTuple

import numpy as np

from webviz import limits
from webviz.graph.graph import Graph
from webviz.graph.patterns import Ints, WideInts, spans
from webviz.search.bfs import bfs
from webviz.search.events import ADDED_WAYS, DEQUEUED, DISCOVERED, PASSED_OVER
from webviz.search.trace import Trace, record

# A deeper search has thin layers, as in a maze, and on those the plain search is faster.
_MOST_LAYERS = 100
# Sums of larger WAYS could overflow NumPy's 64 bits. Python's integers cannot overflow.
_LARGEST_WAYS = 2**40
_UNDISCOVERED = -1


class _Layer(NamedTuple):
    """The nodes at one DIST, by their ids in the graph and in queue order, with their WAYS."""

    dist: int
    nodes: Ints
    ways: WideInts


def solve_trace(graph: Graph, start: str, end: str | None) -> Trace:
    """The trace of the taught BFS. With no END, it goes on until its queue is empty."""
    if start in graph:
        trace = _trace_in_bulk(graph, start, end)
        if trace is not None:
            return trace
    return record(bfs(graph.neighbours, start, end), {start: 0})


def _trace_in_bulk(graph: Graph, start: str, end: str | None) -> Trace | None:
    """The trace, made a layer at a time. None if this search is better left to the plain BFS."""
    trace = Trace({start: 0})
    # A trace numbers the nodes in the order of their discovery, unlike the graph.
    trace_ids = np.full(len(graph), _UNDISCOVERED)
    trace_ids[graph.id(start)] = 0
    layer = _Layer(dist=0, nodes=np.array([graph.id(start)]), ways=np.array([1], np.int64))
    while layer.dist < _MOST_LAYERS:
        if len(layer.nodes) == 0 or end in trace.ids:
            return trace
        degrees = graph.edges.degrees_of(layer.nodes)
        if len(trace.kinds) + len(layer.nodes) + degrees.sum() > limits.MAX_TRACE_EVENTS:
            return Trace({start: 0}, cut_short=True)
        if layer.ways.max() > _LARGEST_WAYS:
            return None
        layer = _record_layer(graph, layer, degrees, trace, trace_ids)
    return None


def _record_layer(
    graph: Graph, layer: _Layer, degrees: Ints, trace: Trace, trace_ids: Ints
) -> _Layer:
    """Adds the turns of one layer to `trace` and `trace_ids`, and returns the next layer."""
    edges = graph.edges
    # These two have an entry for each look.
    looked_at = edges.ordered[spans(edges.offsets[layer.nodes], degrees)].astype(np.intp)
    ways_brought = np.repeat(layer.ways, degrees)

    forward_looks = np.flatnonzero(trace_ids[looked_at] == _UNDISCOVERED)
    sums = _running_sums(looked_at[forward_looks], ways_brought[forward_looks])
    discovering_looks = forward_looks[sums.first_places]

    kinds = np.full(len(looked_at), PASSED_OVER.value)
    kinds[forward_looks] = ADDED_WAYS.value
    kinds[discovering_looks] = DISCOVERED.value

    discovered = looked_at[discovering_looks]
    trace_ids[discovered] = len(trace.ids) + np.arange(len(discovered))
    trace.ids.update(zip(graph.named(discovered), trace_ids[discovered].tolist(), strict=True))

    # Each node's DEQUEUED event goes just before its first look.
    turn_starts = np.cumsum(degrees) - degrees
    trace.kinds += np.insert(kinds, turn_starts, DEQUEUED.value).tolist()
    trace.subjects += np.insert(trace_ids[looked_at], turn_starts, trace_ids[layer.nodes]).tolist()
    trace.ways += map(str, sums.so_far.tolist())
    trace.dist += [layer.dist + 1] * len(forward_looks)
    trace.ranks += [0] * len(forward_looks)
    return _Layer(layer.dist + 1, discovered, sums.totals)


class _Sums(NamedTuple):
    # For each amount, the sum that its node has after it.
    so_far: WideInts
    # For each distinct node, in order of arrival: where it first comes, and its final sum.
    first_places: Ints
    totals: WideInts


def _running_sums(nodes: Ints, amounts: WideInts) -> _Sums:
    """Adds each amount to the sum of the node beside it.

    >>> sums = _running_sums(nodes=np.array([7, 4, 7]), amounts=np.array([1, 5, 2]))
    >>> sums.so_far.tolist(), sums.first_places.tolist(), sums.totals.tolist()
    ([1, 5, 3], [0, 1], [3, 5])
    """
    # A stable sort brings each node's amounts together in a group, and keeps their order.
    order = np.argsort(nodes, kind="stable")
    grouped_amounts = amounts[order]
    group_starts = np.flatnonzero(np.diff(nodes[order], prepend=-1))
    group_sizes = np.diff(group_starts, append=len(nodes))

    # Take one running sum over everything, and subtract what came before each group.
    grouped_sums = np.cumsum(grouped_amounts)
    before_group = grouped_sums[group_starts] - grouped_amounts[group_starts]
    grouped_sums -= np.repeat(before_group, group_sizes)

    so_far = np.empty_like(grouped_sums)
    so_far[order] = grouped_sums
    first_places = order[group_starts]
    totals = grouped_sums[group_starts + group_sizes - 1]
    by_arrival = np.argsort(first_places)
    return _Sums(so_far, first_places[by_arrival], totals[by_arrival])
