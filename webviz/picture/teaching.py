"""Figures for teaching: one that gives nothing away, and one that several searches share."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from webviz.picture.figure import (
    Figure,
    edges_among,
    figure_of,
    is_large,
    put_dag_in_front,
    put_others_behind,
    put_search_in_bands,
)
from webviz.picture.layout import HALF_DOWN, HALF_RIGHT, Band, layer_band
from webviz.query import Search, kept
from webviz.search.bfs import bfs
from webviz.search.trace import record

# Of a large search, this many words are pills: the first to be discovered.
_EARLY_PILLS = 13
_MOST_WAITING = 40


@kept
def concealed_figure(search: Search) -> Figure:
    """No DAG, and nothing that hints at what is discovered next.

    All the words of a short list wait in a tray, in alphabetical order. A tray of some words from
    a long list would tell which are coming, so there a word first shows when it is discovered.
    """
    solved = figure_of(search)
    return _concealed(search, solved) if solved.trace else solved


def concealed_figure_until(search: Search, step: int) -> Figure:
    """For a page that is not trusted with the rest: it holds no word that is discovered later."""
    start, end = search.query.start, search.query.end
    begun = record(islice(bfs(search.graph.neighbours, start, end), step), {start: 0})
    ids = iter(begun.ids.values())
    bands = [
        replace(layer_band(dist, size), dots=list(islice(ids, size)))
        for dist, size in enumerate(begun.layer_sizes())
    ]
    figure = _concealed(search, Figure(begun.ids, bands, trace=search.trace))
    figure.ids.setdefault(end, len(figure.ids))
    return figure


def _concealed(search: Search, solved: Figure) -> Figure:
    graph, short = search.graph, len(search.graph) <= _MOST_WAITING
    figure = Figure(dict(solved.ids), [], trace=solved.trace, concealed=True)
    pills = solved.words if short else solved.words[:_EARLY_PILLS]
    for band in solved.bands:
        members = sorted(band.front + band.others + band.dots)
        shown = [word for word in members if word < len(pills)]
        dots = members[len(shown) :]
        if short:
            shown.sort(key=pills.__getitem__)
        figure.bands.append(replace(band, front=[], others=shown, dots=dots))
    figure.side_edges = edges_among({word: figure.ids[word] for word in pills}, graph)
    if short:
        ids = [figure.ids.setdefault(word, len(figure.ids)) for word in graph.words]
        figure.waiting = [word for word in ids if word]
    return figure


def unmarked_figure(search: Search, featured: Iterable[str]) -> Figure:
    """Every word in its band from the start, but no DAG. Among dots, `featured` are pills."""
    figure = Figure({}, [])
    layers = put_search_in_bands(search, figure)
    figure.ids.setdefault(search.query.end, len(figure.ids))
    return _filled(search, figure, layers, featured)


def shared_figure(search: Search, ids: dict[str, int], *, marked: bool) -> Figure:
    """For two searches side by side: every word in `ids`, whatever either made of it."""
    graph, ids = search.graph, dict(ids)
    figure = Figure(ids, [], search.dag if marked else None, flows=(HALF_RIGHT, HALF_DOWN))
    for word in (search.query.end, *(figure.dag.children if figure.dag else ())):
        ids.setdefault(word, len(ids))
    layers = []
    for dist, layer in enumerate(graph.layers(search.query.start)):
        members = sorted(ids[word] for word in graph.named(layer) if word in ids)
        if not members:
            break
        layers.append(members)
        figure.bands.append(layer_band(dist, len(layer)))
    return _filled(search, figure, layers, ())


def _filled(
    search: Search, figure: Figure, layers: list[list[int]], featured: Iterable[str]
) -> Figure:
    graph, solution, ids = search.graph, search.solution, figure.ids
    if figure.dag:
        put_dag_in_front(figure, figure.dag)
        # Half a screen has no room for a DAG beside the other pills, so they mingle.
        for band in () if is_large(figure) else figure.bands:
            band.front = []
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
