"""Internal routes that feed the pages. They change along with `static/js/`."""

import re
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Response, jsonify, request

from webviz import limits
from webviz.errors import InputError
from webviz.numerals import to_digits
from webviz.picture.figure import figure_of
from webviz.picture.scene import scene_of
from webviz.picture.teaching import concealed_figure
from webviz.query import Json, Search
from webviz.solve.answers import ladder_page, page_bounds
from webviz.solve.bridges import bridges_for
from webviz.solve.marking import mark
from webviz.web.context import library, requested_search
from webviz.web.turns import in_turn
from webviz.web.uploads import submitted_list
from webviz.words.letters import checked_word, normalise

blueprint = Blueprint("views", __name__, url_prefix="/api/internal")


@blueprint.get("/scene")
@in_turn()
def scene() -> Response:
    """With a page of ladders, so that a search takes one request."""
    search = requested_search()
    query = search.query
    hidden = bool(request.args.get("hide"))
    shown = scene_of(search, concealed_figure(search) if hidden else figure_of(search))
    shown["page"] = _page(search)
    if query.lexicon.ban or query.lexicon.add:
        unchanged = replace(query.lexicon, ban=frozenset(), add=frozenset())
        before = library().search(replace(query, lexicon=unchanged)).solution
        shown["before"] = {
            "count": to_digits(before.count),
            "distance": before.distance,
            "listed": sorted(w for w in query.lexicon.ban | query.lexicon.add if w in unchanged),
        }
    return jsonify(shown)


@blueprint.get("/bridges")
def bridges() -> Json:
    return {"bridges": [bridge._asdict() for bridge in bridges_for(requested_search())]}


@blueprint.get("/mark")
def marked() -> Json:
    unnumbered = re.sub(r"\b\d{1,4}[.)]", " ", request.args.get("ladder", ""))
    items = re.findall(r"[^\s,;>→–—-]+", unnumbered)
    ladder = [checked_word(item, "ladder", "Each rung") for item in items]
    return {**mark(requested_search(), ladder)._asdict(), "ladder": ladder}


@blueprint.get("/ladders")
def ladders() -> Json:
    return _page(requested_search())


def _page(search: Search) -> Json:
    offset, limit = page_bounds(request.args)
    return ladder_page(search, offset, limit, request.args.get("via", ""))


@blueprint.get("/example")
def example() -> Json:
    """START and END for a list: those given if both are listed, and otherwise a good pair."""
    words = library().word_list(request.args)
    start, end = (request.args.get(name, "") for name in ("start", "end"))
    if normalise(start) not in words or normalise(end) not in words:
        start, end = words.words[0], words.words[-1]
        with suppress(InputError):  # The search itself will say that the graph is too large.
            start, end = library().example(words)
    return {"start": start, "end": end}


@blueprint.post("/preview")
def preview() -> Json:
    """What a list would be read as. Nothing is stored."""
    reading, _ = submitted_list()
    inline = ",".join(reading.words.words)
    return {
        "id": reading.words.id,
        "words": len(reading.words),
        "sample": reading.sample(),
        "lengths": sorted((length, len(of)) for length, of in reading.words.by_length.items()),
        "notes": reading.assumptions(),
        "choices": [choice._asdict() for choice in reading.report.choices],
        "inline": inline if len(inline.encode()) <= limits.MAX_INLINE_LIST_BYTES else None,
    }
