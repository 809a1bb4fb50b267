"""What a course asks of a program, and the check of a student's files against that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from webviz.check.building import command_for
from webviz.check.cases import Group, groups
from webviz.check.checker import Checker
from webviz.check.problems import Rules
from webviz.check.program import Place
from webviz.check.sources import Source
from webviz.errors import InputError

_MOST_TRIED = 5
_NUMBERS = {"length": 127, "ladders": 126}


class Ready(NamedTuple):
    """`said` names what is checked."""

    checker: Checker
    said: str


@dataclass
class Course:
    """With no `task`, a program counts the ladders, and a LeetCode solution has its own."""

    task: str | None
    endpoints: str | None
    seed: int
    skipped: Sequence[str]
    seconds: float
    _made: dict[Rules, list[Group]] = field(default_factory=dict)
    _making: Lock = field(default_factory=Lock)

    def groups(self, source: Source | None = None) -> list[Group]:
        rules = Rules(self.task or "count", self.endpoints)
        if source and source.function:
            rules = Rules(source.task, self.endpoints or "start-free", leetcode=True)
        with self._making:
            if rules not in self._made:
                self._made[rules] = groups(rules, self.seed, self.skipped)
        if not self._made[rules]:
            raise InputError("bad-choice", "--skip leaves no case to try.")
        return self._made[rules]

    def ready(
        self,
        sources: Sequence[Source],
        work: Path,
        place: Place,
        tell: Callable[[str], None] = lambda _: None,
    ) -> Ready:
        """Of the ways to run a student's work, the first to solve one case, or else the first."""
        fitting = [each for each in sources if not self.task or each.task in ("", self.task)]
        if not fitting:
            message = (
                f"{sources[0].function} solves the task {sources[0].task}, and not {self.task}."
            )
            raise InputError("other-task", f"{sources[0].path.name}: {message}")

        def built(number: int) -> Ready:
            source, folder = fitting[number], work / f"build-{number}"
            command = command_for(source, folder, place, has_company=bool(place.folder))
            form = (
                f", as LeetCode {_NUMBERS[source.task]} calls {source.function}"
                if source.function
                else ""
            )
            checker = Checker(command, self.groups(source), self.seconds, tell, place)
            return Ready(checker, f"{source.path.name} ({source.language}{form})")

        tried: list[Ready | InputError] = []
        for number in range(min(len(fitting), _MOST_TRIED)):
            try:
                tried.append(ready := built(number))
            except InputError as error:
                tried.append(error)
                continue
            if len(fitting) == 1 or ready.checker.solves_one_case():
                return ready
        if isinstance(first := tried[0], InputError):
            raise first
        return first
