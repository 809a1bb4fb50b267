import csv
import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.classroom.conftest import LADDER, LIST, ONE, QUERY, SEVERAL, refusal, votes_in


def test_a_phone_has_one_vote_and_can_change_it_until_the_reveal(teacher):
    phone, round_ = teacher.phone(), teacher.move(f"{ONE}.ask")
    assert [phone.vote(round_, answer).json["counted"] for answer in "001"] == [*"001"]
    assert (teacher.get("tally").json["answers"], "rows" in phone.get("follow").json["round"]) == (
        1,
        False,
    )
    assert votes_in(teacher.move(f"{ONE}.reveal")) == {"1": [1]}
    # A vote that is sent twice still stands, but a change does not.
    assert [phone.vote(round_, answer).json["counted"] for answer in "10"] == ["1", False]
    assert phone.post("join").json["votes"] == {f"{round_['id']}.1": "1"}


def test_going_back_reopens_the_round_with_its_votes(teacher):
    early, late, round_ = teacher.phone(), teacher.phone(), teacher.move(f"{ONE}.ask")
    early.vote(round_, "0")
    teacher.move(f"{ONE}.reveal")
    assert teacher.move(f"{ONE}.ask") == round_
    teacher.move(f"{ONE}.teach")
    assert late.vote(round_, "2").json["counted"]
    teacher.move(f"{ONE}.ask")
    assert votes_in(teacher.move(f"{ONE}.reveal")) == {"0": [1], "2": [1]}


def test_a_reveal_with_no_votes_in_asks_first_and_only_once(teacher):
    teacher.move(f"{ONE}.ask")
    assert refusal(teacher.order("move", **QUERY, at=f"{ONE}.reveal"))[1] == "no-votes"
    assert teacher.at() == f"{ONE}.ask"
    teacher.move(f"{ONE}.reveal", anyway="1")
    teacher.move("6.1.teach")
    assert teacher.move(f"{ONE}.reveal")["scores"] == [[0, 0]]


def test_going_back_to_an_answer_that_was_never_shown_stops_at_its_question(teacher):
    teacher.phone().vote(teacher.move(f"{ONE}.ask"), "0")
    teacher.move("6.1.teach")
    assert ("rows" in teacher.move(f"{ONE}.reveal"), teacher.at()) == (False, f"{ONE}.ask")


@pytest.mark.parametrize("phase", ["ask", "reveal"])
def test_a_second_round_is_undone_exactly_and_its_votes_wait(teacher, phase):
    phone, first = teacher.phone(), teacher.move(f"{ONE}.ask")
    assert teacher.order("again").json["round"] == first
    phone.vote(first, "0")
    before = teacher.move(f"{ONE}.{phase}")
    second = teacher.order("again").json["round"]
    assert (second["number"], teacher.at()) == (2, f"{ONE}.ask")
    phone.vote(second, "2")
    assert (teacher.order("again").json["round"], teacher.at()) == (before, f"{ONE}.{phase}")
    teacher.order("again")
    told = teacher.move(f"{ONE}.reveal")
    assert (votes_in(told), told["scores"]) == ({"0": [1, 0], "2": [0, 1]}, [[0, 1], [1, 1]])


def test_an_order_that_is_sent_twice_or_from_a_stale_tab_does_nothing(teacher):
    round_ = teacher.move(f"{ONE}.ask")
    teacher.phone().vote(round_, "0")
    seen = {"seen": teacher.get("tally").json["version"]}
    assert [teacher.post("again", seen).json["round"]["number"] for _ in "12"] == [2, 2]
    assert teacher.post("move", {**QUERY, **seen, "at": "1"}).json["screen"]["at"] == f"{ONE}.ask"


@pytest.mark.parametrize(
    ("beat", "answer"),
    [
        *((ONE, answer) for answer in ("", "3", "0,1", "none", "0 rude")),
        *((SEVERAL, answer) for answer in ("", "2,0", "0,0", "0,none", "02")),
        *((LADDER, answer) for answer in ("", "cold cord", "cold rude warm", "cold warm")),
    ],
)
def test_only_options_and_whole_ladders_are_taken_as_votes(teacher, beat, answer):
    assert refusal(teacher.phone().vote(teacher.move(f"{beat}.ask"), answer)) == (400, "bad-vote")


