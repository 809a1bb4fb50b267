"""A list pasted from source code: its quoted strings, sorted by the name that stands before."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile

import regex

from webviz.words.reader.report import Report
from webviz.words.reader.shapes.records import KEYS, MOST_FIELDS, read_fields
from webviz.words.reader.shapes.signs import HEAD, lines_of, sample_of

_STRING = regex.compile(
    r"""(?: (?://|\#).* | /\*(?:[^*]++|\*(?!/))*+ ) (*SKIP)(*FAIL)
    | (?| "{3}([^"]*)"{3} | '{3}([^']*)'{3} | `(\w*)` | (?<=[=(]\s?)`([^`]*)`(?![^.,;)\n])
        | (?<![^\W_urbfLU]) (?| "((?:[^"\\\n]++|\\.)*+)" | '((?:[^'\\\n]++|\\.)*+)' )
        | [“„]([^“”„\n]*)[”“] | ‘([^‘’\n]*)’ | \b([^\W\d]\w*+)(?=:\ ?["'\[\d]) )
      (?P<key>\ ?(?::|=>))? (?P<more>(?=,\s*["'`]))?""",
    regex.VERBOSE,
)
_OPENING = regex.compile(r"""[\[({=]\s*+(?:(?://|#).*+\s*+)?(?:\w++: ?)?[urbLU]?["'`“‘„]""")
_NAME_BEFORE = regex.compile(r"""(?r)(\w+)["']? ?(?::|=>?|(?P<call>\()) ?[urbfLU]?""")
_ESCAPE = regex.compile(r"\\(?|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|()([nrt]?))")


def is_source(text: str) -> bool:
    """Whether most of its words are in quotes, and its lines do not each begin with a new one."""
    if not _OPENING.search(text[:HEAD]):
        return False
    strings = list(takewhile(lambda string: string.start() < HEAD, _STRING.finditer(text)))
    lines = sample_of(text[:HEAD])
    headwords = set(regex.findall(r"(?m)^\p{L}+(?= ?[=(\[])", text[:HEAD]))
    if len(headwords) > max(0.7 * len(lines), 1, 0.7 * len(strings)):
        return False
    quoted = sum(len(string[1].split(maxsplit=HEAD)) for string in strings)
    words = len(regex.findall(r"\w+", regex.sub(r"(?://|#).*|\\\w", "", "\n".join(lines))))
    return quoted > 1 and words <= 3 * quoted + 12


def read_source(text: str, report: Report) -> Iterable[str]:
    report.shape = "source code, the quoted strings"
    report.entries = sum(not regex.search(r"[\"'`“‘:{}\]]", line) for line in lines_of(text))
    if text.count("[") + text.count("{") > text.count("]") + text.count("}"):
        report.warnings.append("A bracket is never closed, so the list may have been cut short.")
    fields: dict[str, list[str]] = defaultdict(list)
    for string in _STRING.finditer(text):
        before = _NAME_BEFORE.match(text, max(string.start() - 60, 0), string.start())
        # The arguments of a call are a list, and one alone is not: of("a", "b"), print("done").
        name = "" if not before or (before["call"] and string["more"] is not None) else before[1]
        if (field := KEYS if string["key"] else name) in ("", *fields) or len(fields) < MOST_FIELDS:
            fields[field].append(_ESCAPE.sub(_unescaped, string[1]))
    longest = max((each for field in fields.values() for each in field), key=len, default="")
    if len(longest.split()) > 2 * sum(map(len, fields.values())):  # "cold bold gold".split()
        fields = {"": regex.findall(r"[^\s,;]+", longest)}
    return read_fields(fields, report)


def _unescaped(match: regex.Match[str]) -> str:
    return chr(int(match[1], 16)) if match[1] else "\n" * len(match[2])
