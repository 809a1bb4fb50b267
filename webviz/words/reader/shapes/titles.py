"""The lines above a plain list: its title, a place for a name, a word from the teacher."""

import re
from collections import Counter
from statistics import mode

from webviz.words.letters import is_code
from webviz.words.reader.report import Report
from webviz.words.reader.shapes.text import (
    evenly_long,
    is_column_name,
    is_comment,
    is_heading,
    length_of,
    lines_of,
    share,
    stands_out,
)
from webviz.words.reader.shapes.tokens import COMMAS, SPACES, WORD, form_of, tokens, words_in

_MOST_TITLE_LINES = 5
_LINES_COMPARED = 30
NUMBERED_TITLE = re.compile(r"[^\W\d]+ #?\d+:?")


def count_titles(lines: list[str], first_marked: int, text: str, report: Report) -> int:
    """How many lines above the list are not part of it. `first_marked` has the first bullet."""
    if len(lines) < 2:
        return 0
    # From all over, since a list that is sorted by length starts with words of one length.
    top, rest = lines[:_LINES_COMPARED], lines[_LINES_COMPARED:]
    first, *below = top + rest[:: len(rest) // _LINES_COMPARED + 1]
    if words_in(first) and not any(map(words_in, below)):
        return int(report.is_header(first, len(below) > 1 and any(map(is_code, tokens(below[0])))))
    # Only the last gap in the text can set a title apart. Any other parts the list itself.
    *above, _ = re.split(r"\n[ \t]*\n\s*", text[:20_000].strip())
    gap = sum(not is_comment(line) for line in lines_of("\n".join(above)))
    count = _guess([first, *below], {gap, first_marked})
    if count or gap == 1 or report.overrides.header or _may_be_title(first, below):
        return max(count, 1) if report.is_header(first, count > 0) else 0
    return 0


def _guess(lines: list[str], breaks: set[int]) -> int:
    """The most lines first, so that each is compared with the list and not with other titles."""
    for count in range(min(_MOST_TITLE_LINES, len(lines) - 1), 0, -1):
        *others, last = lines[:count]
        below = lines[count:]
        if _is_title(last, below, apart=count in breaks) and all(
            _is_title(line, below, apart=True) for line in others if words_in(line)
        ):
            return count
    return 0


def _may_be_title(line: str, below: list[str]) -> bool:
    return any(
        is_heading(word) or (word.istitle() and stands_out(word, _entries(below, WORD)))
        for word in words_in(line)[:1]
    )


def _is_title(line: str, below: list[str], apart: bool) -> bool:
    words, form, usual = words_in(line), form_of(line), _usual_form(below)
    entries = _entries(below, usual)
    if not words or not entries:
        return False
    if line.endswith(":") or re.fullmatch(r"[-=_*~]{3,}", below[0]):
        return True
    if NUMBERED_TITLE.fullmatch(line) and share(re.search(r"\d", each) for each in below) <= 0.5:
        return True
    if len(words) == 1:
        capital_and_length = words[0].istitle() and _lengths_differ(words, entries)
        suspect = apart or is_heading(words[0]) or capital_and_length
        return suspect and stands_out(words[0], entries)
    if is_heading(words[0]) and all(map(is_column_name, words)):
        return True
    return _is_prose(words, form, entries, usual, apart)


def _is_prose(words: list[str], form: str, entries: list[str], usual: str, apart: bool) -> bool:
    """Whether several words read like a phrase, above lines of the `usual` form."""
    capital = words[0][0].isupper()
    only_capital = capital and share(entry[0].isupper() for entry in entries) < 0.1
    if form == usual != SPACES:
        return False
    if _is_gloss(form):  # Topic: Animals
        return capital and (usual in (WORD, COMMAS) or (_is_gloss(usual) and only_capital))
    if _is_gloss(usual):
        return form == SPACES
    if _lengths_differ(words, entries):
        return True
    if usual in (WORD, COMMAS) and form == SPACES and not evenly_long(words + entries):
        return True
    return only_capital and (apart or is_heading(" ".join(words)))


def _is_gloss(form: str) -> bool:
    return form not in (WORD, COMMAS, SPACES, "")


def _usual_form(lines: list[str]) -> str:
    """The form of most lines, if any. One line says little, unless it is a list in itself."""
    forms = Counter(form_of(line) for line in lines if words_in(line))
    for form, count in forms.most_common(1):
        if count > forms.total() / 2 and (count > 1 or form == COMMAS):
            return form
    return ""


def _entries(lines: list[str], usual: str) -> list[str]:
    most = 1 if _is_gloss(usual) else None
    return [word for line in lines for word in words_in(line)[:most]]


def _lengths_differ(words: list[str], entries: list[str]) -> bool:
    """Whether the list has one length, and these words do not keep to it."""
    if len(entries) < 4 or not evenly_long(entries):
        return False
    usual = mode(map(length_of, entries))
    return share(length_of(word) != usual for word in words) >= 0.3
