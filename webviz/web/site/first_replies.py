"""The replies that a site holds ready made, so that a page can open before Python has started.

Each request here must be just what the page sends. If it is not, the page is still right, but it
waits for Python. `tests/browser/test_site_visits.py` opens each with Python held back.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import urlencode

from werkzeug.test import Client

from webviz import effort
from webviz.learn.plan.model import QUERY_KEYS, SOURCES
from webviz.learn.plan.shelf import BUNDLED_LESSONS, plan_in
from webviz.library.library import Library
from webviz.library.parameters import Parameters, only
from webviz.web.site.description import Site

# The search that Solve opens on, with its first page of ladders.
FIRST_SEARCH = {"start": "fool", "end": "sage", "offset": "0", "limit": "10"}
# This many screens of each lesson are ready made. A student should take longer over them than
# Python takes to download.
_SCREENS_OF_A_LESSON = 12


class MadeReply(NamedTuple):
    # The path under the site's address, with its query string.
    request: str
    body: bytes
    # The ending for its file, by which a host knows its type.
    extension: str


def first_replies(site: Site, library: Library, client: Client) -> list[MadeReply]:
    replies = []

    def record(path: str, parameters: Parameters) -> dict[str, str]:
        """Sends a request, and keeps the reply unless it is an error. Returns its data, if any."""
        effort.goes_on()
        request = f"{path}?{urlencode(parameters)}"
        response = client.get(f"/{request}")
        if response.status_code != 200:
            return {}
        replies.append(MadeReply(request, response.data, "json" if response.is_json else "html"))
        return response.json or {}

    record("api/internal/scene", FIRST_SEARCH)
    record("api/internal/explore/map", {})
    record("api/internal/code/setup", {})
    for opening in _openings_of_lessons(site):
        _record_lesson(record, library, opening)
    return replies


def _openings_of_lessons(site: Site) -> Iterator[Parameters]:
    """The addresses at which a visitor is likely to come to Learn."""
    yield site.opening
    for lesson in (*BUNDLED_LESSONS, *(each["id"] for each in site.lessons)):
        if {"lesson": lesson} != site.opening:
            yield {"lesson": lesson}


def _record_lesson(
    record: Callable[[str, Parameters], dict[str, str]], library: Library, opening: Parameters
) -> None:
    """Records what Teach asks about a lesson, and what Learn asks for its first screens."""
    lesson = only(opening, ("lesson",))
    record("learn", lesson)
    record("teach", lesson)

    usual = plan_in(library, lesson).on_page({})
    runs_on = opening if only(opening, ("start", *SOURCES)) else usual
    query = {key: runs_on[key] for key in QUERY_KEYS if key in runs_on}
    if "graph" in query:
        record("api/internal/spelling", query)
    record("api/internal/teach/search", query)

    asked = {**query, **only(runs_on, ("name",)), **lesson}
    at = "1.1.teach"
    for _ in range(_SCREENS_OF_A_LESSON):
        at = record("api/internal/learn/screen", {**asked, "at": at}).get("next", "")
        if not at:
            break
