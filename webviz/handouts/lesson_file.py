"""A lesson as one file: the Learn page's modules, and a recording of every reply that they need."""

import json
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from functools import cache
from itertools import product
from urllib.parse import urlencode

from webviz import effort, limits
from webviz.export.offline import offline_html
from webviz.features import FEATURES
from webviz.frontend.bundle import SHEETS, data_url, read_static
from webviz.handouts.portable_graph import portable_graph
from webviz.learn.buglab import FAULT
from webviz.learn.compare import LEFT, RIGHT
from webviz.learn.lesson import Lesson
from webviz.learn.plan.model import QUERY_KEYS, Plan
from webviz.learn.plan.reading import naming
from webviz.learn.positions import END, LAST, Stop
from webviz.learn.subject import query_in, subject_of
from webviz.library.library import Library
from webviz.library.parameters import Choice, Json, Parameters, only
from webviz.library.search import too_long_to_play
from webviz.library.store import Store
from webviz.solve.marking import RULES
from webviz.words.bundled import LESSON_QUERY

# How many sets of questions the file holds for a part that depends on the seed.
_SEEDS = 8
# The empty one is for a user who has chosen neither view.
_VIEWS = ("", "layers", "graph")
# A value whose JSON is shorter than this saves too little by being shared.
_SHORTEST_SHARED_JSON = 500
# A longer list holds a picture's nodes or edges, which are shared all together or not at all.
_LONGEST_LIST_OF_SHARED_VALUES = 4

# The choices of the labs: whether the answer is hidden, which list two searches are compared on,
# and the word whose patterns are shown.
_HIDE = Choice("hide", ("", "1"))
_COMPARED_ON = Choice("on", ("", "dictionary"))
_PATTERN_WORD = Choice("word", LESSON_QUERY["words"].split(","), LESSON_QUERY["start"])
# The features that the labs ask for. The file holds a reply for every combination of the choices.
RECORDED: dict[str, tuple[Choice, ...]] = {
    "graph-layout": (),
    "learn/patterns": (_PATTERN_WORD,),
    "learn/bugs": (FAULT, _HIDE),
    "learn/compare": (LEFT, RIGHT, _HIDE, _COMPARED_ON),
}

Progress = Callable[[int, int], None]


def _tell_nobody(_done: int, _all: int) -> None:
    pass


def lesson_file(
    library: Library, plan: Plan, parameters: Parameters, tell: Progress = _tell_nobody
) -> str:
    """The HTML of a lesson that runs with no server.

    `parameters` may give the lesson another pair and list, as its address would.

    `tell` is given how many parts have been recorded so far, and how many there are.
    """
    asked = only(parameters, (*QUERY_KEYS, "name"))
    usual = plan.on_page(asked)
    return offline_html(
        "lesson.html",
        "learn/main.js",
        "shell/transport/recorded.js",
        SHEETS,
        recording=recording(library, plan, asked, tell),
        usual=usual,
        title=plan.title,
        has_labs=_has_labs(usual),
        icon=data_url("image/svg+xml", read_static("icon.svg")),
    )


def _has_labs(page: Parameters) -> bool:
    """Whether the file holds the labs.

    The labs are recorded only on our own 13 words. On others they might be far too large.
    """
    return query_in(page) == LESSON_QUERY


def recording(
    library: Library, plan: Plan, asked: Parameters, tell: Progress = _tell_nobody
) -> Json:
    """Makes every reply that the lesson's file may need.

    `static/js/shell/transport/recording.js` describes its fields.
    """
    library = library.reusing_searches()
    lesson = Lesson(library, asked, plan)
    # Whatever may be refused comes first, so that nobody waits in vain.
    _check_searches_fit(lesson)
    graphs = [
        _graph_for_checking_ladders(lesson, number)
        for number, kind in lesson.kinds.items()
        if kind.asks_for_a_ladder
    ]

    tell(0, len(lesson.kinds))
    replies = deepcopy(_replies_of_labs()) if _has_labs(lesson.setting.parameters) else _Replies()
    replies.add("learn/outline", [{}], lesson.outline())
    closing_screen = Lesson(library, {**asked, "at": END}, plan).screen()
    replies.add("learn/screen", [{"at": END}], closing_screen)
    for done, number in enumerate(lesson.kinds, 1):
        _record_part(replies, lesson, asked, number)
        tell(done, len(lesson.kinds))
    return {
        "replies": replies.by_request,
        "shared": replies.shared_values(),
        "choices": {
            path: [_choice_json(choice) for choice in RECORDED.get(path, ())] for path in FEATURES
        },
        "rules": RULES,
        "seeds": _SEEDS,
        "graphs": graphs,
    }


def _choice_json(choice: Choice) -> Json:
    return {"name": choice.name, "values": list(choice.values), "default": choice.default}


