"""The array code behind islands and maps, against networkx and plain Python."""

import random
from collections import Counter

import networkx as nx
import numpy as np
import pytest

from webviz import effort
from webviz.graph.adjacency import Adjacency
from webviz.graph.distances import UNREACHED, between_all_pairs, distances_from
from webviz.graph.islands import Islands, diameter_of
from webviz.graph.leaders import leaders_of
from webviz.graph.weighted import Arcs, between, summed, with_weights_of_one

SEEDS = range(30)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("webviz.graph.adjacency._BATCH", 7)


def random_graph(seed, directed=False):
    """From lone nodes only, to one island in which a node has more arcs than a batch."""
    chance = random.Random(seed)
    size = chance.randint(1, 60)
    edge_count = int(size * chance.choice([0, 0.5, 1, 1.5, 8]))
    return nx.gnm_random_graph(size, edge_count, seed, directed)


def adjacency(graph):
    first, second = np.array(list(graph.edges), np.int64).reshape(-1, 2).T
    return Adjacency(len(graph), [(first, second)], directed=graph.is_directed())


def as_list(arcs):
    return [((source, target), weight) for source, target, weight in zip(*arcs, strict=True)]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("thin_looks", [0, 6, 1_000], ids=["wide", "mixed", "thin"])
def test_distances_are_those_of_networkx(seed, thin_looks, monkeypatch):
    monkeypatch.setattr("webviz.graph.distances._LOOKS_IN_A_THIN_LAYER", thin_looks)
    monkeypatch.setattr("webviz.graph.distances._THIN_LAYERS_AT_A_TIME", 3)
    graph = random_graph(seed, directed=seed % 2 == 1)
    edges = adjacency(graph)
    for start in list(graph)[:5]:
        expected = nx.single_source_shortest_path_length(graph, start)
        found = distances_from(edges, start).tolist()
        assert found == [expected.get(node, UNREACHED) for node in graph]


def test_a_long_search_of_thin_layers_reports_its_effort():
    edges = adjacency(nx.path_graph(5_000))
    reports = []
    with effort.watched_by(reports.append):
        assert distances_from(edges, 0).tolist() == list(range(5_000))
    assert len(reports) >= 5


@pytest.mark.parametrize("seed", SEEDS)
def test_the_lengths_between_all_pairs_are_those_of_networkx(seed):
    graph = random_graph(seed, directed=seed % 2 == 1)
    chance = random.Random(seed)
    for edge in graph.edges:
        graph.edges[edge]["weight"] = chance.uniform(0.1, 5)
    lengths = nx.to_numpy_array(graph, nonedge=np.inf)
    np.testing.assert_allclose(between_all_pairs(lengths), nx.floyd_warshall_numpy(graph))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_leader_is_the_lowest_node_of_its_island(seed):
    graph = random_graph(seed)
    expected = [min(nx.node_connected_component(graph, node)) for node in graph]
    assert leaders_of(adjacency(graph)).tolist() == expected


def test_a_long_shuffled_path_finds_its_leader_in_a_few_rounds(monkeypatch):
    monkeypatch.setattr("webviz.graph.adjacency._BATCH", 10**6)
    edges = adjacency(nx.path_graph(random.Random(1).sample(range(4_096), 4_096)))
    rounds = []
    with effort.watched_by(rounds.append):
        assert not leaders_of(edges).any()
    assert len(rounds) <= 25


@pytest.mark.parametrize("seed", SEEDS)
def test_islands_come_largest_first_with_their_own_edges(seed):
    graph = random_graph(seed, directed=seed % 2 == 1)
    two_way = graph.to_undirected()
    expected = sorted(map(sorted, nx.connected_components(two_way)))
    expected.sort(key=len, reverse=True)
    islands = Islands(adjacency(graph))
    assert islands.sizes.tolist() == list(map(len, expected))
    for number, nodes in enumerate(expected):
        ids, edges = islands[number]
        assert ids.tolist() == nodes
        for place, node in enumerate(nodes):
            assert [nodes[other] for other in edges.neighbours(place)] == sorted(two_way[node])


@pytest.mark.parametrize("seed", SEEDS)
def test_the_diameter_is_the_longest_of_all_shortest_paths(seed):
    graph = random_graph(seed, directed=seed % 2 == 1)
    longest = max(max(dist.values()) for _, dist in nx.all_pairs_shortest_path_length(graph))
    diameter = diameter_of(Islands(adjacency(graph)))
    assert diameter.least == diameter.most == longest


@pytest.mark.parametrize("seed", SEEDS)
def test_arcs_between_groups_are_counted_once_each_and_in_order(seed):
    graph = random_graph(seed)
    chance = random.Random(seed)
    weighted = with_weights_of_one(adjacency(graph))
    group_of = np.arange(len(graph))
    # The second time, the arcs have weights other than 1.
    for group_count in (chance.randint(1, 20), chance.randint(1, 4)):
        groups = np.array([chance.randrange(group_count) for _ in range(weighted.size)])
        weighted = between(weighted, groups)
        group_of = groups[group_of]
        expected = Counter((group_of[a], group_of[b]) for a, b in graph.to_directed().edges)
        assert as_list(weighted.arcs()) == sorted(expected.items())


def test_arcs_of_high_nodes_stay_apart_with_the_32_bit_integers_of_a_browser():
    # In 32 bits, the key 2**16 * 2**17 would wrap round to 0.
    sources = np.array([65_536, 0, 65_536], np.int32)
    arcs = Arcs(sources, np.zeros(3, np.int32), np.ones(3))
    assert as_list(summed(arcs, 2**17)) == [((0, 0), 1), ((65_536, 0), 2)]
