"""Finds string literals, and rows of them, in the common programming languages.

The patterns are matched against a text's stand-ins, which `words/characters.py` explains. In them,
*+ and ++ never give back what they matched, which keeps a long file quick.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from webviz.words.characters import find_all, part_of, with_stand_ins, without_matches

# Comments, imports and types, which hold no data. It must be used with the flag (?x).
COMMENT = r"""(?: (?://|\#|--\s).* | /\*(?:[^*]++|\*(?!/))*+
    | (?m:^)(?:import|require|(?:export\ )?type)\b(?:\ ?\([^)]*+|.*) )"""
# "cold" or 'cold', with the text in a group. SQL doubles a quote inside: 'it''s'.
_QUOTED = r"""(?: "((?:[^"\\\n]++|\\.)*+)" | '((?:[^'\\\n]++|\\.|'')*+)' )"""

# Each kind of string has one group, for its text. A comment is matched only to pass over it.
_STRING_OR_COMMENT = re.compile(
    rf"""(?x) {COMMENT}
    | "{{3}}([^"]*+)"{{3}} | '{{3}}([^']*+)'{{3}}       # in Python's triple quotes
    | `(\w*+)`                                          # one word in backticks
    | `(?:(?<=[=(]`)|(?<=[=(]\s`)) ([^`]*+)`(?![^.,;)\n])   # a template of JavaScript
    | "(?:(?<==")|(?<==\s")) \\?(\n[^"]*+)"             # on many lines, as in Rust
    | [%q]w[\[(]([^\])]*)                               # %w[cold cord] in Ruby, qw(…) in Perl
    | <<[<~-]?'?EO[A-Z]+.*+((?s:.*?))(?:\n[ \t]*+EO[A-Z]|\Z)    # from <<EOT to EOT
    | (?<![^\W_urbfLUN]) (?<![&<](?=')) {_QUOTED}       # but not after the n of don't, or in &'a
    | [“„]([^“”„\n]*+)[”“] | ‘([^‘’\n]*+)’              # in a word processor's quotes
    | \b([^\W\d]\w*+)(?=:\ ?["'\[\d])                   # a key with no quotes, as in cold: 7
    """
)
# After a string, what shows that it is a key, and what shows that another string follows.
_SIGN_OF_A_KEY = re.compile(r" ?(?::|=>)")
_ANOTHER_STRING = re.compile(r""",\s*+["'`]""")
# What may stand just before a string: `word: `, `word = `, `"word" => ` or `add(`.
_NAME_BEFORE = re.compile(r"""\b(?P<name>[^\W\d]\w*+)["']? ?(?::|=>?|(?P<call>\()) ?[urbfLU]?\Z""")
# A name is looked for in only this many characters, so that a long line stays quick.
_LONGEST_NAME = 60

# The name of a table after INSERT INTO, or the bracket of a row such as `Card(7, "cold", NOUN)`.
_TABLE_OR_ROW = re.compile(
    rf"""(?x) {COMMENT}
    | \b(?i:into)\s++(?P<table>[^\s(]+)
    | (?P<bracket>\() (?=[^()]{{0,200}}?["'])           # only if a string is among its cells
    """
)
# Each kind of cell has one group, for its text.
_CELL = re.compile(
    rf"""(?x) \s*+
    (?: [urbLUN]?{_QUOTED}                              # a cell is a string,
      | ([-\d.]++)                                      # or a number,
      | [\w.]++(?:\(\))?() )                            # or else is left empty, like NULL or now()
    \s*+ (?:,\s*+|(?=\)))"""
)
# A bracket after this holds the names of a table's columns, and is not a row.
_INTO_A_TABLE = re.compile(r"(?i)into\s\S{1,99}\s?\Z")
# That is looked for in only this many characters before a bracket, and so is the row's word.
_LONGEST_LEAD_IN = 105
# This is matched against those characters backwards.
_FIRST_WORD = re.compile(r"\s{0,20}(\w{0,20})")

# A bracket or an equals sign, and soon after it a string: `["cold"`, `= 'cold'` or `(7, "cold"`.
OPENING = re.compile(
    r"""(?:[\[({=]|=>)\s*+(?:(?://|#).*+\s*+)?(?:\w++[:,] ?)*+(?:[urbLUN]?["'`“‘„]|[%q]w[\[(]|<<)"""
    r"|(?m:^) *[%q]w[\[(]"  # Ruby's and Perl's lists need nothing before them.
)
# Eight words in a row, as `["cold", "cord", …` or as `= "cold cord …`. Even in a long program,
# that many are a list of words, and not a few options.
LONG_LIST = re.compile(r"""(?<!")[\[({](?:\s*(["'])\w+\1,){8}|=\s*["'](?:\w+[,;| ]+){8}""")

