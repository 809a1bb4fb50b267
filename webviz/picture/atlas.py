"""The map of a whole word graph: a fixed place for every word, island by island.

Pivot MDS (Brandes and Pich) gives each island its shape from the distances to a few words,
in time that grows in line with the island. Words with the same neighbours land on one spot,
so a few rounds of pulling along edges and pushing close words apart follow.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from webviz import limits
from webviz.graph.graph import Graph
from webviz.graph.islands import Island, Islands
from webviz.graph.patterns import Ints

Places = NDArray[np.float64]

# The room between two words, in the picture's units.
SPACING = 24
_PIVOTS = 40
_ROUNDS = 70
_ASPECT = 1.55


class Atlas(NamedTuple):
    """`ids` are the words on the map, and `places` their x and y."""

    ids: Ints
    places: Places


def lay_out_map(graph: Graph) -> Atlas:
    islands = Islands(graph.edges)
    chance = np.random.default_rng(0)
    shapes: list[tuple[Ints, Places]] = []
    words, edges = limits.MAX_MAP_WORDS, limits.MAX_MAP_EDGES
    for island in islands:
        if len(island.ids) <= words and island.matrix.nnz // 2 <= edges:
            words, edges = words - len(island.ids), edges - island.matrix.nnz // 2
            shapes.append((island.ids, _shape(island, chance)))
        if words < 2:
            break
    alone = islands.by_island[int(islands.sizes[islands.sizes > 1].sum()) :][:words]
    shapes += [(alone[i : i + 1], np.zeros((1, 2))) for i in np.argsort(alone).tolist()]
    if not shapes:
        return Atlas(np.empty(0, np.int64), np.empty((0, 2)))
    ids, places = zip(*shapes, strict=True)
    return Atlas(np.concatenate(ids), np.vstack(_packed(list(places))) * SPACING)


def _shape(island: Island, chance: np.random.Generator) -> Places:
    """Places about one unit apart."""
    size = len(island.ids)
    if island.matrix.nnz == size * (size - 1) and size < 12:
        turn = np.arange(size) * 2 * math.pi / size
        ring: Places = np.column_stack([np.cos(turn), np.sin(turn)])
        return ring * (0.6 / math.sin(math.pi / size))
    places = _pivot_mds(island) + chance.normal(0, 0.08, (size, 2))
    if size > _PIVOTS:
        places = _evened_out(places)
    else:
        places *= 1.3
    return _relaxed(places, island, _ROUNDS if size > 8 else 4)


def _pivot_mds(island: Island) -> Places:
    columns = [island.distances(0)]
    nearest = columns[0]
    for _ in range(min(_PIVOTS, len(island.ids)) - 1):
        columns.append(island.distances(int(nearest.argmax())))
        nearest = np.minimum(nearest, columns[-1])
    squared = np.column_stack(columns).astype(np.float64) ** 2
    centred = squared - squared.mean(0) - squared.mean(1, keepdims=True) + squared.mean()
    strengths, axes = np.linalg.eigh(centred.T @ centred)
    places: Places = centred @ axes[:, :-3:-1] / np.maximum(strengths[:-3:-1], 1e-9) ** 0.25
    # Scaled so that the long axis spans the island's own length in steps.
    places *= max(column.max() for column in columns) / np.ptp(places[:, 0])
    return places


def _evened_out(places: Places) -> Places:
    """Long tails leave the crowd in a small knot, so give each word a like share of a disc."""
    offsets = places - np.median(places, axis=0)
    offsets /= np.sqrt(offsets.std(axis=0))
    radii = np.hypot(*offsets.T) + 1e-9
    even = np.sqrt((radii.argsort().argsort() + 0.5) / math.pi) * 1.5
    spread: Places = offsets * (even / radii)[:, None]
    return spread


def _relaxed(places: Places, island: Island, rounds: int) -> Places:
    degrees = np.diff(island.matrix.indptr)[:, None]
    for turn in range(rounds):
        # Pulling fades out, so the last rounds only make room.
        pull = 0.25 * max(0.0, 1 - turn / (0.55 * rounds))
        towards = island.matrix @ places / degrees - places
        places = places + pull * towards / np.maximum(np.hypot(*towards.T) / 3, 1)[:, None]
        first, second = KDTree(places).query_pairs(1.15, output_type="ndarray").T
        apart = places[first] - places[second]
        gaps = np.hypot(*apart.T)[:, None] + 1e-9
        push = apart / gaps * (1.15 - gaps) * 0.45
        for axis in (0, 1):
            places[:, axis] += np.bincount(first, push[:, axis], len(places))
            places[:, axis] -= np.bincount(second, push[:, axis], len(places))
    return places


def _packed(shapes: list[Places]) -> list[Places]:
    """The largest island on the left, and the rest in rows beside it."""
    shapes = [shape - shape.min(axis=0) + 1 for shape in shapes]
    boxes = [shape.max(axis=0) + (1.0 if len(shape) > 1 else 0.5) for shape in shapes]
    height = max(boxes[0][1], math.sqrt(sum(box[0] * box[1] for box in boxes) * 1.15 / _ASPECT))
    width = sum(box[0] * box[1] for box in boxes[1:]) * 1.2 / height
    placed = [shapes[0] + (0, (height - boxes[0][1]) / 2)]
    x, y, row = 0.0, 0.0, 0.0
    for shape, box in zip(shapes[1:], boxes[1:], strict=True):
        if x and x + box[0] > width:
            x, y, row = 0.0, y + row, 0.0
        placed.append(shape + np.array([boxes[0][0] + x, y]))
        x, row = x + box[0], max(row, box[1])
    return placed
