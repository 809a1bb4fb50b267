"""Fewer bytes and fewer requests: compression, and files that a browser may keep for good."""

import hashlib
from http import HTTPStatus

from flask import Flask, Response, abort, current_app, g, request
from flask_compress import Compress

from webviz import limits
from webviz.library.cache import Cache

_SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60
# The addresses of these hold a hash of the files, so what is at one of them never changes.
_UNCHANGING_ENDPOINTS = (
    "static",
    "vis_network",
    "page_script",
    "page_styles",
    "code_worker",
    "sandbox.runtime_file",
)
# So many hexadecimal digits of a hash tell bodies apart.
_ETAG_DIGITS = 32
# Higher levels take much longer, and save little more.
_GZIP_LEVEL = 4


def install(app: Flask) -> None:
    """Gives the application its compression, and its headers for caching."""
    _install_compression(app)
    app.before_request(_refuse_page_of_another_release)
    app.before_request(_ignore_range)
    # Flask runs these in reverse order, so this comes before the compression, which needs its hash.
    app.after_request(_add_caching_headers)


class _CompressedBodies:
    """Our cache, with the two methods that Flask-Compress calls."""

    def __init__(self) -> None:
        bodies = Cache(limits.MAX_REPLY_CACHE_BYTES)
        self.get = bodies.find
        self.set = bodies.keep


def _install_compression(app: Flask) -> None:
    """Has replies compressed with gzip.

    Compressed bodies are cached by the hash of the plain one, so each is compressed once.
    """
    app.config.update(
        COMPRESS_ALGORITHM="gzip",
        COMPRESS_LEVEL=_GZIP_LEVEL,
        COMPRESS_CACHE_BACKEND=_CompressedBodies,
        COMPRESS_CACHE_KEY=lambda _request: g.body_hash,
    )
    compress = Compress(app)
    # Python for the browser shrinks to a third, which matters when a whole class fetches it.
    compress.compress_mimetypes_set.add("application/wasm")


def _refuse_page_of_another_release() -> None:
    """Refuses a request from a page that was opened before the server was upgraded.

    A page's script says which release it is from, since it might misread another's replies.
    """
    release = request.headers.get("X-Release")
    if release is not None and release != current_app.static_url_path:
        abort(409, "The server has been upgraded since this page was opened. Reload the page.")


def _ignore_range() -> None:
    """Drops a request's `Range` header.

    A part of a file cannot be compressed, so we always send the whole.
    """
    request.environ.pop("HTTP_RANGE", None)


def _add_caching_headers(response: Response) -> Response:
    """Tags the reply with a hash of its body, and says how long a browser may keep it."""
    # To hash the body, we must read any file or stream whole.
    response.direct_passthrough = False
    response.make_sequence()
    response.close()
    g.body_hash = hashlib.sha256(response.get_data()).hexdigest()[:_ETAG_DIGITS]
    if response.status_code == HTTPStatus.OK:
        response.set_etag(g.body_hash)

    is_error = response.status_code >= HTTPStatus.BAD_REQUEST
    if request.endpoint in _UNCHANGING_ENDPOINTS and not is_error:
        response.headers["Cache-Control"] = f"public, max-age={_SECONDS_IN_A_YEAR}, immutable"
    else:
        response.headers["Cache-Control"] = "no-cache"
    return response
