"""The order in which a search takes a node's neighbours.

DIST and WAYS are the same in every order. The queue and the BFS tree are not, so a teacher must be
able to choose the order of their textbook:

    sorted     alphabetical, with numbers compared as numbers: 2 comes before 10
    text       by the names as plain text: 10 comes before 2
    written    as the file first mentions each edge, or as each node's own list has them
    reversed   the opposite of that, as when each new edge goes to the front of a linked list

A maze may also have four directions, such as `up,down,left,right`. A word list or a maze has no
edges written down, so for those `written` is the same as `text`.
"""

import re

import numpy as np

from webviz.errors import InputError, quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import AS_TEXT, Graph
from webviz.graph.maze import Maze, cell_ids
from webviz.graph.source import Source
from webviz.graph.written import Written

WRITTEN_ORDERS = ("written", "reversed")
ORDERS = ("sorted", *WRITTEN_ORDERS, AS_TEXT)
# How far each direction moves in rows and in columns. A sorted maze takes them in this order.
_DIRECTIONS = {"left": (0, -1), "up": (-1, 0), "down": (1, 0), "right": (0, 1)}
# For each kind of source and each order, the rest of the sentence "Neighbours are taken".
_PHRASES = {
    "words": {
        "sorted": "in alphabetical order",
        "written": "in alphabetical order",
        "reversed": "in reverse alphabetical order",
        AS_TEXT: "in alphabetical order",
    },
    "edges": {
        "sorted": "in alphabetical order, with numbers by their size",
        "written": "in the order in which they were written",
        "reversed": "in the reverse of the order in which they were written",
        AS_TEXT: "in the order of their names as text (10 before 2)",
    },
    "maze": {
        "sorted": "in the order left, up, down, right",
        "written": "in the order of their names as text (A10 before A9)",
        "reversed": "in the reverse order of their names as text (A9 before A10)",
        AS_TEXT: "in the order of their names as text (A10 before A9)",
    },
}


def usual_order(written: Written | None) -> str:
    """The order when none is asked for. Lists of neighbours keep their own."""
    return "written" if written and written.as_lists else "sorted"


def checked_order(typed: str, source: Source) -> str:
    """The standard spelling of an order. One that this kind of graph cannot have is refused."""
    parts = typed.lower().replace(",", " ").split()
    order = ",".join(parts)
    is_maze = isinstance(source, Maze)
    names_the_directions = sorted(parts) == sorted(_DIRECTIONS)
    if order in ORDERS or (is_maze and names_the_directions):
        return order
    if names_the_directions:
        cause = "Only a maze has directions."
    else:
        cause = f"There is no order {quoted(typed)}."
    choices = ", ".join(ORDERS)
    if is_maze:
        choices += ", or give all four directions once, as in up,down,left,right"
    raise InputError("bad-choice", f"{cause} Choose from {choices}.", "order")


def in_order(graph: Graph, order: str, written: Written | None = None) -> Graph:
    """The same graph, with its neighbours in a checked `order`. No node may have been taken out.

    >>> from webviz.graph.edge_list import edge_graph
    >>> made = edge_graph(["0", "10", "0", "1", "0", "2"], [], directed=False)
    >>> [in_order(made.graph, order, made.written).neighbours("0") for order in ORDERS]
    [['1', '2', '10'], ['10', '1', '2'], ['2', '1', '10'], ['1', '10', '2']]
    """
    edges = graph.edges
    if order in WRITTEN_ORDERS:
        edges = _in_written_order(edges, written, is_reversed=order == "reversed")
    elif order == AS_TEXT:
        edges = edges.in_order_of_ids()
    elif isinstance(graph.source, Maze):
        directions = list(_DIRECTIONS) if order == "sorted" else order.split(",")
        edges = _in_order_of_directions(edges, graph.source, directions)
    else:
        edges = _in_sorted_order(graph)
    return Graph(graph.nodes, edges, graph.source, order)


def _in_written_order(edges: Adjacency, written: Written | None, *, is_reversed: bool) -> Adjacency:
    if written:
        sources, targets = written.arcs(directed=edges.directed)
    else:
        sources, targets = edges.sources(), edges.targets.astype(np.intp)
    if is_reversed:
        sources, targets = sources[::-1], targets[::-1]
    return edges.in_order(sources, targets)


def _in_sorted_order(graph: Graph) -> Adjacency:
    names = graph.source.sorted(graph.nodes)
    if tuple(names) == graph.nodes:
        return graph.edges.in_order_of_ids()
    rank_of_name = {name: rank for rank, name in enumerate(names)}
    rank_of_node = np.array([rank_of_name[name] for name in graph.nodes], np.intp)
    return graph.edges.in_order_of(rank_of_node[graph.edges.targets])


def _in_order_of_directions(edges: Adjacency, maze: Maze, directions: list[str]) -> Adjacency:
    ids = cell_ids(maze)
    rows, columns = np.nonzero(ids >= 0)
    by_id = np.argsort(ids[rows, columns])
    rows, columns = rows[by_id], columns[by_id]

    sources = edges.sources()
    rows_moved = rows[edges.targets] - rows[sources]
    columns_moved = columns[edges.targets] - columns[sources]
    ranks = np.zeros(len(sources), np.intp)
    for rank, direction in enumerate(directions):
        down, across = _DIRECTIONS[direction]
        ranks[(rows_moved == down) & (columns_moved == across)] = rank
    return edges.in_order_of(ranks)


def needs_its_lists(graph: Graph) -> bool:
    """Whether a reader can know the order only by seeing the lists of neighbours."""
    return graph.source.kind == "edges" and graph.order in WRITTEN_ORDERS


def order_sentence(graph: Graph, order: str = "") -> str:
    """The sentence that states an order. By default it is the graph's own."""
    return f"Neighbours are taken {order_in_words(graph, order)}."


def order_in_words(graph: Graph, order: str = "") -> str:
    """The same, as the rest of a sentence such as "Take the neighbours …"."""
    order = order or graph.order
    if order not in ORDERS:
        return f"in the order {order.replace(',', ', ')}"
    phrases = _PHRASES[graph.source.kind]
    if graph.source.kind == "edges" and order in ("sorted", AS_TEXT):
        # The names may have no digits, or nothing else. Then there is less to explain.
        names = "".join(graph.nodes)
        if not re.search("[0-9]", names):
            return "in alphabetical order"
        if order == "sorted" and names.isdecimal():
            return "in numerical order"
    return phrases[order]
