from itertools import pairwise

import pytest

from tests.support import LESSON, LESSON_QUERY
from webviz import InputError, WordGraph
from webviz.solve.marking import rungs_in

GRAPH = WordGraph(LESSON)


@pytest.mark.parametrize(
    ("ladder", "verdict", "at", "says"),
    [
        ("cold cord word worm warm", "shortest", None, "4 steps"),
        ("cold -> cord, card", "unfinished", None, "2 steps to go"),
        ("cord card", "illegal", 0, "must begin"),
        ("cold card", "illegal", 1, "not one step"),
        ("cold colt", "illegal", 1, "not in the word list"),
        ("cold colds", "illegal", 1, "4 letters"),
        ("cold bold cold", "illegal", 2, "already on"),
        ("cold cord core care ware warm", "wasted", 2, "*cord* to *core*"),
        ("cold bold", "wasted", 1, "*cord* would"),
    ],
)
def test_marking_a_ladder(client, ladder, verdict, at, says):
    mark = client.get(f"/api/internal/mark?{LESSON_QUERY}&ladder={ladder}").json
    assert (mark["verdict"], mark["at"], says in mark["message"]) == (verdict, at, True)
    assert mark["hint"] is None or all(
        b in GRAPH.neighbours(a) for a, b in pairwise([mark["ladder"][-1], mark["hint"]])
    )


@pytest.mark.parametrize(
    ("text", "rungs"),
    [
        ('("cold","cord")', ["cold", "cord"]),
        ("cold ⇒ cord | card!", ["cold", "cord", "card"]),
        ("cold-cord", ["cold", "cord"]),
        ("1. cold\n2. cord", ["cold", "cord"]),
        ("[100, 101.]", ["100", "101"]),
        ("0: 000 1: 001", ["000", "001"]),
        ("«काम» → «नाम»।", ["काम", "नाम"]),
    ],
)
def test_the_rungs_of_a_written_ladder(text, rungs):
    assert rungs_in(text) == rungs


@pytest.mark.parametrize("rung", ["can't", "c0ld"])
def test_a_rung_that_is_no_word_is_named(rung):
    with pytest.raises(InputError, match=rung):
        rungs_in(f"cold {rung}")
