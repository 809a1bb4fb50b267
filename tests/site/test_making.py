"""The files of a site, from the command and from Teach. `tests/browser` opens them."""

import io
import json
import re
import zlib
from zipfile import ZipFile

import pytest

from tests.site.teacher import LESSON_FILE, ROOMS, SYLLABLES, flags_for_own_material, make_site
from tests.support import disk_full, run_webviz
from webviz import InputError, limits
from webviz.frontend import runtime
from webviz.web.site.browser_store import BrowserStore, row_as_text, row_in
from webviz.words.wordlist import WordList

SECRET = "quizzical\nquizzicle\nanswerkey"


def files_in(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def described(files):
    return json.loads(re.search(rb'id="site">(.*?)</script>', files["index.html"])[1])


def published(files):
    (text,) = (content for name, content in files.items() if name.endswith("/published.json"))
    return [row_in(each) for each in json.loads(text)]


def upload(client, kind, text, name=""):
    return client.post(f"/api/{kind}", json={"text": text, "name": name}).json["id"]


@pytest.mark.parametrize("name", ["index.html", "notes.txt", ".git", "made-by-webviz.txt"])
def test_a_folder_that_it_did_not_make_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    status, _, errors = run_webviz("make", "site", "-o", tmp_path)
    assert (status, "did not make" in errors) == (2, True)
    assert files_in(tmp_path) == {name: b"mine"}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--words", "nowhere.txt"], "Cannot read nowhere.txt"),
        (["--graph", "README.md"], "README.md: "),
        (["--lesson", "README.md"], "README.md: Line 3"),
        (["--words", "0" * 20], "There is no list"),
    ],
)
def test_bad_material_is_refused_by_name_and_nothing_is_written(tmp_path, flags, cause):
    status, _, errors = run_webviz("make", "site", *flags, "-o", tmp_path / "site")
    assert (status, (tmp_path / "site").exists()) == (2, False)
    assert cause in errors


@pytest.mark.parametrize(
    ("limit", "size"), [("MAX_SITE_WORDS", "100 words"), ("MAX_SITE_EDGES", "550 edges")]
)
def test_a_list_that_the_site_would_refuse_is_refused_at_once(tmp_path, monkeypatch, limit, size):
    monkeypatch.setattr(limits, limit, 99)
    flags = flags_for_own_material(tmp_path)
    status, _, errors = run_webviz("make", "site", *flags, "-o", tmp_path / "site")
    assert (status, f"“Syllables <1>” has {size}" in errors) == (2, True)


def test_with_no_runtime_it_says_what_to_do(tmp_path, monkeypatch, client):
    monkeypatch.setattr(runtime, "NUMPY", tmp_path / "missing.whl")
    assert "Install it again" in run_webviz("make", "site", "-o", tmp_path / "site")[2]
    assert "Install it again" in client.get("/api/internal/site").json["error"]["message"]


@pytest.mark.slow
def test_only_what_is_named_goes_in(tmp_path, client):
    upload(client, "lists", SECRET, "Exam words")
    upload(client, "graphs", "\n".join(ROOMS[:80]), "Exam graph")
    lesson = upload(client, "lessons", LESSON_FILE)
    words = upload(client, "lists", "\n".join(SYLLABLES), "Week 3")

    files = files_in(make_site(tmp_path / "site", "--lesson", lesson, "--words", words))
    rows = published(files)
    assert sorted(row.kind for row in rows) == ["graph", "lesson", "list"]
    assert described(files)["lists"] == [{"source": f"list={words}", "name": "Week 3"}]
    assert described(files)["opening"] == {"lesson": lesson}
    everything = b"".join([*files.values(), *(zlib.decompress(row.words) for row in rows)])
    for private in ("quizzicle", "Exam words", "Exam graph", str(tmp_path)):
        assert private.encode() not in everything


@pytest.mark.slow
def test_it_replaces_its_own_files_and_keeps_the_teachers(tmp_path):
    site = make_site(tmp_path / "site", *flags_for_own_material(tmp_path))
    (site / "CNAME").write_text("bfs.example.org")
    (tmp_path / "outside.txt").write_text("mine")
    with (site / "made-by-webviz.txt").open("a") as record:
        record.write("../outside.txt\n")
    before = files_in(site)

    with disk_full(at=100_000):
        assert run_webviz("make", "site", "-o", site)[0] == 2
    assert files_in(site) == before

    fresh = files_in(make_site(tmp_path / "fresh"))
    assert files_in(make_site(site)) == {**fresh, "CNAME": b"bfs.example.org"}
    assert len(list((site / "static/site").iterdir())) == 1
    assert (tmp_path / "outside.txt").exists()


@pytest.mark.slow
def test_teach_gives_the_same_site_as_a_zip(tmp_path, client):
    lesson = upload(client, "lessons", LESSON_FILE)
    with ZipFile(io.BytesIO(client.get(f"/api/internal/site?lesson={lesson}").data)) as zipped:
        files = {name: zipped.read(name) for name in zipped.namelist()}
    assert files == files_in(make_site(tmp_path / "site", "--lesson", lesson))


@pytest.mark.slow
def test_a_site_passes_on_the_licences_of_what_it_holds(tmp_path):
    licences = (make_site(tmp_path / "site") / "licences.txt").read_text("utf-8")
    for owner in (
        "Pyodide",
        "NumPy Developers",
        "Pallets",
        "Kevin Atkinson",
        "codemirror",
        "pyvis",
    ):
        assert owner in licences


def test_a_row_that_a_browser_has_kept_still_opens(tmp_path):
    """This text is what sites of the store's format 3 keep. It must always open."""
    kept = (
        '{"kind": "list", "id": "b2048dfac5ed0209fddd", "words": "eJxLTizhSs4H4XIAFrMD3A==", '
        '"name": "Farm", "word_count": 3, "plain_id": "", "format": 3}'
    )
    store = BrowserStore([], str(tmp_path))
    store.restore(kept)
    store.restore(kept.replace('"format": 3', '"format": 99, "new": 1'))
    assert store.load("b2048dfac5ed0209fddd").words == ("cat", "cot", "cow")
    assert store.take_newly_saved() == {}


def test_a_visitors_lesson_keeps_its_own_copy_of_the_teachers_list(tmp_path):
    words = WordList(SYLLABLES)
    teachers = BrowserStore([], str(tmp_path / "teacher"))
    teachers.save(words, "Week 3")
    store = BrowserStore([row_as_text(row) for row in teachers.rows()], str(tmp_path / "visitor"))
    lesson = store.save_lesson(f'list = "{words.id}"', "Mine", 1)
    assert set(store.take_newly_saved()) == {words.id, lesson}
    assert [each["id"] for each in store.unshared_in(f"/?list={words.id}&lesson={lesson}")] == [
        lesson
    ]


def test_a_full_store_refuses_a_new_list_but_opens_all_that_were_kept(tmp_path, monkeypatch):
    words = WordList(SYLLABLES)
    yesterday = BrowserStore([], str(tmp_path / "yesterday"))
    yesterday.save(words)
    monkeypatch.setattr(limits, "MAX_STORE_BYTES", 1)
    today = BrowserStore([], str(tmp_path / "today"))
    today.restore(yesterday.take_newly_saved()[words.id])
    assert today.load(words.id).words == words.words
    with pytest.raises(InputError, match="is full"):
        today.save(WordList(SYLLABLES[1:]))
    assert today.take_newly_saved() == {}
