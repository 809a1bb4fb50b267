"""What a search reports. An event says what happened, never how to draw it."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

Neighbours = Callable[[str], Iterable[str]]


class Kind(IntEnum):
    """`static/js/replay.js` reads these numbers."""

    DEQUEUED = 0
    DISCOVERED = 1
    ADDED_WAYS = 2
    PASSED_OVER = 3


class Event(NamedTuple):
    """One dequeue of `word`, or one look at `word` as a neighbour of the last one dequeued.

    `dist` and `ways` are that word's values afterwards.
    """

    kind: Kind
    word: str
    dist: int
    ways: int
