"""The routes of the pages' joined scripts and style sheets, and the path that they are under."""

import hashlib
from functools import cache

from flask import Flask, Response, send_file

from webviz.frontend import bundle
from webviz.frontend.folders import STATIC
from webviz.picture.network import VIS_NETWORK_JS

# So many hexadecimal digits of a hash tell releases apart.
_RELEASE_DIGITS = 12


def static_path() -> str:
    """The path of the static files. It holds a hash of them all, so an upgrade changes it."""
    digest = hashlib.sha256(VIS_NETWORK_JS.read_bytes())
    # These two change if the bundler does, even when no static file has.
    digest.update(_script("plain"))
    digest.update(repr(bundle.SHEETS).encode())
    for path in sorted(STATIC.rglob("*")):
        if path.is_file():
            digest.update(path.relative_to(STATIC).as_posix().encode())
            digest.update(path.read_bytes())
    return f"/static/{digest.hexdigest()[:_RELEASE_DIGITS]}"


@cache
def _script(page: str) -> bytes:
    """The page's scripts, joined into one.

    A page that has no script of its own asks for `plain`, which has only what every page needs.
    """
    entries = list(bundle.ON_EVERY_PAGE)
    if page != "plain":
        entries.append(f"{page}/main.js")
    return bundle.script(entries).encode()


@cache
def _styles() -> bytes:
    return bundle.styles(bundle.SHEETS).encode()


def install(app: Flask) -> None:
    """Gives the application a route for each bundle."""
    app.jinja_env.globals["release"] = app.static_url_path

    @app.get(f"{app.static_url_path}/vis-network.min.js")
    def vis_network() -> Response:
        return send_file(VIS_NETWORK_JS, "text/javascript")

    @app.get(f"{app.static_url_path}/<any({', '.join(bundle.PAGES)}, plain):page>.js")
    def page_script(page: str) -> Response:
        return Response(_script(page), mimetype="text/javascript")

    @app.get(f"{app.static_url_path}/page.css")
    def page_styles() -> Response:
        return Response(_styles(), mimetype="text/css")

    @app.get(f"{app.static_url_path}/code-worker.js")
    def code_worker() -> Response:
        return Response(bundle.script(["code/worker.js"]), mimetype="text/javascript")
