"""Word lists, reference answers and a real server, for the tests to share."""

import io
import re
import signal
import subprocess
import sys
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from itertools import combinations, product
from pathlib import Path
from unittest import mock

import networkx as nx
import pytest
import regex
from hypothesis import strategies as st

from webviz.cli.main import main
from webviz.learn.plan.shelf import bundled_plan
from webviz.library.library import Library
from webviz.library.store import Store

# Where the tests put a static site on its host.
SUB_PATH = "/courses/bfs"
ROOT = Path(__file__).resolve().parent.parent
LESSON = "cold bold gold cord card core word care ward wore worm ware warm".split()
LESSON_QUERY = f"start=cold&end=warm&words={','.join(LESSON)}"
LESSON_LADDERS = [
    ["cold", "cord", "card", "ward", "warm"],
    ["cold", "cord", "word", "ward", "warm"],
    ["cold", "cord", "word", "worm", "warm"],
]
ALPHABETS = ["ab", "abc", "abcd", "aяß漢", ["क", "का", "म"], ["a", "x\u0301", "x"], "𐐨𐐩a"]


def one_change(first, second):
    first, second = regex.findall(r"\X", first), regex.findall(r"\X", second)
    return (
        len(first) == len(second) and sum(a != b for a, b in zip(first, second, strict=True)) == 1
    )


def one_move(moves):
    """The moves, straight from their definitions."""

    def joined(first, second):
        short, long = sorted((regex.findall(r"\X", word) for word in (first, second)), key=len)
        places = range(len(long))
        swaps = [[*long[: i - 1], long[i], long[i - 1], *long[i + 1 :]] for i in places[1:]]
        holds = {
            "change": one_change(first, second),
            "resize": short in [long[:i] + long[i + 1 :] for i in places],
            "swap": short in swaps,
            "anagram": sorted(short) == sorted(long),
        }
        return any(holds[move] for move in moves)

    return joined


MOVE_MIXES = st.sets(st.sampled_from(["change", "resize", "swap", "anagram"]), min_size=1)


def reference_graph(words, joined=one_change):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in combinations(set(words), 2) if joined(*pair))
    return graph


def reference_ladders(graph, start, end):
    if not nx.has_path(graph, start, end):
        return []
    return sorted(
        nx.all_shortest_paths(graph, start, end), key=lambda path: [*map(by_number, path)]
    )


def by_number(name):
    """A key that sorts n2 before n10, for the names that `edge_queries` makes."""
    return (len(name), name) if re.fullmatch(r"n\d+", name) else (0, name)


@st.composite
def word_lists(draw, lengths=None, most=40):
    """Dense enough that most pairs have several ladders, and sparse enough that some have none."""
    alphabet = draw(st.sampled_from(ALPHABETS))
    lengths = lengths or [draw(st.integers(2, 4))]
    possible = ["".join(each) for length in lengths for each in product(alphabet, repeat=length)]
    random = draw(st.randoms(use_true_random=True))
    return random.sample(possible, random.randint(2, min(most, len(possible))))


@st.composite
def queries(draw, **options):
    words = draw(word_lists(**options))
    return words, words[0], words[-1]


def diamonds(count):
    """A chain with 2 ** count ladders: its words, START and END."""
    letter = [chr(0x4E00 + i) for i in range(count + 1)]
    # Each diamond changes both letters of one half, in either order. The halves take turns.
    words = [letter[(i + 1) // 2] * 2 + letter[i // 2] * 2 for i in range(count + 1)]
    for i in range(count):
        before, after = words[i : i + 2]
        middle = 3 if i % 2 else 1
        words += [before[:middle] + after[middle:], after[:middle] + before[middle:]]
    return words, words[0], words[count]


def cube(dimensions):
    return [format(number, f"0{dimensions}b") for number in range(2**dimensions)]


def search(words, start, end, **more):
    source = {"words": ",".join(words)} if words else {}
    return Library(Store()).search({"start": start, "end": end, **source, **more})


def run_webviz(*arguments, stdin=b""):
    """A command's status, output and errors. It runs in this process, which saves the imports."""
    out, errors = io.StringIO(), io.StringIO()
    with (
        chdir(ROOT),
        redirect_stdout(out),
        redirect_stderr(errors),
        mock.patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))),
        mock.patch("signal.signal"),
    ):
        try:
            status = main([*map(str, arguments)])
        except SystemExit as ending:
            status = ending.code
    return status, out.getvalue(), errors.getvalue()


def hear_ctrl_c():
    """For a child process: one that is started in the background is deaf to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def run_as_process(*arguments, stdin=b""):
    command = [sys.executable, "-m", "webviz", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@contextmanager
def running(*command, **options):
    """Start a server, and yield the first address that it prints."""
    with subprocess.Popen(
        [str(part) for part in command], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            line = server.stdout.readline()
            yield re.search(r"http://\S+?(?=/?\s)", line).group()
        finally:
            server.terminate()


def serving(data_dir, *flags):
    flags = flags or ("--port", "0")
    return running(sys.executable, "-m", "webviz", "--no-browser", "--data-dir", data_dir, *flags)


def peak_megabytes(script):
    """Of a new Python process. Its `ru_maxrss` would begin at the size of this one."""
    if sys.platform != "linux":
        pytest.skip("Only Linux reports this.")
    script += "\nprint(open('/proc/self/status').read())"
    said = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    return int(re.search(r"VmHWM:\s*(\d+)", said)[1]) / 1024


@contextmanager
def disk_full(at=0, pid=0):
    """No file of that process may grow past `at` bytes. Linux only."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("This system cannot limit the files of a running process.")
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (at, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@st.composite
def edge_queries(draw):
    """The parameters of a search on a random graph or maze, and that graph in networkx."""
    random = draw(st.randoms(use_true_random=True))
    kind = draw(st.sampled_from(["one-way", "two-way", "maze"]))
    if kind == "maze":
        graph = nx.grid_2d_graph(height := random.randint(2, 6), width := random.randint(2, 6))
        graph.remove_nodes_from(random.sample([*graph], len(graph) // random.randint(3, 9)))
        rows = ("".join("X."[(i, j) in graph] for j in range(width)) for i in range(height))
        text = "/".join(rows)
        graph = nx.relabel_nodes(graph, {(i, j): f"{'ABCDEF'[j]}{i + 1}" for i, j in graph})
    else:
        size, is_one_way = random.randint(2, 14), kind == "one-way"
        graph = nx.gnm_random_graph(size, random.randint(1, 3 * size), random, is_one_way)
        graph = nx.relabel_nodes(graph, {node: f"n{node}" for node in graph})
        text = ",".join([*map(("-", ">")[is_one_way].join, graph.edges), *nx.isolates(graph)])
    start, end = random.sample(sorted(graph), 2)
    return {"graph": text, "start": start, "end": end}, graph


FULL_PARTS = [part.use for part in bundled_plan("full").parts]


def names_in(sentence):
    return [piece["text"] for piece in sentence if piece["kind"] == "name"]
