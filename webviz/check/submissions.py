"""A class's work as an LMS gives it: a folder or a zip, with an entry for each student."""

import os
import re
import shutil
import unicodedata
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile, ZipInfo, is_zipfile

from webviz import limits
from webviz.check.sources import LANGUAGES, Source, readings_of
from webviz.errors import InputError, quoted

_JUNK = re.compile(
    r"\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini", re.DOTALL
)
_LIKELY = re.compile(r"(?i)solve|solution|main|ladder")
_HAS_UTF8_NAME = 0x800


def submissions_in(given: Path, work: Path, output: Path) -> dict[str, Path]:
    """By their names. A zip is unpacked under `work`."""
    if not given.exists():
        raise InputError(
            "cannot-read", f"There is no folder or zip {quoted(str(given), 200)} here."
        )
    if not given.is_dir():
        if not is_zipfile(given):
            raise InputError(
                "cannot-read",
                f"{quoted(str(given), 200)} is neither a folder nor a zip. For one program, use "
                "webviz check.",
            )
        given = _unpacked(given, work / "unpacked", of_class=True)
    entries = [each for each in _entries(given) if each.resolve() != output.resolve()]
    # A zip of a folder has that folder at its top.
    while len(entries) == 1 and entries[0].is_dir() and _holds_a_class(entries[0]):
        entries = _entries(entries[0])
    if not entries:
        raise InputError("cannot-read", "There is no submission in it.")
    printable = (each.name.encode(errors="replace").decode() for each in entries)
    named = zip((unicodedata.normalize("NFC", name) for name in printable), entries, strict=True)
    found: dict[str, Path] = {}
    for name, path in sorted(named, key=lambda pair: (pair[0].casefold(), pair)):
        found[name + f" ({len(found) + 1})" * (name in found)] = path
    return found


def _entries(folder: Path) -> list[Path]:
    return [each for each in sorted(folder.iterdir()) if not _JUNK.fullmatch(each.name)]


def _holds_a_class(folder: Path) -> bool:
    inside = _entries(folder)
    return len(inside) > 1 or any(map(Path.is_dir, inside))


def _unpacked(archive: Path, folder: Path, *, of_class: bool = False) -> Path:
    """What is damaged or too large is left as an empty file, and so costs only its own row."""
    folder.mkdir(parents=True)
    sizes: dict[str, int] = defaultdict(int)
    try:
        packed = ZipFile(archive)
    except Exception as error:  # A damaged zip raises errors of many kinds.
        raise InputError("cannot-read", f"The zip {quoted(archive.name)} is damaged.") from error
    with packed:
        for member in packed.infolist():
            member.filename = _name_of(member)
            owner = "/".join(member.filename.split("/")[:2]) * of_class
            sizes[owner] += member.file_size
            if sizes[owner] > limits.MAX_SUBMISSION_BYTES:
                if not of_class:
                    raise _too_large()
                member.file_size = member.compress_size = 0
            with suppress(Exception):
                packed.extract(member, folder)
    return folder


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows may write backslashes."""
    name = member.filename
    with suppress(UnicodeError):
        name = name if member.flag_bits & _HAS_UTF8_NAME else name.encode("cp437").decode()
    return name.replace("\\", "/")


def _too_large() -> InputError:
    return InputError(
        "too-large", f"It is over the limit of {limits.MAX_SUBMISSION_BYTES // limits.MB} MB."
    )


def _files_in(path: Path) -> list[Path]:
    """Without links, which could lead out of the submission."""
    found = [path]
    for folder, folders, names in os.walk(path) if not path.is_symlink() else ():
        folders[:] = sorted(name for name in folders if not _JUNK.fullmatch(name))
        found += (Path(folder, name) for name in sorted(names) if not _JUNK.fullmatch(name))
    return [each for each in found if each.is_file() and not each.is_symlink()]


def sources_in(submission: Path, copy: Path) -> list[Source]:
    """Copies it, and gives the ways to run the copy, the likeliest first."""
    files, top = _files_in(submission), submission if submission.is_dir() else submission.parent
    if sum(each.stat().st_size for each in files) > limits.MAX_SUBMISSION_BYTES:
        raise _too_large()
    for file in files:
        (target := copy / file.relative_to(top)).parent.mkdir(parents=True, exist_ok=True)
        if file.suffix.lower() == ".zip":
            _unpacked(file, target)
        else:
            shutil.copyfile(file, target)
    paths = [each for each in _files_in(copy) if each.suffix.lower() in LANGUAGES]
    sources = [source for path in paths for source in readings_of(path) if source.code.strip()]
    if not sources:
        raise InputError("no-program", "It holds no program in Python, JavaScript, Java, C or C++.")
    # An untouched starter is shorter than the one that was filled in.
    return sorted(
        sources,
        key=lambda each: (
            not (each.function or each.reads_input),
            not _LIKELY.search(each.path.name),
            -len(re.findall(r"\b(?:while|for|if)\b", each.code)),
        ),
    )
