"""After a class: the questions that went worst, and every tally as CSV."""

import csv
import io
from collections import Counter
from sqlite3 import Connection

from webviz.classroom import rounds
from webviz.classroom.rooms import Room
from webviz.classroom.rounds import NONE_CHOSEN, Asked
from webviz.parameters import Json

_COLUMNS = (
    "number",
    "part",
    "question",
    "round",
    "voters",
    "all right",
    "option",
    "right",
    "votes",
)


def _spreads(db: Connection, room: Room) -> list[tuple[Asked, list[Counter[str]]]]:
    """Each question in the order of asking, with those of its rounds that had votes."""
    found: dict[str, tuple[Asked, list[Counter[str]]]] = {}
    for each in rounds.all_of(db, room):
        if spread := rounds.spread(db, each.id):
            found.setdefault(repr(each.question), (each.question, []))[1].append(spread)
    return list(found.values())


def _right(question: Asked, spread: Counter[str]) -> int:
    return sum(votes for answer, votes in spread.items() if question.is_right(answer))


def worst_first(db: Connection, room: Room) -> Json:
    """By the first round, since that is what students knew alone. An open question is left out."""
    now = rounds.present(db, room)
    still_open = now and not now["closed"] and rounds.find(db, room, now["id"]).question
    scored = [
        {
            "part": question.part,
            "prompt": question.prompt,
            "rounds": [(_right(question, spread), spread.total()) for spread in spreads],
        }
        for question, spreads in sorted(
            _spreads(db, room), key=lambda each: _right(each[0], each[1][0]) / each[1][0].total()
        )
        if question != still_open
    ]
    return {"questions": scored}


def _rows(question: Asked, spread: Counter[str]) -> list[tuple[str, bool, int]]:
    if not question.options:
        return [(ladder, question.is_right(ladder), votes) for ladder, votes in spread.items()]
    choices = {str(i): text for i, text in enumerate(question.options)}
    choices |= {NONE_CHOSEN: "None of these"} if question.several else {}
    return [
        (text, mark in question.right, sum(n for answer, n in spread.items() if mark in answer))
        for mark, text in choices.items()
    ]


def as_csv(db: Connection, room: Room) -> bytes:
    """The byte order mark keeps accents whole in Excel."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_COLUMNS)
    for number, (question, spreads) in enumerate(_spreads(db, room), 1):
        for round_, spread in enumerate(spreads, 1):
            prompt, right = question.prompt.replace("*", ""), _right(question, spread)
            asked = (number, question.part, prompt, round_, spread.total(), right)
            writer.writerows(
                (*asked, text.replace("*", ""), "yes" if is_right else "no", votes)
                for text, is_right, votes in _rows(question, spread)
            )
    return file.getvalue().encode("utf-8-sig")
