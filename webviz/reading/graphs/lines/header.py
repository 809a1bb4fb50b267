"""Whether the first row of a table of edges is a header, and which columns its headings name."""

import re
from itertools import combinations
from statistics import mode

from webviz.reading.graphs.syntax import are_consecutive, is_number, is_short
from webviz.reading.margins import header_by_figures

Rows = list[list[str]]

# Two headings name the ends of an edge if they differ only in one of these pairs of words.
_FIRST_ENDS = {"source", "from", "src", "origin", "orig", "start", "parent", "tail", "sender"}
_SECOND_ENDS = {"target", "to", "dst", "dest", "destination", "end", "child", "head", "sink"}
_SECOND_ENDS |= {"receiver", "recipient", "tgt", "trg", "term"}
_FIRST_ENDS |= {"init"}
_OTHER_PAIRS = (
    *(("1", "2"), ("a", "b"), ("u", "v"), ("i", "j"), ("one", "two"), ("first", "second")),
    *(("node", "neighbour"), ("node", "neighbor"), ("vertex", "neighbour"), ("vertex", "neighbor")),
)
_ALL_ENDS = _FIRST_ENDS.union(_SECOND_ENDS, *_OTHER_PAIRS)
# Headings such as `start_time` and `end_time` make a pair too, but hold no nodes.
_NOT_NODES = {"time", "date", "year", "at", "lat", "latitude", "lon", "lng", "long", "longitude"}
_NOT_NODES |= {"x", "y", "type", "port", "weight"}
# The parts of a heading such as `FromNodeId`, `node_1` or `Source airport`.
_PART = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
# What people call the column that numbers the rows.
_ROW_NUMBERS = re.compile(
    r"(?i)|#|(?:edge|row|link)?[ _]?(?:id|index|idx|no\.?|nr|number)?|unnamed.*"
)


def paired_columns(top: list[str]) -> list[tuple[int, int]]:
    """The places, from 0, of each two headings that name an edge's first and second end.

    >>> paired_columns(["id", "To", "From"]), paired_columns(["city1", "city2", "km"])
    ([(2, 1)], [(0, 1)])
    """
    parts = [[part.lower() for part in _PART.findall(heading)] for heading in top]
    # A word list may be one line of thousands of words, and trying every two would take seconds.
    possible = [place for place in range(len(top)) if not _ALL_ENDS.isdisjoint(parts[place])]
    pairs = []
    for left, right in combinations(possible, 2):
        for first, second in ((left, right), (right, left)):
            if _name_two_ends(parts[first], parts[second]):
                pairs.append((first, second))
    # `source` and `target` outweigh a pair such as `source_label` and `target_label`.
    plain_pairs = [pair for pair in pairs if parts[pair[0]] in ([end] for end in _FIRST_ENDS)]
    return plain_pairs or pairs


def _name_two_ends(first: list[str], second: list[str]) -> bool:
    if len(first) != len(second) or not _NOT_NODES.isdisjoint(first):
        return False
    differences = [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]]
    if len(differences) != 1:
        return False
    one, other = differences[0]
    return (one in _FIRST_ENDS and other in _SECOND_ENDS) or (one, other) in _OTHER_PAIRS


def may_number_the_rows(heading: str) -> bool:
    return _ROW_NUMBERS.fullmatch(heading) is not None


def with_heading_for_row_numbers(top: list[str], below: Rows) -> list[str]:
    """R numbers the rows that it writes, but gives that column no place in the header."""
    is_one_short = all(len(cells) == len(top) + 1 for cells in below)
    if is_one_short and are_consecutive([cells[0] for cells in below]):
        return ["", *top]
    return top


def with_empty_headings_at_end(top: list[str], below: Rows) -> list[str]:
    """The header `from,to,` has a third column with no name, if the rows below fill one."""
    return top + [""] * (mode(map(len, below)) - len(top))


def is_clear_header(top: list[str], below: Rows) -> bool:
    """Whether the top row cannot be an edge: it has headings that we know, or stands out."""
    if not below or len(top) < 2:
        return False
    top = with_heading_for_row_numbers(top, below)
    if top[0] == "" and are_consecutive([cells[0] for cells in below]):
        return True  # This is how pandas writes a table, even if its headings are numbers.
    if paired_columns(top) and not all(map(is_short, top)):
        below = [cells for cells in below if cells != top] or below  # Two files were joined.
    cells_below = {cell for cells in below for cell in cells} - {""}
    if not cells_below.isdisjoint(top) or any(map(is_number, top)):
        return False
    looks_below = set(map(_look_of, cells_below))
    look_like_the_rest = all(_look_of(cell) in looks_below for cell in top)
    # `a b` and `n1 n2` are a pair of headings only where the nodes are not named like that.
    are_codes = all(_look_of(cell) in ("letter", "code") for cell in top)
    if paired_columns(top) and not (look_like_the_rest and (are_codes or _are_numbered(below))):
        return True
    if len(top) != mode(map(len, below)):
        return False
    if header_by_figures(top, below):
        return True
    return all(_look_of(cell) not in looks_below for cell in top)


def _are_numbered(rows: Rows) -> bool:
    """Whether some nodes have names such as `Room 7`."""
    return any(_look_of(cell) == "numbered word" for cells in rows for cell in cells[:2])


def _look_of(cell: str) -> str:
    """The names in one graph tend to look alike, and its headings to look different."""
    if is_number(cell):
        return "number"
    if len(cell) == 1:
        return "letter"
    if re.fullmatch(r"[^\W\d]\d+", cell):
        return "code"
    if any(map(str.isdigit, cell)):
        return "numbered word"
    if cell.isupper():
        return "capitals"
    return "capitalised word" if cell[:1].isupper() else "word"
