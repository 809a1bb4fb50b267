"""What a faulty search answers, without its events.

The bug lab shows every fault's count at once, and making events is nine tenths of the cost of
running one. This is `faults.faulty_bfs` with the tests on `fault` moved out of the inner loop.
A property test holds the two equal.
"""

from collections import deque

from webviz import limits
from webviz.search.events import Neighbours


def faulty_count(neighbours: Neighbours, start: str, end: str, fault: str) -> int | None:
    """WAYS[end] when the search is over, or None if it passes the limit on events."""
    dist, ways, queue = {start: 0}, {start: 1}, deque([start])
    dequeued: set[str] = set()
    marked = dequeued if fault == "mark-on-dequeue" else dist
    take = queue.pop if fault == "stack" else queue.popleft
    new_adds, old_adds = fault != "elif", fault != "first-parent"
    within_layer, plus_one, stops = (fault == f for f in ("same-layer", "plus-one", "stop-early"))
    events = 0
    while queue and events <= limits.MAX_TRACE_EVENTS:
        word = take()
        dequeued.add(word)
        around = list(neighbours(word))
        if stops and end in around:
            around = around[: around.index(end) + 1]
        events += 1 + len(around)
        depth, brought = dist[word] + 1, 1 if plus_one else ways.get(word, 0)
        for other in around:
            if other not in marked:
                queue.append(other)
                adds = dist.setdefault(other, depth) == depth and new_adds
            else:
                adds = old_adds and (
                    dist[other] >= depth - 1 if within_layer else dist[other] == depth
                )
            if adds:
                ways[other] = ways.get(other, 0) + brought
        if stops and end in around:
            break
    return ways.get(end, 0) if events <= limits.MAX_TRACE_EVENTS else None
