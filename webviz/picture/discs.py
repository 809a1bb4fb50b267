"""The geometry of the map: where each region's disc lies, and where each node sits in its disc.

Discs lie nearer where more edges join them. The seats are those of a sunflower's seeds, so nodes
never crowd, and each node takes a seat on the side that its neighbours pull it to.

`joins[a, b]` is the number of edges between the regions `a` and `b`.
"""

import math

import numpy as np
from numpy.typing import NDArray

from webviz import effort
from webviz.graph.distances import between_all_pairs
from webviz.graph.patterns import Ints
from webviz.graph.weighted import Arcs
from webviz.picture.ties import ascending, ranks_of

Floats = NDArray[np.float64]
# Points as complex numbers, x + yj, which have an angle and a length.
Points = NDArray[np.complex128]

# The room between two nodes, in the picture's units.
SPACING = 24
# The style sheet has this many colours for regions.
REGION_COLOURS = 7

# Seat n lies `_SEAT * sqrt(n)` from the middle, and is turned from the last by the golden angle.
_SEAT = 0.56 * SPACING
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
# The gap between two discs of one island, as a share of the map's radius.
_GAP_IN_AN_ISLAND = 0.012
_GAP_BETWEEN_ISLANDS = 0.06
# The discs settle in this many rounds. The pull between them weakens steadily from the first.
_ROUNDS = 260
_FIRST_PULL = 0.03
# It heads for this share of its first strength, but stops at 0. So the last rounds only push.
_LAST_SHARE_OF_PULL = -0.3
_PULLS = _FIRST_PULL * np.maximum(np.linspace(1, _LAST_SHARE_OF_PULL, _ROUNDS), 0)
# In one round, overlapping discs move only this share of the way apart, so as not to overshoot.
_SHARE_OF_PUSH = 0.8
# The other islands begin this far from the middle, where the first island has a radius of 1.
_DISTANCE_OF_OTHER_ISLANDS = 1.6
# Discs in the very same place would have no direction in which to part, so each is moved a little.
_JITTER = 0.02
# An edge to another region pulls a node this hard, where an edge inside its region pulls with 1.
_OUTWARD_PULL = 0.3
# This share of a distance is too small to see, but far larger than a rounding error.
_NUDGE = 1e-5
# Added to a distance, so that nothing is divided by 0.
_TINY = 1e-9
# Nodes take seats this many times, and before each time they drift towards their neighbours.
_SEATINGS = 5
_DRIFTS_PER_SEATING = 4


def radii_of(sizes: Ints) -> Floats:
    """The radius of the disc that seats each of these numbers of nodes."""
    radii: Floats = _SEAT * np.sqrt(sizes) + SPACING / 2
    return radii


def centres_of(radii: Floats, joins: Floats, island_of: Ints, aspect: float) -> Floats:
    """The centres of the discs, for a screen whose width over its height is `aspect`."""
    map_radius = math.sqrt((radii**2).sum())
    centres = _first_guess(joins, island_of, aspect) * map_radius
    same_island = island_of[:, None] == island_of
    gaps = np.where(same_island, _GAP_IN_AN_ISLAND, _GAP_BETWEEN_ISLANDS) * map_radius
    least_distances = radii[:, None] + radii + gaps
    np.fill_diagonal(least_distances, 0)
    share_of_edges = joins / np.maximum(joins.sum(axis=1, keepdims=True), 1)
    # When two discs overlap, the smaller one moves the more.
    gives_way = radii**2 / (radii[:, None] ** 2 + radii**2)

    for pull in _PULLS:
        effort.goes_on()
        # Each disc moves towards the discs that it is joined to, and towards the middle. Both
        # pulls are weaker from side to side, which gives the map the shape of its screen.
        to_joined = share_of_edges @ centres - share_of_edges.sum(axis=1, keepdims=True) * centres
        centres += pull * to_joined / (aspect, 1)
        centres -= pull * centres * (aspect**-1.5, aspect**0.5)
        # Then it moves away from any that it is too near.
        apart = centres[:, None] - centres
        distances = np.hypot(apart[..., 0], apart[..., 1]) + _TINY
        pushes = np.maximum(least_distances / distances - 1, 0) * gives_way
        # For each disc i, this adds up `pushes[i, j] * apart[i, j]` over the other discs j.
        centres += _SHARE_OF_PUSH * np.einsum("ij,ijk->ik", pushes, apart)

    # If two discs still overlap, the whole map grows until they do not.
    distances = np.linalg.norm(centres[:, None] - centres, axis=2)
    np.fill_diagonal(distances, np.inf)
    centres *= max(1, ((radii[:, None] + radii) / distances).max())
    top_left = (centres - radii[:, None]).min(axis=0)
    placed: Floats = centres - top_left + SPACING
    return placed


def _first_guess(joins: Floats, island_of: Ints, aspect: float) -> Floats:
    """Rough centres for the discs, from which they then settle.

    The first island's discs lie within a unit of the middle, and the other islands round it.
    """
    angles = island_of * _GOLDEN_ANGLE
    centres = _DISTANCE_OF_OTHER_ISLANDS * np.column_stack(
        [np.cos(angles) * aspect, np.sin(angles)]
    )
    is_first = island_of == 0
    centres[is_first] = 0
    if is_first.sum() > 2:
        centres[is_first] = _by_classical_scaling(joins[is_first][:, is_first]) * (aspect, 1)
    jittered: Floats = centres + np.random.default_rng(0).normal(0, _JITTER, centres.shape)
    return jittered


