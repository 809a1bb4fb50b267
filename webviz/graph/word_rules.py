"""Makes the graph of a word list, and holds the rules that apply only when nodes are words."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence

import numpy as np

from webviz import effort
from webviz.errors import InputError, quoted
from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import Graph
from webviz.graph.moves import checked_moves, find_edges
from webviz.graph.order import in_order
from webviz.graph.solution import Reason
from webviz.graph.source import Bound, Source
from webviz.limits import MAX_WORD_LETTERS
from webviz.text.nouns import WORDS
from webviz.words.case import as_listed
from webviz.words.letters import changed_places, checked_word, lengths, letters


class WordRules(Source):
    """The source of a graph whose nodes are words, joined by `moves`."""

    kind = "words"
    nouns = WORDS
    estimates = "by comparing their letters"

    def check(self, typed: str, field: str, label: str) -> None:
        checked_word(typed, field, label)

    def spelling(self, typed: str, names: Sequence[str]) -> str:
        return as_listed(typed, names)

    def split(self, text: str, names: Sequence[str]) -> list[str]:
        return text.replace(",", " ").split()

    def sorted(self, names: Iterable[str]) -> list[str]:
        return sorted(names)  # A digit in a word is one more letter, and no number.

    def bound_to(self, end: str) -> Bound:
        """The fewest steps to `end` that a word's letters allow, whichever words are listed.

        >>> [WordRules((move,)).bound_to("pots")("stop") for move in ("change", "anagram")]
        [4, 1]
        """
        end_letters = letters(end)

        def letters_that_differ(word: str) -> int:
            # A step changes one letter, so each letter that differs needs a step of its own.
            return sum(a != b for a, b in zip(letters(word), end_letters, strict=True))

        def letters_to_trade(word: str) -> int:
            # One step can rearrange many letters, but none brings in or takes out more than one.
            if word == end:
                return 0
            has = Counter(letters(word))
            needs = Counter(end_letters)
            return max((has - needs).total(), (needs - has).total(), 1)

        return letters_that_differ if self.moves == ("change",) else letters_to_trade

    def changed_places(self, before: str, name: str) -> Sequence[int]:
        return changed_places(before, name)

    def refusal(self, start: str, end: str, names: Container[str]) -> Reason | None:
        start_length = len(letters(start))
        end_length = len(letters(end))
        if "resize" not in self.moves and start_length != end_length:
            return Reason(
                "lengths-differ",
                f"The lengths differ: {quoted(start)} has {start_length} and {quoted(end)} "
                f"has {end_length} letters, and a step keeps the length.",
            )
        if start == end:
            return None  # A word is a ladder of no steps to itself, even if it is not listed.
        return super().refusal(start, end, names)


def word_graph(words: Iterable[str], moves: Iterable[str] = ("change",)) -> Graph:
    """The graph of these words, which must already be normalised. Repeats do no harm."""
    rules = WordRules(checked_moves(moves))
    words = list(words)
    effort.on_graph(len(words))
    # Unlike a set, a dictionary keeps the order, and a list that is already sorted sorts quickly.
    distinct = dict.fromkeys(words)
    distinct.pop("", None)
    names = tuple(sorted(distinct))
    word_lengths = np.array(lengths(names), np.intp)
    if word_lengths.max(initial=0) > MAX_WORD_LETTERS:
        longest = quoted(names[word_lengths.argmax()])
        message = f"{longest} is too long: a word has at most {MAX_WORD_LETTERS} letters."
        raise InputError("word-too-long", message, "words")
    edges = Adjacency(len(names), find_edges(names, word_lengths, rules.moves))
    return Graph(names, edges, rules)


def including(graph: Graph, words: Iterable[str]) -> Graph:
    """The graph with these words added.

    A word's letters say which edges it has, but another name says nothing. So a graph whose
    nodes are not words is returned as it is.
    """
    unlisted = [word for word in words if word not in graph]
    if not unlisted or not graph.source.has_words:
        return graph
    return in_order(word_graph([*graph.nodes, *unlisted], graph.source.moves), graph.order)
