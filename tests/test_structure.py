import ast
import subprocess
import sys

from tests.support import ROOT

# A module may import those in its own row and in the rows below.
LAYERS = [
    {"__main__", "cli", "commands"},
    {"web"},
    {"draw"},
    {"teach"},
    {"query", "answers", "stats", "cache"},
    {"graph"},
    {"words"},
    {"limits", "errors", "numerals", "assets"},
]
ONLY_IMPORTER = {"flask": "web", "werkzeug": "web", "waitress": "web", "pyvis": "draw"}


def imports():
    for path in (ROOT / "webviz").rglob("*.py"):
        place = path.relative_to(ROOT / "webviz").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))) if place != "__init__" else ():
            if isinstance(node, ast.Import):
                yield from ((place, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((place, [*node.module.split("."), alias.name]) for alias in node.names)


def test_imports_run_downward():
    row = {place: number for number, places in enumerate(LAYERS) for place in places}
    for place, name in imports():
        assert ONLY_IMPORTER.get(name[0], place) == place
        assert name[0] != "webviz" or row[name[1]] >= row[place], (place, name)


def test_importing_webviz_loads_neither_flask_nor_pyvis():
    code = "import sys, webviz, webviz.cli; print({'flask', 'pyvis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_views_do_not_import_each_other():
    views = list((ROOT / "static/js/views").glob("*.js"))
    assert views
    for view in views:
        source = view.read_text("utf-8")
        assert 'from "./' not in source, view
        assert "/views/" not in source, view


def test_the_lock_names_no_index():
    assert "://" not in (ROOT / "requirements.lock").read_text()
