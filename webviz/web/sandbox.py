"""The sandbox in which the page `/code` runs a student's program, and the files of its runtime."""

from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from flask import Blueprint, Response, abort, make_response, send_from_directory

from webviz.frontend import runtime
from webviz.frontend.bundle import read_static

blueprint = Blueprint("sandbox", __name__)

# The sandbox has an origin of its own, so it cannot read the page, its storage or its cookies. It
# may fetch nothing, not even from us: it runs one script of ours, and what the page hands to it.
# The worker that it starts is under the same rules.
_POLICY = (
    "default-src 'none'; script-src {scripts}; worker-src data:; "
    "base-uri 'none'; form-action 'none'"
)
# Only a header can say these. On a static site, the frame's own attribute has the same effect.
_ONLY_IN_A_HEADER = "sandbox allow-scripts; frame-ancestors 'self'"


class Sandbox(NamedTuple):
    html: str
    # The scripts that it may run, as a policy names them.
    scripts: str
    policy: str


def sandbox() -> Sandbox:
    """The frame's page. It states its own policy, since a static site can send no headers."""
    script = read_static("js/code/sandbox.js")
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    scripts = f"'sha256-{script_hash}' data: 'wasm-unsafe-eval'"
    policy = _POLICY.format(scripts=scripts)
    html = (
        f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{policy}">'
        f"<title>Sandbox</title><script>{script}</script>"
    )
    return Sandbox(html, scripts, policy)


@blueprint.get("/static/sandbox")
def frame() -> Response:
    made = sandbox()
    response = make_response(made.html)
    response.headers["Content-Security-Policy"] = f"{made.policy}; {_ONLY_IN_A_HEADER}"
    return response


@blueprint.get("/static/runtime/<version>/<name>")
def runtime_file(version: str, name: str) -> Response:
    """The address holds the runtime's own version, so a browser keeps these through an upgrade."""
    if version != runtime.version():
        abort(404)
    return send_from_directory(runtime.FOLDER, name)
