import gzip
import re
import shutil

import pytest

from tests.support import ROOT
from webviz.library.store import Store
from webviz.solve import answers
from webviz.web import bundles

GZIP = {"Accept-Encoding": "gzip, deflate"}


@pytest.mark.parametrize("path", ["/", "/learn", "/explore", "/embed", "/nowhere"])
def test_a_page_is_always_checked_and_its_few_files_never_are(client, path):
    page = client.get(path)
    files = set(re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text))
    assert page.headers["Cache-Control"] == "no-cache"
    assert 4 <= len(files) <= 5
    for file in files:
        plain, packed = client.get(file), client.get(file, headers=GZIP)
        assert plain.headers["Cache-Control"] == "public, max-age=31536000, immutable"
        assert packed.headers["Vary"] == "Accept-Encoding"
        assert len(plain.data) < 500 or gzip.decompress(packed.data) == plain.data


def test_any_change_of_a_file_changes_every_address(client, tmp_path, monkeypatch):
    before = bundles.static_path()
    monkeypatch.setattr(bundles, "STATIC", shutil.copytree(ROOT / "static", tmp_path / "static"))
    assert bundles.static_path() == before
    (tmp_path / "static/js/ui/dom.js").write_text("// Another release")
    after = bundles.static_path()
    unknown = client.get(f"{after}/solve.js")
    assert (after != before, unknown.status_code) == (True, 404)
    assert unknown.headers["Cache-Control"] == "no-cache"


def test_a_range_gets_the_whole_file(client):
    path = f"{bundles.static_path()}/vis-network.min.js"
    reply = client.get(path, headers={**GZIP, "Range": "bytes=0-999"})
    assert (reply.status_code, gzip.decompress(reply.data)) == (200, client.get(path).data)


def test_a_repeat_is_not_worked_out_again_but_a_removed_list_is_gone(client, monkeypatch):
    stored = client.post("/api/lists", json={"text": "cat cot cog"}).json["id"]
    asked = f"/api/solve?start=cat&end=cog&list={stored}"
    first = client.get(asked)
    monkeypatch.setattr(answers, "solve", None)
    assert (client.get(asked).data, first.json["count"]) == (first.data, "1")
    Store().remove(stored)
    assert client.get(asked).status_code == 404


def test_a_page_is_sent_no_comments_and_no_string_could_pass_for_one(client):
    scripts = re.findall(r'src="(/static/[^"]+)"', client.get("/").text)
    ours = next(text for each in scripts if "const modules" in (text := client.get(each).text))
    assert not re.findall(r"(?m)^ *(?://.*|/\*\*$)", ours)
    for path in (ROOT / "static/js").rglob("*.js"):
        code = re.sub(r"(?s)/\*\*.*?\*/|(?:^|\s)// [^\n]*", "", path.read_text("utf-8"))
        assert not [line for line in code.split("\n") if line.count("`") % 2], path
