"""JSON and JSON Lines: arrays of words, objects keyed by word, and records with a word field."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from webviz import limits
from webviz.errors import InputError
from webviz.words.letters import is_code
from webviz.words.reader.collect import too_many_words
from webviz.words.reader.report import Report
from webviz.words.reader.shapes.columns import choose
from webviz.words.reader.shapes.signs import SAMPLE_SIZE, is_heading, lines_of
from webviz.words.reader.shapes.table import read_table

# An object with more keys than this maps words to things; it is not a record with fields.
MOST_FIELDS = 30
KEYS = "(keys)"


def _too_deep() -> InputError:
    message = f"This JSON is nested too deeply: the limit is {limits.MAX_JSON_DEPTH} levels."
    return InputError("too-deep", message, "list")


def parse_json(text: str) -> object | None:
    if not re.match(r"\s*[\[{]", text):
        return None
    if text.count("[") + text.count("{") + text.count(",") // 4 > 3 * limits.MAX_WORDS:
        raise too_many_words()
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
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
    rows = document if isinstance(document, list) else []
    widths = {len(row) if isinstance(row, list) else 0 for row in rows}
    # Short rows of one width, such as pairs of a word and its meaning.
    if rows[1:] and len(widths) == 1 and 1 < widths.pop() <= MOST_FIELDS and [*fields] == [""]:
        return read_table(([str(cell or "") for cell in row] for row in rows), report)
    return read_fields(fields, report)


def read_fields(fields: dict[str, list[str]], report: Report) -> Iterable[str]:
    """As columns. A lone value is a note on the list, and many keys are the words themselves."""
    paths = [p for p in fields if fields[p][1:] or p == report.overrides.column] or [*fields]
    stride = max(map(len, fields.values()), default=0) // SAMPLE_SIZE + 1
    columns = [fields[path][::stride] for path in paths]
    many = [p for p in paths if p.endswith(KEYS) and len({*fields[p]}) > MOST_FIELDS]
    labels = [f"{p} words" if p in many and not report.overrides.column else p for p in paths]
    chosen = [fields[paths[at]] for at in choose(columns, labels, report, join=False)]
    report.entries, report.is_one_list = max([report.entries, *map(len, chosen)]), True
    return chain(*chosen or map(fields.__getitem__, paths))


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
