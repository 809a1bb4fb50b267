"""Matching what a person types to the names of a graph."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

from webviz.limits import MAX_WORD_LETTERS
from webviz.words.letters import without_invisibles

_PIECE = re.compile(r'"(?:[^"]|"")+"(?![^\s,;])|[^\s,;]+')
# A phone curls the quotes that are typed on it, and a keyboard for Chinese widens digits.
_PLAIN = str.maketrans("‘’“”０１２３４５６７８９", "''\"\"0123456789")
_MARKS = re.compile(r"""[-–—=]*>|[-–—→\[\]()'"\s,;]|\.$""")


def clean_name(text: str) -> str:
    """
    >>> clean_name(" New \t York ")
    'New York'
    """
    return unicodedata.normalize(
        "NFC", " ".join(without_invisibles(text).translate(_PLAIN).split())
    )


def as_named(typed: str, names: Sequence[str]) -> str:
    """The one of the sorted `names` that was typed. Another case will do, if only one fits.

    >>> [as_named(typed, ["AB", "Ab", "Boston"]) for typed in ("boston", "Ab", "ab")]
    ['Boston', 'Ab', 'ab']
    """
    name = clean_name(typed)
    fitting = [] if _is_in(name, names) else list(islice(_in_any_case("", name, names), 2))
    return fitting[0] if len(fitting) == 1 else name


def _is_in(name: str, names: Sequence[str]) -> bool:
    place = bisect_left(names, name)
    return place < len(names) and names[place] == name


def _in_any_case(begun: str, rest: str, names: Sequence[str]) -> Iterator[str]:
    """Follows only the beginnings that some name has, so that the choices do not multiply."""
    place = bisect_left(names, begun)
    if place == len(names) or not names[place].startswith(begun):
        return
    if not rest:
        yield from [begun] * (names[place] == begun)
    for letter in {rest[0], rest[0].lower(), rest[0].upper()} if rest else ():
        yield from _in_any_case(begun + letter, rest[1:], names)


def names_in(text: str, names: Sequence[str]) -> list[str]:
    """Several names, whatever stands between them. One that the graph lacks is kept as typed.

    >>> names_in('a->b, washington, d.c. "A" Z', ["A", "B", "Washington, D.C."])
    ['A', 'B', 'Washington, D.C.', 'A', 'Z']
    >>> names_in("ABA", ["A", "B"])
    ['A', 'B', 'A']
    """

    def known(typed: str) -> list[str]:
        is_quoted = re.fullmatch(r'"(.+)"', typed)
        tried = [is_quoted[1].replace('""', '"'), typed] if is_quoted else [typed]
        return [name for each in tried if _is_in(name := as_named(each, names), names)][:1]

    pieces = list(_PIECE.finditer(text))
    if all(alone := [known(piece[0]) for piece in pieces]):
        return [name for (name,) in alone]
    found, first = list[str](), 0
    while first < len(pieces):
        begin, last = pieces[first].start(), first
        for place, piece in enumerate(pieces[first + 1 : first + MAX_WORD_LETTERS // 2], first + 1):
            last = place if known(text[begin : piece.end()]) else last
        typed = text[begin : pieces[last].end()]
        are_letters = len(names) < 100 and all(len(name) == 1 for name in names)
        parts = [
            known(part)
            for part in (_MARKS.sub("", typed) if are_letters else _MARKS.split(typed))
            if part
        ]
        apart = [name for (name,) in parts] if all(parts) else [clean_name(typed).strip('"')]
        found, first = found + (known(typed) or apart), last + 1
    return found
