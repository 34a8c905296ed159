"""Two ranges: the boards on which each combo beats each other, by classes of boards.

The count by ranks sees 91 kinds of combo. The correction for a suit sees 338: two ranks, each in
the suit or not. So every matchup is a sum of five entries from small tables.
"""

from collections.abc import Iterator
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.boards import (
    RANK_BITS,
    by_suit,
    counts_by_rank,
    rank_key,
    ranks_left,
    suited_classes,
)
from gecko.holdem.equity.spot import Spot
from gecko.holdem.runouts import COMBO_RANKS, COMBO_SUITED, distinct
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, multisets, plain_values
from gecko.probability.work import Work, portion

# [side, first combo, second combo]: the boards that the first wins, then those that it loses.
Boards: TypeAlias = NDArray[np.int32]
Small: TypeAlias = NDArray[np.int8]

_STEP = 1 << 20  # Comparisons made at once.


class Kinds(NamedTuple):
    """Combos as one suit sees them, those with the most cards in it first.

    Attributes:
        ranks: Each kind's two ranks, among the `multisets(2)`.
        suited: Those of its ranks that are in the suit, as 13 bits.
    """

    ranks: Indices
    suited: Indices


def _all_kinds() -> tuple[Kinds, Indices]:
    outside = 2 - np.bitwise_count(COMBO_SUITED).astype(np.intp)
    codes = (outside * 91 + COMBO_RANKS) << 13 | COMBO_SUITED
    found, places = np.unique(codes, return_inverse=True)
    return Kinds((found >> 13) % 91, found & 0x1FFF), places.reshape(codes.shape)


_KINDS, _KIND_OF = _all_kinds()


def duel_work(spot: Spot) -> Work[Boards]:
    """The boards won and lost in every matchup. Where combos share a card it means nothing."""
    combos = [seat.combos for seat in spot.seats]
    left = ranks_left(spot.gone)
    plain = plain_values((multisets(spot.to_come) + rank_key(spot.board))[:, None] + multisets(2))
    suits = [
        (suit, shown, gone)
        for suit, (shown, gone) in enumerate(
            zip(by_suit(spot.board), by_suit(spot.gone), strict=True)
        )
        if shown.bit_count() + spot.to_come >= 3
    ]
    ranks, places = zip(*(distinct(COMBO_RANKS[each], 91) for each in combos), strict=True)
    table = yield from portion(_by_ranks(plain, left, spot.to_come, *ranks), 0, 0.05)
    boards = _spread(table, *places)
    tables = {}
    for done, (suit, shown, gone) in enumerate(suits):
        kinds, places = zip(*(distinct(_KIND_OF[suit, each], 338) for each in combos), strict=True)
        alike = shown, gone, kinds[0].tobytes(), kinds[1].tobytes()
        if alike not in tables:
            work = _by_flushes(plain, left, spot.to_come, shown, gone, *kinds)
            span = 0.95 / len(suits)
            tables[alike] = yield from portion(work, 0.05 + span * done, 0.05 + span * (done + 1))
        boards += _spread(tables[alike], *places)
    return boards


def _spread(table: Boards, first: Indices, second: Indices) -> Boards:
    return table.take(second, axis=2).take(first, axis=1)


