import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom.conftest import ONE, QUERY, Browser, refusal
from webviz import limits
from webviz.classroom.store import FORMAT_VERSION
from webviz.web import holding


def test_a_code_ignores_case_and_spaces_and_a_wrong_one_explains_itself(teacher):
    typed = f" {teacher.code[:2].lower()} {teacher.code[2:]} "
    assert Browser(typed).post("join").json["code"] == teacher.code
    wrong = Browser("<b>oops").post("join")
    assert refusal(wrong) == (404, "unknown-class")
    assert "Check its 5 letters" in wrong.json["error"]["message"]


def test_a_class_lasts_a_day_and_is_then_dropped_with_its_votes(teacher, monkeypatch, data_dir):
    phone = teacher.phone()
    phone.vote(teacher.move(f"{ONE}.ask"), "0")
    later = time.time() + limits.MAX_CLASS_HOURS * 3600 + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert refusal(phone.get("follow")) == (410, "expired-class")
    Browser().start()
    with closing(sqlite3.connect(data_dir / "classes.sqlite3")) as db:
        tables = ("classes", "phones", "questions", "votes")
        left = [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables]
    assert left == [1, 0, 0, 0]


@pytest.mark.parametrize("route", ["move", "again", "end", "tally", "results", "tallies"])
def test_only_the_browser_that_started_a_class_steers_it(teacher, route):
    for other, code in [(teacher.phone(), "not-teacher"), (Browser(teacher.code), "no-cookie")]:
        order = {**QUERY, "at": "2", "seen": "1"}
        reply = other.post(route, order) if route in ("move", "again", "end") else other.get(route)
        assert refusal(reply)[1] == code


def test_the_key_is_only_in_a_cookie_that_scripts_cannot_read(teacher, data_dir):
    cookie = teacher.client.get_cookie("webviz-browser")
    teacher.move(f"{ONE}.ask")
    told = teacher.start().data + teacher.phone().get("follow").data
    kept = b"".join(file.read_bytes() for file in data_dir.glob("classes.*"))
    assert (cookie.http_only, teacher.code.encode() in kept) == (True, True)
    assert cookie.value.encode() not in told + kept


def test_a_second_start_leaves_the_running_class_alone_and_after_its_end_makes_another(teacher):
    phone, round_ = teacher.phone(), teacher.move(f"{ONE}.ask")
    assert (teacher.start().json, teacher.at()) == (
        {"code": teacher.code, "resumed": True},
        f"{ONE}.ask",
    )
    teacher.post("end")
    assert (phone.get("follow").json["ended"], phone.vote(round_, "0").json) == (
        True,
        {"counted": False},
    )
    second = teacher.start().json["code"]
    assert teacher.get("results").json["classes"] == [teacher.code, second]


def test_a_phone_that_leaves_or_falls_silent_is_not_counted_unless_it_has_voted(
    teacher, monkeypatch
):
    def counted():
        return teacher.get("tally").json["phones"]

    voter, leaver, reloader, _ = (teacher.phone() for _ in range(4))
    voter.vote(teacher.move(f"{ONE}.ask"), "0")
    reloader.post("join", page="second")
    for phone in (voter, leaver, reloader):
        phone.post("leave")
    assert counted() == 3
    later = time.time() + 21
    monkeypatch.setattr(time, "time", lambda: later)
    assert counted() == 1
    leaver.post("join")
    assert counted() == 2


def test_each_limit_of_a_class_is_named_when_it_is_met(teacher, monkeypatch):
    for name in ("MAX_CLASSES", "MAX_CLASS_PHONES", "MAX_CLASS_QUESTIONS"):
        monkeypatch.setattr(limits, name, 1)
    phone, _ = teacher.phone(), teacher.move(f"{ONE}.ask")
    refused = [
        (Browser().start(), "1 classes"),
        (Browser(teacher.code).post("join"), "1 phones"),
        (teacher.order("move", **QUERY, at="6.1.ask"), "1 questions"),
        (teacher.order("move", words="a," * 9000, at="1"), "too long"),
    ]
    for reply, cause in refused:
        assert cause in reply.json["error"]["message"]
    assert (phone.post("join").status_code, teacher.get("tally").json["phones"]) == (200, 1)


@pytest.mark.parametrize("sent", [{}, {**QUERY, "at": "x"}, {**QUERY, "at": "4", "view": "x"}])
def test_a_malformed_order_is_refused_and_moves_nobody(teacher, sent):
    assert (teacher.order("move", **sent).status_code, teacher.at()) == (400, "1.1.teach")


def test_the_file_has_a_format_version_and_a_newer_one_is_left_alone(teacher, data_dir):
    with closing(sqlite3.connect(data_dir / "classes.sqlite3")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    assert "newer release" in Browser().start().json["error"]["message"]


def test_a_damaged_file_is_named_and_the_rest_of_the_site_works(data_dir):
    data_dir.mkdir()
    (data_dir / "classes.sqlite3").write_text("not a database, " * 99)
    browser = Browser()
    assert "classes.sqlite3" in browser.start().json["error"]["message"]
    assert browser.client.post("/api/lists", json={"text": "cat cot"}).json["words"] == 2


def test_phones_wait_for_news_and_then_share_one_reply_for_each_host(monkeypatch):
    monkeypatch.setattr(holding, "_HOLD_SECONDS", (600, 600))
    asked, version = [], 1

    async def app(scope, _, send):
        asked.append(scope["path"])
        headers = [(b"x-version", b"A %d" % version)]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": b"%d" % version})

    async def ask(held, route, seen="", host=b"one"):
        headers, sent = [(b"x-seen", seen.encode()), (b"host", host)], asyncio.Queue()
        scope = {
            "method": "GET",
            "path": f"/class/{route}",
            "query_string": b"",
            "headers": headers,
        }
        await held(scope, None, sent.put)
        return [sent.get_nowait() for _ in "12"][1]["body"]

    async def scenario():
        nonlocal version
        held = holding.Holding(app)
        await ask(held, "join")
        hosts = [b"one"] * 50 + [b"other"]
        phones = asyncio.gather(*(ask(held, "follow", "A 1", host) for host in hosts))
        assert await ask(held, "follow", "A 0") == b"1"
        assert not phones.done()
        version = 2
        await ask(held, "move")
        return await phones

    with ThreadPoolExecutor(1) as apart:
        # Playwright may have a loop running on this thread.
        assert apart.submit(asyncio.run, scenario()).result() == [b"2"] * 51
    assert asked.count("/class/follow") == 3
