"""Keeps rounding errors from deciding a layout, so that every computer draws the same picture.

Two processors may disagree on the last digits of a float. That is harmless, until two nodes tie, as
they do in any symmetric graph. Then those digits alone would say which of the two comes first.
"""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from webviz.graph.patterns import Ints

Number = TypeVar("Number", np.float64, np.complex128)

# This is far finer than a pixel, and far coarser than a rounding error.
DECIMALS = 7


def without_noise(values: NDArray[Number]) -> NDArray[Number]:
    """The values without their last digits.

    >>> without_noise(np.array([0.1 + 0.2, -1e-17])).tolist()
    [0.3, 0.0]
    """
    # Adding 0 turns -0.0 into 0.0. As parts of a point, the two would give different angles.
    rounded: NDArray[Number] = values.round(DECIMALS) + 0
    return rounded


def ascending(values: NDArray[np.float64]) -> Ints:
    """The indices that sort the values. Those that tie keep their order.

    >>> ascending(np.array([0.1 + 0.2, 0.3, 0.1])).tolist()
    [2, 0, 1]
    """
    return np.argsort(without_noise(values), kind="stable")


def ranks_of(values: NDArray[np.float64]) -> Ints:
    """The place that each value has in ascending order."""
    return ascending(values).argsort()
