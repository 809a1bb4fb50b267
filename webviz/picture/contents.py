"""What the picture of a search holds: which nodes are pills, which are dots, and their edges."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

import numpy as np

from webviz import limits
from webviz.graph.dag import Dag
from webviz.graph.distances import UNREACHED, distances_from
from webviz.graph.graph import Graph
from webviz.graph.patterns import Ints
from webviz.graph.source import Source
from webviz.graph.word_rules import WordRules
from webviz.library.search import Search, cached
from webviz.picture.layout import (
    DOWN,
    FLAT,
    RIGHT,
    ROOM_FOR_AN_EDGE,
    Band,
    Flow,
    Layout,
    lay_out,
    layer_band,
)
from webviz.picture.ordering import Edge, untangled
from webviz.search.trace import Trace
from webviz.text.sentences import phrase

# More lanes than this along each rim would take the room that the pills need.
_MOST_LANES = 4
# A picture with no more pills than this can afford wider gaps between them.
_MOST_ROOMY_PILLS = 30
_EXTRA_GAP_WHEN_ROOMY = 14
# Of a DAG that is too large to label, at most this many ladders are: few enough to read at once.
_SAMPLE_LADDERS = 8


@dataclass
class PictureContents:
    """The nodes, bands and edges of one picture.

    `ids` numbers the nodes in order of discovery, so START is 0. The rest use those numbers.
    """

    ids: dict[str, int]
    bands: list[Band]
    dag: Dag | None = None
    trace: Trace | None = None
    # The steps of the DAG, and then the other edges that are drawn.
    ladder_edges: list[Edge] = field(default_factory=list)
    side_edges: list[Edge] = field(default_factory=list)
    # Notices of what the picture does not show.
    left_out: list[str] = field(default_factory=list)
    # Whether some of the DAG, or all of the search, was too large to show.
    summarised: bool = False
    # With the answer hidden, the `waiting` pills stand in a tray until they are discovered.
    concealed: bool = False
    waiting: list[int] = field(default_factory=list)
    flows: Sequence[Flow] = (RIGHT, FLAT, DOWN)
    source: Source = field(default_factory=WordRules)

    def number(self, node: str) -> int:
        """A node's id. One that is new to the picture gets the next."""
        return self.ids.setdefault(node, len(self.ids))

    def leave_out(self, template: str, **values: object) -> None:
        """Adds a notice of something that the picture does not show."""
        self.left_out.append(phrase(template, self.source.nouns, **values))

    @cached_property
    def nodes(self) -> list[str]:
        return list(self.ids)

    @cached_property
    def pills(self) -> list[int]:
        """The ids of the nodes that are drawn as pills, in the bands or in the tray."""
        in_bands = (node for band in self.bands for node in band.front + band.others)
        return list(dict.fromkeys([*in_bands, *self.waiting]))

    @property
    def edges(self) -> list[Edge]:
        """All that are drawn, with the steps of the DAG first."""
        return self.ladder_edges + self.side_edges

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        """Where everything stands in each flow, by the flow's name."""
        return {
            flow.name: lay_out(self.bands, self.nodes, self.suited(flow), self.waiting)
            for flow in self.flows
        }

    def suited(self, flow: Flow) -> Flow:
        """The flow, with more room if the graph came as a list of edges.

        Such edges cannot be guessed from the names, so each must be easy to follow by eye.
        """
        if self.source.kind != "edges":
            return flow
        band_of = {
            node: number
            for number, band in enumerate(self.bands)
            for node in band.front + band.others
        }
        if len(band_of) <= _MOST_ROOMY_PILLS:
            gap_along = flow.gap_along + _EXTRA_GAP_WHEN_ROOMY
            flow = flow._replace(gap_along=gap_along, gap_across=ROOM_FOR_AN_EDGE, air=0)
        # An edge that passes over a band needs a lane, and there are lanes at both rims.
        long_edges = [(a, b) for a, b in self.side_edges if abs(band_of[a] - band_of[b]) > 1]
        return flow._replace(lanes=min(math.ceil(len(long_edges) / 2), _MOST_LANES))


class _Unsearched(NamedTuple):
    """A band that the search never reached, and the graph's ids of the nodes to draw in it."""

    band: Band
    ids: Ints


@cached
def contents_of(search: Search) -> PictureContents:
    """The usual picture of a search, with its shortest ladders in front."""
    return contents_naming(search, ())


