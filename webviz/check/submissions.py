"""A class's work, as a folder or a zip, sorted into one submission for each student."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import is_zipfile

from webviz.check import lms
from webviz.check.handed_in import File, files_in_folder, files_in_zip, opened_zip
from webviz.check.lms import Student
from webviz.check.sources import is_code
from webviz.errors import InputError, quoted

# The words of which a student makes the name of a file or a folder, when it is not their own name.
_NAME_OF_WORK = re.compile(
    r"(?i)(?:(?:solve|solver|solution|main|word|ladders?|bfs|count|src|include|lib|tests?|hw|lab"
    r"|homework|assignment|fixed|final|old|new|copy|v)[\W_]*(?:\d{1,2}[\W_]*)?)+"
)
_MOST_PARTS_OF_ONE_STUDENT = 4
_ARCHIVES = (".zip", ".rar", ".7z", ".gz", ".tgz", ".tar")


class Submission(NamedTuple):
    """`files` have the names that the student gave them. `notes` are for the row of marks."""

    student: Student
    files: list[File]
    notes: tuple[str, ...] = ()


@contextmanager
def submissions_in(given: Path, is_ours: Callable[[Path], bool]) -> Iterator[list[Submission]]:
    """`is_ours` knows the marks and the feedback, which may lie in the same folder."""
    shown = quoted(str(given), 200)
    if given.is_dir():
        yield _sorted_by_student(list(files_in_folder(given, is_ours)), given.resolve().name)
    elif not given.exists():
        raise InputError("cannot-read", f"There is no folder or zip {shown} here.")
    elif is_zipfile(given):
        with opened_zip(given) as archive:
            yield _sorted_by_student(files_in_zip(archive), given.stem)
    else:
        message = f"{shown} is neither a folder nor a zip. For one program, use webviz check."
        raise InputError("cannot-read", message)


def _below_top(file: File, new_top: str = "") -> File:
    return file._replace(path=PurePosixPath(new_top, *file.path.parts[1:]))


def _sorted_by_student(files: list[File], name: str) -> list[Submission]:
    """`name` is that of the folder or the zip that holds them."""
    by_top: dict[str, list[File]] = defaultdict(list)
    for file in files:
        by_top[file.path.parts[0]].append(file)
    if not by_top:
        raise InputError("cannot-read", "There is no submission in it.")
    entries = lms.entries_of(list(by_top))
    if not entries and _is_the_work_of_one_student(by_top):
        return [
            Submission(Student(name, name), files, ("All its files were taken as one student's.",))
        ]
    inside = [_below_top(file) for file in files if file.path.parts[1:]]
    if not entries and len(by_top) == 1 and inside:  # A zip of a folder has that at its top.
        return _sorted_by_student(inside, next(iter(by_top)))

    of_student: dict[Student, list[str]] = defaultdict(list)
    for top, entry in entries.items():
        of_student[entry.student].append(top)
    submissions = [
        _from_an_lms(student, [(entries[top], by_top[top]) for top in tops])
        for student, tops in of_student.items()
    ]
    others = {top: own for top, own in by_top.items() if top not in entries}
    # If all the code has an LMS's names, the rest is the teacher's own, such as a rubric.
    if not entries or any(map(_may_hold_code, others.values())):
        submissions += [_from_a_name(top, own) for top, own in others.items()]
    return sorted(submissions, key=lambda each: (each.student.submission.casefold(), each.student))


def _may_hold_code(files: list[File]) -> bool:
    return any(is_code(file.path) or file.path.suffix.lower() in _ARCHIVES for file in files)


def _from_a_name(top: str, files: list[File]) -> Submission:
    """A file, a zip or a folder that is named after its student."""
    if inside := [_below_top(file) for file in files if file.path.parts[1:]]:
        return Submission(Student(top, top), inside)
    return Submission(Student(top, PurePosixPath(top).stem), files)


def _from_an_lms(student: Student, parts: list[tuple[lms.Entry, list[File]]]) -> Submission:
    attempts = sorted({entry.attempt for entry, _ in parts if entry.file is not None})
    with_code = [entry.attempt for entry, files in parts if _may_hold_code(files)]
    marked, own, notes = max(with_code or attempts, default=""), [], []
    for entry, files in parts:
        if entry.file is None and entry.attempt:
            student = lms.named_by_receipt(student, files[0].text())
        elif entry.file is not None and entry.attempt == marked:
            own += [_below_top(file, entry.file) for file in files]
    if len(attempts) > 1:
        notes.append(f"Attempt {attempts.index(marked) + 1} of {len(attempts)} was marked.")
    if not own and any(entry.file is None and not entry.attempt for entry, _ in parts):
        notes.append("Text was typed into the LMS, so read it there.")
    return Submission(student, own, tuple(notes))


def _is_the_work_of_one_student(by_top: dict[str, list[File]]) -> bool:
    """Whether all the code is named after the work, or is used by code that is."""
    with_code = [top for top, files in by_top.items() if any(is_code(f.path) for f in files)]
    of_work = [top for top in with_code if _NAME_OF_WORK.fullmatch(PurePosixPath(top).stem)]
    has_zips = any(top.lower().endswith(".zip") for top in by_top)
    is_one_folder = len(by_top) == 1 and any(f.path.parts[1:] for f in next(iter(by_top.values())))
    if has_zips or is_one_folder or not 0 < len(of_work) <= _MOST_PARTS_OF_ONE_STUDENT:
        return False
    used: set[str] = set()
    reached = of_work
    while reached:
        texts = (file.text() for top in reached for file in by_top[top] if is_code(file.path))
        words = set(re.findall(r"\w+", " ".join(texts)))
        used.update(reached)
        reached = [top for top in with_code if top not in used and PurePosixPath(top).stem in words]
    return used.issuperset(with_code)
