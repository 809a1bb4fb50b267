"""Pasting what a real program printed."""

import pytest

from tests.check.support import LAB, OTHERS, TRACES, printed, program
from tests.support import LESSON
from webviz.search.faults import FAULTS

QUERY = {"start": "cold", "end": "warm", "words": ",".join(LESSON)}
ROUTE = "/api/internal/learn/"


def run(client, folder, changes, **which):
    given = client.get(ROUTE + "input", query_string=QUERY | which).text
    return printed(program(folder, changes), given)


def paste(client, text):
    return client.post(ROUTE + "paste", data=QUERY | {"text": text}).json


@pytest.mark.parametrize("fault", LAB)
def test_an_output_names_its_fault_and_opens_the_smallest_case(client, tmp_path, fault):
    output, _ = run(client, tmp_path, LAB[fault])
    shown = client.get(ROUTE + "output", query_string=paste(client, output)).json
    assert shown["fault"]["title"] == FAULTS[fault].title
    _, end, expected, got = shown["cases"][shown["case"] - 1]
    assert (expected != got, len(shown["scene"]["words"]) <= 6) == (True, True)
    faulty, end = shown["traces"][1], shown["scene"]["words"].index(end)
    changed = [
        s for kind, s in zip(faulty["kinds"], faulty["subjects"], strict=True) if kind in (1, 2)
    ]
    assert dict(zip(changed, faulty["ways"], strict=True))[end] == got


@pytest.mark.parametrize("mistake", sorted(OTHERS.keys() - {"a label"}))
def test_the_samples_catch_other_mistakes_too(client, tmp_path, mistake):
    output, _ = run(client, tmp_path, OTHERS[mistake][0])
    shown = client.get(ROUTE + "output", query_string=paste(client, output)).json
    _, _, expected, got = shown["cases"][shown["case"] - 1]
    assert (shown["fault"], expected != got) == (None, True)


def test_every_case_opens_whatever_was_answered(client):
    for case in range(1, 11):
        shown = client.get(
            ROUTE + "output", query_string={"output": "7," * 9 + "8", "case": case}
        ).json
        assert (shown["fault"], shown["case"], "traces" in shown) == (None, case, False)


@pytest.mark.parametrize(
    "dress",
    ["{1}\r\n", "Case #{0}: {1}\n", "{1} ", "\n  {1}\ndone\n"],
    ids=["crlf", "case", "row", "noise"],
)
def test_an_output_is_read_as_people_print_it(client, dress):
    text = "$ python solve.py < ladders.in\n" + "".join(dress.format(n + 1, n) for n in range(10))
    assert paste(client, text) == {"output": "0,1,2,3,4,5,6,7,8,9"}


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (" ", "Paste what"),
        ("hello", "neither ten lines"),
        ("cold 0\nbold 1\ncord 1\ngold 1\n3", "neither ten lines"),
        ("3", "My program gave"),
        ("1\n" * 7, "on case 8, cat to dog"),
        ("1\n" * 11, "11 answers"),
        ("cold 0 1\n" * 20_001, "over 20,000 lines"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_says_why(client, text, says):
    assert says in paste(client, text)["error"]["message"]


@pytest.mark.parametrize("own", ["", "1"])
@pytest.mark.parametrize(
    ("fault", "rule"),
    [
        (None, None),
        ("plus-one", "value"),
        ("stack", "order"),
        ("mark-on-dequeue", "repeat"),
        ("stop-early", "missed"),
    ],
)
def test_a_trace_is_judged_on_the_list_that_it_is_of(client, tmp_path, own, fault, rule):
    _, trace = run(client, tmp_path, LAB.get(fault, {}) | TRACES, own=own)
    view = paste(client, trace)
    shown = client.post(ROUTE + "trace", data=QUERY | view).json
    assert ("case" in view, shown["slip"] and shown["slip"]["rule"]) == (not own, rule)


def test_a_right_trace_among_wrong_counts_shows_the_counts(client, tmp_path):
    output, trace = run(client, tmp_path, TRACES | {"return ways[end]": "return 5"})
    assert paste(client, trace + output) == {"output": ",".join("5" * 10)}
