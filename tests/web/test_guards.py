import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import LESSON
from webviz import create_app
from webviz.web.guards import ANY_ADDRESS


@pytest.mark.parametrize(
    ("hosts", "host", "status"),
    [
        (None, "localhost:8765", 200),
        (None, "127.0.0.1", 200),
        (None, "[::1]:80", 200),
        (None, "evil.example", 400),
        (None, "127.0.0.1.evil.example", 400),
        (None, "192.0.2.7", 400),
        ([ANY_ADDRESS], "192.0.2.7:8765", 200),
        ([ANY_ADDRESS], "evil.example", 400),
        (["Ladders.School.example"], "ladders.school.example:443", 200),
    ],
)
def test_host_names(hosts, host, status):
    # The test client calls the application directly; nothing is sent anywhere.
    response = create_app(hosts=hosts).test_client().get("/", headers={"Host": host})
    assert response.status_code == status


@pytest.mark.parametrize(
    ("origin", "status"),
    [
        ("http://localhost", 200),
        ("http://localhost:81", 403),
        ("https://evil.example", 403),
        ("null", 403),
    ],
)
def test_cross_site_writes(client, data_dir, origin, status):
    response = client.post("/api/lists", data={"text": "cold"}, headers={"Origin": origin})
    assert (response.status_code, data_dir.exists()) == (status, status == 200)


@pytest.mark.parametrize("path", ["/", "/missing"])
def test_pages_have_a_strict_policy_and_no_inline_code(client, path):
    response = client.get(path)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", response.text)


def test_a_name_stays_text_in_a_header(client):
    query = {"words": "b,a", "name": 'Wö"rter\r\nSet-Cookie: x/../y.csv'}
    with client.get("/api/words", query_string=query) as response:
        assert response.text == "a\nb\n"
        assert response.headers["Content-Disposition"] == (
            "attachment; filename=Wo-rter-Set-Cookie-x-y.txt; "
            "filename*=UTF-8''W%C3%B6-rter-Set-Cookie-x-y.txt"
        )


ODD = st.text(max_size=8) | st.sampled_from(
    ["", "0", "-1", "9" * 5000, "²", "\0", ",", "a" * 70, "\u0301"]
)
GOOD = {
    **dict.fromkeys(
        ["start", "end", "via", "word", "mine", "named", "ban", "add"], (*LESSON, "a", "007", "का")
    ),
    "format": ("html", "svg", "dot", "csv"),
    "words": (",".join(LESSON), "a,b", "007,000", "a"),
    "view": ("graph", "layers"),
    "familiar": ("everyday",),
    "pairs": ("cold,warm", "a"),
    "by": ("word", "layer"),
    "endpoints": ("free", "start-free"),
    "moves": ("change", "resize,swap", "anagram"),
    **dict.fromkeys(
        [
            "offset",
            "limit",
            "extra",
            "length",
            "seed",
            "steps",
            "step",
            "ladder",
            "hide",
            "region",
            "from",
        ],
        ("1", "4"),
    ),
}
REQUIRED = {name: st.sampled_from(GOOD[name]) for name in ("start", "end", "words")}
OPTIONAL = {name: st.sampled_from(values) for name, values in GOOD.items() if name not in REQUIRED}


@pytest.mark.slow
@settings(max_examples=120)
@given(
    st.fixed_dictionaries(REQUIRED, optional=OPTIONAL),
    st.dictionaries(st.sampled_from([*GOOD, "list", "name"]), ODD, max_size=2),
)
def test_no_query_breaks_a_route(client, good, odd):
    for rule in client.application.url_map.iter_rules():
        is_api = "GET" in rule.methods and rule.rule.startswith("/api/") and not rule.arguments
        # An assignment takes seconds, and of all these it reads only the seed.
        if is_api and not rule.rule.endswith("/assignment"):
            with client.get(rule.rule, query_string=good | odd) as response:
                assert response.status_code == 200 or 400 <= response.status_code < 500
                assert response.status_code == 200 or response.json["error"]["message"]


@given(
    st.binary(max_size=40)
    | st.just(b"[" * 20_000)
    | st.dictionaries(
        st.sampled_from(["text", "name", "column", "encoding", "take"]),
        st.sampled_from(["cold", "\ud800", None, 1, ["a"]]),
    ).map(lambda body: json.dumps(body).encode()),
    st.sampled_from(["application/json", "multipart/form-data; boundary=x", "text/plain", None]),
)
def test_no_body_breaks_an_upload(client, body, kind):
    for path in ("/api/lists", "/api/internal/preview"):
        data = body if kind else {"file": (io.BytesIO(body), "<b>.txt")}
        assert client.post(path, data=data, content_type=kind).status_code in (200, 400)
