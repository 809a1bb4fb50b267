"""Reads the trace that a student's program prints: a line for each word that leaves the queue.

The line has the word, its DIST and its WAYS. Students print those in many ways, such as
`cord 1 1` or `Visiting cord (dist=1, ways=1)`, and among other lines that we must pass over.
"""

import re
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from webviz.words.characters import find_all, without_matches
from webviz.words.letters import is_code, normalise

# What follows a label, as in `dist=2` or `dist[cord] = 2`.
_VALUE = r"(?:\[(?P<word>[^\]]*)\])?[\s\"':=]{0,5}(?P<number>-?\d+)"
_DIST = re.compile(rf"(?i)\b(?:dist|distance|depth|level|layer|steps|d)\b{_VALUE}")
_WAYS = re.compile(rf"(?i)\b(?:ways|count|cnt|paths|num_?ways|num_?paths|w)\b{_VALUE}")
_TOKEN = re.compile(r"(?<!\w)-\d+|\w+")
# As in "Case #2" and "test 2 of 10".
_HEADING = re.compile(r"(?i)^\W*(?:case|test)\s*(?:#\s*\d+|\d+\s*(?::|of\b))")
# Some programs print the whole queue after the values.
_QUEUE_AT_THE_END = re.compile(r"(?i)(?<=\d)\W+(?:(?:queue|q|deque|frontier)\b|[\[{|]).*")
# A program that counts in floating point prints 3 as 3.0. Any other fraction is a time.
_POINT_ZERO = re.compile(r"(?<=\d)\.0\b")
_FRACTION = re.compile(r"\d\.\d")
# A longer line is no line of a trace, and could make the patterns slow.
_LONGEST_LINE = 400

# Programs print these around the word. Any of them may be a word of the list too, and is taken for
# the word if the line has no better one.
_LABELS = frozenset(
    {"word", "node", "current", "cur", "curr", "now", "dist", "ways", "step", "debug", "trace"}
    | {"pop", "pops", "popped", "take", "took", "visit", "out", "front", "log", "processing"}
    | {"visiting", "visited", "expanding", "taking", "popping", "removed", "distance"}
)
_SMALL_WORDS = frozenset({"with", "and", "has", "is", "at"})
# A word that begins like this, before the listed word, shows that the line is about another event.
_OTHER_EVENTS = re.compile(
    r"push|enq|add|append|queue|frontier|discover|found|neighbo|skip|next|new|check|see"
)
# A line such as `size 3 4` looks like a line of the trace, and "size" may be a listed word. But a
# word leaves the queue once, or twice by mistake, while a measurement is printed again and again.
_MEASURES = frozenset({"size", "len", "length", "queue", "time", "seen", "left", "layer", "level"})
_MOST_TURNS_OF_A_WORD = 2

# The bounds on the lengths keep a hostile address from being slow to read.
_COMPACT_LINE = re.compile(
    r"(?P<word>[^.*\s]{1,256})\.(?P<dist>-?[0-9]{1,400})\.(?P<ways>-?[0-9]{1,400})"
)


class Line(NamedTuple):
    word: str
    dist: int
    ways: int


def trace_in(text: str, listed: Container[str]) -> list[Line]:
    """Picks the lines of the trace out of everything that a program printed.

    A word that is not listed is kept only if it is one letter away from an earlier word. Then it is
    most likely a neighbour that the program should not have taken, which we want to point out.
    """
    lines: list[Line] = []
    patterns_so_far: set[tuple[str, str]] = set()
    for printed in text.splitlines():
        line = _line_of(printed, listed)
        if not line:
            continue
        patterns = _patterns_of(line.word)
        if line.word in listed or patterns & patterns_so_far:
            lines.append(line)
            patterns_so_far |= patterns
    turns = Counter(line.word for line in lines)
    measurements = {word for word in _MEASURES if turns[word] > _MOST_TURNS_OF_A_WORD}
    return [line for line in lines if line.word not in measurements]


