"""The values of many hands at once."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gecko.holdem.tables import FLUSH_VALUES, RANK_KEYS, Values, plain_values
from gecko.probability.errors import InputError

_CODES = np.arange(52)
_KEYS = RANK_KEYS[_CODES >> 2]
_BITS = np.int64(1) << (16 * (_CODES & 3) + (_CODES >> 2))


def evaluate_codes(hands: NDArray[np.integer[Any]]) -> Values:
    """`evaluate_many` for an array that is known to be valid."""
    keys = sum(_KEYS[column] for column in hands.T)
    bits = sum(_BITS[column] for column in hands.T)
    best = plain_values(np.asarray(keys))
    for suit in np.asarray(bits).view(np.uint16).reshape(-1, 4).T:
        np.maximum(best, FLUSH_VALUES[suit], out=best)
    return best


def evaluate_many(hands: ArrayLike) -> Values:
    """The values of an (N, 5 to 7) array of card codes."""
    array = np.asarray(hands)
    if array.ndim != 2 or not 5 <= array.shape[1] <= 7 or array.dtype.kind not in "iu":
        raise InputError("Hands must be an array of whole numbers with 5 to 7 columns.")
    if ((array < 0) | (array > 51)).any() or (np.diff(np.sort(array)) == 0).any():
        raise InputError("Each hand must hold different cards, with codes from 0 to 51.")
    return evaluate_codes(array)
