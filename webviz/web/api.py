"""The public API. `docs/reference.md` describes it, and it stays compatible."""

from flask import Blueprint, Response, request

from webviz.explore import stats as figures
from webviz.parameters import Json
from webviz.solve import answers
from webviz.web.context import call, library
from webviz.web.downloads import attachment
from webviz.web.uploads import submitted_list

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.get("/solve")
def solve() -> Json:
    return call(answers.solve)


@blueprint.get("/stats")
def stats() -> Json:
    return call(figures.stats)


@blueprint.post("/lists")
def add_list() -> Json:
    reading, name = submitted_list()
    library().store.save(reading.words, name)
    return {"id": reading.words.id, "words": len(reading.words), "notes": reading.notes()}


@blueprint.get("/words")
def words() -> Response:
    """The cleaned list, one word a line."""
    text = library().word_list(request.args).text() + "\n"
    return attachment(text.encode(), request.args.get("name", ""), ".txt", "text/plain")
