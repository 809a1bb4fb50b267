"""The store of a site: what the teacher put in, and what the visitor has saved.

It is an ordinary `Store`, but its file is only in memory. So the worker fills it with rows when it
starts, and keeps each newly saved row in the browser: see `static/js/site/kept-rows.js`.
"""

import json
from base64 import b64decode, b64encode
from urllib.parse import parse_qsl, urlsplit

from webviz import limits
from webviz.errors import InputError
from webviz.library.library import Library
from webviz.library.parameters import Json, Parameters
from webviz.library.store import FORMAT_VERSION, Row, Store

_FOLDER_IN_MEMORY = "/store"


def row_as_text(row: Row) -> str:
    """A row as JSON. Browsers keep this, so a change to it needs a migration in `row_in`."""
    fields = row._asdict() | {"words": b64encode(row.words).decode(), "format": FORMAT_VERSION}
    return json.dumps(fields)


def row_in(text: str) -> Row | None:
    """None for a row of a later format, which a newer site on the same host may have kept."""
    fields = json.loads(text)
    if fields.pop("format") > FORMAT_VERSION:
        return None
    return Row(**fields | {"words": b64decode(fields["words"])})


class BrowserStore(Store):
    def __init__(self, published: list[str], folder: str = _FOLDER_IN_MEMORY) -> None:
        """`published` are the teacher's rows, which every visitor has."""
        super().__init__(folder)
        self._published = [row for row in map(row_in, published) if row]
        self._newly_saved: list[Row] = []
        for row in self._published:
            super().save_row(row, even_if_full=True)

    def for_other_computers(self) -> Store:
        return self  # There are none.

    def restore(self, text: str) -> None:
        """Takes in a row that the browser kept on an earlier visit.

        A new upload of the site may have filled the store since, but the row must still open.
        """
        row = row_in(text)
        if row:
            super().save_row(row, even_if_full=True)

    def save_row(self, row: Row, *, even_if_full: bool = False) -> None:
        super().save_row(row, even_if_full=even_if_full)
        self._newly_saved.append(row)

    def save_lesson(self, text: str, title: str, parts: int) -> str:
        # The lesson must still open if the teacher later takes its lists out of the site.
        self._newly_saved += [row for row in self._published if row.id in text]
        return super().save_lesson(text, title, parts)

    def take_newly_saved(self) -> dict[str, str]:
        """The rows that the browser must now keep, by their ids."""
        rows, self._newly_saved = self._newly_saved, []
        return {row.id: row_as_text(row) for row in rows}

    def unshared_in(self, path: str) -> list[Json]:
        """The lists, graphs and lessons that a link names, and that only this browser has."""
        # The parameter `original` has values such as `list=3fa9…`.
        named = {value.rpartition("=")[2] for _, value in parse_qsl(urlsplit(path).query)}
        named -= {row.id for row in self._published}
        return [
            {"id": item.id, "kind": item.kind, "name": item.name}
            for item in self.catalogue()
            if item.id in named
        ]


def text_of_stored_graph(library: Library, parameters: Parameters) -> str:
    """A graph as a file to hand on. Its drawing is left out, since a link carries that."""
    from webviz.learn.plan.carried import text_of_graph  # It is slow to load.

    given = library.given_graph(parameters["graph"]).without_positions()
    text = text_of_graph(given, limits.MAX_UPLOAD_BYTES)
    if text is None:
        raise InputError("too-large", "This graph is too large to be written out again.", "graph")
    return text
