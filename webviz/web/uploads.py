"""The list in a request's body."""

from collections.abc import Mapping

from flask import request

from webviz import limits
from webviz.errors import InputError
from webviz.words.reader.reading import Reading, read_list
from webviz.words.reader.report import Overrides


def submitted_list() -> tuple[Reading, str]:
    """What was read, and the name that it came under."""
    fields = {**request.args.to_dict(), **_body()}
    upload = request.files.get("file")
    content = fields.get("text") if upload is None else upload.read()
    if not isinstance(content, str | bytes):
        message = 'Send the list as a multipart "file", or as JSON: {"text": "…"}.'
        raise InputError("no-list", message, "list")
    name = str(fields.get("name") or (upload and upload.filename) or "")[
        : limits.MAX_LIST_NAME_LETTERS
    ]
    return read_list(content, Overrides.of(fields)), name.encode(errors="replace").decode()


def _body() -> Mapping[str, object]:
    if not request.is_json:
        return request.form.to_dict()
    try:
        body = request.get_json(silent=True)
    except RecursionError:
        return {}
    return body if isinstance(body, dict) else {}
