"""A list pasted from source code: the strings inside its brackets."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from webviz.words.report import Report

_TOKEN = re.compile(
    r'''"""(?P<long>[^"]*)"""|\'\'\'(?P<long2>[^']*)\'\'\'|`(?P<long3>[^`]*)`'''
    r"""|(?<![^\W_urbfLU])(?:"(?P<double>(?:[^"\\\n]++|\\.)*+)"|'(?P<single>(?:[^'\\\n]++|\\.)*+)'"""
    r"|[“„](?P<curly>[^“”„\n]*)[”“]|‘(?P<curly2>[^‘’\n]*)’)"
    r"|(?://|#).*|/\*(?:[^*]++|\*(?!/))*+|[\[\](){}]"
)
_OPENS_WITH_A_STRING = re.compile(
    r"""[\[({=]\s{0,200}(?:(?://|#).{0,200}\s{1,200})?[urbLU]?["'`“‘„]"""
)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_HEAD = 20_000


def is_source(text: str) -> bool:
    head = text[:_HEAD]
    if not _OPENS_WITH_A_STRING.search(head):
        return False
    quoted = sum(len(string.split()) for string, _, _ in _strings(head))
    bare = len(re.findall(r"\w+", _TOKEN.sub(" ", head)))
    unclosed = head.count('"""') % 2 or head.count("'''") % 2 or head.count("`") % 2
    return (quoted > 1 and bare <= 2 * quoted + 12) or (len(text) > _HEAD and bool(unclosed))


def _strings(text: str) -> Iterator[tuple[str, int, bool]]:
    """Each string, how deep in brackets it stands, and whether it is a key."""
    depth = 0
    for token in _TOKEN.finditer(text):
        if token.lastgroup:
            is_key = text[token.end() : token.end() + 3].lstrip().startswith((":", "=>"))
            yield _ESCAPE.sub(_unescaped, token[token.lastgroup]), depth, is_key
        elif len(token[0]) == 1:
            depth += (token[0] in "[({") - (token[0] in "])}")


def _unescaped(match: re.Match[str]) -> str:
    number = match[1] or match[2]
    return chr(int(number, 16)) if number else "\n" if match[3] in "nrt" else match[3]


def read_source(text: str, report: Report) -> Iterator[str]:
    report.shape = "source code, the quoted strings"
    if text.count("[") + text.count("{") > text.count("]") + text.count("}"):
        report.warnings.append("A bracket is never closed, so the list may have been cut short.")
    sample = list(islice(_strings(text), 2_000))
    if max((len(string.split()) for string, _, _ in sample), default=0) > 2 * len(sample):
        # "cold bold gold".split()
        longest = max((string for string, _, _ in sample), key=len)
        yield from (match.group() for match in re.finditer(r"[^\s,;]+", longest))
        return
    bracketed = sum(depth > 0 for _, depth, _ in sample) > 1
    keys = Counter(string for string, _, is_key in sample if is_key)
    # Keys that never repeat are the words of a dictionary; those that do name a record's fields.
    keys_are_words = len(keys) == keys.total() and 3 * len(keys) > len(sample)
    for string, depth, is_key in _strings(text):
        if bracketed and depth <= 0:
            report.skip("outside the brackets", string)
        elif is_key == keys_are_words:
            yield string
