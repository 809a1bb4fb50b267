"""Questions about a running BFS, with a reason for every option from the search's real state.

Stars mark the words in a sentence; the page sets them in its word type.
"""

import random
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from webviz.graph.wordgraph import WordGraph
from webviz.search.bfs import bfs
from webviz.search.events import Event, Kind

_MOST_OPTIONS = 6
# Questions come from the start of a search, while its state is small enough to hold in mind.
_EARLY_EVENTS = 120
_PER_KIND = 2


class Option(NamedTuple):
    text: str
    right: bool
    reason: str


class Question(NamedTuple):
    """Asked once `step` events have happened. With `several`, any number may be right."""

    step: int
    prompt: str
    options: list[Option]
    several: bool = False
    about: str = ""

    def as_json(self) -> dict[str, object]:
        return {**self._asdict(), "options": [option._asdict() for option in self.options]}


@dataclass
class Moment:
    """The search just before `event`."""

    event: Event
    step: int = 0
    current: str = ""
    dist: dict[str, int] = field(default_factory=dict)
    ways: dict[str, int] = field(default_factory=dict)
    queue: deque[str] = field(default_factory=deque)


def moments(graph: WordGraph, start: str, end: str) -> Iterator[Moment]:
    """One object, updated in place, so use each moment before taking the next."""
    now = Moment(Event(Kind.DEQUEUED, start, 0), 0, "", {start: 0}, {start: 1}, deque([start]))
    for now.step, now.event in enumerate(bfs(graph.neighbours, start, end)):
        yield now
        kind, word, dist, ways, _ = now.event
        now.dist[word], now.ways[word] = dist, ways
        if kind is Kind.DEQUEUED:
            now.current = now.queue.popleft()
        elif kind is Kind.DISCOVERED:
            now.queue.append(word)


def predictions(graph: WordGraph, start: str, end: str, seed: int) -> list[Question]:
    """A few of each kind, in the order in which playback meets them."""
    chance = random.Random(seed)
    found: dict[str, list[Question]] = {"ways": [], "dist": [], "joins": [], "next": []}
    for now in islice(moments(graph, start, end), _EARLY_EVENTS):
        if now.event.kind is Kind.DEQUEUED:
            if len(now.queue) > 1:
                found["next"].append(_next_out(now, chance))
            found["joins"].append(_who_joins(now, graph, chance))
        else:
            found["dist"].append(_dist_after(now))
            same_layer = now.event.dist == now.dist[now.current]
            adds_up = now.event.kind is not Kind.PASSED_OVER and now.event.ways > 1
            if adds_up or (same_layer and not found["ways"]):
                found["ways"].append(ways_after(now))
    chosen: dict[int, Question] = {}
    for questions in found.values():
        free = [each for each in questions if each.step not in chosen and len(each.options) > 1]
        chosen |= {each.step: each for each in chance.sample(free, min(_PER_KIND, len(free)))}
    return sorted(chosen.values())


def _next_out(now: Moment, chance: random.Random) -> Question:
    front, *behind = now.queue
    others = {behind[-1], *chance.sample(behind, min(2, len(behind)))}
    options = [Option(f"*{front}*", True, f"*{front}* has waited longest, so it leaves first.")]
    for word in others:
        reason = f"*{word}* is number {now.queue.index(word) + 1} in the queue, behind *{front}*."
        options.append(Option(f"*{word}*", False, reason))
    options.append(Option(f"*{now.current}*", False, f"*{now.current}* has had its turn."))
    return Question(now.step, "Which word is dequeued next?", sorted(options))


def _who_joins(now: Moment, graph: WordGraph, chance: random.Random) -> Question:
    word = now.event.word
    near = graph.neighbours(word)
    options = []
    for other in chance.sample(near, min(len(near), _MOST_OPTIONS - 2)):
        if other in now.dist:
            reason = f"*{other}* already has DIST {now.dist[other]}, so it does not join again."
        else:
            reason = f"*{other}* is one step from *{word}* and has no DIST yet, so it joins."
        options.append(Option(f"*{other}*", other not in now.dist, reason))
    options += strangers(graph, word, 2, unlike=now.dist)
    prompt = f"*{word}* has left the queue. Which of these join the queue now?"
    return Question(now.step + 1, prompt, sorted(options), several=True)


def strangers(graph: WordGraph, word: str, count: int, unlike: Iterable[str] = ()) -> list[Option]:
    """Wrong options that look right: words two steps away."""
    near = graph.neighbours(word)
    farther = {far for each in near[:20] for far in graph.neighbours(each)}
    return [
        Option(f"*{other}*", False, f"*{other}* is two steps from *{word}*, not one.")
        for other in sorted(farther.difference(near, [word], unlike))[:count]
    ]


def _dist_after(now: Moment) -> Question:
    word, other, here = now.current, now.event.word, now.dist[now.current]
    if other in now.dist:
        reason = f"*{other}* already has DIST {now.event.dist}, and a DIST never changes."
    else:
        reason = f"*{other}* is new, so it gets DIST[*{word}*] + 1 = {here} + 1 = {here + 1}."
    prompt = f"*{word}* looks at *{other}* next. What is DIST[*{other}*] afterwards?"
    return Question(
        now.step,
        prompt,
        numbers(now.event.dist, range(max(here - 1, 0), here + 3), reason),
        about=other,
    )


def ways_after(now: Moment) -> Question:
    word, other, after = now.current, now.event.word, now.event.ways
    had, brings = now.ways.get(other, 0), now.ways[word]
    if now.event.kind is Kind.PASSED_OVER:
        reason = (
            f"*{other}* has DIST {now.event.dist}, not {now.dist[word] + 1}. A ladder through "
            f"*{word}* would be longer, so WAYS stays {had}."
        )
    else:
        reason = (
            f"Each shortest ladder to *{word}* goes on to *{other}*, so its WAYS is added: "
            f"{had} + {brings} = {after}."
        )
    prompt = f"*{word}* looks at *{other}* next. What is WAYS[*{other}*] afterwards?"
    slips = [had, brings, had + 1, had + brings, had + brings + 1]
    return Question(now.step, prompt, numbers(after, slips, reason), about=other)


def numbers(right: int, others: Sequence[int], reason: str) -> list[Option]:
    return [Option(f"{number:,}", number == right, reason) for number in sorted({right, *others})]
