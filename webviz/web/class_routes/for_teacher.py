"""The routes by which a teacher starts a class, steers it, ends it, and reads its results."""

from flask import Blueprint, Response, current_app, request

from webviz import limits
from webviz.classroom import results, rooms, teacher
from webviz.classroom.positions import Destination, address_of, is_reveal
from webviz.classroom.rooms import Room
from webviz.errors import InputError
from webviz.library.parameters import Json, Parameters
from webviz.web.class_routes.cookie import browser_id, has_cookie
from webviz.web.class_routes.news import announce_version, destination_of, news_of, screen_json
from webviz.web.class_routes.transactions import as_teacher, classes_of
from webviz.web.downloads import attachment
from webviz.web.guards import is_from_own_computer

blueprint = Blueprint("teacher", __name__)


def _prepare_destination(address: Parameters) -> Destination:
    """Looks the address up, and caches its screen before any phone can ask for it."""
    if sum(len(value) for value in address.values()) > limits.MAX_CLASS_SCREEN_BYTES:
        message = "This address is too long for a class. Save its words under “Edit or paste…”."
        raise InputError("over-limit", message)
    target = destination_of(address)
    screen_json(address_of(target))
    return target


def _order_is_up_to_date(room: Room) -> bool:
    """Whether the class is running, and is still at the version that this request names.

    An order names the version that its tab has seen, so a stale or repeated one does nothing.
    """
    return not room.ended and request.form.get("seen") == str(room.version)


@blueprint.post("/start")
def start() -> Json:
    """Starts a class. A second press, or another tab, finds the running one and leaves it be."""
    browser = browser_id(may_be_new=True)
    target = _prepare_destination(request.form)
    with classes_of(current_app).transaction(write=True) as db:
        if running := rooms.running_in(db, browser):
            return {"code": running.code, "resumed": True}
        room = rooms.start(db, browser, own_computer=is_from_own_computer())
        teacher.move(db, room, target)
    return {"code": room.code, "resumed": False}


@blueprint.post("/prepare")
def prepare() -> Json:
    """Makes the screen that is likely to come next, so that the move to it is quick."""
    return {"at": _prepare_destination(request.form)["at"]}


@blueprint.post("/move")
def move() -> Response:
    """Moves the class to the position `at`, and replies with its news."""
    if not request.form.get("at"):
        raise InputError("bad-choice", "Say which position the class is to go to.", "at")
    target = _prepare_destination(request.form)
    trouble = classes_of(current_app).trouble
    if trouble and is_reveal(target["at"]):
        # A reveal would close the round on votes that phones are still trying to get saved.
        raise InputError("store-unavailable", trouble)
    with as_teacher(write=True) as (db, room):
        if _order_is_up_to_date(room):
            moved = teacher.move(db, room, target, anyway=bool(request.form.get("anyway")))
            if moved is None:
                raise InputError("no-votes", "Nobody has answered yet.")
            room = moved
    return news_of(room, for_teacher=True)


@blueprint.post("/again")
def ask_again() -> Response:
    with as_teacher(write=True) as (db, room):
        if _order_is_up_to_date(room):
            room = teacher.ask_again(db, room)
    return news_of(room, for_teacher=True)


@blueprint.get("/lead")
def lead() -> Response:
    """The news for a tab of the teacher's that has just opened, or has fallen behind."""
    with as_teacher() as (_, room):
        here = destination_of(address_of(room.progress))
    # After an upgrade, the lesson may have another question at the class's position.
    # A move to that same position adds the new one to the class.
    if not room.ended and here["key"] != room.progress["key"]:
        room_before = room
        with as_teacher(write=True) as (db, room):
            if room == room_before:  # No other tab has moved the class in the meantime.
                room = teacher.move(db, room, here) or room
    return news_of(room, for_teacher=True)


@blueprint.get("/tally")
def tally() -> Json:
    with as_teacher() as (db, room):
        return {**teacher.tally(db, room), "trouble": classes_of(current_app).trouble}


@blueprint.post("/end")
def end() -> Json:
    with as_teacher(write=True) as (db, room):
        if not room.ended:
            room = rooms.end(db, room)
    announce_version(room)
    return {"ended": True}


@blueprint.post("/resume")
def resume() -> Json:
    """Takes a class up again, at the position where it ended."""
    with as_teacher() as (_, room):
        here = _prepare_destination(address_of(room.progress))
    with as_teacher(write=True) as (db, room):
        if room.ended:
            room = rooms.resume(db, room, own_computer=is_from_own_computer())
            room = teacher.move(db, room, here, anyway=True) or room
    announce_version(room)
    return {"code": room.code}


@blueprint.post("/shown")
def note_answer_shown() -> Json:
    """The teacher's page has shown an answer outside a class, perhaps to one that has ended."""
    shown = destination_of(request.form)
    with classes_of(current_app).transaction(write=True) as db:
        latest_first = rooms.taught_by(db, browser_id())
        if latest_first:
            teacher.note_answer_shown(db, latest_first[0], shown)
    return {}


@blueprint.post("/remove")
def remove() -> Json:
    with as_teacher(write=True) as (db, room):
        rooms.remove(db, room)
    return {"removed": True}


@blueprint.get("/taught")
def classes_taught() -> Json:
    """This browser's classes, the latest first."""
    if not has_cookie():
        return {"classes": []}
    with classes_of(current_app).transaction() as db:
        taught = rooms.taught_by(db, browser_id())
    return {"classes": [{"code": room.code, "started": room.started} for room in taught]}


@blueprint.get("/results")
def results_for_the_screen() -> Json:
    with as_teacher() as (db, room):
        return {"questions": results.worst_first(db, room), "ended": room.ended}


@blueprint.get("/tallies")
def results_as_csv() -> Response:
    with as_teacher() as (db, room):
        return attachment(results.as_csv(db, room), f"class-{room.code}", ".csv", "text/csv")
