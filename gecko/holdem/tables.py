"""NumPy lookups of hand values, by ranks alone and by the cards of one suit.

The key of some cards is the sum of RANK_KEYS over their ranks. A hand of five to seven cards is
worth the larger of `plain_values` of its key and FLUSH_VALUES of its longest suit.
"""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem import values

Indices: TypeAlias = NDArray[np.intp]
Values: TypeAlias = NDArray[np.uint16]

RANK_KEYS: Indices = np.array(values.RANK_KEYS, np.intp)

_LOW_RANKS = 7
_SPLIT = 5**_LOW_RANKS


def rank_counts(keys: Indices) -> Indices:
    """How many cards of each rank the keys stand for, along a new last axis of 13."""
    return keys[..., None] // RANK_KEYS % 5


@cache
def multisets(size: int) -> Indices:
    """The keys of all ways to hold `size` ranks, four at most of each, in rising order."""
    if size == 0:
        return np.zeros(1, np.intp)
    fewer = multisets(size - 1)
    # Add the highest card last: a key below 4 * unit has no higher rank, and room for this one.
    ends = fewer.searchsorted(4 * RANK_KEYS)
    return np.concatenate([fewer[:end] + unit for end, unit in zip(ends, RANK_KEYS, strict=True)])


def _perfect_hash() -> tuple[Indices, Indices, int]:
    """Two tables, for a key's low and high ranks, whose entries add up to a slot of its own.

    Low halves are numbered from the smallest up, so those that fit beside a high half come first,
    and each high half reserves just that many slots.
    """
    halves = [multisets(size)[: multisets(size).searchsorted(_SPLIT)] for size in range(8)]
    fitting = np.cumsum([len(half) for half in halves])
    low, high = np.zeros(_SPLIT, np.intp), np.zeros(_SPLIT, np.intp)
    low[np.concatenate(halves)] = np.arange(fitting[-1])
    slots = 0
    for half, room in zip(halves, fitting[::-1], strict=True):
        half = half[half < _SPLIT // 5]
        high[half] = slots + room * np.arange(len(half))
        slots += room * len(half)
    return low, high, slots


_LOW, _HIGH, _SLOTS = _perfect_hash()


def _slots(keys: Indices) -> Indices:
    high = keys // _SPLIT
    slots: Indices = _HIGH[high] + _LOW[keys - high * _SPLIT]
    return slots


def _five_cards(suited: bool) -> tuple[Indices, Values]:
    known = values.five_card_keys(suited)
    return np.fromiter(known, np.intp), np.fromiter(known.values(), np.uint16)


def _plain_table() -> Values:
    table = np.zeros(_SLOTS, np.uint16)
    keys, best = _five_cards(suited=False)
    table[_slots(keys)] = best
    for size in (5, 6):  # One card more is worth the best of the hands that it extends.
        keys = multisets(size)
        best = table[_slots(keys)]
        for unit in values.RANK_KEYS:
            room = keys % (5 * unit) < 4 * unit
            slots = _slots(keys[room] + unit)
            table[slots] = np.maximum(table[slots], best[room])
    return table


def _flush_table() -> Values:
    table = np.zeros(1 << 13, np.uint16)
    masks, best = _five_cards(suited=True)
    table[masks] = best
    for rank in range(13):
        without, with_rank = table.reshape(-1, 2, 1 << rank).swapaxes(0, 1)
        np.maximum(with_rank, without, out=with_rank)
    return table


_PLAIN = _plain_table()

# By the ranks held in one suit, bit 0 for the deuce: the best flush, or 0 with under five cards.
FLUSH_VALUES = _flush_table()


def plain_values(keys: Indices) -> Values:
    """The value of five to seven cards, flushes aside, for an array of keys of any shape.

    A key with five or more of one rank is safe to look up, and its value means nothing.

    >>> board, hands = multisets(5), multisets(2)
    >>> plain_values(board[:, None] + hands).shape
    (6175, 91)
    """
    return _PLAIN[_slots(keys)]
