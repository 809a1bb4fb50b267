"""Routes behind the Share menu: links, files and worksheets."""

from itertools import islice, pairwise
from urllib.parse import urlsplit

import segno
from flask import Blueprint, Response, current_app, render_template, request

from webviz.course.paper import PaperGraph
from webviz.course.worksheet import Exercise, cut_exercise, fits_on_paper, queue_table
from webviz.errors import InputError
from webviz.export.formats import FORMATS
from webviz.learn.buglab import faulty_count
from webviz.query import Json, Lexicon, Search, whole_number
from webviz.search.faults import FAULTS
from webviz.web.context import library, one_of, requested_search
from webviz.web.downloads import attachment
from webviz.web.guards import is_loopback
from webviz.words.bundled import DEFAULT_LIST, bundled_list

blueprint = Blueprint("share", __name__)

_LADDERS_IN_KEY = 8


@blueprint.get("/api/internal/link")
def link() -> Json:
    """A path on this server as others would open it, with its QR code."""
    origin = request.host_url.rstrip("/")
    scheme = one_of("scheme", ("http", "https"), request.scheme)
    origin = scheme + origin[origin.index("://") :]
    if is_loopback(urlsplit(origin).hostname or ""):
        origin = current_app.config.get("NETWORK_ORIGIN") or origin
    url = f"{origin}/{request.args.get('path', '').lstrip('/')}"
    try:
        # The least error correction gives the largest squares, which matters more on a projector.
        code = ["".join(map(str, row)) for row in segno.make_qr(url, error="l").matrix]
    except segno.DataOverflowError:
        code = []
    return {
        "url": url,
        "origin": origin,
        "private": is_loopback(urlsplit(origin).hostname or ""),
        "code": code,
    }


@blueprint.get("/api/internal/export")
def export() -> Response:
    extension, search = one_of("format", FORMATS, "json"), requested_search()
    make, media_type = FORMATS[extension]
    name = f"{search.query.start}-{search.query.end}"
    return attachment(
        make(search, request.args.to_dict()).text.encode(), name, f".{extension}", media_type
    )


@blueprint.get("/worksheet")
def worksheet() -> str:
    search, seed = requested_search(), whole_number(request.args, "seed", 0, 10**9)
    exercise, note = _exercise(search, seed)
    found = exercise.graph.solve(exercise.start, exercise.end)
    rows, drawing = queue_table(exercise), PaperGraph(exercise.graph)
    values = {row.word: (row.dist, row.ways) for row in rows}
    steps = {frozenset(step) for ladder in found.ladders() for step in pairwise(ladder)}
    faults = [(fault.title, faulty_count(*exercise, name)) for name, fault in FAULTS.items()]
    return render_template(
        "worksheet.html",
        exercise=exercise,
        found=found,
        ladders=list(islice(found.ladders(), _LADDERS_IN_KEY)),
        rows=rows,
        blank=drawing.svg({exercise.start: (0, 1)}, ()),
        filled=drawing.svg(values, steps),
        faults=[(title, count) for title, count in faults if count not in (None, found.count)],
        seed=seed,
        note=note,
    )


def _exercise(search: Search, seed: int) -> tuple[Exercise, str]:
    query = search.query
    if not seed and search.solution.distance and fits_on_paper(search.graph):
        return Exercise(search.graph, query.start, query.end), ""
    if exercise := cut_exercise(search.graph, seed):
        return (
            exercise,
            "This is a short list cut from your dictionary, with its own START and END.",
        )
    common = library().graph(Lexicon(bundled_list(DEFAULT_LIST), query.lexicon.moves), 4)
    if exercise := cut_exercise(common, seed):
        return (
            exercise,
            "This is cut from Common English, since your list gives no suitable puzzle.",
        )
    raise InputError(
        "no-worksheet", "No worksheet can be made with these moves. Allow changing a letter."
    )
