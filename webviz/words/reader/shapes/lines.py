"""Plain text: words on lines, perhaps with a title, bullets, counts, definitions or comments."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from webviz.words.reader.report import TAKES, Report
from webviz.words.reader.shapes.text import (
    evenly_long,
    in_order,
    is_comment,
    is_sorted_grid,
    lines_of,
    sample_of,
    share,
)
from webviz.words.reader.shapes.titles import NUMBERED_TITLE, count_titles
from webviz.words.reader.shapes.tokens import (
    ARTICLE,
    COMMAS,
    SENTENCE_MARKS,
    SPACES,
    content,
    form_of,
    gloss_mark,
    has_letter,
    is_marked,
    items,
    tokens,
    usual_lead,
    words_in,
)

_LABEL = re.compile(r"[\w ]{1,40}[:=](?=\s*\S)")
_LITTLE_WORDS = ("a", "an", "the", "to", "of", "or", "not")


class _Habits(NamedTuple):
    """What most lines of a list do. A line that does otherwise is suspect."""

    stops: bool  # If only a few entries end in a full stop, they are abbreviations.
    commas: bool  # Then a space does not part entries: `cat, ice cream, dog`.
    glosses: bool
    counts: bool


def read_lines(text: str, report: Report) -> Iterator[str]:
    raw = [line.strip() for line in sample_of(text) if not is_comment(line)]
    lead = _lead(raw, report)
    sample = [content(line, lead) for line in raw]
    marked = share(map(is_marked, raw)) > 0.6
    first_marked = [*map(is_marked, raw)].index(True) if marked else 0
    titles = count_titles(sample, first_marked, text, report)
    body = [line for line in sample[titles:] if words_in(line)]
    take = report.overrides.take or _guess_take(body)
    report.shape = TAKES[take]
    if report.overrides.take or lead is ARTICLE or any(len(words_in(line)) > 1 for line in body):
        report.offer("take", "Read", take, TAKES)
    habits = _habits(body, take)

    lines = _without_comments(text, report)
    for line in islice(lines, titles):
        report.skip("title", line)
    if marked and not report.overrides.take:
        lines = _without_section_headings(lines, report)
    for line in lines:
        if line.isalpha():
            yield line
        elif not body:
            yield from tokens(content(line, lead))
        else:
            yield from _entries(content(line, lead), take, habits, report)


def _lead(lines: list[str], report: Report) -> re.Pattern[str] | None:
    lead = usual_lead(lines)
    if lead is ARTICLE:
        if report.overrides.take:
            return None
        report.warnings.append("Articles and “to” before its words were left out.")
    return lead


def _without_comments(text: str, report: Report) -> Iterator[str]:
    for line in lines_of(text):
        if not line.isalpha() and is_comment(line):
            report.skip("comments", line)
        else:
            yield line


def _without_section_headings(lines: Iterator[str], report: Report) -> Iterator[str]:
    """Between numbered lines, a capital without a number opens a section."""
    for number, (line, following) in enumerate(pairwise(chain(lines, [""]))):
        if number and line[0].isupper() and not is_marked(line) and is_marked(following):
            report.skip("labels", line)
        else:
            yield line


def _habits(lines: list[str], take: str) -> _Habits:
    # Words of one length are all entries, even where a comma was forgotten.
    even = evenly_long([word for line in lines for word in words_in(line)])
    forms = [form_of(_unlabelled(line)) for line in lines]
    return _Habits(
        stops=take != "single" or share(line[-1] in SENTENCE_MARKS for line in lines) > 0.5,
        commas=not even and forms.count(COMMAS) >= max(forms.count(SPACES), 1),
        glosses=share(map(gloss_mark, lines)) > 0.7,
        counts=share(re.search(r"\d", line) for line in lines) > 0.5,
    )


def _unlabelled(line: str) -> str:
    label = _LABEL.match(line)
    return line[label.end() :].strip() if label else line


def _entries(line: str, take: str, habits: _Habits, report: Report) -> Iterator[str]:
    told = bool(report.overrides.take)
    if not told and _is_label(line, habits):
        report.skip("labels", line)
    elif take == "all":
        yield from tokens(line) if told else _every_word(line, habits, report)
    else:
        parted = re.sub(r"[:：=–—]|- (?=\D)", " ", line)
        found = list(islice(filter(has_letter, tokens(parted, habits.stops)), 2))
        strict = take == "single" or (habits.glosses and not told)
        if strict and len(found) > 1 and not gloss_mark(line):
            report.skip("several words", line)
        elif line.endswith(":") and not habits.stops:
            report.skip("labels", line)
        else:
            yield from found[:1] or tokens(line)


def _is_label(line: str, habits: _Habits) -> bool:
    """Such as `Week 2`, or `Animals:` among lines of commas."""
    if line[:1].isupper() and NUMBERED_TITLE.fullmatch(line):
        return not habits.counts
    return habits.commas and not habits.glosses and line.endswith(":")


def _every_word(line: str, habits: _Habits, report: Report) -> Iterator[str]:
    if label := _LABEL.match(line):
        report.skip("labels", label.group())
    line = _unlabelled(line)
    for item in items(line) if habits.commas or form_of(line) == COMMAS else [line]:
        if habits.commas and len(words_in(item)) > 1:
            report.skip("several words", item)
        else:
            yield from tokens(item)


def _guess_take(lines: list[str]) -> str:
    rows = [words_in(line) for line in lines]
    several = [line for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    if len(lines) < 2:
        return "all"
    if not several:
        return "single"
    rest = [word for row in rows for word in row[1:]]
    repetitive = len(rest) > 3 and len({word.lower() for word in rest}) < 0.5 * len(rest)
    even = evenly_long([*chain(*rows)]) and evenly_long(rows[0][:1] + rest) and not repetitive
    if share(map(gloss_mark, several)) >= 0.7 and 2 * len(several) > len(lines):
        ladders = even and len(rest) > 1.5 * len(rows)
        return "all" if ladders or _are_labelled_groups(several) else "first"
    if even:
        return "all"
    commas = share(form_of(_unlabelled(line)) == COMMAS for line in several) > 0.5
    # Each word may have its definition on the line below.
    alternating = len(lines) > 3 and all(len(row) == 1 for row in rows[:40:2])
    if len(lines) > 2 and (len(several) <= 0.4 * len(lines) or alternating):
        return "all" if commas else "single"
    if commas:
        return "all"
    return "first" if repetitive or _reads_like_definitions(rows) else "all"


def _are_labelled_groups(lines: list[str]) -> bool:
    """Such as `Easy: cat, cot, dog`, where it is the label that is not an entry."""
    groups = [_unlabelled(line) for line in lines if _LABEL.match(line) and "," in line]
    members = [word for group in groups for word in words_in(group)]
    if len(groups) <= 0.8 * len(lines):
        return False
    long_lists = len(members) > 3.5 * len(groups) and all(form_of(g) == COMMAS for g in groups)
    return long_lists or evenly_long(members)


def _reads_like_definitions(rows: list[list[str]]) -> bool:
    firsts = [row[0] for row in rows]
    rest = [word for row in rows for word in row[1:]]
    if is_sorted_grid(rows) or all(evenly_long(row) for row in rows):
        return False
    if share(map(str.isupper, firsts)) > 0.9 and share(map(str.isupper, rest)) < 0.5:
        return True
    # A list of sight words has the little words too, but only once each.
    little = [word for word in map(str.lower, rest) if word in _LITTLE_WORDS]
    return (
        (len(rows) > 3 and evenly_long(firsts))
        or in_order(firsts)
        or (len(little) > len(set(little)) and len(little) > 0.08 * len(rest))
    )
