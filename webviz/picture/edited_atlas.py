"""The map of an edited graph, made from the map of its original.

Laying a map out afresh would move every dot, and nobody could see what an edit had done. So the
nodes that remain keep their seats, and each newcomer takes a seat on the rim of a neighbour's disc.
"""

from collections import deque
from collections.abc import Container
from typing import NamedTuple

import numpy as np

from webviz.graph.graph import Graph
from webviz.graph.patterns import Ints
from webviz.picture.atlas import Atlas, Region, name_of_region, strongest_links
from webviz.picture.discs import Floats, radii_of, sunflower_seats
from webviz.words.shared_letters import pattern_of

# With a greater share of newcomers than this, the old regions no longer describe the graph.
_MOST_NEWCOMERS = 0.1
# A newcomer chooses among the next few seats of a disc, which lie all round its rim.
_SEATS_TO_CHOOSE_FROM = 8
_NOT_SEATED = -1


class _Seating(NamedTuple):
    """For each node of the edited graph, its region and its place. Both are filled in as we go."""

    region: Ints
    places: Ints


def carried_over(
    atlas: Atlas, original: Graph, graph: Graph, ids: Ints, familiar: Container[str] | None
) -> Atlas | None:
    """The map of the nodes `ids` of `graph`. It is None if too much has changed to keep `atlas`."""
    new_id_of = np.full(len(original), _NOT_SEATED)
    shared_in_original, shared_in_graph = original.shared_with(graph)
    new_id_of[shared_in_original] = shared_in_graph
    stays = np.isin(new_id_of[atlas.ids], ids)
    staying = new_id_of[atlas.ids[stays]]

    seating = _Seating(np.full(len(graph), _NOT_SEATED), np.zeros((len(graph), 2), np.intp))
    seating.region[staying] = atlas.region[stays]
    seating.places[staying] = atlas.places[stays]
    newcomers = ids[seating.region[ids] == _NOT_SEATED]
    loses_a_region = len(np.unique(atlas.region[stays])) < len(atlas.regions)
    if loses_a_region or len(newcomers) > _MOST_NEWCOMERS * len(ids):
        return None
    last_seats = _seat_newcomers(graph, newcomers, seating, atlas.regions)
    if (seating.region[newcomers] == _NOT_SEATED).any():
        return None  # They make a whole new island, which needs discs of its own.

    in_order = np.concatenate([staying, newcomers])
    region = seating.region[in_order]
    regions = list(atlas.regions)
    for number in {*atlas.region[~stays].tolist(), *last_seats}:
        nodes = graph.named(in_order[region == number])
        regions[number] = _changed(regions[number], nodes, graph, familiar)
    for number, last_seat in last_seats.items():
        radius = round(float(radii_of(np.array(last_seat + 1))))
        regions[number] = regions[number]._replace(radius=radius)
    return atlas._replace(
        ids=in_order,
        region=region,
        places=seating.places[in_order],
        regions=regions,
        links=strongest_links(_joins(graph, seating.region, len(regions))),
    )


def _seat_newcomers(
    graph: Graph, newcomers: Ints, seating: _Seating, regions: list[Region]
) -> dict[int, int]:
    """Seats them outward from the nodes that have a seat, as BFS would reach them.

    It returns the number of the outermost seat in each region that has grown.
    """
    edges = graph.edges.either_way()
    taken: dict[int, set[int]] = {}
    queue = deque(newcomers.tolist())
    while queue:
        node = queue.popleft()
        neighbours = np.array(edges.neighbours(node), np.intp)
        is_seated = seating.region[neighbours] != _NOT_SEATED
        if seating.region[node] != _NOT_SEATED or not is_seated.any():
            continue  # If it has no seat, it joins the queue again once a neighbour has one.
        seated = neighbours[is_seated]
        number = int(np.bincount(seating.region[seated]).argmax())
        x, y = seating.places[seated[seating.region[seated] == number]].mean(axis=0)
        place = _take_seat(regions[number], taken.setdefault(number, set()), complex(x, y))
        seating.region[node] = number
        seating.places[node] = round(place.real), round(place.imag)
        queue.extend(neighbours[~is_seated].tolist())
    return {number: max(seats) for number, seats in taken.items()}


def _take_seat(disc: Region, taken: set[int], wanted: complex) -> complex:
    """Adds to `taken` the free seat on the rim that is nearest to `wanted`, and gives its place."""
    on_the_rim = range(disc.size, disc.size + len(taken) + _SEATS_TO_CHOOSE_FROM)
    free = np.array([seat for seat in on_the_rim if seat not in taken])
    places = sunflower_seats(free) + complex(disc.x, disc.y)
    nearest = abs(places - wanted).argmin()
    taken.add(int(free[nearest]))
    return complex(places[nearest])


def _changed(
    region: Region, nodes: list[str], graph: Graph, familiar: Container[str] | None
) -> Region:
    """A region that now has these nodes. It keeps its name, unless that node has gone."""
    pattern = pattern_of(nodes) if graph.source.has_words else ""
    name = region.name if region.name in nodes else name_of_region(nodes, pattern, familiar)
    return region._replace(name=name, pattern=pattern, size=len(nodes))


def _joins(graph: Graph, region_of: Ints, count: int) -> Floats:
    """For each two regions, how many edges join them."""
    first, second = (region_of[ends] for ends in graph.edges.either_way().pairs())
    joins = np.zeros((count, count))
    crosses = first != second
    np.add.at(joins, (first[crosses], second[crosses]), 1)
    return joins + joins.T
