"""Short lists to trace on paper, cut from a dictionary so that wrong methods get wrong counts."""

import random
from typing import NamedTuple

from webviz.graph.wordgraph import WordGraph, edges_of
from webviz.learn.buglab import faulty_count
from webviz.search.bfs import bfs
from webviz.search.events import Kind
from webviz.search.faults import FAULTS
from webviz.words.letters import lengths

FEWEST_WORDS, MOST_WORDS = 10, 16
# More would tangle on paper.
MOST_EDGES = 26
MOST_LETTERS = 11
_TRIES = 1_500


class Exercise(NamedTuple):
    graph: WordGraph
    start: str
    end: str


class Row(NamedTuple):
    """One line of the queue table: one dequeue."""

    word: str
    dist: int
    ways: int
    joined: list[str]
    queue: list[str]


def cut_exercise(dictionary: WordGraph, seed: int) -> Exercise | None:
    chance = random.Random(seed)
    for _ in range(_TRIES if len(dictionary) >= FEWEST_WORDS else 0):
        exercise = _attempt(dictionary, chance)
        if exercise and fits_on_paper(exercise.graph) and _exposes_every_fault(exercise):
            return exercise
    return None


def fits_on_paper(graph: WordGraph) -> bool:
    small = len(graph) <= MOST_WORDS and len(edges_of(graph).targets) // 2 <= MOST_EDGES
    return small and max(lengths(graph.words)) <= MOST_LETTERS


def _attempt(dictionary: WordGraph, chance: random.Random) -> Exercise | None:
    """A few shortest ladders between two near words, and some neighbours to distract."""
    start = end = chance.choice(dictionary.words)
    for _ in range(6):
        end = chance.choice(dictionary.neighbours(end) or [end])
    found = dictionary.solve(start, end)
    if found.distance not in (3, 4, 5) or found.count < 3:
        return None
    words = {word for _ in range(5) for word in found.ladder(chance.randrange(found.count))}
    wanted = chance.randint(FEWEST_WORDS, MOST_WORDS - 2)
    for _ in range(60):
        if len(words) < wanted:
            words.add(chance.choice(dictionary.neighbours(chance.choice(sorted(words)))))
    if len(words) < FEWEST_WORDS:
        return None
    return Exercise(WordGraph(words, dictionary.moves), start, end)


def _exposes_every_fault(exercise: Exercise) -> bool:
    count = exercise.graph.solve(exercise.start, exercise.end).count
    return all(faulty_count(*exercise, fault) != count for fault in FAULTS)


def queue_table(exercise: Exercise) -> list[Row]:
    """Until the queue is empty, which is the simplest rule to follow by hand."""
    rows: list[Row] = []
    for kind, word, dist, ways, _ in bfs(exercise.graph.neighbours, exercise.start):
        if kind is Kind.DEQUEUED:
            rows.append(Row(word, dist, ways, [], rows[-1].queue[1:] if rows else []))
        elif kind is Kind.DISCOVERED:
            rows[-1].joined.append(word)
            rows[-1].queue.append(word)
    return rows
