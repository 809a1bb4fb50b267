import csv

import pytest

from webviz import create_app
from webviz.words.bundled import LESSON_QUERY as QUERY

# On the lesson list: one of three options, of which 2 is right; several, 1,3,4,5; and the others.
ONE, SEVERAL, LADDER, LIST = "5.1", "2.1", "1.1", "12.1"
# Never contacted: the test client only says that a request came from it.
OTHER_COMPUTER = "192.0.2.7"


class Browser:
    """Each has an app of its own, as if a different worker served it."""

    def __init__(self, code="", app=None, address="127.0.0.1"):
        self.client, self.code = (app or create_app()).test_client(), code
        self.client.environ_base["REMOTE_ADDR"] = address

    def get(self, route, **asked):
        return self.client.get(route_to(route), query_string={"code": self.code, **asked})

    def post(self, route, form=None, **asked):
        asked = {"code": self.code, **asked}
        return self.client.post(route_to(route), query_string=asked, data=form)

    def start(self, at="1"):
        return self.post("start", {**QUERY, "at": at})

    def order(self, route, **form):
        return self.post(route, {"seen": self.get("tally").json["version"], **form})

    def move(self, at, query=QUERY, **more):
        reply = self.order("move", **query, at=at, **more)
        assert reply.status_code == 200, reply.json
        return reply.json["round"]

    def at(self):
        return self.get("follow").json["screen"]["at"]

    def csv_rows(self):
        return list(csv.DictReader(self.get("tallies").data.decode("utf-8-sig").splitlines()))

    def phone(self, same_worker=False):
        phone = Browser(self.code, self.client.application if same_worker else None)
        assert phone.post("join").status_code == 200
        return phone

    def vote(self, round_, answer):
        return self.post("vote", question=round_["id"], round=round_["number"], answer=answer)


def route_to(name):
    return f"/api/internal/class/{name}"


def refusal(response):
    return response.status_code, response.json["error"]["code"]


def votes_in(round_):
    return {row["key"]: row["votes"] for row in round_["rows"] if any(row["votes"])}


@pytest.fixture
def teacher():
    browser = Browser()
    browser.code = browser.start().json["code"]
    return browser
