"""Tables: CSV, TSV and their kin, and any other rows of cells. Finds the column of words."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest

from webviz.errors import InputError, quoted
from webviz.words.letters import is_code, normalise
from webviz.words.reader.report import Report
from webviz.words.reader.shapes.text import (
    SAMPLE_SIZE,
    evenly_long,
    is_column_name,
    is_comment,
    is_heading,
    is_sorted_grid,
    sample_of,
    share,
    stands_out,
    wordlike,
)

Row = Sequence[str]
DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "grand total")
# The commas in `cold 12,345` and `0,5 cold` belong to the number.
_NUMBER_BESIDE_A_WORD = re.compile(r"(?<= )\d+(?:,\d+)+$|^\d+(?:,\d+)+(?= )")
_PROSE = re.compile(r"\s*(?:[^\s\d]+(?::| [-–—(])|[^:]{1,40}:(?: |$)|\d+[.)] \w|[-*•] )")
_MOST_TITLE_ROWS = 8
_MOST_COLUMNS_OFFERED = 50


def delimiter_of(text: str) -> str | None:
    """The delimiter that splits the most lines into one number of cells, if most lines agree."""
    if declared := re.match(r"sep=([\t;,|])\n", text):
        return declared[1]
    lines = [
        _NUMBER_BESIDE_A_WORD.sub("0", line) for line in sample_of(text) if not is_comment(line)
    ]
    best, most = None, 0.0
    for delimiter in DELIMITERS if len(lines) > 1 else ():
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        width, agreeing = Counter(map(len, rows)).most_common(1)[0]
        # A comma inside each definition, or a tab that only indents, does not make a table.
        has_words = has_items([row[:width] for row in rows])
        leads = share(_leads_with_prose(row) for row in rows) < 0.4
        if width > 1 and agreeing > max(most, 0.55 * len(rows), 1) and has_words and leads:
            best, most = delimiter, agreeing
    return best


def has_items(rows: Sequence[Row]) -> bool:
    """Whether some column is mostly words or codes."""
    return any(share(map(_is_item, column)) > 0.5 for column in _columns(rows))


def _is_item(cell: str) -> bool:
    return wordlike(cell) or is_code(cell.strip())


def _leads_with_prose(row: Row) -> bool:
    """Whether it starts like `cold: chilly` or `1. cold`, which the plain reader handles."""
    return bool(row) and _PROSE.match(row[0]) is not None


def delimited_rows(text: str, delimiter: str) -> Iterator[Row]:
    def rows(quoting: bool) -> Iterator[Row]:
        lines = (match.group() for match in re.finditer(r"[^\n]+", text))
        if quoting:
            return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        return ([cell.strip().strip('"') for cell in line.split(delimiter)] for line in lines)

    text = re.sub(r"\Asep=.\n", "", text)
    try:
        deque(rows(quoting=True), maxlen=0)
    except csv.Error:  # A stray quote would swallow the lines after it.
        return rows(quoting=False)
    return rows(quoting=True)


def read_table(rows: Iterable[Row], report: Report) -> Iterator[str]:
    filled = _filled(rows, report)
    sample = list(islice(filled, SAMPLE_SIZE))
    if not sample:
        return
    names = _take_header(sample, report)
    columns = _columns(sample)
    chosen = _choose(columns, names, report)
    entries = (
        cell
        for row in chain(sample, filled)
        for place in (chosen or range(len(row)))
        if place < len(row) and (cell := row[place].strip())
    )
    # A last row such as "Total, 13" sums the list up.
    previous = ""
    for entry in entries:
        yield previous
        previous = entry
    above = columns[chosen[0]][:-1] if len(chosen) == 1 else []
    if normalise(previous) in _TOTALS and _is_unlike(previous, above):
        report.skip("totals", previous)
    else:
        yield previous


def _is_unlike(cell: str, column: list[str]) -> bool:
    return not cell.islower() and share(map(str.islower, column)) > 0.9


def _filled(rows: Iterable[Row], report: Report) -> Iterator[Row]:
    for row in rows:
        if row and is_comment(row[0]) and row[0].strip() not in ("#", "%"):
            report.skip("comments", " ".join(row))
        elif "".join(row).strip(" \t-:"):
            yield row


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    columns = zip_longest(*(row[:SAMPLE_SIZE] for row in rows), fillvalue="")
    return [[cell.strip() for cell in column if cell.strip()] for column in columns]


def _cells(row: Row) -> list[str]:
    return [cell.strip() for cell in row[:SAMPLE_SIZE] if cell.strip()]


def _take_header(sample: list[Row], report: Report) -> Row:
    """Remove titles and the header from the top of `sample`, and return the header."""
    width = Counter(len(_cells(row)) for row in sample).most_common(1)[0][0]
    for _ in range(min(_MOST_TITLE_ROWS, len(sample) - 2)):
        top = _cells(sample[0])
        short = len(top) < width or width == 1
        labelled = any(
            len(_cells(row)) > len(top) and _is_header(row, sample[-50:])
            for row in sample[1:_MOST_TITLE_ROWS]
        )
        if not (short and (labelled or not _is_item(top[0]))):
            break
        report.skip("title", " ".join(_cells(sample.pop(0))))
    guess = _is_header(sample[0], sample[1:])
    line = ", ".join(_cells(sample[0]))
    if not report.is_header(line, guess):
        return ()
    report.skip("header", line)
    return sample.pop(0)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    pairs = [
        (top.strip(), column) for top, column in zip(row, _columns(below), strict=False) if column
    ]
    numeric = [top for top, column in pairs if share(map(_is_number, column)) > 0.8]
    if any(numeric):
        return not any(map(_is_number, numeric))
    tops = [top for top, _ in pairs if top]
    wordy = [(top, column) for top, column in pairs if top and share(map(wordlike, column)) > 0.5]
    if len(tops) > 1 and all(map(is_column_name, tops)):
        return True
    if any(map(is_heading, tops)):
        plain_data = all(wordlike(top) and not stands_out(top, column) for top, column in wordy)
        # "word, a unit of speech" is an entry, but "word, meaning" is a header.
        others_plain = all(
            top in column or " " in top for top, column in pairs if (top, column) not in wordy
        )
        return not (plain_data and others_plain)
    return bool(wordy) and all(
        not wordlike(top) or stands_out(top, column) for top, column in wordy
    )


def _is_number(cell: str) -> bool:
    return re.fullmatch(r"[-+(−$€£]?\s?\d[\d\s.,:/'eE+-]*[%)$€£]?", cell) is not None


def _choose(columns: list[list[str]], names: Row, report: Report) -> list[int]:
    """The places of the columns to read. No places means all of them."""
    labels = [names[i].strip() if i < len(names) else "" for i in range(len(columns))]
    wanted = report.overrides.column
    guessed = _guess(columns, labels)
    chosen = _named(wanted, labels) if wanted else guessed
    options = {
        _value([i]): _described(i, labels[i], column)
        for i, column in enumerate(columns[:_MOST_COLUMNS_OFFERED])
        if column
    }
    if len(options) > 1:
        for places in (guessed, chosen):
            options.setdefault(_value(places), _value(places))
        report.offer("column", "Column", _value(chosen), {**options, "all": "every column"})
        report.shape += f", column {_value(chosen)}" if chosen else ", every column"
    rivals = [i for i, column in enumerate(columns) if i not in chosen and _variety(column) > 0.75]
    if chosen and rivals and not wanted:
        other = _described(rivals[0], labels[rivals[0]], columns[rivals[0]])
        report.warnings.append(f"Other words were left out, such as column {other}.")
    return chosen


def _value(places: list[int]) -> str:
    return ",".join(str(place + 1) for place in places) or "all"


def _described(place: int, label: str, column: list[str]) -> str:
    name = f" ({label[:30]})" if label else ""
    return f"{place + 1}{name}: {quoted(', '.join(column[:3]), 24)}"


def _named(wanted: str, labels: list[str]) -> list[int]:
    if wanted == "all":
        return []
    places = {str(i + 1): i for i in range(len(labels))}
    places = {**{normalise(label): i for i, label in enumerate(labels) if label}, **places}
    parts = [normalise(wanted)] if normalise(wanted) in places else normalise(wanted).split(",")
    if not all(part in places for part in parts):
        message = (
            f"There is no column {quoted(wanted)}. Give a name or a number, 1 to {len(labels)}."
        )
        raise InputError("bad-override", message, "column")
    return [places[part] for part in parts]


def _variety(column: list[str]) -> float:
    """Words, and not the same few over again, as in a column of parts of speech."""
    return len({normalise(cell) for cell in column if wordlike(cell)}) / (len(column) or 1)


def _guess(columns: list[list[str]], labels: list[str]) -> list[int]:
    filled = [i for i, column in enumerate(columns) if column]
    wordy = [i for i in filled if share(map(wordlike, columns[i])) > 0.5]
    named = [i for i in wordy if is_heading(labels[i])]
    if not wordy:
        codes = [i for i in filled if evenly_long(columns[i]) and all(map(is_code, columns[i]))]
        if not codes and not any(map(_variety, columns)):
            raise InputError("no-words", "This table has no column of words.", "list")
        return codes if len(codes) < len(filled) else []
    best = max(_variety(columns[i]) for i in named or wordy)
    varied = [i for i in named or wordy if _variety(columns[i]) >= 0.75 * best]
    if len(varied) > 1 and _is_one_list([columns[i] for i in varied], [labels[i] for i in varied]):
        return varied if len(varied) < len(filled) else []
    tallest = max(len(columns[i]) for i in wordy)
    return [next((i for i in varied if 2 * len(columns[i]) >= tallest), varied[0])]


def _is_one_list(columns: list[list[str]], labels: list[str]) -> bool:
    """Whether columns of words continue each other, rather than translate or describe the first."""
    rows = [[cell for cell in row if cell] for row in zip_longest(*columns)]
    if is_sorted_grid(rows):
        return True
    if all(map(evenly_long, columns)) and (len(rows) > 3 or evenly_long([*chain(*rows)])):
        return True
    if any(labels):  # Week 1, Week 2
        return len({re.sub(r"\d+|\b\w$", "", label) for label in labels}) == 1
    return len(columns) > 2
