"""Puts nodes on the grid of a drawing, whose spots are the points with whole coordinates.

Points and units are those of `detours.py`.
"""

from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from webviz.picture.detours import RIM, TINY, Ends, Points, offsets_from_segments

Floats = NDArray[np.float64]

# Two nodes that are this far apart leave an edge room to pass between them.
APART = 2
# A node chooses among this many of the free spots that are nearest to where it would like to be.
_SPOTS_TRIED = 12
# A node would rather move by the square root of this than have an edge run through a node.
_COST_OF_A_DETOUR = 3
# With this many pairs of a node and an edge, keeping them apart is slow, and gains little.
TOO_MANY_PAIRS = 6_000
_NO_EDGES: Ends = np.empty((0, 2), np.intp)

# A file's drawing is scaled until near nodes are about this far apart. A large one is tighter.
_USUAL_GAP = {"small": 3, "large": 2.6}
_MOST_NODES_IN_A_SMALL_DRAWING = 12
# Coordinates were meant to be in line if they differ by less than this share of the widest gap on
# their axis. But they may always differ by the least of these steps, and never by over the most.
_NEARLY_IN_LINE = 0.12
_LEAST_SLACK = 0.35
_MOST_SLACK = 1.2
# An empty stripe is cut to this width, or one far node would make all the others tiny.
_WIDEST_STRIPE = 8
# An axis may be stretched by a factor between these, so that its rows fall on the grid's own.
_LEAST_FACTOR = 0.65
_MOST_FACTOR = 1.35
# What that costs, in steps of rounding: to change the drawing's shape, and to change its size.
_COST_OF_DISTORTION = 0.5
_COST_OF_RESIZING = 0.2


def are_apart(spots: Points) -> bool:
    return all(abs(one - other) >= APART for one, other in combinations(spots.tolist(), 2))


def snapped(wanted: Points, ends: Ends = _NO_EDGES) -> Points:
    """A spot for each node, near to its `wanted` place, and if possible off the edges in `ends`."""
    places = wanted.copy()
    is_snapped = np.zeros(len(wanted), bool)
    # From the middle outwards, so that a node that must give way finds room.
    order = np.argsort(abs(wanted - wanted.mean()).round(6), kind="stable")
    # In the second round, each node knows where all the others have gone.
    for node in [*order, *order]:
        is_snapped[node] = False
        places[node] = best_spot(node, wanted[node], places, places[is_snapped], ends)
        is_snapped[node] = True
    return places


def best_spot(node: int, wanted: complex, places: Points, taken: Points, ends: Ends) -> complex:
    """The spot for one node that is apart from those `taken`. A node with no place yet has NaN."""
    spots = _free_spots_near(wanted, taken)
    costs = abs(spots - wanted) ** 2
    if 0 < len(ends) * len(places) < TOO_MANY_PAIRS:
        costs += _COST_OF_A_DETOUR * _detours_caused(node, spots, places, ends)
    return complex(spots[costs.round(6).argmin()])


def _free_spots_near(wanted: complex, taken: Points) -> Points:
    """The nearest few, found in a square that grows until it holds enough."""
    reach = APART
    while True:
        steps = np.arange(-reach, reach + 1)
        square = np.round(wanted) + (steps + 1j * steps[:, None]).ravel()
        free: Points = square[(abs(square[:, None] - taken) >= APART).all(axis=1)]
        if len(free) >= _SPOTS_TRIED:
            return free[np.argsort(abs(free - wanted).round(6), kind="stable")[:_SPOTS_TRIED]]
        reach *= 2


def _detours_caused(node: int, spots: Points, places: Points, ends: Ends) -> Floats:
    """For each spot: how many edges would meet the node there, and how many nodes its own would."""
    is_placed = ~np.isnan(places)
    is_own = (ends == node).any(axis=1)
    starts, stops = places[ends[~is_own & is_placed[ends].all(axis=1)]].T
    counts: Floats = (abs(offsets_from_segments(spots, starts, stops + TINY)) < RIM).sum(axis=0)
    for neighbour in ends[is_own].ravel():
        if neighbour != node and is_placed[neighbour]:
            others = np.delete(places, [node, neighbour])
            offsets = offsets_from_segments(others, spots, places[[neighbour]] + TINY)
            counts += (abs(offsets) < RIM).sum(axis=1)
    return counts


def scaled_to_grid(positions: Points) -> Points:
    """Spots for positions of any scale. Rows stay rows, and columns stay columns."""
    distinct = np.unique(positions)
    if len(distinct) > 1:
        scaled = positions * _scale_for(distinct)
        across, down = _tidied(scaled.real), _tidied(scaled.imag)
        across_factor, down_factor = _best_factors(across, down)
        return snapped(np.round(across * across_factor) + 1j * np.round(down * down_factor))
    return snapped(np.zeros_like(positions))


def _scale_for(positions: Points) -> float:
    """The factor that gives near nodes the usual gap. A few may be too near, and then give way."""
    distances = abs(positions[:, None] - positions)
    np.fill_diagonal(distances, np.inf)
    to_nearest = distances.min(axis=1)
    typical = float(np.quantile(to_nearest, 0.5, method="lower"))
    if len(positions) > _MOST_NODES_IN_A_SMALL_DRAWING:
        return _USUAL_GAP["large"] / typical
    return _USUAL_GAP["small"] / max(float(to_nearest.min()), typical / 2)


def _tidied(values: Floats) -> Floats:
    """The coordinates of one axis, from 0. Those that are nearly in line are put in line."""
    widest_gap = np.diff(np.sort(values)).max()
    slack = np.clip(_NEARLY_IN_LINE * widest_gap, _LEAST_SLACK, _MOST_SLACK)
    tidied = np.zeros_like(values)
    line = float(values.min())
    tidied_line = 0.0
    for node in values.argsort():
        gap = values[node] - line
        if gap > slack:
            line = values[node]
            tidied_line += min(gap, _WIDEST_STRIPE)
        tidied[node] = tidied_line
    return tidied


def _best_factors(across: Floats, down: Floats) -> tuple[float, float]:
    """A factor for each axis, which leaves little to round. Then equal gaps stay equal."""
    across_errors, down_errors = _errors_by_factor(across), _errors_by_factor(down)

    def cost(factors: tuple[float, float]) -> float:
        across_factor, down_factor = factors
        rounding = across_errors[across_factor] + down_errors[down_factor]
        distortion = abs(np.log(across_factor / down_factor))
        resizing = abs(np.log(across_factor * down_factor)) / 2
        return float(rounding + _COST_OF_DISTORTION * distortion + _COST_OF_RESIZING * resizing)

    return min(product(across_errors, down_errors), key=cost)


def _errors_by_factor(values: Floats) -> dict[float, float]:
    """Each factor that makes the whole span a whole number, with the most that is then rounded."""
    span = float(values.max())
    whole_spans = range(int(span * _LEAST_FACTOR) + 1, int(span * _MOST_FACTOR) + 1)
    factors = [whole_span / span for whole_span in whole_spans] or [1.0]
    return {each: float(abs(values * each - np.round(values * each)).max()) for each in factors}
