"""What only a static site has: starting Python, working offline, and storing in the browser."""

import shutil
from collections import Counter
from contextlib import ExitStack
from itertools import product
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from scripts.static_host import hosting
from tests.browser.code import judged, open_code_page
from tests.browser.support import (
    address,
    arrive,
    ask_site,
    assert_accessible,
    held,
    painted,
    paste_list,
    printed_pages,
    search_for,
    violations,
    visit,
)
from tests.browser.tabs import SiteTab
from tests.practise.programs import PROGRAMS
from tests.site.teacher import ROOMS, SYLLABLES, flags_for_own_material, make_site
from tests.support import SUB_PATH

FARM = ["".join(each) for each in product("cmpr", "aeiou", "gstwxy")]
# As in browsers where each page must start a Python of its own.
NO_SHARED_WORKER = "delete window.SharedWorker"
PYTHON_PATIENCE = 60_000


@pytest.fixture(scope="module")
def teachers_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("teacher")
    return make_site(folder / "site", *flags_for_own_material(folder), "--data-dir", folder)


@pytest.fixture
def host(teachers_site, tmp_path):
    shutil.copytree(teachers_site, f"{tmp_path}/host{SUB_PATH}")
    with hosting(tmp_path / "host") as started:
        yield started
    assert started.not_found == []


@pytest.fixture
def new_visitor(browser, host):
    """Opens a page in a browser that has never been to the site."""
    tabs = []
    with ExitStack() as stack:

        def opened(script=None):
            tabs.append(SiteTab(browser, host.url + SUB_PATH))
            context = stack.enter_context(tabs[-1].context)
            context.set_default_timeout(PYTHON_PATIENCE)
            if script:
                context.add_init_script(script)
            return tabs[-1].page

        yield opened
    assert [fault for tab in tabs for fault in tab.faults] == []


def wait_until(page, state):
    page.wait_for_selector(f"html[data-{state}=ready]", state="attached")


