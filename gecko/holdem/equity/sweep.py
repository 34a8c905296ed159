"""Wide ranges after the flop: on each runout, count up to three of them without listing deals.

The other seats' deals are listed. A row is one such deal on one runout: it takes some cards out
of the deck, and sets a value that the counted seats must reach.
"""

from collections.abc import Callable, Iterator
from functools import cache
from math import comb, lcm, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.deals import empty_tallies, expected_deals, list_deals, unfold
from gecko.holdem.equity.rivals import BLOCKED, Graph, blocked, count_rivals, rank_values
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import (
    POT,
    SHARE,
    Integers,
    Tallies,
    integers,
    narrowest,
    weigh,
)
from gecko.holdem.ranges import Range
from gecko.holdem.runouts import COMBO_MASKS, Masks, combo_values, runouts
from gecko.holdem.tables import Indices, Values
from gecko.probability.work import Work

# Blocks of this much work stay in a processor's cache.
_BLOCK_NANOSECONDS = 6_000_000
_MAX_ROWS = 256


class Rows(NamedTuple):
    """Deals to the listed seats, each on one runout.

    Attributes:
        runouts: Which runout each row has.
        places: [listed seat, row]: which of its combos the seat holds.
        cards: The listed seats' cards, as masks.
        weights: The weight of the deal, times the runouts that the row stands for.
        bar: The best value among the listed seats, or 0.
        at_bar: [listed seat, row]: whether the seat has that value.
    """

    runouts: Indices
    places: Indices
    cards: Masks
    weights: Integers
    bar: Values
    at_bar: NDArray[np.bool]


def sweep_seconds(spot: Spot) -> float:
    """Roughly how long `sweep_work` takes."""
    return _plan(spot)[0]


def sweep_work(spot: Spot) -> Work[Tallies]:
    """The tallies of any ranges on a flop, turn or river."""
    sweep, tallies = _Sweep(spot), empty_tallies(spot)

    def add(rows: Rows) -> None:
        by_row = []
        for seats, outcomes in sweep.settle(rows, sweep.groups):
            weights = spot.seats[seats[0]].weights
            by_combo = weigh(outcomes[:4].swapaxes(1, 2), rows.weights).astype(spot.counter)
            for seat in seats:
                tallies[seat][:] += by_combo * weights
            if sweep.listed:
                by_row += [weigh(outcomes[SHARE:], weights).astype(spot.counter)] * len(seats)
        if sweep.listed:
            rest = sweep.remainder(rows, np.array(by_row)) * rows.weights
            for seat, places, outcomes in zip(sweep.listed, rows.places, rest, strict=True):
                np.add.at(tallies[seat].T, places, outcomes.T)

    yield from sweep.visit(add)
    for tally in tallies:
        tally[SHARE] *= POT // sweep.pot
    return unfold(tallies, spot)


def sweep_cards_work(spot: Spot) -> Work[Integers]:
    """[card, seat]: the shares of the pot, summed over the deals in which the card comes."""
    sweep, by_card = _Sweep(spot), np.zeros((52, len(spot.seats)), spot.counter)
    # With nobody listed, the widest range's share is simply what the others leave.
    skipped = [] if sweep.listed or len(sweep.groups) == 1 else sweep.groups[0]

    def add(rows: Rows) -> None:
        shares, by_row = np.zeros((len(spot.seats), len(rows.bar)), spot.counter), []
        for seats, outcomes in sweep.settle(rows, sweep.groups[bool(skipped) :]):
            sums = weigh(outcomes[SHARE:], spot.seats[seats[0]].weights).astype(spot.counter)
            shares[seats], every = sums[:2]
            by_row += [sums] * len(seats)
        if sweep.listed:
            shares[sweep.listed] = sweep.remainder(rows, np.array(by_row))[:, SHARE]
        elif skipped:
            shares[skipped] = (every * sweep.pot - shares.sum(axis=0)) // len(skipped)
        for cards in sweep.cards[rows.runouts].T:
            np.add.at(by_card, cards, (shares * rows.weights).T)

    yield from sweep.visit(add)
    unfolded: Integers = by_card[spot.relabellings].sum(axis=0)
    return unfolded


def _plan(spot: Spot) -> tuple[float, list[int]]:
    """The seconds that the best sweep takes, and the seats that it counts."""
    seats = spot.seats
    widest = sorted(range(len(seats)), key=lambda i: -len(seats[i].combos))
    boards = comb(52 - len(spot.seen), spot.to_come) / len(spot.relabellings) ** 0.8
    plans = []
    for size in range(1, min(3, len(seats)) + 1):
        counted, listed = widest[:size], [seats[i] for i in widest[size:]]
        hands = sum({spot.ranges[i]: len(seats[i].combos) for i in counted}.values())
        row = 1500 * size**2 + 200 * len(listed) + hands * _hand_nanoseconds(spot, counted)
        plans.append((1e-3 * size + 1e-9 * row * boards * expected_deals(listed), counted))
    return min(plans)


def _hand_nanoseconds(spot: Spot, counted: list[int]) -> int:
    """What one combo costs on one row. Long weights make it dearer."""
    largest = prod(spot.seats[i].total for i in counted[:-1])
    length = 1 if largest < 2**22 else 3 if largest < 2**60 else 40
    return (20, 70, 750)[len(counted) - 1] * length


