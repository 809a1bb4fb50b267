"""Two dictionary formats in which marks follow each word: Hunspell's and Knuth's."""

import re
from collections.abc import Iterator

from webviz.words.reader.report import Report
from webviz.words.reader.shapes.text import is_comment, lines_of, sample_of, share

_KNUTH_LINE = re.compile(r"[a-z]{5}(?:[*+ ][\d,]*)?")
_FLAGGED = re.compile(r"[^\s/]+/[^\s/]+(?:\s|$)")


def is_knuth(text: str) -> bool:
    """`words.dat` of the Stanford GraphBase: five letters, then `*` or `+`, then counts."""
    sample = sample_of(text)
    lines = [line for line in sample if not line.startswith("*")]
    marked = text.startswith("* ") or share(line[5:6] in ("*", "+") for line in lines) > 0.2
    return (
        marked and len(lines) > len(sample) / 2 and share(map(_KNUTH_LINE.fullmatch, lines)) > 0.9
    )


def read_knuth(text: str, report: Report) -> Iterator[str]:
    report.shape = "Knuth's words.dat"
    for line in lines_of(text):
        if line.startswith("*"):
            report.skip("comments", line)
        else:
            yield line[:5] if _KNUTH_LINE.fullmatch(line) else line


def is_hunspell(text: str) -> bool:
    """A count, then lines of `word/FLAGS`. Without the count, the flags must look like flags."""
    first, *lines = sample_of(text) or [""]
    flagged = [line for line in lines if _FLAGGED.match(line)]
    if re.match(r"\s*\d+\s*(?:#|$)", first):
        return bool(flagged)
    return share(re.search("/[A-Z]", line) for line in lines) > 0.2 and bool(flagged)


def read_hunspell(text: str, report: Report) -> Iterator[str]:
    report.shape = "a Hunspell dictionary"
    report.warnings.append("Its affix rules are not applied, so it gives base forms only.")
    # Some dictionaries indent their licence with a tab.
    for number, line in enumerate(lines_of(re.sub(r"(?m)^\t", "#", text))):
        if is_comment(line):
            report.skip("comments", line)
        elif number or not line[0].isdigit():
            yield re.split(r"[/\t]| \w\w:", line, maxsplit=1)[0]
