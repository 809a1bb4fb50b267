"""The `Library`, which turns parameters into a search, for the command line and the web alike.

parameters -> Lexicon    the list or the graph that they name, with its rules
           -> Query      that, with START and END, all checked
           -> Search     the query with its graph, ready to give its answer
"""

import re
from collections.abc import Hashable
from contextlib import suppress
from copy import copy
from dataclasses import replace

from webviz import effort, limits
from webviz.errors import InputError
from webviz.graph.bundled import BUNDLED_GRAPHS, bundled_graph, is_in_link
from webviz.graph.endpoints import checked_endpoints, free_words
from webviz.graph.examples import example_pair
from webviz.graph.given import GivenGraph
from webviz.graph.graph import Graph
from webviz.graph.links import from_link
from webviz.graph.moves import checked_moves
from webviz.graph.order import checked_order, in_order, usual_order
from webviz.graph.source import Source
from webviz.graph.spots import spots_as_text, spots_in
from webviz.graph.word_rules import WordRules, word_graph
from webviz.library.cache import Cache
from webviz.library.familiar import classroom_subgraph
from webviz.library.lexicon import Lexicon, needs_words
from webviz.library.parameters import Parameters, says_no_end, split_commas, whole_number
from webviz.library.query import Query, track_in
from webviz.library.search import Search
from webviz.library.store import Store, unknown
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, bundled_list, picked
from webviz.words.wordlist import WordList

# Words of these lengths make the best ladders. Shorter ones are too easy, and longer ones have
# few neighbours.
_GOOD_LENGTHS = range(3, 7)
# Parameters that mean nothing for a graph, each with the value that does no harm.
_ONLY_FOR_WORDS = {"moves": "", "add": "", "familiar": "", "endpoints": "listed"}


