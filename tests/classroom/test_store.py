"""A file of classes that cannot be written, or that an earlier release wrote."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from tests.classroom.conftest import ONE, Browser
from tests.support import ROOT, disk_full
from webviz.classroom.store import ClassStore
from webviz.errors import InputError


def test_a_full_disk_is_explained_to_the_teacher_and_loses_no_vote(teacher, data_dir):
    asked, early, late = teacher.move(f"{ONE}.ask"), teacher.phone(), Browser(teacher.code)
    late.client = teacher.client.application.test_client()
    late.post("join")
    early.vote(asked, "0")
    with disk_full():
        refused = late.vote(asked, "1").json["error"]
    trouble = teacher.get("tally").json["trouble"]
    assert (refused["code"], str(data_dir) in refused["message"]) == ("store-unavailable", False)
    assert (str(data_dir) in trouble, "delete" in trouble) == (True, False)
    assert late.vote(asked, "1").json == {"counted": "1"}
    assert teacher.get("tally").json["answers"] == 2


def test_a_read_only_file_that_is_mended_needs_no_restart(teacher, data_dir, monkeypatch):
    asked, connect = teacher.move(f"{ONE}.ask"), sqlite3.connect
    with monkeypatch.context() as patch:
        # As SQLite opens a file that it may not write. The superuser may write to any.
        patch.setattr(
            sqlite3,
            "connect",
            lambda path, *more, **named: connect(f"file:{path}?mode=ro", *more, **named, uri=True),
        )
        phone = Browser(teacher.code)
        assert phone.post("join").status_code == 409
    assert phone.post("join").status_code == 200
    assert phone.vote(asked, "1").json == {"counted": "1"}


def test_the_advice_to_delete_a_damaged_file_says_what_is_lost(tmp_path):
    (path := tmp_path / "classes.sqlite3").write_text("no database" * 99)
    advice = r"delete that file\. That erases every class and all their votes"
    with pytest.raises(InputError, match=advice), ClassStore(path).transaction():
        pass


def test_a_class_of_format_1_says_why_it_ended_and_a_new_one_can_start(data_dir):
    data_dir.mkdir()
    path = shutil.copy(ROOT / "tests/fixtures/classes-v1/classes.sqlite3", data_dir)
    with closing(sqlite3.connect(path)) as db, db:
        ((code,),) = db.execute(
            "UPDATE classes SET started = ? RETURNING code", (time.time(),)
        ).fetchall()
    refused = Browser(code).post("join").json["error"]
    assert (refused["field"], "ended when this server was upgraded" in refused["message"]) == (
        "code",
        True,
    )
    teacher = Browser()
    teacher.code = teacher.start(f"{ONE}.ask").json["code"]
    assert teacher.phone().vote(teacher.get("follow").json["round"], "1").json == {"counted": "1"}
