"""Files for the browser to save."""

import io

import regex
from flask import Response, send_file


def attachment(content: bytes, name: str, extension: str, mimetype: str) -> Response:
    """`name` may be a user's text, so only its letters and digits reach the header."""
    stem = "-".join(regex.findall(r"\w+", regex.sub(r"\.\w{1,4}$", "", name[:80]))) or "words"
    return send_file(io.BytesIO(content), mimetype, True, stem + extension)
