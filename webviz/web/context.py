"""What a route needs from the running application."""

from typing import cast

from flask import Flask, current_app, request

from webviz.query import Library, Search


def attach_library(app: Flask, library: Library) -> None:
    app.extensions["webviz"] = library


def library() -> Library:
    return cast(Library, current_app.extensions["webviz"])


def requested_search() -> Search:
    return library().search(library().query(request.args))
