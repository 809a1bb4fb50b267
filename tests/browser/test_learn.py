import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import address, arrive, painted, scrolls_sideways, search_for, visit
from tests.learn.test_learn import FAULTY_COUNTS
from tests.support import LESSON, ROOT


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def answer(page, *texts):
    options = page.locator(".option span").all_text_contents()
    for text in texts:
        page.keyboard.press("abcdefg"[options.index(text)])
    if page.get_by_role("button", name="Check").count():
        page.keyboard.press("Enter")
    expect(page.locator(".question .feedback")).to_contain_text("Right.")


def test_the_whole_lesson_by_keyboard(page):
    visit(page, "/learn")
    tab_to(page, ".climber input")
    page.keyboard.type("card\n")
    expect(page.locator(".climber .feedback")).to_have_text("cold to card is not one step.")
    for word in ("cord", "card", "ward", "warm"):
        page.keyboard.type(f"{word}\n")
        expect(page.locator(".climb li:not(.goal)", has_text=word)).to_be_visible()
    expect(page.locator(".climber .feedback")).to_contain_text("a shortest ladder: 4 steps")

    for title, right in [
        ("Words as a graph", ["card", "cold", "core", "word"]),
        ("The queue and the layers", ["No, never"]),
        ("The first arrival", ["No, but an equally short one might"]),
        ("Why WAYS adds", ["4"]),
        ("Walking back to the DAG", ["ward", "worm"]),
        ("The cost on a real dictionary", ["579"]),
    ]:
        page.keyboard.press("Enter")
        arrive(page, title)
        if "queue" in title:
            for _ in range(4):
                page.keyboard.press("PageDown")
            expect(page.locator(".side .queue li")).to_have_text(["card", "core", "word"])
        answer(page, *right)

    page.keyboard.press("PageDown")
    arrive(page, "Build a list of your own")
    expect(page.locator(".brief .feedback")).to_have_text(
        "Not yet. Your list has 3 shortest ladders."
    )
    tab_to(page, ".brief textarea")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(" ".join({*LESSON, "wold", "wald"} - {"worm"}))
    expect(page.locator(".brief .feedback")).to_contain_text("You did it")
    assert "wald" in painted(page)


def test_predict_keeps_its_secrets_and_ends_with_a_score(page):
    questions = page.request.get(
        f"/api/internal/learn/predict?start=cold&end=warm&words={','.join(LESSON)}"
    ).json()["questions"]
    visit(page, "/learn?activity=predict")
    texts = painted(page)
    assert all(texts[word][1] > texts["Not discovered yet"][1] for word in LESSON[1:])
    assert "DIST 1" not in texts

    page.keyboard.press("End")
    for number, question in enumerate(questions):
        expect(page.locator(".position")).to_have_text(f"{question['step']} of 46")
        page.keyboard.press("PageDown")
        expect(page.locator(".position")).to_have_text(f"{question['step']} of 46")
        if number == 0:
            wrong = next(i for i, option in enumerate(question["options"]) if not option["right"])
            page.locator(".option").nth(wrong).click()
            if question["several"]:
                page.get_by_role("button", name="Check").click()
            reason = question["options"][wrong]["reason"].replace("*", "")
            expect(page.locator(".question .feedback")).to_contain_text(reason)
        else:
            answer(
                page, *[each["text"].strip("*") for each in question["options"] if each["right"]]
            )
        page.keyboard.press("Enter")
    expect(page.locator(".score")).to_have_text("Score: 7 of 8")
    page.reload()
    expect(page.locator(".score")).to_have_text("Score: 7 of 8")


