"""Opens a transaction on the file of classes, and finds the class that the request names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection
from typing import cast

from flask import Flask, current_app, request

from webviz.classroom import rooms
from webviz.classroom.rooms import Room
from webviz.classroom.store import ClassStore
from webviz.errors import InputError
from webviz.web.class_routes.cookie import browser_id


def attach_classes(app: Flask, file: Path) -> None:
    """Gives a new application its store of classes."""
    app.extensions["classes"] = ClassStore(file)


def classes_of(app: Flask) -> ClassStore:
    return cast(ClassStore, app.extensions["classes"])


@contextmanager
def as_teacher(*, write: bool = False) -> Iterator[tuple[Connection, Room]]:
    """Opens a transaction, and gives the connection and the class that the request's `code` names.

    It refuses every browser but the one that started the class. Pass `write` to change anything.
    """
    with classes_of(current_app).transaction(write=write) as db:
        yield db, rooms.find_for_teacher(db, request.args.get("code", ""), browser_id())


@contextmanager
def as_student(*, write: bool = False) -> Iterator[tuple[Connection, Room]]:
    """Opens a transaction, and gives the connection and the class that the request's `code` names.

    Unlike `as_teacher`, it does not check who is asking: anyone who has the code may come in. If
    the file of classes fails, the error says only that. The details are for the teacher.
    """
    try:
        with classes_of(current_app).transaction(write=write) as db:
            yield db, rooms.find(db, request.args.get("code", ""))
    except InputError as error:
        if error.code != "store-unavailable":
            raise
        message = "The teacher's computer cannot save anything just now."
        raise InputError(error.code, message) from error