def _by_ranks(
    plain: Values, left: Indices, to_come: int, first: Indices, second: Indices
) -> Work[Boards]:
    table = np.zeros((2, len(first), len(second)), np.int32)
    held = counts_by_rank(2)
    for part in _slices(len(plain), _STEP // table.size):
        a, b = plain[part, first, None], plain[part, None, second]
        weights = _ways(left, to_come, part, held[:, first], held[:, second])
        table[0] += (weights * (a > b)).sum(axis=0, dtype=np.int32)
        table[1] += (weights * (a < b)).sum(axis=0, dtype=np.int32)
        yield part.stop / len(plain)
    return table


def _by_flushes(
    plain: Values,
    left: Indices,
    to_come: int,
    shown: int,
    gone: int,
    first: Indices,
    second: Indices,
) -> Work[Boards]:
    """What flushes change, in a suit whose ranks `shown` are on the board and `gone` are out."""
    table = np.zeros((2, len(first), len(second)), np.int32)
    kinds = [Kinds(_KINDS.ranks[each], _KINDS.suited[each]) for each in (first, second)]
    held = [_OUTSIDE[:, each] for each in (first, second)]
    left = left - (gone & RANK_BITS == 0)
    sizes = range(max(0, 3 - shown.bit_count()), to_come + 1)
    done, classes = 0, sum(comb(13, n) * len(multisets(to_come - n)) for n in sizes)
    for inside in sizes:
        needed = 5 - shown.bit_count() - inside
        m, n = (np.count_nonzero(np.bitwise_count(each.suited) >= needed) for each in kinds)
        if not m and not n:
            continue
        # Only matchups with a flush in them change: the first m rows and the first n columns.
        blocks = [(slice(m), slice(None))] * bool(m)
        blocks += [(slice(m, None), slice(n))] * bool(n and m < len(first))
        sets, joined = suited_classes(inside, to_come - inside)
        free = sets & gone == 0
        sets, joined = sets[free], joined[free]
        for some in _slices(len(sets), min(127, _STEP // table.size * 4)):
            for part in _slices(joined.shape[1], _STEP // table.size // len(sets[some])):
                a, b = (_values(plain[joined[some, part]], sets[some], shown, k) for k in kinds)
                for rows, columns in blocks:
                    outside = held[0][:, rows], held[1][:, columns]
                    weights = _ways(left, to_come - inside, part, *outside)
                    x, y = a[..., rows, None], b[..., None, columns]
                    table[0, rows, columns] += _gain(x > y, weights)
                    table[1, rows, columns] += _gain(x < y, weights)
                done += joined[some, part].size
                yield done / classes
    return table


def _values(plain: Values, sets: Indices, shown: int, kinds: Kinds) -> Values:
    """[with flushes or without, set, multiset, kind]: each kind's value on each class.

    Both are 0 where the kind holds a card of the set, so that such a class changes nothing.
    """
    values = np.empty((2, *plain.shape[:2], len(kinds.ranks)), np.uint16)
    plain.take(kinds.ranks, axis=2, out=values[1], mode="clip")
    sets = sets[:, None, None]
    np.maximum(values[1], FLUSH_VALUES[sets | shown | kinds.suited], out=values[0])
    values *= (sets & kinds.suited == 0).astype(np.uint16)
    return values


def _gain(beats: NDArray[np.bool], weights: NDArray[np.int16]) -> Boards:
    """The boards won with flushes, less those won without."""
    with_flushes, without = beats.view(np.int8).sum(axis=1, dtype=np.int8)
    gain: Boards = ((with_flushes - without) * weights).sum(axis=0, dtype=np.int32)
    return gain


def _ways(left: Indices, size: int, part: slice, first: Small, second: Small) -> NDArray[np.int16]:
    """[multiset, first, second]: the ways to deal `part` of the multisets beside two hands.

    `first` and `second` [rank, hand] say how many of the cards `left` each hand holds.
    """
    ranks, earlier = (each[:, part] for each in _card_by_card(size))
    ways = np.ones((ranks.shape[1], first.shape[1], second.shape[1]), np.int16)
    remaining = (left[ranks] - earlier).astype(np.int16)[..., None] - first[ranks]
    for remains, taken in zip(remaining, second[ranks].astype(np.int16), strict=True):
        ways *= remains[:, :, None] - taken[:, None, :]
    if size > 1:
        ways //= (earlier + 1).prod(axis=0, dtype=np.int16)[:, None, None]
    return ways


@cache
def _card_by_card(size: int) -> tuple[Indices, Indices]:
    """[card, multiset]: the rank of each card, and how many of that rank came before it."""
    counts = counts_by_rank(size).T
    _, ranks, earlier = np.nonzero(counts[..., None] > np.arange(4))
    return ranks.reshape(len(counts), size).T, earlier.reshape(len(counts), size).T


def _slices(length: int, step: int) -> Iterator[slice]:
    step = max(step, 1)
    return (slice(start, min(start + step, length)) for start in range(0, length, step))


# [rank, kind]: how many cards of the rank the kind holds outside the suit.
_OUTSIDE: Small = counts_by_rank(2)[:, _KINDS.ranks] - (_KINDS.suited & RANK_BITS[:, None] != 0)
