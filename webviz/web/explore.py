"""Internal routes that feed the Explore page."""

import numpy as np
from flask import Blueprint, request

from webviz import limits
from webviz.errors import InputError, quoted
from webviz.explore.puzzles import SOLUTIONS, make_puzzles
from webviz.explore.stats import length_in, stats_answer
from webviz.graph.wordgraph import WordGraph, edges_of, id_of
from webviz.numerals import to_digits
from webviz.picture.atlas import SPACING, Atlas, lay_out_map
from webviz.query import Json, Lexicon, whole_number
from webviz.web.context import library, one_of
from webviz.words.letters import normalise

blueprint = Blueprint("explore", __name__, url_prefix="/api/internal/explore")

_RING_SAMPLE = 60


def _chosen() -> tuple[Lexicon, int | None, WordGraph]:
    lexicon, asked = library().lexicon(request.args), request.args.get("length")
    # Where a step may change the length, ladders run through every length, so the graph must.
    if asked == "all" or "resize" in lexicon.moves:
        length = None
    else:
        length = length_in(request.args) or library().liveliest_length(lexicon.words)
    return lexicon, length, library().graph(lexicon, length)


def _atlas(lexicon: Lexicon, length: int | None, graph: WordGraph) -> Atlas:
    key = ("map", lexicon.key(), length)
    return library().cache.get(key, lambda: lay_out_map(graph), lambda held: 2 * held.places.nbytes)


@blueprint.get("/map")
def whole_map() -> Json:
    lexicon, length, graph = _chosen()
    ids, places = _atlas(lexicon, length, graph)
    edges, on_map = edges_of(graph), np.full(len(graph), -1)
    on_map[ids] = np.arange(len(ids))
    first, second = np.repeat(on_map, np.diff(edges.offsets)), on_map[edges.targets]
    return {
        "stats": stats_answer(library(), lexicon, length),
        "words": [graph.words[word] for word in ids.tolist()],
        "x": places[:, 0].round().astype(int).tolist(),
        "y": places[:, 1].round().astype(int).tolist(),
        "size": (places.max(axis=0, initial=0) + SPACING).tolist(),
        "edges": np.column_stack([first, second])[first < second].ravel().tolist(),
    }


@blueprint.get("/rings")
def rings() -> Json:
    """The words at each distance from one word, and each mapped word's distance."""
    lexicon, length, graph = _chosen()
    word = normalise(request.args.get("word", ""))
    number = id_of(graph, word)
    if number is None:
        raise InputError("unknown-word", f"{quoted(word)} is not among these words.", "word")
    edges = edges_of(graph)
    dist = edges.distances(number)[_atlas(lexicon, length, graph).ids]
    return {
        "word": word,
        "rings": [
            (len(layer), [graph.words[each] for each in layer[:_RING_SAMPLE].tolist()])
            for layer in edges.layers(number)
        ],
        "dist": np.where(dist < len(graph), dist, -1).tolist(),
    }


@blueprint.get("/puzzles")
def puzzles() -> Json:
    lexicon, length, graph = _chosen()
    stats = stats_answer(library(), lexicon, length)
    longest = stats["diameter_bounds"][1]
    steps = max(whole_number(request.args, "steps", min(5, longest), limits.MAX_WORDS), 1)
    solutions, seed = one_of("solutions", SOLUTIONS, "any"), whole_number(request.args, "seed", 1)
    pairs, cut_short = (
        make_puzzles(graph, steps, solutions, seed) if steps <= longest else ([], False)
    )
    return {
        "stats": stats,
        "steps": steps,
        "cutShort": cut_short,
        "puzzles": [(start, end, to_digits(graph.solve(start, end).count)) for start, end in pairs],
    }
