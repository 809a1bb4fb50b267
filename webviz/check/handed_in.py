"""The files in a folder or a zip, seen alike, and a copy of those that a program may need."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from webviz import limits
from webviz.check.sources import is_code
from webviz.errors import InputError, quoted

_JUNK = re.compile(
    r"(?s)\..*|__MACOSX|__pycache__|node_modules|site-packages|cmake-build-.*|Thumbs\.db"
    r"|desktop\.ini"
)
_HAS_UTF8_NAME = 0x800
# A larger file that is no code is a video or a report, and no program needs it.
_LARGEST_DATA_BYTES = 5 * limits.MB
_MOST_FILES_AROUND, _MOST_ZIPS_IN_ZIPS = 2_000, 3


class File(NamedTuple):
    """An empty folder is listed too, with no way to `open` it, so that its student has a row."""

    path: PurePosixPath
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None

    def text(self) -> str:
        """Its beginning, or "" if it cannot be read."""
        with suppress(Exception):  # A damaged zip raises errors of many kinds.
            if self.open:
                with self.open() as file:
                    return file.read(limits.MB).decode("utf-8-sig", "replace")
        return ""


def _opener(path: Path) -> Callable[[], IO[bytes]]:
    return lambda: path.open("rb")


def _path_of(name: str) -> PurePosixPath:
    """It leads nowhere but downward, and can be printed."""
    printable = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    parts = re.split(r"[/\\]", printable)
    return PurePosixPath(*(part for part in parts if part not in ("", ".", "..")))


def files_in_folder(
    folder: Path, left_out: Callable[[Path], bool] = lambda _: False
) -> Iterator[File]:
    """Without links, which could lead out of it."""
    for parent, folders, names in os.walk(folder):
        if "pyvenv.cfg" in names and Path(parent) != folder:
            folders.clear()
            continue
        inside = (Path(parent, name) for name in sorted([*folders, *names]))
        kept = [
            each
            for each in inside
            if not (_JUNK.fullmatch(each.name) or each.is_symlink() or left_out(each))
        ]
        folders[:] = [each.name for each in kept if each.is_dir()]
        for each in kept:
            path = _path_of(str(each.relative_to(folder)))
            is_file = each.is_file()
            yield (File(path, each.stat().st_size, _opener(each)) if is_file else File(path))


def opened_zip(path: Path) -> ZipFile:
    try:
        return ZipFile(path)
    except Exception as error:  # A damaged zip raises errors of many kinds.
        raise InputError("cannot-read", f"The zip {quoted(path.name)} is damaged.") from error


def files_in_zip(archive: ZipFile) -> list[File]:
    files = [
        File(_path_of(_name_of(member)))
        if member.is_dir()
        else File(_path_of(_name_of(member)), member.file_size, partial(archive.open, member))
        for member in archive.infolist()
    ]
    environments = {file.path.parent for file in files if file.path.name == "pyvenv.cfg"}
    environments.discard(PurePosixPath())
    return [
        file
        for file in files
        if file.path.parts
        and not any(map(_JUNK.fullmatch, file.path.parts))
        and environments.isdisjoint([file.path, *file.path.parents])
    ]


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    with suppress(UnicodeError):
        if not member.flag_bits & _HAS_UTF8_NAME:
            return member.filename.encode("cp437").decode()
    return member.filename


def files_around(program: Path, top: Path) -> list[File]:
    """For one program in a folder that may hold anything: what is beside it, and code below."""
    own = File(_path_of(str(program.relative_to(top))), 0, _opener(program))
    return [own] + [
        file
        for file in islice(files_in_folder(top), _MOST_FILES_AROUND)
        if file.path != own.path and file.size <= limits.MB and file.path.suffix != ".zip"
        if is_code(file.path) or file.path.parent == own.path.parent
    ]


def copy(files: Iterable[File], folder: Path) -> None:
    """A zip among them becomes a folder of the same name."""
    folder.mkdir(parents=True)
    room = limits.MAX_SUBMISSION_BYTES

    def copy_into(inner: Path, inner_files: Iterable[File], depth: int) -> None:
        nonlocal room
        for file in inner_files:
            is_zip = file.path.suffix.lower() == ".zip" and depth < _MOST_ZIPS_IN_ZIPS
            if not file.open or not (
                is_zip or is_code(file.path) or file.size <= _LARGEST_DATA_BYTES
            ):
                continue
            # A student's own zip may be large for what is passed over, such as a .venv.
            room -= 0 if is_zip and not depth else file.size
            if room < 0:
                size = limits.MAX_SUBMISSION_BYTES // limits.MB
                raise InputError("too-large", f"Its files are over our limit of {size} MB.")
            target = inner / file.path
            if not is_zip:
                _write(file, target)
                continue
            _write(file, packed := folder.with_name(f"packed-{depth}") / file.path.name)
            with opened_zip(packed) as archive:
                copy_into(target, files_in_zip(archive), depth + 1)
            packed.unlink()

    copy_into(folder, files, 0)


def _write(file: File, target: Path) -> None:
    assert file.open
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with file.open() as given, target.open("wb") as written:
            shutil.copyfileobj(given, written)
    except Exception as error:  # A damaged zip raises errors of many kinds.
        message = f"{quoted(file.path.name)} cannot be read: {error}"
        raise InputError("cannot-read", message) from error
