"""What a phone is sent, against what the projector's page fetches."""

import json

import pytest

from tests.classroom.conftest import QUERY
from webviz.learn.screens import SCREENS
from webviz.search.events import CHANGING

LISTS = pytest.mark.parametrize(
    "query", [QUERY, {"start": "fool", "end": "sage"}], ids=["13", "all"]
)


def sent_for(teacher, phone, query, **view):
    teacher.steer(view=view, query=query)
    return phone.get("follow").json["screen"]["content"]


def whole(teacher, route, query, **more):
    return teacher.client.get(f"/api/internal/learn/{route}", query_string=query | more).json


def assert_sealed(question, trace, step):
    assert {key for option in question["options"] for key in option} == {"text", "word"}
    assert len(trace["kinds"]) <= step


@LISTS
def test_a_lesson_question_has_its_answer_only_after_the_reveal(teacher, query):
    phone = teacher.phone()
    for number, name in enumerate(SCREENS, 2):
        sent = sent_for(teacher, phone, query, screen=str(number))
        assert_sealed(sent["question"], sent["scene"]["trace"], sent["question"]["step"])
        assert (sent["moral"], sent["solved"], sent["ladder"]) == ("", None, [])
        shown = sent_for(teacher, phone, query, screen=str(number), answers="s")
        assert shown == whole(teacher, "screen", query, screen=name)
    assert sent_for(teacher, phone, query, screen="1")["ladder"] == []
    assert sent_for(teacher, phone, query, screen="1", answers="s")["ladder"][-1] == query["end"]


@LISTS
def test_predict_is_sent_one_question_at_a_time(teacher, query):
    phone, questions = teacher.phone(), whole(teacher, "predict", query)["questions"]
    for told, question in enumerate(questions):
        sent = sent_for(teacher, phone, query, activity="predict", answers=".".join("s" * told))
        assert (sent["questions"][:-1], sent["solved"]) == (questions[:told], None)
        assert_sealed(sent["questions"][-1], sent["scene"]["trace"], question["step"])


@LISTS
@pytest.mark.parametrize("fault", ["stop-early", "plus-one", "first-parent", "stack"])
def test_the_faulty_search_stops_short_of_its_count(teacher, query, fault):
    lab = whole(teacher, "bugs", query, fault=fault)
    sent = sent_for(teacher, teacher.phone(), query, activity="bugs", fault=fault, hide="1")
    end = lab["scene"]["words"].index(query["end"])

    def changes_to_end(trace):
        events = zip(trace["kinds"], trace["subjects"], strict=True)
        return sum(kind in CHANGING and subject == end for kind, subject in events)

    assert changes_to_end(sent["traces"][1]) < changes_to_end(lab["traces"][1])


def test_no_word_of_a_dictionary_is_sent_before_it_is_discovered(teacher):
    sent = sent_for(teacher, teacher.phone(), {"start": "fool", "end": "sage"}, activity="predict")
    scene = sent["scene"]
    met = {scene["words"][subject] for subject in scene["trace"]["subjects"]}
    assert set(scene["words"]) == met | {"fool", "sage"}


@LISTS
def test_the_bug_lab_keeps_back_every_faulty_count(teacher, query):
    phone, lab = teacher.phone(), whole(teacher, "bugs", query, fault="plus-one")
    sent = sent_for(teacher, phone, query, activity="bugs", fault="plus-one", hide="1")
    assert_sealed(sent["guess"], sent["traces"][1], lab["guess_until"])
    assert ([fault["count"] for fault in sent["faults"]], sent["why"]) == ([None], "")
    shown = sent_for(teacher, phone, query, activity="bugs", fault="plus-one")
    assert [option["text"] for option in shown["guess"]["options"] if option["right"]] == ["2"]
    assert [fault["count"] for fault in shown["faults"]] == ["2"]


def test_looking_around_shows_only_what_the_class_has_been_told(teacher):
    def has_answer(key, **view):
        return '"right"' in json.dumps(phone.get("screen", **view).json["content"].get(key))

    phone = teacher.phone()
    teacher.steer(view={"screen": "4", "answers": "s"})
    teacher.steer(view={"activity": "bugs", "fault": "elif"})
    teacher.steer(view={"screen": "5"})
    assert [has_answer("question", screen=n, answers="s") for n in "456"] == [True, False, False]
    assert [has_answer("guess", activity="bugs", fault=each) for each in ("elif", "stack")] == [
        True,
        False,
    ]


def test_a_phone_is_not_sent_again_what_it_has(teacher):
    phone = teacher.phone()
    teacher.steer(view={"screen": "3", "step": "1"})
    first = phone.get("follow").json
    assert phone.get("follow", seen=first["version"]).json == {"version": first["version"]}
    teacher.steer(view={"screen": "3", "step": "5"})
    moved = phone.get("follow", seen=first["version"], has=first["name"]).json
    assert (moved["view"]["step"], "screen" in moved) == ("5", False)
