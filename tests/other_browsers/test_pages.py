"""A short pass over every page in Firefox and in WebKit, the engine that every iPhone runs."""

import json
from urllib.parse import quote

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.test_truth import KHMER
from tests.support import LESSON_QUERY, run_webviz

# Selenium's own WebKitGTK class still makes this call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

IS_PAINTED = """const canvas = document.querySelector("#graph .surface canvas");
if (!canvas) return false;
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size > 20;"""


class Page:
    def __init__(self, browser, server, patience=30):
        self.browser, self.server, self.patience = browser, server, patience

    def until(self, script, seconds=None):
        wait = WebDriverWait(self.browser, seconds or self.patience, 0.05)
        return wait.until(lambda browser: browser.run(script))

    def visit(self, path, ready="[data-ready]"):
        # `open` can return while the old page is still there.
        self.browser.run("window.old = true")
        self.browser.open(path if "://" in path else self.server + path)
        self.until(f"return !window.old && !!document.querySelector('{ready}')")

    def shows(self, selector, text, seconds=None):
        return self.until(
            f"return document.querySelector({selector!r})?.innerText.includes({text!r})", seconds
        )


@pytest.fixture
def page(browser, server):
    return Page(browser, server)


@pytest.mark.parametrize(
    ("path", "headline", "pictured"),
    [
        ("/", "7 shortest ladders", True),
        (f"/embed?{LESSON_QUERY}", "3 shortest ladders", True),
        ("/?view=graph&step=700", "7 shortest ladders", True),
        ("/learn", "Solve one by hand", False),
        ("/learn?at=graph.1.ask", "Words as a graph", True),
        ("/learn?at=build.1.ask", "Build a list", True),
        ("/learn?at=patterns.1.ask", "How the graph is built", False),
        ("/learn?at=predict.2.ask", "Predict", True),
        ("/learn?activity=bugs", "Bug lab", True),
        ("/learn?activity=compare", "Compare searches", True),
        ("/explore?length=3", "words of 3 letters", True),
        ("/explore?tab=puzzles&length=3", "Puzzles from", False),
    ],
)
def test_a_page_opens(page, path, headline, pictured):
    page.visit(path)
    assert page.shows("#answer", headline)
    assert not pictured or page.until(IS_PAINTED)
    assert page.browser.run("return document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("path", "made_by_its_script"),
    [
        ("/edit", ".card"),
        ("/join", ".door form:not([hidden])"),
        ("/play?length=3", ".ladder-builder input"),
    ],
)
def test_a_page_with_no_search_opens(page, path, made_by_its_script):
    page.visit(path, made_by_its_script)
    assert page.browser.run("return document.documentElement.scrollWidth <= innerWidth")


def test_the_worksheet_and_the_offline_page_open(page, tmp_path):
    page.visit(f"/worksheet?{LESSON_QUERY}", ".key")
    assert page.shows(".answer", "3 shortest ladders")
    run_webviz("export", "cold", "warm", "-o", tmp_path / "page.html")
    page.visit((tmp_path / "page.html").as_uri())
    assert page.until(IS_PAINTED)


def test_a_program_runs_in_the_sandbox_and_an_endless_one_is_stopped(page):
    page.visit("/code?fault=plus-one", "main[data-ready]")
    page.browser.click("#run")
    assert page.shows("#verdict[data-result=wrong]", "It should add 2", seconds=120)
    assert page.until(IS_PAINTED)

    endless = json.dumps("input()\nwhile True: pass")
    page.browser.run(f"localStorage.setItem('code-draft:length', {endless!r})")
    page.visit("/code", "main[data-ready]")
    page.browser.click("#run")
    assert page.shows("#verdict[data-result=error]", "stopped it at line 2", seconds=120)


def test_a_ladder_is_climbed_and_a_question_answered(page):
    page.visit("/learn?at=by-hand.1.ask")
    page.browser.type(".ladder-builder input", "cord" + Keys.ENTER)
    assert page.shows(".built-ladder [aria-label=cord] mark", "r")
    page.visit("/learn?at=arrival.1.ask")
    page.browser.click(".option:last-child")
    assert page.shows(".question .feedback", "Right.")


def test_pause_takes_a_click_that_lasts_several_steps(page):
    page.visit("/?start=fool&end=sage&by=edge&step=0&speed=20")
    page.browser.click(".play")
    page.shows(".play", "Pause")
    page.browser.click(".play", seconds=0.4)
    assert page.shows(".play", "Play")


@pytest.mark.parametrize("opener", ["#own-list", "#share", "#keys"])
def test_a_dialog_is_only_as_tall_as_what_it_holds(page, opener):
    page.visit("/")
    if opener == "#own-list":
        page.browser.click("#edit-list")
        page.until('return document.querySelector("#list-editor").dataset.tool')
    if opener == "#keys":
        page.browser.click(".options summary")
    page.browser.click(opener)
    height, window = page.until("""const dialog = document.querySelector("dialog[open]");
        return dialog && [dialog.offsetHeight, innerHeight]""")
    assert 200 < height < 0.75 * window


def test_letters_are_those_of_the_server(page):
    page.visit(quote(f"/?start={KHMER[0]}&end={KHMER[2]}&words={','.join(KHMER)}", "/?=&,"))
    marks = 'return [...document.querySelectorAll(".rungs mark")].map((mark) => mark.textContent)'
    assert page.browser.run(marks) == ["ក្ល", "ម"]
