"""The questions that a class has met, and their votes. A question has one round, or two."""

import json
from collections import Counter
from sqlite3 import Connection, Row
from typing import NamedTuple

from webviz import limits
from webviz.classroom.rooms import Room
from webviz.errors import InputError
from webviz.learn.beats import NONE, Option, Question
from webviz.names import parted
from webviz.nouns import NODES, WORDS
from webviz.numerals import counted, from_digits
from webviz.parameters import Json


class Asked(NamedTuple):
    """It is `closed` while its answer is shown or behind the class, and `told` once it has been."""

    id: int
    part: str
    on: Json
    question: Question
    round: int
    closed: bool
    told: bool

    def is_right(self, answer: str) -> bool:
        steps = self.question.form == "ladder" and answer != NONE and str(len(parted(answer)) - 1)
        return (steps or answer) in self.question.accepted()


def _asked(row: Row) -> Asked:
    part, on, (prompt, options, *rest) = json.loads(row["asked"])
    question = Question(prompt, [Option(*each) for each in options], *rest)
    return Asked(
        row["id"], part, on, question, row["round"], bool(row["closed"]), bool(row["told"])
    )


def all_of(db: Connection, room: Room) -> list[Asked]:
    rows = db.execute("SELECT * FROM questions WHERE code = ? ORDER BY id", (room.code,))
    return list(map(_asked, rows))


def numbered(db: Connection, room: Room, number: int) -> Asked:
    sql = "SELECT * FROM questions WHERE code = ? AND id = ?"
    if row := db.execute(sql, (room.code, number)).fetchone():
        return _asked(row)
    raise InputError("bad-vote", "This class has not been asked that question.")


def _key(shown: Json, at: str) -> str:
    """Asking and revealing are one question. What the list is called makes no other."""
    return json.dumps([at.rpartition(".")[0], sorted((shown["parameters"] | {"name": ""}).items())])


def at(db: Connection, room: Room, position: str) -> Asked | None:
    sql = "SELECT * FROM questions WHERE code = ? AND key = ?"
    row = db.execute(sql, (room.code, _key(room.shown, position))).fetchone()
    return _asked(row) if row and not position.endswith("teach") else None


def ask(db: Connection, room: Room, stated: object) -> Asked:
    """The question at the room's position, which is noted the first time that it is met."""
    if known := at(db, room, room.shown["at"]):
        return known
    if len(all_of(db, room)) >= limits.MAX_CLASS_QUESTIONS:
        message = (
            f"A class can have {limits.MAX_CLASS_QUESTIONS} questions. End it and start another."
        )
        raise InputError("over-limit", message)
    values = room.code, _key(room.shown, room.shown["at"]), json.dumps(stated)
    added = db.execute("INSERT INTO questions (code, key, asked) VALUES (?, ?, ?)", values)
    return numbered(db, room, added.lastrowid or 0)


def save(db: Connection, asked: Asked) -> None:
    sql = "UPDATE questions SET round = ?, closed = ?, told = max(told, ?) WHERE id = ?"
    db.execute(sql, (asked.round, asked.closed, asked.closed, asked.id))


def cast(db: Connection, asked: Asked, round_: int, phone: str, answer: str) -> bool:
    """Whether the vote stands. One that was held up counts until the answer has been shown."""
    vote = asked.id, round_, phone, answer
    if asked.closed:
        sql = "SELECT 1 FROM votes WHERE (question, round, phone, answer) = (?, ?, ?, ?)"
        return bool(db.execute(sql, vote).fetchone())
    db.execute("INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?)", vote)
    return True


def votes_by(db: Connection, room: Room, phone: str) -> dict[str, str]:
    """By round, named as in `12.1`: the question's id, and the round's number."""
    sql = """SELECT id || '.' || votes.round, answer FROM questions JOIN votes ON question = id
        WHERE code = ? AND phone = ?"""
    return dict(map(tuple, db.execute(sql, (room.code, phone))))


def spreads(db: Connection, asked: Asked) -> list[Counter[str]]:
    """One for each round. The votes of a round that was undone wait for it to be asked again."""
    sql = "SELECT answer, count(*) FROM votes WHERE question = ? AND round = ? GROUP BY answer"
    rounds = (db.execute(sql, (asked.id, number + 1)) for number in range(asked.round))
    return [Counter(dict(map(tuple, rows))) for rows in rounds]


def tallies(asked: Asked, votes: list[Counter[str]]) -> Json:
    """A row for each option, or for each ladder or count that was handed in."""
    question = asked.question
    rows = [(str(i), option.text, option.right) for i, option in enumerate(question.options)]
    if question.form == "several":
        rows.append((NONE, "None of these", asked.is_right(NONE)))
    ladder = (NODES if "graph" in asked.on["query"] else WORDS).ladder
    for answer, _ in () if rows else sum(votes, Counter[str]()).most_common():
        text = f"There is no {ladder}" if answer == NONE else answer
        if question.form == "list":
            text = counted(from_digits(answer), "shortest ladder")
        rows.append((answer, text, asked.is_right(answer)))

    def votes_for(key: str) -> list[int]:
        if not question.options:
            return [each[key] for each in votes]
        return [sum(n for one, n in each.items() if key in one.split(",")) for each in votes]

    return {
        "poll": question.is_poll(),
        "rows": [
            {"key": k, "text": t, "right": right, "votes": votes_for(k)} for k, t, right in rows
        ],
        "scores": [
            (sum(n for answer, n in each.items() if asked.is_right(answer)), each.total())
            for each in votes
        ],
    }
