"""Slides: one for each stop of playback, as the values of their template."""

from dataclasses import replace

from webviz import effort, limits
from webviz.course.documents import or_the_lesson
from webviz.errors import InputError
from webviz.export.svg import depicted, slide_svg
from webviz.library import Library
from webviz.nouns import STARRED
from webviz.parameters import Json, Parameters, one_of
from webviz.picture.contents import contents_of, is_large
from webviz.picture.moment import STRIDES
from webviz.query import Search
from webviz.search.events import Kind
from webviz.search.replay import moments
from webviz.solve.view import View, view_of

_QUEUE_FRONT, _QUEUE_BACK = 7, 2
_UNITS = dict(zip(STRIDES, ("neighbour", "word", "layer"), strict=True))


def slides(library: Library, parameters: Parameters) -> Json:
    search = library.search(or_the_lesson(library, parameters))
    contents = contents_of(search)
    asked = one_of(parameters, "by", STRIDES, "word" if is_large(contents) else "edge")
    for stride in STRIDES[STRIDES.index(asked) :]:
        if len(stops := _stops(search, stride) if contents.trace else [0]) <= limits.MAX_SLIDES:
            break
    else:
        message = (
            f"Even at a slide for each layer, this search needs over {limits.MAX_SLIDES} slides."
        )
        raise InputError(
            "over-limit", f"{message} Choose a START and an END that are closer.", "end"
        )
    last = replace(view_of(search, parameters), stride=stride, step=stops[-1])
    hidden = last.hidden and bool(contents.trace)
    views = [
        replace(last, hidden=hidden, step=step, word="", ladder=(), verdict="") for step in stops
    ]
    # A hidden answer is revealed on a slide of its own.
    views = [*(views if hidden else views[:-1]), replace(last, hidden=False)]
    units = {each: search.nouns.say(unit) for each, unit in _UNITS.items()}
    coarser = (
        f"A slide for each {units[asked]} would make over {limits.MAX_SLIDES}, so there is one "
        f"for each {units[stride]}."
    )
    return {
        "title": f"{search.query.start} to {search.query.end}",
        "slides": [_slide(library, each) for each in views],
        "stride": stride,
        "units": units,
        "is_graph": last.is_graph,
        "note": coarser * (stride != asked),
    }


def _stops(search: Search, stride: str) -> list[int]:
    """A longer stride stops just before a word, or a layer's first word, leaves the queue."""
    total = len(search.trace.kinds)
    if stride == "edge":
        return list(range(total + 1))
    starts = {
        now.step
        for now, event in moments(search.trace)
        if event.kind is Kind.DEQUEUED
        and (stride == "word" or event.dist != now.dist.get(now.current))
    }
    return sorted({0, *starts, total})


def _slide(library: Library, view: View) -> Json:
    effort.goes_on()
    shown = depicted(library, view)
    now = shown.now
    queue, hidden = now.queue, len(now.queue) - _QUEUE_FRONT - _QUEUE_BACK
    front, back = (queue[:_QUEUE_FRONT], queue[-_QUEUE_BACK:]) if hidden > 1 else (queue, [])
    found, told = view.search.solution, now.finished and not view.hidden
    sentence = found.reason.message if found.reason and not shown.contents.trace else now.sentence()
    return {
        "picture": slide_svg(shown, f"The search at moment {now.step:,}"),
        "queue": {"front": front, "between": f"{hidden:,} more" * bool(back), "back": back},
        "rules": " ".join(view.notes()),
        "sentence": STARRED.split(sentence),
        "answer": (f"no {view.search.nouns.ladder}" if found.reason else view.search.headline)
        * told,
    }
