"""The screens of the guided lesson that ask a question, written for any list and pair of words."""

from collections import Counter
from typing import NamedTuple

from webviz.graph.solution import dag_of
from webviz.numerals import counted
from webviz.query import Search
from webviz.teach.events import Kind
from webviz.teach.questions import Option, Question, moments, numbers, strangers, ways_after


class Screen(NamedTuple):
    """`moral` shows once the question is answered, and the picture then moves on to `then`."""

    text: str
    question: Question
    moral: str
    then: int
    word: str = ""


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
    sizes = Counter(_final_dist(search).values())
    depth = min(2, max(sizes))
    waiting = (now for now in moments(search.graph, search.query.start, search.query.end))
    step = next(
        (
            now.step
            for now in waiting
            if now.event.kind is Kind.DEQUEUED and now.event.dist == depth
        ),
        _length(search),
    )
    options = [
        Option(
            f"exactly the words at DIST {depth}",
            True,
            f"All of layer {depth - 1} has left, and it discovered only layer {depth}: "
            f"{counted(sizes[depth], 'word')}.",
        ),
        Option(
            "every word discovered so far", False, f"*{search.query.start}* has already left it."
        ),
        Option(
            f"words at DIST {depth} and {depth + 1}",
            False,
            f"Only a word of layer {depth} can discover layer {depth + 1}, and none has left yet.",
        ),
    ]
    return Screen(
        "BFS keeps a queue. It takes the word at the front, and puts each new neighbour at the "
        "back, with a DIST one larger. Step forward and watch the queue.",
        Question(step, f"Layer {depth - 1} is finished. What is in the queue?", sorted(options)),
        "First in, first out: one layer is finished before the next begins.",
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
    options = [
        Option(
            f"*{other}*",
            dist[other] < dist[word],
            f"*{other}* has DIST {dist[other]}, and a parent of *{word}* has {dist[word] - 1}.",
        )
        for other in {*near[:3], *near[-2:]}
    ]
    options += strangers(search.graph, word, 2)
    last = _length(search)
    return Screen(
        f"The search is over. To find the ladders themselves, start at *{word}* and step back, "
        "always to a neighbour whose DIST is one less.",
        Question(last, f"Which of these can come just before *{word}*?", sorted(options), True),
        "Do the same from those words, back to START. The edges that you use form the "
        "shortest-path DAG, and every way through it is a shortest ladder.",
        last,
        word,
    )


def cost_screen(search: Search) -> Screen:
    query, dag = search.query, dag_of(search.solution)
    reached, events = len(_final_dist(search)), _length(search)
    on_ladders = len(dag.children) if dag else 0
    reason = f"It reaches {counted(reached, 'word')}, and {on_ladders:,} lie on a shortest ladder."
    guesses = [max(on_ladders, 1), max(reached // 10, 2), len(search.graph)]
    return Screen(
        f"Now a real dictionary, with {counted(len(search.graph), 'word')} to step on. BFS does "
        f"not know where *{query.end}* is, so it spreads in every direction.",
        Question(
            0,
            f"How many words does it reach from *{query.start}*?",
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
