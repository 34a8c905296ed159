"""Wide ranges after the flop: on each runout, count up to three of them without listing deals.

The other seats' deals are listed. A row is one such deal on one runout: it takes some cards out
of the deck, and sets a value that the counted seats must reach.
"""

from collections.abc import Iterator
from math import comb, lcm, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.deals import empty_tallies, expected_deals, list_deals, unfold
from gecko.holdem.equity.rivals import BLOCKED, Graph, count_rivals, rank_values
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import ALL, POT, SHARE, Integers, Tallies, integers, weigh
from gecko.holdem.runouts import COMBO_MASKS, Masks, combo_values, runouts
from gecko.holdem.tables import Indices, Values
from gecko.probability.work import Work


class Rows(NamedTuple):
    """Deals to the listed seats, each on one runout.

    Attributes:
        runouts: Which runout each row has.
        places: [listed seat, row]: which of its combos the seat holds.
        values: [listed seat, row]: the value of that combo.
        cards: The listed seats' cards, as masks.
        done: The share of all rows that ends with these.
    """

    runouts: Indices
    places: Indices
    values: Values
    cards: Masks
    done: float


def sweep_seconds(spot: Spot) -> float:
    """Roughly how long `sweep_work` takes."""
    return _plan(spot)[0]


def sweep_work(spot: Spot) -> Work[Tallies]:
    """The tallies of any ranges on a flop, turn or river."""
    sweep = _Sweep(spot, by_card=False)
    yield from sweep.work()
    return unfold(sweep.tallies, spot)


def sweep_cards_work(spot: Spot) -> Work[Integers]:
    """[card, seat, row of a tally]: the sums over the deals in which the card comes."""
    sweep = _Sweep(spot, by_card=True)
    yield from sweep.work()
    by_card: Integers = sweep.by_card[spot.relabellings].sum(axis=0)
    return by_card


def _plan(spot: Spot) -> tuple[float, list[int]]:
    """The seats that are best counted, and the seconds that the sweep then takes."""
    seats = spot.seats
    widest = sorted(range(len(seats)), key=lambda i: -len(seats[i].combos))
    boards = comb(52 - len(spot.seen), spot.to_come) / len(spot.relabellings) ** 0.8
    plans = []
    for size in range(1, min(3, len(seats)) + 1):
        counted, listed = widest[:size], [seats[i] for i in widest[size:]]
        hands = sum({spot.ranges[i]: len(seats[i].combos) for i in counted}.values())
        largest = prod(seats[i].total for i in counted[: size - 1])
        weight = 1 if largest < 2**22 else 3 if largest < 2**60 else 40
        row = 1500 * size**2 + 200 * len(listed) + hands * weight * (30, 80, 500)[size - 1]
        plans.append((1e-3 * size + 1e-9 * row * boards * expected_deals(listed), counted))
    return min(plans)


