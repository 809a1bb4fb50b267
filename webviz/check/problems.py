"""A case for a program, and the answer that each task wants for it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from webviz.graph.endpoints import free_words
from webviz.graph.graph import Graph
from webviz.graph.solution import PlainSolution
from webviz.graph.word_rules import word_graph

TASKS = ("count", "length", "ladders")
# The contest's bounds, which every input keeps to.
MOST_CASES, MOST_WORDS, MOST_LETTERS = 10, 5_000, 10
# On the largest input, Python tries every letter in a third of this, and all pairs in minutes.
SECONDS = 20


class Rules(NamedTuple):
    """Without `endpoints`, no case has an unlisted START, on which statements disagree."""

    task: str = "count"
    endpoints: str | None = None


@dataclass(frozen=True)
class Problem:
    start: str
    end: str
    words: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)

    @cached_property
    def graph(self) -> Graph:
        free = free_words(self.start, self.end, self.rules.endpoints or "listed")
        return word_graph({*self.words, *free})

    @cached_property
    def solution(self) -> PlainSolution:
        return self.graph.solve(self.start, self.end)

    @cached_property
    def expected(self) -> str:
        found = self.solution
        if self.rules.task == "count":
            return str(found.count)
        if self.rules.task == "length":
            return str(0 if found.distance is None else found.distance + 1)
        return _ladders_answer(found.ladders())

    @property
    def is_plain(self) -> bool:
        """Whether it has a ladder between two listed words, so that only the search is on trial."""
        return bool(self.solution.distance) and {self.start, self.end} <= set(self.words)

    def keeping(self, kept: Iterable[str]) -> "Problem":
        """With fewer words. START and END stay as listed or unlisted as they were."""
        wanted = {*kept, self.start, self.end}
        return replace(self, words=tuple(word for word in self.words if word in wanted))

    def query(self) -> dict[str, str]:
        free = self.rules.endpoints not in (None, "listed")
        rule = {"endpoints": str(self.rules.endpoints)} if free else {}
        return {"start": self.start, "end": self.end, "words": ",".join(self.words), **rule}


def _ladders_answer(ladders: Iterable[list[str]]) -> str:
    lines = sorted(map(" ".join, ladders))
    return "\n".join([str(len(lines)), *lines])


def input_of(problems: Iterable[Problem]) -> str:
    """In the format of `contest.py`, a word a line, which suits any way of reading it."""
    cases = [[f"{p.start} {p.end}", str(len(p.words)), *p.words] for p in problems]
    return "\n".join([str(len(cases)), *(line for case in cases for line in case), ""])


def output_of(problems: Iterable[Problem]) -> str:
    return "".join(f"{problem.expected}\n" for problem in problems)


def lines_in(output: str) -> list[str]:
    """Those that are not blank. Millions of blank ones cost no memory."""
    return re.findall(r"\S[^\r\n]*", output)


def answers_in(output: str, task: str) -> list[str] | None:
    """In the form of `Problem.expected`. None if lines of ladders do not follow their number.

    >>> answers_in("2\\ncat cut cup\\ncat  cap cup \\n\\n0", "ladders")
    ['2\\ncat cap cup\\ncat cut cup', '0']
    """
    lines = [line.split() for line in lines_in(output)]
    if task != "ladders":
        return [" ".join(line) for line in lines]
    heads = [i for i, line in enumerate(lines) if len(line) == 1 and line[0].isdecimal()]
    blocks = [lines[a:b] for a, b in zip(heads, [*heads[1:], None], strict=False)]
    if heads[:1] != [0] or any(head != [str(len(rest))] for head, *rest in blocks):
        return None
    return [_ladders_answer(block[1:]) for block in blocks]
