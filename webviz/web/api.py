"""The public API. `docs/reference.md` describes it, and it stays compatible.

A route imports its own work only as it runs, for the reason that `features.py` gives.
"""

from flask import Blueprint, Response, request

from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.web.context import library_for_saving
from webviz.web.downloads import attachment
from webviz.web.running import cached_reply, call

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.get("/solve")
def solve() -> Response:
    from webviz.solve import answers

    return cached_reply(answers.solve, "searching")


@blueprint.get("/search")
def search() -> Response:
    from webviz.solve import table

    return cached_reply(table.table, "searching")


@blueprint.get("/stats")
def stats() -> Response:
    from webviz.explore import stats as statistics

    return cached_reply(statistics.stats, "measuring a graph")


@blueprint.post("/lists")
def add_list() -> Json:
    from webviz.reading.lists.reader import Reading
    from webviz.web.uploads import with_submitted_list

    store = library_for_saving().store

    def save(reading: Reading, name: str) -> Json:
        store.save(reading.words, name)
        stored = {"id": reading.words.id, "words": len(reading.words), "notes": reading.notes()}
        search = reading.report.search
        return {**stored, **search._asdict()} if search else stored

    return with_submitted_list(
        save, advice_for_a_graph="To open it as a graph, send it to /api/graphs."
    )


@blueprint.post("/graphs")
def add_graph() -> Json:
    from webviz.reading.graphs.reader import GraphReading
    from webviz.web.uploads import with_submitted_graph

    library = library_for_saving()

    def save(reading: GraphReading, name: str) -> Json:
        given = reading.given
        library.keep_graph(given, name)
        return {
            "id": given.id,
            "nodes": len(given),
            "edges": len(given.graph.edges),
            "directed": given.graph.edges.directed,
            "start": given.start or None,
            "end": given.end or None,
            "notes": reading.notes(),
        }

    return with_submitted_graph(save)


@blueprint.post("/lessons")
def add_lesson() -> Json:
    from webviz.learn.plan.shelf import keep
    from webviz.web.uploads import with_submitted_lesson

    library = library_for_saving()
    return with_submitted_lesson(lambda plan: {"id": keep(library, plan)})


@blueprint.get("/words")
def words() -> Response:
    """The cleaned list, one word a line."""
    text = call(_list_as_text, "opening a list")
    return attachment(text.encode(), request.args.get("name", ""), ".txt", "text/plain")


def _list_as_text(library: Library, parameters: Parameters) -> str:
    return library.lexicon(parameters).edited_list("This").text() + "\n"
