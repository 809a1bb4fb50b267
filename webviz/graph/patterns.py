"""Blanked-letter patterns as integers, so that NumPy can group words without comparing them.

The pattern `c_ld` is a prefix (`c`) and a suffix (`ld`). Give every distinct prefix a
number, and every distinct suffix, and the pair of numbers names the pattern exactly: there
is no hash, so there is no collision, whatever the alphabet or the length of the words.

All our NumPy code must also be right in a browser. There NumPy's usual integer, `np.intp`, has only
32 bits, and an array that overflows gives no warning. So we keep to these rules:

- Ids, places and counts of nodes or edges are `Ints`, the usual integers. Our limits keep them
  small. Functions such as `np.repeat` and `np.bincount` refuse anything wider in a browser.
- Whatever could pass two thousand million is `WideInts`: two ids in one key, WAYS, or a count of
  pairs. Widen *before* you shift, multiply or add: `a.astype(np.int64) * size`, or
  `a.sum(dtype=np.int64)`.
- Bytes that are stored or hashed name their type, as in `"<i4"`.
- If the order of ties can reach a user, sort with `kind="stable"`. Other sorts leave ties in an
  order that depends on the processor.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from webviz.words.letters import has_simple_letters, letters

Ints = NDArray[np.intp]
WideInts = NDArray[np.int64]
SmallInts = NDArray[np.int32]
# A number in `SmallInts` needs at most this many bits, so two fit in one of `WideInts`.
_SMALL_BITS = 31


class Block(NamedTuple):
    """The words of one length: their ids, and for each a row with a number for every letter."""

    ids: Ints
    rows: SmallInts


def blocks_by_length(words: Sequence[str], lengths: Ints) -> dict[int, Block]:
    """Groups the words by their number of letters, which `lengths` gives.

    >>> blocks_by_length(["ab", "c", "ca"], np.array([2, 1, 2]))[2].rows.tolist()
    [[0, 1], [2, 0]]
    """
    all_letters = _letter_numbers(words)
    word_starts = np.cumsum(lengths) - lengths
    blocks = {}
    for length in np.flatnonzero(np.bincount(lengths)).tolist():
        ids = np.flatnonzero(lengths == length)
        # Row `i` of this view is the `length` letters from place `i` on. Nothing is copied.
        windows = np.lib.stride_tricks.sliding_window_view(all_letters, length)
        blocks[length] = Block(ids, windows[word_starts[ids]])
    return blocks


def _letter_numbers(words: Sequence[str]) -> SmallInts:
    """The letters of all the words, end to end. The distinct letters are numbered 0, 1, 2, …"""
    text = "".join(words)
    if has_simple_letters(text):
        # Each letter is one code point. Its number is how many lower code points are in use.
        code_points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<i4")
        is_used = np.zeros(int(code_points.max(initial=0)) + 1, np.bool_)
        is_used[code_points] = True
        number_of_code_point: SmallInts = np.cumsum(is_used, dtype=np.int32) - 1
        return number_of_code_point.take(code_points)
    # Here a letter may be several code points. Each new letter takes the next number.
    seen: dict[str, int] = {}
    numbers = (seen.setdefault(letter, len(seen)) for word in words for letter in letters(word))
    return np.fromiter(numbers, np.int32)


def prefix_numbers(rows: SmallInts) -> list[SmallInts]:
    """Item `p` numbers the rows by their first `p` letters: equal numbers mean equal prefixes.

    A prefix is read as a number whose digits are its letters. Here they are in base 10:

    >>> [each.tolist() for each in prefix_numbers(np.array([[1, 2], [1, 9]]))]
    [[0, 0], [1, 1], [12, 19]]
    """
    base = int(rows.max(initial=0)) + 1
    numbers = [np.zeros(len(rows), np.int32)]
    for next_letters in rows.T:
        longer = numbers[-1].astype(np.int64) * base + next_letters
        if longer.max(initial=0) < 2**_SMALL_BITS:
            numbers.append(longer.astype(np.int32))
        else:
            numbers.append(renumbered(longer))
    return numbers


def suffix_numbers(rows: SmallInts) -> list[SmallInts]:
    """Item `p` numbers the rows by their letters from place `p` to the end."""
    return prefix_numbers(rows[:, ::-1])[::-1]


def row_numbers(rows: SmallInts) -> SmallInts:
    """Numbers the rows by all their letters: equal numbers mean equal rows."""
    return prefix_numbers(rows)[-1]


def renumbered(numbers: WideInts) -> SmallInts:
    """Small numbers in place of large ones. Those that were equal are still equal.

    >>> renumbered(np.array([900, 70, 900])).tolist()
    [1, 0, 1]
    """
    _, places_among_distinct = np.unique(numbers, return_inverse=True)
    return places_among_distinct.astype(np.int32)


def paired(first: SmallInts, second: SmallInts) -> WideInts:
    """One number for each pair of numbers: the first in the high bits, the second in the low."""
    return (first.astype(np.int64) << _SMALL_BITS) | second


def blanked(rows: SmallInts) -> Iterator[WideInts]:
    """For each place in turn, the pattern of every row with the letter at that place blanked."""
    prefixes = prefix_numbers(rows)
    suffixes = suffix_numbers(rows)
    for place in range(rows.shape[1]):
        yield paired(prefixes[place], suffixes[place + 1])


class Groups:
    """Groups rows by equal key. It knows how many pairs the groups make before it makes any.

    Rows 0, 2 and 3 share a key here, so they make three pairs:

    >>> Groups(np.array([5, 8, 5, 5])).pair_count
    3
    """

    def __init__(self, keys: WideInts) -> None:
        # Sorting puts the members of each group side by side.
        self._order = np.argsort(keys)
        sorted_keys = keys[self._order]
        key_changes = np.flatnonzero(sorted_keys[1:] != sorted_keys[:-1]) + 1
        group_ends = np.append(key_changes, len(keys))
        group_sizes = np.diff(group_ends, prepend=0)
        # For each place in sorted order, how many members of its group come after it.
        self._later_members = np.repeat(group_ends, group_sizes) - np.arange(len(keys)) - 1
        self.pair_count = int(self._later_members.sum(dtype=np.int64))

    def pairs(self) -> tuple[Ints, Ints]:
        """Pairs each row with each later member of its group."""
        places = np.arange(len(self._order))
        first = np.repeat(places, self._later_members)
        second = spans(places + 1, self._later_members)
        return self._order[first], self._order[second]


def spans(starts: Ints, sizes: Ints) -> Ints:
    """`range(start, start + size)` for each start and size, end to end.

    >>> spans(starts=np.array([10, 50]), sizes=np.array([3, 2])).tolist()
    [10, 11, 12, 50, 51]
    """
    # Count 0, 1, 2, … through the whole result, and shift each span to where it should start.
    places_in_result = np.cumsum(sizes) - sizes
    numbers: Ints = np.repeat(starts - places_in_result, sizes) + np.arange(int(sizes.sum()))
    return numbers