def test_the_ladders_of_a_class_are_drawn_with_how_many_took_each_step(teacher):
    round_ = teacher.move(f"{LADDER}.ask")
    for answer in ("COLD,cord,core,care,ware,warm", "cold cord word worm warm", "none"):
        teacher.phone().vote(round_, answer)
    news = teacher.order("move", **QUERY, at=f"{LADDER}.reveal").json
    assert {row["text"]: row["right"] for row in news["round"]["rows"]} == {
        "cold cord core care ware warm": False,
        "cold cord word worm warm": True,
        "There is no ladder": False,
    }
    traffic = news["picture"]["panes"][0]["traffic"]
    assert (["cold", "cord", 2] in traffic, len(traffic)) == (True, 8)
    assert len(news["picture"]["graphLayout"]["network"]["edges"]) == 8


def test_of_a_list_that_a_student_made_only_the_count_reaches_the_projector(teacher):
    round_ = teacher.move(f"{LIST}.ask")
    for answer in (f"{QUERY['words']},corm,rude", "cold,warm,<b>"):
        teacher.phone().vote(round_, answer)
    rows = teacher.move(f"{LIST}.reveal")["rows"]
    assert {row["text"]: row["right"] for row in rows} == {
        "4 shortest ladders": True,
        "0 shortest ladders": False,
    }


def test_a_round_of_another_class_cannot_be_voted_in(teacher):
    round_ = teacher.move(f"{ONE}.ask")
    teacher.post("end")
    teacher.code = teacher.start().json["code"]
    assert refusal(teacher.phone().vote(round_, "0")) == (400, "bad-vote")


def test_votes_that_come_at_once_through_several_workers_all_count(teacher):
    round_, phones = teacher.move(f"{ONE}.ask"), [teacher.phone() for _ in range(12)]
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda phone: [phone.vote(round_, each) for each in "01010101"], phones))
    assert votes_in(teacher.move(f"{ONE}.reveal")) == {"1": [12]}


def test_a_student_can_look_back_but_not_ahead(teacher):
    phone = teacher.phone()
    for at in ("2.1.ask", "2.1.reveal", "6.1.ask", "6.1.reveal", "12.1.teach", "6.1.ask"):
        teacher.move(at, anyway="1")
    places = ["2.1.reveal", "3.1.teach", "6.1.ask", "3.1.reveal", "6.1.reveal", "12.1.teach", "end"]
    assert [phone.get("back", at=at).status_code for at in places] == [200] * 3 + [400] * 4
    teacher.move("6.1.ask", {"start": "fool", "end": "sage"})
    assert refusal(phone.get("back", at="2.1.reveal"))[1] == "not-reached"


def test_the_results_list_every_question_with_its_pair_and_list_and_outlast_the_class(teacher):
    phones, mine = (
        [teacher.phone() for _ in range(3)],
        {**QUERY, "words": "cold,cord", "end": "cord"},
    )
    for beat, answers in [(ONE, "220"), (SEVERAL, ["1,3,4,5", "0", "none"])]:
        round_ = teacher.move(f"{beat}.ask")
        for phone, answer in zip(phones, answers, strict=True):
            phone.vote(round_, answer)
        assert teacher.get("results").json["questions"][-1]["scores"] is None
        teacher.move(f"{beat}.reveal")
    teacher.move(f"{LADDER}.ask", {**mine, "name": "=1+1"})
    assert phones[0].get("scores").json["scores"] == [
        ["The first arrival", 1, 1],
        ["Words as a graph", 1, 1],
    ]
    teacher.post("end")
    worst = teacher.get("results").json["questions"]
    assert [(each["on"]["list"], each["scores"]) for each in worst] == [
        ("the lesson's list", [[1, 3]]),
        ("the lesson's list", [[2, 3]]),
        ("=1+1", [[0, 0]]),
    ]
    rows = list(csv.reader(io.StringIO(teacher.get("tallies").data.decode("utf-8-sig"))))
    assert rows[3] == [
        *(
            "1",
            "The first arrival",
            "Could a shorter ladder to warm be found later?",
            "1",
            "3",
            "2",
        ),
        *("No, never", "yes", "2", "cold", "warm", "the lesson's list"),
    ]
    assert [row[8] for row in rows[4:-1]] == [*"1101111"]
    assert rows[-1][-3:] == ["cold", "cord", "'=1+1"]
