"""Pages for paper. The server's and those of `webviz make` come from the same templates."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from jinja2 import Environment, FileSystemLoader

from webviz.assets import TEMPLATES
from webviz.export.bundle import data_url, read_static
from webviz.parameters import Parameters
from webviz.words.bundled import LESSON_WORDS

_TEMPLATES = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)


def standalone(template: str, values: Mapping[str, object]) -> str:
    """As one file, with its style sheet inside."""
    styles = data_url("text/css", read_static("css/paper.css"))
    return _TEMPLATES.get_template(template).render(values, styles=styles)


def or_the_lesson(parameters: Parameters) -> Parameters:
    """A page for paper has no form, so with no words in its address it is the lesson's."""
    if any(parameters.get(key) for key in ("start", "end", "list", "words")):
        return parameters
    return {**parameters, "start": "cold", "end": "warm", "words": LESSON_WORDS}


def step_of(moves: Iterable[str]) -> str:
    """What a step may do, in the words of the Moves menu."""
    named = vars(_TEMPLATES.get_template("moves.html").module)["MOVES"]
    return ", or ".join(named[move][0] for move in moves)


def as_csv(header: str, rows: Iterable[Sequence[object]]) -> str:
    """No word can begin like a formula. A byte order mark, for Excel, comes only with accents."""
    file = io.StringIO()
    csv.writer(file).writerows([header.split(","), *rows])
    return "\ufeff" * (not file.getvalue().isascii()) + file.getvalue()
