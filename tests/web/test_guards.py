import re

import pytest

from webviz import create_app, limits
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


@pytest.mark.parametrize(
    ("host", "origin", "status", "secure"),
    [
        ("ladders.example:443", "https://ladders.example", 200, True),
        ("ladders.example", "https://ladders.example", 200, True),
        ("ladders.example:8443", "https://ladders.example:8443", 200, True),
        ("ladders.example:80", "http://ladders.example", 200, False),
        ("ladders.example:443", "http://ladders.example", 403, False),
        ("ladders.example:8443", "https://ladders.example", 403, False),
    ],
)
def test_behind_a_proxy_a_class_starts_and_https_keeps_its_cookie_secure(
    host, origin, status, secure
):
    client = create_app(hosts=["ladders.example"]).test_client()
    response = client.post("/api/internal/class/start", headers={"Host": host, "Origin": origin})
    is_secure = "; Secure" in response.headers.get("Set-Cookie", "")
    assert (response.status_code, is_secure) == (status, secure)


LESSON_FILE = 'title = "Mine"\n[[part]]\nuse = "queue"'


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/lists", {"text": "cat cot"}),
        ("/api/graphs", {"text": "A-B, B-C"}),
        ("/api/lessons", {"text": LESSON_FILE}),
        ("/api/internal/learn/save", {"draft": '{"title": "Mine", "part": [{"use": "queue"}]}'}),
    ],
)
def test_other_computers_cannot_fill_the_store_for_the_server_s_own(
    monkeypatch, data_dir, path, body
):
    client = create_app(hosts=[ANY_ADDRESS, "ladders.example"]).test_client()
    client.post("/api/lists", data={"text": "cold cord"})
    monkeypatch.setattr(
        limits, "MAX_STORE_BYTES", (data_dir / "lists.sqlite3").stat().st_size + 999
    )

    def status(address, host, **headers):
        sender = {"environ_base": {"REMOTE_ADDR": address}, "base_url": "http://192.0.2.1"}
        return client.post(path, data=body, headers={"Host": host, **headers}, **sender).status_code

    assert status("192.0.2.7", "192.0.2.1") == 413
    assert status("192.0.2.7", "localhost") == 413
    assert status("127.0.0.1", "ladders.example") == 413
    assert status("127.0.0.1", "localhost", Forwarded="for=192.0.2.7") == 413
    for own in ("127.0.0.1", "::ffff:127.0.0.1"):
        assert status(own, "localhost") == 200
    assert status("192.0.2.1", "192.0.2.1") == 200
