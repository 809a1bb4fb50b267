"""Lists, graphs and lessons, kept in one SQLite file so that their links outlive the server.

Each is one row of the table `lists`. Its id is a hash of its content, and the column `words` holds
that content, compressed with zlib:

    kind     content
    list     its words, one to a line, in code-point order or else commonest first
    graph    `GivenGraph.packed`
    lesson   its file

A graph also answers to its `plain_id`, which ignores the order of its edges and its drawing. Format
2 stored neither, so that is the id in its links, and submitting the file again makes them work.

`PRAGMA user_version` holds the format. An older store lacks some columns, and is migrated when it
is first opened.
"""

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from copy import copy
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

from webviz import effort, limits
from webviz.errors import InputError, quoted
from webviz.files import bytes_used, diagnosed
from webviz.graph.bundled import BUNDLED_GRAPHS
from webviz.graph.given import GivenGraph, content_id, unpacked
from webviz.words.bundled import BUNDLED
from webviz.words.wordlist import WordList

FORMAT_VERSION = 3
# What the id of a stored list, graph or lesson looks like.
STORED_ID = re.compile("[0-9a-f]{20}")
# What SQLite gives as the format of a file in which nothing has been written yet.
_EMPTY = 0
_SCHEMA = """
CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    stored_at TEXT NOT NULL DEFAULT (datetime('now')),
    word_count INTEGER NOT NULL,
    words BLOB NOT NULL,
    kind TEXT NOT NULL DEFAULT 'list',
    plain_id TEXT NOT NULL DEFAULT ''
)
"""
# The column that each format added, and the value that it has in the rows of an older store.
_NEW_COLUMNS = {2: ("kind", "'list'"), 3: ("plain_id", "''")}
# Finds what is stored under an id. An empty id must not match the rows that have no `plain_id`.
_HAS_ID = "?1 != '' AND ?1 IN (id, plain_id) AND kind = ?2"
# Another process may be saving a large list.
_LOCK_WAIT_SECONDS = 30
# A graph is mostly ids, which harder compression would hardly shrink.
_GRAPH_COMPRESSION = zlib.Z_BEST_SPEED


class StoredItem(NamedTuple):
    id: str
    name: str
    stored_at: str
    # The number of a list's words, a graph's nodes or a lesson's parts.
    size: int
    kind: str


class Row(NamedTuple):
    """A row of the table. `words` holds the compressed content, whatever its kind."""

    kind: str
    id: str
    words: bytes
    name: str
    word_count: int
    plain_id: str = ""


