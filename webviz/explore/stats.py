"""Figures about a whole word graph, shared by the API and the command line."""

from collections import Counter

import numpy as np

from webviz import limits
from webviz.errors import InputError
from webviz.graph.islands import Islands, diameter_of
from webviz.graph.wordgraph import WordGraph, edges_of
from webviz.numerals import counted
from webviz.query import Json, Lexicon, Library, Parameters, whole_number
from webviz.words.letters import lengths

_BEST_CONNECTED = 10


def length_in(parameters: Parameters) -> int | None:
    """None means every length."""
    length = whole_number(parameters, "length", -1, limits.MAX_WORD_LETTERS)
    if length == 0:
        raise InputError("bad-number", "length must be 1 or more, or left out.", "length")
    return length if length > 0 else None


def stats_answer(library: Library, lexicon: Lexicon, length: int | None) -> Json:
    def build() -> Json:
        by_length = sorted(Counter(lengths(lexicon.of_length(None))).items())
        return {**_figures(library.graph(lexicon, length)), "length": length, "lengths": by_length}

    return library.cache.get(
        ("stats", lexicon.key(), length), build, lambda held: 10 * len(str(held))
    )


def _figures(graph: WordGraph) -> Json:
    edges = edges_of(graph)
    islands, degrees = Islands(edges), np.diff(edges.offsets)
    diameter = diameter_of(islands, limits.MAX_SURVEY_LOOKS)
    best = np.argsort(-degrees, kind="stable")[:_BEST_CONNECTED].tolist()
    return {
        "words": len(graph),
        "edges": len(edges.targets) // 2,
        "islands": len(islands.sizes),
        "isolated": int((degrees == 0).sum()),
        "diameter": diameter.least if diameter.least == diameter.most else None,
        "diameter_bounds": [diameter.least, diameter.most],
        "farthest_pair": diameter.ends and [graph.words[word] for word in sorted(diameter.ends)],
        "largest_island": int(islands.sizes.max(initial=0)),
        "best_connected": [
            (graph.words[word], int(degrees[word])) for word in best if degrees[word]
        ],
        "degrees": [
            (degree, count) for degree, count in enumerate(np.bincount(degrees).tolist()) if count
        ],
    }


def stats_lines(answer: Json) -> list[str]:
    least, most = answer["diameter_bounds"]
    diameter = str(least) if least == most else f"from {least} to {most}, at the work limit"
    ends = " ({} to {})".format(*answer["farthest_pair"]) if answer["farthest_pair"] else ""
    best = ", ".join(f"{word} ({degree})" for word, degree in answer["best_connected"][:5])
    return [
        f"Words: {answer['words']:,}",
        f"Edges: {answer['edges']:,}",
        f"Islands: {answer['islands']:,}",
        f"Largest island: {counted(answer['largest_island'], 'word')}",
        f"Words with no neighbour: {answer['isolated']:,}",
        f"Diameter: {diameter}{ends}",
        f"Best connected: {best or 'none'}",
    ]
