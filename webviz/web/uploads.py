"""Reads the list, graph or lesson in a request's body.

Each public function here takes another, `use`, which it calls with what was read. The reading and
the use are one job, so a large upload waits in the queue only once.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from webviz import limits
from webviz.errors import InputError, upload_too_large
from webviz.learn.plan.model import Plan
from webviz.learn.plan.reading import read_plan
from webviz.library.parameters import Json
from webviz.library.store import storable_name
from webviz.reading.graphs.reader import GraphReading, read_graph
from webviz.reading.lists.reader import Reading
from webviz.reading.mistaken import read_list_not_graph
from webviz.reading.report import Overrides
from webviz.web.running import run_or_queue


class _Upload(NamedTuple):
    content: bytes | str
    # What else was sent, such as corrections to the reader's guesses.
    fields: Mapping[str, object]
    name: str
    # The name of the file itself, whose ending may say what form it has.
    file_name: str = ""


def with_submitted_list(use: Callable[[Reading, str], Json], advice_for_a_graph: str) -> Json:
    """Reads the request's word list, and gives the result of `use(reading, name)`.

    A file that is a graph is refused, with `advice_for_a_graph`.
    """

    def read(upload: _Upload) -> Json:
        overrides = Overrides.of(upload.fields)
        ranked = bool(upload.fields.get("ranked"))
        reading = read_list_not_graph(upload.content, overrides, advice_for_a_graph, ranked=ranked)
        return use(reading, upload.name)

    return _with_upload("list", read)


def with_submitted_graph(use: Callable[[GraphReading, str], Json]) -> Json:
    """Reads the request's graph, and gives the result of `use(reading, name)`."""

    def read(upload: _Upload) -> Json:
        return use(read_graph(upload.content, upload.fields, upload.file_name), upload.name)

    return _with_upload("graph", read)


def with_submitted_lesson(use: Callable[[Plan], Json]) -> Json:
    return _with_upload("lesson", lambda upload: use(read_plan(upload.content)))


def _with_upload(kind: str, read: Callable[[_Upload], Json]) -> Json:
    """Finds the file or the text in the request, and calls `read` on it, in a queue if need be."""
    try:
        fields = {**request.args.to_dict(), **_fields_in_body()}
        file = request.files.get("file")
    except RequestEntityTooLarge:
        raise upload_too_large(kind) from None
    text = fields.get("text")
    if file is None and not isinstance(text, str):
        message = f'Send the {kind} as a multipart "file", or as JSON: {{"text": "…"}}.'
        raise InputError(f"no-{kind}", message, kind)
    file_name = file.filename if file else None
    name = storable_name(str(fields.get("name") or file_name or ""))

    def work() -> Json:
        if file is None:
            return read(_Upload(str(text), fields, name))
        # A file stays on the disk while it waits its turn, and this work may be begun twice.
        file.seek(0)
        return read(_Upload(file.read(), fields, name, file_name or ""))

    return run_or_queue(work, f"reading a {kind}")


def _fields_in_body() -> Mapping[str, object]:
    if not request.is_json:
        return request.form.to_dict()
    try:
        body = request.get_json(silent=True)
    except RecursionError:  # The JSON is nested thousands deep.
        return {}
    # A body that comes in chunks is cut off at the limit, with no error.
    if body is None and len(request.get_data()) > limits.MAX_UPLOAD_BYTES:
        raise RequestEntityTooLarge
    return body if isinstance(body, dict) else {}
