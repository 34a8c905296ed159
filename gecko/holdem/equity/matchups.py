"""The table of the 47,008 matchups before the flop that differ by more than suits and seats.

The file holds, for each matchup in the order of its code, the boards that the first hand wins and
loses, as 32-bit little-endian integers.
"""

from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.duel import Boards, duel_work
from gecko.holdem.equity.spot import read_spot
from gecko.holdem.runouts import COMBO_OF, COMBO_RANKS, HIGH, LOW
from gecko.holdem.tables import Indices
from gecko.probability.work import finish

PATH = Path(__file__).parent.parent / "data" / "matchups.bin"


def _pattern(suits: tuple[int, ...]) -> tuple[int, ...]:
    """`suits` renamed in order of appearance."""
    return tuple(list(dict.fromkeys(suits)).index(suit) for suit in suits)


_DEALT = [_pattern(suits) for suits in product(range(4), repeat=4)]
_PATTERNS = sorted(set(_DEALT))
# [first hand's suits, second hand's suits]: which of the 15 patterns they make.
_PATTERN_OF = np.array([_PATTERNS.index(each) for each in _DEALT], np.intp).reshape(16, 16)
_SUITS = 4 * (HIGH & 3) + (LOW & 3)


def look_up(first: Indices, second: Indices) -> Boards:
    """The boards won and lost by each of the combos `first` against each of `second`."""
    columns = COMBO_RANKS[second] * len(_PATTERNS) + _PATTERN_OF[:, _SUITS[second]]
    codes = columns[_SUITS[first]]
    codes += (COMBO_RANKS[first] * 91 * len(_PATTERNS))[:, None]
    boards: Boards = _table().take(codes, axis=1)
    return boards


def matchups_bytes() -> bytes:
    """The contents of the table's file, counted afresh."""
    boards = finish(duel_work(read_spot(["random", "random"])))
    first, second, _, _ = _layout()
    return boards[:, first, second].T.astype("<i4").tobytes()


@cache
def _table() -> Boards:
    """The file spread over all codes, so that a look-up needs no search for symmetries."""
    stored = np.frombuffer(PATH.read_bytes(), "<i4").reshape(-1, 2).T
    _, _, rows, swapped = _layout()
    return np.where(swapped, stored[::-1, rows], stored[:, rows])


def _layout() -> tuple[Indices, Indices, Indices, NDArray[np.bool]]:
    """The combos of each stored matchup; and for each code, its row and whether seats swap."""
    ranks = np.zeros((2, 91), np.intp)
    ranks[:, COMBO_RANKS] = HIGH & ~3, LOW & ~3
    suits = np.array(_PATTERNS).T
    a, b = ranks[:, :, None, None] + suits[:2, None, None]
    c, d = ranks[:, None, :, None] + suits[2:, None, None]
    possible = ((a != b) & (a != c) & (a != d) & (b != c) & (b != d) & (c != d)).ravel()
    straight, swapped = _least_code(a, b, c, d), _least_code(c, d, a, b)
    least = np.minimum(straight, swapped)
    stored = possible & (least == np.arange(len(least)))
    first, second = (
        each.ravel()[stored] for each in np.broadcast_arrays(COMBO_OF[a, b], COMBO_OF[c, d])
    )
    rows = (stored.cumsum() - 1)[least]
    return first, second, rows, swapped < straight


def _least_code(a: Indices, b: Indices, c: Indices, d: Indices) -> Indices:
    """The least code of cards a, b against c, d. A pair has two, as either card may lead."""
    ranks = COMBO_RANKS[COMBO_OF[a, b]] * 91 + COMBO_RANKS[COMBO_OF[c, d]]
    patterns = [_PATTERN_OF[x, y] for x in _orders(a, b) for y in _orders(c, d)]
    least: Indices = ranks * len(_PATTERNS) + np.minimum.reduce(patterns)
    return least.ravel()


def _orders(high: Indices, low: Indices) -> tuple[Indices, Indices]:
    suits = 4 * (high & 3) + (low & 3)
    return suits, np.where(high >> 2 == low >> 2, 4 * (low & 3) + (high & 3), suits)
