"""JSON and JSON Lines: arrays of words, objects keyed by word, and records with a word field."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.words.letters import is_code
from webviz.words.reader.collect import too_many_words
from webviz.words.reader.report import Report
from webviz.words.reader.shapes.table import read_table
from webviz.words.reader.shapes.text import SAMPLE_SIZE, is_heading, lines_of, share, wordlike

# An object with more keys than this maps words to things; it is not a record with fields.
MOST_FIELDS = 30
KEYS = "(keys)"


class _Number(str):
    """A number, kept as it was written."""


def _too_deep() -> InputError:
    message = f"This JSON is nested too deeply: the limit is {limits.MAX_JSON_DEPTH} levels."
    return InputError("too-deep", message, "list")


def parse_json(text: str) -> object | None:
    if not re.match(r"\s*[\[{]", text):
        return None
    if text.count("[") + text.count("{") + text.count(",") // 4 > 3 * limits.MAX_WORDS:
        raise too_many_words()
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=_Number, strict=False)
    try:
        try:
            document: object = decoder.decode(text)
        except ValueError:
            document = [decoder.decode(line) for line in lines_of(text)]
    except ValueError:
        return None
    except RecursionError:
        raise _too_deep() from None
    return document


def read_json(document: object, report: Report) -> Iterable[str]:
    fields: dict[str, list[str]] = defaultdict(list)
    _gather(document, "", 1, fields)
    report.shape = "JSON"
    if _is_table(document):
        assert isinstance(document, list)
        return read_table(([str(cell or "") for cell in row] for row in document), report)
    return choose_field(fields, report)


def choose_field(fields: dict[str, list[str]], report: Report) -> Iterable[str]:
    ranked = sorted(fields, key=lambda path: _score(path, fields[path]), reverse=True)
    if not ranked:
        return ()
    path = report.overrides.column or ranked[0]
    path = next((each for each in ranked if path in (each, each.rpartition(".")[2])), path)
    if path not in fields:
        known = ", ".join(map(quoted, ranked[:10]))
        raise InputError(
            "bad-override", f"There is no field {quoted(path)}. Try {known}.", "column"
        )
    options = {
        each: f"{each[:40] or 'the list'}: {quoted(', '.join(fields[each][:3]), 24)}"
        for each in (path, *ranked[:10])
        if each == path or (len(fields[each]) > 1 and _score(each, fields[each]) >= 1)
    }
    report.offer("column", "Field", path, options)
    report.shape += f", field {quoted(path)}" if path else ""
    return fields[path]


def _is_table(document: object) -> bool:
    """Short rows of one width, such as pairs of a word and its meaning."""
    if not isinstance(document, list) or len(document) < 2:
        return False
    return all(
        isinstance(row, list)
        and 1 < len(row) == len(document[0]) <= MOST_FIELDS
        and all(cell is None or isinstance(cell, str) for cell in row)
        for row in document
    )


def _gather(value: object, path: str, depth: int, fields: dict[str, list[str]]) -> None:
    """Sort every string by its path: `words`, `entries.term`, `(keys)`, or `*` for any key."""
    if isinstance(value, str):
        fields[path].append(value)
    elif isinstance(value, list | dict) and depth > limits.MAX_JSON_DEPTH:
        raise _too_deep()
    elif isinstance(value, list):
        for item in value:
            _gather(item, path, depth + 1, fields)
    elif isinstance(value, dict):
        prefix = f"{path[-200:]}." if path else ""
        fields[prefix + KEYS].extend(value)
        # Groups such as {"3": […], "4": […]} or {"1": {…}, "2": {…}} make one list together.
        kinds = {type(item) for item in value.values()}
        grouped = len(value) > 1 and kinds in ({list}, {dict}) and not any(map(is_heading, value))
        is_map = grouped or len(value) > MOST_FIELDS or all(map(is_code, value))
        for key, item in value.items():
            _gather(item, prefix + ("*" if is_map else key), depth + 1, fields)


def _score(path: str, strings: list[str]) -> float:
    """About the number of distinct words, and far more for a field that says it holds words."""
    sample = strings[:: len(strings) // SAMPLE_SIZE + 1]
    variety = len(set(sample)) / (len(sample) or 1)
    words = share(map(wordlike, sample)) or share(map(is_code, sample)) / 1000
    score = len(strings) * variety**2 * words
    if path.endswith(KEYS):
        # Many keys are the words themselves, whatever they lead to.
        return score * (100 if score > MOST_FIELDS else 1.01)
    return score * (100 if len(strings) > 1 and is_heading(path.rpartition(".")[2]) else 1)
