"""Two ranges: the boards on which each combo beats each other, by classes of boards.

The count by ranks sees 91 kinds of combo. The correction for a suit sees 338: two ranks, each in
the suit or not. So every matchup is a sum of five entries from small tables.
"""

from collections.abc import Iterator
from functools import cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.boards import (
    RANK_BITS,
    counts_by_rank,
    ranks_left,
    suited_classes,
)
from gecko.holdem.equity.spot import Spot
from gecko.holdem.runouts import COMBO_RANKS, COMBO_SUITED, by_suit, distinct, rank_key
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, multisets, plain_values
from gecko.probability.work import Work, portion

# [side, first combo, second combo]: the boards that the first wins, then those that it loses.
Boards: TypeAlias = NDArray[np.signedinteger]
Small: TypeAlias = NDArray[np.int16]

_STEP = 1 << 20  # Matchups times classes, compared at once.
_SMALL_TABLE = 5000


class _Suit(NamedTuple):
    """A suit's ranks, as 13 bits: on the board; those and the dead; those and the known hands'."""

    shown: int
    gone: int
    seen: int


def _all_kinds() -> tuple[Indices, Indices, Indices]:
    outside = 2 - np.bitwise_count(COMBO_SUITED).astype(np.intp)
    codes = (outside * 91 + COMBO_RANKS) << 13 | COMBO_SUITED
    found, places = np.unique(codes, return_inverse=True)
    return (found >> 13) % 91, found & 0x1FFF, places.reshape(codes.shape)


# Each kind's two ranks, among the `multisets(2)`; those of them in the suit, as 13 bits; and the
# kind of each combo, by suit. Kinds with more cards in the suit come first.
_RANKS, _SUITED, _KIND_OF = _all_kinds()
# How many kinds have at least 2, 1 and 0 cards in the suit.
_WITH_AT_LEAST = 78, 78 + 169, 338
# [rank, kind]: how many cards of the rank the kind holds, in all and outside the suit.
_HELD: Small = counts_by_rank(2).astype(np.int16)
_OUTSIDE: Small = _HELD.take(_RANKS, axis=1) - (_SUITED & RANK_BITS[:, None] != 0)


def duel_work(spot: Spot) -> Work[Boards]:
    """The boards won and lost in every matchup. Where combos share a card it means nothing."""
    duel, combos = _Duel(spot), [seat.combos for seat in spot.seats]
    ranks, places = _kinds(COMBO_RANKS, combos)
    boards = _spread((yield from portion(duel.by_ranks(*ranks), 0, 0.05)), *places)
    views = map(_Suit, by_suit(spot.board), by_suit(spot.gone), by_suit(spot.seen))
    suits = {i: view for i, view in enumerate(views) if view.shown.bit_count() + spot.to_come >= 3}
    tables = {}
    for done, (suit, view) in enumerate(suits.items()):
        kinds, places = _kinds(_KIND_OF[suit], combos)
        alike = view, kinds[0].tobytes(), kinds[1].tobytes()
        if alike not in tables:
            span = (0.05 + 0.95 * n / len(suits) for n in (done, done + 1))
            tables[alike] = yield from portion(duel.by_flushes(view, *kinds), *span)
        boards += _spread(tables[alike], *places)
    return boards


def _kinds(kind_of: Indices, combos: list[Indices]) -> tuple[list[Indices], list[Indices]]:
    """Each seat's kinds, and where its combos stand among them.

    Seats with much the same kinds share one list, which halves the work: see `_blank`.
    """
    (first, rows), (second, columns) = (distinct(kind_of[each], 338) for each in combos)
    if len(first) * len(second) > _SMALL_TABLE:
        both, places = distinct(kind_of[np.concatenate(combos)], 338)
        if len(both) ** 2 < 2 * len(first) * len(second):
            return [both, both], [places[: len(rows)], places[len(rows) :]]
    return [first, second], [rows, columns]


def _spread(table: Boards, first: Indices, second: Indices) -> Boards:
    if len(table) == 1:
        table = np.concatenate([table, table.swapaxes(1, 2)])
    return table.take(second, axis=2).take(first, axis=1)