class _Sweep:
    """The seats of a spot as counted and listed, and their values on its runouts.

    Attributes:
        groups: The counted seats, widest first, with those that share a range together.
        pot: The parts that a pot is cut into here. Fewer than POT keeps the numbers short.
    """

    def __init__(self, spot: Spot) -> None:
        self.spot, self.counted = spot, _plan(spot)[1]
        self.listed = [i for i in range(len(spot.seats)) if i not in self.counted]
        sharing: dict[Range, list[int]] = {}
        for seat in self.counted:
            sharing.setdefault(spot.ranges[seat], []).append(seat)
        self.groups = list(sharing.values())
        self.pot = lcm(*range(1, len(spot.seats) + 1))
        self.cards, self.copies = runouts(spot.seen, spot.to_come, spot.relabellings)
        self.weights = {seat: spot.seats[seat].dense() for seat in self.counted}
        self.combos = np.flatnonzero(sum(each != 0 for each in self.weights.values()))
        self.values = np.ascontiguousarray(combo_values(spot.board, self.cards, self.combos).T)
        # A seat that is counted alone has no rival to be ranked against.
        self.levels = rank_values(self.values) if self.counted[1:] else blocked(self.values)

    def visit(self, add: Callable[[Rows], None]) -> Work[None]:
        """Hand every row to `add`, a block at a time."""
        seats = [self.spot.seats[i] for i in self.listed]
        values = [combo_values(self.spot.board, self.cards, seat.combos) for seat in seats]
        row = len(self.combos) * _hand_nanoseconds(self.spot, self.counted)
        size = max(1, min(_MAX_ROWS, _BLOCK_NANOSECONDS // row))
        choices = [np.arange(len(seat.combos)) for seat in seats]
        for places, cards, start, end in list_deals(seats, choices, 16 * size // len(self.cards)):
            held = np.array([each[at] for each, at in zip(values, places, strict=True)], np.uint16)
            held = held.reshape(len(seats), len(cards), len(self.cards))
            deals, boards = np.nonzero(held.all(axis=0))
            for first in range(0, len(deals), size):
                deal, board = deals[first : first + size], boards[first : first + size]
                weights = self.copies[board].astype(self.spot.counter)
                for seat, at in zip(seats, places[:, deal], strict=True):
                    weights *= seat.weights[at]
                bar = held[:, deal, board].max(axis=0, initial=0)
                at_bar = held[:, deal, board] == bar
                add(Rows(board, places[:, deal], cards[deal], weights, bar, at_bar))
                yield start + (end - start) * first / len(deals)
            yield end

    def settle(self, rows: Rows, groups: list[list[int]]) -> Iterator[tuple[list[int], Integers]]:
        """Each of `groups`, with the outcomes [tally row, row, combo] of any one of its seats."""
        held = self.levels[rows.runouts]
        if self.listed:
            held[rows.cards[:, None] & COMBO_MASKS[self.combos] != 0] = BLOCKED
        top = int((held + 1).max())  # BLOCKED wraps round to 0.
        levels = np.full((len(held), len(COMBO_MASKS)), BLOCKED, np.uint8)
        levels[:, self.combos] = held
        graph = cache(lambda seat: Graph(self.weights[seat], levels, top))
        for seats in groups:
            others = [group[0] for group in self.groups for seat in group if seat != seats[0]]
            rivals = [graph(seat) for seat in others]
            if len(others) == 2:
                a, b = (self.weights[seat] for seat in others)
                both = a.astype(integers(rivals[0].total * rivals[1].total)) * b
                rivals.append(Graph(both, levels, top))
            combos = self.spot.seats[seats[0]].combos
            yield seats, self._outcomes(rows, combos, *count_rivals(combos, rivals, levels, top))

    def _outcomes(
        self, rows: Rows, combos: Indices, ties: list[Integers], every: Integers
    ) -> Integers:
        """The rows of a tally and, if seats are listed, two more for `remainder`.

        Those are the share of a pot among the counted seats alone, when above the bar and at it.
        """
        counter = narrowest(int(every.max(initial=1)) * self.pot)
        ties = [each.astype(counter, copy=False) for each in ties]
        unbeaten, share = sum(ties), sum(each * (self.pot // n) for n, each in enumerate(ties, 1))
        if not self.listed:
            return np.array([ties[0], unbeaten - ties[0], share, every])
        values = self.values[rows.runouts].take(self.combos.searchsorted(combos), axis=1)
        above, level = values > rows.bar[:, None], values == rows.bar[:, None]
        win, over, holders = ties[0] * above, share * above, rows.at_bar.sum(axis=0)[:, None]
        parts = [(self.pot // (n + holders)).astype(counter) for n in range(1, len(ties) + 1)]
        split = sum(each * part for each, part in zip(ties, parts, strict=True))
        tie = unbeaten * (above | level) - win
        return np.array([win, tie, over + split * level, every, over, share * level])

    def remainder(self, rows: Rows, counted: Integers) -> Integers:
        """[listed seat, tally row, row]: those at the bar take what the counted seats leave.

        `counted` has each counted seat's outcomes from SHARE on, summed over its combos.
        """
        holders, every = rows.at_bar.sum(axis=0), counted[0, 1]
        taken, _, above, level = counted.sum(axis=0)
        unbeaten = every - above // self.pot
        win = (unbeaten - level // self.pot) * (holders == 1)
        share = (every * self.pot - taken) // holders
        return np.array(
            [[win * at, (unbeaten - win) * at, share * at, every] for at in rows.at_bar]
        )
