"""What each faulty search answers, and where it first parts from the right one."""

from collections.abc import Iterable
from itertools import islice, zip_longest

from webviz import limits
from webviz.graph.wordgraph import WordGraph
from webviz.search.events import Event
from webviz.search.faults import faulty_bfs


def faulty_count(graph: WordGraph, start: str, end: str, fault: str) -> int | None:
    """WAYS[end] when the faulty search is over, or None if it passes the work limit."""
    count = int(start == end)
    for number, event in enumerate(faulty_bfs(graph.neighbours, start, end, fault)):
        if number == limits.MAX_TRACE_EVENTS:
            return None
        if event.word == end:
            count = event.ways
    return count


def first_difference(right: Iterable[Event], faulty: Iterable[Event]) -> int | None:
    """The first step after which the two searches are in different states."""
    pairs = islice(zip_longest(right, faulty), limits.MAX_TRACE_EVENTS)
    return next((step for step, (one, other) in enumerate(pairs, 1) if one != other), None)
