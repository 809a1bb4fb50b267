"""The page says only what is true, also when the server is slow or gone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import (
    arrive,
    ask_what_if,
    finder,
    held,
    search_for,
    server_down,
    tick_move,
    visit,
)
from tests.support import LESSON, LESSON_QUERY, run_webviz

FOOL_TO_SAGE = "7 shortest ladders, 6 steps each"
# Python and the browsers part these differently: a subscript consonant joins the letter before.
KHMER = ["ក្រក", "ក្លក", "ក្លម"]


def offline(tmp_path, *arguments, words=None):
    out = tmp_path / "page.html"
    source = ["--words", "-"] if words else []
    stdin = " ".join(words or []).encode()
    assert run_webviz("export", *arguments, *source, "-o", out, stdin=stdin)[0] == 0
    return out.as_uri()


def test_a_played_ladder_is_shared_unplayed(page):
    visit(page, f"/explore?tab=puzzles&words={','.join(LESSON)}&steps=2")
    page.get_by_role("button", name="Hint").click()
    page.fill(".ladder-builder input", page.text_content(".ladder-builder .feedback .word"))
    page.press(".ladder-builder input", "Enter")
    expect(page.locator(".built-ladder li:not(.gap, .goal)")).to_have_count(2)
    page.click("#share")
    expect(page.locator(".address")).not_to_have_value("")
    assert "mine" not in page.input_value(".address")


def test_a_count_that_was_cut_short_is_not_given_as_exact(page):
    visit(page, "/?start=cold&end=warm&extra=10")
    expect(page.locator(".longer")).to_contain_text("of 8 steps and at least 30,339 of 9 steps")


def test_it_says_when_no_ladder_is_longer(page):
    visit(page, "/?start=cow&end=mot&words=cow,mow,cot,mot&extra=3")
    expect(page.locator(".longer")).to_have_text("There is no longer ladder within 3 more steps.")


def test_a_banned_word_is_called_banned_and_is_never_used(page):
    visit(page, f"/?{LESSON_QUERY}&ban=word&whatif=1&mine=cold,cord,word")
    expect(page.locator(".why")).to_have_text("word is banned.")
    visit(page, "/?start=zool&end=pool&endpoints=start-free&ban=zool")
    arrive(page, "No ladder from zool to pool")
    expect(page.locator(".notices")).to_contain_text("“zool” is banned.")
    expect(page.locator(".edits .chip")).to_have_text("banned zool ✕")


@pytest.mark.parametrize("kind", ["offline", "embed", "hidden", "learn"])
def test_a_page_without_the_controls_states_the_rules(page, tmp_path, kind):
    edits = f"{LESSON_QUERY}&ban=cord&add=wold"
    paths = {"embed": f"/embed?{edits}", "hidden": f"/?{edits}&hide=1", "learn": f"/learn?{edits}"}
    flags = "--ban", "cord", "--add", "wold"
    visit(page, paths.get(kind) or offline(tmp_path, "cold", "warm", *flags, words=LESSON))
    assert "Banned: cord. Added: wold." in page.inner_text("main")


def test_an_offline_page_counts_the_ladders_that_it_lacks(page, tmp_path):
    visit(page, offline(tmp_path, "fool", "sage", "--extra", "2"))
    answer = page.request.get("/api/solve?start=fool&end=sage&extra=2&limit=10000").json()
    assert len(answer["ladders"]) > 1000
    expect(page.locator(".longer")).to_contain_text(f"{len(answer['ladders']):,} in all.")


def test_with_the_server_down_copy_link_copies_the_link(page):
    visit(page, f"/?{LESSON_QUERY}")
    with server_down(page):
        page.click("#share")
        expect(page.locator("#share-dialog .field-error:not(:empty)")).to_contain_text(
            "does not answer"
        )
        page.click(".copy-link")
        expect(page.locator("#toast")).to_contain_text("Copied")
    page.keyboard.press("Escape")
    finder(page).press("ControlOrMeta+v")
    expect(page.locator(".finder input")).to_have_value(page.url)


def test_with_the_server_down_saving_a_file_says_so(page):
    visit(page, f"/?{LESSON_QUERY}")
    page.click("#share")
    expect(page.locator(".address")).not_to_have_value("")
    with server_down(page):
        page.get_by_text("Save the picture").click()
        expect(page.locator("#share-dialog .field-error:not(:empty)")).to_contain_text(
            "does not answer"
        )


def test_with_the_server_down_hint_does_not_deny_the_ladder(page):
    page.route("**/mark?*", lambda route: route.abort())
    visit(page, f"/explore?tab=puzzles&words={','.join(LESSON)}&pair=cold,warm")
    feedback = page.locator(".ladder-builder .feedback")
    expect(feedback).to_contain_text("does not answer")
    page.get_by_role("button", name="Hint").click()
    expect(feedback).to_contain_text("does not answer")
    page.unroute("**/mark?*")
    page.get_by_role("button", name="Hint").click()
    expect(feedback).to_have_text("Try cord.")


@pytest.mark.journey
@pytest.mark.needs_a_server
def test_with_the_server_down_a_ticked_move_does_not_stand_over_the_old_answer(page):
    visit(page, "/")
    with server_down(page):
        tick_move(page, "add or remove")
        arrive(page, "No answer came from the server")
        expect(page.locator("#graph")).to_be_hidden()
        page.get_by_role("button", name="Back to the last answer").click()
        arrive(page, FOOL_TO_SAGE)
        expect(page.get_by_label("add or remove one")).not_to_be_checked()
        tick_move(page, "add or remove")
        arrive(page, "No answer came from the server")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#answer")).to_contain_text("shortest ladder")
    assert "resize" in page.url


def test_a_picker_goes_back_to_what_is_shown_when_its_request_fails(page):
    visit(page, "/learn?activity=bugs&fault=stack")
    with server_down(page):
        page.select_option(".brief select", "elif")
        expect(page.locator(".brief select")).to_have_value("stack")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".verdict")).to_contain_text("It gives 0, not 3.")


def test_an_error_shows_while_presenting_and_the_clicker_tries_again(page):
    visit(page, "/learn?at=1.1.reveal&present=1")
    with server_down(page):
        page.keyboard.press("PageDown")
        expect(page.get_by_role("alert").filter(has_text="does not answer")).to_be_visible()
    page.keyboard.press("PageDown")
    arrive(page, "Words as a graph")
    expect(page.locator(".trouble")).to_be_empty()


def test_a_hung_search_does_not_leave_the_old_headline(page):
    visit(page, "/")
    with held(page):
        search_for(page, "head", "tail")
        expect(page.locator("#answer")).to_have_text("Searching from head to tail…")
    arrive(page, "7 shortest ladders, 5 steps each")


def test_a_ladder_may_be_written_in_any_usual_way(page):
    visit(page, f"/?{LESSON_QUERY}&whatif=1")
    ask_what_if(page, ".if-mine")
    for typed, left in [
        ("['cold', 'cord']", "3 steps"),
        ("cold => cord => card", "2 steps"),
        ("Cold, cord, card, ward.", "1 step"),
        ("1) cold 2) cord", "3 steps"),
    ]:
        page.fill(".why-not input", typed)
        page.keyboard.press("Enter")
        expect(page.locator(".why")).to_have_text(f"Good so far, with {left} to go.")


def test_islands_with_no_bridge_point_to_moves_and_the_larger_list(page):
    visit(page, "/?start=apple&end=lemon")
    page.get_by_role("button", name="Large English with steps that add or remove").click()
    arrive(page, "4 shortest ladders, 10 steps each")


def test_the_server_says_what_a_letter_is(page):
    # As in Safari, which would part the first word in three.
    page.add_init_script("delete Intl.Segmenter")
    visit(page, f"/?start={KHMER[0]}&end={KHMER[2]}&words={','.join(KHMER)}")
    expect(page.locator(".rungs mark")).to_have_text(["ក្ល", "ម"])


def test_choices_in_an_address_are_shown_as_the_server_takes_them_in_any_case(page):
    visit(page, "/?start=cat&end=chat&list=Large&moves=Change,RESIZE&view=Graph")
    expect(page.locator("#query [name=list]")).to_have_value("list=large")
    expect(page.locator(".moves [value=resize]")).to_be_checked()
    expect(page.locator(".view-switch")).to_have_attribute("data-shown", "graph")
