"""What a route needs from the running application."""

from collections.abc import Collection
from typing import cast

from flask import Flask, current_app, request

from webviz.errors import InputError
from webviz.query import Library, Search


def attach_library(app: Flask, library: Library) -> None:
    app.extensions["webviz"] = library


def library() -> Library:
    return cast(Library, current_app.extensions["webviz"])


def requested_search() -> Search:
    return library().search(library().query(request.args))


def one_of(name: str, known: Collection[str], default: str) -> str:
    value = request.args.get(name) or default
    if value not in known:
        raise InputError("bad-choice", f"{name} must be one of {', '.join(known)}.", name)
    return value
