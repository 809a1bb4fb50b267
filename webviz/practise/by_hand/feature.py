"""The two replies that the page gets. `static/js/practise/types.js` describes their fields."""

from webviz.errors import InputError
from webviz.graph.order import needs_its_lists
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.limits import MAX_BY_HAND_MOVES
from webviz.picture.blank import blank_picture
from webviz.picture.scene import lists_json
from webviz.practise.by_hand import wording
from webviz.practise.by_hand.exercise import exercise_in
from webviz.practise.by_hand.marking import Attempt, Mark
from webviz.practise.by_hand.state import Move, Step, StudentSearch
from webviz.practise.graphs import LARGEST, SMALLEST
from webviz.text.deep_json import read_json
from webviz.text.sentences import joined_sentences

# A search with no more mistakes than this is a success, and the next graph is larger.
_MISTAKES_ALLOWED = 1


def exercise(library: Library, parameters: Parameters) -> Json:
    """The graph to search, with nothing of its answer."""
    chosen = exercise_in(library, parameters)
    graph = chosen.search.graph
    return {
        **blank_picture(library, chosen.query),
        "query": chosen.query,
        "lists": lists_json(graph) if needs_its_lists(graph) else None,
    }


def marked_work(library: Library, parameters: Parameters) -> Json:
    """Where the student stands after the moves in the parameter `work`, and how they did."""
    attempt = Attempt(exercise_in(library, parameters))
    for move in _moves_in(parameters):
        attempt.make(move)
    search = attempt.search
    is_finished = search.step == Step.FINISHED
    return {
        # Those that could not be made are left out, and names are spelt as the graph spells them.
        "work": [mark.move._asdict() for mark in attempt.marks],
        "step": search.step.value,
        "question": [] if is_finished else wording.question(search),
        "current": search.current,
        "neighbour": search.neighbour,
        "queue": search.queue,
        "taken": search.taken,
        "rows": [_row_json(search, node) for node in search.discovered],
        "verdict": _verdict_json(attempt),
        "summary": _summary_json(attempt) if is_finished else None,
    }


def _moves_in(parameters: Parameters) -> list[Move]:
    """Reads `work`, which is a list in JSON, such as [{"kind": "node", "text": "A"}]."""
    try:
        moves = [Move(**each) for each in read_json(parameters.get("work") or "[]")]
    except (ValueError, TypeError, RecursionError):
        moves = None
    if moves is None or not all(map(_is_well_formed, moves)):
        raise InputError("bad-work", "The moves so far could not be read.", "work")
    if len(moves) > MAX_BY_HAND_MOVES:
        message = f"A search can have at most {MAX_BY_HAND_MOVES:,} moves."
        raise InputError("over-limit", message, "work")
    return moves


def _is_well_formed(move: Move) -> bool:
    if move.kind in ("end", "stop"):
        return move.text == ""
    return move.kind in ("node", "number") and isinstance(move.text, str)


def _row_json(search: StudentSearch, node: str) -> Json:
    """A line of the student's table. A value that they have not given is None."""
    return {
        "node": node,
        "dist": search.dist.get(node),
        "parent": search.parent.get(node),
        "ways": search.ways.get(node),
    }


def _verdict_json(attempt: Attempt) -> Json:
    """What to say of the latest move. An exam says nothing of right or wrong."""
    if attempt.refusal or attempt.exercise.is_exam or not attempt.marks:
        return {"result": "", "idea": "", "node": "", "text": attempt.refusal}
    mark = attempt.marks[-1]
    return {
        "result": "wrong" if mark.idea else "right",
        "idea": mark.idea,
        "node": mark.node,
        "text": attempt.latest_explanation(),
    }


def _summary_json(attempt: Attempt) -> Json:
    """The marks of a finished search."""
    search = attempt.search
    graph = search.graph
    reachable = attempt.truth.nodes
    undiscovered = [node for node in graph.nodes if node not in search.discovered]
    missed = [node for node in undiscovered if node in reachable]
    # In an exam, a single slip may end the search long before its time.
    is_complete = not attempt.truth.to_take(search)
    is_success = is_complete and len(attempt.mistakes) <= _MISTAKES_ALLOWED
    next_size = len(graph) + 1 if is_success else len(graph)
    return {
        "moves": len(attempt.marks),
        "mistakes": [_mistake_json(attempt, mark) for mark in attempt.mistakes],
        "differences": _differences_json(attempt),
        "isComplete": is_complete,
        "missed": graph.sorted(missed),
        "outOfReach": graph.sorted(node for node in undiscovered if node not in reachable),
        "isSuccess": is_success,
        "nextSize": min(max(next_size, SMALLEST), LARGEST),
    }


def _mistake_json(attempt: Attempt, mark: Mark) -> Json:
    if attempt.exercise.is_exam and mark is not attempt.mistakes[0]:
        text = wording.by_own_table(mark.idea, mark.turn, mark.explanation, mark.correction)
    else:
        text = joined_sentences([mark.explanation, mark.correction])
    # If a turn ended too soon, the mistake is at the neighbours that it left out.
    nodes = mark.overlooked if mark.move.kind == "end" else [mark.node]
    return {
        "idea": mark.idea,
        "turn": mark.turn,
        "nodes": [node for node in nodes if node],
        "answer": wording.answer_given(mark.move),
        "text": text,
    }


def _differences_json(attempt: Attempt) -> list[Json]:
    """Each value in the student's table that is not the true one, with the true one as text."""
    search, truth = attempt.search, attempt.truth
    differences = []
    for node in search.discovered:
        written = _row_json(search, node)
        true_values: Json = {"dist": truth.dist.get(node, "∞")}
        if search.keeps_ways:
            true_values["ways"] = truth.ways.get(node, 0)
        else:
            true_values["parent"] = truth.parent.get(node)
        for column, value in true_values.items():
            if written[column] != value:
                text = "none" if value is None else str(value)
                differences.append({"node": node, "column": column, "value": text})
    return differences
