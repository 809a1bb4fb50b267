"""The site's Python, as its worker sees it. `static/js/site/worker.js` is the only caller."""

import json
from collections.abc import Callable
from typing import NamedTuple

from flask import Response
from werkzeug.test import Client

from webviz.library.library import Library
from webviz.web.downloads import attachment
from webviz.web.running import HAS_LEFT, call
from webviz.web.site.app import OneAtATime, site_app
from webviz.web.site.browser_store import BrowserStore, text_of_stored_graph
from webviz.web.site.description import Site


class Reply(NamedTuple):
    status: int
    # As JSON: a list of names with their values.
    headers: str
    body: bytes
    # As JSON: the rows that the browser must keep, by their ids.
    saved: str


class SiteServer:
    def __init__(self, settings: str, on_start: Callable[[str], None]) -> None:
        """`settings` is JSON. `on_start` is told what each job does, as in "drawing a map"."""
        given = json.loads(settings)
        self._address: str = given["address"]
        self._store = BrowserStore(given["published"])
        app = site_app(Site(**given["site"]), Library(self._store), OneAtATime(on_start))
        app.config["UNSHARED"] = self._store.unshared_in
        app.add_url_rule("/api/internal/graph-file", view_func=_graph_file)
        self._client = Client(app, use_cookies=False)

    def restore(self, row: str) -> None:
        self._store.restore(row)

    def answer(
        self,
        method: str,
        path: str,
        media_type: str,
        body: memoryview | None,
        has_left: Callable[[], bool],
    ) -> Reply:
        """Sends one request through the application, with no network in between."""
        response = self._client.open(
            path,
            base_url=self._address,
            method=method,
            content_type=media_type or None,
            data=bytes(body or b""),
            environ_overrides={HAS_LEFT: has_left},
        )
        with response:
            headers = json.dumps(list(response.headers))
            saved = json.dumps(self._store.take_newly_saved())
            return Reply(response.status_code, headers, response.get_data(), saved)


def _graph_file() -> Response:
    text = call(text_of_stored_graph, "making a file")
    return attachment(text.encode(), "graph", ".txt", "text/plain")
