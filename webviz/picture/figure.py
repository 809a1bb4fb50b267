"""What the picture of a search holds: which words are pills, which are dots, and their edges."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from webviz import limits
from webviz.graph.dag import Dag
from webviz.graph.patterns import Ints
from webviz.graph.solution import dag_of
from webviz.graph.wordgraph import WordGraph, edges_of, id_of
from webviz.numerals import counted
from webviz.picture.layout import DOWN, RIGHT, Band, Flow, Layout, lay_out
from webviz.picture.ordering import Edge, untangled
from webviz.query import Search
from webviz.search.bulk import solve_trace
from webviz.search.trace import Trace


@dataclass
class Figure:
    """Words are numbered in order of discovery, so START is 0."""

    ids: dict[str, int]
    bands: list[Band]
    dag: Dag | None = None
    trace: Trace | None = None
    ladder_edges: list[Edge] = field(default_factory=list)
    side_edges: list[Edge] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    # Pills that stand in a neutral tray until they are discovered.
    waiting: list[int] = field(default_factory=list)
    flows: tuple[Flow, Flow] = (RIGHT, DOWN)

    @cached_property
    def words(self) -> list[str]:
        return list(self.ids)

    @cached_property
    def pills(self) -> list[int]:
        return [word for band in self.bands for word in band.front + band.others]

    @cached_property
    def layouts(self) -> dict[str, Layout]:
        return {
            flow.name: lay_out(self.bands, self.words, flow, self.waiting) for flow in self.flows
        }


def figure_of(search: Search) -> Figure:
    solution = search.solution
    figure = Figure({solution.start: 0}, [], dag_of(solution))
    if solution.reason and solution.reason.code != "not-connected":
        figure.ids[solution.end] = 1
        figure.bands = [Band("START", 0, front=[0]), Band("END", 0, front=[1])]
        return figure
    layers = _run(search, figure)
    if figure.dag:
        layers += _unsearched(figure, search.graph, _detour_layers(search, figure))
        put_dag_in_front(figure, figure.dag)
    else:
        layers += _unsearched(figure, search.graph, _island_of_end(search))
        if is_large(figure):
            figure.bands[0].front, figure.bands[-1].front = [0], layers[-1]
    put_others_behind(figure, layers, search.graph)
    return figure


def _unsearched(figure: Figure, graph: WordGraph, layers: dict[str, Ints]) -> list[list[int]]:
    """Add bands of words that the search never reached. Returns the ids in each."""
    figure.bands += [Band(label, len(layer), searched=False) for label, layer in layers.items()]
    return [
        [figure.ids.setdefault(graph.words[word], len(figure.ids)) for word in layer.tolist()]
        for layer in layers.values()
    ]


def _island_of_end(search: Search) -> dict[str, Ints]:
    """Layer by layer from END, and mirrored, so that the two islands face each other."""
    layers = edges_of(search.graph).layers(id_of(search.graph, search.solution.end) or 0)
    if sum(map(len, layers)) > limits.MAX_MAP_WORDS:
        layers = layers[:1]
    return {f"END+{dist}" if dist else "END": layers[dist] for dist in range(len(layers))[::-1]}


def _detour_layers(search: Search, figure: Figure) -> dict[str, Ints]:
    """The words past END's layer that a longer ladder may use."""
    graph, solution, extra = search.graph, search.solution, search.query.extra
    if not (extra and solution.distance and figure.trace):
        return {}
    edges, longest = edges_of(graph), solution.distance + extra
    to_end = edges.distances(id_of(graph, solution.end) or 0)
    found = {}
    for dist, layer in enumerate(edges.layers(id_of(graph, solution.start) or 0, longest)):
        usable = layer[to_end[layer] <= min(longest - dist, len(graph))]
        if dist > solution.distance and len(usable):
            found[f"DIST {dist}"] = usable
    return found if sum(map(len, found.values())) <= limits.MAX_MAP_WORDS else {}


def is_large(figure: Figure) -> bool:
    return bool(figure.left_out) or len(figure.ids) > limits.MAX_FULL_PICTURE_WORDS


