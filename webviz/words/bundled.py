"""The lists that ship with the package. `scripts/build_word_lists.py` makes them."""

from functools import cache
from importlib.resources import files

from webviz.words.wordlist import WordList

BUNDLED = {"common": "Common English", "large": "Large English"}
DEFAULT_LIST = "common"
# Small enough to trace by hand, yet the usual wrong searches all miss its count of 3.
LESSON_WORDS = "cold,bold,gold,cord,card,core,word,care,ward,wore,worm,ware,warm"


@cache
def bundled_list(name: str) -> WordList:
    return WordList((files("webviz.words") / "data" / f"{name}.txt").read_text("ascii").split())
