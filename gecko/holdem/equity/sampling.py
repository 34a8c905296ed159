"""Estimates from random deals, for spots too large to count.

The deals fall into independent batches, and the spread between batches gives the interval.
"""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from gecko.holdem.batch import evaluate_codes
from gecko.holdem.equity.dealer import Dealer, Dealt, Floats
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import ALL, SHARE, group_sums
from gecko.holdem.runouts import HIGH, LOW
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate
from gecko.probability.work import Work

_BATCHES = 40
_STUDENT = 2.023  # The 97.5% point of Student's t with 39 degrees of freedom.
_MAX_TABLES = 1 << 14
_DRAWS = 4  # A row after those of a tally: how many deals it rests on.


class Sampled(NamedTuple):
    """For each seat, tallies [batch, row, combo] in whole pots, read as `Counted` is."""

    tallies: list[Floats]

    def overall(self, row: int) -> tuple[Estimate, ...]:
        """Each seat's chance of a win or a tie, or its share."""
        sums = (tally.sum(axis=2, keepdims=True) for tally in self.tallies)
        return tuple(_ratios(each[:, row], each[:, ALL], each[:, _DRAWS])[0] for each in sums)

    def shares(self, seat: int, groups: Indices) -> dict[int, Estimate]:
        """The seat's share when it holds each group of its combos, if it ever did."""
        sums = group_sums(self.tallies[seat], groups)
        return _ratios(sums[:, SHARE], sums[:, ALL], sums[:, _DRAWS])

    def held(self, seat: int) -> dict[int, Estimate]:
        """The chance that the seat holds each of its combos, if it ever did."""
        tally = self.tallies[seat]
        sums = np.broadcast_to(tally.sum(axis=2, keepdims=True), tally.shape)
        chances = _ratios(tally[:, ALL], sums[:, ALL], sums[:, _DRAWS])
        return {i: chance for i, chance in chances.items() if chance.value}


def sample_work(spot: Spot, samples: int, seed: int) -> Work[Sampled]:
    """Tallies of at least `samples` random deals, or of all that ten times the effort finds."""
    dealer, size = Dealer(spot, seed), min(_MAX_TABLES, ceil(samples / _BATCHES))
    # Seats with the same range have the same chances, so they pool their deals.
    pools = {
        each: np.zeros((_BATCHES, 5, len(seat.combos)))
        for each, seat in zip(spot.ranges, spot.seats, strict=True)
    }
    tallies = [pools[each] for each in spot.ranges]
    found = rounds = 0
    while (done := max(found / samples, rounds * size / samples / 10)) < 1 or rounds % _BATCHES:
        yield min(done, 1)
        dealt = dealer.deal(size)
        _enter(spot, dealt, [tally[rounds % _BATCHES] for tally in tallies])
        found, rounds = found + len(dealt.weights), rounds + 1
    for each, pool in pools.items():
        pool[:, _DRAWS] /= spot.ranges.count(each)
    if np.count_nonzero(tallies[0][:, ALL].sum(axis=1)) < _BATCHES // 2:
        raise InputError(
            "These ranges fit together too seldom to sample. "
            "Widen a range, remove a player, or ask for the exact answer.",
            "players",
        )
    return Sampled(tallies)


def _enter(spot: Spot, dealt: Dealt, tallies: list[Floats]) -> None:
    cards = np.empty((7, len(dealt.weights)), np.intp)
    cards[2:7] = np.array([*spot.board, *[0] * spot.to_come], np.intp)[:, None]
    cards[7 - spot.to_come :] = dealt.runout
    values = np.empty(dealt.hands.shape, np.uint16)
    for row, hands in zip(values, dealt.hands, strict=True):
        cards[0], cards[1] = HIGH[hands], LOW[hands]
        row[:] = evaluate_codes(cards.T)
    best = values == values.max(axis=0)
    winners = best.sum(axis=0, dtype=np.uint8)
    for seat, tally, hands, wins in zip(spot.seats, tallies, dealt.hands, best, strict=True):
        (won,) = wins.nonzero()
        combos, weights, split = hands[won], dealt.weights[won], winners[won]
        entries = (
            (combos, weights * (split == 1)),
            (combos, weights * (split > 1)),
            (combos, weights / split),
            (hands, dealt.weights),
            (hands, None),
        )
        tally += [np.bincount(at, each, len(HIGH))[seat.combos] for at, each in entries]


def _ratios(tops: Floats, bottoms: Floats, draws: Floats) -> dict[int, Estimate]:
    """For each column that was dealt, the ratio of its sums over the batches."""
    (found,) = bottoms.sum(axis=0).nonzero()
    totals = bottoms.sum(axis=0)[found]
    tops, bottoms = tops[:, found] / totals, bottoms[:, found] / totals
    ratios = tops.sum(axis=0).clip(0, 1)
    errors = _STUDENT * sqrt(_BATCHES) * (tops - ratios * bottoms).std(axis=0, ddof=1)
    # What n deals never showed may still have a chance of up to 3/n.
    errors = np.maximum(errors, 3 / draws.sum(axis=0)[found]).clip(0, 1)
    return dict(zip(found.tolist(), map(Estimate, ratios.tolist(), errors.tolist()), strict=True))
