"""The graph, the search and the diameter, against igraph, networkx and plain Python."""

import random
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_lowercase

import igraph
import networkx

from scripts.benchmarks.common import Row, agree, bucket_edges, five_letter_words, race, timed
from webviz import WordGraph

Answer = tuple[int | None, int]
PAIRS = 200


def with_webviz(graph: WordGraph, start: str, end: str) -> Answer:
    found = graph.solve(start, end)
    return found.distance, found.count


def with_igraph(graph: igraph.Graph, ids: dict[str, int], start: str, end: str) -> Answer:
    paths = graph.get_all_shortest_paths(ids[start], to=ids[end])
    return len(paths[0]) - 1, len(paths)


def with_networkx(graph: networkx.Graph, ids: dict[str, int], start: str, end: str) -> Answer:
    paths = list(networkx.all_shortest_paths(graph, ids[start], ids[end]))
    return len(paths[0]) - 1, len(paths)


def with_26_letters(words: set[str], start: str, end: str) -> Answer:
    dist, ways, queue = {start: 0}, {start: 1}, deque([start])
    while (word := queue.popleft()) != end:
        for place in range(len(word)):
            before, after = word[:place], word[place + 1 :]
            for letter in ascii_lowercase:
                if (other := before + letter + after) in words:
                    if other not in dist:
                        dist[other], ways[other] = dist[word] + 1, 0
                        queue.append(other)
                    if dist[other] == dist[word] + 1:
                        ways[other] += ways[word]
    return dist[end], ways[end]


def rows() -> Iterator[Row]:
    words = five_letter_words()

    def peer_from_scratch() -> Answer:
        graph = igraph.Graph(len(words), bucket_edges(words))
        return with_igraph(graph, {word: i for i, word in enumerate(words)}, "stone", "money")

    ours, answer = timed(lambda: with_webviz(WordGraph(words), "stone", "money"), 21)
    theirs, expected = timed(peer_from_scratch, 21)
    agree(answer, expected, "igraph")
    yield race(
        f"From {len(words):,} words to the first answer", ours, "buckets, then igraph", theirs, 5
    )

    graph, ids = WordGraph(words), {word: i for i, word in enumerate(words)}
    in_igraph, in_networkx = (
        igraph.Graph(len(words), bucket_edges(words)),
        networkx.Graph(bucket_edges(words)),
    )
    island, chance = max(in_igraph.connected_components(), key=len), random.Random(1)
    pairs = [[words[i] for i in chance.sample(island, 2)] for _ in range(PAIRS)]

    def each_pair(solve: Callable[..., Answer], repeats: int) -> tuple[float, list[Answer]]:
        seconds, answers = timed(lambda: [solve(*pair) for pair in pairs], repeats)
        return seconds / PAIRS, answers

    ours, answers = each_pair(partial(with_webviz, graph), 5)
    for peer, solve, repeats, target in (
        ("igraph", partial(with_igraph, in_igraph, ids), 5, 20),
        ("networkx", partial(with_networkx, in_networkx, ids), 1, None),
        ("26-letter BFS", partial(with_26_letters, set(words)), 1, None),
    ):
        theirs, peer_answers = each_pair(solve, repeats)
        agree(answers, peer_answers, peer)
        yield race("Distance and count, a random connected pair", ours, peer, theirs, target)

    ours, diameter = timed(graph.diameter, 5)
    theirs, peer_diameter = timed(in_igraph.diameter)
    agree(diameter, peer_diameter, "igraph")
    yield race(f"Exact diameter ({diameter})", ours, "igraph", theirs, 50)
