"""The Flask application of a static site, which is `base_app.py` with these few differences."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import flask
from flask import Flask, Response

from webviz import effort, limits
from webviz.errors import InputError
from webviz.library.library import Library
from webviz.web.base_app import base_app
from webviz.web.failures import input_error
from webviz.web.guards import CONTENT_POLICY
from webviz.web.sandbox import sandbox
from webviz.web.site.description import Site
from webviz.web.work_queues import Client, Place, Unserved

T = TypeVar("T")

_NOT_HERE = (
    "That {kind} is not on this site, or in this browser. If it was your teacher's, it has been "
    "replaced or taken out. If somebody made it in their own browser, a link cannot carry it, so "
    "ask them for its file."
)
_OPEN_IT_ON_SOLVE = " Then open that on Solve, under “Edit or paste…”."
_OPEN_IT_ON_TEACH = (
    " Then go to Teach and press “Edit it”. Choose the file under “Begin from…”, and press “Save”."
)
_STORE_IS_FULL = (
    "This was not saved, because this site keeps at most {megabytes} MB in your browser. To make "
    "room, download the lists that you want to keep, and then clear this site's data in your "
    "browser's settings."
)
# A server's messages for these speak of the server, and of whoever runs it.
_MESSAGES_BY_CODE = {
    "unknown-list": _NOT_HERE.format(kind="list") + _OPEN_IT_ON_SOLVE,
    "unknown-graph": _NOT_HERE.format(kind="graph") + _OPEN_IT_ON_SOLVE,
    "unknown-lesson": _NOT_HERE.format(kind="lesson") + _OPEN_IT_ON_TEACH,
    "store-full": _STORE_IS_FULL.format(megabytes=limits.MAX_SITE_STORE_BYTES // limits.MB),
}
# The errors that come of a limit which is lower on a site.
_CODES_OF_LIMITS = ("too-large", "too-many-edges", "count-too-large")
_WHY_LIMITS_ARE_LOW = "This site does its work in your browser, so its limits are low."


class OneAtATime:
    """Runs each job at once, since Python has no threads in a browser.

    The worker holds the other requests meanwhile, and tells the pages what is being done.
    """

    def __init__(self, on_start: Callable[[str], None] = lambda _doing: None) -> None:
        self._on_start = on_start

    def run(self, _key: Hashable, work: Callable[[], T], doing: str, client: Client) -> T:
        def drop_if_unwanted(_what_is_large: str) -> None:
            if client.has_left():
                raise Unserved

        self._on_start(doing)
        with effort.watched_by(drop_if_unwanted):
            effort.goes_on()  # The client may have left while the request waited.
            return work()

    def place_of(self, _ticket: str) -> Place:
        return Place(doing="", ahead=0)


def site_app(site: Site, library: Library, queues: OneAtATime) -> Flask:
    app = base_app(site.release, library, queues)
    app.jinja_env.globals.update(
        site=site, url_for=_url_on_a_site, CONTENT_POLICY=CONTENT_POLICY, sandbox=sandbox
    )
    app.register_error_handler(InputError, _reworded_error)
    app.register_error_handler(MemoryError, _out_of_memory)
    return app


def _url_on_a_site(endpoint: str, **values: Any) -> str:  # noqa: ANN401
    """On a site each page is a folder, and so its path ends in a slash."""
    url = flask.url_for(endpoint, **values)
    path, question_mark, query = url.partition("?")
    if endpoint.startswith("pages.") and not path.endswith("/"):
        path += "/"
    return path + question_mark + query


def _reworded_error(error: InputError) -> Response:
    message = _MESSAGES_BY_CODE.get(error.code, str(error))
    if error.code in _CODES_OF_LIMITS:
        message = f"{message} {_WHY_LIMITS_ARE_LOW}"
    return input_error(InputError(error.code, message, error.field))


def _out_of_memory(_error: MemoryError) -> Response:
    message = "Your browser has too little memory for this. Try a smaller list or graph."
    return input_error(InputError("too-large", message))
