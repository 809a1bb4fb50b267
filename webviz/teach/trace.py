"""A search's events, recorded in the compact form that the page replays."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from webviz import limits
from webviz.numerals import to_digits
from webviz.teach.events import Event, Kind


@dataclass
class Trace:
    """Columns with one entry an event; `dist` and `ways` have one for each that changes a word."""

    kinds: list[int] = field(default_factory=list)
    subjects: list[int] = field(default_factory=list)
    dist: list[int] = field(default_factory=list)
    ways: list[str] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return vars(self)


def record(events: Iterable[Event], ids: dict[str, int]) -> Trace | None:
    """Record `events`, numbering new words in `ids`. None if they pass the limit."""
    trace = Trace()
    room = limits.MAX_TRACE_EVENTS
    unchanging = (Kind.DEQUEUED, Kind.PASSED_OVER)
    for kind, word, dist, ways in events:
        room -= 1
        trace.kinds.append(kind)
        trace.subjects.append(ids.setdefault(word, len(ids)))
        if kind not in unchanging:
            trace.dist.append(dist)
            trace.ways.append(to_digits(ways))
            room -= ways.bit_length() // 64  # A long number takes the room of several events.
        if room < 0:
            return None
    return trace
