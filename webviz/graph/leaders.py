"""Which nodes share an island, found with no search. This is *union-find*, on many edges at once.

A search for each island would be slow, since a list may have a hundred thousand islands. Instead,
nodes form teams, and the lowest node of a team is its *leader*. Each node begins as a team of one.
Wherever an edge joins two teams, the higher leader follows the lower. For the path 0 - 2 - 1:

    node                0  1  2
    leader at first     0  1  2
    after one round     0  1  0     2 could follow 0 or 1, and takes the lowest
    after two rounds    0  0  0     the edge 2 - 1 now joins the teams of 0 and 1

A team with an edge to another merges within two rounds. So even a long path needs only a few.
"""

import numpy as np

from webviz import effort
from webviz.graph.adjacency import Adjacency
from webviz.graph.patterns import Ints


def leaders_of(two_way: Adjacency) -> Ints:
    """For each node, the lowest node on its island.

    >>> leaders_of(Adjacency(4, [(np.array([0, 1]), np.array([2, 2]))])).tolist()
    [0, 0, 0, 3]
    """
    leaders = np.arange(two_way.size, dtype=np.intp)
    for sources, targets in two_way.arcs(np.arange(two_way.size)):
        is_upward = sources < targets  # This takes each edge once.
        leaders = _merged(leaders, sources[is_upward], targets[is_upward].astype(np.intp))
    return leaders


def _merged(leaders: Ints, first_ends: Ints, second_ends: Ints) -> Ints:
    """Merges teams until each of these edges has both its ends in one team."""
    while True:
        effort.goes_on()
        joins_teams = leaders[first_ends] != leaders[second_ends]
        if not joins_teams.any():
            return leaders
        first_ends, second_ends = first_ends[joins_teams], second_ends[joins_teams]
        lower = np.minimum(leaders[first_ends], leaders[second_ends])
        higher = np.maximum(leaders[first_ends], leaders[second_ends])
        np.minimum.at(leaders, higher, lower)
        leaders = _at_ends_of_chains(leaders)


def _at_ends_of_chains(leaders: Ints) -> Ints:
    """A node's leader may now follow another, and so on. This finds the last of each such chain.

    Every node skips to its leader's leader, which halves the length of every chain.
    """
    while True:
        next_leaders = leaders[leaders]
        if np.array_equal(next_leaders, leaders):
            return leaders
        leaders = next_leaders
