"""The automatic layout of a small graph, which places its nodes by their edges alone.

1. Each island gets a few shapes, in which nodes are about as far apart as their ladders are long.
2. Each shape is stretched to its frame, and its nodes are pushed off each other and off edges.
3. The tidiest shape of each island is kept, and the islands are stacked in columns.

From step 2 on, points and units are those of `detours.py`.
"""

import math

import numpy as np
from numpy.typing import NDArray

from webviz.graph.distances import between_all_pairs
from webviz.picture.detours import TINY, Ends, Points, offsets_from_segments
from webviz.picture.snapping import TOO_MANY_PAIRS, Floats
from webviz.picture.ties import DECIMALS, ranks_of, without_noise

# The least distance between two nodes. It is over 2, so that an edge can pass between them.
_APART = 2.1
_AREA_PER_NODE = 8.5
_MOST_SHAPES = 8
# All the shapes of an island have about this many nodes together, so a large one gets one shape.
_NODES_IN_ALL_SHAPES = 130
# A shape that is thinner than this, in steps, is a straight chain.
_THINNEST_SHAPE = 0.3
# Nodes are pushed off each other in every round, and off edges only in the first ones.
_ROUNDS = 110
_ROUNDS_OFF_EDGES = 70
# In the last rounds a crowd may spill out of its frame.
_ROUNDS_IN_FRAME = 90
# A node that is nearer to an edge than this is pushed away.
_OFF_AN_EDGE = 1.45
# How many heights are tried for the columns of islands.
_HEIGHTS_TRIED = 24

# A shape settles in these rounds: first the whole, and then the detail.
_ROUNDS_FOR_THE_WHOLE = 30
_ROUNDS_FOR_THE_DETAIL = 60
# One shape is enough for an island of this many nodes. Each further node is worth one more.
_NODES_WITH_ONE_SHAPE = 4
# The distance between the nodes of an island of two.
_APART_IN_A_PAIR = _APART + 0.4
# The room that an island keeps free, to its right and below it.
_ISLAND_MARGIN = complex(_APART + 0.2, _APART + 0.6)
# The nodes on a frame stick out of it, so it needs the area of this many fewer than all.
_NODES_OUTSIDE_FRAME = 2.4
# Nodes are pushed a little farther apart than they must be, since a push never quite arrives.
_APART_AIMED_AT = _APART + 0.15
# In one round, a node moves only this share of the way off another node, or off an edge.
_SHARE_OF_PUSH_OFF_NODE = 0.4
_SHARE_OF_PUSH_OFF_EDGE = 0.25
# The ends of that edge move back by this share of the push.
_SHARE_OF_RECOIL = 0.3
# When shapes are compared, a node on an edge is as bad as this many crossings of edges.
_CROSSINGS_PER_NODE_ON_EDGE = 2
# And this much area is as bad as one crossing.
_AREA_PER_CROSSING = 40
# A distance at which a node and an edge have no effect on each other.
_FAR_AWAY = 100


def spread(count: int, ends: Ends, aspect: float) -> Points:
    """A place for each node. `aspect` is the width over the height of the room to fill."""
    lengths = np.full((count, count), np.inf)
    # Every edge is one step long, in either direction.
    lengths[ends[:, 0], ends[:, 1]] = 1
    lengths[ends[:, 1], ends[:, 0]] = 1
    steps = between_all_pairs(lengths)
    islands = _islands(steps)
    parts = []
    for nodes in islands:
        # The island's own edges, with its nodes numbered from 0.
        is_on_island = np.isfinite(steps[nodes[0], ends[:, 0]])
        own_ends = nodes.searchsorted(ends[is_on_island])
        parts.append(_tidiest(_shapes(steps[np.ix_(nodes, nodes)]), own_ends, aspect))
    places = np.empty(count, complex)
    places[np.concatenate(islands)] = _packed(parts, aspect)
    return places


def _islands(steps: Floats) -> list[NDArray[np.intp]]:
    """The nodes of each island, largest island first."""
    # Two nodes share an island if the first node that each can reach is the same.
    first_reached = np.isfinite(steps).argmax(axis=1)
    islands = [np.flatnonzero(first_reached == first) for first in np.unique(first_reached)]
    return sorted(islands, key=len, reverse=True)


