"""See, teach and explore breadth-first search with word ladders.

>>> from webviz import WordGraph
>>> found = WordGraph(["cow", "mow", "cot", "mot"]).solve("cow", "mot")
>>> found.distance, found.count, found.ladder(0)
(2, 2, ['cow', 'cot', 'mot'])

The names in `__all__` are public and stay compatible. Every submodule is internal.
"""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING

from webviz.errors import InputError
from webviz.graph.solution import Solution
from webviz.graph.wordgraph import WordGraph

if TYPE_CHECKING:
    from flask import Flask
    from pyvis.network import Network

__all__ = ["InputError", "Solution", "WordGraph", "create_app", "ladder_network"]


def create_app(
    *, data_dir: str | PathLike[str] | None = None, hosts: Iterable[str] | None = None
) -> Flask:
    """The WSGI application.

    `data_dir` holds the stored lists. `hosts` are the names, besides loopback, under which
    it may be reached. They default to `WEBVIZ_DATA_DIR` and `WEBVIZ_HOSTS`.
    """
    from webviz.web.app import build_app

    return build_app(data_dir, hosts)


def ladder_network(graph: WordGraph, start: str, end: str, endpoints: str = "listed") -> Network:
    """The `pyvis.network.Network` of a search, laid out as on the page, for a notebook.

    It holds the shortest-path DAG, and in a small search every other word and edge too.
    Of a DAG too large to label it holds some whole ladders, and warns that it does.
    """
    from webviz.picture.figure import figure_of
    from webviz.picture.network import styled_network
    from webviz.query import search_in

    return styled_network(figure_of(search_in(graph._graph, start, end, endpoints)))
