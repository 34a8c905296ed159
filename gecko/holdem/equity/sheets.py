"""Play each deal of the hands on a sheet of 64 boards, which costs little more than one board.

After the flop the sheets hold every runout between them. Before it they hold a sample.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, cycle
from math import ceil

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import Card
from gecko.holdem.equity.boards import RANK_BITS, counts_by_rank, ranks_left, ways
from gecko.holdem.equity.dealer import Lattice
from gecko.holdem.equity.planes import Planes, settle
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import Integers
from gecko.holdem.runouts import (
    CARD_KEYS,
    CARD_SUITED,
    COMBO_RANKS,
    COMBO_SUITED,
    HIGH,
    LOW,
    by_suit,
    distinct,
    rank_key,
    runouts,
)
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, multisets, plain_values

Bits = NDArray[np.uint16]

SHEET = 64
_TICKETS = 12  # A multiple of 1, 2, 3, 4 and 6, the numbers of ways to choose among suits.
_BLOCK = 1024  # Deals whose values stay in the processor's cache.

# A combo is worth the best of three rows of values: one for its ranks, and one for what it holds
# in the suit of each card. The first 91 rows are by ranks, and then come 92 for each suit.
_HELD, _ = distinct(COMBO_SUITED[0], 1 << 13)
_ROWS = np.array(
    [COMBO_RANKS]
    + [
        91 + 92 * suit + _HELD.searchsorted(COMBO_SUITED[suit, np.arange(len(suit))])
        for suit in (HIGH & 3, LOW & 3)
    ]
)


class Sheets:
    """Boards to play deals on. Before the flop, each `play` draws about `boards` new ones."""

    def __init__(self, spot: Spot, source: Lattice, boards: int) -> None:
        self._source, self._deck = source, None if spot.board else _Deck(spot.seen)
        cards = runouts(spot.seen, spot.to_come).cards if spot.board else None
        self._count = ceil((boards if cards is None else len(cards)) / SHEET)
        self._values = np.zeros((91 + 4 * 92, self._count * SHEET), np.uint16)
        if cards is not None:
            # Neighbouring runouts share a card, so they go to different sheets.
            order = np.arange(self._count * SHEET).reshape(SHEET, -1).T.ravel()
            rest = cards[order % len(cards)].T
            keys = CARD_KEYS[rest].sum(axis=0) + rank_key(spot.board)
            suits = (CARD_SUITED[:, rest].sum(axis=1).T + by_suit(spot.board)).T
            self._fill(multisets(5).searchsorted(keys), suits.astype(np.uint16))
            self._free &= _words(order < len(cards))

    def play(self, hands: Indices) -> Integers:
        """[row of a tally, seat, deal] for `hands` [seat, deal], which take the sheets in turn."""
        if self._deck:
            self._fill(*self._deck.boards(self._source, self._count * SHEET))
        sheets = (self._source.draw(self._count, 1) + np.arange(hands.shape[1])) % self._count
        # A board is passed over if it needs a card that a player holds.
        free = np.bitwise_and.reduce(self._free.take(hands * self._count + sheets))
        rows = _ROWS.take(hands, axis=1) * self._count + sheets
        best = np.empty(hands.shape, np.uint64)
        for start in range(0, len(sheets), _BLOCK):
            best[:, start : start + _BLOCK] = self._best(rows[..., start : start + _BLOCK])
        return settle((best & free)[..., None], np.bitwise_count(free))

    def _best(self, rows: Indices) -> Planes:
        """[seat, deal]: the boards of the deal's sheet on which nobody beats the seat."""
        table = self._values.reshape(-1, SHEET)
        values = table.take(rows[0], axis=0)
        for flushes in rows[1:]:
            np.maximum(values, table.take(flushes, axis=0), out=values)
        return _words(values == values.max(axis=0))[..., 0]

    def _fill(self, ranks: Indices, suits: Bits) -> None:
        """Take up some boards, given their place among the `multisets` and their ranks by suit."""
        plain, flushes = self._values[:91], self._values[91:].reshape(4, 92, -1)
        plain[:] = _plain_table().take(ranks, axis=0).T
        flushes[:] = 0
        for table, suited in zip(flushes, suits, strict=True):
            (some,) = (np.bitwise_count(suited) >= 3).nonzero()
            table[:, some] = FLUSH_VALUES.take(_HELD[:, None] | suited[some])
        np.maximum(plain, flushes[:, 0].max(axis=0), out=plain)  # The board's own flush.
        spared = _words(RANK_BITS.astype(np.uint16)[:, None, None] & suits == 0).reshape(52, -1)
        self._free = spared.take(HIGH, axis=0) & spared.take(LOW, axis=0)


class _Deck:
    """Draws boards ranks first, so that a sample has each multiset of ranks in due proportion."""

    def __init__(self, seen: Sequence[Card]) -> None:
        self._ends = ways(ranks_left(seen), 5).cumsum(dtype=np.intp)
        # [suit, rank, how many of the rank, ticket]: every choice of suits, equally often.
        self._suits = np.zeros((4, 13, 5, _TICKETS), np.uint16)
        for rank in range(13):
            left = [suit for suit in range(4) if 4 * rank + suit not in seen]
            for size in range(1, len(left) + 1):
                for ticket, suits in zip(range(_TICKETS), cycle(combinations(left, size))):
                    self._suits[suits, rank, size, ticket] = 1 << rank

    def boards(self, source: Lattice, size: int) -> tuple[Indices, Bits]:
        """Each board's place among the `multisets`, and [suit, board]: its ranks in the suit."""
        ranks = self._ends.searchsorted(source.draw(int(self._ends[-1]), size), side="right")
        suits = np.zeros((4, size), np.uint16)
        for rank, counts in enumerate(counts_by_rank(5).take(ranks, axis=1)):
            choices = counts * _TICKETS + source.draw(_TICKETS, size, 1 + rank)
            suits |= self._suits[:, rank].reshape(4, -1).take(choices, axis=1)
        return ranks, suits


@cache
def _plain_table() -> Values:
    """[five ranks, two ranks]: their value, flushes aside."""
    return np.stack([plain_values(multisets(5) + key) for key in multisets(2)], axis=1)


def _words(flags: NDArray[np.bool]) -> Planes:
    """Every 64 flags along the last axis as one word."""
    return np.packbits(flags).view(np.uint64).reshape(*flags.shape[:-1], flags.shape[-1] // 64)
