"""The routes that feed the pages. They change along with `static/js/`."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from flask import Blueprint, Response, current_app, jsonify, request

from webviz.explore.map import folded, locate, region, rings, whole_map
from webviz.explore.puzzles import puzzles
from webviz.export.formats import exported
from webviz.export.link import link_to
from webviz.learn import lesson
from webviz.learn.buglab import bugs
from webviz.learn.compare import compare
from webviz.learn.patterns import patterns
from webviz.learn.predict import predict
from webviz.library import Library
from webviz.parameters import Json, Parameters, one_of
from webviz.picture.chart import chart
from webviz.solve import page
from webviz.solve.bridges import bridges
from webviz.solve.marking import marked
from webviz.web.context import call
from webviz.web.downloads import attachment
from webviz.web.guards import is_loopback
from webviz.web.turns import in_turn
from webviz.web.uploads import submitted_list

blueprint = Blueprint("internal", __name__, url_prefix="/api/internal")

FEATURES: dict[str, Callable[[Library, Parameters], Json]] = {
    "ladders": page.ladders,
    "chart": chart,
    "example": page.example,
    "spelling": page.spelling,
    "bridges": bridges,
    "mark": marked,
    "learn/words": lesson.words,
    "learn/screen": lesson.screen,
    "learn/patterns": patterns,
    "learn/predict": predict,
    "learn/bugs": bugs,
    "learn/compare": compare,
    "explore/map": whole_map,
    "explore/locate": locate,
    "explore/region": region,
    "explore/folded": folded,
    "explore/rings": rings,
    "explore/puzzles": puzzles,
}
for path, feature in FEATURES.items():
    blueprint.add_url_rule(f"/{path}", path, partial(call, feature))


@blueprint.get("/scene")
@in_turn()
def scene() -> Response:
    return jsonify(call(page.scene))


@blueprint.get("/export")
def export() -> Response:
    return attachment(*call(exported))


@blueprint.post("/preview")
def preview() -> Json:
    return submitted_list()[0].preview()


@blueprint.get("/link")
def link() -> Json:
    origin = f"{one_of(request.args, 'scheme', ('http', 'https'), request.scheme)}://{request.host}"
    if _is_private(origin):
        origin = current_app.config.get("NETWORK_ORIGIN") or origin
    return {**link_to(origin, request.args.get("path", "")), "private": _is_private(origin)}


def _is_private(origin: str) -> bool:
    return is_loopback(urlsplit(origin).hostname or "")