def _by_classical_scaling(joins: Floats) -> Floats:
    """Places from -1 to 1, along the two axes that best keep the distances between regions."""
    # The more edges join two regions, the shorter is the way between them.
    lengths = np.full(joins.shape, np.inf)
    lengths[joins > 0] = joins[joins > 0] ** -0.5
    squared = between_all_pairs(lengths) ** 2
    centred = squared - squared.mean(0) - squared.mean(1, keepdims=True) + squared.mean()
    # In a ring or a grid, several axes are equally good. A nudge makes one of them the best, or
    # else rounding errors would choose.
    nudges = _NUDGE * squared.mean() * np.random.default_rng(0).random(len(joins))
    _, eigenvectors = np.linalg.eigh(np.diag(nudges) - centred)
    axes = eigenvectors[:, [-1, -2]]
    # An eigenvector's sign is arbitrary, so it is fixed to give the same map everywhere.
    axes = axes * np.sign(axes[0] + 1e-12)
    # Ranks spread the discs evenly, however far out one of them lies.
    ranks = np.column_stack([ranks_of(axis) for axis in axes.T])
    places: Floats = 2 * ranks / (len(joins) - 1) - 1
    return places


def seats_of(arcs: Arcs, region: Ints, centres: Floats, radii: Floats) -> Floats:
    """The place of each node, given the edges between nodes and the region of each."""
    sizes = np.bincount(region)
    seats, rings = _sunflowers(sizes)
    seats_in_order = seats[_by_ring_and_angle(rings, seats)]

    degrees = np.bincount(arcs.sources, minlength=len(region))
    # Each edge runs from a node in the region `here` to one in the region `there`.
    here = region[arcs.sources]
    there = region[arcs.targets]
    inside = arcs.only(here == there)
    # An edge to another region pulls towards the point of the rim that faces that region.
    middles = _as_points(centres)
    to_rim = np.exp(1j * np.angle(middles[there] - middles[here])) * radii[here]
    to_rim[here == there] = 0
    outward = _sums(arcs.sources, to_rim, len(region))

    # These are from the middle of each node's own disc.
    offsets = _as_points(np.random.default_rng(0).normal(0, SPACING, (len(region), 2)))
    for _ in range(_SEATINGS):
        for _ in range(_DRIFTS_PER_SEATING):
            effort.goes_on()
            of_neighbours = _sums(inside.sources, offsets[inside.targets], len(region))
            offsets = (offsets + of_neighbours + _OUTWARD_PULL * outward) / (1 + degrees)
        means = _sums(region, offsets, len(sizes)) / sizes
        offsets -= means[region]
        # In each region the innermost nodes get the inner ring of seats, and so on outward.
        by_radius = ascending(region + abs(offsets) / (abs(offsets).max() + 1))
        nodes_in_order = by_radius[_by_ring_and_angle(rings, offsets[by_radius])]
        offsets[nodes_in_order] = seats_in_order
    places: Floats = np.column_stack([offsets.real, offsets.imag]) + centres[region]
    return places


def sunflower_seats(numbers: Ints) -> Points:
    """Where the seats with these numbers lie, measured from the middle of their disc."""
    seats: Points = _SEAT * np.sqrt(numbers + 0.5) * np.exp(1j * _GOLDEN_ANGLE * numbers)
    return seats


def _sunflowers(sizes: Ints) -> tuple[Points, Ints]:
    """The seats of each region in turn, from its middle outward, and the ring that each is in."""
    first_seats = np.cumsum(sizes) - sizes
    number_in_region = np.arange(sizes.sum()) - np.repeat(first_seats, sizes)
    seats = sunflower_seats(number_in_region)
    ring_in_region = np.sqrt(number_in_region).astype(int) // 2
    begins_ring = (np.diff(ring_in_region, prepend=-1) != 0) | (number_in_region == 0)
    return seats, np.cumsum(begins_ring)


def _by_ring_and_angle(rings: Ints, points: Points) -> Ints:
    """The indices that sort the points ring by ring, and within a ring by their angles."""
    # Two angles differ by less than 8, so one sort orders by ring and then by angle.
    return ascending(8 * rings + np.angle(points))


def _as_points(pairs: Floats) -> Points:
    """Turns rows of (x, y) into complex numbers."""
    points: Points = pairs @ np.array([1, 1j])
    return points


def _sums(groups: Ints, points: Points, count: int) -> Points:
    """The sum of the points in each of `count` groups."""
    x_sums = np.bincount(groups, points.real, count)
    y_sums = np.bincount(groups, points.imag, count)
    sums: Points = x_sums + 1j * y_sums
    return sums


def colours_of(centres: Floats, radii: Floats) -> list[int]:
    """A colour for each disc, such that discs of one colour lie far apart.

    Each disc in turn takes the colour whose nearest disc so far is the farthest away.
    """
    colours = []
    distance_to_colour = np.full((len(radii), REGION_COLOURS), np.inf)
    for disc, (centre, radius) in enumerate(zip(centres, radii, strict=True)):
        colour = int(distance_to_colour[disc].argmax())
        colours.append(colour)
        distances = np.hypot(*(centres - centre).T) - radius
        distance_to_colour[:, colour] = np.minimum(distance_to_colour[:, colour], distances)
    return colours