class _Duel:
    """Tables like `Boards`, between kinds of combo."""

    def __init__(self, spot: Spot) -> None:
        self.to_come, self.left = spot.to_come, ranks_left(spot.gone).astype(np.int16)
        self.counter = np.int16 if spot.board else np.int32
        keys = multisets(spot.to_come) + rank_key(spot.board)
        self.plain = plain_values(keys[:, None] + multisets(2))

    def _blank(self, first: Indices, second: Indices) -> Boards:
        """Between the same kinds, the losses mirror the wins and need no side of their own."""
        return np.zeros((1 if first is second else 2, len(first), len(second)), self.counter)

    def by_ranks(self, first: Indices, second: Indices) -> Work[Boards]:
        """The count as if there were no flushes."""
        table = self._blank(first, second)
        held = _HELD.take(first, axis=1), _HELD.take(second, axis=1)
        for part in _slices(len(self.plain), _STEP // table[0].size):
            plain = self.plain[part]
            beats = _beats(plain.take(first, axis=1), plain.take(second, axis=1), len(table))
            table += (beats * _ways(self.left, self.to_come, part, *held)).sum(1, self.counter)
            yield part.stop / len(self.plain)
        return table

    def by_flushes(self, suit: _Suit, first: Indices, second: Indices) -> Work[Boards]:
        """What the flushes of one suit add to the count by ranks."""
        table = self._blank(first, second)
        sizes = range(max(0, 3 - suit.shown.bit_count()), self.to_come + 1)
        done, classes = 0, sum(suited_classes(n, self.to_come - n).joined.size for n in sizes)
        for inside in sizes:
            for count in self._add_flushes(table, suit, inside, first, second):
                done += count
                yield done / classes
        return table

    def _add_flushes(
        self, table: Boards, suit: _Suit, inside: int, first: Indices, second: Indices
    ) -> Iterator[int]:
        """Add the runouts with `inside` cards of the suit. Yields the classes done in a step."""
        enough = _WITH_AT_LEAST[suit.shown.bit_count() + inside - 3]
        m, n = int(first.searchsorted(enough)), int(second.searchsorted(enough))
        if not m and not n:
            return
        # Only matchups with a flush in them change: the first m rows and the first n columns.
        first, second = first if n else first[:m], second if m else second[:n]
        blocks = [(slice(m), slice(len(second)))] if m else []
        blocks += [(slice(m, len(first)), slice(n))] if m < len(first) else []
        held = [(_OUTSIDE.take(first[i], 1), _OUTSIDE.take(second[j], 1)) for i, j in blocks]
        kinds, left = np.concatenate([first, second]), self.left - (suit.gone & RANK_BITS == 0)
        plain, suited = self.plain.take(_RANKS[kinds], axis=1), _SUITED[kinds]
        sets, joined = suited_classes(inside, self.to_come - inside)
        free = sets & suit.seen == 0
        sets, joined, step = sets[free], joined[free], _STEP // table[0].size
        for part in _slices(joined.shape[1], step // max(len(sets), 1)):
            ways = [_ways(left, self.to_come - inside, part, *each) for each in held]
            for some in _slices(len(sets), min(step, 127)):  # So that a byte holds their sum.
                values = _values(plain.take(joined[some, part], 0), sets[some], suit.shown, suited)
                a, b = values[..., : len(first)], values[..., len(first) :]
                for (i, j), weights in zip(blocks, ways, strict=True):
                    won = _beats(a[..., i], b[..., j], len(table)).sum(2, np.int8)
                    table[:, i, j] += ((won[:, 0] - won[:, 1]) * weights).sum(1, self.counter)
                yield joined[some, part].size


def _values(plain: Values, sets: Indices, shown: int, suited: Indices) -> Values:
    """[with flushes or without, set, multiset, kind]: each kind's value on each class.

    Both are 0 where the kind holds a card of the set, so that such a class changes nothing.
    """
    sets = sets[:, None, None]
    free = (sets.astype(np.uint16) & suited.astype(np.uint16) == 0).astype(np.uint16)
    values = np.empty((2, *plain.shape), np.uint16)
    np.multiply(plain, free, out=values[1])
    np.maximum(values[1], FLUSH_VALUES[(sets | shown) | suited] * free, out=values[0])
    return values


def _beats(first: Values, second: Values, sides: int) -> NDArray[np.int8]:
    """[side, ..., first, second]: 1 where the first value is greater; then where it is less."""
    beats = np.empty((sides, *first.shape, second.shape[-1]), bool)
    for side, compare in zip(beats, (np.greater, np.less), strict=False):
        compare(first[..., None], second[..., None, :], out=side)
    return beats.view(np.int8)


def _ways(left: Small, size: int, part: slice, first: Small, second: Small) -> Small:
    """[multiset, first, second]: the ways to deal `part` of the multisets beside two hands.

    `first` and `second` [rank, hand] say how many of the cards `left` each hand holds.
    """
    if size == 0:
        return np.ones((1, 1, 1), np.int16)
    ranks, earlier, orders = (each[..., part] for each in _card_by_card(size))
    remaining = (left[ranks] - earlier)[..., None] - first[ranks]
    ways: Small = reduce(np.multiply, remaining[..., None] - second[ranks][..., None, :])
    return ways // orders[:, None, None] if size > 1 else ways


@cache
def _card_by_card(size: int) -> tuple[Indices, Small, Small]:
    """[card, multiset]: each card's rank, and how many of that rank came before it.

    Then, for each multiset, the orders in which its cards of equal rank can come.
    """
    counts = counts_by_rank(size).T
    _, ranks, earlier = (
        each.reshape(len(counts), size).T for each in np.nonzero(counts[..., None] > np.arange(4))
    )
    return ranks, earlier.astype(np.int16), (earlier + 1).prod(0, np.int16)


def _slices(length: int, step: int) -> Iterator[slice]:
    step = max(step, 1)
    return (slice(start, min(start + step, length)) for start in range(0, length, step))
