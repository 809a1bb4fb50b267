"""Which column of a table, or which field of some records, holds the words.

A choice of columns is a list of their places, from 0. An empty list means every column.
"""

import re
from itertools import chain, zip_longest
from typing import NamedTuple

from webviz.errors import InputError, quoted
from webviz.reading.entry import is_wordlike
from webviz.reading.lists.shapes import signs
from webviz.reading.lists.shapes.articles import ARTICLES_LEFT_OUT, is_english
from webviz.reading.lists.shapes.headings import is_word_heading
from webviz.reading.lists.shapes.signs import have_one_length
from webviz.reading.report import Report
from webviz.reading.shares import most
from webviz.words.characters import LETTER, with_stand_ins
from webviz.words.letters import is_code, is_word, normalise

# The name of a reading is this, and then the columns as the user would ask for them: `column-2`.
COLUMN_FORM = "column-"

# What differs between headings such as `Week 1` and `Week 2`, or `List A` and `List B`.
_NUMBER_OR_LAST_LETTER = re.compile(r"\d+|\b\w$")
_TWO_WORDS = re.compile(rf"{LETTER}+\.?,? {LETTER}+\.?")
# A column of words has at least this share of the best variety. One of parts of speech has less.
_SHARE_OF_VARIETY = 0.75
# A column of words has at least this share of the tallest one's cells. One of remarks has fewer.
_SHARE_OF_HEIGHT_IN_A_TABLE = 0.5
# Records nearly always have their word, so a field that more than a few lack is an optional one.
_SHARE_OF_HEIGHT_IN_RECORDS = 0.8
# This many columns with no headings are one list in a grid. Two are words and their translations.
_FEWEST_COLUMNS_IN_A_GRID = 3

# These keep the choice of columns short enough to read.
_MOST_OFFERED = 50
_LONGEST_HEADING_SHOWN = 30
_CELLS_SHOWN = 3
_CHARACTERS_SHOWN = 24


class Column(NamedTuple):
    """`cells` is a sample of its filled cells. In JSON, `heading` is a path: `entries.word`."""

    place: int
    heading: str
    cells: list[str]
    # If its words came with articles, which `cells` no longer have, this is one as it was written.
    with_article: str = ""

    def short_heading(self) -> str:
        """The last part of a path."""
        return self.heading.rpartition(".")[2]

    def holds_words(self) -> bool:
        return most(map(is_wordlike, self.cells))

    def holds_short_phrases(self) -> bool:
        """Such as `Hund m`, which may be words with a mark that we do not know."""
        different = set(self.cells)
        are_varied = len(different) > _SHARE_OF_VARIETY * len(self.cells)
        return are_varied and most(_TWO_WORDS.fullmatch(with_stand_ins(cell)) for cell in different)

    def variety(self) -> float:
        """The number of different words for each cell. It is low if the same few keep coming."""
        if not self.cells:
            return 0.0
        return len({normalise(cell) for cell in self.cells if is_wordlike(cell)}) / len(self.cells)

    def name(self) -> str:
        """Such as `2 (meaning)`. Users count columns from 1."""
        if not self.heading:
            return str(self.place + 1)
        return f"{self.place + 1} ({self.heading[:_LONGEST_HEADING_SHOWN]})"

    def description(self) -> str:
        examples = ", ".join(self.cells[:_CELLS_SHOWN])
        return f"{self.name()}: {quoted(examples, _CHARACTERS_SHOWN)}"


def choose_columns(columns: list[Column], report: Report, *, may_join: bool) -> list[int]:
    """With `may_join`, several columns may make one list, as they may in a table."""
    told = report.overrides.column
    guessed = _guess(columns, report, may_join)
    chosen = _named(told, columns) if told else guessed
    offered = [column for column in columns[:_MOST_OFFERED] if column.cells]
    if len(offered) > 1 or told:
        report.form = COLUMN_FORM + _as_override(chosen)
    if len(offered) > 1:
        _offer(offered, guessed, chosen, report)
        report.readings = _readings(offered, chosen)
        name = columns[chosen[0]].name() if len(chosen) == 1 else _as_override(chosen)
        report.shape += f", column {name}"
    if chosen and not told:
        _warn_of_other_words([column for column in offered if column.place not in chosen], report)
        _doubt_if_translations(columns, columns[chosen[0]], report)
    if any(column.with_article for column in columns if column.place in chosen or not chosen):
        report.warnings.append(ARTICLES_LEFT_OUT)
    return chosen


def _as_override(places: list[int]) -> str:
    """How the user would ask for these columns: `2`, `1,3` or `all`."""
    return ",".join(str(place + 1) for place in places) or "all"


def _offer(offered: list[Column], guessed: list[int], chosen: list[int], report: Report) -> None:
    labels = {_as_override(places): _as_override(places) for places in (guessed, chosen) if places}
    for column in offered:
        labels[_as_override([column.place])] = column.description()
    labels["all"] = "every column"
    report.offer("column", "Column", _as_override(chosen), labels)


