"""The screens of the guided lesson that ask a question, written for any list and pair of words."""

import re
from typing import NamedTuple

from webviz.graph.solution import dag_of
from webviz.learn.questions import Option, Question, moments, numbers, strangers, ways_after
from webviz.numerals import counted
from webviz.query import Search
from webviz.search.events import Kind


class Screen(NamedTuple):
    """`moral` shows once the question is answered, and the picture then moves on to `then`."""

    text: str
    question: Question
    moral: str
    then: int
    word: str = ""

    def featured(self) -> list[str]:
        """The words that the picture must name, for the question to be answerable."""
        texts = [self.text, self.question.prompt, *(each.text for each in self.question.options)]
        return re.findall(r"\*(\S+?)\*", " ".join(texts))


def _length(search: Search) -> int:
    return sum(1 for _ in moments(search.graph, search.query.start, search.query.end))


def _final_dist(search: Search) -> dict[str, int]:
    events = (now.event for now in moments(search.graph, search.query.start, search.query.end))
    return {event.word: event.dist for event in events}


def graph_screen(search: Search) -> Screen:
    graph, start = search.graph, search.query.start
    # The first word with enough neighbours to make a question of.
    word = max([start, *graph.neighbours(start)], key=lambda w: min(len(graph.neighbours(w)), 4))
    near = [
        Option(f"*{other}*", True, f"One step turns *{word}* into *{other}*.")
        for other in graph.neighbours(word)[:4]
    ]
    prompt = f"Which of these are neighbours of *{word}*?"
    last = _length(search)
    return Screen(
        "Draw a line, an edge, between every two words that are one step apart. Words joined "
        "by an edge are neighbours, and the whole drawing is a graph.",
        Question(last, prompt, sorted(near + strangers(graph, word, 2)), several=True),
        "A ladder is a walk along the edges. The puzzle is now to find the shortest walk.",
        last,
        word,
    )


def layers_screen(search: Search) -> Screen:
    dist = _final_dist(search)
    depth = min(2, max(dist.values()))
    word = [each for each in dist if dist[each] == depth][-1]
    coming = moments(search.graph, search.query.start, search.query.end)
    begins = (
        now.step for now in coming if now.event.kind is Kind.DEQUEUED and now.event.dist == depth
    )
    step = next(begins, _length(search))
    reason = f"A word at DIST {depth + 1} joins at the back, behind *{word}*, and waits its turn."
    options = [
        Option("Yes, if it is nearer to END", False, reason),
        Option("Yes, if it comes earlier in the alphabet", False, reason),
        Option("No, never", True, reason),
    ]
    return Screen(
        "BFS keeps a queue. It takes the word at the front, and puts each new neighbour at the "
        "back. A word's DIST is its steps from START. Step forward and watch.",
        Question(step, f"Can a word at DIST {depth + 1} leave the queue before *{word}*?", options),
        "First in, first out: the words of one DIST, a layer, all leave before the next layer.",
        step,
    )


def first_arrival_screen(search: Search) -> Screen:
    query = search.query
    arrivals = [
        (now.step + 1, now.current, now.event)
        for now in moments(search.graph, query.start, query.end)
        if now.event.kind is Kind.DISCOVERED
    ]
    step, parent, (_, word, dist, _, _) = next(
        (each for each in arrivals if each[2].word == query.end), arrivals[-1]
    )
    reason = (
        f"Words leave in order of DIST, and *{parent}* has DIST {dist - 1}. Every later word has "
        f"DIST {dist - 1} or more, so a ladder through it takes at least {counted(dist, 'step')}."
    )
    options = [
        Option("Yes, through a word still in the queue", False, reason),
        Option("Yes, through a word not yet discovered", False, reason),
        Option("No, but an equally short one might", True, reason),
    ]
    return Screen(
        f"*{parent}* has just discovered *{word}*, {counted(dist, 'step')} from *{query.start}*. "
        "The search is not over.",
        Question(step, f"Could a shorter ladder to *{word}* turn up later?", options),
        "The first arrival at a word is a shortest one, so a DIST is set once and never changed.",
        step,
    )


def ways_screen(search: Search) -> Screen:
    """Asks at the most telling addition: to a sum, from a parent with several ways."""
    best, question = (False, False, False), None
    for now in moments(search.graph, search.query.start, search.query.end):
        if now.event.kind in (Kind.DISCOVERED, Kind.ADDED_WAYS):
            merges = now.event.kind is Kind.ADDED_WAYS
            telling = (
                merges,
                now.ways[now.current] > 1,
                search.solution.through(now.event.word) > 0,
            )
            if question is None or telling > best:
                best, question = telling, ways_after(now)
    assert question is not None
    return Screen(
        "WAYS, the number in each badge, counts the shortest ladders to a word. Each of them "
        "comes through one parent: a neighbour in the layer before.",
        question,
        "No ladder comes through two parents, so WAYS is the sum of the parents' WAYS. That is "
        "how BFS counts ladders without listing them.",
        question.step + 1,
    )


def walk_back_screen(search: Search) -> Screen:
    dist, dag = _final_dist(search), dag_of(search.solution)
    word = dag.end if dag else max(dist, key=dist.__getitem__)
    near = [other for other in search.graph.neighbours(word) if other in dist]
    near.sort(key=dist.__getitem__)
    options = []
    for other in {*near[:3], *near[-2:]}:
        is_parent = dist[other] < dist[word]
        compared = "one less than" if is_parent else "no less than"
        reason = f"*{other}* has DIST {dist[other]}, {compared} the {dist[word]} of *{word}*."
        options.append(Option(f"*{other}*", is_parent, reason))
    options += strangers(search.graph, word, 2)
    last = _length(search)
    return Screen(
        f"The search is over. To find the ladders themselves, start at *{word}* and step back, "
        "always to a neighbour whose DIST is one less.",
        Question(last, f"Which of these can come just before *{word}*?", sorted(options), True),
        "Do the same from those words, back to START. The edges that you use form the "
        "shortest-path DAG (directed acyclic graph): every way through it is a shortest ladder.",
        last,
        word,
    )


def cost_screen(search: Search) -> Screen:
    query, dag = search.query, dag_of(search.solution)
    reached, events = len(_final_dist(search)), _length(search)
    on_ladders = len(dag.children) if dag else 0
    reason = f"It reaches {counted(reached, 'word')}, and {on_ladders:,} lie on a shortest ladder."
    prompt = f"From *{query.start}*, how many words has it reached when it stops at *{query.end}*?"
    guesses = [max(on_ladders, 1), max(reached // 10, 2), len(search.graph)]
    return Screen(
        f"There are {counted(len(search.graph), 'word')} to step on. BFS does "
        f"not know where *{query.end}* is, so it spreads in every direction.",
        Question(
            0,
            prompt,
            numbers(reached, guesses, reason),
        ),
        f"That took {counted(events, 'event')}. Each word is dequeued at most once and each edge "
        "looked at no more than twice, so the cost grows with words plus edges.",
        events,
    )


SCREENS = {
    "graph": graph_screen,
    "layers": layers_screen,
    "first-arrival": first_arrival_screen,
    "ways": ways_screen,
    "walk-back": walk_back_screen,
    "cost": cost_screen,
}
