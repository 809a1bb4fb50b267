"""Puzzles that practise a vocabulary: its words at the ends, and familiar ones between."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from webviz import effort, limits
from webviz.errors import InputError
from webviz.graph.graph import Graph
from webviz.library import Library
from webviz.numerals import counted
from webviz.query import Lexicon, Query, fit_part
from webviz.words.bundled import picked
from webviz.words.letters import letters
from webviz.words.wordlist import WordList

Pair = tuple[str, str]
_ENDS_TRIED, _NAMED = 12, 8


class Vocabulary:
    """`suits` says whether a pair makes the kind of puzzle that is wanted."""

    def __init__(
        self,
        library: Library,
        lexicon: Lexicon,
        words: WordList,
        familiar: WordList | None,
        suits: Callable[[Pair], bool],
    ) -> None:
        if len(words) > limits.MAX_VOCABULARY_WORDS:
            message = (
                f"A vocabulary to practise can have at most {limits.MAX_VOCABULARY_WORDS:,} words."
            )
            raise InputError("over-limit", message, "practise")
        self.words, self._lexicon, self._suits = words, lexicon, suits
        self._by_cause: dict[str, list[str]] = defaultdict(list)
        self._library, self._familiar = library, familiar
        self._made: dict[int | None, tuple[Graph, Graph]] = {}

    def _graphs(self, word: str) -> tuple[Graph, Graph]:
        """That of its length, and the part of it that a puzzle may use."""
        length = Query(word, word, self._lexicon).length
        if length not in self._made:
            whole = self._library.graph(self._lexicon, length)
            self._made[length] = whole, fit_part(whole, self._familiar, picked(self.words.words))
        return self._made[length]

    def pairs(self, steps: Sequence[int], length: int | None, seed: int, count: int) -> list[Pair]:
        """No word stands at an end twice until each that can has done so once."""
        chance, used, pairs = random.Random(seed), Counter[str](), list[Pair]()
        words = chance.sample(self.words.words, len(self.words))
        usable = [word for word in words if self._is_usable(word, steps, length)]
        for turn in range(count):
            before = len(pairs)
            for word in (each for each in usable if used[each] <= turn and len(pairs) < count):
                met = {other for pair in pairs if word in pair for other in pair}
                ends = self._ends(
                    word, steps, lambda end: (used[end], end not in self.words, chance.random())
                )
                if end := next((each for each in ends if each not in met), None):
                    pairs.append((word, end))
                    used.update((word, end))
            if len(pairs) == count or (
                len(pairs) == before and all(used[each] <= turn for each in usable)
            ):
                break
        return pairs

    def _is_usable(self, word: str, steps: Sequence[int], length: int | None) -> bool:
        effort.goes_on()
        if not picked([word]):
            why = "not fit for a class"
        elif length not in (None, len(letters(word))):
            why = "of another length"
        elif word not in self._lexicon:
            why = "not in the main list"
        elif not self._graphs(word)[0].neighbours(word):
            why = "with no word one step away"
        else:
            why = (
                "" if any(self._ends(word, steps, len)) else "with no such puzzle in familiar words"
            )
        self._by_cause[why].append(word)
        return not why

    def _ends(self, word: str, steps: Sequence[int], key: Callable[[str], object]) -> Iterator[str]:
        """As far from it in the whole list as they are in familiar words."""
        whole, known = self._graphs(word)
        near, layers = known.layers(word, max(steps)), whole.layers(word, max(steps))
        for depth in (each for each in steps if each < min(len(near), len(layers))):
            ends = sorted(set(known.named(near[depth])).intersection(whole.named(layers[depth])))
            ordered = islice(sorted(ends, key=key), _ENDS_TRIED)  # type: ignore[arg-type]
            yield from (end for end in ordered if self._suits((word, end)))

    def account(self) -> str:
        """How many of its words could be used, and why not the rest."""
        causes = [
            f"{len(words):,} {why}{_some_of(words)}"
            for why, words in sorted(self._by_cause.items())
            if why
        ]
        usable, size = len(self._by_cause[""]), counted(len(self.words), "word")
        said = f"{usable:,} of the {size} to practise can be used."
        return said + f" Left out: {'; '.join(causes)}." * bool(causes)


def _some_of(words: list[str]) -> str:
    fit = picked(sorted(words))
    return f" ({', '.join(fit[:_NAMED])}{', …' * bool(fit[_NAMED:])})" if fit else ""