def _shapes(steps: Floats) -> list[Points]:
    """A few shapes for an island, from random beginnings. Each has its long axis level.

    The method is stress majorisation. Every other node says where a node should be, to lie the
    right number of steps from it, and the node moves to the weighted mean of those places.
    """
    count = len(steps)
    equal_weights = np.ones_like(steps)
    near_weights = 1 / np.maximum(steps, 1) ** 2
    chance = np.random.default_rng(0)
    # Equal weights first settle the whole, and then near nodes settle the detail.
    rounds = [equal_weights] * _ROUNDS_FOR_THE_WHOLE + [near_weights] * _ROUNDS_FOR_THE_DETAIL
    worth_trying = 1 + count - _NODES_WITH_ONE_SHAPE
    shape_count = max(1, min(_MOST_SHAPES, _NODES_IN_ALL_SHAPES // count, worth_trying))
    shapes = []
    for _ in range(shape_count):
        places = chance.normal(size=count) + 1j * chance.normal(size=count)
        for weights in rounds:
            apart = places[:, None] - places
            wanted = places + steps * apart / (abs(apart) + TINY)
            places = (weights * wanted).sum(1) / weights.sum(1)
        places -= places.mean()
        # Squaring doubles each angle, so the two ends of the long axis add up and do not cancel.
        doubled_axis = without_noise((places**2).sum())
        places = without_noise(places * np.exp(-0.5j * np.angle(doubled_axis)))
        shapes.append(places if places[0].real <= 0 else -places)
    return shapes


def _tidiest(shapes: list[Points], ends: Ends, aspect: float) -> Points:
    """Spreads out each of an island's shapes, and returns the places of the least messy.

    They are moved so that the island's top left corner is at 0.
    """
    count = len(shapes[0])
    if count < 3:
        return np.arange(count) * _APART_IN_A_PAIR * 1j
    height = math.sqrt(_AREA_PER_NODE * (count - _NODES_OUTSIDE_FRAME) / aspect)
    tries = [_spread_out(shape, ends, height * aspect, height) for shape in shapes]
    places = min(tries, key=lambda each: _mess(each, ends)) if len(tries) > 1 else tries[0]
    return places - complex(places.real.min(), places.imag.min())


def _spread_out(shape: Points, ends: Ends, width: float, height: float) -> Points:
    """Stretches a shape to a frame, and pushes its nodes off each other and off others' edges."""
    places = _stretched(shape.real, width) + 1j * _stretched(shape.imag, height)
    minds_edges = 0 < len(ends) * len(places) < TOO_MANY_PAIRS
    numbers = np.arange(len(places))
    # Without this, two nodes in the very same place would have no direction in which to part.
    nudge = 1e-6 * (numbers[:, None] - numbers)
    for round_number in range(_ROUNDS):
        if minds_edges and round_number < _ROUNDS_OFF_EDGES:
            places = _pushed_off_edges(places, ends)
        apart = places[:, None] - places + nudge
        too_near_by = np.maximum(_APART_AIMED_AT - abs(apart), 0)
        places = places + _SHARE_OF_PUSH_OFF_NODE * (too_near_by * np.sign(apart)).sum(1)
        if round_number < _ROUNDS_IN_FRAME:
            places = places.real.clip(0, width) + 1j * places.imag.clip(0, height)
    # If two nodes are still too near, the whole island grows until they are not.
    gaps = abs(places[:, None] - places)[np.triu_indices(len(places), 1)]
    spread: Points = places * max(1, _APART / gaps.min(initial=_APART))
    return spread


def _stretched(values: Floats, side: float) -> Floats:
    """Spreads coordinates from 0 to `side`: half by value, and half by rank to open up a crowd."""
    span = np.ptp(values)
    if span <= _THINNEST_SHAPE:
        return np.zeros_like(values)
    ranks = ranks_of(values) / max(len(values) - 1, 1)
    stretched: Floats = side * ((values - values.min()) / span + ranks) / 2
    return stretched


def _pushed_off_edges(places: Points, ends: Ends) -> Points:
    """A node that is too near an edge moves away, and the ends of that edge move the other way."""
    offsets = _offsets_from_edges(places, ends)
    # The nudge gives a direction to a node that lies exactly on an edge.
    directions = np.exp(1j * np.angle(offsets + 1e-6j))
    pushes = _SHARE_OF_PUSH_OFF_EDGE * np.maximum(_OFF_AN_EDGE - abs(offsets), 0) * directions
    # A node that many edges push would overshoot if it took the whole of every push.
    edges_pushing = np.maximum((pushes != 0).sum(0), 1)
    moved: Points = places + pushes.sum(0) / edges_pushing**0.5
    for end in ends.T:
        np.add.at(moved, end, -_SHARE_OF_RECOIL * pushes.sum(1))
    return moved


def _offsets_from_edges(places: Points, ends: Ends) -> Points:
    """A row for each edge and a column for each node. An edge's own ends count as far away."""
    offsets = offsets_from_segments(places, places[ends[:, 0]], places[ends[:, 1]] + TINY)
    offsets[np.arange(len(ends))[:, None], ends] = _FAR_AWAY
    return offsets


def _mess(places: Points, ends: Ends) -> float:
    """How untidy a drawing is, counted in crossings of edges. Lower is better."""
    nodes_on_edges = (abs(_offsets_from_edges(places, ends)) < 1).sum()
    area = np.ptp(places.real) * np.ptp(places.imag)
    crossings = _CROSSINGS_PER_NODE_ON_EDGE * nodes_on_edges + _crossings(places, ends)
    return round(float(crossings + area / _AREA_PER_CROSSING), DECIMALS)


def _crossings(places: Points, ends: Ends) -> float:
    """How many pairs of edges cross.

    Two edges cross if each has its ends on opposite sides of the other.
    """
    starts = places[ends[:, 0]]
    along = places[ends[:, 1]] - starts
    # Dividing by an edge lays it level, so the sign of y says which side of it a point is on.
    sides = ((places[ends] - starts[:, None, None]) / along[:, None, None]).imag
    straddles = sides.prod(axis=2) < -TINY
    return float((straddles & straddles.T).sum() / 2)


def _packed(islands: list[Points], aspect: float) -> Points:
    """All the islands in columns, of whichever height makes the whole fill its screen best."""
    sizes = [complex(each.real.max(), each.imag.max()) + _ISLAND_MARGIN for each in islands]

    def height_of_screen(places: Points) -> float:
        """That of the smallest screen that holds them, with a unit to spare all round."""
        return float(max((places.real.max() + 2) / aspect, places.imag.max() + 2))

    heights = np.geomspace(sizes[0].imag, sum(sizes).imag + 0.1, _HEIGHTS_TRIED)
    return min((_in_columns(islands, sizes, height) for height in heights), key=height_of_screen)


def _in_columns(islands: list[Points], sizes: list[complex], height: float) -> Points:
    """Stacks the islands in columns of about this height, and returns every node's place."""
    moved = []
    x = y = column_width = 0.0
    for island, size in zip(islands, sizes, strict=True):
        if y > 0 and y + size.imag > height:
            x += column_width
            y = column_width = 0.0
        moved.append(island + complex(x, y))
        y += size.imag
        column_width = max(column_width, size.real)
    return np.concatenate(moved)
