"""The manual's commands run and its links lead somewhere. pytest runs its Python as doctests."""

import re
import shlex

import pytest

from tests.support import FULL_PARTS, LESSON, ROOT
from webviz.cli.main import main
from webviz.learn.kinds import KINDS
from webviz.text.nouns import WORDS
from webviz.text.sentences import phrase

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text("utf-8") for page in PAGES)
# A command, and in a console block the output below it.
EXAMPLES = re.findall(r"(?m)^(\$ )?webviz (.*)\n((?:(?!\$ |```|webviz ).*\n)*)", TEXT)
SLOW = re.compile("make (lesson -o|site)")


@pytest.mark.parametrize(
    ("prompt", "command", "output"),
    [
        pytest.param(*each, id=each[1], marks=[pytest.mark.slow] if SLOW.match(each[1]) else [])
        for each in EXAMPLES
    ],
)
def test_a_command_runs_as_shown(prompt, command, output, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("\n".join(LESSON))
    (tmp_path / "lesson.toml").write_text(re.search(r"(?s)```toml\n(.*?)```", TEXT)[1])
    assert main(shlex.split(command)) == 0
    assert capsys.readouterr().out == (output if prompt else "")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], anchor


def test_the_architecture_names_every_part_of_the_package():
    described = (ROOT / "docs/architecture.md").read_text("utf-8")
    for part in [*(ROOT / "webviz").iterdir(), *(ROOT / "static/js").iterdir()]:
        if not part.name.startswith(("_", "py.typed")):
            assert re.search(rf"[`/]{re.escape(part.name)}[`/]", described), part.name


def test_the_architecture_names_no_file_that_is_gone():
    described = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = [
        path.as_posix()
        for top in ("webviz", "static", "templates", "tests", "scripts", "runtime")
        for path in (ROOT / top).rglob("*")
    ]
    named = re.findall(r"`([\w/-]+(?:\.py|\.js|/))`", described)
    assert len(named) > 30
    for name in named:
        assert any(f"/{name.rstrip('/')}/" in f"{path}/" for path in paths), name


def test_the_plan_in_the_docs_is_that_of_the_page():
    text = (ROOT / "docs/teaching.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| (\d+)–(\d+) \| \[(.*?)\]\(.*?\?(.*?)\) \| (.*) \|$", text)
    listed = [(int(ends) - int(begins), title, link) for begins, ends, title, link, _ in rows]
    assert listed == [
        (kind.minutes, phrase(kind.title, WORDS), f"at={number}")
        for number, kind in enumerate(map(KINDS.get, FULL_PARTS), 1)
    ]


def texts_of(*patterns):
    return [path.read_text("utf-8") for pattern in patterns for path in ROOT.glob(pattern)]


def test_a_control_that_we_send_the_reader_to_exists():
    sources = texts_of("templates/**/*.html", "static/js/**/*.js", "webviz/**/*.py")
    manual = texts_of("README.md", "docs/*.md")
    # The manual puts the name of a control in bold, and a page or a message puts it in quotes.
    direction = r"\b(?i:press|choose|click|open|under|then) (?:\*\*|“)([A-Z][^*”{}\d]+)(?:\*\*|”)"
    named = {name for text in manual + sources for name in re.findall(direction, text)}
    assert len(named) > 30
    shown = re.sub(direction + r"|</?span[^>]*>", "", "\n".join(sources))
    of_other_programs = {"Upload multiple feedback files in a zip", "Save as PDF"}
    assert {name for name in named - of_other_programs if name.rstrip("…") not in shown} == set()
