"""The lesson file's recording, and the server's replies, for `recording.test.mjs` to compare."""

import json
import random

from tests.support import LESSON
from webviz import create_app
from webviz.handouts.lesson_file import RECORDED, recording
from webviz.learn.plan.shelf import bundled_plan
from webviz.library.library import Library
from webviz.library.store import Store
from webviz.words.bundled import LESSON_QUERY

ODD_RUNGS = [
    *("co'd", "co’d", "'cord'", "c0ld", "1234", "12", "CORD", "co\u00adrd", "cor\u200dd", "çord"),
    *("c\u0327ord", "cords", "co", "co-rd", "cord.", "?", "", "a" * 65, "a1" * 30, "İİİİ", "कामा"),
]


MORE_WORDS = "corm wold wald calm cald CORM walm çold colder w0rm cart".split()


def typed_ladders():
    chance = random.Random(1)
    yield from (f"cold,{rung}" for rung in ODD_RUNGS)
    yield from ("", "cord", "cold,cord,word,worm,warm,ware", "cold,warm,co'd")
    for _ in range(150):
        rungs = chance.choices(LESSON * 3 + ODD_RUNGS, k=chance.randint(1, 3))
        yield chance.choice([",", " ", " -> "]).join(["cold", "cord", *rungs])


def requests():
    yield from (("mark", {"ladder": ladder, "hide": "1"}) for ladder in typed_ladders())
    # With every choice left out, the file must fall back as the server does.
    yield from ((path, {}) for path in RECORDED)
    yield "learn/patterns", {"word": "WARD"}
    for at, more in [("8.3.ask", {"seed": "8"}), ("6.1.ask", {"seed": "8", "view": "graph"})]:
        yield "learn/screen", {"at": at, **more}
    yield from (("learn/screen", {"at": at}) for at in ("bugs.1.teach", "4.last.reveal", "end"))
    chance = random.Random(1)
    for _ in range(60):
        words = chance.sample(LESSON, 11) + chance.sample(MORE_WORDS, chance.randint(0, 5))
        yield "learn/built", {"words": ",".join(words), "endpoints": "free"}
    for moves in ("resize", "swap,change", "anagram,change", "change,resize"):
        words = ",".join([*LESSON, "old", "col", "cor", "or", "war", "arm", "clod", "crod", "wram"])
        yield "learn/built", {"words": words, "endpoints": "free", "moves": moves}
    yield "learn/outline", {}
    yield "learn/bugs", {"fault": "stack", "hide": "1"}


def cases():
    client = create_app().test_client()
    for path, more in requests():
        reply = client.get(f"/api/internal/{path}", query_string=LESSON_QUERY | more)
        yield {
            "path": path,
            "asked": LESSON_QUERY | more,
            "status": reply.status_code,
            "body": reply.json,
        }


if __name__ == "__main__":
    # Every pair of searches takes long to record, and a browser test plays those.
    RECORDED["learn/compare"] = tuple(
        choice._replace(values=[choice.default]) for choice in RECORDED["learn/compare"]
    )
    print(
        json.dumps(
            {
                "recording": recording(Library(Store()), bundled_plan("full"), {}),
                "cases": list(cases()),
            }
        )
    )
