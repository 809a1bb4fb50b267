import ast
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT
from webviz.frontend.bundle import PAGES, script

FEATURES = {"solve", "learn", "practise", "code", "explore"}
# A module may import those in its own row and in the rows below.
LAYERS = [
    {"__main__", "cli"},
    {"web", "public"},
    {"handouts", "classroom"},
    {"export", "features"},
    {"learn", "practise", "teach"},
    {"solve", "explore", "check", "editing"},
    {"picture"},
    {"library"},
    {"reading"},
    {"search"},
    {"graph"},
    {"words"},
    {"text", "frontend", "limits", "errors", "effort", "files"},
]
SCRIPTS = ROOT / "static/js"
SCRIPT_LAYERS = [
    {"join", "edit", "play", "teach", "site"},
    FEATURES,
    {"shell"},
    {"picture"},
    {"playback"},
    {"ui", "python"},
]
ONLY_IMPORTER = {"flask": "web", "werkzeug": "web", "uvicorn": "web", "pyvis": "picture"}


def imports():
    for path in (ROOT / "webviz").rglob("*.py"):
        place = path.relative_to(ROOT / "webviz").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))) if place != "__init__" else ():
            if isinstance(node, ast.Import):
                yield from ((place, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((place, [*node.module.split("."), alias.name]) for alias in node.names)


def script_imports():
    """Those of types, in comments, count too."""
    for path in SCRIPTS.rglob("*.js"):
        for name in re.findall(r'"(\.\.?/[^"]+\.js)"', path.read_text("utf-8")):
            yield path.relative_to(SCRIPTS), (path.parent / name).resolve().relative_to(SCRIPTS)


def test_imports_run_downward():
    row = {place: number for number, places in enumerate(LAYERS) for place in places}
    for place, name in imports():
        assert ONLY_IMPORTER.get(name[0], place) == place
        assert name[0] != "webviz" or row[name[1]] >= row[place], (place, name)
        assert name[0] != "webviz" or {place, name[1]} != {"solve", "explore"}, (place, name)


def test_nothing_imports_what_a_browser_cannot_have():
    assert {"scipy", "regex"} & {name[0] for _, name in imports()} == set()


def test_importing_webviz_loads_neither_flask_nor_pyvis():
    code = "import sys, webviz, webviz.cli.main; print({'flask', 'pyvis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_scripts_import_downward():
    row = {place: number for number, places in enumerate(SCRIPT_LAYERS) for place in places}
    assert {path.name for path in SCRIPTS.iterdir()} == set(row)
    found = list(script_imports())
    assert len(found) > 100
    for source, target in found:
        here, there = source.parts[0], target.parts[0]
        assert here == there or row[there] > row[here], (source, target)


def test_modules_use_only_the_forms_that_the_bundler_joins():
    for page in PAGES:
        assert not re.search(
            r"(?m)^(?:import|export)\b| as \w+[ ,].*= modules", script([f"{page}/main.js"])
        )


def test_every_request_goes_through_one_module():
    sources = {path.name: path.read_text("utf-8") for path in SCRIPTS.rglob("*.js")}
    # The others fetch plain files or whole pages, and ask nothing of a feature.
    fetchers = {name for name, code in sources.items() if "await fetch(" in code}
    assert fetchers == {"server.js", "download.js", "service-worker.js", "pages.js"}
    importers = {source.name for source, target in script_imports() if target.name == "server.js"}
    assert importers == {"api.js", "offline.js", "recorded.js"}
    assert not [name for name, code in sources.items() if 'urlOf("api/internal' in code]


def test_the_lock_names_no_index():
    assert "://" not in (ROOT / "requirements.lock").read_text()


@pytest.mark.parametrize(
    ("name", "version"),
    [("wcwidth", "0.9.3"), ("uvicorn", "1.0")],
)
def test_the_requirements_rule_out_releases_that_fail_or_were_never_tried(name, version):
    stated = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    (requirement,) = [each for each in map(Requirement, stated) if each.name == name]
    assert version not in requirement.specifier


def test_browser_tests_wait_for_functions_and_never_for_bare_expressions():
    """Playwright tries an expression again with `eval`, which our pages forbid.

    So such a wait passes if the page is quick, and fails whenever it really has to wait.
    """
    waits = [
        (path.name, found)
        for folder in ("tests", "scripts")
        for path in (ROOT / folder).rglob("*.py")
        for found in re.findall(r'\.wait_for_function\(\s*f?"+(.*)', path.read_text("utf-8"))
    ]
    assert len(waits) > 5
    assert [wait for wait in waits if not re.match(r"\(.*?\) =>", wait[1])] == []
