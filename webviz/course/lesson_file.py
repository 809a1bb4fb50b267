"""The Learn page as one file: its own modules, and a recording of every reply that they need."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import product
from urllib.parse import urlencode

from webviz import effort
from webviz.export.bundle import SHEETS, data_url, read_static
from webviz.export.offline import offline_html
from webviz.features import FEATURES
from webviz.learn import lesson
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.solve.marking import RULES
from webviz.store import Store
from webviz.words.bundled import LESSON_QUERY

_SHARED_FROM_LETTERS = 500
_SEEDS = 8


@cache
def lesson_file() -> str:
    return offline_html(
        "lesson.html",
        "learn/main.js",
        "shell/transport-recorded.js",
        SHEETS,
        recording=recording(),
        icon=data_url("image/svg+xml", read_static("icon.svg")),
    )


def recording() -> Json:
    """`static/js/shell/recording.js` describes its fields."""
    library, replies, parts = Library(Store()), {}, _Parts()
    requests = [*_listed_requests(), *_legal_ladders(library), *_screens(library)]
    for path, asked in requests:
        effort.goes_on()
        reply = FEATURES[path].reply(library, asked)
        given = sorted((name, value) for name, value in asked.items() if value)
        replies[f"{path}?{urlencode(given)}"] = parts.of(reply)
        # A lab that borrows a dictionary may be switched to its graph view too.
        if (borrowed := reply.get("borrowed")) and ("graph-layout", borrowed) not in requests:
            requests.append(("graph-layout", borrowed))
    choices = {
        path: [choice._asdict() | {"values": [*choice.values]} for choice in feature.recorded or ()]
        for path, feature in FEATURES.items()
    }
    rest = {"choices": choices, "rules": RULES, "seeds": _SEEDS}
    return {"replies": replies, "parts": parts.texts, **rest}


def _listed_requests() -> Iterator[tuple[str, Parameters]]:
    for path, feature in FEATURES.items():
        if feature.recorded is not None:
            names = [choice.name for choice in feature.recorded]
            for values in product(*(choice.values for choice in feature.recorded)):
                yield path, LESSON_QUERY | dict(zip(names, values, strict=True))


def _legal_ladders(library: Library) -> Iterator[tuple[str, Parameters]]:
    graph, ladders = library.search(LESSON_QUERY).graph, [[LESSON_QUERY["start"]]]
    for ladder in ladders:
        yield "mark", {**LESSON_QUERY, "hide": "1", "ladder": ",".join(ladder)}
        if ladder[-1] != LESSON_QUERY["end"]:
            ladders += [
                [*ladder, word] for word in graph.neighbours(ladder[-1]) if word not in ladder
            ]


def _screens(library: Library) -> Iterator[tuple[str, Parameters]]:
    """Every position in each view, under its beat's name too. Only Predict depends on the seed."""
    yield "learn/screen", {**LESSON_QUERY, "at": lesson.END}
    for part in range(len(lesson.PARTS)):
        yield "learn/screen", {**LESSON_QUERY, "at": f"{part + 1}.1.ask"}
    for seed in ["", *map(str, range(2, _SEEDS + 1))]:
        for stop in lesson.positions(library, {**LESSON_QUERY, "seed": seed}):
            if not seed or lesson.PARTS[stop.part - 1] == "predict":
                beats = filter(None, (stop.number, stop.beat.name))
                for beat, view in product(beats, ("", "layers", "graph")):
                    at = f"{stop.part}.{beat}.{stop.phase}"
                    yield "learn/screen", {**LESSON_QUERY, "at": at, "seed": seed, "view": view}


class _Parts:
    """Replies have most of their bulk in common, so each large value is kept once, as {"$": n}."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    @property
    def texts(self) -> list[str]:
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
