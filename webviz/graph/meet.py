"""The fast search behind `solve`: BFS from both ends, a layer at a time.

Layers grow quickly, so two searches of half the depth meet after seeing a small part of
what one full search sees. `webviz.search.bfs` is the plain version; tests hold them equal.
"""

from webviz.graph.adjacency import Adjacency


def ladder_layers(edges: Adjacency, start: int, end: int) -> list[set[int]] | None:
    """For each DIST, the words on a shortest ladder. None when no ladder exists."""
    forward, backward = [{start}], [{end}]
    while not (middle := forward[-1] & backward[-1]):
        side = forward if len(forward[-1]) <= len(backward[-1]) else backward
        # A neighbour lies in the same layer or an adjacent one, so no seen-set is needed.
        layer = edges.around(side[-1]).difference(*side[-2:])
        if not layer:
            return None
        side.append(layer)
    return [*_walk_back(edges, middle, forward)[::-1], middle, *_walk_back(edges, middle, backward)]


def _walk_back(edges: Adjacency, middle: set[int], side: list[set[int]]) -> list[set[int]]:
    """From the middle outward, the words of each layer that lead to the middle."""
    kept = [middle]
    for layer in side[-2::-1]:
        kept.append(edges.around(kept[-1]) & layer)
    return kept[1:]
