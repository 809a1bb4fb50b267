"""The public API. `docs/reference.md` describes it, and it stays compatible."""

from flask import Blueprint, Response, request

from webviz.explore.stats import length_in, stats_answer
from webviz.query import Json
from webviz.solve.answers import page_bounds, solve_answer
from webviz.web.context import library, requested_search
from webviz.web.downloads import attachment
from webviz.web.uploads import submitted_list

blueprint = Blueprint("api", __name__, url_prefix="/api")


@blueprint.get("/solve")
def solve() -> Json:
    offset, limit = page_bounds(request.args)
    return solve_answer(requested_search(), offset, limit)


@blueprint.get("/stats")
def stats() -> Json:
    return stats_answer(library(), library().lexicon(request.args), length_in(request.args))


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
