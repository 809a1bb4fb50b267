"""What a phone does: it follows the class, looks back, and votes."""

from collections import Counter
from sqlite3 import Connection

from webviz import limits
from webviz.classroom import rounds
from webviz.classroom.rooms import Room
from webviz.classroom.rounds import Asked
from webviz.errors import InputError
from webviz.learn import lesson
from webviz.learn.beats import NONE
from webviz.learn.build import with_words
from webviz.library import Library
from webviz.names import joined
from webviz.numerals import to_digits
from webviz.parameters import Json
from webviz.solve.marking import marked


def news(db: Connection, room: Room, at: str) -> Json:
    """The class, and its votes at a position that it has reached. The same for every phone."""
    here = lesson.order_of(room.shown["at"])
    behind = sorted(
        (each for each in room.shown["been"] if lesson.order_of(each) <= here), key=lesson.order_of
    )
    if at not in behind:
        raise InputError("not-reached", "The class has not come to that part of the lesson yet.")
    asked, round_ = rounds.at(db, room, at), None
    if asked:
        round_ = {"id": asked.id, "number": asked.round, "form": asked.question.form}
        round_ |= rounds.tallies(asked, rounds.spreads(db, asked)) if "reveal" in at else {}
    # With the lesson's id, a student could open it and read its answers.
    same = {"parameters": {**room.shown["parameters"], "lesson": ""}, "view": room.shown["view"]}
    return {**same, "version": room.version, "ended": room.ended, "behind": behind, "round": round_}


def as_vote(library: Library, asked: Asked, sent: str) -> str:
    """Only options, listed words and counts reach the projector: nothing that a student typed."""
    question, query = asked.question, asked.on["query"]
    if question.form == "list":
        return to_digits(library.search(with_words(query, sent)).solution.count)
    if question.form == "ladder" and sent != NONE:
        mark = marked(library, {**query, "ladder": sent})
        if mark["solved"] and len(mark["ladder"]) <= limits.MAX_NAMED_LADDER_WORDS:
            return joined(mark["ladder"])
        most = limits.MAX_NAMED_LADDER_WORDS
        raise InputError("bad-vote", f"Your answer must reach END, in under {most} steps.")
    chosen = [str(i) for i in range(len(question.options)) if str(i) in sent.split(",")]
    if sent != (",".join(chosen) or NONE) or (question.form == "one" and len(chosen) != 1):
        raise InputError("bad-vote", "A vote must be a choice of the question's options.")
    return sent


def scores(db: Connection, room: Room, phone: str) -> Json:
    """For each part, this phone's first answers to the questions that have been revealed."""
    votes, right, given = rounds.votes_by(db, room, phone), Counter[str](), Counter[str]()
    for asked in rounds.all_of(db, room):
        if (
            asked.told
            and not asked.question.is_poll()
            and (answer := votes.get(f"{asked.id}.1") or votes.get(f"{asked.id}.2"))
        ):
            right[asked.part] += asked.is_right(answer)
            given[asked.part] += 1
    return {"scores": [(part, right[part], count) for part, count in given.items()]}
