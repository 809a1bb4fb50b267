"""The map of a whole list, and the rings around one of its words."""

import numpy as np

from webviz.errors import InputError, quoted
from webviz.explore.stats import chosen_words, stats_answer
from webviz.library import Library
from webviz.parameters import Json, Parameters
from webviz.picture.atlas import SPACING, Atlas, lay_out_map
from webviz.query import Lexicon
from webviz.words.letters import letters, normalise

_RING_SAMPLE = 60


def _atlas(library: Library, lexicon: Lexicon, length: int | None) -> Atlas:
    key = ("map", lexicon.key(), length)
    return library.cache.get(
        key,
        lambda: lay_out_map(library.graph(lexicon, length)),
        lambda held: 2 * held.places.nbytes,
    )


def whole_map(library: Library, parameters: Parameters) -> Json:
    lexicon, length = chosen_words(library, parameters)
    graph = library.graph(lexicon, length)
    ids, places = _atlas(library, lexicon, length)
    edges, on_map = graph.edges, np.full(len(graph), -1)
    on_map[ids] = np.arange(len(ids))
    first, second = np.repeat(on_map, np.diff(edges.offsets)), on_map[edges.targets]
    return {
        "stats": stats_answer(library, lexicon, length),
        "words": graph.named(ids),
        "x": places[:, 0].round().astype(int).tolist(),
        "y": places[:, 1].round().astype(int).tolist(),
        "size": (places.max(axis=0, initial=0) + SPACING).tolist(),
        "edges": np.column_stack([first, second])[first < second].ravel().tolist(),
    }


def locate(library: Library, parameters: Parameters) -> Json:
    """A typed word as it is listed, and its length, which says what map it is on."""
    lexicon, word = library.lexicon(parameters), normalise(parameters.get("word", ""))
    if word not in lexicon:
        raise InputError("unknown-word", f"{quoted(word)} {lexicon.absence(word)}.", "word")
    return {"word": word, "length": len(letters(word))}


def rings(library: Library, parameters: Parameters) -> Json:
    """The words at each distance from one word, and each mapped word's distance."""
    lexicon, length = chosen_words(library, parameters)
    graph = library.graph(lexicon, length)
    word = locate(library, parameters)["word"]
    if word not in graph:
        raise InputError("unknown-word", f"{quoted(word)} is on the map of another length.", "word")
    edges, number = graph.edges, graph.id(word)
    dist = edges.distances(number)[_atlas(library, lexicon, length).ids]
    return {
        "word": word,
        "rings": [
            (len(layer), graph.named(layer[:_RING_SAMPLE])) for layer in edges.layers(number)
        ],
        "dist": np.where(dist < len(graph), dist, -1).tolist(),
    }
