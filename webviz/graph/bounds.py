"""How far a word must be from END, judging by its letters alone."""

from collections import Counter
from collections.abc import Callable, Sequence

from webviz.words.letters import letters


def bound_to(end: str, moves: Sequence[str]) -> Callable[[str], int]:
    """A bound that never overestimates under these moves.

    >>> bound_to("pots", ["change"])("stop"), bound_to("pots", ["change", "anagram"])("stop")
    (4, 1)
    """
    target = letters(end)
    if tuple(moves) == ("change",):
        return lambda word: sum(a != b for a, b in zip(letters(word), target, strict=True))

    def letters_to_trade(word: str) -> int:
        # One move can rearrange many letters, but none brings in or takes out more than one.
        have, want = Counter(letters(word)), Counter(target)
        return max((have - want).total(), (want - have).total(), int(word != end))

    return letters_to_trade
