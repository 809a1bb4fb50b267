"""Listed words that a user may have meant."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Sequence

_SHORTLIST = 400
# An accent, or the e that stands for an umlaut.
_ACCENT = re.compile("[\u0300-\u036f]|(?<=[aou])e")


def _unaccented(word: str) -> str:
    return _ACCENT.sub("", unicodedata.normalize("NFD", word.casefold()))


def near_spellings(word: str, listed: Sequence[str], most: int = 5) -> list[str]:
    """
    >>> near_spellings("sgae", ["fool", "sage", "save"])
    ['sage', 'save']
    >>> near_spellings("fuesse", ["fresse", "füße", "muße"])
    ['füße', 'fresse']
    """
    # difflib is slow, so it sees only the words that share the most letters.
    own = set(word)
    shortlist = heapq.nsmallest(_SHORTLIST, listed, key=lambda other: len(own ^ set(other)))
    close = difflib.get_close_matches(word, shortlist, _SHORTLIST, cutoff=0.6)
    # The right letters in the wrong order is the likeliest slip, and difflib rates it low.
    close.sort(key=lambda other: sorted(other) != sorted(word))
    return list(dict.fromkeys([*_same_but_for_accents(word, listed), *close]))[:most]


def _same_but_for_accents(word: str, listed: Sequence[str]) -> list[str]:
    """The words that differ only in what a keyboard may lack. difflib misses short ones."""
    plain = _unaccented(word)
    candidates = (other for other in listed if not (word.isascii() and other.isascii()))
    return [other for other in candidates if _unaccented(other) == plain]
