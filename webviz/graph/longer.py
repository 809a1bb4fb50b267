"""Lists the ladders that are longer than the shortest, by depth-first search with backtracking."""

from collections.abc import Iterator

from webviz import effort, limits
from webviz.graph.distances import UNREACHED, distances_from
from webviz.graph.graph import Graph
from webviz.graph.solution import PlainSolution


class LongerLadders:
    """The ladders that are from 1 to `extra` steps longer than the shortest, and repeat no node.

    Iterate over it to find them one by one: shorter ones first, and then in sorted order.
    Their number grows exponentially, so the work is limited. If that limit ends the list,
    `cut_at` is the number of steps that it had reached. All shorter ladders have been listed.
    """

    def __init__(self, graph: Graph, shortest: PlainSolution, extra: int) -> None:
        self._graph = graph
        self._shortest = shortest
        self._extra = extra
        self._looks = 0
        self._neighbours: dict[int, list[int]] = {}
        self._longer_may_exist = False
        self.cut_at: int | None = None

    @property
    def cut_short(self) -> bool:
        return self.cut_at is not None

    def __iter__(self) -> Iterator[list[str]]:
        distance = self._shortest.distance
        if not distance or self._extra == 0:
            return
        start = self._graph.id(self._shortest.start)
        end = self._graph.id(self._shortest.end)
        steps_to_end = distances_from(self._graph.edges.reverse(), end).tolist()
        for steps in range(distance + 1, distance + self._extra + 1):
            self._longer_may_exist = False
            yield from self._of_length(steps, start, end, steps_to_end)
            if self.cut_short or not self._longer_may_exist:
                return

    def _sorted_neighbours(self, node: int) -> list[int]:
        if node not in self._neighbours:
            graph = self._graph
            ids = {graph.nodes[other]: other for other in graph.edges.neighbours(node)}
            self._neighbours[node] = [ids[name] for name in graph.sorted(ids)]
        return self._neighbours[node]

    def _of_length(
        self, steps: int, start: int, end: int, steps_to_end: list[int]
    ) -> Iterator[list[str]]:
        """The ladders of exactly `steps`. It notes whether it turned back from any longer path."""
        names = self._graph.nodes
        neighbours = self._sorted_neighbours
        # The nodes of the present path, in order, each with the neighbours that it has yet to try.
        path = {start: iter(neighbours(start))}
        while path:
            last = next(reversed(path))
            for node in path[last]:
                self._looks += 1
                if self._looks > limits.MAX_LONGER_LADDER_LOOKS:
                    self.cut_at = steps
                    return
                if self._looks % effort.QUICK_ROUNDS == 0:
                    effort.goes_on()

                # A one-way edge may lead to a node that cannot reach END.
                if node in path or steps_to_end[node] == UNREACHED:
                    continue
                steps_so_far = len(path)
                if steps_so_far + steps_to_end[node] > steps:
                    # Even the shortest way on from this node would be too long.
                    self._longer_may_exist = True
                elif node != end:
                    path[node] = iter(neighbours(node))
                    break  # Go deeper. The other neighbours of `last` are tried on the way back.
                elif steps_so_far == steps:
                    self._looks += steps  # Writing the ladder out is work too.
                    yield [names[each] for each in (*path, end)]
            else:
                path.popitem()  # The loop has tried every neighbour of `last`, so back up.
