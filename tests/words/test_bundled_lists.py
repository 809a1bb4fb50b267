import re

import pytest

from webviz.words.bundled import BUNDLED, bundled_list, is_blocked


@pytest.mark.parametrize("name", BUNDLED)
def test_a_bundled_list_is_plain_and_holds_no_blocked_word(name):
    words = bundled_list(name)
    assert re.fullmatch(r"[a-z\n]+", words.text())
    assert [word for word in words.words if is_blocked(word)] == []
    assert not any(word in words for word in ("sluts", "chinks", "raping", "fagots"))
    innocent = ("class", "gay", "grape", "injunction", "cockpit")
    assert not any(map(is_blocked, innocent))
    # The last three are beyond SCOWL's size 20.
    assert all(word in words for word in innocent[: 2 if name == "everyday" else None])


def test_a_users_own_list_is_never_filtered(client):
    assert client.get("/api/solve?start=damn&end=darn&words=damn,darn").json["count"] == "1"
