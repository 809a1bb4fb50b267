"""What the teacher does. The class's position is held here, and every tab only shows it."""

from sqlite3 import Connection

from webviz.classroom import rooms, rounds
from webviz.classroom.rooms import Room
from webviz.learn import lesson
from webviz.learn.plan.model import QUERY_KEYS
from webviz.library import Library
from webviz.parameters import Json, Parameters, only

OF_A_CLASS = (*QUERY_KEYS, "name", "seed", "lesson")


def destination(library: Library, parameters: Parameters) -> Json:
    """The position that the parameters name, and its question as the results will need it."""
    taught = lesson.Lesson(library, parameters)
    stops, index = taught.place()
    stop = stops[index] if stops else None
    passed = [taught.start_of(part) for part in taught.kinds if not stop or part < stop.part]
    asked = (
        stop and stop.question and (stop.kind.title, lesson.subject_of(stop.setting), stop.question)
    )
    return {
        "at": stop.at if stop else lesson.END,
        "asked": asked,
        "passed": passed + [each.at for each in stops[:1]],
    }


def move(db: Connection, room: Room, sent: Parameters, to: Json) -> Room | None:
    """None if that would reveal an answer with no votes in, unless it is to be done `anyway`."""
    parameters = only(sent, OF_A_CLASS)
    same = {**room.shown.get("parameters", {}), "name": ""} == {**parameters, "name": ""}
    shown: Json = {"parameters": parameters, "view": sent.get("view", ""), "at": to["at"]}
    if to["asked"]:
        asked = rounds.ask(db, room._replace(shown=shown), to["asked"])
        # An answer that the class has not seen is reached only from its question.
        asking = to["at"].replace("reveal", "ask")
        if not (asked.closed or (same and room.shown["at"] == asking)):
            shown["at"] = asking
        reveals = shown["at"] != asking
        if reveals and not (asked.closed or rounds.spreads(db, asked)[-1] or sent.get("anyway")):
            return None
        rounds.save(db, asked._replace(closed=reveals))
    been = {shown["at"], *to["passed"], *(room.shown["been"] if same else ())}
    return rooms.show(db, room, shown | {"been": sorted(been)})


def ask_again(db: Connection, room: Room) -> Room:
    """Opens the second round, or else undoes that."""
    here = room.shown["at"]
    asked, asking = rounds.at(db, room, here), here.replace("reveal", "ask")
    if asked and asked.round == 1 and rounds.spreads(db, asked)[0]:
        rounds.save(db, asked._replace(round=2, closed=False))
        return rooms.show(db, room, room.shown | {"at": asking, "before": here})
    if asked and asked.round == 2 and here == asking:
        before = room.shown.get("before", here)
        rounds.save(db, asked._replace(round=1, closed=before != asking))
        return rooms.show(db, room, room.shown | {"at": before})
    return room


def tally(db: Connection, room: Room) -> Json:
    """A phone that has voted and then left still counts among those that were asked."""
    asked = rounds.at(db, room, room.shown["at"])
    sql = "SELECT phone FROM votes WHERE question = ? AND round = ?"
    voters = {phone for (phone,) in db.execute(sql, (asked.id, asked.round))} if asked else set()
    phones = len(voters | rooms.present(db, room))
    return {"version": room.version, "ended": room.ended, "phones": phones, "answers": len(voters)}
