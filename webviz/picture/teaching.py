"""Figures for teaching: one that gives nothing away, and one that several searches share."""

from collections.abc import Iterable
from itertools import islice

from webviz.graph.solution import dag_of
from webviz.graph.wordgraph import edges_of, id_of
from webviz.picture.figure import (
    Figure,
    edges_among,
    figure_of,
    is_large,
    put_dag_in_front,
    put_others_behind,
)
from webviz.picture.layout import HALF_DOWN, HALF_RIGHT, Band
from webviz.query import Search
from webviz.search.bulk import solve_trace

# Of a large search, this many words are pills: the first to be discovered.
_EARLY_PILLS = 13
_MOST_WAITING = 40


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


def unmarked_figure(search: Search, featured: Iterable[str]) -> Figure:
    """Every word in its band from the start, but no DAG. Among dots, `featured` are pills."""
    trace, ids = solve_trace(search.graph, search.query.start, search.query.end)
    return _in_true_layers(search, Figure(ids, [], trace=trace), featured)


def shared_figure(search: Search, ids: dict[str, int], *, marked: bool) -> Figure:
    """For two searches side by side: every word in `ids`, whatever either made of it."""
    dag = dag_of(search.solution) if marked else None
    return _in_true_layers(search, Figure(ids, [], dag, flows=(HALF_RIGHT, HALF_DOWN)), ())


def _in_true_layers(search: Search, figure: Figure, featured: Iterable[str]) -> Figure:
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
        pills = {
            word: ids[word] for word in (solution.start, solution.end, *featured) if word in ids
        }
        for band, members in zip(figure.bands, layers, strict=True):
            band.front = sorted(set(pills.values()).intersection(members))
        figure.side_edges = edges_among(pills, graph)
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
