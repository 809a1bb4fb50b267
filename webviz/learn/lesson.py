"""The lesson: its parts, the positions in them, and what each position shows.

A position is written `6.1.ask`: the part, the beat and the phase. After the last comes `end`.
A part that does not suit the graph is left out, and the others keep their numbers.
Working alone, the projector, a phone and the lesson's file all get it from `screen`.
"""

import re
import tomllib
from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import NamedTuple

from webviz.errors import InputError, quoted
from webviz.graph.bundled import BUNDLED_GRAPHS
from webviz.learn.beats import Beat, Question, Setting
from webviz.learn.kinds import KINDS, Kind, kind_on
from webviz.learn.teachable import teachable_search
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters
from webviz.picture.scene import source_json
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, LESSON_QUERY

END = "end"
_FILE = tomllib.loads((files("webviz.learn") / "full.toml").read_text("utf-8"))
PARTS: list[str] = [part["use"] for part in _FILE["part"]]
OUTLINE = [(kind, KINDS[kind]) for kind in PARTS]
QUERY_KEYS = (
    *("start", "end", "list", "words", "graph"),
    *("endpoints", "moves", "ban", "add", "familiar", "track"),
)
_NOT_BORROWED = ("view", "track")
_PHASES = ("teach", "ask", "reveal")
_POSITION = re.compile(r"([0-9]{1,3})(?:\.([\w-]{1,30})\.(teach|ask|reveal))?", re.ASCII)


class Stop(NamedTuple):
    """A position with what it stands for. `part` and `number`, the beat's, count from 1."""

    part: int
    number: int
    phase: str
    kind: Kind
    setting: Setting
    beats: list[Beat]

    @property
    def at(self) -> str:
        return f"{self.part}.{self.number}.{self.phase}"

    @property
    def beat(self) -> Beat:
        return self.beats[self.number - 1]

    @property
    def question(self) -> Question | None:
        return None if self.phase == "teach" else self.beat.question


def order_of(at: str) -> tuple[int, int, int]:
    part, number, phase = (f"{len(PARTS) + 1}.1.teach" if at == END else at).split(".")
    return int(part), int(number), _PHASES.index(phase)


def start_of(part: int) -> str:
    return f"{part}.1.teach" if part <= len(PARTS) else END


class _Lesson:
    """On one query. `kinds` holds the parts that suit it, by their numbers."""

    def __init__(self, library: Library, parameters: Parameters) -> None:
        self.setting = Setting(library, parameters, teachable_search(library, parameters))
        suited = (kind_on(self.setting.search, name) for name in PARTS)
        self.kinds = {part: kind for part, kind in enumerate(suited, 1) if kind}

    def outline(self) -> list[tuple[int, str, str]]:
        return [(part, kind.title, kind.label) for part, kind in self.kinds.items()]

    def first_from(self, part: int) -> int:
        return min((each for each in self.kinds if each >= part), default=len(PARTS) + 1)

    def last_before(self, part: int) -> str | None:
        earlier = [each for each in self.kinds if each < part]
        return self.stops_in(earlier[-1])[-1].at if earlier else None

    def stops_in(self, part: int) -> list[Stop]:
        kind, setting = self.kinds[part], self.setting
        if borrowed := kind.borrows(setting):
            parameters = {
                **borrowed,
                **{key: setting.parameters.get(key, "") for key in _NOT_BORROWED},
            }
            setting = Setting(setting.library, parameters, setting.library.search(parameters))
            kind = kind_on(setting.search, PARTS[part - 1]) or kind
        beats = [beat.said_of(setting.search.nouns) for beat in kind.beats(setting)]
        return [
            Stop(part, number, phase, kind, setting, beats)
            for number, beat in enumerate(beats, 1)
            for phase in beat.phases()
        ]

    def place(self) -> tuple[list[Stop], int]:
        """No stops after the last part. A beat may go by its name, and for one that this list
        lacks, the nearest question stands in."""
        if (at := self.setting.parameters.get("at") or "1") == END:
            return [], 0
        if not (match := _POSITION.fullmatch(at)) or not 0 < int(match[1]) <= len(PARTS):
            raise InputError("bad-choice", f"This lesson has no position {quoted(at)}.", "at")
        if (part := self.first_from(int(match[1]))) != int(match[1]):
            return self.stops_in(part) if part in self.kinds else [], 0
        stops, beat = self.stops_in(part), match[2] or "1"
        named = [i for i, stop in enumerate(stops) if beat in (str(stop.number), stop.beat.name)]
        exact = [i for i in named if stops[i].phase == (match[3] or "teach")]
        asking = [i for i, stop in enumerate(stops) if stop.phase == "ask"]
        return stops, (exact or [i for i in asking if named and i >= named[0]] or asking[-1:])[0]


