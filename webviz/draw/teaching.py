"""Figures for teaching: one that gives nothing away, and one that several searches share."""

from itertools import islice

from webviz.draw.figure import (
    Figure,
    edges_among,
    figure_of,
    is_large,
    put_dag_in_front,
    put_others_behind,
)
from webviz.draw.layout import HALF_DOWN, HALF_RIGHT, Band
from webviz.graph.solution import dag_of
from webviz.graph.wordgraph import edges_of, id_of
from webviz.query import Search
from webviz.teach.bfs import bfs
from webviz.teach.trace import record

# Of a large search, this many words are pills: the first to be discovered.
_EARLY_PILLS = 13
_MOST_WAITING = 40
_NEIGHBOUR_PILLS = 6


def concealed_figure(search: Search) -> Figure:
    """No DAG, and every order alphabetical, so that no position hints at the answer."""
    solved = figure_of(search)
    if solved.trace is None:
        return solved
    words = solved.words
    figure = Figure(solved.ids, [], trace=solved.trace)
    pills = range(len(words) if len(words) <= _MOST_WAITING else _EARLY_PILLS)
    for band in solved.bands:
        members = sorted(band.front + band.others + band.dots)
        shown = sorted((word for word in members if word in pills), key=words.__getitem__)
        dots = [word for word in members if word not in pills]
        figure.bands.append(
            Band(band.label, band.size, others=shown, dots=dots, searched=band.searched)
        )
    figure.side_edges = edges_among(dict(islice(figure.ids.items(), len(pills))), search.graph)
    figure.waiting = sorted(pills[1:], key=words.__getitem__)
    return figure


def unmarked_figure(search: Search) -> Figure:
    """Every word in its band from the start, but no DAG."""
    ids = {search.query.start: 0}
    trace = record(bfs(search.graph.neighbours, search.query.start, search.query.end), ids)
    return _in_true_layers(search, Figure(ids, [], trace=trace))


def shared_figure(search: Search, ids: dict[str, int]) -> Figure:
    """For two searches side by side: every word in `ids`, whatever either made of it."""
    figure = Figure(ids, [], dag_of(search.solution), flows=(HALF_RIGHT, HALF_DOWN))
    return _in_true_layers(search, figure)


def _in_true_layers(search: Search, figure: Figure) -> Figure:
    graph, solution, ids = search.graph, search.solution, figure.ids
    for word in (solution.end, *(figure.dag.children if figure.dag else ())):
        ids.setdefault(word, len(ids))
    layers = []
    for dist, layer in enumerate(edges_of(graph).layers(id_of(graph, solution.start) or 0)):
        members = sorted(ids[word] for i in layer.tolist() if (word := graph.words[i]) in ids)
        if not members:
            break
        layers.append(members)
        figure.bands.append(Band(f"DIST {dist}", len(layer)))
    if figure.dag:
        put_dag_in_front(figure, figure.dag)
    elif is_large(figure):
        # Something to read among the dots: START and its neighbours.
        figure.bands[0].front, figure.bands[1].front = [0], layers[1][:_NEIGHBOUR_PILLS]
        figure.side_edges = [(0, word) for word in figure.bands[1].front]
    put_others_behind(figure, layers, graph)
    if unreached := set(ids.values()).difference(*layers):
        end, *island = sorted(unreached, key=lambda word: word != ids[solution.end])
        band = Band("Not reached", 0, searched=False)
        if figure.bands[0].front:
            band.front, band.dots = [end], island
        else:
            band.others = [end, *island]
        figure.bands.append(band)
    return figure
