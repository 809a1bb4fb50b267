"""The one drawing of a small graph: the spot of each node on a grid, and the route of each edge.

Every page, figure and sheet shows this drawing, and only scales it. A node stands where the first
of these puts it:

1. The parameter `drawing`, which the page writes when a node is dragged.
2. The positions in the graph's file.
3. The automatic layout of `spreading.py`.

A node that is left without a place, such as an added word, stands beside its neighbours.
A step of the grid is one unit of `detours.py`. In pixels, that is the `clearance` of a pill.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from webviz.graph.given import GivenGraph
from webviz.graph.graph import Graph
from webviz.graph.spots import Spot, spots_in
from webviz.library.lexicon import Lexicon
from webviz.library.parameters import Json
from webviz.picture.contents import edges_among
from webviz.picture.detours import Ends, Points, detour
from webviz.picture.layout import Point, pill_width_for
from webviz.picture.ordering import Edge
from webviz.picture.snapping import APART, are_apart, best_spot, scaled_to_grid, snapped
from webviz.picture.spreading import spread

# The width over the height of an automatic layout. It must suit a laptop, and a phone too.
_ASPECT = 1.3
# In pixels, the ellipse that holds a pill reaches this share of the pill's width to each side, and
# a margin. It reaches `_CLEARANCE_DOWN` above and below. That takes in the corners and the badges.
_CLEARANCE_PER_WIDTH = 0.68
_CLEARANCE_MARGIN = 4
_CLEARANCE_DOWN = 31
# From a pill's middle to the corners of its box. Badges make it reach farther up than down.
_TO_TOP_LEFT = 0.88 + 1.1j
_TO_BOTTOM_RIGHT = 0.88 + 0.9j
# A long name may be squeezed to this share of its width, and can still be read.
_MOST_SQUEEZED = 0.6
_NOWHERE = complex("nan")
_RIGHT = 1 + 0j
_DOWN = 1j
# A drawing with this many columns for each row is about twice as wide as it is high.
_WIDE_ENOUGH = 1.2
# Of the spots that are equally near a new node's neighbours, this much of a step decides.
_NUDGE = 0.3


class Drawing(NamedTuple):
    """All is in steps of the grid. `corner` and `size` are those of the box that holds it all."""

    spots: dict[str, Spot]
    # The control points of each edge, by the names of its ends, of which the lesser comes first.
    routes: dict[tuple[str, str], list[Point]]
    corner: Point
    size: Point


class InPixels(NamedTuple):
    """A drawing whose top left corner is at 0, with a place for each node of its layout."""

    size: Point
    places: list[Point]
    routes: list[list[Point]]


def pill_width_in(graph: Graph) -> float:
    """A width of pill that holds every word, or three names in four.

    The longest names are squeezed, or all would have to shrink.
    """
    widest = pill_width_for(graph.nodes)
    if graph.source.has_words:
        return widest
    shorter_names = sorted(graph.nodes, key=len)[: 1 + len(graph) * 3 // 4]
    return max(_MOST_SQUEEZED * widest, pill_width_for(shorter_names))


def clearance(pill_width: float) -> Point:
    """The radii of an ellipse that holds a pill."""
    return _CLEARANCE_PER_WIDTH * pill_width + _CLEARANCE_MARGIN, _CLEARANCE_DOWN


def edges_of(graph: Graph) -> list[Edge]:
    return edges_among({node: node_id for node_id, node in enumerate(graph.nodes)}, graph)


def own_spots(lexicon: Lexicon) -> dict[str, Spot]:
    """The spots that the user chose, by dragging or in a file. It is empty if there are none."""
    dragged = spots_in(lexicon.drawing)
    if any(node in lexicon.listed or node in lexicon.add for node in dragged):
        return _made_roomy(dragged)
    return spots_from_file(lexicon.listed) if isinstance(lexicon.listed, GivenGraph) else {}


def _made_roomy(spots: dict[str, Spot]) -> dict[str, Spot]:
    """A drawing that was typed by hand may have its nodes too close, as in A.0.0,B.1.0."""
    points = _as_points(spots.values())
    return spots if are_apart(points) else _as_spots(spots, scaled_to_grid(points))


def spots_from_file(given: GivenGraph) -> dict[str, Spot]:
    """The file's positions, on the grid. The drawing keeps its shape, however wide its pills."""
    if not given.positions:
        return {}
    across, down = clearance(pill_width_in(given.graph))
    points = _as_points((x / across, y / down) for x, y in given.positions.values())
    return _as_spots(given.positions, scaled_to_grid(points))


