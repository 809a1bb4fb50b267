"""The mistakes that students make in BFS. Each really runs, until its queue is empty."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from webviz.search.events import ADDED_WAYS, DEQUEUED, DISCOVERED, PASSED_OVER, Event, Neighbours
from webviz.search.pseudocode import BFS, parse


class Fault(NamedTuple):
    """`changes` maps the number of a line in the pseudocode to the text that replaces it."""

    title: str
    why: str
    changes: dict[int, str]

    def diff(self) -> list[dict[str, object]]:
        """The pseudocode, where `-` marks a right line that does not run, and `+` a faulty one."""
        lines: list[tuple[str, str, tuple[str, ...]]] = []
        for number, (text, lit) in enumerate(BFS):
            if number not in self.changes:
                lines.append(("", text, lit))
                continue
            new = parse(self.changes[number])
            lines.append(("" if text in (each.text for each in new) else "-", text, lit))
            lines += [("+", each.text, each.lit or lit) for each in new if each.text != text]
        return [{"mark": m, "text": text, "lit": () if m == "-" else lit} for m, text, lit in lines]


FAULTS = {
    "first-parent": Fault(
        "Only the first parent counts",
        "A word can have several parents, and each brings ladders of its own.",
        {8: "    if next was just discovered:"},
    ),
    "plus-one": Fault(
        "WAYS += 1",
        "This counts a word's parents, but one parent may bring many ladders.",
        {9: "      WAYS[next] += 1"},
    ),
    "same-layer": Fault(
        "Edges within a layer count too",
        "A step within a layer gets no farther from START, so that ladder is not shortest.",
        {8: "    if DIST[next] >= DIST[word]:"},
    ),
    "elif": Fault(
        "elif for the second if",
        "The word that discovers another is its parent too, and must add its WAYS.",
        {8: "    elif DIST[next] == DIST[word] + 1:"},
    ),
    "stop-early": Fault(
        "Stop when END is first seen",
        "DIST[end] is right by then, but END's other parents have not added their WAYS.",
        {9: "      WAYS[next] += WAYS[word]\n    if next == end: return | stopped"},
    ),
    "stack": Fault(
        "A stack for the queue",
        "Words leave out of order, so one can pass its WAYS on before all its parents add to it.",
        {3: "  word = queue.pop_back()"},
    ),
    "mark-on-dequeue": Fault(
        "Mark words on dequeue",
        "A word that waits in the queue joins it again, and each copy adds its WAYS.",
        {5: "    if next was never dequeued:", 6: "      if new: set DIST[next]"},
    ),
}


def faulty_bfs(neighbours: Neighbours, start: str, end: str, fault: str) -> Iterator[Event]:
    """`webviz.search.bfs.bfs` with one of `FAULTS` in it."""
    dist = {start: 0}
    ways = defaultdict(int, {start: 1})
    queue = deque([start])
    dequeued = set()
    while queue:
        word = queue.pop() if fault == "stack" else queue.popleft()
        dequeued.add(word)
        yield Event(DEQUEUED, word, dist[word], ways[word])
        for next_word in neighbours(word):
            is_new = next_word not in (dequeued if fault == "mark-on-dequeue" else dist)
            if is_new:
                dist.setdefault(next_word, dist[word] + 1)
                queue.append(next_word)

            adds = dist[next_word] == dist[word] + 1
            if fault == "first-parent":
                adds = is_new
            elif fault == "same-layer":
                adds = dist[next_word] >= dist[word]
            elif fault == "elif":
                adds = adds and not is_new
            if adds:
                ways[next_word] += 1 if fault == "plus-one" else ways[word]

            kind = DISCOVERED if is_new else ADDED_WAYS if adds else PASSED_OVER
            yield Event(kind, next_word, dist[next_word], ways[next_word])
            if fault == "stop-early" and next_word == end:
                return
