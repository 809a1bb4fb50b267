"""The one input that the bug lab offers. Each fault has its own output, in any usual order.

Only the left-over case shares words with another, and no two have the same START, so that one
trace of them all can be split.
"""

from string import ascii_lowercase

from webviz.check.made_up import chain
from webviz.check.problems import Problem


def _sample(start: str, end: str, words: str) -> Problem:
    return Problem(start, end, tuple(words.split()))


FOR_FAULTS = [
    _sample("lead", "loan", "lead lean load loan"),
    _sample("pit", "man", "man pan pat pin pit"),
    _sample("camp", "bump", "bump camp damp dump lamp lump"),
    _sample("heed", "well", "heed heel held hell weed weld well"),
    _sample("cold", "warm", "bold card care cold cord core gold ward ware warm word wore worm"),
]
LEFT_OVER = _sample("loan", "lead", "lead lean loan")
# A trace need not show END, so the last step only repeats a letter and a place that came before.
# START and END have the same letters, which misleads a program that compares sets of letters.
_CHAIN = chain("rstuvwxyzm" + ascii_lowercase + "m")
SAMPLES = [
    *FOR_FAULTS,
    LEFT_OVER,
    _sample("same", "same", "name same"),
    _sample("cat", "dog", "cat cut dig dog"),
    _sample("hill", "fell", "fill hill"),
    Problem(_CHAIN[0], _CHAIN[-1], tuple(_CHAIN)),
]
