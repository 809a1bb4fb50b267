"""Where a graph comes from. A graph knows names and edges, and its source knows the rest."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from webviz.errors import quoted
from webviz.graph.solution import Reason

Bound = Callable[[str], int]


@dataclass(frozen=True)
class Source:
    """A list of edges. Words and mazes each know more."""

    moves: tuple[str, ...] = ()

    def bound_to(self, end: str) -> Bound | None:
        """For each name, a number of steps that no path from it to `end` can beat."""
        return None

    def changed_places(self, before: str, name: str) -> Sequence[int]:
        """The places in `name` of the letters that the step from `before` brought in."""
        return ()

    def refusal(self, start: str, end: str, names: Container[str]) -> Reason | None:
        """Why there is nothing to search for, if that is plain beforehand."""
        if start not in names and end not in names and start != end:
            neither = f"Neither {quoted(start)} nor {quoted(end)} is in the word list."
            return Reason("start-unlisted", neither)
        for code, name in (("start-unlisted", start), ("end-unlisted", end)):
            if name not in names:
                return Reason(code, f"{quoted(name)} is not in the word list.")
        return None
