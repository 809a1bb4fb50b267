"""How many of all the shortest paths pass through each node. This is its *betweenness*.

The method is Ulrik Brandes's (2001), and it is our own lesson run from every node in turn:

1. Search from one node, the *source*, and count DIST and WAYS as usual.
2. Walk back from the last layer. Each node has a *load*: how many of the nodes beyond it are
   reached through it. It hands that load, and 1 for itself, to its predecessors. Each gets the
   part that it gave to the node's WAYS.

A node's betweenness is the sum of its loads over all the sources.

For speed, several searches run side by side, a whole layer at a time, in NumPy's arrays. Each
search has a *slot* for each node: search number `s` keeps node `v` in slot `s * size + v`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz import effort, limits
from webviz.graph.adjacency import Adjacency
from webviz.graph.patterns import Ints, spans

Floats = NDArray[np.float64]

# With this many sources, an estimate's first few nodes are seldom wrong.
_SOURCES_IN_A_SAMPLE = 512
# The same graph always gets the same sample, and so the same estimate.
_SEED = 1
# Searches that run side by side have about this many nodes and arcs in all. More would not fit in
# the processor's cache, and would be slower.
_SIZE_OF_A_BATCH = 1_000_000
# Whatever its size, a layer takes about as long as this many looks along an edge.
_LOOKS_FOR_A_LAYER = 2_000
# WAYS can outgrow a float. Only the ratios within one layer matter, so a layer is scaled down when
# it passes this. The floor keeps its smallest WAYS from becoming 0.
_HUGE_WAYS = 1e100
_LEAST_WAYS = 1e-300


class Betweenness(NamedTuple):
    # For each node, from 0 to 1: of all pairs of other nodes, the share whose shortest paths pass
    # through it. A pair with three shortest paths, of which one does, counts as a third.
    shares: Floats
    # From how many nodes the search was run, if that was only a sample. Otherwise it is None.
    sample: int | None


class _Steps(NamedTuple):
    """The arcs from one layer to the next, as slots. `part` is what each gave to its end's WAYS."""

    begins: Ints
    ends: Ints
    part: Floats


def betweenness_of(edges: Adjacency) -> Betweenness:
    """It is exact for a small graph, and otherwise estimated from a sample of the sources.

    In the path 0 - 1 - 2, the one other pair must pass through the middle node:

    >>> betweenness_of(Adjacency(3, [(np.array([0, 1]), np.array([1, 2]))])).shares.tolist()
    [0.0, 1.0, 0.0]
    """
    size = edges.size
    # A search from a node with no neighbour finds no path.
    every_source = np.flatnonzero(np.diff(edges.offsets) > 0)
    sources = np.random.default_rng(_SEED).permutation(every_source)
    if size > limits.MAX_EXACT_HUB_WORDS:
        sources = sources[:_SOURCES_IN_A_SAMPLE]

    total_load = np.zeros(size)
    batch = max(1, _SIZE_OF_A_BATCH // (size + len(edges.targets) + 1))
    searched = 0
    looks = 0
    while searched < len(sources) and looks < limits.MAX_SURVEY_LOOKS:
        some = sources[searched : searched + batch]
        steps = _search_from(edges, some)
        total_load += _loads(steps, some, size)
        searched += len(some)
        looks += len(some) * len(edges.targets) + len(steps) * _LOOKS_FOR_A_LAYER

    is_sample = searched < len(every_source)
    if is_sample:
        total_load *= len(every_source) / searched
    pairs_of_other_nodes = max((size - 1) * (size - 2), 1)
    return Betweenness(total_load / pairs_of_other_nodes, searched if is_sample else None)


def _search_from(edges: Adjacency, sources: Ints) -> list[_Steps]:
    """Runs BFS from each source, and gives the steps into each layer after the first."""
    size = edges.size
    layer = np.arange(len(sources)) * size + sources
    is_unseen = np.ones(len(sources) * size, np.bool_)
    is_unseen[layer] = False
    ways = np.zeros(len(sources) * size)
    ways[layer] = 1
    arc_into = np.empty(len(sources) * size, np.intp)
    steps: list[_Steps] = []
    while True:
        effort.goes_on()
        nodes = layer % size
        degrees = edges.degrees_of(nodes)
        neighbours = edges.targets[spans(edges.offsets[nodes], degrees)]
        ends = np.repeat(layer - nodes, degrees) + neighbours
        leads_on = np.flatnonzero(is_unseen[ends])
        if len(leads_on) == 0:
            return steps
        begins, ends = np.repeat(layer, degrees)[leads_on], ends[leads_on]

        given = ways[begins]
        np.add.at(ways, ends, given)
        steps.append(_Steps(begins, ends, given / ways[ends]))

        # Of several arcs into one slot, only one is remembered. That gives each new slot once.
        arcs = np.arange(len(ends))
        arc_into[ends] = arcs
        layer = ends[arc_into[ends] == arcs]
        is_unseen[layer] = False
        if given.max() > _HUGE_WAYS:
            ways[layer] = _scaled_down(ways[layer], layer // size)


def _scaled_down(ways: Floats, search: Ints) -> Floats:
    """The WAYS of one layer, with the largest of each search made 1."""
    largest = np.zeros(int(search.max()) + 1)
    np.maximum.at(largest, search, ways)
    scaled: Floats = np.maximum(ways / largest[search], _LEAST_WAYS)
    return scaled


def _loads(steps: list[_Steps], sources: Ints, size: int) -> Floats:
    """Walks back through the layers, and gives each node's loads, added up over the searches."""
    load = np.zeros(len(sources) * size)
    # The steps into the first layer are left out, since a source is not in the middle of a path.
    for begins, ends, part in reversed(steps[1:]):
        np.add.at(load, begins, part * (1 + load[ends]))
    total: Floats = load.reshape(len(sources), size).sum(axis=0)
    return total
