"""A class at work: clients that each fetch Solve's data, one search after another."""

import json
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import igraph

from scripts.benchmarks.common import Row, agree, bucket_edges, duration, percentile, server, timed
from scripts.benchmarks.engine import with_igraph
from webviz.words.bundled import bundled_list

CLIENTS, SEARCHES = 40, 25


def rows() -> Iterator[Row]:
    words = bundled_list("common").of_length(4)
    graph, ids = (
        igraph.Graph(len(words), bucket_edges(words)),
        {word: i for i, word in enumerate(words)},
    )
    island, chance = max(graph.connected_components(), key=len), random.Random(1)
    pairs = [[words[i] for i in chance.sample(island, 2)] for _ in range(CLIENTS * SEARCHES)]

    def fetch(url: str) -> bytes:
        with urlopen(url) as response:  # Raises on any error status.
            return bytes(response.read())

    with server() as url, ThreadPoolExecutor(CLIENTS) as clients:
        urls = (f"{url}/api/internal/scene?start={a}&end={b}&limit=10" for a, b in pairs)
        results = list(clients.map(lambda each: timed(lambda: fetch(each)), urls))

    for pair, (_, body) in zip(pairs, results, strict=True):
        scene = json.loads(body)
        agree((scene["distance"], int(scene["count"])), with_igraph(graph, ids, *pair), "igraph")
    waits = [seconds for seconds, _ in results]
    slow = percentile(waits, 0.95)
    work = f"{CLIENTS} clients, {SEARCHES} Solve pages each, no pause"
    yield Row(
        work,
        f"median {duration(percentile(waits, 0.5))}",
        "",
        f"no error, 95% within {duration(slow)}",
        "95% within 1 s",
        slow <= 1,
    )