def positions(library: Library, parameters: Parameters) -> Iterator[Stop]:
    lesson = _Lesson(library, parameters)
    for part in lesson.kinds:
        yield from lesson.stops_in(part)


def stop_at(library: Library, parameters: Parameters) -> Stop | None:
    """None after the last part."""
    stops, index = _Lesson(library, parameters).place()
    return stops[index] if stops else None


def with_outline(
    lab: Callable[[Library, Parameters], Json],
) -> Callable[[Library, Parameters], Json]:
    """A lab's page lists the parts of the lesson too."""
    return lambda *asked: {**lab(*asked), "outline": _Lesson(*asked).outline()}


def screen(library: Library, parameters: Parameters) -> Json:
    """A position, with those before and after it. `static/js/learn/types.js` has its fields."""
    lesson = _Lesson(library, parameters)
    (stops, index), search = lesson.place(), lesson.setting.search
    if not stops:
        summary = [kind.summary for kind in lesson.kinds.values() if kind.summary]
        return {
            **dict.fromkeys(("at", "kind", "phase"), END),
            "title": "What you have learnt",
            "picture": {"summary": summary},
            "source": source_json(search.graph, search.query.track),
            "outline": lesson.outline(),
            "back": lesson.last_before(len(PARTS) + 1),
        }
    stop, skip = stops[index], start_of(lesson.first_from(stops[index].part + 1))
    return {
        **_cut_to_its_phase(stop),
        "outline": lesson.outline(),
        "borrows": stop.setting.parameters is not parameters,
        "back": stops[index - 1].at if index else lesson.last_before(stop.part),
        "next": stops[index + 1].at if stops[index + 1 :] else skip,
        "skip": skip,
    }


def _cut_to_its_phase(stop: Stop) -> Json:
    """All that anyone is sent of a beat, so nothing that is left out here can leak."""
    beat, question, revealed = stop.beat, stop.question, stop.phase == "reveal"
    asking = [number for number, each in enumerate(stop.beats, 1) if each.question]
    shown = {
        "at": stop.at,
        "kind": PARTS[stop.part - 1],
        "phase": stop.phase,
        "title": stop.kind.title,
        "on": subject_of(stop.setting),
        "source": source_json(stop.setting.search.graph, stop.setting.search.query.track),
        "teaching": [stop.beats[0].teach, *[beat.teach] * (stop.number > 1 and bool(beat.teach))],
        "picture": (beat.after if revealed and beat.after else beat.picture)(),
    }
    if question:
        shown["question"] = {
            **{key: getattr(question, key) for key in ("prompt", "form", "words")},
            "options": [option.text for option in question.options],
            "place": (asking.index(stop.number) + 1, len(asking)),
            "wanted": question.goal if question.form == "list" else "",
        }
    if question and revealed:
        shown["answer"] = {
            "accepted": question.accepted(),
            "reasons": [option.reason for option in question.options] or [question.reason],
            "conclusion": beat.conclusion,
            "lab": beat.lab,
        }
    return shown


def subject_of(setting: Setting) -> Json:
    """The pair and the list that a part runs on, by name and as a query."""
    query, nouns, given = setting.search.query, setting.search.nouns, setting.parameters
    whole = "list" if query.lexicon.moves else nouns.word_list
    name = given.get("name") or f"a {whole} of {counted(len(query.lexicon.words), nouns.word)}"
    if bundled := BUNDLED_GRAPHS.get(given.get("graph", "").lower()):
        name = f"the {bundled.title.lower()}"
    elif given.get("words") == LESSON_QUERY["words"]:
        name = "the lesson's list"
    elif given.keys().isdisjoint(("words", "graph")):
        name = BUNDLED.get((given.get("list") or DEFAULT_LIST).lower(), name)
    rules = {key: given[key] for key in QUERY_KEYS if given.get(key)}
    return {"list": name, "query": {**rules, "start": query.start, "end": query.end}}
