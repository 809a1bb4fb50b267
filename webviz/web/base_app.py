"""The part of the Flask application that is the same on a server and on a static site."""

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from webviz import limits
from webviz.export.templates import TABLES
from webviz.frontend.folders import STATIC, TEMPLATES
from webviz.library.library import Library
from webviz.web import api, bundles, failures, internal, pages, sandbox
from webviz.web.context import Queues, attach

# An upload comes in a form, with a few small fields beside the file.
_FORM_OVERHEAD_BYTES = 64 * 1024


class _CompactJson(DefaultJSONProvider):
    """Writes JSON with no spaces, and with its keys in the order in which they were given."""

    sort_keys = False

    def dumps(self, obj: object, **options: object) -> str:
        return super().dumps(obj, **options | {"separators": (",", ":")})


def base_app(static_path: str, library: Library, queues: Queues) -> Flask:
    """An application with every page, and every route that needs no other computer."""
    app = Flask(
        "webviz", static_url_path=static_path, static_folder=STATIC, template_folder=TEMPLATES
    )
    app.jinja_env.globals.update(TABLES)
    app.json = _CompactJson(app)
    body_limit = limits.MAX_UPLOAD_BYTES + _FORM_OVERHEAD_BYTES
    app.config.update(MAX_CONTENT_LENGTH=body_limit, MAX_FORM_MEMORY_SIZE=body_limit)
    attach(app, library, queues)
    bundles.install(app)
    failures.install(app)
    for routes in (pages, sandbox, api, internal):
        app.register_blueprint(routes.blueprint)
    return app
