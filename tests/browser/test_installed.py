"""The built packages serve the whole product, away from the checkout."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from scripts.static_host import hosting
from tests.browser.code import PATIENCE, judged, open_code_page
from tests.browser.support import painted, visit
from tests.practise.programs import PROGRAMS
from tests.support import LESSON_QUERY, ROOT, running

PYTHON = [sys.executable, "-m"]


def built(kind, folder, source=ROOT, **options):
    subprocess.run(
        [*PYTHON, "build", "-n", f"--{kind}", "-o", folder, source], check=True, **options
    )
    (package,) = folder.iterdir()
    return package


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_a_built_package_serves_the_pages(page, tmp_path, kind):
    """The last two have no runtime in them, so pip fetches it as it installs them."""
    if kind == "git" and not (ROOT / ".git").exists():
        pytest.skip("This is not a git checkout.")
    site = tmp_path / "site"
    package = f"git+{ROOT.as_uri()}" if kind == "git" else built(kind, tmp_path / "dist")
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
    subprocess.run([*PYTHON, "pip", "install", *offline, "--target", site, package], check=True)

    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}
    where = [sys.executable, "-c", "from webviz.frontend.folders import STATIC; print(STATIC)"]
    assert subprocess.check_output(where, text=True, **away).startswith(str(site.resolve()))
    # The page fails the test if it asks anything of another host.
    with running(*PYTHON, "webviz", "--no-browser", "--port", "0", **away) as url:
        visit(page, url)
        expect(page.locator("#answer")).to_have_text("7 shortest ladders, 6 steps each")
        assert "sage" in painted(page)
        open_code_page(page, f"{url}/code")
        assert judged(page, PROGRAMS["adds-one"]["code"]) == "wrong"

    if kind == "git":
        subprocess.run([*PYTHON, "webviz", "make", "site", "-o", "made"], check=True, **away)
        with hosting(tmp_path) as host:
            page.goto(f"{host.url}/made/worksheet/?{LESSON_QUERY}")
            page.wait_for_selector(".key", timeout=PATIENCE)


@pytest.mark.skipif(sys.platform == "win32", reason="Its stand-in for npm is a shell script.")
def test_if_npm_fails_the_package_is_built_without_the_runtime(tmp_path):
    left_out = shutil.ignore_patterns(".*", "fetched", "node_modules", "tests", "docs")
    source = shutil.copytree(ROOT, tmp_path / "source", ignore=left_out)
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    failing = {**os.environ, "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    with ZipFile(built("wheel", tmp_path / "dist", source, env=failing)) as wheel:
        names = wheel.namelist()
    assert "webviz/templates/code.html" in names
    assert not [name for name in names if "fetched" in name]
