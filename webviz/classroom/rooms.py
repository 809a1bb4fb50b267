"""A class's life: its code, who may steer it, who has joined, and its end."""

import json
import secrets
import time
from sqlite3 import Connection
from typing import NamedTuple

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.parameters import Json

# No vowels, so that a code spells nothing, and no letter that looks like a digit.
_CODE_LETTERS = "BCDGHJMNPQRTVW"
_CODE_LENGTH = 5


class Room(NamedTuple):
    """`shown` is what the projector shows, and `version` counts its changes."""

    code: str
    teacher: str
    ended: bool
    version: int
    shown: Json


def _oldest_kept() -> float:
    return time.time() - limits.MAX_CLASS_HOURS * 3600


def find(db: Connection, typed: str) -> Room:
    code = "".join(filter(str.isalnum, typed)).upper()
    row = db.execute("SELECT * FROM classes WHERE code = ?", (code,)).fetchone()
    lasts = f"A class lasts {limits.MAX_CLASS_HOURS} hours."
    if not row:
        message = (
            f"There is no class {quoted(typed.strip().upper())} here. Check its {_CODE_LENGTH} "
            f"letters against the screen. {lasts}"
        )
        raise InputError("unknown-class", message, "code")
    if row["started"] < _oldest_kept():
        raise InputError("expired-class", f"Class {code} has expired. {lasts}", "code")
    return Room(code, row["teacher"], bool(row["ended"]), row["version"], json.loads(row["shown"]))


def taught_by(db: Connection, code: str, browser: str) -> Room:
    room = find(db, code)
    if room.teacher != browser:
        raise InputError("not-teacher", "Only the browser that started this class can steer it.")
    return room


def start(db: Connection, browser: str) -> Json:
    """A browser has one class at a time, so a second press or a closed tab finds it again."""
    db.execute("DELETE FROM classes WHERE started < ?", (_oldest_kept(),))
    rows = db.execute("SELECT code, teacher, ended FROM classes ORDER BY started").fetchall()
    own = [row for row in rows if row["teacher"] == browser]
    earlier = [row["code"] for row in own if row["ended"]]
    if running := [row["code"] for row in own if not row["ended"]]:
        return {"code": running[0], "resumed": True, "earlier": earlier}
    if len(rows) >= limits.MAX_CLASSES:
        message = (
            f"This server already holds {limits.MAX_CLASSES} classes, which is its limit. Each is "
            f"dropped {limits.MAX_CLASS_HOURS} hours after its start."
        )
        raise InputError("over-limit", message)
    codes = iter(lambda: "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH)), "")
    code = next(code for code in codes if all(code != row["code"] for row in rows))
    sql = "INSERT INTO classes (code, teacher, started) VALUES (?, ?, ?)"
    db.execute(sql, (code, browser, time.time()))
    return {"code": code, "resumed": False, "earlier": earlier}


def show(db: Connection, room: Room, shown: Json) -> Room:
    if shown == room.shown:
        return room
    sql = "UPDATE classes SET shown = ?, version = version + 1 WHERE code = ?"
    db.execute(sql, (json.dumps(shown), room.code))
    return room._replace(shown=shown, version=room.version + 1)


def end(db: Connection, room: Room) -> Room:
    db.execute("UPDATE classes SET ended = 1, version = version + 1 WHERE code = ?", (room.code,))
    db.execute("UPDATE rounds SET closed = 1 WHERE code = ?", (room.code,))
    return room._replace(ended=True, version=room.version + 1)


def admit(db: Connection, room: Room, phone: str) -> None:
    added = db.execute("INSERT OR IGNORE INTO phones VALUES (?, ?)", (room.code, phone)).rowcount
    if added and size(db, room) > limits.MAX_CLASS_PHONES:
        message = f"This class is full: it has {limits.MAX_CLASS_PHONES} phones."
        raise InputError("full-class", message, "code")


def size(db: Connection, room: Room) -> int:
    return int(db.execute("SELECT count(*) FROM phones WHERE code = ?", (room.code,)).fetchone()[0])
