r"""What kind of character each one is, and how a pattern can find the words of any script.

To Python's `re`, a *mark* is no part of a word, although Hindi and Thai write their vowels with
marks. So `\w+` would cut काम in two. We therefore match a pattern against a copy of the text, in
which each such character has a *stand-in* that `re` treats rightly. The copy is as long as the
text, so a match in it says which part of the text to take.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from webviz.words.code_points import NEWER_LETTERS, NEWER_MARKS, NEWER_SYMBOLS

# Persian and the Indic scripts spell with these two invisible characters.
JOINERS = "\u200c\u200d"
# In a text with stand-ins, this pattern matches a letter or a mark.
LETTER = r"[^\W\d_]"
# What we find out about a character is cached. This is room for all those of a Chinese list.
CHARACTERS_CACHED = 30_000

_UNKNOWN = "Cn"


def category(character: str) -> str:
    """Unicode's category, which begins with L for a letter, M for a mark, N for a number, P for
    punctuation and S for a symbol. An older Python takes the same characters for letters.
    """
    known = unicodedata.category(character)
    if known != _UNKNOWN:
        return known
    if character in NEWER_LETTERS:
        return "Lo"
    if character in NEWER_MARKS:
        return "Mn"
    if character in NEWER_SYMBOLS:
        return "So"
    return _UNKNOWN


@lru_cache(CHARACTERS_CACHED)
def is_letter_or_mark(character: str) -> bool:
    return category(character).startswith(("L", "M"))


def with_stand_ins(text: str) -> str:
    """
    >>> with_stand_ins("काम, x²")
    'कəम, x¤'
    """
    if text.isascii() or text.isalpha():
        return text
    return "".join(map(_stand_in, text))


@lru_cache(CHARACTERS_CACHED)
def _stand_in(character: str) -> str:
    if character.isalpha():
        return character
    if is_letter_or_mark(character):
        return "ə"  # Any letter will do that no pattern names.
    kind = category(character)
    if character in JOINERS or kind in ("Pc", "Nl"):
        return "_"  # Like it, ‿ and Ⅷ may be part of a word, but are not letters.
    if kind == "No":
        return "¤"  # `re` would take ² and ½ for part of a word.
    return character


def part_of(text: str, match: re.Match[str], group: int | str = 0) -> str:
    """The part of a text whose stand-ins were matched."""
    return text[match.start(group) : match.end(group)]


def find_all(pattern: re.Pattern[str], text: str, group: int | str = 0) -> list[str]:
    r"""
    >>> find_all(re.compile(r"\w+"), "काम, नाम")
    ['काम', 'नाम']
    """
    return [part_of(text, match, group) for match in pattern.finditer(with_stand_ins(text))]


def without_matches(pattern: re.Pattern[str], text: str) -> str:
    if text.isascii():
        return pattern.sub("", text)
    return without_spans(text, (match.span() for match in pattern.finditer(with_stand_ins(text))))


def without_spans(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """
    >>> without_spans("ladders", [(1, 3), (6, 7)])
    'lder'
    """
    pieces = []
    place = 0
    for start, end in spans:
        pieces.append(text[place:start])
        place = end
    pieces.append(text[place:])
    return "".join(pieces)
