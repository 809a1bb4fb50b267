"""Reads a trace as people print it: `word dist ways`, in any dress, among other lines."""

from collections.abc import Container, Iterator
from typing import NamedTuple

import regex

from webviz.words.letters import is_code, normalise

_VALUE = r"(?:\[([^\]]*)\])?[\s\"':=]{0,5}(-?\d+)"
_DIST = regex.compile(rf"(?i)\b(?:dist|distance|depth|level|layer|steps|d)\b{_VALUE}")
_WAYS = regex.compile(rf"(?i)\b(?:ways|count|cnt|paths|num_?ways|num_?paths|w)\b{_VALUE}")
_TOKEN = regex.compile(r"(?<!\w)-\d+|[\w\p{M}]+")
_HEADING = regex.compile(r"(?i)^\W*(?:case|test)\s*(?:#\s*\d+|\d+\s*(?::|of\b))")
# Each of these may be a word of the list too, and is one where the line has no other.
_LABELS = frozenset(
    {
        "word",
        "node",
        "current",
        "cur",
        "curr",
        "now",
        "dist",
        "ways",
        "step",
        "debug",
        "trace",
        "log",
    }
    | {"pop", "pops", "popped", "dequeue", "dequeued", "deq", "take", "took", "visit", "out", "at"}
    | {"with", "and", "has", "is", "front"}
)
_OTHER_DEEDS = regex.compile(
    r"push|enq|add|append|queue|frontier|discover|found|neighbo|skip|next|new"
)
_MOST_DIGITS = 400


class Line(NamedTuple):
    word: str
    dist: int
    ways: int


def trace_in(text: str, listed: Container[str], length: int | None) -> Iterator[Line]:
    """An unlisted word counts only on a bare line, and if it has the `length` of the others."""
    for line in text.splitlines():
        if len(line) < _MOST_DIGITS and not _HEADING.match(line):
            yield from _line_of(regex.sub(r"(?<=\d)\.0\b", "", line), listed, length)


def _line_of(line: str, listed: Container[str], length: int | None) -> Iterator[Line]:
    labelled = [_DIST.search(line), _WAYS.search(line)]
    values = [int(found[2]) for found in labelled if found] if all(labelled) else []
    if values:
        line = _WAYS.sub(r" \1 ", _DIST.sub(r" \1 ", line, 1), 1)
    tokens = [normalise(token) for token in _TOKEN.findall(line)]
    code = next((i for i, token in enumerate(tokens) if is_code(token) and token in listed), None)
    numbers = [t for i, t in enumerate(tokens) if is_code(t.removeprefix("-")) and i != code]
    names = [t for i, t in enumerate(tokens) if i == code or not is_code(t.removeprefix("-"))]
    values = values or [int(number) for number in numbers]
    # "3: cold 0 1" has a counter in front.
    if len(values) == 3 and len(tokens) == 4 and tokens[1] in names:
        values = values[1:]
    words = list(dict.fromkeys(name for name in names if name not in _LABELS)) or names[-1:]
    if len(values) != 2 or (len(words) > 1 and any(map(_OTHER_DEEDS.match, words))):
        return
    known = [word for word in words if word in listed]
    if len(known) == 1 or (len(words) == 1 and len(words[0]) == length and words[0] in line):
        yield Line((known or words)[0], *values)


def compact(lines: list[Line]) -> str:
    """For an address."""
    return ",".join(f"{word}.{dist}.{ways}" for word, dist, ways in lines)


def from_compact(text: str) -> list[Line] | None:
    """None if this is not what `compact` writes."""
    found = [
        regex.fullmatch(r"([^.*\s]{1,256})\.(-?[0-9]{1,400})\.(-?[0-9]{1,400})", part)
        for part in text.split(",")
    ]
    return (
        [Line(each[1], int(each[2]), int(each[3])) for each in found if each]
        if all(found)
        else None
    )