def _run(search: Search, figure: Figure) -> list[list[int]]:
    """Record the taught search and make its bands. Returns the ids in each layer."""
    graph, solution = search.graph, search.solution
    trace, ids = solve_trace(graph, solution.start, solution.end)
    start = id_of(graph, solution.start)
    # START may be unlisted when it is END as well.
    sizes = [1] if start is None else map(len, edges_of(graph).layers(start, solution.distance))
    figure.bands = [Band(f"DIST {dist}", size) for dist, size in enumerate(sizes)]
    if trace.cut_short:
        figure.left_out.append(
            f"This search takes more than {limits.MAX_TRACE_EVENTS:,} events, so playback and the "
            "words off the ladders are left out. The answer and the layer sizes are exact."
        )
        return [[] for _ in figure.bands]
    figure.ids, figure.trace = ids, trace
    in_discovery_order = iter(ids.values())
    return [list(islice(in_discovery_order, band.size)) for band in figure.bands]


def put_dag_in_front(figure: Figure, dag: Dag) -> None:
    shown = _labelled_words(dag)
    ids = figure.ids
    layers = [[ids.setdefault(w, len(ids)) for w in layer if w in shown] for layer in dag.layers]
    figure.ladder_edges = [
        (ids[word], ids[child])
        for layer in dag.layers
        for word in layer
        if word in shown
        for child in dag.children[word]
        if child in shown
    ]
    for band, layer in zip(figure.bands, untangled(layers, figure.ladder_edges), strict=False):
        band.front = layer
    if len(shown) < len(dag.children):
        rest = "are left out" if figure.left_out else "are blue dots"
        figure.left_out.append(
            f"{counted(len(dag.children), 'word')} lie on a shortest ladder, too many to label. "
            f"{len(shown):,} are shown with their steps; the others {rest}."
        )


def _labelled_words(dag: Dag) -> set[str]:
    """All of the DAG if it is small enough, or else the words of some whole ladders."""

    def fits(words: set[str]) -> bool:
        steps = sum(child in words for word in words for child in dag.children[word])
        return len(words) <= limits.MAX_PILLS and steps <= limits.MAX_DRAWN_EDGES

    everything = set(dag.children)
    if max(map(len, dag.layers)) <= limits.MAX_PILLS_PER_LAYER and fits(everything):
        return everything
    first = dag.ladder(0)
    shown = set(first[: limits.MAX_PILLS // 2] + first[-limits.MAX_PILLS // 2 :])
    for ladder in _sample_ladders(dag):
        if not fits(shown.union(ladder)):
            break
        shown.update(ladder)
    return shown


def _sample_ladders(dag: Dag, samples: int = 8) -> Iterator[list[str]]:
    """Spread evenly over the list, and few enough to read without zooming."""
    return (dag.ladder(dag.count * i // samples) for i in range(samples))


def put_others_behind(figure: Figure, layers: list[list[int]], graph: WordGraph) -> None:
    in_front = {word for band in figure.bands for word in band.front}
    behind = [[word for word in layer if word not in in_front] for layer in layers]
    if is_large(figure):
        for band, layer in zip(figure.bands, behind, strict=True):
            band.dots = layer
        return
    edges = edges_among(figure.ids, graph)
    depth = {word: dist for dist, layer in enumerate(layers) for word in layer}
    forward = [
        (a, b) for a, b in edges if depth.get(a) != depth.get(b) and in_front.isdisjoint((a, b))
    ]
    # `untangled` wants each edge to run from the earlier layer to the later.
    forward = [(a, b) if depth[a] < depth[b] else (b, a) for a, b in forward]
    for band, layer in zip(figure.bands, untangled(behind, forward), strict=True):
        band.others = layer
    if len(edges) > limits.MAX_DRAWN_EDGES:
        figure.left_out.append(
            f"These words share {len(edges):,} edges, so those off the ladders are left out."
        )
    else:
        figure.side_edges = sorted(set(edges) - {(min(e), max(e)) for e in figure.ladder_edges})


def edges_among(ids: dict[str, int], graph: WordGraph) -> list[Edge]:
    """Each edge once, from the lower id to the higher."""
    return [
        (number, ids[other])
        for word, number in ids.items()
        if word in graph
        for other in graph.neighbours(word)
        if ids.get(other, -1) > number
    ]