def contents_naming(search: Search, ladder: Sequence[str]) -> PictureContents:
    """The picture of a search in which the nodes of a legal `ladder` are all pills."""
    solution = search.solution
    if len(ladder) > limits.MAX_NAMED_LADDER_WORDS:
        ladder = ()
    contents = PictureContents({solution.start: 0}, [], search.dag, source=search.graph.source)
    if solution.reason and solution.reason.code != "not-connected":
        # No search was run, so there are only the two ends to show.
        contents.bands = [Band("START", 0, front=[0])]
        if solution.end not in (solution.start, ""):
            contents.ids[solution.end] = 1
            contents.bands.append(Band("END", 0, front=[1]))
        return contents
    layers = put_search_in_bands(search, contents)
    if not search.query.end:
        layers += _add_unsearched(contents, search.graph, _not_reached(search, contents))
        if contents.dag:
            put_dag_in_front(contents, contents.dag)
        elif is_large(contents):
            contents.bands[0].front = [0]  # START is a pill among the dots.
    elif contents.dag:
        layers += _add_unsearched(contents, search.graph, _detour_layers(search, contents, ladder))
        put_dag_in_front(contents, contents.dag)
    else:
        layers += _add_unsearched(contents, search.graph, _island_of_end(search, contents))
        if is_large(contents):
            # START and END are pills among the dots.
            contents.bands[0].front = [0]
            contents.bands[-1].front = layers[-1]
    put_others_behind(contents, layers, search.graph)
    if contents.trace and ladder:
        _bring_forward(contents, ladder)
    return contents


def _bring_forward(contents: PictureContents, ladder: Sequence[str]) -> None:
    """Makes pills of a ladder's nodes and draws its steps, if the picture holds them all."""
    named = [contents.ids[node] for node in ladder if node in contents.ids]
    if len(named) < len(ladder):
        return
    for band in contents.bands:
        dots = set(band.dots)
        band.others += [node for node in named if node in dots]
        band.dots = [node for node in band.dots if node not in named]
    drawn = set(map(frozenset, contents.edges))
    contents.side_edges += [step for step in pairwise(named) if frozenset(step) not in drawn]


def _add_unsearched(
    contents: PictureContents, graph: Graph, unsearched: list[_Unsearched]
) -> list[list[int]]:
    """Adds the bands, and returns the picture's ids of the nodes in each."""
    contents.bands += [replace(each.band, searched=False) for each in unsearched]
    return [[contents.number(node) for node in graph.named(each.ids)] for each in unsearched]


def _not_reached(search: Search, contents: PictureContents) -> list[_Unsearched]:
    """A band of the nodes that START does not lead to, if the graph is small enough for pills."""
    graph = search.graph
    if len(graph) > limits.MAX_FULL_PICTURE_WORDS or len(graph) == len(contents.ids):
        return []
    unreached = graph.sorted(node for node in graph.nodes if node not in contents.ids)
    ids = np.array([graph.id(node) for node in unreached])
    return [_Unsearched(Band("DIST ∞", len(ids)), ids)]


def _island_of_end(search: Search, contents: PictureContents) -> list[_Unsearched]:
    """The nodes that can reach END, layer by layer. END comes last, so that it faces START."""
    edges = search.graph.edges
    layers = edges.reverse().layers(search.graph.id(search.solution.end))
    size = sum(map(len, layers))
    if size > limits.MAX_MAP_WORDS:
        contents.leave_out("{size} {node}s can reach END, too many to draw.", size=f"{size:,}")
        layers = layers[:1]
    direction = "to" if edges.directed else "from"
    bands = []
    for dist, layer in enumerate(layers):
        label = "END" if dist == 0 else f"{dist} {direction} END"
        bands.append(_Unsearched(Band(label, len(layer)), layer))
    return bands[::-1]


def _detour_layers(
    search: Search, contents: PictureContents, ladder: Sequence[str]
) -> list[_Unsearched]:
    """The nodes past END's layer that are on `ladder`, or that a longer ladder may use."""
    graph = search.graph
    solution = search.solution
    wants_longer_ladders = search.query.extra > 0 or len(ladder) > 0
    if not (wants_longer_ladders and solution.distance and contents.trace):
        return []
    longest = solution.distance + search.query.extra
    to_end = distances_from(graph.edges.reverse(), graph.id(solution.end))
    ladder_ids = [graph.id(node) for node in ladder]
    bands = []
    for dist, layer in enumerate(graph.layers(solution.start, max(longest, len(ladder)))):
        if dist <= solution.distance:
            continue
        reaches_end_in_time = (to_end[layer] != UNREACHED) & (to_end[layer] <= longest - dist)
        usable = layer[reaches_end_in_time | np.isin(layer, ladder_ids)]
        if len(usable) > 0:
            bands.append(_Unsearched(layer_band(dist, len(layer)), usable))
    size = sum(len(each.ids) for each in bands)
    if size > limits.MAX_MAP_WORDS:
        contents.leave_out(
            "{size} {node}s past END's layer are too many to draw.", size=f"{size:,}"
        )
        return []
    return bands


def is_small(graph: Graph) -> bool:
    """Whether all of a graph can be drawn, with every name and every edge."""
    nodes_fit = len(graph) <= limits.MAX_FULL_PICTURE_WORDS
    return nodes_fit and len(graph.edges) <= limits.MAX_DRAWN_EDGES


def usual_view(graph: Graph) -> str:
    """The view in which a search opens. A maze or a small graph looks as it would in a book."""
    kind = graph.source.kind
    return "graph" if kind == "maze" or (kind == "edges" and is_small(graph)) else "layers"


