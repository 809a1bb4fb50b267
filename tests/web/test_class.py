import json
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.request import Request, urlopen

import networkx as nx
import pytest

from tests.support import reference_graph, serving
from webviz.web.addresses import network_addresses
from webviz.words.bundled import bundled_list


def fetch(url, body=None):
    data = body and json.dumps(body).encode()
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as response:
        return json.load(response)


@pytest.mark.slow
def test_forty_clients_search_while_another_uploads(data_dir):
    words = bundled_list("common").of_length(3)
    reference, draw = reference_graph(words), random.Random(1)
    pairs = [draw.sample(words, 2) for _ in range(40 * 25)]
    large = bundled_list("large")

    with serving(data_dir) as url, ThreadPoolExecutor(41) as pool:
        upload = pool.submit(fetch, f"{url}/api/lists", {"text": large.text()})
        answers = list(pool.map(fetch, (f"{url}/api/solve?start={a}&end={b}" for a, b in pairs)))
        assert upload.result()["id"] == large.id

    for (start, end), answer in zip(pairs, answers, strict=True):
        joined = nx.has_path(reference, start, end)
        expected = sorted(nx.all_shortest_paths(reference, start, end)) if joined else []
        assert (answer["count"], answer["ladders"]) == (str(len(expected)), expected[:100])


def test_serving_a_class_prints_the_address_that_students_type():
    command = [sys.executable, "-m", "webviz", "--host", "0.0.0.0", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            own, students = server.stdout.readline(), server.stdout.readline()
            url = own.split()[-1]
            assert re.findall(r"http://([\d.]+):", students) == network_addresses()
            # Sent to loopback, under the name that a student's browser would use.
            with urlopen(Request(url, headers={"Host": "192.0.2.7"})) as response:
                assert response.status == 200
        finally:
            server.terminate()
