"""Gathers the neighbours of many nodes at once, where each node's lie together in one array."""

import numpy as np
from numpy.typing import NDArray


def spans(starts: NDArray[np.intp], counts: NDArray[np.intp]) -> NDArray[np.intp]:
    """`range(start, start + count)` for each pair, end to end."""
    result: NDArray[np.intp] = (starts - np.add.accumulate(counts) + counts).repeat(counts)
    result += np.arange(len(result))
    return result
