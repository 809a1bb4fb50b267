"""From a case on which a program fails to a smaller one."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from webviz.check.problems import Problem


def shrunk(
    problem: Problem, fails: Callable[[Problem], bool], goes_on: Callable[[], bool]
) -> Problem:
    """Until no word can go, or `goes_on` says that time is up."""

    def still_fails(smaller: Problem) -> bool:
        return bool(smaller.words) and goes_on() and fails(smaller)

    while goes_on():
        smaller = next(filter(still_fails, _parts_of(problem)), None)
        smaller = smaller or _thinned(problem, still_fails, goes_on)
        if smaller == problem:
            break
        problem = smaller
    return problem


def _parts_of(problem: Problem) -> Iterator[Problem]:
    """What taking words out at random would seldom find: the ladders alone, and parts of them."""
    found = problem.solution
    if not found.distance:
        return
    ladder = found.ladder(0)
    for kept in (ladder, filter(found.through, problem.words)):
        if (smaller := problem.keeping(kept)) != problem:
            yield smaller
    last = len(ladder) - 1
    for place in dict.fromkeys([last // 2, 1, last - 1, 2, last - 2]):
        if 0 < place < last:
            yield replace(problem, end=ladder[place])
            yield replace(problem, start=ladder[place])


def _thinned(
    problem: Problem, fails: Callable[[Problem], bool], goes_on: Callable[[], bool]
) -> Problem:
    """Takes out runs of words: long runs first, and single words last."""
    size = len(problem.words)
    while size:
        first = 0
        while first < len(problem.words) and goes_on():
            smaller = problem.keeping(problem.words[:first] + problem.words[first + size :])
            if smaller != problem and fails(smaller):
                problem = smaller
            else:
                first += size
        size //= 2
    return problem
