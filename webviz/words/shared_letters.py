"""Describes a group of words by the letters that most of them share, as a pattern like "·a·e·"."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from webviz.words.letters import letters

# In a pattern, this stands for any letter.
_ANY_LETTER = "·"
# Two words can share letters by accident, so a pattern must fit at least this many.
_FEWEST_FITTING = 3


def fits(word: str, pattern: str) -> bool:
    """Whether a word fits a pattern from `pattern_of`. Every word fits the empty pattern."""
    if not pattern:
        return True
    found = letters(word)
    wanted = letters(pattern)
    if len(found) != len(wanted):
        return False
    return all(want in (letter, _ANY_LETTER) for letter, want in zip(found, wanted, strict=True))


def pattern_of(words: Sequence[str]) -> str:
    """A pattern that at least half the words fit, or "" if there is none.

    It begins with all blanks, and fills in the places on which the words agree most.

    >>> pattern_of(["cares", "bared", "tames", "stony"])
    '·a·e·'
    """
    spellings = [letters(word) for word in words]
    length, _ = Counter(map(len, spellings)).most_common(1)[0]
    fitting = [word for word in spellings if len(word) == length]

    letter_counts = [Counter(column) for column in zip(*fitting, strict=True)]
    by_agreement = sorted(range(length), key=lambda place: -max(letter_counts[place].values()))
    most_places_filled = ceil(length / 2)

    pattern = [_ANY_LETTER] * length
    for place in by_agreement[:most_places_filled]:
        letter, _ = letter_counts[place].most_common(1)[0]
        still_fitting = [word for word in fitting if word[place] == letter]
        if len(still_fitting) >= max(len(words) / 2, _FEWEST_FITTING):
            pattern[place] = letter
            fitting = still_fitting
    if all(letter == _ANY_LETTER for letter in pattern):
        return ""
    return "".join(pattern)
