"""A visit to each page of a static site, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import Keys

from tests.other_browsers.test_pages import IS_PAINTED, Page
from tests.support import LESSON_QUERY

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

PYTHON_SECONDS = 120


@pytest.fixture
def page(browser, site):
    return Page(browser, site, PYTHON_SECONDS)


@pytest.mark.parametrize(
    ("path", "headline"),
    [
        (f"/embed/?{LESSON_QUERY}", "3 shortest ladders"),
        ("/learn/?at=predict.2.ask", "Predict"),
        ("/practise/", "Do BFS from"),
        ("/explore/?length=3", "words of 3 letters"),
    ],
)
def test_a_page_draws_what_python_sends(page, path, headline):
    page.visit(path)
    assert page.shows("h1", headline)
    assert page.until(IS_PAINTED)


@pytest.mark.parametrize(
    ("path", "made_in_the_browser"),
    [
        ("/teach/?lesson=short", ".lesson option"),
        ("/edit/", ".card"),
        ("/play/?length=3", ".ladder-builder input"),
        (f"/worksheet/?{LESSON_QUERY}", ".key"),
        (f"/slides/?{LESSON_QUERY}", "main svg"),
        ("/plan/?lesson=short", "#print"),
        ("/questions/?n=1", "main svg"),
        ("/puzzles/?n=1&length=3", "#print"),
    ],
)
def test_a_page_with_no_picture_opens(page, path, made_in_the_browser):
    page.visit(path, made_in_the_browser)
    assert page.browser.run("return document.documentElement.scrollWidth <= innerWidth")


def test_a_search_is_answered_a_list_is_kept_and_a_long_job_is_given_up(page):
    page.visit("/")
    page.browser.run("document.querySelector('#query [name=end]').value = ''")
    page.browser.type("#query [name=end]", "warm" + Keys.ENTER)
    assert page.until("return document.title.startsWith('fool → warm')")
    assert page.until("return document.documentElement.dataset.offline")

    page.browser.run("fetch('api/internal/questions?format=csv&n=500&list=large&difficulty=hard')")
    assert page.shows("#progress", "Making questions")
    page.browser.click("#progress button")
    page.browser.run("""const body = new URLSearchParams({ text: "cat cot cog dog" });
        fetch("api/lists", { method: "POST", body })
            .then((reply) => reply.json()).then(({ id }) => { window.stored = id; });""")
    stored = page.until("return window.stored", seconds=20)
    page.visit(f"/?list={stored}&start=cat&end=dog")
    assert page.shows("#answer", "1 shortest ladder, 3 steps")


def test_a_program_is_run_and_judged(page):
    page.visit("/code/?fault=plus-one", "main[data-ready]")
    page.browser.click("#run")
    assert page.shows("#verdict[data-result=wrong]", "It should add 2")
