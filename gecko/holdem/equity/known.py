"""Known hands: count the boards that each set of players wins, by classes of boards.

A set of winners is a number with one bit for each seat.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.boards import (
    RANK_BITS,
    by_suit,
    rank_key,
    ranks_left,
    suited_classes,
    ways,
)
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import POT, Integers, Tallies
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, multisets, plain_values

Counts = NDArray[np.float64]  # Whole numbers, far below 2**53: `bincount` gives floats.

_SEAT_BITS = (1 << np.arange(10, dtype=np.uint16))[:, None]


def count_known(spot: Spot) -> Tallies:
    """The tallies of a spot in which every hand is known."""
    hands = [spot.board + hand for each in spot.ranges for hand in each]
    seen = spot.seen
    plain = RankShowdown([rank_key(hand) for hand in hands], ranks_left(seen), spot.to_come)
    held = np.array([by_suit(hand) for hand in hands], np.intp)
    flushes = plain.corrections(held, np.array(by_suit(seen), np.intp))
    counted = outcomes(plain.counts() + flushes.sum(axis=0), len(hands))
    return list(counted.T[:, :, None])


class RankShowdown:
    """The winners on each multiset of ranks to come, as if there were no flushes.

    Args:
        keys: For each seat, the key of its ranks and the board's.
        left: How many cards of each rank are in the deck.
        to_come: How many cards the board lacks.
    """

    def __init__(self, keys: Sequence[int], left: Indices, to_come: int) -> None:
        self.left, self.to_come, self.sets = left, to_come, 1 << len(keys)
        if to_come == 5:
            values = np.array([_on_every_board(key) for key in keys])
        else:
            values = plain_values(np.array(keys, np.intp)[:, None] + multisets(to_come))
        self.best, self.winners = _showdown(values)

    def counts(self) -> Counts:
        """The boards that each set of winners takes."""
        return np.bincount(self.winners, ways(self.left, self.to_come), self.sets).astype(float)

    def corrections(self, held: Indices, gone: Indices) -> Counts:
        """[suit, set of winners]: what flushes in each of several suits add to `counts`.

        Args:
            held: [seat, suit]: the ranks of the suit that the seat holds or sees on the board.
            gone: [suit]: the ranks of the suit that are not in the deck.
        """
        change = np.zeros(len(gone) * self.sets)
        outside_left = self.left - (gone[:, None] & RANK_BITS == 0)
        lacking = 5 - np.bitwise_count(held).max(axis=0).astype(np.intp)
        for inside in range(max(lacking.min(), 0), self.to_come + 1):
            sets, joined = suited_classes(inside, self.to_come - inside)
            possible = (gone[:, None] & sets == 0) & (lacking <= inside)[:, None]
            (cases,) = possible.ravel().nonzero()
            suit = cases // len(sets)
            row = cases - suit * len(sets)
            flush, flush_winners = _showdown(FLUSH_VALUES[held.take(suit, axis=1) | sets[row]])
            ranks = joined.take(row, axis=0)
            # Where the best flush beats the best hand by ranks, the pot changes hands.
            moved = ways(outside_left, self.to_come - inside).take(suit, axis=0)
            moved *= flush[:, None] > self.best[ranks]
            first = (suit * self.sets).astype(np.uint16)
            change += np.bincount(first + flush_winners, np.einsum("co->c", moved), len(change))
            losers = first[:, None] + self.winners[ranks]
            change -= np.bincount(losers.ravel(), moved.ravel(), len(change))
        return change.reshape(len(gone), self.sets)


@cache
def _on_every_board(key: int) -> Values:
    """One of the 91 rows of the table of two ranks by five, filled in when first used."""
    return plain_values(key + multisets(5))


def _showdown(values: Values) -> tuple[Values, Values]:
    """The best of `values` [seat, case] in each case, and the set of seats that have it."""
    best = values.max(axis=0)
    return best, ((values == best) * _SEAT_BITS[: len(values)]).sum(axis=0, dtype=np.uint16)


def outcomes(counts: Counts, seats: int) -> Integers:
    """[..., row of a tally, seat] from `counts` [..., set of winners]."""
    return (counts @ _payoffs(seats)).astype(np.int64).reshape(*counts.shape[:-1], 4, seats)


@cache
def _payoffs(seats: int) -> Counts:
    among = np.arange(1 << seats)[:, None] >> np.arange(seats) & 1
    size = among.sum(axis=1, keepdims=True).clip(1)
    rows = among * (size == 1), among * (size > 1), among * (POT // size), np.ones_like(among)
    return np.hstack(rows, dtype=np.float64)
