"""A list in source code or SQL, whose words are in the string literals that hold the data.

No language is parsed. `literals.py` has the patterns that find strings and rows in any of them.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, takewhile
from typing import NamedTuple

from webviz.reading.lists.shapes import literals
from webviz.reading.lists.shapes.fields import KEYS, MOST_FIELDS, Fields, read_fields
from webviz.reading.lists.shapes.sample import HEAD_SIZE, lines_of, sample_of
from webviz.reading.lists.shapes.table import read_table
from webviz.reading.report import Report
from webviz.words.characters import LETTER, find_all, with_stand_ins, without_matches, without_spans

# A word that begins a line of a glossary: `cold = "icy"`, `cold (adj.)` or `cold: icy`.
_HEADWORD = re.compile(rf"(?m)^{LETTER}++(?= ?[=(\[:\t])")
# One word of a string such as "cold,cord" or "cold cord".
_ITEM = re.compile(r"[^\s,;|]+")
_END_OF_SENTENCE = re.compile(r"[.?!](\s|$)")
# A line with none of these may be a bare word, and not code.
_PUNCTUATION_OF_CODE = re.compile(r"[\"'`“‘:;={}()\[\]]")
# Comments, escapes such as \n, and digits. None of them counts as a word of the program.
_NOT_WORDS_OF_CODE = re.compile(rf"(?x){literals.COMMENT}|\\\w|\d")
_WORD_OF_CODE = re.compile(r"\w+")

# A glossary has a new headword for more than this share of its lines, and of its quoted strings.
_SHARE_WITH_HEADWORDS = 0.7
# A program may also begin this many lines with the names of its variables.
_MOST_VARIABLES = 3
# A list in code has at most this many other words for each quoted one. Prose has far more.
_CODE_WORDS_PER_QUOTED_WORD = 2
# Even the shortest list may have this many, such as `public static final String[] WORDS`.
_CODE_WORDS_IN_A_DECLARATION = 12
# One string holds the list if it has over this many words for each different string in the file.
_WORDS_PER_STRING = 2
# Any other string with more than this share of its words is more of that list, and not a message.
_SHARE_OF_LONGEST_STRING = 0.25


class _RowKind(NamedTuple):
    """Rows belong together if they have these in common. `table` is "" unless they are SQL."""

    table: str
    word_before: str
    width: int


class _Rows(NamedTuple):
    table: str
    rows: list[list[str]]


def is_source(text: str) -> bool:
    """Whether much of the text is in quotes, and it is not a glossary with quoted meanings."""
    head = text[:HEAD_SIZE]
    stand_ins = with_stand_ins(head)
    if not literals.OPENING.search(stand_ins):
        return False
    strings = list(takewhile(lambda string: string.start < HEAD_SIZE, literals.strings_in(text)))
    lines = sample_of(head)
    value_count = sum(1 for string in strings if not string.is_key)
    headword_count = len(set(filter(str.isalpha, _HEADWORD.findall(head))))
    if headword_count > max(_MOST_VARIABLES, _SHARE_WITH_HEADWORDS * max(len(lines), value_count)):
        return False
    quoted_words = sum(len(_ITEM.findall(string.text[:HEAD_SIZE])) for string in strings)
    most_code_words = _CODE_WORDS_PER_QUOTED_WORD * quoted_words + _CODE_WORDS_IN_A_DECLARATION
    if quoted_words > 1 and _count_code_words(lines) <= most_code_words:
        return True
    return literals.LONG_LIST.search(stand_ins) is not None


def _count_code_words(lines: list[str]) -> int:
    """Lines that differ only in their data, such as `words.add("cold");`, are counted once."""
    code = without_matches(_NOT_WORDS_OF_CODE, "\n".join(lines))
    code = without_spans(code, ((string.start, string.end) for string in literals.strings_in(code)))
    return sum(len(find_all(_WORD_OF_CODE, line)) for line in set(code.split("\n")))


def read_source(text: str, report: Report) -> Iterable[str]:
    """The words are in long strings, or in a column of rows, or else in a string each."""
    report.shape = "source code, the quoted strings"
    if text.count("[") + text.count("{") > text.count("]") + text.count("}"):
        report.warnings.append("A bracket is never closed, so the list may have been cut short.")
    text = literals.with_strings_joined(text)
    fields = _strings_by_field(text)
    strings = list(chain.from_iterable(fields.values()))

    words = _words_of_long_strings(strings)
    if words:
        return read_fields({"": words}, report)
    table, rows = _largest_set_of_rows(text)
    if table:
        return read_table(rows, report, literals.column_names(table, text) or None)
    strings_outside_rows = Counter(strings) - Counter(chain.from_iterable(rows))
    if len(rows) > len(strings_outside_rows):
        return read_table(rows, report)
    # If many lines are bare words, this count raises the doubt that they were passed over.
    report.entries = sum(1 for line in lines_of(text) if not _PUNCTUATION_OF_CODE.search(line))
    return read_fields(fields, report)


def _strings_by_field(text: str) -> Fields:
    """A string's field is the name that stands before it, as in `word: "cold"`, or else ""."""
    fields: Fields = defaultdict(list)
    for string in literals.strings_in(text):
        field = KEYS if string.is_key else string.name
        if field == "" or field in fields or len(fields) < MOST_FIELDS:
            fields[field].append(literals.unescaped(string.text))
    return fields


def _words_of_long_strings(strings: list[str]) -> list[str]:
    """The words, if the list is written like `"cold cord card".split()`. Otherwise none."""
    lists = [_ITEM.findall(string) for string in strings if not _END_OF_SENTENCE.search(string)]
    longest = max(map(len, lists), default=0)
    if longest <= _WORDS_PER_STRING * len(set(strings)):
        return []
    long_lists = [words for words in lists if len(words) > _SHARE_OF_LONGEST_STRING * longest]
    return list(chain.from_iterable(long_lists))


def _largest_set_of_rows(text: str) -> _Rows:
    """The rows of the largest table of SQL, or of like tuples or calls. There may be none."""
    rows_by_kind = _rows_by_kind(text)
    if not rows_by_kind:
        return _Rows(table="", rows=[])
    kind = max(rows_by_kind, key=lambda each: len(rows_by_kind[each]))
    rows = rows_by_kind[kind]
    # Records are many and short, and have their numbers in the same places. Lists are few and long.
    number_places = {tuple(cell.isdigit() for cell in row) for row in rows}
    are_records = len(rows) > kind.width and len(number_places) == 1
    return _Rows(kind.table, rows if kind.table or are_records else [])


def _rows_by_kind(text: str) -> dict[_RowKind, list[list[str]]]:
    rows_by_kind = defaultdict(list)
    for row in literals.rows_in(text):
        is_sql = row.word_before.upper() == "VALUES"
        kind = _RowKind(row.table if is_sql else "", row.word_before, len(row.cells))
        rows_by_kind[kind].append(row.cells)
    return rows_by_kind
