"""Raw parameters to one frozen, checked Query, for the command line and the web alike."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from webviz import limits
from webviz.cache import Cache
from webviz.errors import InputError, quoted
from webviz.graph.examples import example_pair
from webviz.graph.moves import checked_moves
from webviz.graph.solution import Solution
from webviz.graph.wordgraph import WordGraph, edges_of, free_words
from webviz.numerals import from_digits
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, bundled_list
from webviz.words.letters import checked_word, is_code, letters, normalise
from webviz.words.reader.reading import read_entries
from webviz.words.store import Store, unknown_list
from webviz.words.wordlist import WordList

Parameters = Mapping[str, str]
Json = dict[str, Any]


@dataclass(frozen=True)
class Lexicon:
    """A list as a query sees it: with its moves, and with words banned or added."""

    words: WordList
    moves: tuple[str, ...] = ("change",)
    ban: frozenset[str] = frozenset()
    add: frozenset[str] = frozenset()

    def __contains__(self, word: str) -> bool:
        return word not in self.ban and (word in self.words or word in self.add)

    def of_length(self, length: int | None) -> list[str]:
        """None means every length."""
        listed = self.words.words if length is None else self.words.of_length(length)
        added = (
            w for w in sorted(self.add) if w not in self.words and length in (None, len(letters(w)))
        )
        return [word for word in (*listed, *added) if word not in self.ban]

    def key(self) -> Hashable:
        return self.words.id, self.moves, self.ban, self.add


@dataclass(frozen=True)
class Query:
    start: str
    end: str
    lexicon: Lexicon
    endpoints: str = "listed"
    extra: int = 0

    @property
    def length(self) -> int | None:
        """The one length of word that a ladder can use, if there is only one."""
        return None if "resize" in self.lexicon.moves else len(letters(self.start))


@dataclass(frozen=True)
class Search:
    """A query with its answer, and the graph in which its free words are listed."""

    query: Query
    graph: WordGraph
    solution: Solution


class Library:
    """Finds the list that parameters name, and keeps the graphs built from it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = Cache(limits.MAX_CACHE_BYTES)

    def word_list(self, parameters: Parameters) -> WordList:
        name, inline = parameters.get("list"), parameters.get("words")
        if inline is not None:
            if name:
                raise InputError("two-lists", "Give either list or words, not both.", "list")
            return read_entries(split_commas(inline))
        name = name or DEFAULT_LIST
        if name in BUNDLED:
            return bundled_list(name)
        if not re.fullmatch(r"[0-9a-f]+", name):
            raise unknown_list(name)
        self.store.require(name)  # Another process may have removed a list that we hold.
        return self.cache.get(name, lambda: self.store.load(name), lambda held: held.size_in_bytes)

    def lexicon(self, parameters: Parameters, words: WordList | None = None) -> Lexicon:
        moves = checked_moves(split_commas(parameters.get("moves") or "change"))
        ban, add = (
            frozenset(
                checked_word(word, name, f"A word to {name}")
                for word in split_commas(parameters.get(name, ""))
            )
            for name in ("ban", "add")
        )
        return Lexicon(words or self.word_list(parameters), moves, ban, add)

    def query(self, parameters: Parameters, words: WordList | None = None) -> Query:
        start = checked_word(parameters.get("start", ""), "start", "START")
        end = checked_word(parameters.get("end", ""), "end", "END")
        endpoints = parameters.get("endpoints") or "listed"
        free_words(start, end, endpoints)
        extra = whole_number(parameters, "extra", 0)
        return Query(start, end, self.lexicon(parameters, words), endpoints, extra)

    def graph(self, lexicon: Lexicon, length: int | None) -> WordGraph:
        return self.cache.get(
            ("graph", lexicon.key(), length),
            lambda: WordGraph(lexicon.of_length(length), lexicon.moves),
            _graph_bytes,
        )

    def liveliest_length(self, words: WordList) -> int:
        """Of the lengths that make good ladders, the one whose words have the most edges."""
        by_fitness = sorted(words.by_length, key=lambda n: (not 3 <= n <= 6, n < 3, n))
        return max(
            by_fitness[:4], key=lambda n: len(edges_of(self.graph(Lexicon(words), n)).targets)
        )

    def example(self, words: WordList) -> tuple[str, str]:
        return example_pair(self.graph(Lexicon(words), self.liveliest_length(words)))

    def search(self, query: Query) -> Search:
        lexicon = query.lexicon
        free = free_words(query.start, query.end, query.endpoints)
        unlisted = {word for word in free if word not in lexicon}
        lexicon = replace(lexicon, ban=lexicon.ban - unlisted, add=lexicon.add | unlisted)
        graph = self.graph(lexicon, query.length)
        solution = graph.solve(query.start, query.end)
        banned = [word for word in (query.start, query.end) if word in lexicon.ban]
        if banned and solution.reason and solution.reason.code.endswith("-unlisted"):
            message = f"{quoted(banned[0])} is banned."
            solution = replace(solution, reason=solution.reason._replace(message=message))
        return Search(query, graph, solution)


def search_in(graph: WordGraph, start: str, end: str, endpoints: str) -> Search:
    """A search of a graph that is already built."""
    start, end = normalise(start), normalise(end)
    query = Query(start, end, Lexicon(WordList(graph.words), graph.moves), endpoints)
    if unlisted := [word for word in free_words(start, end, endpoints) if word not in graph]:
        graph = WordGraph([*graph.words, *unlisted], graph.moves)
    return Search(query, graph, graph.solve(start, end))


def split_commas(text: str) -> list[str]:
    return text.replace(",", " ").split()


def whole_number(parameters: Parameters, name: str, default: int, most: int | None = None) -> int:
    text = parameters.get(name, "").strip()
    if not text:
        return default
    if not is_code(text):
        message = f"{name} must be a whole number, 0 or more: {quoted(text)} is not."
        raise InputError("bad-number", message, name)
    number = from_digits(text)
    if most is not None and number > most:
        raise InputError("over-limit", f"{name} can be at most {most:,}.", name)
    return number


def _graph_bytes(graph: WordGraph) -> int:
    edges = edges_of(graph)
    # The words count too: the graph keeps them alive after their list has left the cache.
    words = sum(map(len, graph.words)) + 64 * len(graph)
    return 2_000 + words + edges.offsets.nbytes + edges.targets.nbytes
