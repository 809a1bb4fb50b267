import json
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import (
    LESSON,
    MOVE_MIXES,
    cube,
    one_move,
    reference_graph,
    reference_ladders,
    run_webviz,
    word_lists,
)
from webviz import WordGraph, limits
from webviz.explore.hunt import make_puzzles
from webviz.graph.islands import Islands, diameter_of
from webviz.graph.word_rules import word_graph
from webviz.words.bundled import bundled_list


@given(word_lists(lengths=[1, 2, 3, 4]), MOVE_MIXES)
def test_any_mix_of_moves_gives_the_edges_of_brute_force(words, moves):
    graph, reference = word_graph(words, moves), reference_graph(words, one_move(moves))
    assert {word: graph.neighbours(word) for word in words} == {
        word: sorted(reference[word]) for word in words
    }


def test_every_move_works_on_the_large_list(client):
    query = "list=large&start=car&end=cheat&moves=change,resize,swap,anagram"
    assert ["car", "cat", "chat", "cheat"] in client.get(f"/api/solve?{query}").json["ladders"]


@pytest.mark.slow
@given(word_lists(lengths=[2, 3, 4], most=60), MOVE_MIXES)
def test_the_figures_are_those_of_networkx(client, words, moves):
    reference = reference_graph(words, one_move(moves))
    asked = {"words": ",".join(words), "moves": ",".join(moves)}
    stats = client.get("/api/stats", query_string=asked).json
    islands = list(nx.connected_components(reference))
    diameter = max(nx.diameter(reference.subgraph(island)) for island in islands)
    assert [stats[name] for name in ("words", "edges", "islands", "isolated", "diameter")] == [
        *(
            len(words),
            len(reference.edges),
            len(islands),
            nx.number_of_isolates(reference),
            diameter,
        )
    ]
    assert WordGraph(words, moves).diameter() == diameter
    assert not diameter or nx.shortest_path_length(reference, *stats["farthest_pair"]) == diameter


def test_the_diameter_of_a_dictionary_takes_few_searches():
    graph = word_graph(bundled_list("large").of_length(5))
    assert diameter_of(Islands(graph.edges)).searches < 60


def test_a_list_that_defeats_the_bounds_gives_them(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SURVEY_LOOKS", 100_000)
    stats = client.get(f"/api/stats?words={','.join(cube(7))}").json
    assert (stats["diameter"], stats["diameter_bounds"][0] == 7 < stats["diameter_bounds"][1]) == (
        None,
        True,
    )


def test_stats_on_the_command_line(client):
    words = " ".join([*LESSON, "ox"]).encode()
    _, out, _ = run_webviz("stats", "--words", "-", "--length", "4", "--json", stdin=words)
    assert json.loads(out) == client.get(f"/api/stats?words=ox,{','.join(LESSON)}&length=4").json
    assert (
        "Words: 14\nEdges: 21\nIslands: 2\n" in run_webviz("stats", "--words", "-", stdin=words)[1]
    )
    assert client.get("/api/stats?length=60").json["words"] == 0


@given(word_lists(most=14), st.integers(1, 4), st.sampled_from(["any", "one", "several"]))
def test_puzzles_fit_their_settings_and_none_means_none(words, steps, solutions):
    reference = reference_graph(words)

    def fits(pair):
        ladders = reference_ladders(reference, *pair)
        kind = "one" if len(ladders) == 1 else "several"
        return bool(ladders) and len(ladders[0]) == steps + 1 and solutions in ("any", kind)

    made = make_puzzles(word_graph(words), steps, solutions, seed=1, count=8)
    assert all(map(fits, made.pairs))
    assert bool(made.pairs) == any(map(fits, combinations(words, 2)))


def test_puzzles_follow_their_seed():
    graph = word_graph(bundled_list("common").of_length(4))
    one, again, other = (make_puzzles(graph, 6, "one", seed, 8).pairs for seed in (1, 1, 2))
    assert (one == again != other, len(one)) == (True, 8)


def test_with_resize_puzzles_agree_with_solve_whatever_length_is_asked(client):
    query = f"words={','.join(bundled_list('common').words[:3000])}&moves=change,resize"
    made = client.get(f"/api/internal/explore/puzzles?{query}&length=5&steps=3").json["puzzles"]
    assert made
    for start, end, count in ((each["start"], each["end"], each["solutions"]) for each in made):
        answer = client.get(f"/api/solve?{query}&start={start}&end={end}").json
        assert (answer["distance"], answer["count"]) == (3, count)
