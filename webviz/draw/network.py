"""The pyvis network of a figure: a node for each pill, and the edges of the DAG."""

import json
from pathlib import Path
from typing import Any

import pyvis
from pyvis.network import Network

from webviz.draw.figure import Figure

# No mode of pyvis's own page works offline, so we serve its copy of vis-network ourselves.
VIS_NETWORK_JS = Path(pyvis.__file__).parent / "templates/lib/vis-9.1.2/vis-network.min.js"


def network_of(figure: Figure) -> Network:
    # Undirected, pyvis scans every edge each time that one is added.
    network = Network(directed=True)
    places = figure.layouts["right"].pills
    for word in figure.pills:
        x, y = places[word]
        # Ids are integers: vis-network loses a node whose id is "constructor".
        network.add_node(word, label=figure.words[word], shape="box", x=x, y=y)
    for number, (parent, child) in enumerate(figure.ladder_edges):
        network.add_edge(parent, child, id=number, arrows="")
    # Assigned, because `set_options` strips the spaces from every string.
    network.options = {
        "physics": False,
        "layout": {"improvedLayout": False},
        "edges": {"smooth": {"type": "cubicBezier", "forceDirection": "horizontal"}},
        "interaction": {"dragNodes": False, "keyboard": False},
    }
    return network


def network_data(figure: Figure) -> dict[str, Any]:
    nodes, edges, _heading, _height, _width, options = network_of(figure).get_network_data()
    return {"nodes": nodes, "edges": edges, "options": json.loads(options)}
