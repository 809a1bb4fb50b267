"""Rounds and their votes. To ask a question again is to open another round of it."""

import json
from collections import Counter
from sqlite3 import Connection
from typing import NamedTuple

from webviz import limits
from webviz.classroom.rooms import Room
from webviz.errors import InputError
from webviz.parameters import Json

# A vote is the digits of the options chosen, or this, or the words of a ladder.
NONE_CHOSEN = "n"


class Asked(NamedTuple):
    """A question as the teacher's page states it. With no options, it asks for a ladder.

    `moment` tells apart two questions that read alike. `steps` is a shortest ladder's length.
    """

    part: str
    prompt: str
    moment: str
    options: list[str]
    right: str
    several: bool
    steps: int

    def is_right(self, answer: str) -> bool:
        return answer == self.right if self.options else answer.count(" ") == self.steps

    def allows(self, answer: str) -> bool:
        """Whether `answer` is a choice of its options."""
        chosen = "".join(str(i) for i in range(len(self.options)) if str(i) in answer)
        if self.several:
            return answer == (chosen or NONE_CHOSEN)
        return answer == chosen and len(answer) == 1


class Round(NamedTuple):
    id: int
    question: Asked
    closed: bool


def all_of(db: Connection, room: Room) -> list[Round]:
    rows = db.execute("SELECT * FROM rounds WHERE code = ? ORDER BY id", (room.code,))
    return [Round(row["id"], Asked(*json.loads(row["question"])), row["closed"]) for row in rows]


def find(db: Connection, room: Room, number: int) -> Round:
    sql = "SELECT * FROM rounds WHERE code = ? AND id = ?"
    if row := db.execute(sql, (room.code, number)).fetchone():
        return Round(number, Asked(*json.loads(row["question"])), bool(row["closed"]))
    raise InputError("bad-vote", "This class has not been asked that question.")


def _numbers(db: Connection, room: Room, question: Asked) -> list[int]:
    sql = "SELECT id FROM rounds WHERE code = ? AND question = ? ORDER BY id"
    return [number for (number,) in db.execute(sql, (room.code, json.dumps(question)))]


def ask(db: Connection, room: Room, question: Asked, again: int) -> int:
    """The question's latest round. `again` names one to follow, so it is safe to send twice."""
    numbers = _numbers(db, room, question)
    if numbers and numbers[-1] != again:
        return numbers[-1]
    held = db.execute("SELECT count(*) FROM rounds WHERE code = ?", (room.code,)).fetchone()[0]
    if held >= limits.MAX_CLASS_ROUNDS:
        message = f"A class can have {limits.MAX_CLASS_ROUNDS} rounds. End it and start another."
        raise InputError("over-limit", message)
    sql = "INSERT INTO rounds (code, question) VALUES (?, ?)"
    return db.execute(sql, (room.code, json.dumps(question))).lastrowid or 0


def close(db: Connection, room: Room, question: Asked) -> None:
    sql = "UPDATE rounds SET closed = 1 WHERE code = ? AND question = ?"
    db.execute(sql, (room.code, json.dumps(question)))


def cast(db: Connection, round_: Round, phone: str, answer: str) -> bool:
    """Whether the vote stands. One that was held up counts until the answer has been shown."""
    if round_.closed:
        sql = "SELECT 1 FROM votes WHERE round = ? AND phone = ? AND answer = ?"
        return bool(db.execute(sql, (round_.id, phone, answer)).fetchone())
    db.execute("INSERT OR REPLACE INTO votes VALUES (?, ?, ?)", (round_.id, phone, answer))
    return True


def votes_by(db: Connection, room: Room, phone: str) -> dict[int, str]:
    sql = "SELECT id, answer FROM rounds JOIN votes ON round = id WHERE code = ? AND phone = ?"
    return dict(map(tuple, db.execute(sql, (room.code, phone))))


def spread(db: Connection, number: int) -> Counter[str]:
    sql = "SELECT answer, count(*) FROM votes WHERE round = ? GROUP BY answer ORDER BY 2 DESC, 1"
    return Counter(dict(map(tuple, db.execute(sql, (number,)))))


def present(db: Connection, room: Room) -> Json | None:
    """The round on the projector, as anyone may know it: how votes fell only once it is shown."""
    if not room.shown.get("round"):
        return None
    now = find(db, room, room.shown["round"])
    numbers = _numbers(db, room, now.question)
    told = room.shown["revealed"]
    return {
        "id": now.id,
        "moment": now.question.moment,
        "numbers": numbers,
        "closed": now.closed,
        "spreads": [spread(db, number) for number in numbers] if told else None,
    }
