"""Whether a program that fails some cases searches at all. Many cases can be passed without."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from webviz.check.attempts import Attempt
from webviz.check.cases import lists_and_their_cuts
from webviz.check.problems import Problem, Rules

_PAIRS_TO_CONVINCE = 3


class Evidence(Enum):
    """What its answers show. The value is the share of its groups' marks that it earns."""

    NO_SEARCH = 0.0
    ONLY_REACHES = 0.5
    SEARCHES = 1.0


def evidence_of(attempt: Callable[[tuple[Problem, ...]], Attempt], rules: Rules) -> Evidence:
    """Only a search notices that a few words in the middle of a list's ladders have gone."""

    def outcome(problem: Problem) -> str:
        made = attempt((problem,))
        return problem.figure(made.answers[0]) if made.answers else made.failure

    pairs = [
        (replace(whole, rules=rules), replace(cut, rules=rules))
        for whole, cut in lists_and_their_cuts()
    ]
    for_no_ladder, noticed = outcome(pairs[0][1]), 0
    for whole, cut in pairs:
        if outcome(cut) != for_no_ladder:
            break
        noticed += outcome(whole) != for_no_ladder
        if noticed == _PAIRS_TO_CONVINCE:
            # These differ in the number and the length of their ladders.
            answers = attempt(tuple(whole for whole, _ in pairs)).answers
            is_constant = len(set(answers)) == 1
            return Evidence.ONLY_REACHES if is_constant else Evidence.SEARCHES
    return Evidence.NO_SEARCH
