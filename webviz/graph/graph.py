"""A graph: named nodes, and the edges between them. It never changes once it is made.

Everything in the package works on this class. `WordGraph` and `EdgeGraph` wrap it for users.
"""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from webviz.errors import quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.dag import Dag
from webviz.graph.meet import shortest_path_layers
from webviz.graph.patterns import Ints, spans
from webviz.graph.solution import PlainSolution, Reason, solution_of
from webviz.graph.source import Source
from webviz.graph.typed import is_among
from webviz.text.numerals import counted

# The order of names as plain text, which is that of their code points. In it, 10 comes before 2.
AS_TEXT = "text"


class Graph:
    """`nodes` are the names, in code-point order. `edges` knows a node by its id: its place there.

    The names are sorted, so a binary search finds an id, and no table of ids has to be kept.
    `source` knows what the nodes are: words, the cells of a maze, or plain names.

    `order` names the order in which a search takes neighbours. A new graph has that of its ids,
    and `order.py` gives it any other.
    """

    def __init__(
        self, nodes: tuple[str, ...], edges: Adjacency, source: Source, order: str = AS_TEXT
    ) -> None:
        self.nodes = nodes
        self.edges = edges
        self.source = source
        self.order = order

    def __len__(self) -> int:
        return len(self.nodes)

    def __contains__(self, node: object) -> bool:
        return isinstance(node, str) and is_among(node, self.nodes)

    def id(self, node: str) -> int:
        """The node's number: its place in `nodes`. It raises KeyError if there is no such node."""
        place = bisect_left(self.nodes, node)
        if place == len(self.nodes) or self.nodes[place] != node:
            raise KeyError(node)
        return place

    def named(self, ids: Ints) -> list[str]:
        """The names of the nodes with these ids."""
        return [self.nodes[node] for node in ids.tolist()]

    def shared_with(self, other: "Graph") -> tuple[Ints, Ints]:
        """The ids here of the nodes that both graphs have, and the ids of the same nodes there."""
        both = set(self.nodes).intersection(other.nodes)
        # Both graphs keep their names sorted, so the shared ones come in the same order.
        here = np.flatnonzero([node in both for node in self.nodes])
        there = np.flatnonzero([node in both for node in other.nodes])
        return here, there

    def sorted(self, names: Iterable[str]) -> list[str]:
        """These names in the order in which they are listed for people, with 2 before 10."""
        if self.order == AS_TEXT:
            return sorted(names)
        return self.source.sorted(names)

    def first_sorted(self, ids: Ints, count: int) -> list[str]:
        """The first few of these nodes' names, as `sorted` lists them. The `ids` must ascend."""
        # Words are listed in the order of their ids, so the rest need not be looked at.
        return self.sorted(self.named(ids[:count] if self.source.has_words else ids))[:count]

    def highest(self, scores: Ints | NDArray[np.float64], count: int) -> list[str]:
        """The few nodes with the highest scores above 0. Those that tie are sorted by name."""
        names: list[str] = []
        for score in np.unique(scores[scores > 0])[::-1]:
            room = count - len(names)
            if room == 0:
                break
            names += self.first_sorted(np.flatnonzero(scores == score), room)
        return names

    def neighbours(self, node: str) -> list[str]:
        """The nodes that one step from `node` leads to, in the order that a search takes them."""
        names = self.nodes
        return [names[other] for other in self.edges.neighbours_in_order(self.id(node))]

    def leads(self, node: str, other: str) -> bool:
        """Whether one step leads from `node` to `other`."""
        return self.edges.leads(self.id(node), self.id(other))

    def leading_to(self, node: str) -> list[str]:
        """The nodes from which one step leads to `node`. Along one-way edges, they are sorted."""
        if not self.edges.directed:
            return self.neighbours(node)
        others = self.edges.reverse().neighbours(self.id(node))
        return self.sorted(self.nodes[other] for other in others)

    def touching(self, node: str) -> list[str]:
        """The nodes at the other end of its edges, whichever way those go, by their ids.

        So a layout that is made from them does not depend on the order of neighbours.
        """
        node_id = self.id(node)
        others = {*self.edges.neighbours(node_id), *self.edges.reverse().neighbours(node_id)}
        return [self.nodes[other] for other in sorted(others)]

    def layers(self, node: str, last: int | None = None) -> list[Ints]:
        """The ids in each BFS layer around `node`, up to DIST `last` if that is given."""
        return self.edges.layers(self.id(node), last)

    def only(self, nodes: Iterable[str]) -> "Graph":
        """A new graph of just these nodes, with the edges that join them to each other.

        It suits only a few nodes. To keep most of them, use `without`.

        >>> from webviz.graph.word_rules import word_graph
        >>> word_graph(["cat", "cot", "cut", "dog"]).only(["cat", "cot"]).neighbours("cat")
        ['cot']
        """
        names = tuple(sorted(set(nodes)))
        old_ids = np.array([self.id(name) for name in names], np.intp)
        degrees = self.edges.degrees_of(old_ids)
        neighbours = self.edges.ordered[spans(self.edges.offsets[old_ids], degrees)]
        stays = np.isin(neighbours, old_ids)
        sources = np.repeat(np.arange(len(names)), degrees)[stays]
        targets = old_ids.searchsorted(neighbours[stays])  # A new id is a place among the old.
        edges = Adjacency(len(names), [(sources, targets)], directed=self.edges.directed)
        return Graph(names, edges.in_order(sources, targets), self.source, self.order)

    def without(self, nodes: Iterable[str]) -> "Graph":
        """The graph of all the other nodes. This is much quicker than building that graph anew."""
        gone = sorted(self.id(node) for node in set(nodes) if node in self)
        if not gone:
            return self
        # Copy the runs of names between those that go, which is quicker than testing every name.
        names: list[str] = []
        for before, after in pairwise([-1, *gone, len(self)]):
            names += self.nodes[before + 1 : after]
        return Graph(tuple(names), self.edges.without(gone), self.source, self.order)

    def solve(self, start: str, end: str) -> PlainSolution:
        """All the shortest paths from `start` to `end`, or the reason that there are none."""
        return solution_of(start, end, self.connect(start, end), self.source.nouns)

    def connect(self, start: str, end: str) -> Dag | Reason:
        """The DAG of the shortest paths, or the reason that there is no path."""
        refusal = self.source.refusal(start, end, self)
        if refusal:
            return refusal
        if start == end:
            return Dag([[start]], {start: []})
        layers = shortest_path_layers(self.edges, self.id(start), self.id(end))
        if layers is None:
            return Reason("not-connected", self._why_not_connected(start, end))
        return self._dag_of(layers)

    def _why_not_connected(self, start: str, end: str) -> str:
        if not self.edges.directed:
            where = "on different islands" if self.source.has_words else "cut off from each other"
            return (
                f"{quoted(start)} and {quoted(end)} are {where}: "
                "no chain of steps leads from one to the other."
            )
        no_path = f"No path leads from {quoted(start)} to {quoted(end)} along the arrows"
        layers_back = shortest_path_layers(self.edges, self.id(end), self.id(start))
        if layers_back is None:
            return f"{no_path}, and there is none the other way either."
        steps = counted(len(layers_back) - 1, "step")
        return f"{no_path}, but there is one the other way, of {steps}."

    def _dag_of(self, layers: list[set[int]]) -> Dag:
        """Makes the DAG from the ids of the nodes on shortest paths, given layer by layer.

        A node's children are those of its neighbours that are in the next layer.
        """
        names = self.nodes
        neighbours = self.edges.neighbours
        sorted_layers = [self.sorted([names[node] for node in layer]) for layer in layers]
        children: dict[str, list[str]] = {}
        # No layer follows END's.
        for layer, next_layer, next_names in zip(
            layers, [*layers[1:], set()], [*sorted_layers[1:], []], strict=True
        ):
            place_of = {name: place for place, name in enumerate(next_names)}.__getitem__
            for node in layer:
                ahead = [names[other] for other in neighbours(node) if other in next_layer]
                children[names[node]] = sorted(ahead, key=place_of)
        return Dag(sorted_layers, children)

    def as_visited(self, dag: Dag) -> Dag:
        """The same DAG, with each node's children in the order that a search takes them.

        Its first path is then the one that following PARENT back from its END gives. That is so
        because whatever is discovered from an earlier neighbour stays ahead in the queue.
        """
        children = {node: self._in_turn(node, each) for node, each in dag.children.items()}
        return Dag(dag.layers, children)

    def _in_turn(self, node: str, some_neighbours: list[str]) -> list[str]:
        wanted = set(some_neighbours)
        return [other for other in self.neighbours(node) if other in wanted]

    def path_by_parents(self, dag: Dag) -> Dag:
        """The DAG of only the first path of `as_visited`, found without ordering the rest."""
        path = [dag.start]
        while path[-1] != dag.end:
            path.append(self._in_turn(path[-1], dag.children[path[-1]])[0])
        children = {node: [child] for node, child in pairwise(path)}
        return Dag([[node] for node in path], {**children, dag.end: []})