def draw(graph: Graph, own: Mapping[str, Spot], added: Iterable[str] = ()) -> Drawing:
    """Draws a small graph, with the nodes that `own` names on their spots.

    Words that were `added` to a list are placed last, so that they move none of its own.
    """
    listed = graph.without(set(added) - own.keys())
    spots = _completed(graph, _completed(listed, own))
    places = _as_points(spots.values())
    routes = {(graph.nodes[a], graph.nodes[b]): detour(places, a, b) for a, b in edges_of(graph)}

    reached = [places - _TO_TOP_LEFT, places + _TO_BOTTOM_RIGHT]
    for (first, second), controls in routes.items():
        middle = (complex(*spots[first]) + complex(*spots[second])) / 2
        # A curve with one control point goes only half of the way to it.
        reached.append((controls + middle) / 2 if len(controls) == 1 else controls)
    points = np.concatenate(reached)
    corner = complex(points.real.min(), points.imag.min())
    size = complex(points.real.max(), points.imag.max()) - corner
    return Drawing(
        spots,
        {edge: [_as_pair(point) for point in controls] for edge, controls in routes.items()},
        _as_pair(corner),
        _as_pair(size),
    )


def _completed(graph: Graph, known: Mapping[str, Spot]) -> dict[str, Spot]:
    """A spot for every node, in the order of their ids. Those that are `known` stay."""
    places = np.array(
        [complex(*known[n]) if n in known else _NOWHERE for n in graph.nodes], complex
    )
    ends = np.array(edges_of(graph), np.intp).reshape(-1, 2)
    _place_beside_neighbours(places, ends)

    # What is left are whole islands. They are laid out automatically, beside or below the rest.
    is_left = np.isnan(places)
    if is_left.any():
        islands = _automatic(graph.only(graph.named(np.flatnonzero(is_left))))
        placed = places[~is_left]
        if len(placed) > 0 and _way_to_grow(placed) == _RIGHT:
            islands += complex(placed.real.max() + APART, placed.imag.min())
        elif len(placed) > 0:
            islands += complex(placed.real.min(), placed.imag.max() + APART)
        places[is_left] = islands
    return _as_spots(graph.nodes, places)


def _place_beside_neighbours(places: Points, ends: Ends) -> None:
    """Gives a spot to each node that has none, once one of its neighbours has."""
    while True:
        is_placed = ~np.isnan(places)
        half_placed = ends[is_placed[ends].sum(axis=1) == 1]
        if len(half_placed) == 0:
            return
        node = int(half_placed[~is_placed[half_placed]].min())
        its_edges = half_placed[(half_placed == node).any(axis=1)]
        among_neighbours = complex(places[its_edges[its_edges != node]].mean())
        wanted = among_neighbours + _NUDGE * _way_to_grow(places[is_placed])
        places[node] = best_spot(node, wanted, places, places[is_placed], ends)


def _way_to_grow(placed: Points) -> complex:
    """Right or down, so that a drawing which grows a node at a time keeps the shape of a screen."""
    is_wide = np.ptp(placed.real) > _WIDE_ENOUGH * (np.ptp(placed.imag) + APART)
    return _DOWN if is_wide else _RIGHT


def _automatic(graph: Graph) -> Points:
    """The automatic layout. It is on the grid already, so the first drag moves no other node."""
    across, down = clearance(pill_width_in(graph))
    ends = np.array(edges_of(graph), np.intp).reshape(-1, 2)
    spots = snapped(spread(len(graph), ends, _ASPECT * down / across), ends)
    return spots - complex(spots.real.min(), spots.imag.min())


def as_json(drawing: Drawing, nodes: Sequence[str], edges: Iterable[Edge]) -> Json:
    """The drawing for a picture of these nodes and edges. The banned nodes come after them."""
    all_nodes = list(dict.fromkeys([*nodes, *drawing.spots]))
    return {
        "nodes": all_nodes,
        "spots": [drawing.spots[node] for node in all_nodes],
        "routes": [drawing.routes[nodes[a], nodes[b]] for a, b in edges],
        "corner": drawing.corner,
        "size": drawing.size,
    }


def in_pixels(graph_layout: Json) -> InPixels:
    """Where the pills of a layout stand, and how its edges run, at the pills' natural size."""
    drawing = graph_layout["drawing"]
    across, down = graph_layout["clearance"]
    left, top = drawing["corner"]
    width, height = drawing["size"]

    def pixels(points: Iterable[Point]) -> list[Point]:
        return [(round((x - left) * across, 1), round((y - top) * down, 1)) for x, y in points]

    return InPixels(
        size=(round(width * across, 1), round(height * down, 1)),
        places=pixels(drawing["spots"][: len(graph_layout["nodes"])]),
        routes=[pixels(route) for route in drawing["routes"]],
    )


def _as_points(pairs: Iterable[Point]) -> Points:
    return np.array([complex(x, y) for x, y in pairs], complex)


def _as_spots(nodes: Iterable[str], points: Points) -> dict[str, Spot]:
    spots = [(round(point.real), round(point.imag)) for point in points.tolist()]
    return dict(zip(nodes, spots, strict=True))


def _as_pair(point: complex) -> Point:
    """Three decimals are finer than a pixel."""
    return round(float(point.real), 3), round(float(point.imag), 3)
