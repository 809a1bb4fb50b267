"""Text stays inside its box, on a projector and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import settle, visit

# Code is left out: its highlight reaches into the panel's padding on purpose.
SPILLED = """() => [...document.querySelectorAll("main, .side, .panel, .pane > h2, #narration")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1
        || (box.id === "narration" && box.scrollHeight > box.clientHeight + 1))
    .map((box) => box.textContent.slice(0, 80))"""
SCREENS = [(1024, 768, "1"), (1024, 768, ""), (390, 844, "")]
LARGE = "start=stone&end=money&list=large"


@pytest.fixture(params=SCREENS, ids=["presenting", "projector", "phone"])
def show(page, request):
    width, height, present = request.param
    page.set_viewport_size({"width": width, "height": height})
    return lambda query: visit(page, f"/learn?{query}&present={present}")


@pytest.mark.parametrize(
    "query",
    [
        f"activity=compare&{LARGE}&left=both-ends&right=ida-star",
        f"activity=bugs&{LARGE}&fault=same-layer",
    ],
    ids=["compare", "bugs"],
)
def test_large_figures_fit_beside_two_searches(page, show, query):
    show(query)
    settle(page)
    assert page.evaluate(SPILLED) == []


def test_the_first_difference_is_told_whole(page, show):
    show("activity=bugs&fault=plus-one")
    page.get_by_role("button", name="Jump to the first difference").click()
    expect(page.locator("#narration")).to_contain_text("First difference")
    assert page.evaluate(SPILLED) == []
