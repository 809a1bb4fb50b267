import pytest

from tests.support import LESSON
from webviz import create_app

QUERY = {"start": "cold", "end": "warm", "words": ",".join(LESSON)}
QUESTION = {
    "part": "P",
    "prompt": "Is *é* next?",
    "moment": "",
    "options": ["a", "b"],
    "right": "1",
}
LADDER = {**QUESTION, "options": [], "steps": 4}


class Browser:
    """Each has an app of its own, as if a different worker served it."""

    def __init__(self, code=""):
        self.client, self.code = create_app().test_client(), code

    def get(self, route, **asked):
        return self.client.get(route_to(route), query_string={"code": self.code, **asked})

    def post(self, route, json=None, **asked):
        asked = {"code": self.code, **asked}
        return self.client.post(route_to(route), query_string=asked, json=json)

    def steer(self, question=None, view=None, query=QUERY, **more):
        order = {"query": query, "view": view or {}, "question": question, **more}
        reply = self.post("steer", order)
        assert reply.status_code == 200, reply.json
        return reply.json["round"]

    def phone(self):
        phone = Browser(self.code)
        assert phone.post("join").status_code == 200
        return phone

    def vote(self, round_, answer):
        return self.post("vote", round=round_["id"], answer=answer)


def route_to(name):
    return f"/api/internal/class/{name}"


def refusal(response):
    return response.status_code, response.json["error"]["code"]


@pytest.fixture
def teacher():
    browser = Browser()
    browser.code = browser.post("start").json["code"]
    return browser
