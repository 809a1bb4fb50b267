"""The pupils' page, and what a teacher does to make it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import address, assert_accessible, scrolls_sideways
from tests.support import run_webviz
from webviz.words.bundled import bundled_list


def add(page, word):
    page.fill(".rails input", word)
    page.keyboard.press("Enter")


def solve_by_hints(page):
    rungs = page.locator(".built-ladder li")
    while page.locator(".rails input").is_visible():
        height = rungs.count()
        page.get_by_role("button", name="Hint").click()
        expect(page.locator(".feedback")).to_contain_text("Try")
        add(page, page.inner_text(".feedback .word"))
        expect(rungs).to_have_count(height + 1)
    expect(page.locator(".feedback")).to_contain_text("That is a shortest ladder")


@pytest.mark.journey
@pytest.mark.parametrize("is_file", [False, True], ids=["served", "file"])
def test_a_set_is_played_to_its_end_on_a_phone(new_page, tmp_path, is_file):
    page, url = new_page(390, 664), "/play?n=2&steps=3&familiar=everyday"
    if is_file:
        flags = ["-n", 2, "--steps", 3, "--familiar", "everyday", "--play"]
        assert run_webviz("make", "puzzles", *flags, "-o", tmp_path / "p.html")[0] == 0
        url = (tmp_path / "p.html").as_uri()
        page.context.set_offline(True)
    page.goto(url)
    opened = page.url
    add(page, "zzzzzzzz")
    expect(page.locator(".feedback")).to_contain_text("does not have")
    solve_by_hints(page)
    assert page.get_by_role("link", name="computer").count() == (not is_file)
    page.get_by_role("button", name="Next puzzle").click()
    page.reload()
    expect(page.locator("h1")).to_have_text("Puzzle 2 of 2")
    expect(page.locator(".numbers .solved")).to_have_count(1)
    solve_by_hints(page)
    expect(page.locator(".won")).to_contain_text("all 2 puzzles")
    assert (page.url, scrolls_sideways(page)) == (opened, False)
    if not is_file:
        assert_accessible(page)


def test_a_vocabulary_is_pasted_and_its_puzzles_are_handed_on(page):
    page.goto("/explore?tab=puzzles&familiar=everyday")
    page.click(".vocabulary summary")
    page.fill(".vocabulary textarea", "cat dog fish elephant")
    page.get_by_role("button", name="Practise these").click()
    expect(page.locator(".shortfall")).to_contain_text("3 of the 4 words to practise can be used")
    page.reload()
    page.click(".vocabulary summary")
    expect(page.locator(".vocabulary textarea")).to_have_value("cat dog elephant fish")
    page.fill("[name=ban]", "fish")
    page.keyboard.press("Enter")
    expect(page.locator(".shortfall")).to_contain_text("2 of the 4 words")
    page.fill("[name=n]", "3")
    expect(page.locator(".set .puzzle")).to_have_count(3)
    first = page.locator(".set .puzzle").first.get_attribute("data-pair").split(",")
    page.goto(page.get_attribute(".play-set", "href"))
    expect(page.locator(".task")).to_contain_text("Turn {} into {}".format(*first))


def test_back_returns_to_the_puzzle_before(page):
    page.goto("/explore?tab=puzzles")
    for number in (1, 2):
        page.locator(".set .puzzle").nth(number).click()
    page.go_back()
    expect(page.locator(".set .puzzle").nth(1)).to_have_attribute("aria-pressed", "true")


def test_the_sheet_keeps_its_rewording_and_prints_after_a_typed_number(page):
    page.add_init_script("window.print = () => (document.title = 'printed')")
    page.goto("/puzzles")
    page.fill("h1", "Wortleitern")
    page.fill("[name=n]", "10")
    page.locator("#print").click(no_wait_after=True)
    expect(page.locator(".puzzle")).to_have_count(10)
    expect(page).to_have_title("printed")
    expect(page.locator("h1")).to_have_text("Wortleitern")


def test_the_commonest_words_of_a_file_with_counts_are_familiar_from_the_start(page):
    words = [f"{word}ö" for word in bundled_list("common").of_length(4)]
    text = "\n".join(f"{word} {10**6 // rank}" for rank, word in enumerate(words, 1))
    page.goto("/explore?tab=puzzles")
    page.click("#own-list")
    page.set_input_files(
        "[type=file]", {"name": "de.txt", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(page.locator(".commonest")).to_contain_text("commonest will count as familiar")
    page.click(".use")
    page.wait_for_url(re.compile("familiar=[0-9a-f]{20}"))
    expect(page.locator(".facts")).to_contain_text("the commonest words are enough")
    expect(page.locator(".familiar.for-puzzles option")).to_have_text(
        ["Every word", re.compile("Top .* of de.txt")]
    )
    assert address(page)["list"] != address(page)["familiar"]


def test_share_on_explore_saves_the_whole_graph(page):
    page.goto("/explore?length=3")
    page.wait_for_selector("#graph[data-ready]")
    page.click("#share")
    with page.expect_download() as download:
        page.get_by_role("button", name="Table of words").click()
    rows = download.value.path().read_text("utf-8-sig").splitlines()
    assert len(rows) == 1 + len(bundled_list("common").of_length(3))
