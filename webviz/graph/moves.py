"""The moves that join two words. Each finds its edges by grouping, never by comparing pairs."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.graph.patterns import Block, Groups, Ints, blanked, blocks_by_length

Pairs = Iterator[tuple[Ints, Ints]]


class _EdgeBudget:
    """Refuses a graph before its edges are allocated."""

    def __init__(self) -> None:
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

    def pairs_sharing(self, keys: Ints, ids: Ints) -> tuple[Ints, Ints]:
        groups = Groups(keys)
        self.spend(groups.pair_count)
        first, second = groups.pairs()
        return ids[first], ids[second]


def _change(blocks: dict[int, Block], budget: _EdgeBudget) -> Pairs:
    """Words that share a blanked pattern (`c_ld`) differ in that letter alone."""
    for ids, rows in blocks.values():
        for patterns in blanked(rows):
            yield budget.pairs_sharing(patterns, ids)


_FINDERS: dict[str, Callable[[dict[int, Block], _EdgeBudget], Pairs]] = {"change": _change}
MOVES = tuple(_FINDERS)


def checked_moves(moves: Iterable[str]) -> tuple[str, ...]:
    """The moves in their standard order."""
    asked = set(moves.split(",") if isinstance(moves, str) else moves)
    unknown = sorted(map(str, asked - set(MOVES)))
    if unknown or not asked:
        problem = f"There is no move {quoted(unknown[0])}" if unknown else "No move is chosen"
        raise InputError("bad-moves", f"{problem}. Choose from {', '.join(MOVES)}.", "moves")
    return tuple(move for move in MOVES if move in asked)


def find_edges(words: Sequence[str], lengths: Ints, moves: Iterable[str]) -> Pairs:
    """Batches of edges, as positions in `words`. An edge may come more than once."""
    blocks, budget = blocks_by_length(words, lengths), _EdgeBudget()
    for move in moves:
        yield from _FINDERS[move](blocks, budget)
