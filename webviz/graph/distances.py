"""Distances in bulk: from one node to all the others, or between every two nodes of a small graph.

NumPy can take a whole layer of a BFS at once, but each of its calls takes a while to get going. A
maze or a long path has thousands of layers of only a few nodes, and on those a plain loop is far
faster. So `distances_from` chooses between the two for each layer.
"""

import numpy as np
from numpy.typing import NDArray

from webviz import effort
from webviz.graph.adjacency import Adjacency, batches
from webviz.graph.patterns import Ints, spans

Floats = NDArray[np.float64]

UNREACHED = -1
# A plain loop makes about this many looks along an edge in the time that NumPy needs to get going.
_LOOKS_IN_A_THIN_LAYER = 100
# The plain loop stops after this many layers, so that the search can report its effort.
_THIN_LAYERS_AT_A_TIME = 1_000


def distances_from(edges: Adjacency, start: int) -> Ints:
    """The fewest steps from `start` to each node, or `UNREACHED` for one that it cannot reach.

    >>> distances_from(Adjacency(4, [(np.array([0, 1]), np.array([1, 2]))]), 0).tolist()
    [0, 1, 2, -1]
    """
    dist = np.full(edges.size, UNREACHED, np.intp)
    dist[start] = 0
    layer = np.array([start], np.intp)
    while len(layer) > 0:
        effort.goes_on()
        degrees = edges.degrees_of(layer)
        if degrees.sum() <= _LOOKS_IN_A_THIN_LAYER:
            layer = _after_thin_layers(edges, layer, dist)
        else:
            layer = _after_wide_layer(edges, layer, degrees, dist)
    return dist


def _after_thin_layers(edges: Adjacency, first_layer: Ints, dist: Ints) -> Ints:
    """Goes on with a plain BFS while the layers are thin, and returns the layer that comes next."""
    # A memoryview reads and writes plain ints, several times faster than an array does.
    offsets, targets, dist_of = edges.offsets.data, edges.targets.data, dist.data
    layer: list[int] = first_layer.tolist()
    steps = dist_of[layer[0]]
    for _ in range(_THIN_LAYERS_AT_A_TIME):
        steps += 1
        next_layer = []
        next_looks = 0
        for node in layer:
            for neighbour in targets[offsets[node] : offsets[node + 1]]:
                if dist_of[neighbour] == UNREACHED:
                    dist_of[neighbour] = steps
                    next_layer.append(neighbour)
                    next_looks += offsets[neighbour + 1] - offsets[neighbour]
        layer = next_layer
        if not layer or next_looks > _LOOKS_IN_A_THIN_LAYER:
            break
    return np.array(layer, np.intp)


def _after_wide_layer(edges: Adjacency, layer: Ints, degrees: Ints, dist: Ints) -> Ints:
    """Discovers the layer after this one with NumPy, writes its DIST, and returns it."""
    steps = dist[layer[0]] + 1
    begins = edges.offsets[layer]
    parts = []
    for batch in batches(degrees):
        neighbours = edges.targets[spans(begins[batch], degrees[batch])].astype(np.intp)
        found = neighbours[dist[neighbours] == UNREACHED]
        # A node may be found several times. Each find writes its own number in the node's place,
        # and only one number stays there. That drops the repeats faster than sorting would.
        numbers = np.arange(len(found))
        dist[found] = numbers
        discovered = found[dist[found] == numbers]
        dist[discovered] = steps
        parts.append(discovered)
    return np.concatenate(parts)


def between_all_pairs(lengths: Floats) -> Floats:
    """The length of the shortest path from each node to each, or infinity if there is no path.

    `lengths[a, b]` is the length of the edge from `a` to `b`, or infinity if there is no edge.

    This is Dijkstra's method, from every start at once. Each start has a row. In each round, every
    row finishes its nearest unfinished node, and looks along that node's edges for shorter paths.
    The time grows with the cube of the number of nodes, so it suits only hundreds of them.

    >>> between_all_pairs(np.array([[0, 1, 9], [1, 0, 2], [9, 2, 0.0]]))[0].tolist()
    [0.0, 1.0, 3.0]
    """
    starts = np.arange(len(lengths))
    shortest = np.full(lengths.shape, np.inf)
    shortest[starts, starts] = 0
    is_finished = np.zeros(lengths.shape, np.bool_)
    for _ in range(len(lengths)):
        effort.goes_on()
        nearest = np.where(is_finished, np.inf, shortest).argmin(axis=1)
        is_finished[starts, nearest] = True
        through_nearest = shortest[starts, nearest][:, None] + lengths[nearest]
        shortest = np.minimum(shortest, through_nearest)
    return shortest
