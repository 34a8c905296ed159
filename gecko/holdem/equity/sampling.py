"""Estimates from random deals, for spots too large to count.

The deals fall into independent batches, and the spread between batches gives the interval.
"""

from math import ceil, comb, inf, sqrt
from typing import NamedTuple

import numpy as np

from gecko.holdem.batch import evaluate_codes
from gecko.holdem.equity.dealer import Dealer, Dealt, Floats, Lattice
from gecko.holdem.equity.planes import settle
from gecko.holdem.equity.sheets import SHEET, Sheets
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import ALL, POT, SHARE, Integers, group_sums
from gecko.holdem.runouts import HIGH, LOW
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate
from gecko.probability.work import Work

_BATCHES = 40
_STUDENT = 2.023  # The 97.5% point of Student's t with 39 degrees of freedom.
_MAX_TABLES = 1 << 13
_NARROW = 20  # Combos.
_DRAWS = 4  # A row after those of a tally: how many deals it rests on.


class Sampled(NamedTuple):
    """For each seat, tallies [batch, row, combo] in whole pots, read as `Counted` is.

    `boards` is how many boards they rest on, or infinite where there is no shortage of them.
    """

    tallies: list[Floats]
    boards: float

    def overall(self, row: int) -> tuple[Estimate, ...]:
        """Each seat's chance of a win or a tie, or its share."""
        sums = (tally.sum(axis=2, keepdims=True) for tally in self.tallies)
        return tuple(self._ratios(s[:, row], s[:, ALL], s[:, _DRAWS])[0] for s in sums)

    def shares(self, seat: int, groups: Indices) -> dict[int, Estimate]:
        """The seat's share when it holds each group of its combos, if it ever did."""
        sums = group_sums(self.tallies[seat], groups)
        return self._ratios(sums[:, SHARE], sums[:, ALL], sums[:, _DRAWS])

    def held(self, seat: int) -> dict[int, Estimate]:
        """The chance that the seat holds each of its combos, if it ever did."""
        tally = self.tallies[seat]
        sums = np.broadcast_to(tally.sum(axis=2, keepdims=True), tally.shape)
        chances = self._ratios(tally[:, ALL], sums[:, ALL], sums[:, _DRAWS])
        return {i: chance for i, chance in chances.items() if chance.value}

    def _ratios(self, tops: Floats, bottoms: Floats, draws: Floats) -> dict[int, Estimate]:
        """For each column that was dealt, the ratio of its sums over the batches."""
        (found,) = bottoms.sum(axis=0).nonzero()
        totals = bottoms.sum(axis=0)[found]
        tops, bottoms = tops[:, found] / totals, bottoms[:, found] / totals
        ratios = tops.sum(axis=0).clip(0, 1)
        errors = _STUDENT * sqrt(_BATCHES) * (tops - ratios * bottoms).std(axis=0, ddof=1)
        # What n deals never showed may still have a chance of up to 3/n.
        floors = 3 / np.minimum(draws.sum(axis=0)[found], self.boards)
        estimates = map(Estimate, ratios.tolist(), np.maximum(errors, floors).clip(0, 1).tolist())
        return dict(zip(found.tolist(), estimates, strict=True))


def sample_work(spot: Spot, samples: int, seed: int) -> Work[Sampled]:
    """Tallies of at least `samples` random deals, or of all that ten times the effort finds."""
    source, size = Lattice(seed), min(_MAX_TABLES, ceil(samples / _BATCHES))
    # The fortunes of a narrow range turn on the board, so it needs more of them.
    boards = size // (2 if min(len(seat.combos) for seat in spot.seats) < _NARROW else 8)
    # In a short deck the hands would block a whole sheet, so each deal gets a board of its own.
    crowded = spot.runouts * SHEET < comb(52 - len(spot.seen), spot.to_come)
    dealer = Dealer(spot, source, spot.to_come if crowded else 0)
    sheets = None if crowded else Sheets(spot, source, boards)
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
        outcomes = sheets.play(dealt.hands) if sheets else _play_once(spot, dealt)
        _enter(spot, dealt, outcomes, [tally[rounds % _BATCHES] for tally in tallies])
        found, rounds = found + int(np.count_nonzero(outcomes[ALL, 0])), rounds + 1
    for each, pool in pools.items():
        pool[:, SHARE] /= POT
        pool[:, _DRAWS] /= spot.ranges.count(each)
    if np.count_nonzero(tallies[0][:, ALL].sum(axis=1)) < _BATCHES // 2:
        raise InputError(
            "These ranges fit together too seldom to sample. "
            "Widen a range, remove a player, or ask for the exact answer.",
            "players",
        )
    return Sampled(tallies, inf if spot.board or crowded else found * boards / size)


def _play_once(spot: Spot, dealt: Dealt) -> Integers:
    """[row of a tally, seat, deal], with each deal played on its own runout."""
    shown = np.array(spot.board, np.intp)[:, None].repeat(len(dealt.weights), axis=1)
    cards = (np.vstack([HIGH[each], LOW[each], shown, dealt.runout]) for each in dealt.hands)
    values = np.array([evaluate_codes(each.T) for each in cards])
    return settle((values == values.max(axis=0)).astype(np.uint64)[..., None], 1)


def _enter(spot: Spot, dealt: Dealt, outcomes: Integers, tallies: list[Floats]) -> None:
    played = outcomes[ALL, 0] > 0
    for i, (seat, hands) in enumerate(zip(spot.seats, dealt.hands, strict=True)):
        rows = *(outcomes[:, i] * dealt.weights), played
        tallies[i] += [np.bincount(hands, each, len(HIGH))[seat.combos] for each in rows]
