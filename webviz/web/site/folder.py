"""Writes a site into a folder, in place of the site that was there, and of nothing else."""

from contextlib import suppress
from pathlib import Path

from webviz.errors import InputError
from webviz.files import write_files

# This file tells a folder of ours from any other. After its first line, it lists our other files.
_RECORD = "made-by-webviz.txt"
_FIRST_LINE = "“webviz make site” made these files, and replaces them when it is run again."


def require_ours(folder: Path) -> None:
    """Refuses a folder unless it is new, or empty, or holds a site that we made."""
    try:
        is_in_use = any(folder.iterdir())
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError("cannot-write", f"Cannot write {folder}: {error.strerror}.") from error
    if is_in_use and _recorded_files(folder) is None:
        message = (
            f"{folder} holds files that this command did not make, so it was left as it is. "
            "Give -o a new folder."
        )
        raise InputError("cannot-write", message)


def _recorded_files(folder: Path) -> list[Path] | None:
    """The files that we last wrote into the folder, or None if we never did."""
    with suppress(OSError, ValueError):
        first_line, *names = (folder / _RECORD).read_text("utf-8").splitlines()
        if first_line == _FIRST_LINE:
            files = [folder / name for name in names]
            # Somebody may have changed the record, but it can never lead out of the folder.
            return [file for file in files if folder.resolve() in file.resolve().parents]
    return None


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """Whatever else the teacher has put into the folder, such as `.git`, stays there."""
    require_ours(folder)
    old_files = _recorded_files(folder)
    new_files = {folder / name: content for name, content in with_record(files).items()}
    if old_files is None:
        # Then the folder is known to be ours even if the rest cannot be written.
        write_files({folder / _RECORD: _FIRST_LINE}, make_folders=True)
    write_files(new_files, make_folders=True)
    for file in set(old_files or ()) - set(new_files):
        _remove(file, folder)


def with_record(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files of a site, and the one that lists them."""
    return {**files, _RECORD: "\n".join([_FIRST_LINE, *sorted(files), ""]).encode()}


def _remove(file: Path, top: Path) -> None:
    """Removes a file, and each folder above it that this leaves empty."""
    with suppress(OSError):  # It comes at the first folder that is not empty.
        file.unlink(missing_ok=True)
        for folder in file.relative_to(top).parents:
            (top / folder).rmdir()
