"""One application: a static site, on Pyodide, gives the same replies as the server."""

import io
import json
import re
from base64 import b64encode
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest

from tests.browser.support import ask_site, visit
from tests.site.requests_32_bits import REQUESTS
from tests.site.teacher import LESSON_FILE, ROOMS, SYLLABLES
from tests.support import LESSON_QUERY, ROOT
from webviz import create_app, limits
from webviz.features import FEATURES

FIXTURES = ROOT / "tests/fixtures"
SEARCHES = [
    LESSON_QUERY,
    "start=stone&end=money&moves=change,resize&extra=1&familiar=everyday",
    "start=A&end=&graph=letters",
    "graph=maze",
]
DRAFT = '{"part": [{"use": "queue"}, {"use": "predict"}]}'
# Each route, with what it needs besides a search.
GETS = {
    **{f"/api/internal/{path}": "" for path, feature in FEATURES.items() if not feature.posted},
    **dict.fromkeys(["/api/solve", "/api/search", "/api/words"], ""),
    **dict.fromkeys(["/worksheet", "/plan", "/api/internal/learn/source"], ""),
    **dict.fromkeys(["/puzzles", "/play", "/api/internal/explore/pupils"], "n=2&length=3"),
    **{f"/api/internal/explore/{path}": "word=cold" for path in ("locate", "rings", "within")},
    "/api/stats": "hubs=1&length=4",
    "/api/internal/editing/find": "text=col",
    "/api/internal/explore/file": "format=csv&length=3",
    "/api/internal/explore/hubs": "length=3",
    "/api/internal/explore/played": "ladder=cold,cord",
    "/api/internal/explore/puzzles": "n=2&length=3",
    "/api/internal/explore/region": "length=3&region=1",
    "/api/internal/export": "format=svg",
    "/api/internal/learn/input": "",
    "/api/internal/learn/output": "output=2,0,1,1,1,1,1,1,0,3",
    "/api/internal/learn/screen": "at=6.1.ask",
    "/api/internal/mark": "ladder=cold,cord,word",
    "/api/internal/practise/exercise": "seed=5",
    "/api/internal/questions": "format=xml&n=2&seed=3&ask=trace",
    "/questions": "n=2&seed=3",
    "/slides": "by=layer",
}
POSTS = {
    "/api/lists": {"text": "\n".join(SYLLABLES)},
    "/api/graphs": {"text": "\n".join(ROOMS)},
    "/api/lessons": {"text": LESSON_FILE},
    "/api/internal/preview": {"text": "- किताब\n- 👩‍👩‍👧\n- Straße\n- ISPARTA"},
    "/api/internal/preview-graph": {"text": "A -> B\nB -> C\nC -> A"},
    "/api/internal/editing/change": {"graph": "letters", "text": "A - B\nB - C", "start": "A"},
    "/api/internal/editing/save": {"list": "everyday", "add": "zzz", "name": "Mine"},
    "/api/internal/learn/review": {"draft": DRAFT},
    "/api/internal/learn/try": {"draft": DRAFT},
    "/api/internal/learn/save": {"draft": DRAFT},
    "/api/internal/learn/paste": {"text": "cold 0 1\nbold 1 1", "start": "cold", "end": "warm"},
    "/api/internal/learn/trace": {"trace": "cold.0.1", "start": "cold", "end": "warm"},
    "/api/internal/practise/mark": {"kind": "letters", "size": "6", "seed": "5", "work": "[]"},
    "/api/internal/code/check": {"task": "count", "seed": "1"},
}
# Each of these is slow, so it is asked only once.
FILES = [
    "/api/internal/learn/lesson?lesson=short",
    "/api/internal/learn/assignment?task=length&seed=4",
    *(f"/api/internal/export?{LESSON_QUERY}&format={each}" for each in ("html", "csv", "dot")),
]
# These are the same at every address, or are about where the product is running.
NOT_COMPARED = re.compile(
    "/(embed|learn|practise|code|teach|edit|explore|join|)$|/static/"
    "|/api/internal/(class/|site|link|waiting)"
)


