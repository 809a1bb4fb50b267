"""Pages for paper. The server's and those of `webviz make` come from the same templates."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from jinja2 import Environment, FileSystemLoader

from webviz.assets import TEMPLATES
from webviz.export.bundle import data_url, read_static


def standalone(template: str, values: Mapping[str, object]) -> str:
    """As one file, with its style sheet inside."""
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    styles = data_url("text/css", read_static("css/paper.css"))
    return templates.get_template(template).render(values, styles=styles)


def as_csv(header: str, rows: Iterable[Sequence[object]]) -> str:
    """No word can begin like a formula. A byte order mark, for Excel, comes only with accents."""
    file = io.StringIO()
    csv.writer(file).writerows([header.split(","), *rows])
    return "\ufeff" * (not file.getvalue().isascii()) + file.getvalue()
