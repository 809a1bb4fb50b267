"""The server's Flask application: `base_app.py`, with live classes, compression and guards."""

import mimetypes
from collections.abc import Iterable
from os import PathLike

from flask import Flask

from webviz.library.library import Library
from webviz.library.store import Store
from webviz.web import bundles, class_routes, delivery, guards
from webviz.web.base_app import base_app
from webviz.web.class_routes.transactions import attach_classes
from webviz.web.site import zip_route
from webviz.web.work_queues import WorkQueues


def build_app(data_dir: str | PathLike[str] | None, hosts: Iterable[str] | None) -> Flask:
    # The Windows registry may call these plain text, and browsers then refuse to use them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    # These two must be known, or the runtime's largest files would not be compressed.
    mimetypes.add_type("text/javascript", ".mjs")
    mimetypes.add_type("application/wasm", ".wasm")
    store = Store(data_dir)
    app = base_app(bundles.static_path(), Library(store), WorkQueues())
    attach_classes(app, store.path.with_name("classes.sqlite3"))
    delivery.install(app)
    guards.install(app, hosts)
    app.register_blueprint(class_routes.blueprint)
    app.register_blueprint(zip_route.blueprint)
    return app
