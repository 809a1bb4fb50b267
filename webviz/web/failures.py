"""Errors as responses: JSON under `/api/`, and a page elsewhere."""

from flask import Flask, Response, current_app, make_response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from webviz.errors import InputError, upload_too_large
from webviz.web.work_queues import Unserved

# An InputError with any other code has the status 400.
_STATUS_OF_CODE = {
    "not-teacher": 403,
    "unknown-list": 404,
    "unknown-graph": 404,
    "unknown-class": 404,
    "store-unavailable": 409,
    "store-full": 413,
    "too-large": 413,
}


def install(app: Flask) -> None:
    app.register_error_handler(InputError, input_error)
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(OSError, _disk_error)
    app.register_error_handler(Unserved, _busy)
    app.register_error_handler(HTTPException, _http_error)


def input_error(error: InputError) -> Response:
    if error.code == "store-unavailable":  # It is for whoever runs the server to mend.
        cause = error.__cause__
        current_app.logger.error("%s", cause if isinstance(cause, InputError) else error)
    status = _STATUS_OF_CODE.get(error.code, 400)
    return _error_response(status, error.code, str(error), error.field)


def _too_large(_: RequestEntityTooLarge) -> Response:
    """The routes that take a list, a graph or a lesson name it themselves. See `uploads.py`."""
    return input_error(upload_too_large("request"))


def _disk_error(error: OSError) -> Response:
    """The reply when the server cannot use a file of its own.

    The likeliest cause is a full temporary folder, which is where a large upload waits.
    """
    message = (
        f"The server could not use a file of its own ({error.strerror}), so nothing was saved. "
        "Whoever runs it should free some disk space, in its temporary folder too. Then try again."
    )
    return input_error(InputError("store-unavailable", message))


def _busy(_: Unserved) -> Response:
    """The reply when the queue of work is full. It tells the client to try again shortly."""
    message = "The server has a full queue of large jobs. Try again in a moment."
    response = _error_response(503, "busy", message)
    # Both are in seconds. A program reads the first, and a browser that wants a page the second.
    response.headers["Retry-After"] = "2"
    response.headers["Refresh"] = "3"
    return response


def _http_error(error: HTTPException) -> Response:
    code = error.name.lower().replace(" ", "-")
    response = _error_response(error.code or 400, code, error.description)
    for name, value in error.get_headers():
        if name == "Allow":  # A refusal of a method must say which methods are allowed.
            response.headers[name] = value
    return response


def _error_response(
    status: int, code: str, message: str | None, field: str | None = None
) -> Response:
    if request.path.startswith("/api/"):
        return make_response({"error": {"code": code, "message": message, "field": field}}, status)
    return make_response(render_template("error.html", message=message), status)