class _Sweep:
    def __init__(self, spot: Spot, by_card: bool) -> None:
        self.spot = spot
        self.counted = counted = _plan(spot)[1]
        self.listed = [i for i in range(len(spot.seats)) if i not in counted]
        self.pot = lcm(*range(1, len(spot.seats) + 1))
        self.tallies = empty_tallies(spot)
        self.by_card = np.zeros((52, len(spot.seats), 4), spot.counter)
        self.wants_cards = by_card
        self.cards, self.copies = runouts(spot.seen, spot.to_come, spot.relabellings)
        self.weights = {spot.ranges[i]: spot.seats[i].dense() for i in counted}
        self.combos = np.flatnonzero(sum(each != 0 for each in self.weights.values()))
        self.values = np.ascontiguousarray(combo_values(spot.board, self.cards, self.combos).T)
        self.levels = rank_values(self.values)

    def work(self) -> Work[None]:
        for rows in self._rows():
            self._add(rows)
            yield rows.done
        for shares in *(tally[SHARE] for tally in self.tallies), self.by_card[..., SHARE]:
            shares *= POT // self.pot

    def _rows(self) -> Iterator[Rows]:
        seats = [self.spot.seats[i] for i in self.listed]
        values = [combo_values(self.spot.board, self.cards, seat.combos) for seat in seats]
        size = min(256, (12_000 if len(self.counted) == 3 else 48_000) // len(self.combos))
        choices = [np.arange(len(seat.combos)) for seat in seats]
        for places, cards, start, end in list_deals(seats, choices, 16 * size // len(self.cards)):
            held = np.array([each[at] for each, at in zip(values, places, strict=True)], np.uint16)
            held = held.reshape(len(seats), len(cards), len(self.cards))
            deals, boards = np.nonzero(held.all(axis=0))
            for first in range(0, len(deals), size):
                deal, board = deals[first : first + size], boards[first : first + size]
                done = start + (end - start) * (first + len(deal)) / len(deals)
                yield Rows(board, places[:, deal], held[:, deal, board], cards[deal], done)

    def _add(self, rows: Rows) -> None:
        spot = self.spot
        weights = self.copies[rows.runouts].astype(spot.counter)
        for i, places in zip(self.listed, rows.places, strict=True):
            weights *= spot.seats[i].weights[places]
        bar = rows.values.max(axis=0, initial=0)
        at_bar = rows.values == bar
        holders = at_bar.sum(axis=0)
        by_row = np.zeros((len(spot.seats), 6 if self.listed else 4, len(bar)), spot.counter)
        for seats, ties, every in self._rivals(rows):
            seat = spot.seats[seats[0]]
            values = self.values[rows.runouts][:, self.combos.searchsorted(seat.combos)]
            outcomes = self._settle(ties, every, values, bar[:, None], holders[:, None])
            by_combo = weigh(outcomes[:4].swapaxes(1, 2), weights).astype(spot.counter)
            for i in seats:
                self.tallies[i] += by_combo * seat.weights
            if self.listed or self.wants_cards:
                by_row[seats] = weigh(outcomes, seat.weights)
        if self.listed:
            by_row[self.listed, :4] = self._remainder(by_row[self.counted], at_bar)
        by_row *= weights
        for i, places in zip(self.listed, rows.places, strict=True):
            np.add.at(self.tallies[i].T, places, by_row[i, :4].T)
        if self.wants_cards:
            for cards in self.cards[rows.runouts].T:
                np.add.at(self.by_card, cards, by_row[:, :4].transpose(2, 0, 1))

    def _rivals(self, rows: Rows) -> Iterator[tuple[list[int], list[Integers], Integers]]:
        """For the counted seats that share each range, what `count_rivals` gives."""
        spot = self.spot
        held = self.levels[rows.runouts]
        held[rows.cards[:, None] & COMBO_MASKS[self.combos] != 0] = BLOCKED
        top = int((held + 1).max())  # BLOCKED wraps round to 0.
        levels = np.full((len(held), len(COMBO_MASKS)), BLOCKED, np.uint8)
        levels[:, self.combos] = held
        ranges = [spot.ranges[i] for i in self.counted]
        graphs = {each: Graph(w, levels, top) for each, w in self.weights.items() if ranges[1:]}
        for each in self.weights:
            others = list(ranges)
            others.remove(each)
            rivals = [graphs[other] for other in others]
            if len(others) == 2:
                a, b = (self.weights[other] for other in others)
                both = a.astype(integers(rivals[0].total * rivals[1].total)) * b
                rivals.append(Graph(both, levels, top))
            seats = [i for i in self.counted if spot.ranges[i] == each]
            yield seats, *count_rivals(spot.seats[seats[0]].combos, rivals, levels, top)

    def _settle(
        self, ties: list[Integers], every: Integers, values: Values, bar: Values, holders: Indices
    ) -> Integers:
        """[tally row, row, combo] for a counted seat, and two more rows for `_remainder`.

        Those are its share of a pot among the counted seats alone, when above the bar and at it.
        """
        counter = integers(int(every.max()) * self.pot)
        ties = [each.astype(counter, copy=False) for each in ties]
        unbeaten, share = sum(ties), sum(each * (self.pot // n) for n, each in enumerate(ties, 1))
        if not self.listed:
            return np.array([ties[0], unbeaten - ties[0], share, every])
        above, level = values > bar, values == bar
        win, over = ties[0] * above, share * above
        split = sum(each * (self.pot // (n + holders)) for n, each in enumerate(ties, 1))
        tie = unbeaten * (above | level) - win
        return np.array([win, tie, over + split * level, every, over, share * level])

    def _remainder(self, counted: Integers, at_bar: NDArray[np.bool]) -> Integers:
        """[listed seat, tally row, row]: those at the bar take what the counted seats leave."""
        holders, every = at_bar.sum(axis=0), counted[0, ALL]
        taken, above, level = (counted[:, row].sum(axis=0) for row in (SHARE, 4, 5))
        unbeaten = every - above // self.pot
        win = (unbeaten - level // self.pot) * (holders == 1)
        share = (every * self.pot - taken) // holders
        return np.array([[win * at, (unbeaten - win) * at, share * at, every] for at in at_bar])
