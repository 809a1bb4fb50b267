"""The list in a request's body."""

from flask import request

from webviz.errors import InputError
from webviz.words.reader import Reading, read_list


def submitted_list() -> tuple[Reading, str]:
    """What was read, and the name of the file that it came in."""
    if upload := request.files.get("file"):
        return read_list(upload.read()), upload.filename or ""
    body = request.get_json(silent=True) if request.is_json else request.form
    text = body.get("text") if isinstance(body, dict) else None
    if not isinstance(text, str):
        message = 'Send the list as a multipart "file", or as JSON: {"text": "…"}.'
        raise InputError("no-list", message, "list")
    return read_list(text.encode(errors="replace")), ""
