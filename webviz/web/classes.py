"""The routes of a live class. A browser is known by a cookie that scripts cannot read."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from sqlite3 import Connection

from flask import Blueprint, Response, current_app, g, request

from webviz import limits
from webviz.classroom import results, rooms, rounds, student, teacher
from webviz.classroom.rooms import Room
from webviz.errors import InputError
from webviz.learn import lesson
from webviz.learn.first_ideas import ladders_of_a_class
from webviz.library import Library
from webviz.parameters import Json, Parameters, whole_number
from webviz.web.context import kept_json, run_or_queue, shared
from webviz.web.downloads import attachment
from webviz.web.holding import SEEN, VERSION

blueprint = Blueprint("classes", __name__, url_prefix="/api/internal/class")

_COOKIE = "webviz-browser"
_LAST_QUESTION, _PAGE_LETTERS = 2**62, 32
_OF_A_SCREEN = (*teacher.OF_A_CLASS, "view", "at")
# The cause and the cure are for the projector.
_NOT_SAVED = "The teacher's computer cannot save anything just now."


def _browser(*, may_be_new: bool = False) -> str:
    key = request.cookies.get(_COOKIE)
    if may_be_new:
        key = g.cookie = key or secrets.token_urlsafe(24)
    if not key:
        message = "A class knows each browser by a cookie. Allow this site's cookies, and reload."
        raise InputError("no-cookie", message)
    return hashlib.sha256(key.encode()).hexdigest()[:32]


@blueprint.after_request
def _add_headers(response: Response) -> Response:
    if "news" in g:
        response.headers[VERSION] = f"{g.news.code} {g.news.version}"
    if "cookie" in g:
        age, path = 2 * limits.MAX_CLASS_HOURS * 3600, request.script_root or "/"
        response.set_cookie(
            _COOKIE, g.cookie, age, None, path, None, request.is_secure, True, "Lax"
        )
    return response


@contextmanager
def _class(*, as_teacher: bool = False, reads: bool = False) -> Iterator[tuple[Connection, Room]]:
    code = request.args.get("code", "")
    try:
        with shared().classes.transaction(write=request.method == "POST" and not reads) as db:
            yield db, rooms.taught_by(db, code, _browser()) if as_teacher else rooms.find(db, code)
    except InputError as error:
        if as_teacher or error.code != "store-unavailable":
            raise
        raise InputError(error.code, _NOT_SAVED) from error


def _kept(work: Callable[[Library, Parameters], Json | None], parameters: Parameters) -> bytes:
    given = {key: parameters[key] for key in _OF_A_SCREEN if parameters.get(key)}
    made = partial(work, shared().library, given)
    return kept_json((work, *given.items()), made, "searching", given)


def _news(at: str = "", *, as_teacher: bool = False) -> Response:
    """With the screen of a position: by default, the one at which the class is."""
    with _class(reads=True, as_teacher=as_teacher) as (db, room):
        at = at or room.shown["at"]
        news = student.news(db, room, at)
    g.news = room
    news["parameters"] = room.shown["parameters"] if as_teacher else news["parameters"]
    parameters = {
        **room.shown["parameters"],
        "at": at,
        "view": news["view"] * (at == room.shown["at"]),
    }
    picture = b"null"
    if (round_ := news["round"] or {}).get("form") == "ladder" and round_.get("rows"):
        votes = {row["key"]: row["votes"][-1] for row in round_["rows"] if row["votes"][-1]}
        on = json.loads(_kept(teacher.destination, parameters))["asked"][1]["query"]
        work = partial(ladders_of_a_class, shared().library, on, votes)
        picture = kept_json((room.code, round_["id"], *votes.items()), work, "searching", {})
    head = current_app.json.dumps(news).removesuffix("}").encode()
    body = b'%b,"picture":%b,"screen":%b}' % (head, picture, _kept(lesson.screen, parameters))
    return Response(body, mimetype="application/json")


def _prepared() -> Json:
    """The destination that the form names. Its screen is made before any phone hears of it."""
    if sum(map(len, request.form.values())) > limits.MAX_CLASS_SCREEN_BYTES:
        message = "This address is too long for a class. Submit its words under “Own list…”."
        raise InputError("over-limit", message)
    to: Json = json.loads(_kept(teacher.destination, request.form))
    _kept(lesson.screen, {**request.form.to_dict(), "at": to["at"]})
    return to


def _is_current(room: Room) -> bool:
    """An order from a tab that has not seen the latest move, or one sent twice, does nothing."""
    return not room.ended and request.form.get("seen") == str(room.version)


@blueprint.post("/start")
def start() -> Json:
    """A second press, or another tab, finds the running class and leaves it where it is."""
    browser, to = _browser(may_be_new=True), _prepared()
    with shared().classes.transaction(write=True) as db:
        if running := [room for room in rooms.taught(db, browser) if not room.ended]:
            return {"code": running[0].code, "resumed": True}
        room = rooms.start(db, browser)
        teacher.move(db, room, request.form, to)
    return {"code": room.code, "resumed": False}


@blueprint.post("/prepare")
def prepare() -> Json:
    """For the position that is likely to come next."""
    return {"at": _prepared()["at"]}


@blueprint.post("/move")
def move() -> Response:
    if not request.form.get("at"):
        raise InputError("bad-choice", "Say which position the class is to go to.", "at")
    to = _prepared()
    # A reveal closes the round, so it waits for the votes that phones are still trying to send.
    if to["at"].endswith("reveal") and (trouble := shared().classes.trouble):
        raise InputError("store-unavailable", trouble)
    with _class(as_teacher=True) as (db, room):
        if _is_current(room) and not teacher.move(db, room, request.form, to):
            raise InputError("no-votes", "Nobody has answered yet.")
    return _news(as_teacher=True)


@blueprint.post("/again")
def again() -> Response:
    with _class(as_teacher=True) as (db, room):
        if _is_current(room):
            teacher.ask_again(db, room)
    return _news(as_teacher=True)


@blueprint.get("/lead")
def lead() -> Response:
    return _news(as_teacher=True)


@blueprint.get("/tally")
def tally() -> Json:
    with _class(as_teacher=True) as found:
        return {**teacher.tally(*found), "trouble": shared().classes.trouble}


@blueprint.post("/end")
def end() -> Json:
    with _class(as_teacher=True) as (db, room):
        g.news = rooms.end(db, room)
    return {"ended": True}


@blueprint.get("/results")
def worst() -> Json:
    with _class(as_teacher=True) as (db, room):
        codes = [each.code for each in rooms.taught(db, room.teacher)]
        return {"questions": results.worst_first(db, room), "ended": room.ended, "classes": codes}


@blueprint.get("/tallies")
def tallies() -> Response:
    with _class(as_teacher=True) as (db, room):
        return attachment(results.as_csv(db, room), f"class-{room.code}", ".csv", "text/csv")


@blueprint.post("/join")
def join() -> Json:
    """Safe to repeat, and gives a reloaded page its votes back."""
    with _class() as (db, room):
        phone, g.news = _browser(may_be_new=True), room
        if not room.ended:
            rooms.admit(db, room, phone, request.args.get("page", "")[:_PAGE_LETTERS])
        return {"code": room.code, "votes": rounds.votes_by(db, room, phone)}


@blueprint.post("/leave")
def leave() -> Json:
    with _class() as found:
        rooms.leave(*found, _browser(), request.args.get("page", ""))
    return {}


@blueprint.get("/follow")
def follow() -> Response | Json:
    """Nothing, if the header names the present version. `holding.py` mostly answers instead."""
    with _class() as (_, room):
        if request.headers.get(SEEN) == f"{room.code} {room.version}":
            g.news = room
            return {}
    return _news()


@blueprint.get("/back")
def look_back() -> Response:
    return _news(request.args.get("at", ""))


@blueprint.get("/scores")
def scores() -> Json:
    with _class() as found:
        return student.scores(*found, _browser())


@blueprint.post("/vote")
def vote() -> Json:
    number = whole_number(request.args, "question", 0, _LAST_QUESTION)
    round_, sent = whole_number(request.args, "round", 0, 2) or 1, request.args.get("answer", "")
    with _class(reads=True) as found:
        asked = rounds.numbered(*found, number)
    check = partial(student.as_vote, shared().library, asked, sent)
    answer = check() if asked.question.options else run_or_queue(check, "searching")
    with _class() as (db, room):
        rooms.admit(db, room, _browser(), request.args.get("page", "")[:_PAGE_LETTERS])
        counted = rounds.cast(db, rounds.numbered(db, room, number), round_, _browser(), answer)
    return {"counted": counted and answer}
