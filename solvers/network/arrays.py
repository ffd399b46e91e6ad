"""The array types of this package, and sets kept as sorted arrays."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


def distinct(values: Ints) -> Ints:
    """The values in order, each once. `np.unique` is slower, and imports much on first use."""
    if len(values) < 2:
        return values
    values = np.sort(values)
    return values[np.concatenate(([True], values[1:] != values[:-1]))]


def among(values: Ints, members: Ints) -> Flags:
    """Which of the values are in `members`, which is sorted and not empty."""
    found: Flags = members.take(members.searchsorted(values), mode="clip") == values
    return found
