"""A live class when things go wrong: a lost connection, a restart, a full disk, a broken phone."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import Class, climb, follows
from tests.browser.support import (
    server_down,
)
from tests.support import LESSON_LADDERS, disk_full, serving


def test_a_vote_that_waited_for_the_server_is_counted_though_the_teacher_hurries(
    new_page, tmp_path
):
    with ExitStack() as running:
        url = running.enter_context(serving(tmp_path))
        room = Class(new_page, url, "at=arrival.1.ask")
        _, late = room.join(), room.join()
        room.vote(0)
        running.close()
        expect(room.teacher.locator(".class-trouble")).to_contain_text("No vote is lost")
        late.locator("#options button").nth(2).click()
        running.enter_context(serving(tmp_path, "--port", url.rpartition(":")[2]))
        room.reveal()
        expect(room.teacher.locator("#tally")).to_have_text("1 of 2 right")


@pytest.mark.journey
@pytest.mark.needs_a_server
def test_a_reload_or_a_lost_connection_loses_no_vote(new_page, server):
    room = Class(new_page, server, "at=arrival.1.ask")
    first, second = room.join(), room.join()
    room.vote(2)
    second.route("**/class/vote*", lambda route: route.abort())
    second.locator("#options button").first.click()
    expect(second.locator(".ballot-note")).to_have_text("Sending…")
    for page in (second, first, room.teacher):
        page.reload()
    expect(first.locator("#options [aria-pressed=true]")).to_contain_text("No, never")
    room.has_answers(1)
    second.unroute("**/class/vote*")
    room.has_answers(2)
    room.reveal()
    expect(first.locator(".feedback")).to_contain_text("Right.")
    expect(second.locator(".feedback")).to_contain_text("Not quite.")


def test_a_phone_that_leaves_drops_out_of_the_count(new_page, server):
    room = Class(new_page, server, "at=arrival.1.ask")
    _, leaver = room.join(), room.join()
    expect(room.teacher.locator("#tally")).to_have_text("0 of 2 answered")
    leaver.goto("about:blank")
    expect(room.teacher.locator("#tally")).to_have_text("0 of 1 answered", timeout=40_000)


def test_a_lost_connection_moves_no_option(new_page, server):
    phone = Class(new_page, server, "at=arrival.1.ask").join()
    place = phone.locator("#options button").first.bounding_box()
    phone.route("**/class/**", lambda route: route.abort())
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.locator(".class-trouble")).to_be_in_viewport()
    assert phone.locator("#options button").first.bounding_box() == place


@pytest.mark.parametrize("part", ["by-hand", "arrival"], ids=["ladder", "vote"])
def test_a_full_disk_is_told_of_at_once_on_both_screens_and_loses_no_vote(new_page, part):
    command = [sys.executable, "-m", "webviz", "--no-browser", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        ExitStack() as stack,
    ):
        stack.callback(server.terminate)
        room = Class(new_page, server.stdout.readline().split()[-1].rstrip("/"), f"at={part}.1.ask")
        phone, trouble = room.join(), room.teacher.locator(".class-trouble")
        follows(phone, room.teacher)
        with disk_full(pid=server.pid):
            if part == "by-hand":
                climb(phone, LESSON_LADDERS[0])
            else:
                phone.locator("#options button").first.click()
            expect(phone.locator(".ballot-note")).to_contain_text("Not counted yet")
            expect(trouble).to_contain_text("Free some disk space")
            room.press()
        room.has_answers(1)
        expect(trouble).to_be_empty()
        room.reveal()


@pytest.mark.parametrize(
    "fault",
    [
        "CanvasRenderingContext2D.prototype.fillRect = () => { throw new Error(); };",
        "HTMLCanvasElement.prototype.getContext = () => null;",
    ],
    ids=["throws", "no context"],
)
def test_a_phone_that_cannot_paint_still_follows_and_votes(new_page, server, fault):
    room, phone = Class(new_page, server, "at=arrival.1.ask"), new_page(390, 664)
    phone.add_init_script(fault + 'addEventListener("error", (event) => event.preventDefault());')
    phone.goto(f"/join?code={room.code}")
    room.phones.append(phone)
    expect(phone.locator("#graph .unpainted")).to_be_visible()
    room.vote(0)
    room.reveal()
    for _ in ("the BFS tree", "the next part", "its question"):
        room.press()
    room.vote(1)


def test_a_list_that_is_sent_with_no_connection_is_counted_when_there_is_one(new_page, server):
    room = Class(new_page, server, "at=build.1.ask")
    phone = room.join()
    with server_down(phone):
        phone.fill(".question textarea", phone.input_value(".question textarea") + " corm")
        phone.get_by_role("button", name="Send").click()
        expect(phone.locator(".ballot-note")).to_have_text("Sending…")
    expect(phone.locator(".ballot-note")).to_contain_text("your list has 4")
