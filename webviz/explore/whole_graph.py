"""Every node of a graph with its island, its region and its place on the map.

The files of a whole graph are made from this: the table, the GraphML and the poster.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from webviz.explore.map import Map, map_of, pills_on_map
from webviz.explore.stats import chosen_words, stats_answer
from webviz.graph.bundled import BUNDLED_GRAPHS
from webviz.graph.graph import Graph
from webviz.graph.islands import Islands
from webviz.graph.maze import Maze, place_of
from webviz.graph.patterns import Ints
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.picture.atlas import Region
from webviz.picture.discs import SPACING
from webviz.picture.drawing import in_pixels
from webviz.picture.graph_layout import CELL, grid_layout
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, picked
from webviz.words.letters import letters
from webviz.words.wordlist import WordList

# An island's name is chosen from among its first nodes, so that a huge island costs no more.
_MOST_NAMES_CONSIDERED = 100


class Row(NamedTuple):
    """One node in the table, with the fields in the order of the columns."""

    node: str
    length: int
    neighbours: int
    island: int
    region: str


class WholeGraph(NamedTuple):
    graph: Graph
    title: str
    stats: Json
    # For each node, the number of its island. The largest is 1.
    islands: Ints
    # For each node, the name of its region. An island that is not split into regions counts as one.
    region_names: list[str]
    # For each node, its x and y.
    places: Ints
    # The nodes of the islands that the map leaves out. They stand in rows below it.
    off_the_map: Ints
    regions: list[Region]
    # The layout of a map that has no regions: its pills, or a maze's grid.
    layout: Json | None

    def rows(self) -> Iterator[Row]:
        degrees = np.diff(self.graph.edges.offsets).tolist()
        columns = (self.graph.nodes, degrees, self.islands.tolist(), self.region_names)
        for node, degree, island, region in zip(*columns, strict=True):
            yield Row(node, len(letters(node)), degree, island, region)


class _Drawing(NamedTuple):
    """The nodes that are on the map, their places, and the room that they take."""

    ids: Ints
    places: Ints
    width: int
    height: int
    layout: Json | None


def whole_graph(library: Library, parameters: Parameters) -> WholeGraph:
    shown = map_of(library, parameters)
    drawing = _drawing_of(library, parameters, shown)
    by_island = shown.islands.by_island
    off_the_map = by_island[~np.isin(by_island, drawing.ids)]
    places = np.zeros((len(shown.graph), 2), np.intp)
    places[drawing.ids] = drawing.places
    places[off_the_map] = _places_in_rows_below(drawing, len(off_the_map))
    island_numbers = shown.islands.numbers()
    return WholeGraph(
        graph=shown.graph,
        title=_title(parameters),
        stats=stats_answer(library, *chosen_words(library, parameters)),
        islands=island_numbers + 1,
        region_names=_region_names(shown, island_numbers, library.familiar(parameters)),
        places=places,
        off_the_map=off_the_map,
        regions=shown.atlas.regions if shown.atlas else [],
        layout=drawing.layout,
    )


def _drawing_of(library: Library, parameters: Parameters, shown: Map) -> _Drawing:
    graph = shown.graph
    if shown.atlas:
        width, height = shown.atlas.size
        return _Drawing(shown.atlas.ids, shown.atlas.places, int(width), int(height), None)
    if isinstance(graph.source, Maze):
        layout = grid_layout(graph, graph.source, library.lexicon(parameters).ban)
        cells = [(column, row) for row, column in map(place_of, graph.nodes)]
        places = CELL * np.array(cells, np.intp).reshape(-1, 2)
        # Every cell is on the map, so nothing has to stand below it, and its size does not matter.
        return _Drawing(np.arange(len(graph)), places, 0, 0, layout)
    if len(shown.ids) == 0:
        return _Drawing(shown.ids, np.zeros((0, 2), np.intp), 0, 0, None)
    layout = pills_on_map(library, parameters, graph, shown.ids)
    size, pills, _ = in_pixels(layout)
    return _Drawing(shown.ids, np.array(pills), int(size[0]), int(size[1]), layout)


def _places_in_rows_below(drawing: _Drawing, count: int) -> Ints:
    """The rows are as wide as the map, or wider if there would be more rows than columns."""
    column_width = 2 * SPACING
    columns = max(drawing.width // column_width, math.isqrt(count) + 1)
    row, column = np.divmod(np.arange(count), columns)
    x = column * column_width + column_width // 2
    # The first row is one spacing below the map, and the rows are half a spacing apart.
    y = drawing.height + SPACING + row * SPACING // 2
    return np.column_stack([x, y])


def _region_names(shown: Map, island_numbers: Ints, familiar: WordList | None) -> list[str]:
    """Each node takes the name of its island, unless the atlas puts it in a region."""
    island_names = _island_names(shown.graph, shown.islands, familiar)
    names = [island_names[number] for number in island_numbers.tolist()]
    atlas = shown.atlas
    if atlas:
        for node, region in zip(atlas.ids.tolist(), atlas.region.tolist(), strict=True):
            names[node] = atlas.regions[region].name
    return names


def _island_names(graph: Graph, islands: Islands, familiar: WordList | None) -> list[str]:
    """An island is named after its first node. Of words, it takes one that is fit for a class."""
    names = []
    for first, size in zip(islands.firsts.tolist(), islands.sizes.tolist(), strict=True):
        considered = min(size, _MOST_NAMES_CONSIDERED)
        candidates = graph.named(islands.by_island[first : first + considered])
        if graph.source.has_words and size > 1:
            candidates = picked(candidates, familiar) or candidates
        names.append(candidates[0])
    return names


def _title(parameters: Parameters) -> str:
    """The title of a bundled graph or list, or else the name that the user gave their own."""
    own_name = parameters.get("name", "")
    graph = parameters.get("graph", "").lower()
    if graph in BUNDLED_GRAPHS:
        return BUNDLED_GRAPHS[graph].title
    if graph or parameters.get("words"):
        return own_name
    return BUNDLED.get(parameters.get("list", "").lower() or DEFAULT_LIST, own_name)