class Store:
    """Threads and processes may share it: each call opens the file, and each write is atomic."""

    def __init__(self, data_dir: str | os.PathLike[str] | None = None) -> None:
        folder = data_dir or os.environ.get("WEBVIZ_DATA_DIR")
        home = Path(folder) if folder else user_data_path("word-ladder-webviz", appauthor=False)
        self.path = home.expanduser().absolute() / "lists.sqlite3"
        self._for_others = False

    def for_other_computers(self) -> "Store":
        """The same file, for requests from other computers. They may fill only a part of it."""
        store = copy(self)
        store._for_others = True
        return store

    def save(self, item: WordList | GivenGraph, name: str = "") -> None:
        if isinstance(item, WordList):
            compressed = zlib.compress(item.stored_text().encode())
            self.save_row(Row("list", item.id, compressed, name, len(item)))
        else:
            compressed = zlib.compress(item.packed(), _GRAPH_COMPRESSION)
            self.save_row(Row("graph", item.id, compressed, name, len(item), item.plain_id))

    def save_lesson(self, text: str, title: str, parts: int) -> str:
        """Stores the text of a lesson's file, and returns its id."""
        content = text.encode()
        lesson_id = content_id(content)
        self.save_row(Row("lesson", lesson_id, zlib.compress(content), title, parts))
        return lesson_id

    def save_row(self, row: Row, *, even_if_full: bool = False) -> None:
        with self._writing() as db:
            old = db.execute("SELECT words FROM lists WHERE id = ?", (row.id,)).fetchone()
            if old is None:
                if not even_if_full:
                    self._require_room(bytes_used(db) + len(row.words), row.kind)
                columns = ", ".join(Row._fields)
                db.execute(f"INSERT INTO lists ({columns}) VALUES (?, ?, ?, ?, ?, ?)", row)
            elif old["words"] != row.words:
                # The stored copy may be damaged, and saving the same content again repairs it.
                db.execute("UPDATE lists SET words = ? WHERE id = ?", (row.words, row.id))

    def rename(self, stored_id: str, old_name: str, new_name: str) -> None:
        """Gives a stored item another name, but only if it has `old_name` now."""
        with self._writing() as db:
            sql = "UPDATE lists SET name = ? WHERE id = ? AND name = ?"
            db.execute(sql, (new_name, stored_id, old_name))

    def _require_room(self, size_after: int, kind: str) -> None:
        """Refuses to save if the store would then have more bytes than it may."""
        if self._for_others:
            most = limits.MAX_STORE_BYTES * limits.MAX_STORE_PERCENT_FOR_OTHERS // 100
            is_full = "is full for other computers than the server's own"
        else:
            most = limits.MAX_STORE_BYTES
            is_full = "is full"
        if size_after > most:
            message = (
                f"The store of lists {is_full} ({most // limits.MB:,} MB), so this {kind} was not "
                "saved. Whoever runs the server can make room with “webviz lists --remove ID”."
            )
            raise InputError("store-full", message, kind)

    def require(self, stored_id: str, kind: str = "list") -> None:
        """Refuses an id under which nothing of this kind is stored."""
        if not self._select(f"SELECT 1 FROM lists WHERE {_HAS_ID}", stored_id, kind):
            raise unknown(kind, stored_id)

    def load(self, list_id: str) -> WordList:
        return WordList(self._content_of(list_id, "list").decode().split("\n"), ranked=True)

    def load_graph(self, graph_id: str) -> GivenGraph:
        content = self._content_of(graph_id, "graph")
        given = unpacked(content)
        return given if content_id(content) == graph_id else given.plain()

    def load_lesson(self, lesson_id: str) -> str:
        return self._content_of(lesson_id, "lesson").decode()

    def _content_of(self, stored_id: str, kind: str) -> bytes:
        """The stored bytes, unpacked. An unknown id or a damaged copy is refused.

        The id is a hash of the content, so it also shows whether the content is damaged.
        """
        sql = f"SELECT id, words, word_count FROM lists WHERE {_HAS_ID}"
        rows = self._select(sql, stored_id, kind)
        if not rows:
            raise unknown(kind, stored_id)
        for row in rows:
            effort.on_graph(row["word_count"])
            with suppress(zlib.error):
                content = zlib.decompress(row["words"])
                if content_id(content) == row["id"]:
                    return content
        message = f"The stored copy of this {kind} is damaged. Upload it again to repair the link."
        raise InputError("store-unavailable", message, kind)

    def catalogue(self) -> list[StoredItem]:
        """Everything in the store, oldest first."""
        sql = "SELECT id, name, stored_at, word_count, kind FROM lists ORDER BY rowid"
        return [StoredItem(*row) for row in self._select(sql)]

    def rows(self) -> list[Row]:
        """Everything in the store with its content, for copying to another with `save_row`."""
        sql = f"SELECT {', '.join(Row._fields)} FROM lists ORDER BY rowid"
        return [Row(*row) for row in self._select(sql)]

    def remove(self, stored_id: str) -> None:
        if not self._select("SELECT 1 FROM lists WHERE id = ?", stored_id):
            raise unknown("list", stored_id)
        with self._writing() as db:
            db.execute("DELETE FROM lists WHERE id = ?", (stored_id,))

    def _select(self, sql: str, *values: str) -> list[sqlite3.Row]:
        """Runs one query. A store that does not exist yet has no rows, and is not created."""
        if not os.path.exists(self.path):  # noqa: PTH110 - Path.exists raises if forbidden
            return []
        with self._connection(to_write=False) as db:
            version = _format_of(db)
            if version == _EMPTY:
                return []
            if version < FORMAT_VERSION:
                _migrate_for_reading(db, version)
            return db.execute(sql, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction. If its block raises an error, the connection closes and undoes it."""
        with self._connection(to_write=True) as db:
            _begin_writing(db)
            yield db
            db.execute("COMMIT")

    @contextmanager
    def _connection(self, *, to_write: bool) -> Iterator[sqlite3.Connection]:
        """Opens the file, and turns any failure with it into an error that names a cure."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # With no isolation level, Python begins no transactions of its own.
            db = sqlite3.connect(self.path, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
            with closing(db):
                db.row_factory = sqlite3.Row
                yield db
        except (OSError, sqlite3.Error) as error:
            raise self._unavailable(error, to_write) from error

    def _unavailable(self, error: OSError | sqlite3.Error, to_write: bool) -> InputError:
        diagnosis = diagnosed(error)
        if diagnosis.is_damaged:
            state = "is damaged"
            cure = (
                "Restore a backup, or rename it and submit the lists again: their links come back."
            )
        else:
            state = "cannot be written" if to_write else "cannot be read"
            cure = "Check the folder's permissions and its free disk space."
        message = (
            f"The store of lists, {self.path}, {state} ({diagnosis.cause}). "
            f"Nothing was changed. {cure}"
        )
        return InputError("store-unavailable", message, "list")


def _format_of(db: sqlite3.Connection) -> int:
    """The store's format. One that is newer than this release knows is refused."""
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > FORMAT_VERSION:
        message = "The store of lists is from a newer release. Upgrade to open it."
        raise InputError("store-unavailable", message, "list")
    return version


def _begin_writing(db: sqlite3.Connection) -> None:
    """Begins a transaction, and in it brings the store to the present format."""
    # The lock is taken before the format is read. So if two processes come at once, the second
    # waits, and then finds that the first has done the work.
    db.execute("BEGIN IMMEDIATE")
    version = _format_of(db)
    if version == FORMAT_VERSION:
        return
    if version == _EMPTY:
        db.execute(_SCHEMA)
    else:
        for column, value in _columns_after(version):
            db.execute(f"ALTER TABLE lists ADD COLUMN {column} TEXT NOT NULL DEFAULT {value}")
    db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _columns_after(version: int) -> list[tuple[str, str]]:
    return [column for added_in, column in _NEW_COLUMNS.items() if added_in > version]


def _migrate_for_reading(db: sqlite3.Connection, version: int) -> None:
    """Migrates an older store. If it cannot be written, it is only made to look migrated."""
    try:
        _begin_writing(db)
        db.execute("COMMIT")
    except sqlite3.OperationalError:  # It is read-only, or its disk is full.
        db.rollback()
        db.execute("PRAGMA temp_store = MEMORY")
        # A temporary view hides the table of the same name, for one connection, in no file.
        added = ", ".join(f"{value} AS {column}" for column, value in _columns_after(version))
        db.execute(f"CREATE TEMP VIEW lists AS SELECT rowid AS rowid, *, {added} FROM main.lists")


def storable_name(name: str) -> str:
    """The name, cut to its limit and made valid text.

    JSON or a file's name may hold half of a surrogate pair, which is no character and cannot be
    stored.
    """
    return name[: limits.MAX_LIST_NAME_LETTERS].encode(errors="replace").decode()


def unknown(kind: str, stored_id: str) -> InputError:
    """The error for a link to a list, a graph or a lesson that is not in the store."""
    if kind == "lesson":  # This leaves out the id, since the phones of a class may be shown it.
        message = (
            "That lesson is not here. A link to a lesson works only on the server that stored it, "
            "until it is removed. If you have the lesson's file, go to Teach and press “Edit it”. "
            "Choose the file under “Begin from…”, and press “Save”. The link will then work. "
            "Our own lessons, full and short, are always here."
        )
        return InputError("unknown-lesson", message, kind)
    content = "words" if kind == "list" else "graph"
    bundled = ", ".join(BUNDLED if kind == "list" else BUNDLED_GRAPHS)
    return InputError(
        f"unknown-{kind}",
        f"There is no {kind} {quoted(stored_id)} here. A link to a submitted {kind} works only on "
        f"the server that stored it, until it is removed. Submit the same {content} again and the "
        f"link will work, or choose a bundled {kind} ({bundled}).",
        kind,
    )
