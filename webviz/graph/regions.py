"""Splits an island into regions: groups of nodes with many more edges inside than between them.

This is the Louvain method (Blondel and others). Every node begins in a group of its own, and moves
to the neighbouring group in which it has the most edges beyond what chance would give it. When the
moving settles, each group becomes a single node of a smaller graph, and the next round begins.

The usual method moves one node at a time. Here many move at once, which lets NumPy do the work. A
test checks that the result is about as good as that of networkx.

On a very dense graph a round looks at a sample of the edges. The groups that it finds are then
joined by all their edges, so a division that only the sample suggested is undone in the next round.
"""

from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz import effort, limits
from webviz.graph.adjacency import Adjacency
from webviz.graph.patterns import Ints
from webviz.graph.weighted import Arcs, WeightedGraph, between, summed, with_weights_of_one

Floats = NDArray[np.float64]

# An island this small is not split, so it counts as one region.
_SMALL_ISLAND = 40
# A sweep offers every node a move. A round ends after this many, even if it has not settled.
_MOST_SWEEPS = 20
# A round has settled when at most one node in this many would still like to move.
_SETTLED_ONE_IN = 300
# If all moved at once, two neighbours could swap groups for ever. So each moves by chance.
_CHANCE_OF_MOVING = 0.6
# A gain smaller than this is only a rounding error.
_LEAST_GAIN = 1e-9


def regions_of(island: Adjacency) -> Ints:
    """The number of each node's region. The largest region is number 0."""
    size = island.size
    if size <= _SMALL_ISLAND:
        return np.zeros(size, np.intp)
    chance = np.random.default_rng(0)  # A fixed seed gives a list the same map every time.
    regions = np.arange(size)
    graph = with_weights_of_one(island)
    while graph.size > 1:
        groups = _find_groups(graph, chance)
        nothing_merged = groups.max() + 1 == len(groups)
        if nothing_merged:
            break
        regions = groups[regions]
        graph = between(graph, groups)

    largest_first = np.argsort(-np.bincount(regions), kind="stable")
    new_numbers: Ints = largest_first.argsort()
    return new_numbers[regions]


def sampled(graph: WeightedGraph) -> Arcs:
    """The arcs of the graph, or only a random sample of them if it has too many.

    The arcs that stay are made heavier, so that they stand for those that are left out.
    """
    arc_count = len(graph.targets)
    most_arcs = 2 * limits.MAX_PLACING_EDGES
    if arc_count <= most_arcs:
        return graph.arcs()
    one_in = ceil(arc_count / most_arcs)
    stays = np.random.default_rng(0).integers(one_in, size=arc_count, dtype=np.uint8) == 0
    # Every node keeps its first arc and its last, so that none is left alone.
    stays[graph.offsets[:-1]] = True
    stays[graph.offsets[1:] - 1] = True

    sample = np.flatnonzero(stays)
    offsets = sample.searchsorted(graph.offsets)
    new_degrees = np.diff(offsets)
    stands_for = np.repeat(np.diff(graph.offsets) / new_degrees, new_degrees)
    weights = graph.weights[sample] * stands_for
    return WeightedGraph(offsets, graph.targets[sample], weights).arcs()


class _BestMoves(NamedTuple):
    """Each entry says that a node would gain most in a group. A node with a tie has several."""

    nodes: Ints
    groups: Ints
    # How many different nodes those are.
    node_count: int


def _find_groups(graph: WeightedGraph, chance: np.random.Generator) -> Ints:
    """One round of the method. It returns each node's group, numbered from 0 with no gaps."""
    size = graph.size
    degrees = np.add.reduceat(graph.weights, graph.offsets[:-1])  # The sum of each node's weights.
    links = sampled(graph)
    # An edge from a node to itself goes wherever the node goes, so it favours no group.
    links = links.only(links.sources != links.targets)
    groups = np.arange(size)
    for _ in range(_MOST_SWEEPS):
        effort.goes_on()
        moves = _best_moves(links, degrees, groups)
        if moves.node_count <= size // _SETTLED_ONE_IN:
            break
        may_move = chance.random(size) < _CHANCE_OF_MOVING
        is_made = may_move[moves.nodes]
        groups[moves.nodes[is_made]] = moves.groups[is_made]
    return np.unique(groups, return_inverse=True)[1]


def _best_moves(links: Arcs, degrees: Floats, groups: Ints) -> _BestMoves:
    """The best move of every node that would gain more in another group than in its own.

    A node's gain in a group is the edges that it has to that group, less those that chance would
    give it. A node that holds a tenth of all the ends of edges would get, by chance, a tenth of
    those that the group's other members hold.
    """
    size = len(groups)
    shares = degrees / degrees.sum()
    group_degrees = np.bincount(groups, degrees, size).astype(np.float64)

    # Each option is a node, a group that it touches, and how many edges it has to that group.
    links_to_groups = Arcs(links.sources, groups[links.targets], links.weights)
    node, group, edges_to_group = summed(links_to_groups, size)
    own_options = np.flatnonzero(group == groups[node])  # These would leave a node where it is.

    degrees_of_others = group_degrees[group]
    degrees_of_others[own_options] -= degrees[node[own_options]]
    gain = edges_to_group - shares[node] * degrees_of_others

    # A node with no edge into its own group has no option for it, so begin as if none had any.
    gain_of_staying = -shares * (group_degrees[groups] - degrees)
    gain_of_staying[node[own_options]] = gain[own_options]

    best_gain = np.full(size, -np.inf)
    np.maximum.at(best_gain, node, gain)
    wants_to_move = best_gain > gain_of_staying + _LEAST_GAIN
    best_options = np.flatnonzero(wants_to_move[node] & (gain == best_gain[node]))
    return _BestMoves(node[best_options], group[best_options], int(wants_to_move.sum()))