class Library:
    """Finds the list or the graph that parameters name, and caches what is built from it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = Cache(limits.MAX_CACHE_BYTES)
        self._unstored: dict[str, WordList | GivenGraph] = {}
        # It is None, and searches are not remembered, except in a copy from `reusing_searches`.
        self._searches: dict[Hashable, Search] | None = None

    def add_unstored(self, given: WordList | GivenGraph) -> str:
        """Lets parameters name a list or a graph that is not in the store. Returns that name."""
        self._unstored[given.id] = given
        return given.id

    def unstored(self, name: str) -> WordList | GivenGraph | None:
        """The list or the graph that `add_unstored` gave this name, or None."""
        return self._unstored.get(name)

    def temporary_copy(self) -> "Library":
        """The same store and cache, but what is added to the copy is forgotten with it."""
        library = copy(self)
        library._unstored = dict(self._unstored)
        return library

    def for_other_computers(self) -> "Library":
        """The same lists and cache, but what is saved through it cannot fill the store."""
        library = copy(self)
        library.store = self.store.for_other_computers()
        return library

    def reusing_searches(self) -> "Library":
        """A copy that remembers its searches, for one job that asks the same queries many times."""
        library = copy(self)
        library._searches = {}
        return library

    def keep_graph(self, given: GivenGraph, name: str) -> None:
        """Saves a graph in the store. It is cached too, since a search on it is sure to follow."""
        self.store.save(given, name)
        self.cache.keep(("given", given.id), given)

    def given_graph(self, name: str) -> GivenGraph:
        """The graph for the parameter `graph`: a bundled name, a graph written out, or an id."""
        if name.lower() in BUNDLED_GRAPHS:
            return bundled_graph(name.lower())
        if is_in_link(name):
            return from_link(name)
        unstored = self.unstored(name)
        if isinstance(unstored, GivenGraph):
            return unstored
        self.require_graph(name)
        return self.cache.get(("given", name), lambda: self.store.load_graph(name))

    def require_graph(self, name: str) -> None:
        """Refuses the id of a graph that is not in the store."""
        if not name or name.lower() in BUNDLED_GRAPHS or is_in_link(name):
            return
        # SQLite cannot be given text that is not valid Unicode, as a command's flag may be.
        valid_name = name.encode(errors="replace").decode()
        self.store.require(valid_name, "graph")

    def word_list(self, parameters: Parameters) -> WordList:
        """The list that is written out in `words`, or named in `list`, or else the default."""
        if parameters.get("graph"):
            raise needs_words("This")
        if parameters.get("words") is not None:
            if parameters.get("list"):
                raise InputError("two-lists", "Give either list or words, not both.", "list")
            # The readers are slow to load, and a search on a named list needs none.
            from webviz.reading.lists.reader import read_entries

            return read_entries(split_commas(parameters["words"]))
        name = parameters.get("list") or DEFAULT_LIST
        if name.lower() in BUNDLED:
            return bundled_list(name.lower())
        unstored = self.unstored(name)
        if isinstance(unstored, WordList):
            return unstored
        self.require(name)
        return self.cache.get(name, lambda: self.store.load(name))

    def require(self, name: str) -> None:
        """Refuses the id of a list that is not in the store.

        Call it before using anything cached, since another process may have removed the list.
        """
        if not name or name.lower() in BUNDLED:
            return
        if not re.fullmatch(r"[0-9a-f]+", name):
            raise unknown("list", name)
        self.store.require(name)

    def familiar(self, parameters: Parameters) -> WordList | None:
        """The words that a class knows, or None if the parameter `familiar` names no list.

        The words that are being practised count as familiar too, and so do those in `known`.
        """
        familiar = self.second_list(parameters, "familiar", "Familiar words")
        if not familiar:
            return None
        practised = self.second_list(parameters, "practise", "Words to practise")
        known = frozenset(split_commas(parameters.get("known", "")))
        if not practised and not known:
            return familiar

        def build() -> WordList:
            return familiar.with_words(known.union(practised.words) if practised else known)

        practised_id = practised.id if practised else None
        return self.cache.get(("familiar", familiar.id, practised_id, known), build)

    def second_list(self, parameters: Parameters, key: str, label: str) -> WordList | None:
        """The list that the parameter `key` names, if any. Its errors begin with `label`.

        A short list has no id, so a value with a comma in it is the words themselves.
        """
        if not parameters.get(key):
            return None
        try:
            return self.word_list({"words" if "," in parameters[key] else "list": parameters[key]})
        except InputError as error:
            raise InputError(error.code, f"{label}: {error}", key) from error

    def lexicon(self, parameters: Parameters) -> Lexicon:
        """The list or the graph that the parameters name, with the rules that they give it."""
        if parameters.get("graph"):
            _refuse_rules_of_words(parameters)
            given = self.given_graph(parameters["graph"])
            unchanged = Lexicon(given, moves=(), order=usual_order(given.written))
        else:
            moves = checked_moves(split_commas(parameters.get("moves") or "change"))
            unchanged = Lexicon(self.word_list(parameters), moves)

        def names_to(action: str) -> frozenset[str]:
            typed = unchanged.split(parameters.get(action, ""))
            label = f"A word to {action}"
            return frozenset(unchanged.checked(name, action, label) for name in typed)

        order = checked_order(parameters.get("order") or unchanged.order, unchanged.source)
        drawing = spots_as_text(spots_in(parameters.get("drawing", "")))
        ban, add = names_to("ban"), names_to("add")
        lexicon = replace(unchanged, ban=ban, add=add, order=order, drawing=drawing)
        if not parameters.get("original"):
            return lexicon
        return replace(lexicon, is_draft=True, original=self._original(parameters, lexicon.source))

    def _original(self, parameters: Parameters, source: Source) -> WordList | GivenGraph | None:
        """What an edited list or graph was made from: see `editing/__init__.py`.

        It serves only to compare. So if it cannot be had, the edited one is simply shown alone.
        """
        key, _, value = parameters.get("original", "").partition("=")
        with suppress(InputError):
            if source.has_words and key in ("list", "words"):
                return self.word_list({key: value})
            if key == "graph" and value:
                given = self.given_graph(value)
                return given if given.graph.source.kind == source.kind else None
        return None

    def query(self, parameters: Parameters, *, needs_end: bool = True) -> Query:
        """Checks the parameters, and gives what they ask: START, END, the lexicon and the rules."""
        # The quick checks come first, since loading a list may take seconds.
        start, end = self._typed_ends(parameters, needs_end)
        endpoints = checked_endpoints(parameters.get("endpoints", "").lower() or "listed")
        extra = whole_number(parameters, "extra", 0)
        track = track_in(parameters, has_end=bool(end))

        lexicon = self.lexicon(parameters)
        start = lexicon.spelling(start)
        end = lexicon.spelling(end)
        if track == "parent" or not end:
            # Then there are no longer or more familiar ladders to offer.
            return Query(start, end, lexicon, endpoints, track=track)
        return Query(start, end, lexicon, endpoints, extra, self.familiar(parameters))

    def _typed_ends(self, parameters: Parameters, needs_end: bool) -> tuple[str, str]:
        """START and END, checked for their form. A graph may supply those that are left out."""
        start = parameters.get("start", "")
        end = parameters.get("end", "")
        source: Source = WordRules()
        if parameters.get("graph"):
            given = self.given_graph(parameters["graph"])
            start = start or given.start
            if needs_end or not says_no_end(parameters):
                end = end or given.end
            source = given.graph.source
        source.check(start, "start", "START")
        if end or needs_end:
            source.check(end, "end", "END")
        return start, end

    def graph(self, lexicon: Lexicon, length: int | None) -> Graph:
        """The graph of the words of one length, or with None of all the nodes."""
        key = ("graph", lexicon.key(), length)
        graph = self.cache.get(key, lambda: self._build_graph(lexicon, length))
        effort.on_graph(len(graph), len(graph.edges))
        return graph

    def _build_graph(self, lexicon: Lexicon, length: int | None) -> Graph:
        listed = lexicon.listed
        if isinstance(listed, GivenGraph) and not lexicon.ban:
            effort.on_graph(len(listed), len(listed.graph.edges))
            return in_order(listed.graph, lexicon.order, listed.written)
        if not lexicon.ban:
            return in_order(word_graph(lexicon.of_length(length), lexicon.moves), lexicon.order)
        # The graph with no ban is usually cached, and taking nodes out of it is quick.
        unbanned = replace(lexicon, ban=frozenset(), add=lexicon.add - lexicon.ban)
        return self.graph(unbanned, length).without(lexicon.ban)

    def liveliest_length(self, words: WordList) -> int:
        """Of the lengths that make good ladders, the one whose words have the most edges."""
        # If the list lacks some good lengths, longer ones take their place, and then shorter.
        lengths = sorted(words.by_length)
        too_short = [length for length in lengths if length < _GOOD_LENGTHS.start]
        long_enough = [length for length in lengths if length >= _GOOD_LENGTHS.start]
        candidates = (long_enough + too_short)[: len(_GOOD_LENGTHS)]
        return max(candidates, key=lambda length: len(self.graph(Lexicon(words), length).edges))

    def example(
        self, words: WordList | GivenGraph, familiar: WordList | None = None
    ) -> tuple[str, str]:
        """A START and an END to begin with."""
        if isinstance(words, GivenGraph):
            return _example_on_graph(words)
        graph = self.graph(Lexicon(words), self.liveliest_length(words))
        return _example_of_words(graph, familiar)

    def search(self, parameters: Parameters, *, needs_end: bool = True) -> Search:
        """The search that the parameters ask for. One with no END is refused if it `needs_end`."""
        return self.answer(self.query(parameters, needs_end=needs_end))

    def answer(self, query: Query) -> Search:
        """The search for a query that is already checked."""
        if self._searches is None:
            return self._new_search(query)
        key = query.key()
        if key not in self._searches:
            self._searches[key] = self._new_search(query)
        return self._searches[key]

    def _new_search(self, query: Query) -> Search:
        # A START or an END that need not be listed is added to the list. A ban still removes it.
        free = free_words(query.start, query.end, query.endpoints)
        unlisted = {word for word in free if word not in query.lexicon}
        lexicon = replace(query.lexicon, add=query.lexicon.add | unlisted)
        return Search(query, self.graph(lexicon, query.length))


def _example_of_words(graph: Graph, familiar: WordList | None) -> tuple[str, str]:
    """A pair of familiar words if there is one, and otherwise a pair that is not blocked."""
    if familiar:
        familiar_part = classroom_subgraph(graph, familiar)
        if len(familiar_part.edges) > 0:
            return example_pair(familiar_part)
    pair = example_pair(graph)
    if not familiar and len(picked(pair)) == len(pair):
        return pair
    unblocked_part = classroom_subgraph(graph, None)
    if len(unblocked_part.edges) > 0:
        return example_pair(unblocked_part)
    return pair


def _example_on_graph(given: GivenGraph) -> tuple[str, str]:
    """The graph's own START and END. Any that it lacks is chosen."""
    if given.start and given.end:
        return given.start, given.end
    start, end = example_pair(given.graph)
    if given.start == end or given.end == start:
        start, end = end, start  # Otherwise START and END would be the same node.
    return given.start or start, given.end or end


def _refuse_rules_of_words(parameters: Parameters) -> None:
    """Refuses parameters that name a graph and also ask for what only a word list can do."""
    if parameters.get("list") or parameters.get("words"):
        raise InputError("two-lists", "Give either a word list or a graph, not both.", "graph")
    for name, harmless in _ONLY_FOR_WORDS.items():
        value = parameters.get(name, "").lower()
        if value and value != harmless:
            raise needs_words(name, field=name)
