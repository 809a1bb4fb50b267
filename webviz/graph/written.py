"""The edges of a graph in the order of its file, which `Adjacency` forgets when it sorts them."""

from typing import NamedTuple

import numpy as np

from webviz.graph.adjacency import Adjacency
from webviz.graph.patterns import Ints, WideInts


class Written(NamedTuple):
    """Edge number i leads from the node `first[i]` to the node `second[i]`. None comes twice.

    If the file gave each node a list of neighbours, `as_lists` is true. A two-way edge is then
    here once for each of its ends, since the two lists may have it in different places.
    """

    first: Ints
    second: Ints
    as_lists: bool = False

    def arcs(self, *, directed: bool) -> tuple[Ints, Ints]:
        """The source and the target of every arc, in the order in which they were written."""
        if directed or self.as_lists:
            return self.first, self.second
        # A two-way edge joins the lists of both its ends at the same time.
        ends = np.column_stack([self.first, self.second])
        return ends.ravel(), ends[:, ::-1].ravel()


def as_written(first: Ints, second: Ints, edges: Adjacency, *, as_lists: bool) -> Written | None:
    """The order of a file that has these pairs, of which `edges` was made. Pairs may repeat.

    It is None if the pairs are simply in the order of their ids, as `edges` already has them.
    """
    if as_lists:
        return _as_lists(first, second, edges)
    if edges.directed:
        edge_numbers = _edge_numbers(first, second, edges.size)
    else:
        edge_numbers = _edge_numbers(
            np.minimum(first, second), np.maximum(first, second), edges.size
        )
    if len(edge_numbers) > len(edges):
        kept = _first_mentions(edge_numbers)
        first, second, edge_numbers = first[kept], second[kept], edge_numbers[kept]
    is_sorted = (np.diff(edge_numbers) > 0).all()
    return None if is_sorted else Written(first, second)


def _as_lists(first: Ints, second: Ints, edges: Adjacency) -> Written:
    """Each node's whole list, with the nodes in the order of their ids."""
    if not edges.directed:
        # A two-way edge that only one end lists goes last in the list of its other end.
        first, second = np.concatenate([first, second]), np.concatenate([second, first])
    kept = _first_mentions(_edge_numbers(first, second, edges.size))
    by_node = kept[np.argsort(first[kept], kind="stable")]
    return Written(first[by_node], second[by_node], as_lists=True)


def _edge_numbers(first: Ints, second: Ints, size: int) -> WideInts:
    """A different number for each pair of ends, in a graph of `size` nodes."""
    return first.astype(np.int64, copy=False) * size + second


def _first_mentions(numbers: WideInts) -> Ints:
    """The places at which a number comes for the first time, in ascending order.

    >>> _first_mentions(np.array([7, 4, 7, 1])).tolist()
    [0, 1, 3]
    """
    _, places = np.unique(numbers, return_index=True)
    return np.sort(places)