@pytest.fixture
def place():
    return "site"


@pytest.fixture
def differences(page, client):
    """A function that sends requests to both, and gives those whose replies differ."""
    visit(page, "/embed/")

    def send_all(requests):
        found, last_id = [], ""
        for method, path, fields, *file in requests:
            path = path.replace("{id}", last_id)
            data, encoded = dict(fields or {}), None
            if file:
                data["file"] = (io.BytesIO(file[0].read_bytes()), file[0].name)
                encoded = [file[0].name, b64encode(file[0].read_bytes()).decode()]
            theirs = client.open(path, method=method, data=data)
            ours = ask_site(page, method, path, fields, encoded)
            expected = (theirs.status_code, theirs.mimetype, essence(theirs.mimetype, theirs.data))
            if (ours.status, ours.media_type, essence(ours.media_type, ours.body)) != expected:
                found.append(f"{path} {file}")
            if theirs.is_json and method == "POST":
                last_id = theirs.json.get("id", last_id)
            send_all.statuses.setdefault(path.partition("?")[0], set()).add(ours.status)
        return found

    send_all.statuses = {}
    return send_all


def essence(media_type, body):
    """All of a reply, except for what must differ: a page's links, and a zip's packing."""
    if media_type == "application/json":
        data = json.loads(body)
        if data.get("error", {}).get("code") == "too-many-edges":
            return re.search(r"[\d,]+ edges", data["error"]["message"])[0]  # The limits differ.
        return data
    if media_type == "application/zip":
        with ZipFile(io.BytesIO(body)) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}
    if media_type == "text/html" and b'href="data:' not in body:
        main = re.search(rb"(?s)<main.*</main>", body)[0]
        # An error's page ends in links, of which a site has one more.
        main = main.partition(b"Go to the first page")[0]
        return re.sub(rb' (href|src)="[^"]*"', b"", main)
    return body


def test_every_route_is_compared():
    compared = {*GETS, *POSTS, *(path.partition("?")[0] for path in FILES)}
    routes = {rule.rule for rule in create_app().url_map.iter_rules()}
    assert {route for route in routes if not NOT_COMPARED.match(route)} == compared


def test_every_route_gives_the_same_reply(differences):
    gets = [f"{path}?{search}&{more}" for path, more in GETS.items() for search in ["", *SEARCHES]]
    requests = [("GET", path, None) for path in (*gets, *FILES)]
    requests += [("POST", path, fields) for path, fields in POSTS.items()]
    assert differences(requests) == []
    assert [path for path, statuses in differences.statuses.items() if 200 not in statuses] == []


def test_numbers_too_large_for_32_bits_come_out_the_same(differences):
    assert differences(REQUESTS) == []


@pytest.mark.parametrize(("folder", "path"), [("inputs", "/api/lists"), ("graphs", "/api/graphs")])
def test_every_kind_of_file_is_read_in_the_same_way(differences, folder, path):
    files = sorted(file for file in (FIXTURES / folder).iterdir() if file.is_file())
    assert len(files) > 20
    assert differences(("POST", path, {}, file) for file in files) == []


def test_its_limits_are_lower_and_it_says_so(page):
    visit(page, "/embed/")
    crowd = "\n".join(chr(0x4E00 + number) for number in range(3_000))
    stored = ask_site(page, "POST", "/api/lists", {"text": crowd}).json()["id"]
    search = urlencode({"list": stored, "start": "一", "end": "丁"})
    refusals = [
        ask_site(page, "GET", f"/api/solve?{search}"),
        ask_site(page, "POST", "/api/lists", {"text": "a" * (limits.MAX_SITE_UPLOAD_BYTES + 1)}),
    ]
    messages = [each.json()["error"]["message"] for each in refusals]
    assert "4,498,500 edges, and the limit is 2,000,000" in messages[0]
    assert "the limit is 8 MB" in messages[1]
    assert all("does its work in your browser" in each for each in messages)
