"""A maze: each open cell is a node, joined to those above, below, left and right of it.

A wall either fills a whole cell, or is a thin one that stands between two cells.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase, digits

import numpy as np
from numpy.typing import NDArray

from webviz.graph.adjacency import Adjacency
from webviz.graph.graph import Graph
from webviz.graph.patterns import Ints
from webviz.graph.source import Bound, Source
from webviz.graph.thin_walls import GAP, ThinWalls
from webviz.text.nouns import CELLS

WALL = "#"
OPEN = "."
# Each slide asks again for the place of every cell.
_PLACES_REMEMBERED = 10_000
# A cell is named as in a spreadsheet, by its column's letters and its row's number.
_CELL = re.compile(r"(?P<column>[A-Z]{1,5})(?P<row>[1-9][0-9]{0,6})")
# What a wall has in place of a node's id.
_NO_ID = -1


def column_name(column: int) -> str:
    """The letters of a column, which is counted from 0.

    >>> [column_name(column) for column in (0, 25, 26, 701, 702)]
    ['A', 'Z', 'AA', 'ZZ', 'AAA']
    """
    rounds, last = divmod(column, len(ascii_uppercase))
    if rounds == 0:
        return ascii_uppercase[last]
    return column_name(rounds - 1) + ascii_uppercase[last]


def cell_name(row: int, column: int) -> str:
    """The name of a cell, such as B3. The row and the column are both counted from 0."""
    return f"{column_name(column)}{row + 1}"


@lru_cache(maxsize=_PLACES_REMEMBERED)
def place_of(name: str) -> tuple[int, int]:
    """The inverse of `cell_name`: the row and the column, or -1 for each if this names no cell.

    >>> place_of("AA3"), place_of("cat")
    ((2, 26), (-1, -1))
    """
    cell = _CELL.fullmatch(name)
    if not cell:
        return -1, -1
    # The letters are the digits of a number in base 26, where A is 1 and Z is 26.
    column = 0
    for letter in cell["column"]:
        column = column * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return int(cell["row"]) - 1, column - 1


@dataclass(frozen=True)
class Maze(Source):
    """`rows` are equally long, and made of `WALL` and `OPEN`.

    If the maze has `thin_walls`, all its cells are open, and two that touch need not be joined.
    """

    rows: tuple[str, ...] = ()
    thin_walls: ThinWalls | None = None

    kind = "maze"
    nouns = CELLS
    estimates = "by counting rows and columns as if there were no walls: the Manhattan distance"

    def spelling(self, typed: str, names: Sequence[str]) -> str:
        """The cell's name that was meant, such as B3 for b3.

        A cell's name gets capitals even if it is a wall, and so is not among the `names`.
        """
        name = super().spelling(typed, names)
        return name.upper() if _CELL.fullmatch(name.upper()) else name

    def split(self, text: str, names: Sequence[str]) -> list[str]:
        return [self.spelling(name, names) for name in super().split(text, names)]

    def sorted(self, names: Iterable[str]) -> list[str]:
        """Column by column, so that A9 comes before A10, and Z1 before AA1."""

        def column_and_row(name: str) -> tuple[int, str, int, str]:
            # Of two columns, or two rows, the one with the shorter name comes first.
            column = name.rstrip(digits)
            return len(column), column, len(name), name

        return sorted(names, key=column_and_row)

    def _mark_at(self, name: str) -> str | None:
        """`WALL` or `OPEN`, or None if the maze has no such cell."""
        row, column = place_of(name)
        if 0 <= row < len(self.rows) and column < len(self.rows[row]):
            return self.rows[row][column]
        return None

    def is_open(self, name: str) -> bool:
        return self._mark_at(name) == OPEN

    def corner(self, side: int) -> "Maze":
        """The maze of only the first `side` rows and columns."""
        rows = tuple(row[:side] for row in self.rows[:side])
        thin_walls = self.thin_walls.corner(side) if self.thin_walls else None
        return Maze(rows=rows, thin_walls=thin_walls)

    def special_absence(self, name: str) -> str:
        if self._mark_at(name) is not None:
            return "is a wall"
        last = cell_name(len(self.rows) - 1, len(self.rows[0]) - 1)
        return f"is not in the maze, whose cells go from A1 to {last}"

    def bound_to(self, end: str) -> Bound:
        end_row, end_column = place_of(end)

        def manhattan_distance(name: str) -> int:
            row, column = place_of(name)
            return abs(row - end_row) + abs(column - end_column)

        return manhattan_distance


def maze_graph(rows: Sequence[str]) -> Graph:
    """The graph of a maze whose walls fill whole cells.

    >>> maze_graph(["..", "#."]).neighbours("B1")
    ['A1', 'B2']
    """
    return _graph_of(Maze(rows=tuple(rows)))


def thin_maze_graph(walls: ThinWalls) -> Graph:
    """The graph of a maze whose walls stand between its cells.

    >>> thin_maze_graph(ThinWalls(above=("##", "#.", "##"), left=("#.#", "#.#"))).neighbours("A1")
    ['B1']
    """
    rows = (OPEN * walls.width,) * walls.height
    return _graph_of(Maze(rows=rows, thin_walls=walls))


def _graph_of(maze: Maze) -> Graph:
    """It works on whole arrays, because a maze may have a million cells."""
    is_open = _places_with(OPEN, maze.rows)
    ids = cell_ids(maze)

    # Laying the grid over itself, moved by one cell, pairs every cell with its neighbour.
    joins_across = is_open[:, :-1] & is_open[:, 1:]
    joins_down = is_open[:-1, :] & is_open[1:, :]
    if maze.thin_walls:
        # The outer wall is sliced off, since a gap in it leads to no cell.
        joins_across &= _places_with(GAP, maze.thin_walls.left)[:, 1:-1]
        joins_down &= _places_with(GAP, maze.thin_walls.above)[1:-1, :]
    across = ids[:, :-1][joins_across], ids[:, 1:][joins_across]
    down = ids[:-1, :][joins_down], ids[1:, :][joins_down]
    names = _names_of_open_cells(is_open)
    sorted_names = tuple([names[place] for place in np.argsort(ids[is_open]).tolist()])
    return Graph(sorted_names, Adjacency(len(names), [across, down]), maze)


def cell_ids(maze: Maze) -> Ints:
    """An array of the maze's shape, which has each open cell's id. A wall has -1.

    A node's id is the place of its name in code-point order, in which A10 comes before A2.

    >>> cell_ids(Maze(rows=("..", "#."))).tolist()
    [[0, 1], [-1, 2]]
    """
    is_open = _places_with(OPEN, maze.rows)
    height, width = is_open.shape
    rows = sorted(range(height), key=lambda row: str(row + 1))
    columns = sorted(range(width), key=column_name)
    # Put the rows and the columns in that order, and count the open cells column by column.
    as_sorted = np.ix_(rows, columns)
    open_so_far = is_open[as_sorted].T.cumsum().reshape(width, height).T
    ids = np.empty(is_open.shape, np.intp)
    ids[as_sorted] = open_so_far - 1
    ids[~is_open] = _NO_ID
    return ids


def _places_with(mark: str, rows: Sequence[str]) -> NDArray[np.bool_]:
    """An array of the same shape as the rows, which is True wherever they have this mark."""
    marks = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    return np.equal(marks, ord(mark))


def _names_of_open_cells(is_open: NDArray[np.bool_]) -> list[str]:
    """The names of the open cells, row by row.

    Unlike calls of `cell_name`, this works out each column's letters only once.
    """
    letters = [column_name(column) for column in range(is_open.shape[1])]
    rows, columns = np.nonzero(is_open)
    cells = zip(rows.tolist(), columns.tolist(), strict=True)
    return [f"{letters[column]}{row + 1}" for row, column in cells]
