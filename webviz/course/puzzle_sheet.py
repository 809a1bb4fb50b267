"""Puzzles to print, as the values of their template, or as a table."""

from typing import NamedTuple

from webviz.course.documents import as_csv, standalone
from webviz.errors import InputError
from webviz.explore.puzzles import Puzzle, own_puzzle, pairs_in, puzzle_set, word_bank
from webviz.graph.moves import moves_in_words
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters
from webviz.query import Lexicon, Query
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, picked
from webviz.words.letters import changed_places, letters
from webviz.words.wordlist import WordList

_MOST_FITTING = 8


class Box(NamedTuple):
    letter: str
    changes: bool


def puzzles_in(library: Library, parameters: Parameters) -> tuple[list[Puzzle], str]:
    """Those of `pairs`, or else of a seeded set, with what there is to say of them."""
    if pairs := pairs_in(parameters):
        return [own_puzzle(library, parameters, *pair) for pair in pairs], ""
    puzzles, _, shortfall = puzzle_set(library, parameters)
    if not puzzles:
        raise InputError("no-puzzle", shortfall)
    return puzzles, shortfall


def puzzle_sheet(library: Library, parameters: Parameters) -> Json:
    (puzzles, note), lexicon = puzzles_in(library, parameters), library.lexicon(parameters)
    familiar = library.familiar(parameters)
    marks, rung = bool(parameters.get("marks")), bool(parameters.get("rung"))
    bank = (
        _needed(library, lexicon, familiar, puzzles)
        if parameters.get("bank")
        else word_bank(library, parameters)
    )
    unnamed = f"this list of {counted(len(lexicon.words), 'word')}"
    listed = "" if "words" in parameters else parameters.get("list", "").lower() or DEFAULT_LIST
    return {
        "puzzles": puzzles,
        "keys": [_key(library, lexicon, familiar, puzzle, bank) for puzzle in puzzles],
        "boxes": [_boxes(puzzle, marks=marks, rung=rung) for puzzle in puzzles],
        "step": moves_in_words(lexicon.moves),
        "bank": bank,
        "marks": marks,
        "cased": _in_capitals if parameters.get("capitals") else str,
        "list_name": BUNDLED.get(listed) or parameters.get("name") or unnamed,
        "note": note,
    }


def _key(
    library: Library, lexicon: Lexicon, familiar: WordList | None, puzzle: Puzzle, bank: list[str]
) -> Json:
    """The other answers, each with whether it has a rare word, and how many there are in all."""
    ladders, count = puzzle.ladders[1:], puzzle.solutions
    if puzzle.steps == 1:  # Any word that fits the gap is right.
        shown = [box.letter for box in _boxes(puzzle, marks=False, rung=False)[1]]
        near = library.graph(lexicon, Query(puzzle.start, puzzle.end, lexicon).length).neighbours(
            puzzle.start
        )
        fitting = [
            word
            for word in near
            if len(spelt := letters(word)) == len(shown)
            and all(a in ("", b) for a, b in zip(shown, spelt, strict=True))
        ]
        others = sorted(picked(fitting, familiar), key=lambda word: word not in bank)
        ladders = [[puzzle.start, word] for word in others if word != puzzle.end][:_MOST_FITTING]
        count = str(len(fitting))
    known = {*puzzle.ladders[0]}
    rare = (
        bool(familiar and any(word not in familiar for word in set(each) - known))
        for each in ladders
    )
    return {"others": list(zip(ladders, rare, strict=True)), "count": count}


def _in_capitals(text: str) -> str:
    """A letter keeps to its box, so ß becomes ẞ and not SS."""
    return "".join(
        char.upper() if len(char.upper()) == 1 else char for char in text.replace("ß", "ẞ")
    )


def _needed(
    library: Library, lexicon: Lexicon, familiar: WordList | None, puzzles: list[Puzzle]
) -> list[str]:
    """The words that the printed answers need, and a near miss for every second puzzle."""
    needed = {word for each in puzzles for word in each.ladders[0][1 : max(each.steps, 2)]}
    shown, more = {word for each in puzzles for word in each.ladders[0]}, set[str]()
    for puzzle in puzzles[::2]:
        graph = library.graph(lexicon, Query(puzzle.start, puzzle.end, lexicon).length)
        near = (other for word in puzzle.ladders[0] for other in graph.neighbours(word))
        more.update(picked((word for word in near if word not in shown | more), familiar)[:1])
    return sorted(needed | more)


def _boxes(puzzle: Puzzle, *, marks: bool, rung: bool) -> list[list[Box]]:
    ladder = puzzle.ladders[0]
    # With only one rung to find, giving it would leave no puzzle.
    given = {0, puzzle.steps, puzzle.steps // 2 if rung and puzzle.steps > 2 else 0}
    rows = []
    for step, word in enumerate(ladder):
        changed = changed_places(ladder[step - 1], word) if marks and step else []
        # With no rung between its two words, the letter that changes is what there is to find.
        asked = (changed_places(ladder[0], word) or [0]) if step == puzzle.steps == 1 else []
        spelt = enumerate(letters(word))
        rows.append(
            [
                Box(letter * (step in given and place not in asked), place in changed)
                for place, letter in spelt
            ]
        )
    return rows


def as_file(sheet: Json, extension: str) -> str:
    if extension == "html":
        return standalone("puzzle-sheet.html", sheet)
    puzzles: list[Puzzle] = sheet["puzzles"]
    rows = (
        (p.start, p.end, p.steps, p.solutions, " ".join(p.ladders[0]), p.level) for p in puzzles
    )
    return as_csv("start,end,steps,count,ladder,difficulty", rows)
