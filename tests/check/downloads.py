"""A class's work, packed as each LMS packs it."""

import csv
import io
from zipfile import ZipFile


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def rows_in(path, by="submission"):
    return {row[by]: row for row in csv.DictReader(io.StringIO(path.read_text("utf-8-sig")))}


def _uploads(files):
    """An LMS takes no folders, so a student who has some zips them."""
    return {"work.zip": zipped(files)} if any("/" in name for name in files) else files


def canvas(work):
    """The first student was late, and everybody has uploaded each file once before."""
    packed = {}
    for number, (name, files) in enumerate(work.items(), 100):
        head = f"{name}{'_LATE' if number == 100 else ''}_{number}"
        packed[f"{head}_text.html"] = "<p>Here it is</p>"
        for file, content in _uploads(files).items():
            stem, _, suffix = file.rpartition(".")
            packed[f"{head}_{9000 + len(packed)}_{stem}-1.{suffix}"] = content
    return zipped(packed)


def moodle(work):
    packed = {}
    for number, (name, files) in enumerate(work.items(), 100):
        packed[f"{name}_{number}_assignsubmission_onlinetext/onlinetext.html"] = "<p>Here it is</p>"
        for file, content in files.items():
            packed[f"{name}_{number}_assignsubmission_file/{file}"] = content
    return zipped(packed)


def blackboard(work):
    packed = {}
    for number, (name, files) in enumerate(work.items(), 100):
        head = f"Week_3 ladders_{number}_attempt_2026-10-05-23-59-01"
        packed[f"{head}.txt"] = f"Name: {name} ({number})\r\nAssignment: Week_3 ladders\r\n"
        packed |= {f"{head}_{file}": content for file, content in _uploads(files).items()}
    return zipped(packed)
