"""How hard a puzzle is, from the graph around its solution."""

from typing import NamedTuple

from webviz.graph.bounds import bound_to
from webviz.query import Search

_POINTS_FOR_A_DETOUR = 2
_LEVELS = ((6, "hard"), (3, "medium"), (0, "easy"))


class Difficulty(NamedTuple):
    """`detours` are the steps beyond the letters that differ.

    `traps` are the words beside the solution that look nearer to END but are on no shortest ladder.
    """

    level: str
    detours: int
    traps: list[str]


def difficulty(search: Search, ladder: list[str]) -> Difficulty:
    query, graph = search.query, search.graph
    looks = bound_to(query.end, graph.moves)
    traps = {
        other: None
        for word in ladder
        for other in graph.neighbours(word)
        # A word that nobody knows tempts nobody.
        if looks(other) < looks(word)
        and not (search.solution.through(other) or query.is_unfamiliar(other))
    }
    detours = len(ladder) - 1 - looks(query.start)
    points = _POINTS_FOR_A_DETOUR * detours + len(traps)
    return Difficulty(next(name for least, name in _LEVELS if points >= least), detours, [*traps])
