"""A worksheet and its answer key, as the values of their template."""

from itertools import islice, pairwise
from typing import NamedTuple

from webviz import limits
from webviz.course.bank import bank
from webviz.course.documents import or_the_lesson
from webviz.course.exercises import Exercise, cut_around, cut_exercise, fits_on_paper
from webviz.course.paper import PaperGraph
from webviz.errors import InputError
from webviz.graph.moves import moves_in_words
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters, one_of, whole_number
from webviz.query import Lexicon, Search
from webviz.search.bfs import bfs
from webviz.search.events import Kind
from webviz.search.faults import FAULTS
from webviz.search.replay import moments
from webviz.search.trace import record
from webviz.words.bundled import DEFAULT_LIST, bundled_list

_LADDERS_IN_KEY = 8


class Row(NamedTuple):
    """One line of the queue table: one dequeue."""

    word: str
    dist: int
    ways: int
    joined: list[str]
    queue: list[str]


def worksheet(library: Library, parameters: Parameters) -> Json:
    """With `around`, it is about START and END if it can be. Otherwise a `version` is a bank's."""
    parameters = or_the_lesson(parameters)
    with_key = one_of(parameters, "key", ("yes", "no"), "yes") == "yes"
    search, seed = library.search(parameters), whole_number(parameters, "seed", 0, 10**9)
    query, version = search.query, whole_number(parameters, "version", 0, limits.MAX_QUESTIONS)
    is_large = bool(parameters.get("around")) and not fits_on_paper(search.graph)
    if is_large and (exercise := cut_around(search.graph, query.start, query.end, version or seed)):
        kept = exercise.graph.solve(query.start, query.end).count
        note = (
            f"The sheet has only {len(exercise.graph)} words of your list, so students will find "
            f"{kept} of the {counted(search.solution.count, 'shortest ladder')}."
        )
    elif version or is_large:
        # Seed 0 is no bank's default, so that practice does not give a test away.
        asked = {"n": version or 1, "length": search.query.length or 4, "seed": seed}
        made = bank(library, {**parameters, **{key: str(value) for key, value in asked.items()}})
        exercise, note = made.exercises[-1], made.note
    else:
        exercise, note = _exercise(library, search, seed)
    if (exercise.start, exercise.end) != (query.start, query.end):
        note = f"{_why_not(search) * bool(parameters.get('around') and not version)} {note}".strip()
    sheet = sheet_of(exercise, version or seed)
    return {"sheet": sheet, "version": version, "note": note, "with_key": with_key}


def _why_not(search: Search) -> str:
    pair = f"{search.query.start} to {search.query.end}"
    if not search.solution.distance:
        return f"This sheet is not about {pair}, which has no ladder with a step in it."
    return f"This sheet is not about {pair}, whose ladders do not fit on paper."


def sheet_of(exercise: Exercise, version: int) -> Json:
    """The values of one sheet and its key."""
    found = exercise.graph.solve(exercise.start, exercise.end)
    rows, drawing = queue_table(exercise), PaperGraph(exercise.graph)
    values = {row.word: (row.dist, row.ways) for row in rows}
    steps = {frozenset(step) for ladder in found.ladders() for step in pairwise(ladder)}
    return {
        "name": f"{exercise.start} to {exercise.end}" + f", version {version}" * bool(version),
        "exercise": exercise,
        "step": moves_in_words(exercise.graph.source.moves),
        "found": found,
        "ladders": list(islice(found.ladders(), _LADDERS_IN_KEY)),
        "rows": rows,
        "blank": drawing.svg({exercise.start: (0, 1)}, ()),
        "filled": drawing.svg(values, steps),
        "faults": {
            count: [FAULTS[name] for name in names]
            for count, names in exercise.wrong_counts().items()
        },
    }


def queue_table(exercise: Exercise) -> list[Row]:
    """Until the queue is empty, which is the simplest rule to follow by hand."""
    rows: list[Row] = []
    trace = record(bfs(exercise.graph.neighbours, exercise.start), {exercise.start: 0})
    for now, (kind, word, dist, ways, _) in moments(trace):
        if kind is Kind.DEQUEUED:
            rows.append(Row(word, dist, ways, [], now.frontier[1:]))
        elif kind is Kind.DISCOVERED:
            rows[-1].joined.append(word)
            rows[-1].queue.append(word)
    return rows


def _exercise(library: Library, search: Search, seed: int) -> tuple[Exercise, str]:
    query = search.query
    if not seed and search.solution.distance and fits_on_paper(search.graph):
        return Exercise(search.graph, query.start, query.end), ""
    if exercise := cut_exercise(search.graph, seed):
        return (
            exercise,
            "This is a short list cut from your dictionary, with its own START and END.",
        )
    common = library.graph(Lexicon(bundled_list(DEFAULT_LIST), query.lexicon.moves), 4)
    if exercise := cut_exercise(common, seed):
        return (
            exercise,
            "This is cut from Common English, since your list gives no suitable puzzle.",
        )
    raise InputError(
        "no-worksheet", "No worksheet can be made with these moves. Allow changing a letter."
    )
