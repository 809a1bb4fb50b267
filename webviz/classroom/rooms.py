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
# Long enough for a phone to miss one of its calls.
_SILENT_SECONDS = 20


class Room(NamedTuple):
    """`shown` is the position and what the lesson runs on, and `version` counts its changes."""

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
    if not row["teacher"]:
        message = (
            f"Class {code} ended when this server was upgraded. The teacher can start a new one."
        )
        raise InputError("expired-class", message, "code")
    return Room(code, row["teacher"], bool(row["ended"]), row["version"], json.loads(row["shown"]))


def taught_by(db: Connection, code: str, browser: str) -> Room:
    room = find(db, code)
    if room.teacher != browser:
        raise InputError("not-teacher", "Only the browser that started this class can steer it.")
    return room


def taught(db: Connection, browser: str) -> list[Room]:
    """Oldest first. A browser has one class running at a time, which is the last."""
    sql = "SELECT code FROM classes WHERE teacher = ? AND started > ? ORDER BY started"
    return [find(db, code) for (code,) in db.execute(sql, (browser, _oldest_kept())).fetchall()]


def start(db: Connection, browser: str) -> Room:
    db.execute("DELETE FROM classes WHERE started < ?", (_oldest_kept(),))
    rows = db.execute("SELECT code FROM classes").fetchall()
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
    return Room(code, browser, False, 0, {})


def show(db: Connection, room: Room, shown: Json) -> Room:
    sql = "UPDATE classes SET shown = ?, version = version + 1 WHERE code = ?"
    db.execute(sql, (json.dumps(shown), room.code))
    return room._replace(shown=shown, version=room.version + 1)


def end(db: Connection, room: Room) -> Room:
    db.execute("UPDATE classes SET ended = 1, version = version + 1 WHERE code = ?", (room.code,))
    db.execute("UPDATE questions SET closed = 1 WHERE code = ?", (room.code,))
    return room._replace(ended=True, version=room.version + 1)


def admit(db: Connection, room: Room, phone: str, page: str) -> None:
    """A phone says so again every few seconds. `page` tells one load of it from the next."""
    values = time.time(), page, room.code, phone
    sql = "UPDATE phones SET seen = ?, page = ? WHERE code = ? AND phone = ?"
    if db.execute(sql, values).rowcount:
        return
    size = db.execute("SELECT count(*) FROM phones WHERE code = ?", (room.code,)).fetchone()[0]
    if size >= limits.MAX_CLASS_PHONES:
        message = f"This class is full: it has {limits.MAX_CLASS_PHONES:,} phones."
        raise InputError("full-class", message, "code")
    db.execute("INSERT INTO phones (seen, page, code, phone) VALUES (?, ?, ?, ?)", values)


def leave(db: Connection, room: Room, phone: str, page: str) -> None:
    sql = "UPDATE phones SET seen = 0 WHERE code = ? AND phone = ? AND page = ?"
    db.execute(sql, (room.code, phone, page))


def present(db: Connection, room: Room) -> set[str]:
    sql = "SELECT phone FROM phones WHERE code = ? AND seen > ?"
    return {phone for (phone,) in db.execute(sql, (room.code, time.time() - _SILENT_SECONDS))}