def _readings(offered: list[Column], chosen: list[int]) -> dict[str, str]:
    """Describes the choices of columns that give any words, by their names as readings."""
    with_words = [column for column in offered if any(map(is_wordlike, column.cells))]
    readings = {}
    if len(chosen) > 1:
        readings[COLUMN_FORM + _as_override(chosen)] = f"columns {_as_override(chosen)}"
    for column in with_words:
        readings[COLUMN_FORM + _as_override([column.place])] = f"column {column.description()}"
    if len(with_words) > 1:
        readings[COLUMN_FORM + _as_override([])] = "every column"
    return readings


def _doubt_if_translations(columns: list[Column], chosen: Column, report: Report) -> None:
    """Another column may be the vocabulary itself: one of phrases before it, or one with articles.

    English articles are no sign of that, since meanings such as "a pet" have them too.
    """
    if is_word_heading(chosen.short_heading()) or chosen.with_article:
        return
    for column in columns:
        if column.place < chosen.place and column.holds_short_phrases():
            example = column.cells[0]
        elif column.with_article and not is_english(column.with_article):
            example = column.with_article
        else:
            continue
        report.doubt = (
            f"Column {column.name()} has entries such as {quoted(example)}, "
            f"and column {chosen.name()} may only translate them."
        )
        return


def _warn_of_other_words(left_out: list[Column], report: Report) -> None:
    rival = next((column for column in left_out if column.variety() > _SHARE_OF_VARIETY), None)
    if rival and len(rival.cells) > 1:
        report.warnings.append(f"Other words were left out, such as column {rival.description()}.")


def _named(told: str, columns: list[Column]) -> list[int]:
    """The user names a column by its number or its heading, and several with commas between."""
    if told == "all":
        return []
    # If one name could mean two columns, the later of these three lines wins.
    places = {normalise(column.short_heading()): column.place for column in columns}
    places |= {normalise(column.heading): column.place for column in columns}
    places |= {str(column.place + 1): column.place for column in columns}
    whole = normalise(told)
    names = [whole] if whole in places else whole.split(",")
    if not all(name in places for name in names):
        cure = f"Give a name or a number, 1 to {len(columns)}."
        raise InputError("bad-override", f"There is no column {quoted(told)}. {cure}", "column")
    return [places[name] for name in names]


def _guess(columns: list[Column], report: Report, may_join: bool) -> list[int]:
    filled = [column for column in columns if column.cells]
    candidates = _likeliest_to_hold_words(filled)
    if not candidates:
        of_codes = [column for column in filled if _holds_codes(column)]
        if may_join and not of_codes and not any(column.variety() for column in filled):
            raise InputError("no-words", "This table has no column of words.", "list")
        return _places(of_codes, filled)
    # Words with marks, such as "cold (adj.)", are not more of the same list.
    bare = [column for column in candidates if _holds_bare_words(column)]
    if may_join and len(bare) > 1 and _are_one_list(bare, report):
        return _places(bare, filled)
    tallest = max(len(column.cells) for column in candidates)
    least_share = _SHARE_OF_HEIGHT_IN_A_TABLE if may_join else _SHARE_OF_HEIGHT_IN_RECORDS
    tall_enough = [column for column in candidates if len(column.cells) >= least_share * tallest]
    return [tall_enough[0].place]


def _places(some: list[Column], filled: list[Column]) -> list[int]:
    if len(some) == len(filled):
        return []
    return [column.place for column in some]


def _likeliest_to_hold_words(columns: list[Column]) -> list[Column]:
    """The columns of varied words. If some have a heading such as "word", only those count."""
    of_words = [column for column in columns if column.holds_words()]
    headed = [column for column in of_words if is_word_heading(column.short_heading())]
    candidates = headed or of_words
    best = max((column.variety() for column in candidates), default=0)
    return [column for column in candidates if column.variety() >= _SHARE_OF_VARIETY * best]


def _holds_codes(column: Column) -> bool:
    """Codes such as 0110 have one length, and counts do not."""
    return have_one_length(column.cells) and all(map(is_code, column.cells))


def _holds_bare_words(column: Column) -> bool:
    return most(is_word(normalise(cell)) for cell in column.cells)


def _are_one_list(columns: list[Column], report: Report) -> bool:
    """Whether columns of words continue each other, rather than translate the first."""
    if any(column.with_article for column in columns):
        return False
    cells = [column.cells for column in columns]
    rows = [[cell for cell in row if cell] for row in zip_longest(*cells)]
    # Each column may have its own length, if it is too tall for that to be chance.
    have_even_lengths = all(map(have_one_length, cells)) and (
        len(rows) >= signs.FEWEST_FOR_A_PATTERN or have_one_length(list(chain(*rows)))
    )
    has_headings = any(column.heading for column in columns)
    heading_stems = {_NUMBER_OR_LAST_LETTER.sub("", column.heading) for column in columns}
    headings_are_a_series = has_headings and len(heading_stems) == 1
    is_evident = have_even_lengths or headings_are_a_series or signs.is_sorted_grid(rows)
    report.is_one_list = is_evident or signs.is_wrapped(rows)
    if any(signs.are_in_another_script(others, cells[0]) for others in cells[1:]):
        return False
    return is_evident or (len(columns) >= _FEWEST_COLUMNS_IN_A_GRID and not has_headings)
