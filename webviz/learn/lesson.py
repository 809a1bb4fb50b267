"""The lesson: its parts, the positions in them, and what each position shows.

A position is written `6.1.ask`: the part, the beat and the phase. After the last comes `end`.
Working alone, the projector, a phone and the lesson's file all get it from `screen`.
"""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from webviz.errors import InputError, quoted
from webviz.learn.beats import Beat, Question, Setting
from webviz.learn.kinds import KINDS
from webviz.learn.teachable import teachable_search
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.words.bundled import BUNDLED, DEFAULT_LIST, LESSON_QUERY

END = "end"
_FILE = tomllib.loads((files("webviz.learn") / "full.toml").read_text("utf-8"))
PARTS: list[str] = [part["use"] for part in _FILE["part"]]
OUTLINE = [(kind, KINDS[kind]) for kind in PARTS]
QUERY_KEYS = ("start", "end", "list", "words", "endpoints", "moves", "ban", "add", "familiar")
_PHASES = ("teach", "ask", "reveal")
_POSITION = re.compile(r"([0-9]{1,3})(?:\.([\w-]{1,30})\.(teach|ask|reveal))?", re.ASCII)


class Stop(NamedTuple):
    """A position with what it stands for. `part` and `number`, the beat's, count from 1."""

    part: int
    number: int
    phase: str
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


def _stops_in(library: Library, parameters: Parameters, part: int) -> list[Stop]:
    kind = KINDS[PARTS[part - 1]]
    setting = Setting(library, parameters, teachable_search(library, parameters))
    if borrowed := kind.borrows(setting):
        parameters = {**borrowed, "view": parameters.get("view", "")}
        setting = Setting(library, parameters, library.search(parameters))
    beats = kind.beats(setting)
    return [
        Stop(part, number, phase, setting, beats)
        for number, beat in enumerate(beats, 1)
        for phase in beat.phases()
    ]


def positions(library: Library, parameters: Parameters) -> Iterator[Stop]:
    for part in range(1, len(PARTS) + 1):
        yield from _stops_in(library, parameters, part)


def _place(library: Library, parameters: Parameters) -> tuple[list[Stop], int]:
    """A beat may go by its name. For one that this list lacks, the nearest question stands in."""
    at = parameters.get("at") or "1"
    if not (match := _POSITION.fullmatch(at)) or not 0 < int(match[1]) <= len(PARTS):
        raise InputError("bad-choice", f"This lesson has no position {quoted(at)}.", "at")
    stops, beat = _stops_in(library, parameters, int(match[1])), match[2] or "1"
    named = [i for i, stop in enumerate(stops) if beat in (str(stop.number), stop.beat.name)]
    exact = [i for i in named if stops[i].phase == (match[3] or "teach")]
    asking = [i for i, stop in enumerate(stops) if stop.phase == "ask"]
    return stops, (exact or [i for i in asking if named and i >= named[0]] or asking[-1:])[0]


def stop_at(library: Library, parameters: Parameters) -> Stop | None:
    """None after the last part."""
    if parameters.get("at") == END:
        return None
    stops, index = _place(library, parameters)
    return stops[index]


def screen(library: Library, parameters: Parameters) -> Json:
    """A position, with those before and after it. `static/js/learn/types.js` has its fields."""

    def last_of(part: int) -> str | None:
        return _stops_in(library, parameters, part)[-1].at if part else None

    if parameters.get("at") == END:
        summary = [kind.summary for _, kind in OUTLINE if kind.summary]
        closing = {"title": "What you have learnt", "picture": {"summary": summary}}
        return {
            **dict.fromkeys(("at", "kind", "phase"), END),
            **closing,
            "back": last_of(len(PARTS)),
        }
    stops, index = _place(library, parameters)
    stop, skip = stops[index], start_of(stops[index].part + 1)
    return {
        **_cut_to_its_phase(stop),
        "borrows": stop.setting.parameters is not parameters,
        "back": stops[index - 1].at if index else last_of(stop.part - 1),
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
        "title": KINDS[PARTS[stop.part - 1]].title,
        "on": subject_of(stop.setting),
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
    query, given = setting.search.query, setting.parameters
    name = given.get("name") or f"a list of {len(query.lexicon.words):,} words"
    if given.get("words") == LESSON_QUERY["words"]:
        name = "the lesson's list"
    elif "words" not in given:
        name = BUNDLED.get((given.get("list") or DEFAULT_LIST).lower(), name)
    rules = {key: given[key] for key in QUERY_KEYS if given.get(key)}
    return {"list": name, "query": {**rules, "start": query.start, "end": query.end}}
