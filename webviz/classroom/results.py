"""How a class went: every question that it met, for the screen and as CSV."""

import csv
import io
from sqlite3 import Connection

from webviz.classroom import rounds
from webviz.classroom.rooms import Room
from webviz.names import as_cell
from webviz.nouns import unstarred
from webviz.parameters import Json

_COLUMNS = "number,part,question,round,voters,all right,option,right,votes,start,end,list"


def worst_first(db: Connection, room: Room) -> list[Json]:
    """By the first round, since that is what students knew alone. A secret answer stays one."""
    questions = []
    for asked in rounds.all_of(db, room):
        scores = rounds.tallies(asked, rounds.spreads(db, asked))["scores"]
        secret = not room.ended and (
            not asked.told or (not asked.closed and asked == rounds.at(db, room, room.shown["at"]))
        )
        said = {"part": asked.part, "prompt": asked.question.prompt, "on": asked.on}
        questions.append(
            {**said, "scores": None if secret else scores, "poll": asked.question.is_poll()}
        )

    def share_right(question: Json) -> float:
        right, voters = (question["scores"] or [(0, 0)])[0]
        return float(right / voters) if voters and not question["poll"] else 2

    return sorted(questions, key=share_right)


def as_csv(db: Connection, room: Room) -> bytes:
    """The byte order mark keeps accents whole in Excel."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_COLUMNS.split(","))
    for number, asked in enumerate(rounds.all_of(db, room), 1):
        tallies, query = rounds.tallies(asked, rounds.spreads(db, asked)), asked.on["query"]
        on = [*map(as_cell, (query["start"], query["end"], asked.on["list"]))]
        for i, (right, voters) in enumerate(tallies["scores"]):
            question = (
                number,
                as_cell(asked.part),
                as_cell(unstarred(asked.question.prompt)),
                i + 1,
                voters,
                "" if tallies["poll"] else right,
            )
            options = [
                (
                    as_cell(unstarred(row["text"])),
                    ("yes" if row["right"] else "no") * (not tallies["poll"]),
                    row["votes"][i],
                )
                for row in tallies["rows"]
            ]
            writer.writerows((*question, *option, *on) for option in options or [("", "", 0)])
    return file.getvalue().encode("utf-8-sig")
