"""Classes, in a SQLite file of their own. `PRAGMA user_version` holds its format."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from webviz.errors import InputError
from webviz.files import diagnosed

FORMAT_VERSION = 2
# A browser is known by a hash of its cookie, so the file holds no key.
_SCHEMA = """
CREATE TABLE IF NOT EXISTS classes (
    code TEXT PRIMARY KEY,
    teacher TEXT NOT NULL,
    started REAL NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    shown TEXT NOT NULL DEFAULT '{}'
);
CREATE TABLE phones (
    code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    phone TEXT NOT NULL,
    page TEXT NOT NULL,
    seen REAL NOT NULL,
    PRIMARY KEY (code, phone)
) WITHOUT ROWID;
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    key TEXT NOT NULL,
    asked TEXT NOT NULL,
    round INTEGER NOT NULL DEFAULT 1,
    closed INTEGER NOT NULL DEFAULT 0,
    told INTEGER NOT NULL DEFAULT 0,
    UNIQUE (code, key)
);
CREATE TABLE votes (
    question INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    round INTEGER NOT NULL,
    phone TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (question, round, phone)
) WITHOUT ROWID
"""
# Format 1 had no positions. Its classes lose their teacher, which is how they say why they ended.
_LEAVE_FORMAT_1 = """
DROP TABLE votes; DROP TABLE rounds; DROP TABLE phones; UPDATE classes SET teacher = '';
"""
_LOCK_WAIT_SECONDS = 30
_DISK_FULL = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
# A phone tries again every second, so a failure that still holds is never older than this.
_FAILURE_SECONDS = 3.0


class ClassStore:
    """Safe to share between threads and processes.

    A process has one connection, since opening one costs more than a vote. It is opened when it
    is first wanted, which is after a WSGI server has forked.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._failure = "", -_FAILURE_SECONDS

    @property
    def trouble(self) -> str:
        """Why a transaction has just failed, if one has. Reads may work while writes do not."""
        message, moment = self._failure
        return message if monotonic() - moment < _FAILURE_SECONDS else ""

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock:
            try:
                self._db = self._db or self._open()
                with self._db as db:
                    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                    yield db
            except (OSError, sqlite3.Error) as error:
                # A connection to a read-only file stays read-only, even once the file is mended.
                # One on a full disk is kept, since it can still read and a new one could not.
                if self._db and getattr(error, "sqlite_errorcode", 0) & 0xFF not in _DISK_FULL:
                    self._db.close()
                    self._db = None
                self._failure = self._explained(error), monotonic()
                raise InputError("store-unavailable", self._failure[0]) from error

    def _explained(self, error: OSError | sqlite3.Error) -> str:
        cause, damaged = diagnosed(error)
        if damaged:
            return (
                f"The file of classes, {self.path}, is damaged ({cause}). To start afresh, stop "
                "the server and delete that file. That erases every class and all their votes."
            )
        return (
            f"No class can start or go on, because nothing can be saved in {self.path.parent} "
            f"({cause}). Free some disk space, or make that folder and its files writable. "
            "Phones keep any votes and send them then. There is no need to restart."
        )

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(
            self.path, _LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            _prepare(db)
        except BaseException:
            db.close()
            raise
        weakref.finalize(self, db.close)
        return db


def _prepare(db: sqlite3.Connection) -> None:
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    # A vote does not wait for the disk. It outlasts the server's death, but not a power cut.
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            message = "The file of classes is from a newer release. Upgrade to open it."
            raise InputError("store-unavailable", message)
        if version < FORMAT_VERSION:
            for statement in (_LEAVE_FORMAT_1 * version + _SCHEMA).split(";"):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
