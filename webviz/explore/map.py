"""The map of a whole graph, and what the panels beside it say. `rings.py` is about one node.

The larger islands are drawn, and the rest are "folded" away into lists. A small map shows each node
as a pill. A large one has an atlas, in which each region is a disc and each node has a seat in one.
"""

from typing import NamedTuple

import numpy as np

from webviz import limits
from webviz.errors import InputError
from webviz.explore.changes import difference, edge_difference, island_changes, list_against
from webviz.explore.hubs import cached_betweenness, hubs_answer
from webviz.explore.stats import chosen_words, stats_answer
from webviz.graph.graph import Graph
from webviz.graph.islands import Islands
from webviz.graph.maze import Maze
from webviz.graph.patterns import Ints
from webviz.library.familiar import known_words
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters, whole_number
from webviz.picture.atlas import Atlas
from webviz.picture.graph_layout import (
    atlas_after_edits,
    fits_as_pills,
    graph_before_edits,
    grid_layout,
    map_layout,
    pills_layout,
    seated,
)
from webviz.picture.scene import graph_json
from webviz.words.bundled import picked

# An island is worth drawing if it is a rival of the largest, which is at most this many times it.
_RIVAL_RATIO = 4
# A smaller island is worth drawing too if it has this many nodes, and is not a speck.
_SIZEABLE_ISLAND = 15
# An island is a mere speck if the largest is more than this many times its size.
_SPECK_RATIO = 150
# More islands than this would crowd the map.
_MOST_ISLANDS = 30
# If even the largest island is small, fewer are drawn, so that they may all fit as pills.
_MOST_SMALL_ISLANDS = 8
# Two lists may differ in thousands of words, and the panel names only this many.
_MOST_CHANGES_NAMED = 200
# How many folded islands are sent at a time.
_ISLANDS_ON_A_PAGE = 40
# A lone node's button has no count on it, so more of those fit.
_LONE_NODES_ON_A_PAGE = 120


class Map(NamedTuple):
    graph: Graph
    islands: Islands
    # How many islands are drawn. They are numbered from the largest, so these are the first.
    islands_drawn: int
    # It is None for pills and for a maze.
    atlas: Atlas | None
    # The nodes that the page is sent. If there are too many, it gets none until a region is opened.
    ids: Ints


def map_of(library: Library, parameters: Parameters) -> Map:
    """Decides which islands are drawn, and whether as a maze's grid, as pills or as an atlas."""
    lexicon, length = chosen_words(library, parameters)
    graph = library.graph(lexicon, length)
    islands = Islands(graph.edges)
    every_node = np.arange(len(graph))
    if isinstance(graph.source, Maze):
        return Map(graph, islands, len(islands.sizes), None, _unless_too_many(every_node))
    if len(graph) == 0 or fits_as_pills(graph, every_node):
        return Map(graph, islands, len(islands.sizes), None, every_node)
    islands_drawn = _islands_worth_drawing(islands)
    ids = islands.by_island[: islands.sizes[:islands_drawn].sum()]
    if fits_as_pills(graph, ids):
        return Map(graph, islands, islands_drawn, None, np.sort(ids))
    original = graph_before_edits(library, lexicon, length)
    familiar = library.familiar(parameters)
    atlas = atlas_after_edits(library, original, graph, _numbers_worth_drawing, familiar)
    return Map(graph, islands, islands_drawn, atlas, _unless_too_many(atlas.ids))


def _unless_too_many(ids: Ints) -> Ints:
    """The ids, or none at all if they are too many to send to the page."""
    return ids if len(ids) <= limits.MAX_MAP_WORDS else ids[:0]


def _numbers_worth_drawing(_graph: Graph, islands: Islands) -> range:
    return range(_islands_worth_drawing(islands))


def _islands_worth_drawing(islands: Islands) -> int:
    """How many of the largest islands the map draws."""
    sizes = islands.sizes
    largest = int(sizes[0])
    is_rival = sizes >= largest / _RIVAL_RATIO
    is_sizeable = (sizes >= _SIZEABLE_ISLAND) & (sizes >= largest / _SPECK_RATIO)
    worth_drawing = int(((is_rival | is_sizeable) & (sizes > 1)).sum())
    most = _MOST_ISLANDS if largest > limits.MAX_FULL_PICTURE_WORDS else _MOST_SMALL_ISLANDS
    # The largest is always drawn, even if it is a lone node.
    return max(1, min(worth_drawing, most))


def whole_map(library: Library, parameters: Parameters) -> Json:
    """What the Map tab opens with. `static/js/explore/map-tab.js` describes the fields."""
    shown = map_of(library, parameters)
    layout = _layout_of(library, parameters, shown)
    familiar = library.familiar(parameters)
    folded_sizes = shown.islands.sizes[shown.islands_drawn :]
    return {
        "stats": stats_answer(library, *chosen_words(library, parameters)),
        "source": graph_json(shown.graph),
        "graphLayout": layout,
        "familiar": sorted(known_words(shown.graph, familiar)) if familiar else None,
        "folded": {
            "islands": int((folded_sizes > 1).sum()),
            "alone": int((folded_sizes == 1).sum()),
        },
        "changes": _changes(library, parameters, shown),
    }


def _changes(library: Library, parameters: Parameters, shown: Map) -> Json | None:
    """How the graph differs from the list `against`, or else from itself before it was edited."""
    lexicon, length = chosen_words(library, parameters)
    other = list_against(library, lexicon, parameters)
    if other is None and lexicon.is_edited:
        other = lexicon.unedited()
    if other is None:
        return None
    other_graph = library.graph(other, length)
    added, removed = difference(shown.graph, other_graph)
    edges = edge_difference(shown.graph, other_graph)
    return {
        "added": _sample_of(added),
        "removed": _sample_of(removed),
        "edges": edges and {"added": _sample_of(edges.added), "removed": _sample_of(edges.removed)},
        "before": stats_answer(library, other, length),
        **island_changes(shown.graph, other_graph),
        "marked": added if len(added) <= limits.MAX_MAP_WORDS else [],
    }


