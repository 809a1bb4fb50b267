"""How an edge of a small graph goes round the nodes in its way. `detours.js` is the page's twin.

The units are such that each node lies inside a circle of radius 1. Those circles do not overlap, so
an edge that finds no clear curve can always follow the rims of those in its way.
A point is a complex number, x + yj: `abs` gives its length, and `* 1j` turns it by a right angle.
"""

import math

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
# One row for each edge, which holds the numbers of its two nodes.
Ends = NDArray[np.intp]

# A distance too small to matter. It keeps us from dividing by 0, or trusting a rounding error.
TINY = 1e-9
# An edge that comes nearer than this to a node's middle runs through it. It may touch the rim.
RIM = 1 - TINY
# How far to one side a bent edge's control point may lie, gentlest first.
_BENDS = np.array([1, -1, 2, -2, 3, -3, 4.5, -4.5, 6, -6])
# The shares of the way along a curve at which it is checked.
_ALONG = np.linspace(0, 1, 13)
# The number of control points that take an edge round one node.
_POINTS_ON_A_RIM = 11


def offsets_from_segments(points: Points, starts: Points, stops: Points) -> Points:
    """From the nearest point of each segment to each of `points`, which get the last axis."""
    along = (stops - starts)[..., None]
    from_start = points - starts[..., None]
    share_of_nearest = (from_start / along).real.clip(0, 1)
    offsets: Points = from_start - share_of_nearest * along
    return offsets


def detour(places: Points, a: int, b: int) -> Points:
    """The control points of an edge: none if it can be straight, and one if a curve is clear."""
    start, stop = places[a], places[b]
    others = np.delete(places, [a, b])
    in_the_way = others[abs(offsets_from_segments(others, np.array(start), np.array(stop))) < RIM]
    if len(in_the_way) == 0:
        return np.empty(0, complex)
    heading = np.sign(stop - start)
    # The side that has less of the drawing on it is tried first, since it has fewer edges to cross.
    sideways = 1j * heading
    if ((others - start) / heading).imag.sum() > TINY:
        sideways = -sideways
    controls = (start + stop) / 2 + sideways * _BENDS
    # Each row holds points along the quadratic curve that one of the control points makes.
    curves = (
        (1 - _ALONG) ** 2 * start + np.outer(controls, 2 * _ALONG * (1 - _ALONG)) + _ALONG**2 * stop
    )
    distances = abs(offsets_from_segments(others, curves[:, :-1], curves[:, 1:]))
    is_clear = (distances >= RIM).all(axis=(1, 2))
    if is_clear.any():
        return np.array([controls[is_clear.argmax()]])
    return _round_rims(start, heading, in_the_way)


def _round_rims(start: complex, heading: complex, in_the_way: Points) -> Points:
    """Control points that follow the rim of each circle in the way, on its nearer side."""
    arcs = []
    # Here the edge is laid level, and begins at 0.
    for centre in np.sort_complex((in_the_way - start) / heading):
        meets_rim_at = math.asin(abs(centre.imag))
        arc = np.exp(1j * np.linspace(math.pi - meets_rim_at, meets_rim_at, _POINTS_ON_A_RIM))
        arcs.append(centre + (arc if centre.imag < -TINY else arc.conj()))
    rims: Points = start + heading * np.concatenate(arcs)
    return rims
