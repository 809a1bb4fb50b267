"""The map of a whole list: its regions, its rings and its folded islands."""

from collections import Counter
from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from tests.support import LESSON, peak_megabytes, reference_graph
from webviz import limits
from webviz.graph.islands import Islands
from webviz.graph.regions import regions_of
from webviz.graph.word_rules import word_graph
from webviz.picture.discs import SPACING
from webviz.words.bundled import bundled_list

MAP = "/api/internal/explore"
THREE = bundled_list("common").of_length(3)


@pytest.mark.parametrize("length", [3, 4, 6])
def test_regions_are_about_as_good_as_those_of_networkx(length):
    island = Islands(word_graph(bundled_list("common").of_length(length)).edges)[0].edges
    regions, reference = regions_of(island), nx.Graph(np.column_stack(island.pairs()).tolist())
    ours = [np.flatnonzero(regions == each) for each in range(regions.max() + 1)]
    theirs = nx.community.louvain_communities(reference, seed=1)
    assert (
        nx.community.modularity(reference, ours) > nx.community.modularity(reference, theirs) - 0.02
    )


@pytest.mark.parametrize("length", [3, 5, 7])
def test_words_keep_apart_inside_discs_that_keep_apart_and_are_named_truly(client, length):
    graph_layout = client.get(f"{MAP}/map?length={length}").json["graphLayout"]
    places, regions = (
        np.column_stack([graph_layout["x"], graph_layout["y"]]),
        graph_layout["regions"],
    )
    for number, place in enumerate(places):
        assert (np.hypot(*(places[:number] - place).T) > 0.75 * SPACING).all()
    for number, region in enumerate(regions):
        seats = np.flatnonzero(np.array(graph_layout["region"]) == number)
        words = [graph_layout["nodes"][seat] for seat in seats]
        fits = [
            all(
                mark in ("·", letter) for mark, letter in zip(region["pattern"], word, strict=False)
            )
            for word in words
        ]
        assert (region["name"] in words, region["size"], 2 * sum(fits) >= len(words)) == (
            True,
            len(words),
            True,
        )
        assert fits[words.index(region["name"])]
        assert (np.hypot(*(places[seats] - (region["x"], region["y"])).T) < region["radius"]).all()
    for centres in (
        [(each["x"], each["y"]) for each in regions],
        graph_layout["square"]["centres"],
    ):
        for a, b in combinations(range(len(regions)), 2):
            apart = np.hypot(*np.subtract(centres[a], centres[b]))
            assert apart > regions[a]["radius"] + regions[b]["radius"] - 3


def test_neighbours_sit_closer_than_strangers_of_the_same_region(client):
    graph_layout = client.get(f"{MAP}/map?length=5").json["graphLayout"]
    places, region = (
        np.column_stack([graph_layout["x"], graph_layout["y"]]),
        np.array(graph_layout["region"]),
    )
    a, b = np.reshape(graph_layout["edges"], (-1, 2)).T
    near = np.hypot(*(places[a] - places[b]).T)[region[a] == region[b]]
    mates = np.argsort(region, kind="stable")
    assert np.median(near) < 0.6 * np.median(np.hypot(*np.diff(places[mates], axis=0).T))


def test_every_word_is_drawn_or_in_a_folded_count_that_opens(client):
    reference = reference_graph(THREE)
    shown, folded = client.get(f"{MAP}/map?length=3").json, []
    for alone in ("", "1"):
        folded += client.get(f"{MAP}/folded?length=3&alone={alone}").json["islands"]
    islands = [nx.node_connected_component(reference, each["node"]) for each in folded]
    assert [each["size"] for each in folded] == list(map(len, islands))
    assert sum(shown["folded"].values()) == len(folded) > 0
    assert sorted([*shown["graphLayout"]["nodes"], *set().union(*islands)]) == list(THREE)
    rings = client.get(f"{MAP}/rings?length=3&word={folded[0]['node']}").json
    assert set(rings["graphLayout"]["nodes"]) == islands[0]


def test_a_region_lists_the_words_that_lead_out_of_it(client):
    reference, graph_layout = (
        reference_graph(THREE),
        client.get(f"{MAP}/map?length=3").json["graphLayout"],
    )
    region_of = dict(zip(graph_layout["nodes"], graph_layout["region"], strict=True))
    opened = client.get(f"{MAP}/region?length=3&region=2").json
    assert set(opened["nodes"]) == {word for word in region_of if region_of[word] == 1}
    assert {(each["region"], word) for each in opened["exits"] for word in each["nodes"]} == {
        (region_of[other], word)
        for word in opened["nodes"]
        for other in reference[word]
        if region_of[other] != 1
    }


def test_past_the_limit_the_largest_island_is_drawn_by_its_regions(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MAP_WORDS", 200)
    shown = client.get(f"{MAP}/map?length=3").json
    graph_layout, rings = shown["graphLayout"], client.get(f"{MAP}/rings?length=3&word=cat").json
    assert (graph_layout["partial"], graph_layout["nodes"]) == (True, [])
    assert (
        sum(region["size"] for region in graph_layout["regions"])
        == shown["stats"]["largest_island"]
    )
    dist = nx.single_source_shortest_path_length(reference_graph(THREE), "cat")
    assert rings["dist"] == [dist[word] for word in rings["graphLayout"]["nodes"]]
    assert 0 in rings["dist"]
    sizes = Counter(dist.values())
    assert [ring["size"] for ring in rings["rings"]] == [sizes[steps] for steps in sorted(sizes)]
    assert rings["rings"][0]["sample"] == ["cat"]
    behind_solve = client.get("/api/internal/graph-layout?start=cat&end=cot").json
    assert {"cat", "cot", "bat"} <= set(behind_solve["nodes"])


def test_a_short_list_is_all_pills(client):
    graph_layout = client.get(f"{MAP}/map?words=ugly,{','.join(LESSON)}").json["graphLayout"]
    assert (graph_layout["kind"], sorted(graph_layout["nodes"])) == (
        "pills",
        sorted(["ugly", *LESSON]),
    )


def test_a_sample_of_the_edges_invents_no_region_and_leaves_the_counts_exact(client, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PLACING_EDGES", 1_500)
    monkeypatch.setattr("webviz.graph.adjacency._BATCH", 1_000)
    alike = word_graph([chr(0x4E00 + i) for i in range(200)])
    assert not regions_of(Islands(alike.edges)[0].edges).any()

    drawn = client.get(f"{MAP}/map?length=3").json["graphLayout"]
    region_of = dict(zip(drawn["nodes"], drawn["region"], strict=True))
    edges = word_graph(THREE)
    arcs = Counter(
        (region_of[word], region_of[other])
        for word in region_of
        for other in edges.neighbours(word)
    )
    assert len(drawn["edges"]) == arcs.total() > 2 * 1_500
    for link in drawn["links"]:
        assert link["edges"] == arcs[link["region"], link["other"]]
    assert sum(count for (a, b), count in arcs.items() if a == b) > 0.5 * arcs.total()


@pytest.mark.slow
def test_the_map_of_the_densest_list_that_is_allowed_fits_in_a_gigabyte():
    script = f"""
from webviz import create_app
client, words = create_app().test_client(), [chr(0x4E00 + i) for i in range(4472)]
listed = client.post("/api/lists", json={{"text": " ".join(words)}}).json["id"]
for route in ("map", "region", "rings"):
    assert client.get(f"{MAP}/{{route}}?list={{listed}}&region=1&word=一").status_code == 200
"""
    assert peak_megabytes(script) < 800
