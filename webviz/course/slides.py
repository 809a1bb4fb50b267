"""Slides: one for each stop of playback, as the values of their template."""

from webviz import effort, limits
from webviz.errors import InputError
from webviz.export.svg import depicted, figure_svg
from webviz.library import Library
from webviz.numerals import counted
from webviz.parameters import Json, Parameters, one_of
from webviz.picture.figure import figure_of, is_large
from webviz.picture.moment import STRIDES
from webviz.query import Search
from webviz.search.events import Kind
from webviz.search.replay import moments

_QUEUE_FRONT, _QUEUE_BACK = 7, 2


def slides(library: Library, parameters: Parameters) -> Json:
    search = library.search(parameters)
    figure = figure_of(search)
    asked = one_of(parameters, "by", STRIDES, "word" if is_large(figure) else "edge")
    for stride in STRIDES[STRIDES.index(asked) :]:
        if len(stops := _stops(search, stride) if figure.trace else [0]) <= limits.MAX_SLIDES:
            break
    else:
        message = f"Even by layer this search needs over {limits.MAX_SLIDES} slides."
        raise InputError("over-limit", f"{message} Choose closer words.", "end")
    view = {"view": parameters.get("view", ""), "by": stride}
    coarser = f"By {asked} there would be over {limits.MAX_SLIDES}, so these go by {stride}."
    return {
        "title": f"{search.query.start} to {search.query.end}",
        "slides": [_slide(library, search, {**view, "step": str(step)}) for step in stops],
        "stride": stride,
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


def _slide(library: Library, search: Search, view: Parameters) -> Json:
    effort.goes_on()
    shown, chart = depicted(library, search, view)
    now = shown.now
    queue, hidden = now.queue, len(now.queue) - _QUEUE_FRONT - _QUEUE_BACK
    if hidden > 1:
        queue = [*queue[:_QUEUE_FRONT], f"{hidden:,} more", *queue[-_QUEUE_BACK:]]
    return {
        "picture": figure_svg(
            shown, chart, f"The search after {counted(now.step, 'event')}", bare=True
        ),
        "queue": queue,
        "sentence": now.sentence().split("*"),
        "answer": str(search.solution) if now.finished else "",
    }
