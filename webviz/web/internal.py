"""The routes that feed the pages. They change along with `static/js/`.

A route imports its own work only as it runs, for the reason that `features.py` gives.
"""

from functools import partial
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, request

from webviz.export.link import link_to
from webviz.features import FEATURES
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters, one_of
from webviz.web.context import shared
from webviz.web.downloads import attachment
from webviz.web.guards import host_as_browsers_write_it, is_loopback
from webviz.web.running import cached_reply, call, call_with_form, call_with_secret_seed

blueprint = Blueprint("internal", __name__, url_prefix="/api/internal")

for path, feature in FEATURES.items():
    if feature.posted:
        view = partial(call_with_form, feature.reply, feature.doing)
        blueprint.add_url_rule(f"/{path}", path, view, methods=["POST"])
    else:
        cached_view = partial(cached_reply, feature.reply, feature.doing)
        blueprint.add_url_rule(f"/{path}", path, cached_view, methods=["GET"])


@blueprint.get("/export")
def export() -> Response:
    from webviz.export.formats import exported

    return attachment(*call(exported, "making a file"))


@blueprint.get("/learn/input")
def learn_input() -> Response:
    from webviz.learn.pasted import input_file

    return attachment(call(input_file, "making a file"), "ladders", ".in", "text/plain")


@blueprint.get("/learn/assignment")
def learn_assignment() -> Response:
    from webviz.handouts.assignment import zipped

    packed = call_with_secret_seed(zipped, "making a file")
    return attachment(packed, "assignment", ".zip", "application/zip")


@blueprint.get("/learn/lesson")
def learn_lesson() -> Response:
    from webviz.handouts.lesson_file import lesson_file
    from webviz.learn.plan.shelf import plan_in

    def record(library: Library, parameters: Parameters) -> str:
        return lesson_file(library, plan_in(library, parameters), parameters)

    page = call(record, "recording the lesson")
    return attachment(page.encode(), "lesson", ".html", "text/html")


@blueprint.get("/learn/source")
def learn_source() -> Response:
    from webviz.learn.plan.shelf import file_of, plan_in

    def write(library: Library, parameters: Parameters) -> str:
        return file_of(library, plan_in(library, parameters))

    text = call(write, "making a file")
    return attachment(text.encode(), "lesson", ".toml", "application/toml")


@blueprint.post("/learn/save")
def learn_save() -> Json:
    from webviz.learn import editor

    return call_with_form(editor.saved, "checking a lesson")


@blueprint.get("/explore/pupils")
def explore_pupils() -> Response:
    from webviz.handouts.pupils import pupils_file, pupils_page

    def write(library: Library, parameters: Parameters) -> str:
        return pupils_file(library, parameters, pupils_page(library, parameters))

    page = call(write, "making puzzles")
    return attachment(page.encode(), "puzzles", ".html", "text/html")


@blueprint.get("/explore/file")
def explore_file() -> Response:
    from webviz.explore.whole_graph import whole_graph
    from webviz.export.graph_files import MEDIA_TYPES, chunks_of

    extension = one_of(request.args, "format", MEDIA_TYPES, "csv")
    graph = call(whole_graph, "drawing a map")
    headers = {"Content-Disposition": f"attachment; filename=graph.{extension}"}
    return Response(chunks_of(graph, extension), mimetype=MEDIA_TYPES[extension], headers=headers)


@blueprint.post("/preview")
def preview() -> Json:
    from webviz.reading.asking import AmbiguousFileError
    from webviz.web.uploads import with_submitted_list

    try:
        return with_submitted_list(lambda reading, _name: reading.preview(), advice_for_a_graph="")
    except AmbiguousFileError as error:
        return error.question()


@blueprint.post("/preview-graph")
def preview_graph() -> Json:
    from webviz.export.preview import graph_preview
    from webviz.reading.asking import AmbiguousFileError
    from webviz.web.uploads import with_submitted_graph

    library = shared().library
    try:
        return with_submitted_graph(lambda reading, _name: graph_preview(library, reading))
    except AmbiguousFileError as error:
        return error.question()


@blueprint.get("/waiting")
def waiting() -> Json:
    """Says why the request that has this ticket is waiting, if it is."""
    place = shared().queues.place_of(request.args.get("ticket", ""))
    return place._asdict()


@blueprint.get("/link")
def link() -> Json:
    """A link to `path` that others can open, with its QR code.

    The teacher's own browser may call the server `localhost`, which no phone can reach. Then the
    link uses one of the computer's addresses on the network, and the teacher may choose which.
    """
    scheme = one_of(request.args, "scheme", ("http", "https"), request.scheme)
    origin = f"{scheme}://{host_as_browsers_write_it(scheme)}"
    choices = _network_origins() if _is_private(origin) else {}
    if request.args.get("origin") in choices:
        origin = request.args["origin"]
    elif choices:
        origin = next(iter(choices))
    path = request.args.get("path", "")
    return {
        **link_to(origin, path),
        "private": _is_private(origin),
        "unshared": _unshared_in(path),
        "origins": [{"origin": each, "adapter": adapter} for each, adapter in choices.items()],
    }


def _unshared_in(path: str) -> list[Json]:
    """What a link names that nobody else has. Only on a static site can there be any."""
    find_unshared = current_app.config.get("UNSHARED")
    return find_unshared(path) if find_unshared else []


def _network_origins() -> dict[str, str]:
    """The origins at which other computers find the server, each with its adapter's name.

    Only `server.py` knows these, and only if it listens on the network.
    """
    find_origins = current_app.config.get("NETWORK_ORIGINS")
    return find_origins() if find_origins else {}


def _is_private(origin: str) -> bool:
    """Whether only this computer can open it."""
    return is_loopback(urlsplit(origin).hostname or "")
