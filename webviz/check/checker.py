"""`webviz check`: run every group of cases, and find the least input on which one fails."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

from webviz.check import diagnosis
from webviz.check.attempts import Attempt, attempt
from webviz.check.cases import Group
from webviz.check.evidence import Evidence, evidence_of
from webviz.check.problems import Problem
from webviz.check.program import HERE, Place
from webviz.check.shrink import shrunk
from webviz.check.variants import Variant, exposes
from webviz.errors import InputError, quoted

_SHRINK_SECONDS = 15
# A hang on more words than this is taken for slowness, which a smaller case would not show.
_SMALL = 40
_SURVEYED = ("search", "same-word", "no-ladder")
_SOURCES = (".py", ".java", ".jar", ".js", ".mjs", ".ts", ".rb", ".go", ".pl", ".sh")
_WHOLE_PATHS = (
    "This list has one ladder, and a billion paths that lead nowhere. Keeping whole paths in the "
    "queue, or following every path from START, tries them all. Note each word's parents instead, "
    "and build the ladders backwards from END."
)


class Finding(NamedTuple):
    """`attempt` has several cases only if the failure needs them all."""

    attempt: Attempt
    faults: list[str]
    hint: str
    group: Group


class Verdict(NamedTuple):
    """`results` has "pass", "fail" or "not run" by group. `finding` is of the first to fail."""

    results: dict[str, str]
    finding: Finding | None
    notes: tuple[str, ...] = ()


class Checker:
    """`tell` is given the progress, a piece at a time. `code` is the program's, if it is known."""

    def __init__(
        self,
        command: Sequence[str],
        groups: Sequence[Group],
        seconds: float,
        tell: Callable[[str], None] = lambda _: None,
        place: Place = HERE,
        code: str | None = None,
    ) -> None:
        self.command, self.groups, self.seconds = command, groups, seconds
        self.tell, self.place, self.code = tell, place, code
        self._attempts: dict[tuple[Problem, ...], Attempt] = {}
        self._used = 0.0

    def check(self) -> Verdict:
        results = {group.name: "not run" for group in self.groups}
        failures: list[tuple[Attempt, Group]] = []
        for number, group in enumerate(self.groups, 1):
            self.tell(f"{number:>2}/{len(self.groups)} {group.title} ")
            try:
                failed = self._first_failure(group, has_failed=bool(failures))
            finally:
                self.tell("\n")
            results[group.name] = "fail" if failed else "pass"
            if failed:
                self._require_source(failed)
                failures.append((failed, group))
            # One that cannot finish the smallest case would only make every group a wait.
            if failed and group.name == "one-case" and failed.failure in ("hang", "flood"):
                break
        return Verdict(results, self._explain(*failures[0]) if failures else None, self._notes())

    def first_attempt(self) -> Attempt:
        return self._try(self.groups[0].inputs()[0])

    def evidence(self) -> Evidence:
        return evidence_of(self._try, self.groups[0].problems[0].rules)

    def _notes(self) -> tuple[str, ...]:
        line = next((each.passed_over for each in self._attempts.values() if each.passed_over), "")
        note = f"Text beside the answers, as in {quoted(line)}, was passed over."
        return (note,) if line else ()

    def _first_failure(self, group: Group, *, has_failed: bool) -> Attempt | None:
        for problems in group.inputs():
            made = self._try(problems)
            # A mistake that has been counted already must not be taken for left-over state too.
            is_counted = (
                has_failed
                and group.name == "left-over-state"
                and self._is_as_wrong_case_by_case(made)
            )
            if made.failure and not is_counted:
                self.tell(" fails")
                return made
            self.tell(".")
        self.tell(" ok")
        return None

    def _is_as_wrong_case_by_case(self, made: Attempt) -> bool:
        """Whether each of its wrong answers is also given to that case by itself."""
        alike = ([*self._try((problem,)).answers] == [got] for problem, got in made.wrong())
        return made.failure == "wrong" and all(alike)

    def _try(self, problems: tuple[Problem, ...]) -> Attempt:
        if problems not in self._attempts:
            made = attempt(self.command, problems, self._patience(problems), self.place)
            self._attempts[problems], self._used = made, self._used + made.run.seconds
        return self._attempts[problems]

    def _patience(self, problems: tuple[Problem, ...]) -> float:
        """Once it has hung, small cases get less time, but far more than its first one took."""
        made = list(self._attempts.values())
        has_hung = any(each.failure == "hang" for each in made)
        if not has_hung or max(len(each.words) for each in problems) > _SMALL:
            return self.seconds
        return min(self.seconds, 1 + round(8 * made[0].run.seconds) * (made[0].failure != "hang"))

    def _require_source(self, made: Attempt) -> None:
        """To `python` a missing file is just an error, but the program has not been run at all."""
        for name in self.command[1:] if made.failure == "crash" else ():
            if name.endswith(_SOURCES) and " " not in name and not os.path.exists(name):  # noqa: PTH110
                raise InputError("cannot-run", f"There is no file {quoted(name, 200)} here.")

    def _explain(self, first: Attempt, group: Group) -> Finding:
        rules = first.problems[0].rules
        is_dead_ends = group.name == "too-slow" and rules.leetcode and rules.task == "ladders"
        if is_dead_ends and first.failure in ("hang", "flood", "crash"):
            return Finding(first, [], _WHOLE_PATHS, group)
        if first.failure == "hang" and max(len(each.words) for each in first.problems) > _SMALL:
            return Finding(first, [], _too_slow(first.problems[-1]), group)
        self.tell("Looking for the smallest input that fails…\n")
        answers = self._survey() if first.failure == "wrong" else {}
        faults = [match.fault for match in diagnosis.matches(answers, self.code)]
        # So that the link shows the fault, as the bug lab runs it.
        shown = [p for p in answers if faults and not p.accepts(answers[p]) and _shows(p, faults)]
        suspects = shown or [problem for problem, _ in first.wrong()] or list(first.problems)
        least = self._try(self._least(first, suspects, faults if shown else []))
        if least.failure != first.failure:
            least = first
        return Finding(least, faults, _hint(least, answers, faults), group)

    def _survey(self) -> dict[Problem, str]:
        answers: dict[Problem, str] = {}
        for group in self.groups:
            for problems in group.inputs() if group.name in _SURVEYED else ():
                made = self._try(problems)
                if made.failure not in ("", "wrong"):
                    break
                answers |= made.by_problem()
        return answers

    def _least(
        self, first: Attempt, suspects: list[Problem], faults: list[str]
    ) -> tuple[Problem, ...]:
        budget = self._used + _SHRINK_SECONDS

        def goes_on() -> bool:
            return self._used < budget

        def fails(*problems: Problem) -> bool:
            return goes_on() and self._try(problems).failure == first.failure

        by_size = sorted(suspects, key=lambda problem: len(problem.words))
        problems = next(([each] for each in by_size if fails(each)), list(first.problems))
        for place in reversed(range(len(problems))):
            fewer = problems[:place] + problems[place + 1 :]
            if fewer and fails(*fewer):
                problems = fewer
        if first.failure in ("hang", "flood") and len(problems[-1].words) <= 9:
            return tuple(problems)  # Each further try would be a wait.
        for place in reversed(range(len(problems))):

            def fails_there(smaller: Problem, place: int = place) -> bool:
                # With something else odd about it, it might fail for another cause.
                is_alike = smaller.oddities == problems[place].oddities
                return (
                    is_alike
                    and _shows(smaller, faults)
                    and fails(*problems[:place], smaller, *problems[place + 1 :])
                )

            problems[place] = shrunk(problems[place], fails_there, goes_on)
        return tuple(problems)


def _shows(problem: Problem, faults: list[str]) -> bool:
    return not faults or exposes(problem, faults[0], [Variant()])


def _too_slow(problem: Problem) -> str:
    if problem.solution.count > 10**6:
        return "There are too many ladders here to list. Count them with WAYS."
    if len(problem.words) < 500:
        return "This list is short, but its ladder is long. Is the type of DIST too small?"
    return (
        "It passes the short lists, so it is probably too slow. Comparing every pair of words, "
        "looking a word up in a list, and queueing a word twice are the usual causes."
    )


def _hint(least: Attempt, answers: diagnosis.Answers, faults: list[str]) -> str:
    if len(least.problems) > 1:
        if least.failure == "lines":
            return "Does it read the first line, and then that many cases?"
        return "It fails only when these cases come together. Is state left over from the first?"
    if least.failure == "hang":
        return "On so few words, that is a loop with no end, or a wait for more input."
    if least.failure != "wrong" or (faults and least.problems[0].rules.task != "ladder"):
        return ""
    return diagnosis.habit(answers) or diagnosis.clue(*least.wrong()[0])
