"""Questions about a running BFS, with a reason for every option from the search's real state.

Stars mark the words in a sentence; the page sets them in its word type.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webviz.graph.graph import Graph
from webviz.search.events import Event, Kind
from webviz.search.replay import Replay


class Option(NamedTuple):
    text: str
    right: bool
    reason: str
    word: str = ""


class Question(NamedTuple):
    """Asked once `step` events have happened. With `several`, any number may be right.

    `names` are the words of its prompt, and `about` is the one to point at while it is asked.
    """

    step: int
    prompt: str
    options: list[Option]
    several: bool = False
    about: str = ""
    names: tuple[str, ...] = ()

    def as_json(self) -> dict[str, object]:
        return {**self._asdict(), "options": [option._asdict() for option in self.options]}


def word_option(word: str, right: bool, reason: str) -> Option:
    return Option(f"*{word}*", right, reason, word)


def right_words(words: Sequence[str], one: str, several: str) -> list[Option]:
    """Right options that share a reason, which begins with their names."""
    *others, last = [f"*{word}*" for word in sorted(words)] or [""]
    reason = f"{', '.join(others)} and {last} {several}" if others else f"{last} {one}"
    return [word_option(word, True, reason) for word in words]


def strangers(graph: Graph, word: str, count: int, unlike: Iterable[str] = ()) -> list[Option]:
    """Wrong options that look right: words two steps away."""
    near = graph.neighbours(word)
    farther = {far for each in near[:20] for far in graph.neighbours(each)}
    return [
        word_option(other, False, f"*{other}* is two steps from *{word}*, not one.")
        for other in sorted(farther.difference(near, [word], unlike))[:count]
    ]


def ways_after(now: Replay, event: Event) -> Question:
    word, other, after = now.current, event.word, event.ways
    had, brings = now.ways.get(other, 0), now.ways[word]
    if event.kind is Kind.PASSED_OVER:
        reason = (
            f"*{other}* has DIST {event.dist}, not {now.dist[word] + 1}. A ladder through "
            f"*{word}* would be longer, so WAYS stays {had}."
        )
    else:
        reason = (
            f"Each shortest ladder to *{word}* goes on to *{other}*, so its WAYS is added: "
            f"{had} + {brings} = {after}."
        )
    prompt = f"*{word}* looks at *{other}* next. What is WAYS[*{other}*] afterwards?"
    slips = [had, brings, had + 1, had + brings, had + brings + 1]
    return Question(
        now.step, prompt, numbers(after, slips, reason), about=other, names=(word, other)
    )


def numbers(right: int, others: Sequence[int], reason: str) -> list[Option]:
    return [Option(f"{number:,}", number == right, reason) for number in sorted({right, *others})]
