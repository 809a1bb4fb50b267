"""A lesson as one file: the Learn page's modules, and a recording of every reply that they need."""

import json
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import cache
from itertools import product
from urllib.parse import urlencode

from webviz import effort
from webviz.course.climbed import climbed
from webviz.export.bundle import SHEETS, data_url, read_static
from webviz.export.offline import offline_html
from webviz.features import FEATURES
from webviz.learn.lesson import END, Lesson, Stop, query_in, subject_of
from webviz.learn.plan.model import QUERY_KEYS, Plan
from webviz.learn.plan.reading import naming
from webviz.library import Library
from webviz.parameters import Json, Parameters, only
from webviz.solve.marking import RULES
from webviz.store import Store
from webviz.words.bundled import LESSON_QUERY

_SHARED_FROM_LETTERS = 500
_SEEDS = 8


def lesson_file(library: Library, plan: Plan, parameters: Parameters) -> str:
    """`parameters` may give the lesson another pair and list, as its address would."""
    asked = only(parameters, (*QUERY_KEYS, "name"))
    usual = plan.on_page(asked)
    return offline_html(
        "lesson.html",
        "learn/main.js",
        "shell/transport-recorded.js",
        SHEETS,
        recording=recording(library, plan, asked),
        usual=usual,
        title=plan.title,
        has_labs=_has_labs(usual),
        icon=data_url("image/svg+xml", read_static("icon.svg")),
    )


def _has_labs(page: Parameters) -> bool:
    """On another list, all that can be chosen in them might be far too much for a file."""
    return query_in(page) == LESSON_QUERY


def recording(library: Library, plan: Plan, asked: Parameters) -> Json:
    """`static/js/shell/recording.js` describes its fields."""
    lesson = Lesson(library, asked, plan)
    kept = deepcopy(_with_labs()) if _has_labs(lesson.setting.parameters) else _Replies()
    kept.add([("learn/outline", {}, lesson.outline())])
    kept.add(_screens(library, plan, asked))
    choices = {
        path: [choice._asdict() | {"values": [*choice.values]} for choice in feature.recorded or ()]
        for path, feature in FEATURES.items()
    }
    asking = (stop for stop in lesson.positions() if stop.phase == "ask")
    graphs = [
        _graph_of(stop) for stop in asking if stop.question and stop.question.form == "ladder"
    ]
    rest = {"choices": choices, "rules": RULES, "seeds": _SEEDS, "graphs": graphs}
    return {"replies": kept.by_request, "parts": kept.parts, **rest}


@cache
def _with_labs() -> "_Replies":
    kept = _Replies()
    kept.add(_labs(Library(Store())))
    return kept


def _labs(library: Library) -> Iterator[tuple[str, Parameters, Json]]:
    borrowed: dict[str, Parameters] = {}
    for path, feature in FEATURES.items():
        names = [choice.name for choice in feature.recorded or ()]
        for values in (
            () if feature.recorded is None else product(*(each.values for each in feature.recorded))
        ):
            given = LESSON_QUERY | dict(zip(names, values, strict=True))
            yield path, given, (reply := feature.reply(library, given))
            borrowed |= (
                {repr(reply["borrowed"]): reply["borrowed"]} if reply.get("borrowed") else {}
            )
    # A lab that borrows a dictionary may be switched to its graph view too.
    for query in borrowed.values():
        yield "graph-layout", query, FEATURES["graph-layout"].reply(library, query)


def _graph_of(stop: Stop) -> Json:
    search = stop.setting.search
    with naming(f"Part {stop.part}"):
        query = subject_of(stop.setting)["query"]
        return climbed(search.graph, query, search.query.length, search.query.lexicon.ban)


def _screens(
    library: Library, plan: Plan, asked: Parameters
) -> Iterator[tuple[str, Parameters, Json]]:
    """Every position in each view, under its other names too. Only Predict depends on the seed."""
    yield "learn/screen", {"at": END}, Lesson(library, {**asked, "at": END}, plan).screen()
    for seed, view in product(["", *map(str, range(2, _SEEDS + 1))], ("", "layers", "graph")):
        lesson, met = Lesson(library, {**asked, "seed": seed, "view": view}, plan), set[str]()
        for number in lesson.kinds:
            use = plan.parts[number - 1].use
            names = [str(number), *[use] * (use not in met), *["1"] * (not met and number > 1)]
            met.add(use)
            stops = lesson.stops_in(number) if not seed or use == "predict" else []
            asking = next((i for i, stop in enumerate(stops) if stop.phase == "ask"), 0)
            for index, stop in enumerate(stops):
                beats = filter(None, (stop.number, stop.beat.name))
                ends = {f"{beat}.{stop.phase}" for beat in beats}
                ends |= {*["1.teach"] * (index == 0), *["1.ask"] * (index == asking)}
                shown = lesson.screen_at(stops, index)
                for name, end in product(names, sorted(ends)):
                    yield "learn/screen", {"at": f"{name}.{end}", "seed": seed, "view": view}, shown


class _Replies:
    """Replies have most of their bulk in common, so each large value is kept once, as {"$": n}."""

    def __init__(self) -> None:
        self.by_request: dict[str, object] = {}
        self._numbers: dict[str, int] = {}

    def add(self, replies: Iterable[tuple[str, Parameters, Json]]) -> None:
        for path, given, reply in replies:
            effort.goes_on()
            self.by_request[f"{path}?{urlencode(sorted(only(given, given).items()))}"] = self.of(
                reply
            )

    @property
    def parts(self) -> list[str]:
        return list(self._numbers)

    def of(self, value: object) -> object:
        if isinstance(value, dict):
            value = {key: self.of(each) for key, each in value.items()}
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            value = [self.of(each) for each in value]
        text = json.dumps(value, separators=(",", ":"))
        if len(text) < _SHARED_FROM_LETTERS:
            return value
        return {"$": self._numbers.setdefault(text, len(self._numbers))}
