"""Errors as responses: JSON under `/api/`, and a page elsewhere."""

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from webviz.errors import InputError, upload_too_large
from webviz.web.work_queues import Unserved

_STATUS = {
    "not-teacher": 403,
    "unknown-list": 404,
    "unknown-graph": 404,
    "unknown-class": 404,
    "store-unavailable": 409,
    "store-full": 413,
    "too-large": 413,
}


def install(app: Flask) -> None:
    app.register_error_handler(InputError, _input_error)
    app.register_error_handler(RequestEntityTooLarge, lambda _: _input_error(upload_too_large()))
    app.register_error_handler(OSError, _disk_error)
    app.register_error_handler(Unserved, _busy)
    app.register_error_handler(HTTPException, _http_error)


def _input_error(error: InputError) -> ResponseReturnValue:
    if error.code == "store-unavailable":  # It is for whoever runs the server to mend.
        cause = error.__cause__
        current_app.logger.error("%s", cause if isinstance(cause, InputError) else error)
    details = {"code": error.code, "message": str(error), "field": error.field}
    return _respond(details, _STATUS.get(error.code, 400))


def _disk_error(error: OSError) -> ResponseReturnValue:
    """A large upload waits in the temporary folder."""
    message = (
        f"The server could not use a file of its own ({error.strerror}), so nothing was saved. "
        "Whoever runs it should free some disk space, in its temporary folder too. Then try again."
    )
    return _input_error(InputError("store-unavailable", message))


def _busy(_: Unserved) -> ResponseReturnValue:
    message = "The server has a full queue of large jobs. Try again in a moment."
    # A browser that was sent here for a page obeys Refresh.
    again = {"Retry-After": "2", "Refresh": "3"}
    return *_respond({"code": "busy", "message": message, "field": None}, 503), again


def _http_error(error: HTTPException) -> ResponseReturnValue:
    code = error.name.lower().replace(" ", "-")
    details = {"code": code, "message": error.description, "field": None}
    allow = [header for header in error.get_headers() if header[0] == "Allow"]
    return *_respond(details, error.code or 400), allow


def _respond(
    details: dict[str, str | None], status: int
) -> tuple[str | dict[str, dict[str, str | None]], int]:
    if request.path.startswith("/api/"):
        return {"error": details}, status
    return render_template("error.html", message=details["message"]), status
