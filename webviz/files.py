"""A user's files: reading them, replacing them safely, and saying what is wrong with one."""

import errno
import os
import secrets
import shutil
import sqlite3
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import product
from os import PathLike
from pathlib import Path

from webviz import limits
from webviz.errors import InputError


def read_file(name: str | PathLike[str]) -> bytes:
    """`-` is standard input. It reads a byte past the limit, for the reader to refuse."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limits.MAX_UPLOAD_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(limits.MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise InputError("cannot-read", f"Cannot read {name}: {error.strerror}.") from error


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[str]) -> None:
    """An input may go by another name: a link, another case, or `-` with a redirection."""
    for output, name in product(outputs, inputs):
        with suppress(OSError):
            read = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
            if os.path.samestat(read, output.stat()):
                message = (
                    f"{output} is one of the files that are read, so it was left as it is. "
                    "Give -o another name."
                )
                raise InputError("cannot-write", message)


def write_files(contents: Mapping[Path, Iterable[str]], *, make_folders: bool = False) -> None:
    """Each text, whole or in pieces, is written beside its place, and replaces it once all are."""
    drafts: dict[Path, Path] = {}
    try:
        for path, text in contents.items():
            if make_folders:
                path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_char_device() or path.is_fifo():  # There is nothing in it to lose.
                path.write_bytes("".join(text).encode())
                continue
            drafts[path] = _behind_links(path).with_name(f".webviz-{secrets.token_hex(6)}.part")
            _write_draft(drafts[path], text, path)
        for path, draft in drafts.items():
            draft.replace(_behind_links(path))
    except OSError as error:
        raise InputError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _behind_links(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _write_draft(draft: Path, text: Iterable[str], path: Path) -> None:
    # A rename would not respect a read-only file, and would find a folder in its way too late.
    if path.is_dir() or (path.exists() and not os.access(path, os.W_OK)):
        number = errno.EISDIR if path.is_dir() else errno.EACCES
        raise OSError(number, os.strerror(number))
    with draft.open("xb") as file:
        with suppress(OSError):  # There may be no old file, and a memory stick has no modes.
            shutil.copymode(path, draft)
        file.writelines(piece.encode() for piece in ([text] if isinstance(text, str) else text))
        file.flush()
        os.fsync(file.fileno())


def diagnosed(error: OSError | sqlite3.Error) -> tuple[str, bool]:
    """The cause, and whether the file is no database, a torn one, or one with other tables."""
    damaged = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
    cause = error.strerror if isinstance(error, OSError) else error
    return str(cause), getattr(error, "sqlite_errorcode", 0) & 0xFF in damaged


def bytes_used(db: sqlite3.Connection) -> int:
    """Without the pages that were freed, which SQLite uses again before the file grows."""
    sql = """SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.execute(sql).fetchone()[0])