def _sample_of(names: list[str]) -> Json:
    return {"size": len(names), "sample": names[:_MOST_CHANGES_NAMED]}


def hubs(library: Library, parameters: Parameters) -> Json:
    """The list of hubs, and the share of each node that is drawn, for the size of its dot."""
    lexicon, length = chosen_words(library, parameters)
    shares = cached_betweenness(library, lexicon, length).shares
    drawn = shares[map_of(library, parameters).ids]
    of_the_largest = drawn / shares.max() if shares.any() else drawn
    return {**hubs_answer(library, lexicon, length), "weights": of_the_largest.round(3).tolist()}


def _layout_of(library: Library, parameters: Parameters, shown: Map) -> Json | None:
    """Where the map's nodes stand, for the page. It is None if there is nothing to draw."""
    graph = shown.graph
    if shown.atlas:
        return atlas_layout(graph, shown.atlas, np.arange(len(shown.ids)))
    if isinstance(graph.source, Maze):
        return grid_layout(graph, graph.source, library.lexicon(parameters).ban)
    if len(shown.ids) == 0:
        return None
    return pills_on_map(library, parameters, graph, shown.ids)


def pills_on_map(library: Library, parameters: Parameters, graph: Graph, ids: Ints) -> Json:
    """The layout of a few small islands of the map's graph. Their `ids` must be sorted."""
    return pills_layout(library, *chosen_words(library, parameters), graph.only(graph.named(ids)))


def atlas_layout(graph: Graph, atlas: Atlas, seats: Ints) -> Json:
    """Every region's disc, with the nodes of these seats and the edges among them."""
    return {**map_layout(graph, atlas, seats), "edges": _edges_among(graph, atlas.ids[seats])}


def _edges_among(graph: Graph, ids: Ints) -> list[int]:
    """The edges that join two of these nodes.

    A flat list with two numbers for each edge: the places of its ends in `ids`.

    It is empty if there are too many edges to draw.
    """
    place_of = np.full(len(graph), -1)
    place_of[ids] = np.arange(len(ids))
    ends: list[int] = []
    for places, neighbours in graph.edges.either_way().arcs(ids):
        other_places = place_of[neighbours]
        # This takes each edge once, and leaves out any whose other end is not in `ids`.
        is_taken = places < other_places
        ends += np.column_stack([places, other_places])[is_taken].ravel().tolist()
        if len(ends) > 2 * limits.MAX_MAP_EDGES:
            return []
    return ends


def region(library: Library, parameters: Parameters) -> Json:
    """A region's nodes, best connected first, and its exits, with the busiest first."""
    shown = map_of(library, parameters)
    graph = shown.graph
    atlas = shown.atlas
    number = whole_number(parameters, "region", 0) - 1  # The address counts regions from 1.
    if not atlas or not 0 <= number < len(atlas.regions):
        raise InputError("unknown-region", "This map has no such region.", "region")
    familiar = library.familiar(parameters)
    exits: list[Json] = []
    for other_region, nodes in _nodes_leading_out(graph, atlas, number).items():
        named = picked(nodes, familiar) if graph.source.has_words else graph.sorted(nodes)
        if named:
            exits.append({"region": other_region, "nodes": named})
    exits.sort(key=lambda way_out: len(way_out["nodes"]), reverse=True)
    seats = np.flatnonzero(atlas.region == number)
    return {
        **seated(graph, atlas, seats),
        "number": number,
        "edges": _edges_among(graph, atlas.ids[seats]),
        "exits": exits,
    }


def _nodes_leading_out(graph: Graph, atlas: Atlas, number: int) -> dict[int, list[str]]:
    """For each other region, the nodes of this one that have an edge to it."""
    ids = atlas.ids[atlas.region == number]
    region_of = np.full(len(graph), -1)
    region_of[atlas.ids] = atlas.region
    region_count = len(atlas.regions)
    leading_to: dict[int, list[str]] = {}
    for places, neighbours in graph.edges.arcs(ids):
        leads_out = region_of[neighbours] != number
        # A node and a region are packed into one number, so that `unique` can drop the repeats.
        packed = places[leads_out].astype(np.int64) * region_count
        packed += region_of[neighbours[leads_out]]
        exit_places, other_regions = np.divmod(np.unique(packed), region_count)
        for node, other in zip(graph.named(ids[exit_places]), other_regions.tolist(), strict=True):
            leading_to.setdefault(other, []).append(node)
    return leading_to


def folded(library: Library, parameters: Parameters) -> Json:
    """A page of the islands that are not drawn, largest first. Each is named by one of its nodes.

    With `alone` they are the lone nodes, and otherwise the islands of two nodes or more.
    """
    shown = map_of(library, parameters)
    islands = shown.islands
    first_alone = max(int((islands.sizes > 1).sum()), shown.islands_drawn)
    if parameters.get("alone"):
        numbers = range(first_alone, len(islands.sizes))
        page_size = _LONE_NODES_ON_A_PAGE
    else:
        numbers = range(shown.islands_drawn, first_alone)
        page_size = _ISLANDS_ON_A_PAGE
    offset = whole_number(parameters, "offset", 0, limits.MAX_WORDS)
    remaining = numbers[offset:]
    page = []
    for number in remaining[:page_size]:
        ids = islands.nodes_of(number)
        page.append({"node": shown.graph.nodes[ids[0]], "size": len(ids)})
    return {"islands": page, "more": len(remaining) - len(page)}
