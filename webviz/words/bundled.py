"""The lists that ship with the package. `scripts/build_word_lists.py` makes them."""

import fnmatch
import re
from collections.abc import Container, Iterable
from functools import cache
from importlib.resources import files
from itertools import filterfalse

from webviz.words.wordlist import WordList

BUNDLED = {"common": "Common English", "large": "Large English", "everyday": "Everyday English"}
DEFAULT_LIST = "common"
# Small enough to trace by hand, yet the usual wrong searches all miss its count of 3.
LESSON_QUERY = {
    "start": "cold",
    "end": "warm",
    "words": "cold,bold,gold,cord,card,core,word,care,ward,wore,worm,ware,warm",
}


@cache
def bundled_list(name: str) -> WordList:
    return WordList((files("webviz.words") / "data" / f"{name}.txt").read_text("ascii").split())


def is_blocked(word: str) -> bool:
    """Whether the product must never put this word on a classroom wall by itself."""
    whole, patterns = _blocked()
    return word in whole or patterns.match(word) is not None


def picked(words: Iterable[str], familiar: Container[str] | None = None) -> list[str]:
    """Wherever the product chooses words: the familiar ones first, and none that is blocked.

    >>> picked(["crap", "crag", "crab"], {"crab"})
    ['crab', 'crag']
    """
    fit = filterfalse(is_blocked, words)
    return sorted(fit, key=lambda word: familiar is not None and word not in familiar)


@cache
def _blocked() -> tuple[frozenset[str], re.Pattern[str]]:
    lines = (files("webviz.words") / "data" / "blocked.txt").read_text("utf-8").splitlines()
    entries = [entry for line in lines if not line.startswith("#") for entry in line.split()]
    patterns = (fnmatch.translate(entry) for entry in entries if "*" in entry)
    return frozenset(entries), re.compile("|".join(patterns))
