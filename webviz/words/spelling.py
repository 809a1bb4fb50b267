"""Listed words that a user may have meant."""

import difflib
import heapq
from collections.abc import Sequence

_SHORTLIST = 400


def near_spellings(word: str, listed: Sequence[str], most: int = 5) -> list[str]:
    """
    >>> near_spellings("sgae", ["fool", "sage", "save"])
    ['sage', 'save']
    """
    # difflib is slow, so it sees only the words that share the most letters.
    own = set(word)
    shortlist = heapq.nsmallest(_SHORTLIST, listed, key=lambda other: len(own ^ set(other)))
    close = difflib.get_close_matches(word, shortlist, _SHORTLIST, cutoff=0.6)
    # The right letters in the wrong order is the likeliest slip, and difflib rates it low.
    return sorted(close, key=lambda other: sorted(other) != sorted(word))[:most]
