"""A search's events, recorded in the compact form that the page replays."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from webviz import limits
from webviz.numerals import from_digits, to_digits
from webviz.search.events import CHANGING, Event, Kind


@dataclass
class Trace:
    """`kinds` and `subjects` have an entry for each event, the rest for each that changes a word.

    `frontier` says how waiting words leave: `queue`, `stack`, `ranked`, or `path` for a
    search that holds only the ladder that it is on.
    """

    frontier: str = "queue"
    cut_short: bool = False
    kinds: list[int] = field(default_factory=list)
    subjects: list[int] = field(default_factory=list)
    dist: list[int] = field(default_factory=list)
    ways: list[str] = field(default_factory=list)
    ranks: list[int] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        return {**vars(self), "ranks": self.ranks if any(self.ranks) else []}


def record(events: Iterable[Event], ids: dict[str, int], frontier: str = "queue") -> Trace:
    """Record `events` up to the limit, numbering new words in `ids`."""
    trace = Trace(frontier)
    room = limits.MAX_TRACE_EVENTS
    for kind, word, dist, ways, rank in events:
        if room <= 0:
            trace.cut_short = True
            break
        room -= 1
        trace.kinds.append(kind)
        trace.subjects.append(ids.setdefault(word, len(ids)))
        if kind in CHANGING:
            trace.dist.append(dist)
            trace.ways.append(to_digits(ways))
            trace.ranks.append(rank)
            room -= ways.bit_length() // 64  # A long number takes the room of several events.
    return trace


@dataclass
class State:
    """Where a BFS stands, for drawing it on the server. `ways` holds every discovered word."""

    ways: dict[int, int]
    done: set[int] = field(default_factory=set)
    looked_along: set[frozenset[int]] = field(default_factory=set)
    current: int = -1
    looked: int = -1
    finished: bool = False


def state_at(trace: Trace, step: int | None) -> State:
    state, changes = State({0: 1}), iter(trace.ways)
    for kind, word in zip(trace.kinds[:step], trace.subjects, strict=False):
        if kind == Kind.DEQUEUED:
            state.current, state.looked = word, -1
            state.done.add(word)
        else:
            state.looked = word
            state.looked_along.add(frozenset((state.current, word)))
        if kind in CHANGING:
            state.ways[word] = from_digits(next(changes))
    if step is None or step >= len(trace.kinds):
        state.current, state.looked, state.finished = -1, -1, True
    return state