def _check_searches_fit(lesson: Lesson) -> None:
    """Raises an error that names the first part whose search is too long for a file."""
    for number in lesson.kinds:
        if len(lesson.setting_of(number).search.trace.kinds) > limits.MAX_LESSON_FILE_EVENTS:
            with naming(f"Part {number}"):
                raise too_long_to_play(limits.MAX_LESSON_FILE_EVENTS, "a lesson's file")


def _graph_for_checking_ladders(lesson: Lesson, number: int) -> Json:
    """The graph of a part that asks for a ladder, so that the file can mark a student's answer."""
    setting = lesson.setting_of(number)
    graph, query = setting.search.graph, setting.search.query
    with naming(f"Part {number}"):
        return portable_graph(graph, subject_of(setting)["query"], query.length, query.lexicon.ban)


@cache
def _replies_of_labs() -> "_Replies":
    """The recorded replies of all the labs. These are the same in every file, and slow to make."""
    library = Library(Store()).reusing_searches()
    replies = _Replies()
    borrowed_queries = []
    for path, request in _requests_of_labs():
        reply = FEATURES[path].reply(library, request)
        replies.add(path, [request], reply)
        if reply.get("borrowed") and reply["borrowed"] not in borrowed_queries:
            borrowed_queries.append(reply["borrowed"])
    # A lab that borrows a dictionary may be switched to its graph view too.
    for query in borrowed_queries:
        replies.add("graph-layout", [query], FEATURES["graph-layout"].reply(library, query))
    return replies


def _requests_of_labs() -> Iterator[tuple[str, Parameters]]:
    """The path of each feature that is recorded, with every combination of its choices."""
    for path, choices in RECORDED.items():
        names = [choice.name for choice in choices]
        for values in product(*(choice.values for choice in choices)):
            yield path, LESSON_QUERY | dict(zip(names, values, strict=True))


def _record_part(replies: "_Replies", lesson: Lesson, asked: Parameters, number: int) -> None:
    """Records every position of a part, in each view, under each name that the page may use."""
    # With no seed, the seed is 1.
    seeds = [""]
    if lesson.kinds[number].is_seeded:
        seeds += [str(seed) for seed in range(2, _SEEDS + 1)]
    names_of_part = _names_of_part(lesson, number)
    for seed, view in product(seeds, _VIEWS):
        chosen = {"seed": seed, "view": view}
        as_chosen = Lesson(lesson.setting.library, {**asked, **chosen}, lesson.plan)
        stops = as_chosen.stops_in(number)
        for index in range(len(stops)):
            requests = [
                {"at": f"{part}.{beat_and_phase}", **chosen}
                for part in names_of_part
                for beat_and_phase in _names_in_part(stops, index)
            ]
            replies.add("learn/screen", requests, as_chosen.screen_at(stops, index))


def _names_of_part(lesson: Lesson, number: int) -> list[str]:
    """The names by which the page may ask for a part.

    They are its number; its kind, if it is the first of that kind; and 1, if it is the first of
    all.
    """
    earlier_kinds = [lesson.plan.part(each).use for each in lesson.kinds if each < number]
    kind = lesson.plan.part(number).use
    names = [str(number)]
    if kind not in earlier_kinds:
        names.append(kind)
    if not earlier_kinds:
        names.append("1")
    return names


def _names_in_part(stops: list[Stop], index: int) -> list[str]:
    """The names by which the page may ask for a stop within its part, as in `2.ask`.

    The page asks for a part's two ends without knowing their beat and phase.
    """
    names = [f"{stops[index].number}.{stops[index].phase}"]
    if index == 0:
        names.append("1.teach")
    if index == len(stops) - 1:
        names.append(LAST)
    return names


class _Replies:
    """Recorded replies, by their requests.

    Replies have most of their bulk in common. So each large value is kept once, among the shared
    values, and `{"$": n}` stands for shared value number n.
    """

    def __init__(self) -> None:
        self.by_request: dict[str, object] = {}
        self._numbers_by_json: dict[str, int] = {}

    def add(self, path: str, requests: Iterable[Parameters], reply: Json) -> None:
        """Records one reply as the answer to all these requests."""
        effort.goes_on()
        shrunk = self._with_large_values_shared(reply)
        for request in requests:
            given = sorted((key, value) for key, value in request.items() if value)
            self.by_request[f"{path}?{urlencode(given)}"] = shrunk

    def shared_values(self) -> list[str]:
        """As JSON, in the order of their numbers."""
        return list(self._numbers_by_json)

    def _with_large_values_shared(self, value: object) -> object:
        """A copy of a value in which each large part is replaced by `{"$": n}`."""
        if isinstance(value, dict):
            value = {key: self._with_large_values_shared(each) for key, each in value.items()}
        elif isinstance(value, list) and len(value) <= _LONGEST_LIST_OF_SHARED_VALUES:
            value = [self._with_large_values_shared(each) for each in value]
        text = json.dumps(value, separators=(",", ":"))
        if len(text) < _SHORTEST_SHARED_JSON:
            return value
        next_number = len(self._numbers_by_json)
        return {"$": self._numbers_by_json.setdefault(text, next_number)}