def _patterns_of(word: str) -> set[tuple[str, str]]:
    """Gives a pattern for each letter of the word: "at" gives ("", "t") and ("a", "").

    A pattern is what stands before and after one letter. Neighbours share a pattern.
    """
    return {(word[:place], word[place + 1 :]) for place in range(len(word))}


def _line_of(printed: str, listed: Container[str]) -> Line | None:
    """Reads the word, DIST and WAYS on one printed line. Gives None if it is no line of a trace."""
    # The line may be too long only because of its queue, so that is taken off first.
    text = without_matches(_QUEUE_AT_THE_END, printed[: 2 * _LONGEST_LINE])
    text = _POINT_ZERO.sub("", text)
    if len(text) > _LONGEST_LINE or _HEADING.match(text):
        return None
    dist = _DIST.search(text)
    ways = _WAYS.search(text)
    if not dist or not ways:
        return _unlabelled_line(text, listed)
    # The labels and their values are taken out, but a word in their brackets stays.
    for labelled_value in (_DIST, _WAYS):
        text = labelled_value.sub(r" \g<word> ", text, count=1)
    names, _ = _names_and_numbers(_tokens_of(text), listed)
    word = _word_among(names, listed)
    return Line(word, int(dist["number"]), int(ways["number"])) if word else None


def _unlabelled_line(text: str, listed: Container[str]) -> Line | None:
    """Reads a line such as `cord 1 1`, or gives None.

    With no labels to go by, there must be two numbers: DIST and then WAYS. A counter may stand
    before the word.
    """
    if _FRACTION.search(text):
        return None
    tokens = _tokens_of(text)
    names, numbers = _names_and_numbers(tokens, listed)
    has_a_counter_first = len(numbers) == 3 and names == [tokens[1]]  # As in "7: cold 0 1".
    if has_a_counter_first:
        numbers = numbers[1:]
    word = _word_among(names, listed)
    if not word or len(numbers) != 2:
        return None
    return Line(word, dist=numbers[0], ways=numbers[1])


def _tokens_of(text: str) -> list[str]:
    return [normalise(token) for token in find_all(_TOKEN, text)]


def _names_and_numbers(tokens: list[str], listed: Container[str]) -> tuple[list[str], list[int]]:
    """Sorts a line's tokens into names and numbers.

    A list may hold codes such as 007, so the first number that is listed counts as a name.
    """
    names = []
    numbers = []
    has_met_a_code = False
    for token in tokens:
        if not is_code(token.removeprefix("-")):
            names.append(token)
        elif not has_met_a_code and is_code(token) and token in listed:
            names.append(token)
            has_met_a_code = True
        else:
            numbers.append(int(token))
    return names, numbers


def _word_among(names: list[str], listed: Container[str]) -> str:
    """Picks the word that leaves the queue. Gives "" if there are several, or none does."""
    names = list(dict.fromkeys(names))
    known = [name for name in names if name in listed]
    if not known:
        return names[-1] if names else ""
    before_the_last = names[: names.index(known[-1])]
    if any(_OTHER_EVENTS.match(name) for name in before_the_last):
        return ""
    ordinary = [name for name in known if name not in _LABELS and name not in _SMALL_WORDS]
    labels = [name for name in known if name in _LABELS]
    if labels and not ordinary:
        return labels[-1]  # In "pop word 2 3", the label comes first.
    candidates = ordinary or known
    return candidates[0] if len(candidates) == 1 else ""


def compact(lines: list[Line]) -> str:
    """Writes a trace in the short form that an address holds.

    >>> compact([Line("cold", 0, 1), Line("cord", 1, 1)])
    'cold.0.1,cord.1.1'
    """
    return ",".join(f"{line.word}.{line.dist}.{line.ways}" for line in lines)


def from_compact(text: str) -> list[Line] | None:
    """Reads a trace in the form that `compact` writes. Gives None for any other text."""
    lines = []
    for part in text.split(","):
        found = _COMPACT_LINE.fullmatch(part)
        if not found:
            return None
        lines.append(Line(found["word"], int(found["dist"]), int(found["ways"])))
    return lines
