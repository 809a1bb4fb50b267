"""What is taken away from the server: the lesson as a file, slides, and a notebook's picture."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.support import address, go_to_teach, printed_pages, still, violations, visit
from tests.support import LESSON, LESSON_QUERY, run_webviz
from webviz import WordGraph, ladder_network
from webviz.learn.compare import METHODS
from webviz.search.faults import FAULTS


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    path = tmp_path_factory.mktemp("lesson") / "lesson.html"
    assert run_webviz("make", "lesson", "-o", path)[0] == 0
    assert path.stat().st_size < 5_000_000
    return path.as_uri()


@pytest.fixture
def offline(page):
    asked = []
    page.context.set_offline(True)
    page.on("request", lambda sent: asked.append(sent.url))
    yield page
    assert [url for url in asked if url.startswith("http")] == []


def arrived(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".trouble")).to_be_empty()


def test_a_ladder_is_climbed_in_the_lesson_file(offline, lesson):
    visit(offline, f"{lesson}?at=by-hand.1.ask")
    for typed, said in [
        ("warm", "cold to warm is not one step"),
        ("cola", "cola is not in the word list"),
        ("bold cold", "cold is already on this ladder"),
    ]:
        offline.fill(".ladder-builder input", typed)
        offline.keyboard.press("Enter")
        expect(offline.locator(".ladder-builder .feedback")).to_contain_text(said)
    offline.fill(".ladder-builder input", "Gold")
    offline.keyboard.press("Enter")
    expect(offline.locator(".built-ladder")).to_contain_text("gold")
    offline.get_by_role("button", name="Undo").click()
    offline.fill(".ladder-builder input", "cord word worm warm")
    offline.keyboard.press("Enter")
    expect(offline.locator(".question .feedback")).to_contain_text("Right.")
    assert violations(offline) == []


def test_the_lesson_file_says_what_the_server_does_in_both_views(offline, lesson, new_page):
    live = still(new_page())
    still(offline)

    def say_the_same():
        for page in (offline, live):
            expect(page.locator(".picture[aria-busy=true]")).to_have_count(0)
            arrived(page)
            assert address(page)["view"] == "graph"
        said = live.text_content(".side")
        for needs_a_server in ("Check my program…", "Mend this code in the editor"):
            said = said.replace(needs_a_server, "")
        expect(offline.locator(".side")).to_have_text(said)
        assert offline.text_content("#narration") == live.text_content("#narration")

    for view, name, values in [
        ("activity=bugs", "fault", FAULTS),
        ("activity=compare&left=dfs&on=dictionary", "right", METHODS),
        *(
            (view, "", ())
            for view in ("activity=compare", "at=predict.2.ask&seed=5", "at=cost.1.ask")
        ),
    ]:
        for page, path in ((offline, lesson), (live, "/learn")):
            visit(page, f"{path}?{view}&view=layers")
            page.keyboard.press("v")
        say_the_same()
        for value in values:
            for page in (offline, live):
                page.select_option(".brief select" if name == "fault" else "[name=right]", value)
                page.wait_for_url(f"**{name}={value}*")
            say_the_same()


def test_share_opens_the_slides_and_teach_saves_the_lesson_and_opens_the_bank(page):
    visit(page, f"/?{LESSON_QUERY}&by=layer")
    page.click("#share")
    slides = page.get_attribute("a.slides", "href")
    page.keyboard.press("Escape")
    go_to_teach(page)
    page.get_by_role("button", name="Publish…").click()
    with page.expect_download(timeout=120_000) as download:
        page.click(".save-lesson")
    assert download.value.suggested_filename == "lesson.html"
    bank = page.get_attribute("[data-opens=count]", "href")
    page.goto(slides)
    expect(page.locator(".slide")).to_have_count(5)
    page.goto(bank)
    names = page.locator("h1").all_text_contents()
    page.get_by_label("Document").select_option("keys")
    expect(page.locator("h2")).to_have_text(
        [n.replace("Word ladders", "Answer key") for n in names]
    )


@pytest.mark.parametrize(
    ("query", "stops"), [(f"{LESSON_QUERY}&by=word", 12), ("start=fool&end=sage&by=layer", 7)]
)
def test_slides_are_the_stops_of_playback_as_vector_pages(page, query, stops):
    visit(page, f"/?{query}&step=0")
    told = []
    for _ in range(stops):
        told.append(page.text_content("#narration"))
        page.keyboard.press("ArrowRight")
    page.goto(f"/slides?{query}")
    assert page.locator(".sentence").all_text_contents() == told
    assert violations(page) == []
    sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(sheets) == stops
    for sheet in sheets:
        assert (sheet.mediabox.width > sheet.mediabox.height, list(sheet.images)) == (True, [])
        assert "Queue" in sheet.extract_text()


def test_a_solution_shows_itself_and_plays_in_a_notebooks_frame(offline, tmp_path):
    found = WordGraph(LESSON[1:]).solve("cold", "warm", "start-free")
    (tmp_path / "cell.html").write_text(found._repr_html_(), "utf-8")
    offline.goto((tmp_path / "cell.html").as_uri())
    frame = offline.frame_locator("iframe")
    expect(frame.locator("#answer")).to_have_text("3 shortest ladders, 4 steps each")
    frame.get_by_role("button", name="Go step by step").click()
    frame.get_by_role("button", name="Forward").click()
    expect(frame.locator("#narration")).to_contain_text("Take cold from the front")


def test_pyvis_own_methods_work_on_a_ladder_network(offline, tmp_path):
    network = ladder_network(WordGraph(["ёж", "уж", "ус"]), "ёж", "ус")
    network.toggle_physics(True)
    network.show_buttons(["physics"])
    assert network.show(str(tmp_path / "shown.html")).src.endswith("shown.html")
    offline.goto((tmp_path / "shown.html").as_uri())
    expect(offline.locator("#config")).to_contain_text("physics")
    assert offline.evaluate("nodes.map((node) => node.label)") == ["ёж", "уж", "ус"]


@pytest.mark.journey
def test_a_banks_file_is_for_the_fields_as_they_stand(page):
    page.goto("/questions?n=1&seed=7")
    page.get_by_label("Seed").fill("42")
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name="Save as CSV").click()
    assert download.value.suggested_filename == "questions-medium-42.csv"
    start, end = download.value.path().read_text().splitlines()[1].split(",")[1:3]
    expect(page.locator("h1")).to_have_text(f"Word ladders: {start} to {end}, version 1")
    page.get_by_label("Document").select_option("keys")
    expect(page.locator(".key")).to_contain_text("medium, seed 42")
    page.go_back()
    expect(page.get_by_label("Document")).to_have_value("sheets")


@pytest.mark.journey
def test_slides_keep_a_hidden_answer_for_the_last_and_state_their_rules(page):
    visit(page, f"/?{LESSON_QUERY}&by=layer&hide=1&ban=worm&moves=change,swap")
    page.click("#share")
    page.goto(page.get_attribute("a.slides", "href"))
    *titles, last = page.locator("h1").all_text_contents()
    assert (set(titles), last) == (
        {"cold to warm"},
        "cold to warm: 2 shortest ladders, 4 steps each",
    )
    assert "DIST 2" not in page.locator(".slide svg").first.text_content()
    rules = (
        "Neighbours are taken in alphabetical order. "
        "A step may change one letter, or swap two adjacent letters. Banned: worm."
    )
    assert set(page.locator(".rules").all_text_contents()) == {rules}
    page.goto("/slides?start=fool&end=sages")
    expect(page.locator("h1")).to_have_text("fool to sages: no ladder")
    expect(page.locator(".sentence")).to_contain_text("The lengths differ")


def test_teach_leads_from_a_graph_to_homework_on_it_or_on_fresh_graphs(page):
    visit(page, "/?graph=one-way&order=reversed")
    go_to_teach(page)
    page.goto(page.get_by_role("link", name="Trace a search").get_attribute("href"))
    expect(page.locator("nav")).to_contain_text("gives only 6 different questions")
    expect(page.locator(".sheet .lists").first).to_contain_text("D: G E B")
    assert len(printed_pages(page, "Letter")) == 6

    page.get_by_label("Graphs", exact=True).select_option("maze")
    expect(page.locator(".sheet")).to_have_count(30)
    seed = page.input_value("[name=seed]")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as Moodle XML").click()
    assert download.value.suggested_filename == f"questions-trace-maze-medium-{seed}.xml"
    assert download.value.path().read_text("utf-8").count('type="cloze"') == 30


def test_a_bank_s_page_changes_what_it_asks_for_and_back(page):
    page.goto("/questions?n=1&seed=7&list=everyday&length=4")
    title = page.inner_text("h1")
    page.get_by_label("What to ask").select_option("trace")
    expect(page.locator("h1")).to_contain_text("BFS from")
    page.get_by_label("What to ask").select_option("count")
    expect(page.locator("h1")).to_have_text(title)


def test_a_bank_s_random_seed_outlasts_a_reload_and_is_not_printed_on_its_sheets(page):
    page.goto("/questions?n=1")
    seed, title = page.input_value("[name=seed]"), page.inner_text("h1")
    page.reload()
    assert (page.input_value("[name=seed]"), page.inner_text("h1")) == (seed, title)
    pdf = page.pdf(display_header_footer=True)
    printed = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert title in printed
    assert seed not in printed


def test_a_printed_word_keeps_its_letters_apart(page):
    page.goto("/worksheet?words=firms,fires,flies,fries,fliss&start=firms&end=fires")
    [sheet, key] = printed_pages(page, "A4")
    assert "firms to fires" in sheet
    assert "ﬁ" not in sheet + key


def test_a_cut_worksheet_s_address_carries_its_words_and_still_leads_to_other_versions(page):
    def words():
        page.wait_for_url(lambda url: "cut_from=" in url)
        assert address(page)["words"].split(",") == page.inner_text(".words .names").split()
        return address(page)["words"]

    page.add_init_script("window.print = () => sessionStorage.setItem('printed', 'yes')")
    page.goto("/worksheet?start=fool&end=sage&around=1")
    first = words()
    page.reload()
    assert words() == first
    with page.expect_navigation():
        page.get_by_role("button", name="Another version").click()
    assert words() != first
    assert (address(page)["start"], address(page)["number"]) == ("fool", "1")
    assert page.evaluate("sessionStorage.getItem('printed')") is None
    assert violations(page) == []
