"""Requests whose replies go wrong in a browser if our code counts on 64 bits.

`webviz/graph/patterns.py` has the rules that they check. A server and a site must give the same
reply to each. In a path, {id} stands for the id that the last upload returned.
"""

from itertools import product
from random import Random

LESSON_WORDS = "cold,bold,gold,cord,card,core,word,care,ward,wore,worm,ware,warm"
PAST_32_BITS = 10**10
DEEP = 30_000


def diamonds(count):
    """A chain of diamonds, with 2 ** count shortest paths from n0 to its last node."""
    lines = []
    for number in range(count):
        for middle in (f"a{number}", f"b{number}"):
            lines += [f"n{number} {middle}", f"{middle} n{number + 1}"]
    return "\n".join(lines)


def edges_with_equal_low_bits():
    """A graph of 2 ** 17 nodes, in which `first * size + second` needs more than 32 bits.

    Cut to 32 bits, that number is the same for many of its edges. One edge comes twice, so the
    reader has to look for repeats.
    """
    half = 2**16
    pairs = [(node, node + half) for node in range(half)]
    pairs += [(node + half // 2, node + half) for node in range(half // 2)]
    Random(1).shuffle(pairs)
    return "\n".join(f"n{first:06} n{second:06}" for first, second in [*pairs, pairs[0]])


def words_that_are_all_neighbours():
    """66,000 words of one Chinese letter. They make more than 2 ** 31 pairs."""
    codes = [*range(0x3400, 0x4DB0), *range(0x4E00, 0x9FA0), *range(0x20000, 0x2A6D0)]
    return "\n".join(map(chr, codes[:66_000]))


def cube(dimensions):
    """Every word of a and b. The graph is so symmetric that its layout is full of ties."""
    return "\n".join("".join(letters) for letters in product("ab", repeat=dimensions))


def ring(size):
    return ",".join(f"{node}-{(node + 1) % size}" for node in range(size))


def get(path):
    return "GET", path, None


def upload(kind, text):
    return "POST", f"/api/{kind}", {"text": text}


REQUESTS = [
    # Both ends of an arc are packed into one number.
    get(f"/api/solve?start=cold&end=warm&words={LESSON_WORDS}"),
    get("/api/internal/learn/draft?lesson=full"),
    get("/api/solve?start=act&end=cost&words=cat,act,cot,cots,cost&moves=change,resize,swap"),
    # So are a node and the rank of its neighbour.
    get("/api/search?graph=0-10,0-2,0-1,2-10,2-3,10-3&start=0&order=sorted"),
    get("/api/search?graph=maze&order=down,right,up,left"),
    # Ids and counts go to functions that refuse 64 bits.
    get("/api/stats?graph=one-way&hubs=1"),
    get("/api/internal/scene?graph=one-way&extra=2"),
    get("/api/internal/explore/puzzles?length=3&solutions=one&seed=1"),
    # A user's number may be of any size.
    get(f"/api/internal/scene?graph=letters&extra={PAST_32_BITS}"),
    get(f"/api/solve?graph=letters&extra=1&offset={PAST_32_BITS}"),
    # WAYS passes 32 bits in the trace, and then 64.
    upload("graphs", diamonds(70)),
    get("/api/internal/scene?graph={id}&start=n0&end=n36"),
    get("/api/internal/scene?graph={id}&start=n0&end=n70"),
    get(f"/api/solve?graph={{id}}&start=n0&end=n70&limit=2&offset={PAST_32_BITS}"),
    # The written order of the edges, and so the graph's id.
    upload("graphs", edges_with_equal_low_bits()),
    get("/api/search?graph={id}&start=n065536&order=written"),
    # The count of pairs guards a limit. Only the limit that the refusal names may differ.
    upload("lists", words_that_are_all_neighbours()),
    get("/api/stats?list={id}"),
    # A browser has a small stack, and Python does not survive its overflow.
    upload("lists", "[" * DEEP),
    upload("graphs", '{"a":' * DEEP + "1" + "}" * DEEP),
    upload("graphs", "<graphml><graph>" + "<a>" * DEEP + "</a>" * DEEP + "</graph></graphml>"),
    upload("graphs", "graph [ " + "a [ " * DEEP + "]" * DEEP + "]"),
    upload("lessons", "[" + "a." * DEEP + "a]"),
    ("POST", "/api/internal/practise/mark", {"work": "[" * DEEP}),
    ("POST", "/api/internal/learn/review", {"draft": "[" * DEEP}),
    # Ties in a layout.
    get(f"/api/internal/graph-layout?start=0&end=1&graph={ring(4)}"),
    get(f"/api/internal/graph-layout?start=0&end=1&graph={ring(12)}"),
    get("/api/internal/graph-layout?start=0&end=1&graph=0-1,0-2,0-3,0-4"),
    get("/api/internal/graph-layout?start=cold&end=warm"),
    get("/api/internal/graph-layout?start=cold&end=warm&add=colm&ban=cord"),
    get("/api/internal/explore/region?length=4&region=1"),
    upload("lists", cube(9)),
    get("/api/internal/explore/map?list={id}"),
    upload("graphs", ring(600).replace(",", "\n")),
    get("/api/internal/explore/map?graph={id}"),
]
