"""A lesson on paper, for its teacher: the time of each part, its texts, and every answer."""

from itertools import accumulate

from webviz import effort
from webviz.export.svg import depicted, figure_svg
from webviz.learn.lesson import Lesson, described
from webviz.learn.own_parts import moment_in
from webviz.learn.plan.model import OWN_KINDS
from webviz.library import Library
from webviz.parameters import Json, Parameters


def teachers_plan(library: Library, parameters: Parameters) -> Json:
    lesson, parts = Lesson(library, parameters), []
    times = [
        f"{time:g}"
        for time in accumulate((kind.minutes for kind in lesson.kinds.values()), initial=0.0)
    ]
    for place, number in enumerate(lesson.kinds):
        effort.goes_on()
        stop = lesson.stops_in(number)[0]
        view = moment_in(stop.setting) if stop.setting.part.use in OWN_KINDS else None
        parts.append(
            {
                "title": stop.kind.title,
                "time": f"{times[place]}–{times[place + 1]}",
                "on": described(stop.setting),
                "figure": view and figure_svg(depicted(library, view), "What the class sees", []),
                "beats": stop.beats,
            }
        )
    return {"title": lesson.plan.title, "minutes": times[-1], "parts": parts}
