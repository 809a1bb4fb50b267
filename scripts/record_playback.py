"""Record the README's animation from the real page."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from scripts.benchmarks.common import server
from scripts.chromium import find_chromium

OUTPUT = Path(__file__).resolve().parent.parent / "docs" / "playback.gif"
# Early steps are worth watching one by one; later ones come in hundreds.
STEPS = [0, 2, 5, 8, 11, *(round(11 * 1.33**power) for power in range(2, 24)), 9_200]


def main() -> None:
    shots: list[tuple[bytes, int]] = []
    with server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.goto(url)
        page.wait_for_selector("[data-ready]")

        def shoot(milliseconds: int) -> None:
            page.wait_for_timeout(100)
            shots.append((page.screenshot(), milliseconds))

        shoot(2_000)
        for step in STEPS:
            page.locator(".scrubber").fill(str(step))
            shoot(280)
        page.keyboard.press("End")
        page.locator(".scrubber").blur()
        for ladder in (3, 6):
            page.locator(".ladder").nth(ladder).click()
            shoot(1_000)
    first, *rest = (
        Image.open(io.BytesIO(shot)).convert("RGB").quantize(128, Image.Quantize.FASTOCTREE)
        for shot, _ in shots
    )
    first.save(OUTPUT, save_all=True, append_images=rest, duration=[ms for _, ms in shots], loop=0)


if __name__ == "__main__":
    main()
