"""The lesson's parts, in order. The outline, the clicker and `docs/teaching.md` follow this."""

from typing import NamedTuple

_GUESS_FIRST = {"hide": "1", "step": "0"}


class Part(NamedTuple):
    """`stops` are the views that a clicker goes through. The first opens the part."""

    minutes: int
    title: str
    label: str
    stops: list[dict[str, str]]


def _screen(minutes: int, title: str, label: str, number: int) -> Part:
    return Part(minutes, title, label, [{"screen": str(number)}])


_FAULTS = [
    {"activity": "bugs", "fault": fault, **_GUESS_FIRST, "by": "word"}
    for fault in ("plus-one", "stop-early")
]
_RIVALS = [
    {"activity": "compare", "on": "dictionary", "right": rival, **_GUESS_FIRST, "by": "layer"}
    for rival in ("a-star", "dijkstra", "dfs")
]
PLAN = [
    _screen(4, "Solve one by hand", "By hand", 1),
    _screen(3, "Words as a graph", "Graph", 2),
    Part(4, "How the graph is built", "Patterns", [{"activity": "patterns"}]),
    _screen(5, "The queue and the layers", "Queue", 3),
    _screen(3, "The first arrival", "Arrival", 4),
    _screen(4, "Why WAYS adds", "WAYS", 5),
    _screen(3, "Walking back to the DAG", "DAG", 6),
    Part(6, "Predict the search", "Predict", [{"activity": "predict", "by": "word"}]),
    Part(6, "Bug lab", "Bug lab", _FAULTS),
    _screen(3, "The cost on a real dictionary", "Cost", 7),
    Part(4, "Compare searches", "Compare", _RIVALS),
    _screen(5, "Build a list of your own", "Build", 8),
]
