"""Boards as classes, which is how 1.7 million of them are counted in a few thousand steps.

Flushes aside, a showdown depends only on the multiset of the board's ranks. A flush needs three
board cards of a suit, which one suit at most can have. So a count by ranks alone is put right
suit by suit, over the classes "these ranks in the suit, and those ranks outside it".
"""

from collections.abc import Iterable
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.tables import Indices, multisets, rank_counts

_RANKS = np.arange(13)

RANK_BITS: Indices = 1 << _RANKS


class Suited(NamedTuple):
    """Classes of runouts: a set of ranks in one suit, and a multiset of ranks in the others.

    Attributes:
        sets: Each set of ranks, as 13 bits.
        joined: [set, multiset]: where all the ranks together stand among the `multisets`.
    """

    sets: Indices
    joined: Indices


@cache
def suited_classes(inside: int, outside: int) -> Suited:
    """The classes of runouts with `inside` cards of a suit and `outside` cards of others."""
    counts = counts_by_rank(inside)
    different = counts.max(axis=0) <= 1
    keys = multisets(inside)[different, None] + multisets(outside)
    return Suited(RANK_BITS @ counts[:, different], multisets(inside + outside).searchsorted(keys))


@cache
def counts_by_rank(size: int) -> NDArray[np.int8]:
    """[rank, multiset]: how many cards of the rank each multiset of `size` has."""
    return np.ascontiguousarray(rank_counts(multisets(size)).T, np.int8)


@cache
def _binomials(size: int) -> NDArray[np.int16]:
    pascal = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int16)
    return pascal.take(counts_by_rank(size), axis=1)


def ways(left: Indices, size: int) -> NDArray[np.int16]:
    """The ways to deal each multiset of `size` ranks, with `left[..., rank]` cards of each.

    >>> int(ways(np.full(13, 4), 5).sum(dtype=np.int64))
    2598960
    """
    counted: NDArray[np.int16] = _binomials(size)[left, _RANKS].prod(axis=-2, dtype=np.int16)
    return counted


def ranks_left(gone: Iterable[int]) -> Indices:
    """How many cards of each rank are still in the deck."""
    left = [4] * 13
    for card in gone:
        left[card >> 2] -= 1
    return np.array(left, np.intp)