def saved_by(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value


def test_the_first_pages_are_played_while_python_is_held_back(new_visitor, host):
    host.lets_python_through.clear()
    page = new_visitor()
    visit(page, "/")
    assert "sage" in painted(page)
    page.keyboard.press("Home")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => /step=[1-9]/.test(location.search)")

    for name, headline in [("explore", "islands"), ("teach", "Teach breadth"), ("learn", "queue")]:
        page.click(f".pages [data-page={name}]")
        expect(page.locator("#answer")).to_contain_text(headline, ignore_case=True)
    for lesson in ("", "full", "short"):
        visit(page, f"/learn/?lesson={lesson}")
        for _ in range(2):
            before = address(page)["at"]
            page.keyboard.press("PageDown")
            page.wait_for_function("(at) => !location.search.includes(`at=${at}`)", arg=before)
    page.goto("/code/")
    expect(page.locator(".cm-editor")).to_be_visible()
    assert not [path for path, _ in host.sent if path.endswith(".wasm")]


def test_learn_waits_for_the_library_that_draws_its_picture(new_visitor):
    page = new_visitor()
    with held(page, "**/vis-network.min.js"):
        page.goto("/learn/", wait_until="commit")
        page.wait_for_url("**/*lesson=*", wait_until="commit")
        page.wait_for_timeout(500)
    page.wait_for_selector("[data-ready]", state="attached")
    assert "room1" in painted(page)


def test_what_is_typed_while_python_loads_is_kept_and_answered(new_visitor, host):
    host.lets_python_through.clear()
    page = new_visitor()
    visit(page, "/")
    search_for(page, "cat", "dog")
    expect(page.locator("#progress")).to_contain_text("Getting Python")
    assert violations(page, ["region", "aria-progressbar-name", "button-name"]) == []
    search_for(page, "cold", "warm")
    page.fill("#query [name=start]", "wor")
    host.lets_python_through.set()
    wait_until(page, "python")
    expect(page).to_have_title("cold → warm · Word ladders")
    expect(page.locator("#query [name=start]")).to_have_value("wor")
    expect(page.locator("#progress")).to_have_count(0)


def test_if_python_cannot_be_downloaded_it_says_so_and_tries_again(new_visitor, host):
    host.lets_python_through.clear()
    page = new_visitor()
    visit(page, "/")
    search_for(page, "cold", "warm")
    expect(page.locator("#progress")).to_be_visible()
    host.is_down = True
    host.lets_python_through.set()
    expect(page.locator(".trouble")).to_contain_text("Python could not be downloaded")
    host.is_down = False
    page.get_by_role("button", name="Try again").click()
    wait_until(page, "python")
    expect(page).to_have_title("cold → warm · Word ladders")


def test_a_network_that_fails_at_the_very_start_is_blamed_and_then_made_up_for(new_visitor, host):
    page = new_visitor()
    # The page starts Python from an animation frame, so this holds that back.
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    visit(page, "/")
    host.is_down = True
    page.clock.resume()
    search_for(page, "cold", "warm")
    expect(page.locator(".trouble")).to_contain_text("Check that you are online")
    host.is_down = False
    page.get_by_role("button", name="Try again").click()
    wait_until(page, "offline")


@pytest.mark.parametrize("script", [None, NO_SHARED_WORKER], ids=["shared", "its own"])
def test_after_one_visit_everything_works_with_the_network_cut(new_visitor, host, script):
    page = new_visitor(script)
    visit(page, "/")
    wait_until(page, "offline")
    large = Counter(path for path, size in host.sent if size > 1_000_000)
    assert (len(large), set(large.values())) == (4, {1})
    host.is_down = True
    page.context.set_offline(True)

    paste_list(page, "\n".join(FARM), "Farm")
    search_for(page, "cat", "pig")
    arrive(page, "6 shortest ladders, 3 steps each")
    stored = address(page)["list"]
    page.reload()
    wait_until(page, "python")
    arrive(page, "6 shortest ladders, 3 steps each")

    page.click(".pages [data-page=explore]")
    wait_until(page, "python")
    arrive(page, "120 words of 3 letters, 1 island")
    page.goto(f"/worksheet?list={stored}&start=cat&end=pig&around=1")
    sheet, key = printed_pages(page, "A4")
    assert "cat to pig" in sheet
    assert "6 shortest ladders" in key
    open_code_page(page, "/code?task=count")
    assert judged(page, PROGRAMS["adds-one"]["code"]) == "wrong"


def test_a_new_upload_replaces_the_old_site_and_keeps_the_visitors_lists(
    new_visitor, host, tmp_path
):
    page = new_visitor()
    visit(page, "/learn/")
    page.keyboard.press("PageDown")
    bookmark = page.url
    visit(page, "/")
    wait_until(page, "offline")
    paste_list(page, "\n".join(FARM), "Farm")
    page.wait_for_url("**/*list=*")
    own_list = page.url
    kept = "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
    old_folder = page.evaluate("JSON.parse(document.querySelector('#site').textContent).folder")

    make_site(f"{tmp_path}/host{SUB_PATH}", "--lesson", "short")
    host.sent.clear()
    visit(page, bookmark)
    assert address(page)["lesson"] == "short"
    wait_until(page, "offline")
    addresses = page.evaluate(f"{kept}.then((requests) => requests.map(({{ url }}) => url))")
    assert len(addresses) > 50
    assert not [each for each in addresses if old_folder in each]
    assert max(size for _, size in host.sent) < 1_000_000, "Python has not changed."

    host.is_down = True
    visit(page, own_list)
    expect(page.locator("#query option:checked")).to_have_text("Farm")
    expect(page.locator("#query option", has_text="corridor")).to_have_count(0)


def test_the_teachers_own_material_is_offered_and_nothing_that_needs_a_server(new_visitor):
    page = new_visitor()
    visit(page, "/learn")
    assert "room1" in painted(page)
    expect(page.locator("#start-class, .join-class, .again")).to_have_count(0)

    visit(page, "/teach")
    expect(page.locator(".lesson option:checked")).to_have_text("Rooms & <b>doors</b>")
    expect(page.locator(".week h2")).to_have_text(
        ["Prepare a lesson", "Print handouts", "Set homework", "Publish"]
    )
    expect(page.locator(".needs-a-server")).to_contain_text("live class")
    expect(page.locator(".save-site")).to_have_count(0)
    assert_accessible(page)
    page.select_option(".lesson", "short")
    expect(page.locator(".facts")).to_contain_text("A to H")

    visit(page, "/")
    for name, first in [("Syllables <1>", SYLLABLES[0][0]), ("corridor", "room")]:
        page.select_option("#query [name=list]", label=name)
        page.wait_for_url(f"**/*name={name[:8]}*")
        expect(page.locator("#query option", has_text=name)).to_have_count(1)
        assert any(text.startswith(first) for text in painted(page))
    page.click("#share")
    expect(page.locator(".code-button")).to_be_visible()
    expect(page.locator(".unshared")).to_be_hidden()


@pytest.mark.parametrize("kind", ["list", "graph"])
def test_a_link_that_others_cannot_open_says_so_and_offers_the_file(new_visitor, kind):
    page = new_visitor()
    visit(page, "/")
    text = "\n".join(FARM if kind == "list" else ROOMS[:70])
    stored = ask_site(page, "POST", f"/api/{kind}s", {"text": text, "name": "Mine"}).json()["id"]
    visit(page, f"/?{kind}={stored}")
    headline = page.inner_text("#answer")
    page.click("#share")
    expect(page.locator(".unshared")).to_contain_text("Others cannot open this link")
    expect(page.locator(".code-button")).to_be_hidden()
    assert_accessible(page)
    link = page.input_value("#share-dialog .address")
    file = saved_by(page, page.get_by_role("button", name="Save “Mine” as a file"))

    friend = new_visitor()
    friend.goto(link)
    wait_until(friend, "python")
    expect(friend.locator("body")).to_contain_text(f"That {kind} is not on this site")
    ask_site(friend, "POST", f"/api/{kind}s", {"text": file.path().read_text()})
    visit(friend, link)
    arrive(friend, headline)


def test_two_tabs_with_a_python_each_both_keep_their_lists(new_visitor):
    first = new_visitor(NO_SHARED_WORKER)
    second = first.context.new_page()
    visit(first, "/")
    visit(second, first.url)
    lists = [
        ask_site(page, "POST", "/api/lists", {"text": "\n".join(words)}).json()["id"]
        for page, words in [(first, FARM), (second, FARM[1:])]
    ]
    for page, stored in product([first, second], lists):
        assert ask_site(page, "GET", f"/api/words?list={stored}").status == 200


def test_a_visitors_lesson_survives_a_reload_and_is_said_to_be_private(new_visitor):
    page = new_visitor(NO_SHARED_WORKER)
    page.goto("/edit/?lesson=short")
    page.wait_for_selector(".card")
    page.fill("#editor .title", "My own")
    page.click("#editor .save")
    expect(page.locator("#saved-dialog")).to_contain_text("only in this browser")
    page.click(".open-lesson")
    page.wait_for_selector("[data-ready]", state="attached")
    expect(page.locator("#query [name=start]")).to_have_value("A")
    page.click("#share")
    file = saved_by(page, page.locator(".unshared button"))
    assert 'title = "My own"' in file.path().read_text()

    friend = new_visitor()
    friend.goto(page.url)
    friend.wait_for_selector("text=That lesson is not on this site")


def test_a_long_job_shows_progress_and_can_be_given_up(new_visitor):
    page = new_visitor()
    visit(page, "/")
    wait_until(page, "python")
    # This would take minutes.
    page.evaluate("""() => {
        window.reply = fetch("api/internal/questions?format=csv&n=500&list=large&difficulty=hard")
            .then((response) => response.json());
    }""")
    expect(page.locator("#progress")).to_contain_text("Making questions…")
    page.keyboard.press("Home")
    page.wait_for_function("() => location.search.includes('step=0')")
    page.get_by_role("button", name="Stop").click()
    assert page.evaluate("reply")["error"]["code"] == "stopped"
    search_for(page, "cold", "warm")
    expect(page).to_have_title("cold → warm · Word ladders")
    assert page.get_attribute("html", "data-python") == "ready"


def test_a_students_program_can_reach_nothing(new_visitor, host):
    page = new_visitor()
    open_code_page(page, "/code?task=count")
    tries = f"""
import js
print("origin", js.origin)
request = js.XMLHttpRequest.new()
request.open("GET", "{host.url}{SUB_PATH}/licences.txt", False)
request.send()
"""
    assert judged(page, tries) == "error"
    expect(page.locator("main")).to_contain_text("origin null")
    assert not [path for path, _ in host.sent if path.endswith("licences.txt")]


def test_opened_from_the_disk_it_says_what_to_do(page, teachers_site):
    page.goto((teachers_site / "index.html").as_uri())
    expect(page.locator("body")).to_contain_text("only from a web host")


def test_teach_saves_a_site_that_opens_on_the_search_in_its_form(page, browser, tmp_path):
    visit(page, "/teach")
    paste_list(page, "\n".join(FARM), "Farm")
    page.wait_for_url("**/*list=*")
    search_for(page, "cat", "pig")
    page.get_by_role("button", name="Publish…").click()
    assert_accessible(page)
    with page.expect_download(timeout=PYTHON_PATIENCE) as download:
        page.click(".save-site")
    with ZipFile(download.value.path()) as zipped:
        zipped.extractall(tmp_path / "a course/ü")

    with hosting(tmp_path) as host, browser.new_page() as visitor:
        visit(visitor, f"{host.url}/a course/ü/learn")
        assert address(visitor).items() >= {"start": "cat", "end": "pig", "name": "Farm"}.items()
        visitor.click(".pages [data-page=solve]")
        wait_until(visitor, "python")
        arrive(visitor, "6 shortest ladders, 3 steps each")
