"""The moves that turn one word into another, and how to find all the edges that each makes.

Comparing every pair of words would take far too long. So each move gives every word some keys,
chosen so that two words share a key exactly when the move joins them. Sorting the keys then
brings those words together. `patterns.py` explains how a key is made into an integer.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from webviz import effort, limits
from webviz.errors import InputError, quoted
from webviz.graph.patterns import (
    Block,
    Groups,
    Ints,
    WideInts,
    blanked,
    blocks_by_length,
    paired,
    prefix_numbers,
    renumbered,
    row_numbers,
    suffix_numbers,
)

# Batches of edges. A batch is an array of first ends and an array of second ends.
EdgeBatches = Iterator[tuple[Ints, Ints]]


class _EdgeBudget:
    """Counts edges before they are made, so that too large a graph never takes the memory."""

    def __init__(self, word_count: int) -> None:
        self._word_count = word_count
        self._spent = 0

    def spend(self, edges: int) -> None:
        self._spent += edges
        if self._spent > limits.MAX_EDGES:
            raise InputError(
                "too-many-edges",
                f"These words are too closely connected: their graph has at least "
                f"{self._spent:,} edges, and the limit is {limits.MAX_EDGES:,}. Use fewer words.",
                "list",
            )
        effort.on_graph(self._word_count, self._spent)


def _join_equal_keys(keys: WideInts, ids: Ints, budget: _EdgeBudget) -> tuple[Ints, Ints]:
    """An edge between every two words that have the same key."""
    groups = Groups(keys)
    budget.spend(groups.pair_count)
    first, second = groups.pairs()
    return ids[first], ids[second]


def _change(blocks: dict[int, Block], budget: _EdgeBudget) -> EdgeBatches:
    """The edges that change one letter.

    The key is the word with one letter blanked: `cold` and `cord` share `co_d`.
    """
    for block in blocks.values():
        for patterns in blanked(block.rows):
            yield _join_equal_keys(patterns, block.ids, budget)


def _swap(blocks: dict[int, Block], budget: _EdgeBudget) -> EdgeBatches:
    """The edges that swap two adjacent letters.

    The key is the word with two adjacent letters sorted: `form` and `from` share `f(or)m`.
    """
    for length, block in blocks.items():
        prefixes = prefix_numbers(block.rows)
        suffixes = suffix_numbers(block.rows)
        for place in range(length - 1):
            two_letters = row_numbers(np.sort(block.rows[:, place : place + 2], axis=1))
            other_letters = renumbered(paired(prefixes[place], suffixes[place + 2]))
            yield _join_equal_keys(paired(other_letters, two_letters), block.ids, budget)


def _anagram(blocks: dict[int, Block], budget: _EdgeBudget) -> EdgeBatches:
    """The edges that rearrange the letters.

    The key is the word with all its letters sorted: `stop` and `pots` share `opst`.
    """
    for block in blocks.values():
        keys = row_numbers(np.sort(block.rows, axis=1)).astype(np.int64)
        yield _join_equal_keys(keys, block.ids, budget)


def _resize(blocks: dict[int, Block], budget: _EdgeBudget) -> EdgeBatches:
    """The edges that add or remove one letter.

    `chat` with a letter blanked and `cat` with a blank put in share the key `c_at`.
    """
    for length, short in blocks.items():
        long = blocks.get(length + 1)
        if long is None:
            continue
        # Both lengths are numbered together, so that equal prefixes get equal numbers, and so do
        # equal suffixes. A long word's last letter is in no prefix, and its first in no suffix.
        prefixes = prefix_numbers(np.vstack([short.rows, long.rows[:, :-1]]))
        suffixes = suffix_numbers(np.vstack([short.rows, long.rows[:, 1:]]))
        for prefix, suffix in zip(prefixes, suffixes, strict=True):
            short_keys, long_keys = np.split(paired(prefix, suffix), [len(short.ids)])
            # No two short words share a key, so a binary search finds the only possible match.
            # The remainder keeps a search that runs off the end inside the array.
            order = np.argsort(short_keys)
            candidates = order[np.searchsorted(short_keys[order], long_keys) % len(order)]
            matches = short_keys[candidates] == long_keys
            budget.spend(int(matches.sum()))
            yield short.ids[candidates[matches]], long.ids[matches]


class Move(NamedTuple):
    find_edges: Callable[[dict[int, Block], _EdgeBudget], EdgeBatches]
    # The rest of the sentence "A step may …", on every page and in every file.
    does: str
    example: str


MOVES = {
    "change": Move(_change, "change one letter", "cold, cord"),
    "resize": Move(_resize, "add or remove one letter", "cat, chat"),
    "swap": Move(_swap, "swap two adjacent letters", "form, from"),
    "anagram": Move(_anagram, "rearrange all the letters", "stop, pots"),
}


def moves_in_words(moves: Iterable[str]) -> str:
    """The rest of the sentence "A step may …", for several moves."""
    return ", or ".join(MOVES[move].does for move in moves)


def checked_moves(moves: Iterable[str]) -> tuple[str, ...]:
    """The moves in their standard order. They may also be given as one string with commas."""
    if isinstance(moves, str):
        moves = moves.split(",")
    asked = {str(move).lower() for move in moves}
    unknown = asked - set(MOVES)
    if unknown or not asked:
        problem = f"There is no move {quoted(min(unknown))}" if unknown else "No move is chosen"
        raise InputError("bad-moves", f"{problem}. Choose from {', '.join(MOVES)}.", "moves")
    return tuple(move for move in MOVES if move in asked)


def find_edges(words: Sequence[str], lengths: Ints, moves: Iterable[str]) -> EdgeBatches:
    """The edges that the moves make, as places in `words`. An edge may come more than once."""
    blocks = blocks_by_length(words, lengths)
    budget = _EdgeBudget(len(words))
    for move in moves:
        yield from MOVES[move].find_edges(blocks, budget)
