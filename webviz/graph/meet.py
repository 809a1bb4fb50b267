"""The fast search behind `solve`: BFS from both ends, a layer at a time.

Layers grow quickly, so two searches of half the depth meet after seeing a small part of
what one full search sees. `webviz.search.bfs` is the plain version; tests hold them equal.
"""

from webviz.graph.adjacency import Adjacency


class _Side:
    def __init__(self, edges: Adjacency, first: int) -> None:
        self.edges, self.layers, self._seen = edges, [{first}], {first}

    def grows(self) -> bool:
        around = self.edges.around(self.layers[-1])
        if self.edges.directed:
            layer = around - self._seen
            self._seen |= layer
        else:  # A neighbour lies in the same layer or an adjacent one.
            layer = around.difference(*self.layers[-2:])
        self.layers.append(layer)
        return bool(layer)

    def leading_to(self, middle: set[int], back: Adjacency) -> list[set[int]]:
        """From the middle outward, the words of each layer that are joined to the middle."""
        kept = [middle]
        for layer in self.layers[-2::-1]:
            kept.append(back.around(kept[-1]) & layer)
        return kept[1:]


def ladder_layers(edges: Adjacency, start: int, end: int) -> list[set[int]] | None:
    """For each DIST, the words on a shortest ladder. None when no ladder exists."""
    forward, backward = _Side(edges, start), _Side(edges.reverse(), end)
    while not (middle := forward.layers[-1] & backward.layers[-1]):
        smaller = forward if len(forward.layers[-1]) <= len(backward.layers[-1]) else backward
        if not smaller.grows():
            return None
    before = forward.leading_to(middle, backward.edges)
    return [*before[::-1], middle, *backward.leading_to(middle, edges)]