# Where one string of words ends and the next goes on: the `" + "` of `"cold," + "cord"`.
_SEAM = re.compile(
    r"""(?x) (["'])
    (?: (?: (?<=\w[,;| ].) | (?<=\w[,;| ]{2}.) | (?<=\w\\n.) )
        [\s+.\\]++ \1 (?=\w)                            # the separator ends the first string,
      | (?<=\w.) [\s+.\\]++ \1 (?=[,;| ]++\w) )         # or it begins the second
    """
)
# \u00fc or \xfc, or else a backslash with any n, r or t.
_ESCAPE = re.compile(r"\\(?:(?P<code>u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2})|(?P<space>[nrt]))?")
# The brackets of `CREATE TABLE pool (…)` or `INSERT INTO pool (…)`.
_COLUMN_LIST = r"(?i)\b(?:into|table|exists)\s++{table}\s*+\(((?:[^()]++|\([^()]*+\))*+)\)"
# The first word after each comma, except for the comma in a type such as `numeric(9, 0)`.
_COLUMN_NAME = re.compile(r"(?:^|,(?![\d\s]*+\)))\W*+(?P<name>\w*)")


class String(NamedTuple):
    text: str
    # Where it stands, with its quotes and any sign that it is a key.
    start: int
    end: int
    is_key: bool
    # The name of the variable, field or function that takes it, or else "".
    name: str


class Row(NamedTuple):
    cells: list[str]
    # The last table that was named, and the last word that stood before a row. Both carry over to
    # later rows, as in `INSERT INTO pool VALUES (…), (…)`.
    table: str
    word_before: str


def strings_in(text: str) -> Iterator[String]:
    """
    >>> [(string.name, string.text) for string in strings_in('word = "cold"  # not "warm"')]
    [('word', 'cold')]
    """
    stand_ins = with_stand_ins(text)
    for match in _STRING_OR_COMMENT.finditer(stand_ins):
        if match.lastindex is None:  # A comment has no group.
            continue
        key_sign = _SIGN_OF_A_KEY.match(stand_ins, match.end())
        yield String(
            text=part_of(text, match, match.lastindex),
            start=match.start(),
            end=key_sign.end() if key_sign else match.end(),
            is_key=key_sign is not None,
            name="" if key_sign else _name_before(match, text),
        )


def _name_before(string: re.Match[str], text: str) -> str:
    stand_ins = string.string
    start = string.start()
    if stand_ins.endswith((",", ", ", "\n", "  "), 0, start):
        return ""  # Most strings of a list stand so, and need no search.
    before = _NAME_BEFORE.search(stand_ins, max(start - _LONGEST_NAME, 0), start)
    if not before:
        return ""
    # The first of several arguments belongs with the others, which have no name: of("a", "b").
    if before["call"] and _ANOTHER_STRING.match(stand_ins, string.end()):
        return ""
    return part_of(text, before, "name")


def rows_in(text: str) -> Iterator[Row]:
    """
    >>> list(rows_in("INSERT INTO pool VALUES (7, 'cold', NULL)"))
    [Row(cells=['7', 'cold', ''], table='pool', word_before='VALUES')]
    """
    stand_ins = with_stand_ins(text)
    table = ""
    word_before = ""
    place = 0
    while match := _TABLE_OR_ROW.search(stand_ins, place):
        place = match.end()
        if match["table"]:
            table = part_of(text, match, "table")
        lead_in = stand_ins[max(match.start() - _LONGEST_LEAD_IN, 0) : match.start()]
        if not match["bracket"] or _INTO_A_TABLE.search(lead_in):
            continue
        cells = []
        while cell := _CELL.match(stand_ins, place):
            cells.append(unescaped(part_of(text, cell, cell.lastindex or 0)))
            place = cell.end()
        if cells and text.startswith(")", place):
            word_before = _last_word(lead_in) or word_before
            yield Row(cells, table, word_before)


def _last_word(text: str) -> str:
    """A pattern reads only forwards, so the text is turned round, and then the word is."""
    backwards = _FIRST_WORD.match(text[::-1])
    return backwards[1][::-1] if backwards else ""


def with_strings_joined(text: str) -> str:
    """
    >>> with_strings_joined('"cold," + "cord"')
    '"cold,cord"'
    """
    return without_matches(_SEAM, text)


def column_names(table: str, text: str) -> list[str]:
    """The names of the columns of a table of SQL, if the text gives them."""
    column_lists = re.findall(_COLUMN_LIST.format(table=re.escape(table)), text)
    if not column_lists:
        return []
    # The last in the file wins.
    return [name for name in find_all(_COLUMN_NAME, column_lists[-1], "name") if name]


def unescaped(text: str) -> str:
    return _ESCAPE.sub(_meaning_of_escape, text)


def _meaning_of_escape(escape: re.Match[str]) -> str:
    if escape["code"]:
        return chr(int(escape["code"][1:], 16))
    # Tabs and line ends all just separate words. Any other backslash is dropped.
    return "\n" if escape["space"] else ""
