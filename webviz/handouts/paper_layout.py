"""Where the boxes of a worksheet's graph stand, and how its edges run.

A teacher's own graph has the drawing that Solve shows. An exercise that we cut has the automatic
layout, with one change. Left to itself, that layout stretches a graph out from one end to the
other, so a student could read DIST off the page from left to right. We add an edge between the two
far ends, which curls the graph into a ring, and do not draw that edge.
"""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from webviz import effort, limits
from webviz.graph.graph import Graph
from webviz.picture.detours import detour
from webviz.picture.drawing import Drawing, clearance, edges_of
from webviz.picture.layout import Point
from webviz.picture.ordering import Edge
from webviz.picture.spreading import spread

# A box is wider than this only for long names.
BOX_WIDTH = 68
BOX_HEIGHT = 46
# The width over the height of the room that a sheet has for its graph.
_ASPECT = 2.2
# The layout keeps an ellipse clear round each node. The corners of a box reach this share of the
# way to its rim, so no edge that passes by can touch them.
_SHARE_OF_CLEARANCE = 0.9


class Route(NamedTuple):
    """The line between two nodes. `points` are its ends, with any control points between them."""

    first: str
    second: str
    points: list[Point]


class PaperLayout(NamedTuple):
    places: dict[str, Point]
    routes: list[Route]


class _Island(NamedTuple):
    """The ids of two nodes that are far apart on an island. A lone node is both."""

    one_end: int
    other_end: int


def lay_out_on_paper(
    graph: Graph, drawing: Drawing | None = None, box_width: float = BOX_WIDTH
) -> PaperLayout:
    """Places a graph's boxes and routes its edges: as in the drawing, or with none in a ring.

    It is not told of START or END, so it cannot give them away.
    """
    nodes, edges = graph.nodes, edges_of(graph)
    across, down = _unit_for(box_width)
    if drawing:
        points: Sequence[Point] = [drawing.spots[node] for node in nodes]
        bends = [drawing.routes[nodes[a], nodes[b]] for a, b in edges]
    else:
        undrawn = tuple(edge for edge in _edges_of_a_ring(graph) if edge not in edges)
        points, bends = _ring(len(nodes), tuple(edges), undrawn, _ASPECT * down / across)

    def on_paper(points: Iterable[Point]) -> list[Point]:
        return [(x * across, y * down) for x, y in points]

    places = on_paper(points)
    routes = [
        Route(nodes[a], nodes[b], [places[a], *on_paper(controls), places[b]])
        for (a, b), controls in zip(edges, bends, strict=True)
    ]
    return PaperLayout(dict(zip(nodes, places, strict=True)), routes)


def _unit_for(box_width: float) -> Point:
    """The radii of an ellipse that holds a box, which is taller than a pill."""
    across, down = clearance(box_width)
    corner_reach = math.hypot(box_width / 2 / across, BOX_HEIGHT / 2 / down)
    scale = corner_reach / _SHARE_OF_CLEARANCE
    return across * scale, down * scale


# A bank's sheets and its keys are made one after the other, and need the same layouts.
@lru_cache(maxsize=limits.MAX_QUESTIONS)
def _ring(
    count: int, edges: tuple[Edge, ...], undrawn: tuple[Edge, ...], aspect: float
) -> tuple[list[Point], list[list[Point]]]:
    """The place of each node, and the control points of each edge but those that are `undrawn`."""
    effort.goes_on()
    places = spread(count, np.array(edges + undrawn, np.intp).reshape(-1, 2), aspect)
    bends = [[(each.real, each.imag) for each in detour(places, a, b).tolist()] for a, b in edges]
    return [(each.real, each.imag) for each in places.tolist()], bends


def _edges_of_a_ring(graph: Graph) -> list[Edge]:
    """The extra edges that curl a graph into a ring.

    They lead from the far end of each island to the next island, and from the last to the first.

    So the layout sees a single island, and spreads it over the whole room.
    """
    islands = _islands_of(graph)
    edges = set()
    for number, island in enumerate(islands):
        a, b = islands[number - 1].other_end, island.one_end
        if a != b:
            edges.add((min(a, b), max(a, b)))
    return sorted(edges)


def _islands_of(graph: Graph) -> list[_Island]:
    """The two far ends of each island.

    One search finds a node at the rim of an island, and a second one its opposite.
    """
    two_way = graph.edges.either_way()
    islands = []
    seen: set[int] = set()
    for node_id in range(len(graph)):
        if node_id in seen:
            continue
        layers = two_way.layers(node_id)
        for layer in layers:
            seen.update(layer.tolist())
        one_end = int(layers[-1][0])
        other_end = int(two_way.layers(one_end)[-1][0])
        islands.append(_Island(one_end, other_end))
    return islands
