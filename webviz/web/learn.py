"""Internal routes that feed the Learn page."""

from dataclasses import replace

from flask import Blueprint, request

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.graph.wordgraph import edges_of
from webviz.learn.buglab import faulty_count, first_difference
from webviz.learn.compare import METHODS, run
from webviz.learn.lesson import SCREENS
from webviz.learn.patterns import patterns_of, work_to_build
from webviz.learn.questions import predictions
from webviz.numerals import counted, to_digits
from webviz.picture.scene import scene_of, solve_scene
from webviz.picture.teaching import concealed_figure, shared_figure, unmarked_figure
from webviz.query import Json, Lexicon, Search, whole_number
from webviz.search import pseudocode
from webviz.search.bfs import bfs
from webviz.search.bulk import solve_trace
from webviz.search.faults import FAULTS, faulty_bfs
from webviz.search.trace import record
from webviz.web.context import library, one_of, requested_search
from webviz.words.bundled import DEFAULT_LIST, bundled_list
from webviz.words.letters import checked_word, letters

blueprint = Blueprint("learn", __name__, url_prefix="/api/internal/learn")

_SHORT_LIST = 40
_REAL_DICTIONARY = 500
_MOST_SHARERS = 40


def _teachable_search() -> Search:
    """A search with something to watch: it may end without a ladder, but it must run."""
    search = requested_search()
    start, end, reason = search.query.start, search.query.end, search.solution.reason
    if reason and reason.code != "not-connected":
        raise InputError(reason.code, reason.message, "start" if "start" in reason.code else "end")
    if start == end:
        raise InputError("no-search", "Choose two different words, to have a search.", "end")
    if not search.graph.neighbours(start):
        message = f"{quoted(start)} has no neighbours, so there is no search to watch."
        raise InputError("no-search", message, "start")
    if solve_trace(search.graph, start, end)[0].cut_short:
        message = f"This search passes {limits.MAX_TRACE_EVENTS:,} events. Choose closer words."
        raise InputError("no-search", message, "end")
    return search


@blueprint.get("/words")
def words() -> Json:
    """For the screens on which students work with the list itself, if it is short."""
    search = _teachable_search()
    listed = search.graph.words
    return {
        "words": listed if len(listed) <= _SHORT_LIST else [],
        "ladder": next(search.solution.ladders(), [search.query.start, search.query.end]),
    }


@blueprint.get("/screen")
def screen() -> Json:
    name, search = one_of("screen", SCREENS, "graph"), _teachable_search()
    borrowed = name == "cost" and len(search.graph) < _REAL_DICTIONARY
    search = _on_a_real_dictionary(search) if borrowed else search
    shown = SCREENS[name](search)
    if borrowed:
        shown = shown._replace(text=f"Your list is small, so this is Common English. {shown.text}")
    figure = (
        concealed_figure(search)
        if name in ("layers", "cost")
        else unmarked_figure(search, shown.featured())
    )
    return {
        **shown._asdict(),
        "question": shown.question.as_json(),
        "scene": scene_of(search, figure),
        "solved": solve_scene(search) if name in ("walk-back", "cost") else None,
    }


def _on_a_real_dictionary(search: Search) -> Search:
    same = library().search(library().query({"start": search.query.start, "end": search.query.end}))
    if (same.solution.distance or 0) > 2:
        return same
    return library().search(library().query({"start": "fool", "end": "sage"}))


@blueprint.get("/patterns")
def patterns() -> Json:
    query = library().query(request.args)
    word = checked_word(request.args.get("word") or query.start, "word", "This")
    length = len(letters(word))
    lexicon = replace(query.lexicon, moves=("change",))
    lists = {"this list": lexicon}
    common = Lexicon(bundled_list(DEFAULT_LIST))
    if len(lexicon.of_length(length)) < _REAL_DICTIONARY and lexicon.words is not common.words:
        lists["Common English"] = common
    work = []
    for name, listed in lists.items():
        if same_length := listed.of_length(length):
            edges = len(edges_of(library().graph(listed, length)).targets) // 2
            title = f"In {name}: {counted(len(same_length), 'word')} of {counted(length, 'letter')}"
            work.append({"title": title, "ways": work_to_build(same_length, edges)})
    found = patterns_of(word, lexicon.of_length(length))
    return {
        "word": word,
        "listed": word in lexicon,
        "patterns": [(text, sharers[:_MOST_SHARERS], len(sharers)) for text, sharers in found],
        "work": work,
    }


@blueprint.get("/predict")
def predict() -> Json:
    search, seed = _teachable_search(), whole_number(request.args, "seed", 1)
    questions = predictions(search.graph, search.query.start, search.query.end, seed)
    return {
        "questions": [question.as_json() for question in questions],
        "scene": scene_of(search, concealed_figure(search)),
        "solved": solve_scene(search),
    }


@blueprint.get("/bugs")
def bugs() -> Json:
    fault, search = one_of("fault", FAULTS, "first-parent"), _teachable_search()
    graph, start, end = search.graph, search.query.start, search.query.end
    ids, near = {start: 0}, graph.neighbours
    right = record(bfs(near, start), ids)
    faulty = record(
        faulty_bfs(near, start, end, fault), ids, "stack" if fault == "stack" else "queue"
    )
    counts = {name: faulty_count(graph, start, end, name) for name in FAULTS}
    return {
        "scene": scene_of(search, shared_figure(search, ids, marked=not request.args.get("hide"))),
        "traces": [right.as_json(), faulty.as_json()],
        "fault": fault,
        "why": FAULTS[fault].why,
        "diff": FAULTS[fault].diff(),
        "difference": first_difference(bfs(near, start), faulty_bfs(near, start, end, fault)),
        "faults": [
            {
                "name": name,
                "title": FAULTS[name].title,
                "count": None if count is None else to_digits(count),
            }
            for name, count in counts.items()
        ],
    }


@blueprint.get("/compare")
def compare() -> Json:
    watched = one_of("left", METHODS, "bfs"), one_of("right", METHODS, "a-star")
    search = _teachable_search()
    start, end = search.query.start, search.query.end
    ids = {start: 0}
    # Only the two that are watched put words into the picture.
    runs = {
        name: run(method, search.graph, start, end, ids if name in watched else {start: 0})
        for name, method in METHODS.items()
    }
    return {
        "scene": scene_of(search, shared_figure(search, ids, marked=not request.args.get("hide"))),
        "watched": watched,
        "traces": [runs[name].trace.as_json() for name in watched],
        "searches": [
            {
                "name": name,
                "title": method.title,
                "frontierName": method.frontier_name,
                "sure": method.sure_to_be_shortest,
                "code": pseudocode.as_json(method.code),
                "ladder": runs[name].ladder,
                "expanded": runs[name].expanded,
                "largestFrontier": runs[name].largest_frontier,
                "cutShort": runs[name].trace.cut_short,
            }
            for name, method in METHODS.items()
        ],
    }
