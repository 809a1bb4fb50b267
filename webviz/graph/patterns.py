"""Blanked-letter patterns as integers, so that NumPy can group words without comparing them.

The pattern `c_ld` is a prefix (`c`) and a suffix (`ld`). Give every distinct prefix a
number, and every distinct suffix, and the pair of numbers names the pattern exactly: there
is no hash, so there is no collision, whatever the alphabet or the length of the words.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz.words.letters import has_simple_letters, letters

Ints = NDArray[np.int64]
Letters = NDArray[np.int32]
# Two numbers below 2**31 fit side by side in one int64.
_HALF = 31


class Block(NamedTuple):
    """The words of one length: their ids, and a row of letter numbers for each."""

    ids: Ints
    rows: Letters


def blocks_by_length(words: Sequence[str], lengths: Ints) -> dict[int, Block]:
    flat = _letter_numbers(words)
    starts = np.cumsum(lengths) - lengths
    blocks = {}
    for length in np.flatnonzero(np.bincount(lengths)).tolist():
        ids = np.flatnonzero(lengths == length)
        windows = np.lib.stride_tricks.sliding_window_view(flat, length)
        blocks[length] = Block(ids, windows[starts[ids]])
    return blocks


def _letter_numbers(words: Sequence[str]) -> Letters:
    """All letters end to end, numbered from 0 with no gaps."""
    text = "".join(words)
    if has_simple_letters(text):
        points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")
        used = np.zeros(int(points.max(initial=0)) + 1, np.bool_)
        used[points] = True
        ranks: Letters = np.cumsum(used, dtype=np.int32) - 1
        return ranks.take(points)
    seen: dict[str, int] = {}
    numbers = (seen.setdefault(letter, len(seen)) for word in words for letter in letters(word))
    return np.fromiter(numbers, np.int32)


def prefix_numbers(rows: Letters) -> list[Letters]:
    """Item `p` numbers the rows so that two agree exactly when their first `p` letters do."""
    base = int(rows.max(initial=0)) + 1
    numbers = [np.zeros(len(rows), np.int32)]
    for column in rows.T:
        longer = numbers[-1].astype(np.int64) * base + column
        if longer.max(initial=0) >> _HALF:
            longer = np.unique(longer, return_inverse=True)[1]
        numbers.append(longer.astype(np.int32))
    return numbers


def suffix_numbers(rows: Letters) -> list[Letters]:
    """Item `p` numbers the rows by their letters from position `p` on."""
    return prefix_numbers(rows[:, ::-1])[::-1]


def paired(first: Letters, second: Letters) -> Ints:
    return (first.astype(np.int64) << _HALF) | second


def blanked(rows: Letters) -> Iterator[Ints]:
    """For each position, the pattern of every row with that position blanked."""
    return map(paired, prefix_numbers(rows)[:-1], suffix_numbers(rows)[1:])


class Groups:
    """Rows grouped by equal key. The number of pairs is known before any is made."""

    def __init__(self, keys: Ints) -> None:
        self._order = np.argsort(keys)
        in_order = keys[self._order]
        ends = np.append(np.flatnonzero(in_order[1:] != in_order[:-1]) + 1, len(keys))
        self._later_mates = np.repeat(ends, np.diff(ends, prepend=0)) - np.arange(len(keys)) - 1
        self.pair_count = int(self._later_mates.sum())

    def pairs(self) -> tuple[Ints, Ints]:
        """Each row with each later member of its group."""
        mates = self._later_mates
        first = np.repeat(np.arange(len(mates)), mates)
        second = spans(np.arange(1, len(mates) + 1), mates)
        return self._order[first], self._order[second]


def spans(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each start and size, end to end."""
    before = np.cumsum(sizes) - sizes
    positions: Ints = np.repeat(starts - before, sizes) + np.arange(int(sizes.sum()))
    return positions
