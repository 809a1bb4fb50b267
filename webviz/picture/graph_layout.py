"""Where the words stand in the graph view: as pills if they are few, and otherwise on a map.

`static/js/playback/types.js` describes its fields.
"""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np

from webviz import limits
from webviz.graph.graph import Graph
from webviz.graph.islands import Islands
from webviz.graph.patterns import Ints
from webviz.graph.word_rules import including
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.picture.atlas import SPACING, Atlas, lay_out_map
from webviz.picture.contents import edges_among
from webviz.picture.drawing import clearance, draw
from webviz.picture.layout import pill_width_for
from webviz.picture.network import network_data, network_of
from webviz.picture.styles import STYLES
from webviz.query import Search
from webviz.words.letters import spelt

_WIDE, _TALL = 1.4, 0.75


def graph_layout(library: Library, parameters: Parameters) -> Json:
    return graph_layout_of(library, library.search(parameters))


def graph_layout_of(library: Library, search: Search) -> Json:
    """A small graph whole, and of a large one the islands of START and END."""
    graph = including(search.graph, [search.query.start, search.query.end])
    if fits_as_pills(graph, np.arange(len(graph))):
        return pills_layout(library, graph, np.arange(len(graph)))
    islands = Islands(graph.edges)
    ends = search.query.start, search.query.end
    numbers = sorted({islands.number_of(graph.id(word)) for word in ends})
    ids = np.concatenate([islands.words_of(number) for number in numbers])
    if fits_as_pills(graph, ids):
        return pills_layout(library, graph, ids)
    atlas = atlas_of(library, graph, numbers)
    if len(ids) <= limits.MAX_MAP_WORDS:
        return map_layout(graph, atlas, np.arange(len(ids)))
    reached = [graph.id(word) for word in (*search.trace.ids, search.query.end)]
    return map_layout(graph, atlas, np.flatnonzero(np.isin(atlas.ids, reached)))


def fits_as_pills(graph: Graph, ids: Ints) -> bool:
    """For the words of whole islands."""
    edges = np.diff(graph.edges.offsets)[ids].sum() // 2
    return 0 < len(ids) <= limits.MAX_FULL_PICTURE_WORDS and bool(edges <= limits.MAX_DRAWN_EDGES)


def pills_layout(library: Library, graph: Graph, ids: Ints) -> Json:
    words = graph.named(ids)

    def build() -> Json:
        edges = edges_among({word: i for i, word in enumerate(words)}, graph)
        width = pill_width_for(words)
        drawings = draw(len(words), edges, width, (_WIDE, _TALL))
        return {
            "kind": "pills",
            "words": words,
            "letters": spelt(words),
            "styles": STYLES,
            "pillWidth": width,
            "clearance": clearance(width),
            "network": network_data(network_of(words, dict(enumerate(drawings[0].places)), edges)),
            "drawings": [drawing._asdict() for drawing in drawings],
        }

    return library.cache.get(("pills", *words, graph.source.moves), build)


def atlas_of(library: Library, graph: Graph, numbers: Sequence[int]) -> Atlas:
    """Of the islands with these numbers."""

    def build() -> Atlas:
        islands = Islands(graph.edges)
        return lay_out_map(graph, [islands[number] for number in numbers])

    key = "atlas", hash(graph.words), graph.source.moves, *numbers
    return library.cache.get(key, build)


def map_layout(graph: Graph, atlas: Atlas, seats: Ints) -> Json:
    """`seats` are the places in the atlas of the words to send. Every region is sent."""
    return {
        "kind": "map",
        "styles": STYLES,
        "size": atlas.size,
        "square": {"size": atlas.square_size, "centres": atlas.square_centres},
        "spacing": SPACING,
        "regions": [region._asdict() for region in atlas.regions],
        "links": atlas.links,
        "partial": len(seats) < len(atlas.ids),
        **seated(graph, atlas, seats),
    }


def seated(graph: Graph, atlas: Atlas, seats: Ints) -> Json:
    x, y = atlas.places[seats].T.tolist()
    return {
        "words": graph.named(atlas.ids[seats]),
        "x": x,
        "y": y,
        "region": atlas.region[seats].tolist(),
    }


def with_edges(layout: Json | None, keeps: Callable[[str, str], bool]) -> Json | None:
    """A copy that has only some of the edges. A map has none to lose."""
    if not layout or layout["kind"] != "pills":
        return layout
    words, network = layout["words"], layout["network"]
    ends = [(words[edge["from"]], words[edge["to"]]) for edge in network["edges"]]
    kept = [keeps(a, b) or keeps(b, a) for a, b in ends]
    drawings = [
        {**each, "routes": [*compress(each["routes"], kept)]} for each in layout["drawings"]
    ]
    edges = [*compress(network["edges"], kept)]
    return {**layout, "network": {**network, "edges": edges}, "drawings": drawings}
