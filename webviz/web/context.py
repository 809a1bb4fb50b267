"""What a route needs from the running application."""

from collections.abc import Callable
from typing import TypeVar, cast

from flask import Flask, current_app, request

from webviz.library import Library
from webviz.parameters import Parameters

T = TypeVar("T")


def attach_library(app: Flask, library: Library) -> None:
    app.extensions["webviz"] = library


def library() -> Library:
    return cast(Library, current_app.extensions["webviz"])


def call(feature: Callable[[Library, Parameters], T]) -> T:
    """On the parameters of the present request."""
    return feature(library(), request.args.to_dict())
