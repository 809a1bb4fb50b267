"""Words that would join START's island to END's."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from webviz import limits
from webviz.graph.graph import Graph
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.query import Lexicon, Search
from webviz.words.bundled import bundled_list, is_blocked
from webviz.words.letters import letters, normalise_all

_MOST_BRIDGES = 6
_MOST_MADE_UP = 60_000


class Bridge(NamedTuple):
    """Adding all of `words` gives a ladder of `steps`. Real words are those of `large`."""

    real: bool
    steps: int
    words: list[str]


def bridges(library: Library, parameters: Parameters) -> Json:
    return {"bridges": [bridge._asdict() for bridge in bridges_for(library.search(parameters))]}


def bridges_for(search: Search) -> list[Bridge]:
    graph, query, reason = search.graph, search.query, search.solution.reason
    if not reason or reason.code != "not-connected" or len(graph) > 4 * limits.MAX_MAP_WORDS:
        return []
    large = Lexicon(bundled_list("large"), ban=query.lexicon.ban)
    real = [word for word in large.of_length(query.length) if word not in graph]
    here, there = _island(graph, query.start), _island(graph, query.end)
    found = _single_words(here, there, real, graph.moves, real=True)
    if not found:
        wider = Graph([*graph.words, *real], graph.moves).solve(query.start, query.end)
        for ladder in islice(wider.ladders(), 2):
            found.append(
                Bridge(True, len(ladder) - 1, [word for word in ladder if word not in graph])
            )
    if len(found) < _MOST_BRIDGES:
        spellings = islice(
            _near_misses(min(here, there, key=len), [*here, *there], graph.moves), _MOST_MADE_UP
        )
        made_up = [
            w
            for w in set(normalise_all(spellings))
            if w not in graph and w not in large and w not in query.lexicon.ban
        ]
        found += _single_words(here, there, made_up, graph.moves, real=False)
    return list(
        islice((each for each in found if not any(map(is_blocked, each.words))), _MOST_BRIDGES)
    )


def _island(graph: Graph, word: str) -> dict[str, int]:
    layers = graph.layers(word)
    return {each: dist for dist, layer in enumerate(layers) for each in graph.named(layer)}


def _single_words(
    here: dict[str, int],
    there: dict[str, int],
    candidates: list[str],
    moves: Sequence[str],
    *,
    real: bool,
) -> list[Bridge]:
    """The candidates that have a neighbour on each island, shortest ladder first."""
    graph = Graph([*here, *there, *candidates], moves)
    found = []
    for word in {other for each in min(here, there, key=len) for other in graph.neighbours(each)}:
        sides = [
            [island[each] for each in graph.neighbours(word) if each in island]
            for island in (here, there)
        ]
        if all(sides):
            found.append(Bridge(real, min(sides[0]) + 2 + min(sides[1]), [word]))
    return sorted(found)


def _near_misses(island: dict[str, int], both: list[str], moves: Sequence[str]) -> Iterator[str]:
    """Spellings one step from the island, made of the letters that the islands use."""
    alphabet = sorted({letter for word in both for letter in letters(word)})[:100]
    for word in island:
        parts = list(letters(word))
        for place in range(len(parts) + 1):
            before, after = "".join(parts[:place]), parts[place:]
            if after and "change" in moves:
                yield from (before + letter + "".join(after[1:]) for letter in alphabet)
            if "resize" in moves and len(parts) < limits.MAX_WORD_LETTERS:
                yield from (before + letter + "".join(after) for letter in alphabet)
                yield before + "".join(after[1:])
            if len(after) > 1 and not {"swap", "anagram"}.isdisjoint(moves):
                yield before + after[1] + after[0] + "".join(after[2:])
