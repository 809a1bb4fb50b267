"""Makes every file of a site.

    index.html, learn/index.html, …   the pages
    service-worker.js                 keeps all the other files, for when there is no network
    static/RELEASE/                   the scripts and style sheets, as the server has them
    static/runtime/VERSION/           Pyodide and CodeMirror, as the server has them
    static/python/HASH.bin            our Python and its libraries
    static/site/HASH/                 what only this site has: see `_own_files`

A path under `static/` holds a hash of what is there. So a browser can never mix an old site's files
with a new one's, and after a new upload it fetches only what has changed.
"""

import hashlib
import json

from flask import Flask, render_template
from werkzeug.test import Client

from webviz import effort
from webviz.errors import InputError
from webviz.frontend import bundle, runtime
from webviz.frontend.folders import STATIC
from webviz.web.bundles import static_path
from webviz.web.site.app import OneAtATime, site_app
from webviz.web.site.browser_store import row_as_text
from webviz.web.site.contents import Contents
from webviz.web.site.description import Site
from webviz.web.site.first_replies import FIRST_SEARCH, MadeReply, first_replies
from webviz.web.site.packing import licences, packed_python

# The content of each file, by its path in the site.
Files = dict[str, bytes]

# These pages are the same at every address, since their scripts fetch the rest.
_PAGES = ("", "embed", "learn", "practise", "code", "explore", "teach", "edit")
# Python makes the whole of these. So the site's own page only waits for it, and says what for.
_PAGES_FROM_PYTHON = {
    "worksheet": "the worksheet",
    "slides": "the slides",
    "plan": "the lesson's plan",
    "questions": "the questions",
    "puzzles": "the puzzles",
    "play": "the puzzles",
}
# The modules that pages for paper load by themselves. A site joins each with all that it imports.
_MODULES_OF_PAPER = (
    "shell/controls/print.js",
    "shell/controls/worksheet-address.js",
    "explore/sheet-address.js",
)
_HASH_DIGITS = 12


def site_files(contents: Contents) -> Files:
    _require_runtime()
    contents.require_room()
    site = contents.site._replace(release=static_path())
    client = Client(site_app(site, contents.library, OneAtATime()))
    python = packed_python()
    python_path = f"static/python/{_hash_of(python)}.bin"
    files = {**_files_of_release(site, client), **_files_of_runtime(), python_path: python}

    published = [row_as_text(row) for row in contents.library.store.rows()]
    # Everything else in the site is made from these.
    what_decides = json.dumps([site, published, sorted(files)])
    site = site._replace(folder=f"/static/site/{_hash_of(what_decides.encode())}")
    app = site_app(site, contents.library, OneAtATime())
    replies = first_replies(site, contents.library, Client(app))
    own_files = _own_files(site, python_path, published, replies)
    files |= {f"{site.folder[1:]}/{name}": content for name, content in own_files.items()}

    pages = _pages(app, site)
    to_keep = {"files": sorted(files), "pages": sorted(pages)}
    files[f"{site.folder[1:]}/to-keep.json"] = json.dumps(to_keep).encode()
    return {
        **files,
        "service-worker.js": bundle.script(["site/service-worker.js"]).encode(),
        "licences.txt": licences().encode(),
        # GitHub Pages would otherwise take the folder for the source of a blog.
        ".nojekyll": b"",
        # The pages come last, so that a host has all that they need before it has them.
        **{f"{folder}index.html": page for folder, page in pages.items()},
    }


def _require_runtime() -> None:
    if not runtime.version() or not runtime.NUMPY.is_file():
        message = (
            "A site cannot be made, because Python for the browser was not fetched when webviz was "
            "installed. Install it again while you are online. In a checkout, delete the folder "
            ".venv and start it again. Otherwise repeat “pip install” with --force-reinstall "
            "--no-cache-dir."
        )
        raise InputError("no-runtime", message)


def _hash_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_DIGITS]


def _files_of_release(site: Site, client: Client) -> Files:
    """The scripts and style sheets, which are fetched from the application itself."""
    scripts = [f"{page}.js" for page in (*bundle.PAGES, "plain") if page != "join"]
    sheets = [file.name for file in STATIC.glob("css/*.css") if file.stem not in bundle.SHEETS]
    names = [
        *scripts,
        "code-worker.js",
        "vis-network.min.js",
        "js/ui/theme.js",
        "js/site/from-disk.js",
        "page.css",
        *(f"css/{name}" for name in sorted(sheets)),
        "icon.svg",
    ]
    files = {}
    for name in names:
        effort.goes_on()
        with client.get(f"{site.release}/{name}") as response:
            files[name] = response.data
    for module in _MODULES_OF_PAPER:
        files[f"js/{module}"] = bundle.script([module]).encode()
    return {f"{site.release[1:]}/{name}": content for name, content in files.items()}


def _files_of_runtime() -> Files:
    folder = f"static/runtime/{runtime.version()}"
    return {f"{folder}/{file.name}": file.read_bytes() for file in runtime.files()}


def _own_files(
    site: Site, python_path: str, published: list[str], replies: list[MadeReply]
) -> Files:
    """The files under `site.folder`. `static/js/site/types.js` describes the two settings."""
    files = {"published.json": json.dumps(published).encode()}
    reply_files = {}
    for reply in replies:
        # Two requests that have the same reply share its file.
        name = f"replies/{_hash_of(reply.body)}.{reply.extension}"
        files[name] = reply.body
        reply_files[reply.request] = name
    for_worker = {
        "site": site._asdict(),
        "runtime": runtime.described(),
        "python": {"path": python_path, "size": len(packed_python())},
        "firstSearch": FIRST_SEARCH,
    }
    files["page.js"] = _script_with_settings("site/main.js", {"replies": reply_files})
    files["worker.js"] = _script_with_settings("site/worker.js", for_worker)
    return files


def _script_with_settings(module: str, settings: object) -> bytes:
    """A module, joined with all that it imports, which finds the settings in `SETTINGS`."""
    return f"const SETTINGS = {json.dumps(settings)};\n{bundle.script([module])}".encode()


def _pages(app: Flask, site: Site) -> Files:
    """The HTML of each page, by its folder. Its links are relative, so it works under any path."""
    pages = {}
    for name in _PAGES:
        lesson = {"lesson": site.opening.get("lesson", "")}
        at_root = {"SCRIPT_NAME": ".." if name else "."}
        response = Client(app).get(f"/{name}", query_string=lesson, environ_overrides=at_root)
        pages[f"{name}/" if name else ""] = response.data
    for name, what in _PAGES_FROM_PYTHON.items():
        with app.test_request_context(environ_overrides={"SCRIPT_NAME": ".."}):
            pages[f"{name}/"] = render_template("site-making.html", what=what).encode()
    return pages
