"""A case for a program, and the answer that each task wants for it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from webviz.errors import quoted
from webviz.graph.endpoints import free_words
from webviz.graph.graph import Graph
from webviz.graph.solution import PlainSolution
from webviz.graph.word_rules import word_graph

TASKS = ("count", "length", "ladders", "ladder")
# The contest's bounds, which every input keeps to.
MOST_CASES, MOST_WORDS, MOST_LETTERS = 10, 5_000, 10
# On the largest input, Python tries every letter in a third of this, and all pairs in minutes.
SECONDS = 20
_LABEL = re.compile(
    r"(?i)^\s*(?:(?:test|case)[ a-z]{0,6}#?\d+ ?[:.)]\s*)?"
    r"(?:(?:[a-z]+ (?:->|to) [a-z]+|(?:[a-z]+ ){0,4}"
    r"(?:answer|ans|result|output|count|ways|ladders?|paths?|length)) ?[:=]\s*)?"
)
_LONGEST_LINE = 400
_IN_A_SENTENCE = re.compile(
    r"(?i)\b(no|[0-9]{1,40}|[0-9]{1,3}(?:,[0-9]{3}){1,12}) (?:[a-z]+ ){0,2}(?:ladder|path|way)"
)
_AFTER_A_PROMPT = re.compile(r"[:?>] *(-?[0-9]{1,40})\s*$")


class Rules(NamedTuple):
    """Without `endpoints`, no case has an unlisted START, on which statements disagree."""

    task: str = "count"
    endpoints: str | None = None
    # Then the sizes are LeetCode's too, and START is never END.
    leetcode: bool = False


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
        if self.rules.task == "ladder":
            return " ".join(next(found.ladders(), ["0"]))
        return _ladders_answer(found.ladders())

    def accepts(self, got: str) -> bool:
        if self.rules.task != "ladder" or not self.solution.count:
            return got == self.expected
        return not self.illegal_step(got) and self.figure(got) == self.figure(self.expected)

    def illegal_step(self, got: str) -> str:
        """What makes it no ladder from START to END, if anything does."""
        rungs = got.split()
        if (rungs[0], rungs[-1]) != (self.start, self.end):
            return "A ladder begins with START and ends with END."
        for before, word in pairwise(rungs):
            if before not in self.graph or word not in self.graph.neighbours(before):
                return f"{quoted(before)} to {quoted(word)} is not a step between listed words."
        return ""

    def figure(self, got: str) -> str:
        """The number in an answer that a fault of the search changes."""
        is_ladder = self.rules.task == "ladder" and got != "0"
        return str(len(got.split())) if is_ladder else got.partition("\n")[0]

    @cached_property
    def oddities(self) -> frozenset[str]:
        """What a course may not ask for, by the names of the groups that try it."""
        is_searched = self.start != self.end and self.start in self.graph
        holds = {
            "same-word": self.start == self.end,
            "start-unlisted": self.start not in self.words,
            "end-unlisted": self.end not in self.words,
            "no-ladder": not self.solution.count,
            "lone-start": is_searched and not self.graph.neighbours(self.start),
        }
        return frozenset(filter(holds.get, holds))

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


def numbers_in(line: str) -> list[str]:
    """The answers on a line, for the command and the page alike. None, if it says anything else.

    >>> [numbers_in(each) for each in ("Case #1: 3", "cold -> warm: 3.0", "1, 2", "KeyError: 5")]
    [['3'], ['3'], ['1', '2'], []]
    """
    items = re.split(r"[\s,]+", _LABEL.sub("", line[:_LONGEST_LINE], 1).strip(" \t\r,"))
    found = [re.fullmatch(r"(-?[0-9]{1,40})(?:\.0)?", item) for item in items]
    return [str(int(each[1])) for each in found if each] if all(found) else []


def answers_in(output: str, task: str) -> list[str] | None:
    """In the form of `Problem.expected`. None if lines of ladders do not follow their number.

    >>> answers_in("2\\ncat cut cup\\ncat  cap cup \\n\\n0", "ladders")
    ['2\\ncat cap cup\\ncat cut cup', '0']
    """
    bare = [_LABEL.sub("", line, 1) or line for line in lines_in(output)]
    if task == "ladder":
        return [" ".join(re.sub(r"[-=]*>|[,\[\]'\"→]", " ", line).split()) or line for line in bare]
    if task != "ladders":
        return [each for line in bare for each in numbers_in(line) or [" ".join(line.split())]]
    lines = [line.split() or [""] for line in bare]
    heads = [i for i, line in enumerate(lines) if len(line) == 1 and line[0].isdecimal()]
    blocks = [lines[a:b] for a, b in zip(heads, [*heads[1:], None], strict=False)]
    if heads[:1] != [0] or any(head != [str(len(rest))] for head, *rest in blocks):
        return None
    return [_ladders_answer(block[1:]) for block in blocks]


def answers_among_other_lines(output: str, problems: Sequence[Problem]) -> tuple[list[str], str]:
    """An answer for each case, and the first text that had to be passed over. Or else no answers.

    >>> one_case = [Problem("cat", "cup", ())]
    >>> answers_among_other_lines("2\\nDone", one_case)
    (['2'], 'Done')
    >>> answers_among_other_lines("How many? Words: 2", one_case)
    (['2'], 'How many? Words: 2')
    >>> answers_among_other_lines("Cases: 1\\nThere are 1,024 shortest ladders.", one_case)
    (['1024'], 'Cases: 1')
    """
    task, lines = problems[0].rules.task, lines_in(output)
    ends = {word for problem in problems for word in (problem.start, problem.end)}

    def alone(line: str) -> str:
        words = re.findall(r"[^\W\d]+", _LABEL.sub("", line[:_LONGEST_LINE], 1))
        is_ladder = "ladder" in task and words and words[0] in ends
        return line if is_ladder or numbers_in(line) else ""

    def in_a_sentence(line: str) -> str:
        found = _IN_A_SENTENCE.search(line[-_LONGEST_LINE:]) if task == "count" else None
        return alone(line) or (
            found[1].lower().replace("no", "0").replace(",", "") if found else ""
        )

    def after_a_prompt(line: str) -> str:
        found = _AFTER_A_PROMPT.search(line[-_LONGEST_LINE:])
        return alone(line) or (found[1] if found else "")

    for answer_on in (alone, in_a_sentence, after_a_prompt):
        answers = answers_in("\n".join(map(answer_on, lines)), task)
        if answers and len(answers) == len(problems):
            other = next((line for line in lines if not alone(line)), "")
            return answers, other.strip()
    return [], ""
