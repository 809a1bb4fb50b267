"""Files for the browser to save."""

import io
import re

from flask import Response, send_file

from webviz.words.characters import find_all, without_matches

# File systems refuse names that are much longer.
_LONGEST_NAME = 80
_OLD_EXTENSION = re.compile(r"\.\w{1,4}$")
_WORD = re.compile(r"\w+")


def attachment(content: bytes, name: str, extension: str, mimetype: str) -> Response:
    """A reply that is saved as a file, named after `name` but with this extension."""
    stem = without_matches(_OLD_EXTENSION, name[:_LONGEST_NAME])
    # The name may be a user's text, so only its letters and digits reach the header.
    safe_stem = "-".join(find_all(_WORD, stem)) or "words"
    return send_file(
        io.BytesIO(content), mimetype, as_attachment=True, download_name=safe_stem + extension
    )
