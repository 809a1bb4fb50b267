"""The map of a large graph: each region is a disc with a name, and each node has a seat in one.

`graph/regions.py` finds the regions, and `discs.py` has the geometry.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

import numpy as np

from webviz import effort
from webviz.graph.graph import Graph
from webviz.graph.islands import Island
from webviz.graph.patterns import Ints
from webviz.graph.regions import regions_of, sampled
from webviz.graph.weighted import Arcs, between, end_to_end, with_weights_of_one
from webviz.picture import discs
from webviz.picture.discs import SPACING, Floats
from webviz.words.bundled import picked
from webviz.words.shared_letters import fits, pattern_of

# The two shapes of screen that a map is laid out for, as width over height.
_WIDE = 1.75
_SQUARE = 1.05
# Lines to more of a region's neighbours than this would hide the map.
_LINKS_PER_REGION = 3
# A region's name is sought among this many of its nodes, since it may have a great many.
_NAMES_TRIED = 2_000


class Region(NamedTuple):
    name: str
    # The letters that most of its words share, if its nodes are words.
    pattern: str
    # How many nodes it has.
    size: int
    island: int
    colour: int
    x: int
    y: int
    radius: int


class Link(NamedTuple):
    """Two regions, by their numbers, and how many edges join them."""

    region: int
    other: int
    edges: int


class Atlas(NamedTuple):
    # The nodes on the map, the best to label first, with the region and the place of each.
    ids: Ints
    region: Ints
    places: Ints
    regions: list[Region]
    # The pairs of regions that the most edges join.
    links: list[Link]
    size: list[int]
    # The map is wide, and these move its discs for a screen that is not.
    square_centres: list[list[int]]
    square_size: list[int]


def lay_out_map(
    graph: Graph, islands: Sequence[Island], familiar: Container[str] | None = None
) -> Atlas:
    """Splits the islands into regions, and gives each region a disc and each node a place."""
    ids = np.concatenate([island.ids for island in islands])
    region, island_of, joins = _split_into_regions(islands)
    sizes = np.bincount(region)
    radii = discs.radii_of(sizes)
    effort.goes_on()
    centres = discs.centres_of(radii, joins, island_of, _WIDE)
    square_centres = discs.centres_of(radii, joins, island_of, _SQUARE)
    places = discs.seats_of(_arcs_of(islands), region, centres, radii)
    colours = discs.colours_of(centres, radii)

    order = _best_to_label_first(graph, ids, familiar)
    ids, region, places = ids[order], region[order], places[order]
    members = np.split(ids[np.argsort(region, kind="stable")], np.cumsum(sizes)[:-1])
    regions = []
    for number, member_ids in enumerate(members):
        nodes = graph.named(member_ids)
        pattern = pattern_of(nodes) if graph.source.has_words else ""
        x, y = _rounded(centres[number]).tolist()
        regions.append(
            Region(
                name=name_of_region(nodes, pattern, familiar),
                pattern=pattern,
                size=len(nodes),
                island=int(island_of[number]),
                colour=colours[number],
                x=x,
                y=y,
                radius=round(float(radii[number])),
            )
        )
    return Atlas(
        ids=ids,
        region=region,
        places=_rounded(places),
        regions=regions,
        links=strongest_links(joins),
        size=_size_of_map(centres, radii),
        square_centres=_rounded(square_centres).tolist(),
        square_size=_size_of_map(square_centres, radii),
    )


def _split_into_regions(islands: Sequence[Island]) -> tuple[Ints, Ints, Floats]:
    """The region of each node, the island of each region, and the edges between each two regions.

    The regions are numbered on from one island to the next.
    """
    region_of_node = []
    island_of_region: list[int] = []
    arcs_between_regions = []
    for number, island in enumerate(islands):
        regions = regions_of(island.edges)
        first_region = len(island_of_region)
        region_of_node.append(regions + first_region)
        island_of_region += [number] * (int(regions.max()) + 1)
        graph_of_regions = between(with_weights_of_one(island.edges), regions)
        arcs_between_regions.append(_numbered_from(first_region, graph_of_regions.arcs()))

    arcs = end_to_end(arcs_between_regions)
    joins = np.zeros((len(island_of_region), len(island_of_region)))
    joins[arcs.sources, arcs.targets] = arcs.weights
    np.fill_diagonal(joins, 0)
    return np.concatenate(region_of_node), np.array(island_of_region), joins


def _arcs_of(islands: Sequence[Island]) -> Arcs:
    """The arcs of all the islands, whose nodes are numbered on from one island to the next."""
    parts = []
    first_node = 0
    for island in islands:
        arcs = sampled(with_weights_of_one(island.edges))
        parts.append(_numbered_from(first_node, arcs))
        first_node += len(island.ids)
    return end_to_end(parts)


def _numbered_from(first: int, arcs: Arcs) -> Arcs:
    """The same arcs, if their nodes are numbered from `first` and not from 0."""
    return Arcs(arcs.sources + first, arcs.targets + first, arcs.weights)


def _best_to_label_first(graph: Graph, ids: Ints, familiar: Container[str] | None) -> Ints:
    """An order for `ids`: the best connected first, but familiar words before any others."""
    degrees = np.diff(graph.edges.offsets)[ids]
    order = np.argsort(-degrees, kind="stable")
    if not graph.source.has_words:
        return order
    words = graph.named(ids[order])
    rank = {word: number for number, word in enumerate(picked(words, familiar))}
    return order[np.argsort([rank.get(word, len(words)) for word in words], kind="stable")]


def name_of_region(nodes: list[str], pattern: str, familiar: Container[str] | None) -> str:
    """Names a region after one of its nodes: if it can, a familiar one that fits its pattern."""
    fitting = picked((node for node in nodes[:_NAMES_TRIED] if fits(node, pattern)), familiar)
    # A word that people know is a better name than one that fits the pattern.
    if fitting and (familiar is None or fitting[0] in familiar):
        return fitting[0]
    return nodes[0]


def strongest_links(joins: Floats) -> list[Link]:
    """The links from each region to the few that it shares the most edges with, each pair once."""
    strongest = np.argsort(-joins, axis=1, kind="stable")[:, :_LINKS_PER_REGION].tolist()
    pairs = {(min(a, b), max(a, b)) for a, row in enumerate(strongest) for b in row if joins[a, b]}
    return [Link(a, b, int(joins[a, b])) for a, b in sorted(pairs)]


def _size_of_map(centres: Floats, radii: Floats) -> list[int]:
    """The width and the height that hold every disc, with a margin."""
    bottom_right = (centres + radii[:, None]).max(axis=0)
    size: list[int] = _rounded(bottom_right + SPACING).tolist()
    return size


def _rounded(numbers: Floats) -> Ints:
    return numbers.round().astype(np.intp)
