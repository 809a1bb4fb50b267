"""Lets the checker of `webviz check` use runs that happen in a student's browser.

The checker expects to run a program whenever it likes, but the server has neither the program nor
any memory of a page. So the page sends the results of all its runs so far, and we start the check
again from the beginning. It asks for the same inputs in the same order every time, and we answer
from those results. When they run out, `RunWanted` ends the check, and tells the page what to run.
"""

from typing import get_args

from webviz.check.attempts import Attempt, attempt_of
from webviz.check.problems import SECONDS, Problem, input_of
from webviz.check.program import Ending, Run
from webviz.check.runner import Runner, are_small
from webviz.errors import InputError
from webviz.text.deep_json import read_json

# A small case takes a hundredth of this. A student should soon hear of an endless loop.
SECONDS_FOR_A_SMALL_CASE = 1.5
_SECONDS_AFTER_A_HANG = 0.15
# The search for a smaller input ends once its runs have taken 15 s. So that it does end, a run
# counts as taking at least this long, about as a new process would. A long output counts as more,
# since the page must send it again with every later run.
_LEAST_SECONDS = 0.05
_SECONDS_FOR_A_HANG = 1.0
_CHARACTERS_FOR_A_SECOND = 100_000
# With those figures, no check needs half as many.
_MOST_RUNS = 1_000


class RunWanted(Exception):
    def __init__(self, function: str, text: str, seconds: float) -> None:
        self.function = function
        self.text = text
        self.seconds = seconds


class BrowserRuns:
    """The page's runs, in the order in which we asked for them."""

    def __init__(self, text: str) -> None:
        try:
            self._runs = [_run_of(fields) for fields in read_json(text or "[]")[:_MOST_RUNS]]
        except (ValueError, TypeError, KeyError, RecursionError):
            message = "runs must be a list of the program's runs, as the page sends it."
            raise InputError("bad-choice", message, "runs") from None
        self.used = 0

    def next_run(self, function: str, text: str, seconds: float) -> Run:
        if self.used == len(self._runs):
            raise RunWanted(function, text, seconds)
        self.used += 1
        return self._runs[self.used - 1]


def _run_of(fields: dict[str, object]) -> Run:
    """Reads one run. Of an error, the page sends only the name, since the rest may quote code."""
    ending, status, output = fields["ending"], fields["status"], fields["output"]
    error, seconds = fields["error"], fields["seconds"]
    is_well_formed = (
        ending in get_args(Ending)
        and isinstance(status, int)
        and isinstance(output, str)
        and isinstance(error, str)
        and isinstance(seconds, int | float)
    )
    if not is_well_formed:
        raise TypeError
    run = Run(ending, status, output, error, seconds)  # type: ignore[arg-type]
    if run.ending == "hang":
        return run._replace(seconds=_SECONDS_FOR_A_HANG)
    for_output = len(run.output) / _CHARACTERS_FOR_A_SECOND
    return run._replace(seconds=max(_LEAST_SECONDS, run.seconds, for_output))


class BrowserRunner(Runner):
    """Runs the function of this name, or with "" the whole program."""

    def __init__(self, function: str, runs: BrowserRuns) -> None:
        super().__init__(command=(), seconds=SECONDS)
        self.function = function
        # For each input, the place of its run among the page's.
        self.places: dict[tuple[Problem, ...], int] = {}
        self._runs = runs

    def _new_attempt(self, problems: tuple[Problem, ...]) -> Attempt:
        seconds = self._time_limit(problems)
        self.places[problems] = self._runs.used
        run = self._runs.next_run(self.function, input_of(problems), seconds)
        return attempt_of(problems, run, seconds)

    def _time_limit(self, problems: tuple[Problem, ...]) -> float:
        if not are_small(problems):
            return self.seconds
        has_hung = any(each.failure == "hang" for each in self.attempts)
        return _SECONDS_AFTER_A_HANG if has_hung else SECONDS_FOR_A_SMALL_CASE