def is_large(contents: PictureContents) -> bool:
    """Whether the nodes behind the front row must be dots."""
    return contents.summarised or len(contents.ids) > limits.MAX_FULL_PICTURE_WORDS


def put_search_in_bands(search: Search, contents: PictureContents) -> list[list[int]]:
    """Puts in the taught search's trace, nodes and bands. Returns the ids in each layer."""
    trace = search.trace
    contents.bands = [layer_band(dist, size) for dist, size in enumerate(search.layer_sizes)]
    if trace.cut_short:
        contents.summarised = True
        contents.leave_out(
            "This search takes more than {most} events, so playback and the {node}s off the "
            "{path}s are left out. The answer and the layer sizes are exact.",
            most=f"{limits.MAX_TRACE_EVENTS:,}",
        )
        return [[] for _ in contents.bands]
    contents.ids = dict(trace.ids)
    contents.trace = trace
    # BFS discovers one whole layer before the next, so each band takes the next few nodes.
    in_discovery_order = iter(trace.ids.values())
    return [list(islice(in_discovery_order, band.size)) for band in contents.bands]


def put_dag_in_front(contents: PictureContents, dag: Dag) -> None:
    """Makes the nodes of the shortest ladders the front pills of their bands, with their steps."""
    shown = _labelled_nodes(dag)
    layers = [[contents.number(node) for node in layer if node in shown] for layer in dag.layers]
    ids = contents.ids
    contents.ladder_edges = [
        (ids[node], ids[child])
        for layer in dag.layers
        for node in layer
        if node in shown
        for child in dag.children[node]
        if child in shown
    ]
    for band, layer in zip(contents.bands, untangled(layers, contents.ladder_edges), strict=False):
        band.front = layer
    if len(shown) < len(dag.children):
        rest = "are left out" if contents.summarised else "are blue dots"
        contents.summarised = True
        contents.leave_out(
            "{size} {node}s lie on a shortest {path}, too many to label. {shown} are shown with "
            "their steps; the others {rest}.",
            size=f"{len(dag.children):,}",
            shown=f"{len(shown):,}",
            rest=rest,
        )


def _labelled_nodes(dag: Dag) -> set[str]:
    """All of the DAG if it is small enough, or else the nodes of some whole ladders."""

    def fits(nodes: set[str]) -> bool:
        steps = sum(child in nodes for node in nodes for child in dag.children[node])
        return len(nodes) <= limits.MAX_PILLS and steps <= limits.MAX_DRAWN_EDGES

    everything = set(dag.children)
    if max(map(len, dag.layers)) <= limits.MAX_PILLS_PER_LAYER and fits(everything):
        return everything
    # Even one ladder may be too long, and then only its two ends are labelled.
    first = dag.ladder(0)
    shown = set(first[: limits.MAX_PILLS // 2] + first[-limits.MAX_PILLS // 2 :])
    for ladder in _sample_ladders(dag):
        if not fits(shown.union(ladder)):
            break
        shown.update(ladder)
    return shown


def _sample_ladders(dag: Dag) -> Iterator[list[str]]:
    """A few ladders, spread evenly over the list of them all."""
    return (dag.ladder(dag.count * i // _SAMPLE_LADDERS) for i in range(_SAMPLE_LADDERS))


def put_others_behind(contents: PictureContents, layers: list[list[int]], graph: Graph) -> None:
    """The nodes that are not in front become dots or, if they are few, pills with their edges."""
    in_front = {node for band in contents.bands for node in band.front}
    behind = [[node for node in layer if node not in in_front] for layer in layers]
    if is_large(contents):
        for band, layer in zip(contents.bands, behind, strict=True):
            band.dots = layer
        return
    edges = edges_among(contents.ids, graph)
    ordered = untangled(behind, _edges_to_next_layer(behind, edges))
    for band, layer in zip(contents.bands, ordered, strict=True):
        band.others = layer
    if len(edges) > limits.MAX_DRAWN_EDGES:
        contents.leave_out(
            "These {node}s share {size} edges, so those off the {path}s are left out.",
            size=f"{len(edges):,}",
        )
    else:
        steps_of_dag = {(min(step), max(step)) for step in contents.ladder_edges}
        contents.side_edges = sorted(set(edges) - steps_of_dag)


def _edges_to_next_layer(layers: list[list[int]], edges: list[Edge]) -> list[Edge]:
    """Those that join one layer to the next, each turned to begin in the earlier layer."""
    depth = {node: dist for dist, layer in enumerate(layers) for node in layer}
    forward = []
    for a, b in edges:
        if a in depth and b in depth and abs(depth[a] - depth[b]) == 1:
            forward.append((a, b) if depth[a] < depth[b] else (b, a))
    return forward


def edges_among(ids: dict[str, int], graph: Graph) -> list[Edge]:
    """Each pair of joined nodes once, from the lower id to the higher."""
    return [
        (number, ids[other])
        for node, number in ids.items()
        if node in graph
        for other in graph.touching(node)
        if ids.get(other, -1) > number
    ]
