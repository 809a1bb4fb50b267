"""Ways to use and to look at a page."""

import io
import json
from base64 import b64decode
from contextlib import contextmanager, suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error, expect
from pypdf import PdfReader

WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Notes where the canvas writes each text, so that tests see what was really painted.
WATCH_CANVAS = """{
const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...args) {
  this.canvas.texts = [];
  return clearRect.apply(this, args);
};
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, ...rest) {
  const matrix = this.getTransform();
  const point = matrix.transformPoint({ x, y });
  const size = parseFloat(this.font.match(/[\\d.]+px/)) * matrix.d / devicePixelRatio;
  const [u, v] = [point.x / devicePixelRatio, point.y / devicePixelRatio];
  const width = Math.min(this.measureText(text).width, rest[0] ?? Infinity) * matrix.a;
  this.canvas.texts?.push([text, u, v, size, width / devicePixelRatio]);
  return fillText.call(this, text, x, y, ...rest);
};
}"""


def visit(page, path):
    page.goto(path)
    page.locator("[data-ready]").first.wait_for(state="attached")


def still(page):
    """For a long walk that is not about motion, since painting it takes most of the time."""
    page.emulate_media(reduced_motion="reduce")
    return page


def settle(page):
    page.wait_for_function("() => !document.querySelector('[data-moving]')")
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def painted(page, picture="#graph"):
    """The texts in view on the canvas: for each, its x and y on the page and its font size."""
    settle(page)
    canvas = page.locator(f"{picture} .surface canvas")
    box = canvas.bounding_box()
    return {
        text: (box["x"] + x, box["y"] + y, size)
        for text, x, y, size, _ in canvas.evaluate("(canvas) => canvas.texts")
        if 0 < x < box["width"] and 0 < y < box["height"]
    }


def pixels(page, picture="#graph"):
    settle(page)
    return page.locator(f"{picture} .surface canvas").evaluate("(canvas) => canvas.toDataURL()")


def click_word(page, word, picture="#graph"):
    page.mouse.click(*painted(page, picture)[word][:2])


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).query))


def search_for(page, start, end):
    page.fill("#query [name=start]", start)
    page.fill("#query [name=end]", end)
    page.keyboard.press("Enter")


def store(page, words):
    return page.request.post("/api/lists", data={"text": "\n".join(words)}).json()["id"]


class SiteReply(NamedTuple):
    status: int
    media_type: str
    body: bytes

    def json(self):
        return json.loads(self.body)


def ask_site(page, method, path, fields=None, file=None):
    """Sends a request from a page of a static site. `file` is a name, and content in base 64."""
    status, media_type, body = page.evaluate(
        """async ([method, path, fields, file]) => {
            const body = method === "POST" ? new FormData() : null;
            for (const [name, value] of Object.entries(fields ?? {})) body.set(name, value);
            if (file) body.set("file", new Blob([Uint8Array.fromBase64(file[1])]), file[0]);
            const reply = await fetch(document.body.dataset.root + path, { method, body });
            const bytes = new Uint8Array(await reply.arrayBuffer());
            return [reply.status, reply.headers.get("Content-Type"), bytes.toBase64()];
        }""",
        [method, path, fields, file],
    )
    return SiteReply(status, media_type.partition(";")[0], b64decode(body))


def violations(page, rules=()):
    """What axe finds against WCAG AA, or against just these rules."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    only = {"type": "rule", "values": [*rules]} if rules else {"type": "tag", "values": WCAG_AA}
    return page.evaluate(
        """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] })).violations
            .flatMap(({ id, nodes }) => nodes.map(({ target }) => [id, target]))""",
        only,
    )


def assert_accessible(page):
    """Every rule once, and then in the dark theme the rules that are about colour."""
    assert (violations(page), scrolls_sideways(page)) == ([], False)
    page.emulate_media(color_scheme="dark")
    assert violations(page, ["color-contrast", "link-in-text-block"]) == []
    page.emulate_media(color_scheme="light")


def printed_pages(page, paper):
    return [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


@contextmanager
def held(page, pattern="**/api/internal/**"):
    """A slow link: requests wait until the block ends."""
    waiting, holding = [], True
    page.route(pattern, lambda route: waiting.append(route) if holding else route.continue_())
    yield waiting
    holding = False
    for route in waiting:
        with suppress(Error):  # The page may have given this one up.
            route.continue_()


@contextmanager
def server_down(page):
    page.route("**/api/**", lambda route: route.abort())
    # A page that is already open takes a moment to hear of the route.
    while page.evaluate("fetch('/api/').then(() => true, () => false)"):
        pass
    yield
    page.unroute("**/api/**")


def arrive(page, headline):
    expect(page.locator("#answer")).to_have_text(headline)
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def tick_move(page, label):
    page.click(".options summary")
    page.get_by_role("checkbox", name=label).check()
    page.keyboard.press("Escape")


def open_list_dialog(page):
    """The dialog for pasting a list or a graph, which is behind the editor if the page has one."""
    if page.locator("#edit-list[aria-expanded=false]").count():
        page.click("#edit-list")
    if not page.is_visible("#list-dialog"):
        page.click("#own-list")


def paste_list(page, text, name=None):
    open_list_dialog(page)
    page.fill("#list-dialog textarea", text)
    if name:
        page.fill(".list-name", name)
    page.click(".use")
    expect(page.locator("#list-dialog")).to_be_hidden()


def choose_option(page, button):
    page.click(".options summary")
    page.click(button)


def set_pace(page, select, value):
    page.click(".pace summary")
    page.select_option(select, value)
    page.click(".pace summary")


def finder(page, picture="#graph"):
    """The field that finds a node in the picture, once it has been brought out."""
    if not page.is_visible(f"{picture} .finder input"):
        page.click(f"{picture} .zoom-tools summary")
    return page.locator(f"{picture} .finder input")


def toggle_text_of_picture(page):
    page.press(".as-text summary", "Enter")


def controls_in_view(page):
    """The names of all that can be pressed or typed in, enabled or not, without scrolling."""
    return page.evaluate("""() => [...document.querySelectorAll(
        "a[href], button, input, select, textarea, summary, [contenteditable=true], [role=slider]"
    )].filter((control) => {
        const { left, top, right, bottom } = control.getBoundingClientRect();
        return control.checkVisibility({ visibilityProperty: true })
            && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
    }).map((control) => (control.ariaLabel || control.name || control.innerText || control.id)
        .trim().slice(0, 30))""")


def ask_what_if(page, question):
    """Opens one question of Solve's "What if" panel, such as `.if-mine` or `.if-longer`."""
    if not page.is_visible("#what-if"):
        page.click(".what-if-toggle")
    if page.locator(f"{question}:not([open])").count():
        page.click(f"{question} summary")


def swap_ends(page):
    page.hover("#query [name=start]")
    page.click(".swap")


def add_moment(page):
    """Adds the moment on Solve to the lesson's draft. The link to it is then `#toast a`."""
    choose_option(page, ".add-moment")


def go_to_teach(page):
    page.click(".pages [data-page=teach]")
    arrive(page, "Teach breadth-first search")


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")
