"""Regions: groups of words that are joined to each other much more than to the rest.

This is the Louvain method (Blondel and others). Each word moves to the neighbouring group in
which it has the most edges beyond chance; then each group becomes one node, and the moving
repeats. Here a random half of the nodes move at once, which lets NumPy do the work. A test holds
the result about as good as that of networkx, which moves one at a time.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import regex
from scipy.sparse import csr_array, diags_array

from webviz.graph.patterns import Ints
from webviz.words.letters import letters

_MOST_SWEEPS = 20
# An island this small is one region.
_SMALL_ISLAND = 40


def regions_of(island: csr_array) -> Ints:
    """Each word's region, numbered from the largest."""
    regions = np.arange(island.shape[0])
    if len(regions) <= _SMALL_ISLAND:
        return np.zeros_like(regions)
    chance = np.random.default_rng(0)
    while island.shape[0] > 1:
        groups = _grouped(island, chance)
        if groups.max() + 1 == len(groups):
            break
        regions, island = groups[regions], between(island, groups)
    by_size: Ints = np.argsort(-np.bincount(regions), kind="stable").argsort()[regions]
    return by_size


def between(matrix: csr_array, groups: Ints) -> csr_array:
    """The number of edges from each group to each."""
    member = csr_array((np.ones(len(groups)), (np.arange(len(groups)), groups)))
    return csr_array(member.T @ matrix @ member)


def _grouped(matrix: csr_array, chance: np.random.Generator) -> Ints:
    size, degree = matrix.shape[0], matrix.sum(axis=1)
    share = degree / degree.sum()
    links = csr_array(matrix - diags_array(matrix.diagonal()))
    groups = np.arange(size)
    for _ in range(_MOST_SWEEPS):
        toward = csr_array(
            (links.data, groups[links.indices], links.indptr), (size, size), copy=True
        )
        toward.sum_duplicates()
        node, group = np.repeat(np.arange(size), np.diff(toward.indptr)), toward.indices
        weight, own = np.bincount(groups, degree, size), group == groups[node]
        gain = toward.data - share[node] * (weight[group] - own * degree[node])
        staying = -share * (weight[groups] - degree)
        staying[node[own]] = gain[own]
        best = np.maximum.reduceat(gain, toward.indptr[:-1])
        restless = best > staying + 1e-9
        if restless.sum() <= size // 300:
            break
        moving = (gain == best[node]) & (restless & (chance.random(size) < 0.6))[node]
        groups[node[moving]] = group[moving]
    return np.unique(groups, return_inverse=True)[1]


def fits(word: str, pattern: str) -> bool:
    """Every word fits the empty pattern."""
    return not pattern or regex.fullmatch(pattern.replace("·", r"\X"), word) is not None


def pattern_of(words: Sequence[str]) -> str:
    """A pattern that at least half the words fit, or "" if there is none.

    >>> pattern_of(["cares", "bared", "tames", "stony"])
    '·a·e·'
    """
    spelt = [letters(word) for word in words]
    length = Counter(map(len, spelt)).most_common(1)[0][0]
    fitting = [word for word in spelt if len(word) == length]
    usual = [Counter(column).most_common(1)[0] for column in zip(*fitting, strict=True)]
    pattern = ["·"] * length
    for place in sorted(range(length), key=lambda place: -usual[place][1])[: (length + 1) // 2]:
        narrower = [word for word in fitting if word[place] == usual[place][0]]
        if 2 * len(narrower) >= len(words) and len(narrower) > 2:
            fitting, pattern[place] = narrower, usual[place][0]
    return "".join(pattern) if set(pattern) != {"·"} else ""
