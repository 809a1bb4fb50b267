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
from typing import NamedTuple

from webviz import limits
from webviz.errors import InputError

# SQLite's codes for a file that is no database, a torn one, and one that lacks our tables.
_DAMAGE_CODES = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
# The low byte of an SQLite error code gives the kind of error, and the rest gives details.
_KIND_OF_ERROR_MASK = 0xFF

# What a file is to hold: bytes, or a text, which may be one string or come in pieces.
Content = bytes | Iterable[str]


def read_file(name: str | PathLike[str]) -> bytes:
    """The bytes of a file, or of standard input if the name is `-`.

    It stops one byte past the limit on size. That is enough for a reader to refuse the file.
    """
    try:
        if name == "-":
            return sys.stdin.buffer.read(limits.MAX_UPLOAD_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(limits.MAX_UPLOAD_BYTES + 1)
    except OSError as error:
        raise InputError("cannot-read", f"Cannot read {name}: {error.strerror}.") from error


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[str]) -> None:
    """Refuses a command whose output would overwrite one of its inputs."""
    for output, input_name in product(outputs, inputs):
        if _is_same_file(output, input_name):
            message = (
                f"{output} is one of the files that are read, so it was left as it is. "
                "Give -o another name."
            )
            raise InputError("cannot-write", message)


def _is_same_file(output: Path, input_name: str) -> bool:
    """Whether the output and the input are one file on the disk.

    Names cannot tell, since a file may be reached by a link, in another case, or as `-`.
    """
    try:
        input_stat = os.fstat(sys.stdin.fileno()) if input_name == "-" else Path(input_name).stat()
        return os.path.samestat(input_stat, output.stat())
    except OSError:
        return False


def write_files(contents: Mapping[Path, Content], *, make_folders: bool = False) -> None:
    """Writes each of these files.

    Each is first written as a draft beside its place. The drafts replace the old files only when
    all are complete, so a full disk destroys nothing.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if make_folders:
                path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_char_device() or path.is_fifo():
                # A terminal or a pipe has nothing to lose, and must not be replaced by a file.
                path.write_bytes(b"".join(_pieces_of(content)))
                continue
            _check_replaceable(path)
            drafts[path] = _behind_links(path).with_name(f".webviz-{secrets.token_hex(6)}.part")
            _write_draft(drafts[path], content, path)
        for path, draft in drafts.items():
            draft.replace(_behind_links(path))
    except OSError as error:
        raise InputError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):  # A draft that has replaced its file is gone already.
                draft.unlink()


def _behind_links(path: Path) -> Path:
    """The file that a symbolic link leads to. Replacing that one leaves the link working."""
    return Path(os.path.realpath(path))


def _check_replaceable(path: Path) -> None:
    """Raises an OSError if the path is a folder or a read-only file.

    Renaming a draft would ignore that a file is read-only, and find a folder there too late.
    """
    if path.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))


def _pieces_of(content: Content) -> Iterable[bytes]:
    if isinstance(content, bytes):
        return [content]
    pieces = [content] if isinstance(content, str) else content
    return (piece.encode() for piece in pieces)


def _write_draft(draft: Path, content: Content, old_file: Path) -> None:
    """Writes a new file with the old one's permissions, and waits for the disk."""
    with draft.open("xb") as file:
        with suppress(OSError):  # There may be no old file, and a memory stick has no modes.
            shutil.copymode(old_file, draft)
        file.writelines(_pieces_of(content))
        file.flush()
        os.fsync(file.fileno())


class Diagnosis(NamedTuple):
    cause: str
    # Whether the file's content is at fault, and not the disk or the permissions.
    is_damaged: bool


def diagnosed(error: OSError | sqlite3.Error) -> Diagnosis:
    """Says why an SQLite file could not be used."""
    if isinstance(error, OSError):
        return Diagnosis(str(error.strerror), is_damaged=False)
    kind_of_error = getattr(error, "sqlite_errorcode", 0) & _KIND_OF_ERROR_MASK
    return Diagnosis(str(error), is_damaged=kind_of_error in _DAMAGE_CODES)


def bytes_used(db: sqlite3.Connection) -> int:
    """The size of a database without its free pages, which SQLite fills before the file grows."""
    sql = """SELECT (page_count - freelist_count) * page_size
             FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.execute(sql).fetchone()[0])
