"""How Canvas, Moodle and Blackboard name the files in a download of a class's work."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from webviz.check.sources import is_code

# Ada Byron_12_assignsubmission_file, as a folder or at the head of a file's name
_MOODLE = re.compile(
    r"(?P<head>(?P<student>.+)_(?P<id>\d+)_assignsubmission_)(?P<kind>[a-z]+)_?(?P<file>.*)"
)
# byronada_LATE_12_3456_solve-1.py, or byronada_12_text.html for text that was typed in
_CANVAS = re.compile(
    r"(?P<student>[^A-Z]+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_"
    r"(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html)"
)
# Canvas numbers a file if the student has ever uploaded one of that name before.
_CANVAS_COPY = re.compile(r"-\d{1,2}(?=\.\w+$)")
# Week 3_abyron_attempt_2026-10-05-23-59-01_solve.py, and with .txt after the time its receipt
_BLACKBOARD = re.compile(
    r"(?P<head>.+_(?P<id>[^_]+))_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)"
)
_NAME_ON_RECEIPT = re.compile(r"(?m)^\W?Name:\s*(.+?)\s*\(([^()]+)\)\s*$")


class Student(NamedTuple):
    """`submission` tells students apart. `late` is "yes" or "no", or "" if the LMS does not say."""

    submission: str
    name: str
    id: str = ""
    late: str = ""
    # The head of a file's name that tells the LMS whose feedback it is.
    feedback_name: str = ""


class Entry(NamedTuple):
    """What a name in the download says.

    `file` is the name that the student gave it: "" for a folder of the LMS's own, and None for a
    receipt or typed text, which is no part of the program.
    """

    student: Student
    file: str | None
    attempt: str = ""


def entries_of(names: Sequence[str]) -> dict[str, Entry]:
    """For those of the names at the top of a download that an LMS gave."""
    found = {name: entry for name in names if (entry := _moodle(name) or _blackboard(name))}
    return found or _canvas(names)


def _moodle(name: str) -> Entry | None:
    if not (match := _MOODLE.fullmatch(name)):
        return None
    of_files = f"{match['head']}file_"
    student = Student(of_files, match["student"], match["id"], feedback_name=f"{of_files}feedback")
    return Entry(student, match["file"] if match["kind"] == "file" else None)


def _blackboard(name: str) -> Entry | None:
    if not (match := _BLACKBOARD.fullmatch(name)):
        return None
    return Entry(Student(match["head"], match["id"], match["id"]), match["file"], match["time"])


def named_by_receipt(student: Student, receipt: str) -> Student:
    """Only Blackboard's receipt has the student's own name."""
    match = _NAME_ON_RECEIPT.search(receipt)
    return student._replace(name=match[1], id=match[2]) if match else student


def _canvas(names: Sequence[str]) -> dict[str, Entry]:
    matches = [match for name in names if (match := _CANVAS.fullmatch(name))]
    uploads = [match["upload"] for match in matches if match["upload"]]
    # Anybody might call a file hw_1_2_ada.py. Canvas names them all so, and numbers each upload.
    with_code = [name for name in names if is_code(PurePath(name)) or _CANVAS.fullmatch(name)]
    if 2 * len(matches) < len(with_code) or 0 < 2 * len(set(uploads)) <= len(uploads):
        return {}
    late = {match["id"] for match in matches if match["late"]}
    taken = {(match["id"], match["file"]) for match in matches}
    entries = {}
    for match in matches:
        name, id_, file = match["student"], match["id"], match["file"]
        first_name = file and _CANVAS_COPY.sub("", file)
        if (id_, first_name) not in taken:
            taken.add((id_, file := first_name))
        student = Student(f"{name}_{id_}", name, id_, "yes" if id_ in late else "no")
        entries[match[0]] = Entry(student, file)
    return entries
