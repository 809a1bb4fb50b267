"""The files that a user names, with errors that say which."""

import sys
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


def write_file(path: Path, content: bytes, *, make_folder: bool = False) -> None:
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError("cannot-write", f"Cannot write {path}: {error.strerror}.") from error
