"""What a program's answers say of its mistake. A fault is named only if it explains them all."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from webviz.check.problems import Problem
from webviz.check.variants import Variant, place_of_change, stops_of, usual
from webviz.search.faults import FAULTS, forms_of

Answers = Mapping[Problem, str]
ASK_FOR_A_TRACE = (
    "It is none of the bug lab's faults. To find the step that goes wrong, print a trace: a line "
    "with the word, its DIST and its WAYS as each word leaves the queue."
)
_TABLE_OF_COUNTS = re.compile(
    r"(?i)(?:ways|count|cnt|paths|num)\w*\s*(?:\[|\.(?:get|put|set|merge)\w*\()"
)
_SHUFFLES = 24
_LONG = 30
# With an order that is not known, a fault must be seen this often, and explain nearly every answer.
_FEWEST_WRONG, _SHARE_EXPLAINED = 10, 0.95


class Match(NamedTuple):
    fault: str
    variant: Variant = Variant()


def _first_line(answer: str) -> str:
    return answer.partition("\n")[0]


def matches(answers: Answers, code: str | None = None) -> list[Match]:
    """`code` is the program's, if it is known."""
    plain = {problem: problem.figure(got) for problem, got in answers.items() if problem.is_plain}
    wrong = [problem for problem, got in plain.items() if got != problem.figure(problem.expected)]
    if not wrong or _is_constant(answers):
        return []
    if code is not None and not _has_signs_of_a_fault(code, {answers[each] for each in plain}):
        return []
    exact = []
    for fault in FAULTS:
        alike = (v for v in usual(fault) if all(v.answer(p, fault) == plain[p] for p in plain))
        if variant := next(alike, None):
            exact.append(Match(fault, variant))
    if exact or len(wrong) < _FEWEST_WRONG:
        return exact
    return [Match(fault) for fault in FAULTS if _explains_in_some_order(fault, plain, wrong)]


def _has_signs_of_a_fault(code: str, given: set[str]) -> bool:
    """`first-parent` always gives 1 and `elif` always 0, but so does code that counts nothing."""
    if given not in ({"0"}, {"1"}):
        return True
    has_else = given == {"1"} or re.search(r"\belif\b|\belse\s+if\b", code)
    return bool(has_else and _TABLE_OF_COUNTS.search(code))


def _explains_in_some_order(fault: str, plain: Answers, wrong: list[Problem]) -> bool:
    """For a program that takes neighbours from a hash set."""
    return any(_form_explains(fault, form, plain, wrong) for form in forms_of(fault))


def _form_explains(fault: str, form: str, plain: Answers, wrong: list[Problem]) -> bool:
    orders = [
        Variant(str(n), stop=stop, form=form)
        for n in range(_SHUFFLES)
        for stop in stops_of(fault, form)
    ]
    variants = [*(each for each in usual(fault) if each.form == form), *orders]

    def explains(problems: list[Problem]) -> bool:
        missed = (p for p in problems if all(v.answer(p, fault) != plain[p] for v in variants))
        return not any(n > (1 - _SHARE_EXPLAINED) * len(problems) for n, _ in enumerate(missed, 1))

    return explains(wrong) and explains(list(plain))


def _is_constant(answers: Answers) -> bool:
    given = {_first_line(got) for got in answers.values()}
    return len(given) == 1 and not all(problem.is_plain for problem in answers)


def habit(answers: Answers) -> str:
    """What the program gives throughout in place of the answer, if that can be said."""
    plain = {problem: got for problem, got in answers.items() if problem.is_plain}
    if _is_constant(answers):
        return "It gives the same answer to every case."
    if len(plain) < 2 or all(problem.accepts(got) for problem, got in plain.items()):
        return ""
    if next(iter(plain)).rules.task == "ladder":
        return ""
    if set(plain.values()) == {"0"}:
        return "It gives 0 although there is a ladder, for every short list that we tried."
    if set(plain.values()) == {"1"}:
        return "It gives 1 whenever there is a ladder, so it only finds whether END can be reached."
    counting = next(iter(plain)).rules.task == "count"
    if all(got == str(problem.solution.distance) for problem, got in plain.items()):
        wanted = "the number of shortest ladders" if counting else "its words, which is one more"
        return f"It gives the steps of a shortest ladder. The task wants {wanted}."
    if all(got == str(len(problem.solution.ladder(0))) for problem, got in plain.items()):
        return "It gives the words in a shortest ladder, which is the task called length."
    if all(got == str(problem.solution.count) for problem, got in plain.items()):
        return "It gives the number of shortest ladders, which is the task called count."
    return ""


def clue(problem: Problem, got: str) -> str:
    """What is special about a case that went wrong, outside the search."""
    start, end, found = problem.start, problem.end, problem.solution
    if problem.rules.task == "ladder" and not got.removeprefix("-").isdecimal():
        if not found.count:
            return "There is no ladder here, and the answer is then 0."
        return problem.illegal_step(got) or "That is a ladder, but not a shortest one."
    if not _first_line(got).removeprefix("-").isdecimal():
        return "An answer is a whole number alone on its line."
    if start == end:
        return "START is END here. That is one ladder, of one word and no steps."
    for name, word in (("END", end), ("START", start)):
        if word not in problem.words:
            so = "which the rule allows" if word in problem.graph else "so there is no ladder"
            return f"{name} is not in the list here, {so}."
    if "lone-start" in problem.oddities:
        return "START has no neighbour here, so there is no ladder, and the answer is 0."
    if found.distance is None:
        return "No ladder joins START to END here, and the answer is then 0."
    if found.count > 10**9 and problem.rules.task == "count":
        return "Counts may not fit in 32 bits. Use 64, and take no remainder."
    if got == "0" and found.distance == 1:
        place = place_of_change(start, end)
        return (
            f"It misses the step that changes letter {place + 1} of {len(start)} from "
            f"“{start[place]}” to “{end[place]}”. Does it try every letter in every place?"
        )
    if found.distance > _LONG:
        return f"This ladder has {found.distance} steps. Is there a limit on DIST?"
    if got == "0" and found.count == 1:
        return "It misses the only ladder. Does it try every letter in every place?"
    if _first_line(got) == _first_line(problem.expected):
        return "The number of ladders is right, but they are not these ladders."
    return ""
