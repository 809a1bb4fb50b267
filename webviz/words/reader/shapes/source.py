"""A list pasted from source code: the strings inside its brackets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from webviz.words.reader.report import Report
from webviz.words.reader.shapes.records import KEYS, MOST_FIELDS, choose_field
from webviz.words.reader.shapes.text import lines_of, share

_TOKEN = re.compile(
    r'''"""(?P<long>[^"]*)"""|\'\'\'(?P<long2>[^']*)\'\'\'|`(?P<long3>[^`]*)`'''
    r"""|(?<![^\W_urbfLU])(?:"(?P<double>(?:[^"\\\n]++|\\.)*+)"|'(?P<single>(?:[^'\\\n]++|\\.)*+)'"""
    r"|[“„](?P<curly>[^“”„\n]*)[”“]|‘(?P<curly2>[^‘’\n]*)’)"
    r"|\b(?P<name>[^\W\d]\w*+)(?=: ?[\"'\[\d])"
    r"|(?://|#).*|/\*(?:[^*]++|\*(?!/))*+|[\[\](){}]"
)
_OPENS_WITH_A_STRING = re.compile(
    r"""[\[({=]\s{0,200}(?:(?://|#).{0,200}\s{1,200})?(?:\w{1,40}: ?)?[urbLU]?["'`“‘„]"""
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_QUOTED_MEANING = re.compile(r"""[^\W\d_]+ (?:= |\()["'“‘„]""")
_HEAD = 20_000


class _String(NamedTuple):
    text: str
    is_key: bool
    key: str  # The one that stands right before it.
    listed: bool  # Not so in `start = "cold"` or `print("done")`.


def is_source(text: str) -> bool:
    head = text[:_HEAD]
    if not _OPENS_WITH_A_STRING.search(head):
        return False
    if head.strip().count("\n") and share(map(_QUOTED_MEANING.match, lines_of(head))) > 0.8:
        return False
    quoted = sum(len(string.text.split()) for string in _strings(head))
    bare = len(re.findall(r"\w+", _TOKEN.sub(" ", head)))
    unclosed = head.count('"""') % 2 or head.count("'''") % 2 or head.count("`") % 2
    return (quoted > 1 and bare <= 2 * quoted + 12) or (len(text) > _HEAD and bool(unclosed))


def _strings(text: str) -> Iterator[_String]:
    depth, key, opens_call = 0, "", False
    code = (token for token in _TOKEN.finditer(text) if token[0][0] not in "#/")
    for token, after in pairwise(chain(code, [None])):
        assert token
        if token.lastgroup:
            is_key = text[token.end() : token.end() + 3].lstrip().startswith((":", "=>"))
            alone = opens_call and not (after and after.lastgroup)
            string = _ESCAPE.sub(_unescaped, token[token.lastgroup])
            yield _String(string, is_key, key, depth > 0 and not alone)
            key = string if is_key else ""
        else:
            key = ""
            depth += (token[0] in "[({") - (token[0] in "])}")
        opens_call = token[0] == "(" and text[token.start() - 1].isalnum()


def _unescaped(match: re.Match[str]) -> str:
    number = match[1] or match[2]
    return chr(int(number, 16)) if number else "\n" if match[3] in "nrt" else match[3]


def read_source(text: str, report: Report) -> Iterable[str]:
    report.shape = "source code, the quoted strings"
    if text.count("[") + text.count("{") > text.count("]") + text.count("}"):
        report.warnings.append("A bracket is never closed, so the list may have been cut short.")
    sample = list(islice(_strings(text), 2_000))
    longest = max((string.text for string in sample), key=len, default="")
    if len(longest.split()) > 2 * len(sample):  # "cold bold gold".split()
        return (match.group() for match in re.finditer(r"[^\s,;]+", longest))
    listed = sum(string.listed for string in sample)
    has_list = listed > 1 and 4 * listed >= len(sample)
    return choose_field(_fields(_strings(text), has_list, report), report)


def _fields(strings: Iterable[_String], has_list: bool, report: Report) -> dict[str, list[str]]:
    """Sort the strings as those of JSON are sorted: keys, values by their key, and the rest."""
    fields: dict[str, list[str]] = defaultdict(list)
    for string in strings:
        if has_list and not string.listed:
            report.skip("outside the list", string.text)
        elif string.is_key:
            fields[KEYS].append(string.text)
        elif not string.key or string.key in fields or len(fields) < MOST_FIELDS:
            fields[string.key].append(string.text)
    return fields
