"""Puzzles from a list: pairs of words a given number of steps apart."""

import random
from typing import NamedTuple

import numpy as np

from webviz import effort, limits
from webviz.explore.stats import chosen_words, stats_answer
from webviz.graph.graph import Graph
from webviz.graph.islands import Island, Islands
from webviz.graph.patterns import Ints
from webviz.library import Library
from webviz.numerals import to_digits
from webviz.parameters import Json, Parameters, one_of, whole_number

SOLUTIONS = ("any", "one", "several")


class Puzzles(NamedTuple):
    """With `cut_short`, the work limit ended the hunt, so the list may hold more."""

    pairs: list[tuple[str, str]]
    cut_short: bool


def puzzles(library: Library, parameters: Parameters) -> Json:
    lexicon, length = chosen_words(library, parameters)
    graph = library.graph(lexicon, length)
    stats = stats_answer(library, lexicon, length)
    longest = stats["diameter_bounds"][1]
    steps = max(whole_number(parameters, "steps", min(5, longest), limits.MAX_WORDS), 1)
    solutions, seed = (
        one_of(parameters, "solutions", SOLUTIONS, "any"),
        whole_number(parameters, "seed", 1),
    )
    pairs, cut_short = (
        make_puzzles(graph, steps, solutions, seed) if steps <= longest else ([], False)
    )
    return {
        "stats": stats,
        "steps": steps,
        "cutShort": cut_short,
        "puzzles": [(start, end, to_digits(graph.solve(start, end).count)) for start, end in pairs],
    }


def make_puzzles(graph: Graph, steps: int, solutions: str, seed: int, count: int = 8) -> Puzzles:
    chance = random.Random(seed)
    islands = [island for island in Islands(graph.edges) if len(island.ids) > steps]
    # No word is farther from a start than its `reach`, which each search tightens.
    reach = [np.full(len(island.ids), len(island.ids)) for island in islands]
    starts = [
        (number, word) for number, island in enumerate(islands) for word in range(len(island.ids))
    ]
    chance.shuffle(starts)

    pairs: dict[frozenset[int], tuple[str, str]] = {}
    looks = limits.MAX_SURVEY_LOOKS
    while starts and len(pairs) < count:
        if looks <= 0:
            return Puzzles(list(pairs.values()), cut_short=True)
        number, start = starts.pop()
        if reach[number][start] < steps:
            continue
        effort.goes_on()
        island = islands[number]
        dist = island.distances(start)
        looks -= island.search_cost
        reach[number] = np.minimum(reach[number], dist.max() + dist)
        reach[number][start] = 0
        if dist.max() < steps:
            # A long puzzle is likelier to begin at the far side of the island.
            starts.append((number, int(dist.argmax())))
            continue
        ends = np.flatnonzero(dist == steps)
        if solutions != "any":
            looks -= steps * island.search_cost // 4
            ends = ends[_has_several(island, dist, steps)[ends] == (solutions == "several")]
        if len(ends):
            first, last = int(island.ids[start]), int(island.ids[chance.choice(ends.tolist())])
            pairs.setdefault(frozenset((first, last)), (graph.words[first], graph.words[last]))
    return Puzzles(list(pairs.values()), cut_short=False)


def _has_several(island: Island, dist: Ints, steps: int) -> Ints:
    """WAYS for a layer at a time, counted no further than two."""
    ways = (dist == 0).astype(np.int64)
    for depth in range(1, steps + 1):
        ways = np.minimum(island.matrix @ ways, 2) * (dist == depth)
    several: Ints = (ways > 1).astype(np.int64)
    return several
