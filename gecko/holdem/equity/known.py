"""Known hands: count the boards that each set of players wins.

A set of winners is a number with one bit for each seat.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import Card
from gecko.holdem.equity.boards import RANK_BITS, ranks_left, suited_classes, ways
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import POT, Integers, Tallies
from gecko.holdem.evaluator import evaluate
from gecko.holdem.runouts import by_suit, card_mask, draws, rank_key
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, multisets, plain_values

Counts = NDArray[np.float64]  # Whole numbers, far below 2**53: `bincount` gives floats.

_SEAT_BITS = (1 << np.arange(10, dtype=np.uint16))[:, None]


def count_known(spot: Spot) -> Tallies:
    """The tallies of a spot in which every hand is known."""
    hands = [spot.board + hand for (hand,) in spot.ranges]
    if not spot.to_come:
        counts = _on_the_river(hands)
    elif spot.board:
        counts = _by_runout(hands, spot)
    else:
        counts = _by_classes(hands, spot.seen)
    return list(outcomes(counts, len(hands)).T[:, :, None])


def _on_the_river(hands: Sequence[Sequence[Card]]) -> Counts:
    values, counts = [evaluate(hand) for hand in hands], np.zeros(1 << len(hands))
    counts[sum([1 << seat for seat, value in enumerate(values) if value == max(values)])] = 1
    return counts


def _by_runout(hands: Sequence[Sequence[Card]], spot: Spot) -> Counts:
    """After the flop there are so few boards that sorting them into classes would not pay."""
    size = spot.to_come
    _, masks, ranks, suited = draws(size)
    keys = np.array([[rank_key(hand)] for hand in hands], np.intp)
    values = plain_values(keys + multisets(size)).take(ranks, axis=1)
    for seat, hand in enumerate(hands):
        for suit, held in enumerate(by_suit(hand)):
            if held.bit_count() + size >= 5:
                np.maximum(values[seat], FLUSH_VALUES[suited[suit] | held], out=values[seat])
    _, winners = _showdown(values)
    return np.bincount(winners, masks & card_mask(spot.seen) == 0, 1 << len(hands)).astype(float)


def _by_classes(hands: Sequence[Sequence[Card]], seen: Sequence[Card]) -> Counts:
    plain = RankShowdown([rank_key(hand) for hand in hands], ranks_left(seen))
    held = np.array([by_suit(hand) for hand in hands], np.intp)
    flushes = plain.corrections(held, np.array(by_suit(seen), np.intp))
    counts: Counts = plain.counts() + flushes.sum(axis=0)
    return counts


class RankShowdown:
    """The winners on each multiset of five ranks, as if there were no flushes.

    Args:
        keys: For each seat, the key of its ranks.
        left: How many cards of each rank are in the deck.
    """

    def __init__(self, keys: Sequence[int], left: Indices) -> None:
        self.left, self.sets = left, 1 << len(keys)
        self.best, self.winners = _showdown(np.array([_on_every_board(key) for key in keys]))

    def counts(self) -> Counts:
        """The boards that each set of winners takes."""
        return np.bincount(self.winners, ways(self.left, 5), self.sets).astype(float)

    def corrections(self, held: Indices, gone: Indices) -> Counts:
        """[suit, set of winners]: what flushes in each of several suits add to `counts`.

        Args:
            held: [seat, suit]: the ranks of the suit that the seat holds.
            gone: [suit]: the ranks of the suit that are not in the deck.
        """
        change = np.zeros(len(gone) * self.sets)
        outside_left = self.left - (gone[:, None] & RANK_BITS == 0)
        lacking = 5 - np.bitwise_count(held).max(axis=0).astype(np.intp)
        for inside in range(lacking.min(), 6):
            sets, joined = suited_classes(inside, 5 - inside)
            possible = (gone[:, None] & sets == 0) & (lacking <= inside)[:, None]
            (cases,) = possible.ravel().nonzero()
            suit = cases // len(sets)
            row = cases - suit * len(sets)
            flush, flush_winners = _showdown(FLUSH_VALUES[held.take(suit, axis=1) | sets[row]])
            ranks = joined.take(row, axis=0)
            # Where the best flush beats the best hand by ranks, the pot changes hands.
            moved = ways(outside_left, 5 - inside).take(suit, axis=0)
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
