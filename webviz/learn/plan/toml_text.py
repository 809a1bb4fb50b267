"""From the text of a lesson's file to its TOML table, with plain advice if it is not TOML."""

import json
import re
import tomllib
import unicodedata

from webviz.errors import InputError, quoted
from webviz.learn.plan.model import mistake
from webviz.library.parameters import Json
from webviz.reading.encoding import decode
from webviz.reading.report import Report

_KEY_AND_EQUALS = re.compile(r"^[ \xa0]*\w+[ \xa0]*=[ \xa0]*", re.MULTILINE)
_MARKDOWN_FENCE = re.compile(r"\A\s*```\w*$|^```\s*\Z", re.MULTILINE)
# Signs of the usual slips in a line, each with its cure. The first that fits is given.
_CURES = {
    r"[=\[,]\s*[“”„‘’]|[“”]\s*$": 'Use straight quotes, ", and not curly ones.',
    r"^\s*\[part\]": "Begin each part with [[part]], in double brackets.",
    r'=\s*".*\\': r"Write a backslash as \\, or put the text in single quotes.",
    r"=\s*[^\W\d]": 'Put text in quotes, as in use = "queue".',
    r"^\s*\w+\s*:": "Put = after a key, and not a colon.",
}
# Each dot in a key, as in a.b.c, nests one more table. In a browser, thousands would crash Python.
_PART_OF_A_KEY = r"""[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\."""
_DEEP_KEY = re.compile(r"(?m)(?:^|[\[{,])(?:" + _PART_OF_A_KEY + "){200}")
_TOO_DEEP = "This file is nested too deeply to be a lesson."


def table_in(content: bytes | str) -> Json:
    text = _tidied(_decoded(content))
    if _DEEP_KEY.search(text):
        raise mistake(_TOO_DEEP)
    try:
        table = tomllib.loads(text)
        # TOML's hexadecimal numbers are read at any length, and fail only when they are written.
        json.dumps(table, default=str)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, str(error)) from None
    except RecursionError:
        raise mistake(_TOO_DEEP) from None
    except ValueError:
        message = "This lesson holds a number of thousands of digits, which is too long to read."
        raise mistake(message) from None
    return table


def _decoded(content: bytes | str) -> str:
    if isinstance(content, str):
        return content
    try:
        return decode(content, Report())
    except InputError:
        raise mistake("This is not a lesson's file, which is plain text.") from None


def _tidied(text: str) -> str:
    """Undoes what an editor, a web page or a chat may have done to the text."""
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff"))
    text = re.sub(r"\r\n?", "\n", text)
    # TOML refuses a no-break space around a key. One inside a value may be meant.
    text = _KEY_AND_EQUALS.sub(lambda match: match[0].replace("\xa0", " "), text)
    return _MARKDOWN_FENCE.sub("", text)


def _not_toml(text: str, error: str) -> InputError:
    """The error for text that is not TOML. It quotes the line, and suggests a cure.

    Before Python 3.14, tomllib gives the line and the cause only as the text of its error.
    """
    lines = text.rstrip().split("\n")
    at_line = re.search(r"at line (\d+)", error)
    number = min(int(at_line[1]), len(lines)) if at_line else len(lines)
    line = lines[number - 1]
    parts_begun = sum(1 for each in lines[:number] if "[[part]]" in each)
    where = f"Part {parts_begun}, line {number}" if parts_begun else f"Line {number}"

    cause = error.partition(" (at")[0]
    if "overwrite" in error:
        cure = "This key is given twice. Is a line [[part]] missing above it?"
    else:
        cure = next((cure for sign, cure in _CURES.items() if re.search(sign, line)), "")
    return mistake(f"{where}, {quoted(line.strip())}, is not TOML. {cause}. {cure}".strip())
