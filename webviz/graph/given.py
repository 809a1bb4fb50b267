"""A graph that was given as edges or as a maze, and not made from words.

A small one is written out in its link: see `links.py`. Any other is kept in the store (`packed`,
`unpacked`), and its link holds a hash of those bytes. Links must keep working, so the bytes of a
graph that could once be stored may never change.
"""

import hashlib
import json
from functools import cached_property

import numpy as np

from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import Graph
from webviz.graph.maze import Maze, maze_graph, thin_maze_graph
from webviz.graph.patterns import Ints
from webviz.graph.source import Source
from webviz.graph.thin_walls import ThinWalls
from webviz.graph.written import Written

# The type of a node's id in the packed form: 32 bits, with the low byte first.
_PACKED_ID = "<i4"
_ID_DIGITS = 20

Positions = dict[str, tuple[float, float]]


def content_id(content: bytes) -> str:
    """The id under which this content is stored. Equal content always has the same id."""
    return hashlib.sha256(content).hexdigest()[:_ID_DIGITS]


class GivenGraph:
    """A graph, with what came with it: a START and an END, the order of its edges, and a drawing.

    START and END may be empty. With nothing `written`, the edges came in code-point order.
    `positions` say where the file puts some or all of the nodes, at any scale. Their y runs down.
    """

    def __init__(
        self,
        graph: Graph,
        start: str = "",
        end: str = "",
        written: Written | None = None,
        positions: Positions | None = None,
    ) -> None:
        self.graph = graph
        self.start = start
        self.end = end
        self.written = written
        self.positions = dict(sorted((positions or {}).items()))
        # Every search needs the reversed edges. Making them now lets a cache count their size.
        graph.edges.reverse()

    @property
    def nodes(self) -> tuple[str, ...]:
        return self.graph.nodes

    def __len__(self) -> int:
        return len(self.graph)

    def __contains__(self, name: str) -> bool:
        return name in self.graph

    @property
    def has_lists(self) -> bool:
        """Whether it was written as a list of neighbours for each node."""
        return self.written is not None and self.written.as_lists

    def _ids_of_ends(self) -> tuple[Ints, Ints]:
        if self.written:
            return self.written.first, self.written.second
        return self.graph.edges.pairs()

    def pairs(self) -> list[tuple[str, str]]:
        """The two ends of each edge, as they were written."""
        first, second = map(self.graph.named, self._ids_of_ends())
        return list(zip(first, second, strict=True))

    def lists(self) -> dict[str, list[str]]:
        """Each node's list of neighbours, for a graph that `has_lists`."""
        lists: dict[str, list[str]] = {node: [] for node in self.graph.source.sorted(self.nodes)}
        for node, neighbour in self.pairs():
            lists[node].append(neighbour)
        return lists

    def plain(self) -> "GivenGraph":
        """Only the nodes and the edges, with START and END. Not their order or positions."""
        return GivenGraph(self.graph, self.start, self.end)

    def without_positions(self) -> "GivenGraph":
        return GivenGraph(self.graph, self.start, self.end, self.written)

    @cached_property
    def id(self) -> str:
        return content_id(self.packed())

    @cached_property
    def plain_id(self) -> str:
        """An id that is the same for every way of writing these edges."""
        return self.plain().id

    def packed(self) -> bytes:
        """The graph as bytes, for the store.

        A line of JSON. Unless the graph is a maze, the two ids of each edge follow it.
        """
        source = self.graph.source
        head: dict[str, object] = {"start": self.start, "end": self.end}
        if isinstance(source, Maze) and source.thin_walls:
            head["thin_walls"] = source.thin_walls._asdict()
            edge_bytes = b""
        elif isinstance(source, Maze):
            head["rows"] = source.rows
            edge_bytes = b""
        else:
            head["directed"] = self.graph.edges.directed
            head["names"] = self.nodes
            if self.written:
                head["written"] = "lists" if self.written.as_lists else "edges"
            if self.positions:
                head["positions"] = self.positions
            edge_bytes = np.column_stack(self._ids_of_ends()).astype(_PACKED_ID).tobytes()
        return json.dumps(head).encode() + b"\n" + edge_bytes


def unpacked(packed: bytes) -> GivenGraph:
    """The inverse of `GivenGraph.packed`."""
    line, _, edge_bytes = packed.partition(b"\n")
    head = json.loads(line)
    written = None
    if "rows" in head:
        graph = maze_graph(head["rows"])
    elif "thin_walls" in head:
        walls = head["thin_walls"]
        graph = thin_maze_graph(ThinWalls(tuple(walls["above"]), tuple(walls["left"])))
    else:
        names = tuple(head["names"])
        ends = np.frombuffer(edge_bytes, _PACKED_ID)
        first, second = ends[0::2].astype(np.intp), ends[1::2].astype(np.intp)
        edges = Adjacency(len(names), [(first, second)], directed=head["directed"])
        graph = Graph(names, edges, Source())
        if "written" in head:
            written = Written(first, second, as_lists=head["written"] == "lists")
    positions = {node: (x, y) for node, (x, y) in head.get("positions", {}).items()}
    return GivenGraph(graph, head["start"], head["end"], written, positions)
