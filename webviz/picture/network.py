"""The pyvis network of a picture: a node for each pill, and the edges between them."""

import json
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pyvis
from pyvis.network import Network

from webviz.numerals import to_digits
from webviz.picture.figure import Figure
from webviz.picture.layout import FONT_SIZE, Point
from webviz.picture.ordering import Edge
from webviz.picture.styles import COLOURS
from webviz.search.replay import state_at

# No mode of pyvis's own page works offline, so we serve its copy of vis-network ourselves.
VIS_NETWORK_JS = Path(pyvis.__file__).parent / "templates/lib/vis-9.1.2/vis-network.min.js"


def network_of(
    words: Sequence[str],
    places: Mapping[int, Point],
    edges: Sequence[Edge],
    cdn_resources: str = "local",
) -> Network:
    # Undirected, pyvis scans every edge each time that one is added.
    network = Network(directed=True, cdn_resources=cdn_resources)
    for word, (x, y) in places.items():
        # Ids are integers: vis-network loses a node whose id is "constructor".
        network.add_node(word, label=words[word], shape="box", x=x, y=y)
    for number, (parent, child) in enumerate(edges):
        network.add_edge(parent, child, id=number, arrows="")
    # Assigned, because `set_options` strips the spaces from every string.
    network.options = {
        "physics": {"enabled": False},
        "layout": {"improvedLayout": False},
        "edges": {"smooth": {"type": "cubicBezier", "forceDirection": "horizontal"}},
        "interaction": {"dragNodes": False, "keyboard": False},
    }
    return network


def network_data(network: Network) -> dict[str, Any]:
    nodes, edges, _heading, _height, _width, options = network.get_network_data()
    return {"nodes": nodes, "edges": edges, "options": json.loads(options)}


def styled_network(figure: Figure) -> Network:
    """For pyvis's own page, which lacks our painters: plain nodes and edges say it all."""
    places, dag = figure.layouts["right"].pills, figure.dag
    network = network_of(
        figure.words, {word: places[word] for word in figure.pills}, figure.ladder_edges, "in_line"
    )
    shown = sum(len(band.front) for band in figure.bands)
    if dag and shown < len(dag.children):
        network.heading = f"Only {shown:,} of the DAG's {len(dag.children):,} words are shown."
        warnings.warn(network.heading, stacklevel=3)
    values = state_at(figure.trace).ways if figure.trace else {}
    for band in figure.bands:
        for word in band.front + band.others:
            on_ladder = dag is not None and figure.words[word] in dag
            ways = (
                dag.ways[figure.words[word]]
                if dag and on_ladder
                else values.get(figure.words[word], 0)
            )
            network.get_node(word).update(
                # No word goes into a title: one that holds "href" makes pyvis show them as HTML.
                title=f"{band.label}, WAYS {to_digits(ways)}",
                color={
                    "background": "white",
                    "border": COLOURS["ladder" if on_ladder else "faint"],
                },
                borderWidth=2 if on_ladder else 1,
                font={"size": FONT_SIZE, "face": "monospace"},
            )
    for edge in network.edges:
        edge.update(color=COLOURS["ladder"], width=3, arrows="to")
    for a, b in figure.side_edges:
        network.add_edge(a, b, color=COLOURS["ghost"], arrows="")
    return network
