"""The SQLite file of classes. Whatever is written is on the disk before anyone is told of it."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

from webviz.classroom import schema
from webviz.errors import InputError
from webviz.files import diagnosed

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
        self._lock = threading.RLock()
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
            is_inside_another = self._db is not None and self._db.in_transaction
            try:
                db = self._db = self._db or self._open()
                with _as_part(db) if is_inside_another else _as_whole(db, write):
                    yield db
            except (OSError, sqlite3.Error) as error:
                # A connection to a read-only file stays read-only, even once the file is mended.
                # One on a full disk is kept, since it can still read and a new one could not.
                is_disk_full = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_FULL
                if self._db and not (is_disk_full or is_inside_another):
                    self._db.close()
                    self._db = None
                self._failure = self._explained(error), monotonic()
                raise InputError("store-unavailable", self._failure[0]) from error

    @contextmanager
    def one_commit(self) -> Iterator[None]:
        """The transactions inside it are stored together at its end, or else it raises."""
        with self.transaction(write=True):
            failure_before = self._failure
            yield
            # After a failure SQLite may have undone the earlier ones too.
            if self._failure is not failure_before:
                raise InputError("store-unavailable", self._failure[0])

    def close_for_good(self) -> None:
        """For a process that is about to exit. It keeps the lock, so nothing more is written."""
        self._lock.acquire()
        if self._db:
            _close(self._db)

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
            if _format_of(db) == 1:
                # Its classes have no positions to go on from. The file is kept, under a new name.
                _close(db)
                self.path.rename(self.path.with_stem(f"{self.path.stem}-format-1"))
                return self._open()
            _prepare(db)
        except BaseException:
            db.close()
            raise
        weakref.finalize(self, _close, db)
        return db


@contextmanager
def _as_whole(db: sqlite3.Connection, write: bool) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield


@contextmanager
def _as_part(db: sqlite3.Connection) -> Iterator[None]:
    """A transaction inside another. If it raises, it is undone alone."""
    db.execute("SAVEPOINT part")
    try:
        yield
    except BaseException:
        db.execute("ROLLBACK TO part")
        raise
    db.execute("RELEASE part")


def _format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _prepare(db: sqlite3.Connection) -> None:
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA journal_mode = WAL")
    # Each commit waits for the disk, so it outlasts a power cut. macOS needs both settings.
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")
    with db:
        db.execute("BEGIN IMMEDIATE")
        found = _format_of(db)
        if found > schema.FORMAT_VERSION:
            message = "The file of classes is from a newer release. Upgrade to open it."
            raise InputError("store-unavailable", message)
        if found == 0:
            schema.create(db)
        elif found == 2:
            schema.migrate_from_format_2(db)


def _close(db: sqlite3.Connection) -> None:
    """Moves what is in the `-wal` file into the file itself, which can then be copied alone."""
    # If that fails, on a full disk say, the `-wal` file stays and the next start reads it.
    with suppress(sqlite3.Error):
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    db.close()