def test_the_bug_lab_by_keyboard(page):
    visit(page, "/learn?activity=bugs")
    tab_to(page, ".brief select")
    for fault, count in FAULTY_COUNTS.items():
        expect(page.locator(".verdict")).to_contain_text(f"It gives {count}, not 3.")
        expect(page.locator(".pane > h2 span")).to_have_text(
            ["WAYS[warm] = 3", f"WAYS[warm] = {count}"]
        )
        if fault != "mark-on-dequeue":
            page.keyboard.press("ArrowDown")
    tab_to(page, ".brief > button")
    page.keyboard.press("Enter")
    expect(page.locator("#narration")).to_contain_text("First difference")
    expect(page.locator(".pane + .pane .queue li")).to_have_text(["cord", "gold", "gold"])
    tab_to(page, ".my-count")
    page.keyboard.type("2")
    expect(page.locator(".diagnosis button")).to_have_text(
        ["WAYS += 1", "Stop when END is first seen", "A stack for the queue"]
    )


def test_a_fault_that_happens_to_be_right_offers_a_list_that_exposes_it(page):
    visit(page, "/learn?activity=bugs&fault=plus-one&start=cow&end=mot&words=cow,mow,cot,mot")
    expect(page.locator(".verdict")).to_contain_text("happens to be right")
    page.get_by_role("link", name="exposes it").click()
    expect(page.locator(".verdict")).to_contain_text("It gives 2, not 3.")


def test_compare_runs_any_two_on_one_layout_and_one_clock(page):
    visit(page, "/learn?activity=compare&step=7")
    expect(page.locator(".results tbody tr")).to_have_count(6)
    page.select_option("[name=right]", "dfs")
    expect(page.locator(".pane + .pane .queue li")).to_have_text(["cold", "bold", "gold"])
    expect(page.locator(".pane:first-child .queue li")).to_have_text(["cord", "gold"])
    left, right = painted(page), painted(page, "#second-graph")
    assert len({round(right[word][0] - left[word][0]) for word in LESSON}) <= 2
    page.keyboard.press("PageDown")
    assert address(page)["step"] == "8"


def test_patterns_follow_the_chosen_word(page):
    visit(page, "/learn?activity=patterns")
    page.locator(".patterns button", has_text="cord").click()
    expect(page.locator(".patterns th")).to_have_text(["_ord", "c_rd", "co_d", "cor_"])


def test_presenting_hides_the_form_and_the_answer_until_it_is_revealed(page):
    visit(page, "/?start=cow&end=mot&words=cow,mow,cot,mot&by=layer")
    page.keyboard.press("p")
    expect(page.locator("#query")).to_be_hidden()
    page.keyboard.press("h")
    arrive(page, "How many shortest ladders from cow to mot?")
    expect(page.locator(".ladders")).to_be_hidden()
    for _ in range(3):
        page.keyboard.press("PageDown")
    arrive(page, "2 shortest ladders, 2 steps each")
    page.keyboard.press("p")
    expect(page.locator("#query")).to_be_visible()


def test_a_clicker_alone_gets_through_the_whole_plan(page):
    visit(page, "/learn?present=1")
    page.fill(".climber input", "typed before clicking on")
    titles = []
    while "Build a list of your own" not in titles and len(titles) < 120:
        page.keyboard.press("PageDown")
        expect(page.locator("main")).to_have_attribute("aria-busy", "false")
        titles.append(page.text_content("#answer"))
    assert (titles[-1], len(set(titles))) == ("Build a list of your own", 11)


def test_a_new_pair_stays_hidden(page):
    visit(page, "/?start=cow&end=mot&words=cow,mow,cot,mot&hide=1&step=0")
    search_for(page, "cow", "cot")
    arrive(page, "How many shortest ladders from cow to cot?")


def test_on_a_real_list_the_words_of_a_question_are_named_in_the_picture(page):
    visit(page, "/learn?screen=6&start=fool&end=sage")
    assert {"sage", "page", "sale"} <= set(painted(page))


def test_each_link_of_the_plan_opens_and_fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 844})
    links = re.findall(r"8765(/[^)]+)\)", (ROOT / "docs/teaching.md").read_text("utf-8"))
    titles = set()
    for link in links:
        visit(page, link)
        titles.add(page.text_content("#answer"))
        assert not scrolls_sideways(page), link
    assert len(titles) == 12
