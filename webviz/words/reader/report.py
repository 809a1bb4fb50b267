"""What the reader was told, what it assumed, and what it skipped."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import NamedTuple

from webviz.errors import InputError, quoted
from webviz.numerals import counted

TAKES = {
    "all": "every word",
    "first": "the first word of each line",
    "single": "one word a line",
}
ALLOWED = {"take": tuple(TAKES), "header": ("yes", "no"), "names": ("keep", "drop")}
_EXAMPLES = 3


@dataclass(frozen=True)
class Overrides:
    """The user's corrections to the reader's guesses. Empty means: guess."""

    encoding: str = ""
    sheet: str = ""
    column: str = ""
    header: str = ""
    take: str = ""
    names: str = ""

    @classmethod
    def of(cls, given: Mapping[str, object]) -> "Overrides":
        values = {each.name: str(given.get(each.name) or "") for each in fields(cls)}
        for name, allowed in ALLOWED.items():
            if values[name] not in ("", *allowed):
                message = f"{name} must be {' or '.join(allowed)}, not {quoted(values[name])}."
                raise InputError("bad-override", message, name)
        return cls(**values)


class Choice(NamedTuple):
    """A guess that an override can change. `options` pairs each value with its description."""

    override: str
    question: str
    value: str
    options: list[tuple[str, str]]


@dataclass
class Report:
    overrides: Overrides = field(default_factory=Overrides)
    encoding: str = ""
    shape: str = ""
    choices: list[Choice] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def skip(self, reason: str, entry: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples.setdefault(reason, []).append(quoted(entry.strip()))

    def offer(self, override: str, question: str, value: str, options: Mapping[str, str]) -> None:
        if len(options) > 1:
            self.choices.append(Choice(override, question, value, list(options.items())))

    def is_header(self, line: str, guess: bool) -> bool:
        """Whether to leave out a first line that may be a title or a header, or may be words."""
        value = self.overrides.header or ("yes" if guess else "no")
        options = {"yes": "a title or header", "no": "part of the list"}
        self.offer("header", f"{quoted(line.strip())} is", value, options)
        return value == "yes"

    def skip_notes(self) -> list[str]:
        return [
            f"Skipped {counted(count, 'item')} ({reason}): {', '.join(self.examples[reason])}"
            + (", …" if count > _EXAMPLES else "")
            for reason, count in self.skipped.items()
        ]
