"""List the deals of several ranges, a block at a time, and add up what came of them."""

from collections.abc import Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from gecko.holdem.equity.spot import Seat, Spot
from gecko.holdem.equity.tallies import Integers, Tallies
from gecko.holdem.runouts import COMBO_MASKS, HIGH, LOW, Masks, relabel
from gecko.holdem.tables import Indices


class Deals(NamedTuple):
    """A block of deals in which no card comes twice.

    Attributes:
        places: [seat, deal]: which of its combos the seat holds.
        cards: All the cards of each deal, as a mask.
        start: The share of the whole list that came before the block.
        end: That share with the block.
    """

    places: Indices
    cards: Masks
    start: float
    end: float


def list_deals(seats: Sequence[Seat], choices: Sequence[Indices], size: int) -> Iterator[Deals]:
    """Every deal of the combos at `choices` to `seats`, in blocks of about `size`.

    A dead end gives an empty block, so that the caller can always report progress.
    """

    def extend(deals: Deals) -> Iterator[Deals]:
        if (dealt := len(deals.places)) == len(seats) or not len(deals.cards):
            yield deals._replace(places=deals.places.reshape(len(seats), len(deals.cards)))
            return
        masks = COMBO_MASKS[seats[dealt].combos[choices[dealt]]]
        count, step = len(deals.cards), max(1, size // len(masks))
        each = (deals.end - deals.start) / count
        for first in range(0, count, step):
            old, new = np.nonzero(deals.cards[first : first + step, None] & masks == 0)
            old += first
            places = np.vstack([deals.places[:, old], choices[dealt][new]])
            span = (deals.start + each * n for n in (first, min(first + step, count)))
            yield from extend(Deals(places, deals.cards[old] | masks[new], *span))

    return extend(Deals(np.empty((0, 1), np.intp), np.zeros(1, np.int64), 0, 1))


def expected_deals(seats: Sequence[Seat]) -> float:
    """Roughly how many deals `list_deals` goes through, taking clashes as independent."""
    holding = [
        np.bincount(np.concatenate([HIGH[seat.combos], LOW[seat.combos]]), minlength=52)
        / len(seat.combos)
        for seat in seats
    ]
    deals = most = 1.0
    for i, seat in enumerate(seats):
        # Two shared cards count as two clashes, so narrow ranges need the floor.
        apart = [max(0.25, 1 - float(holding[i] @ other)) for other in holding[:i]]
        deals *= len(seat.combos) * prod(apart)
        most = max(most, deals)
    return most


class Ledger:
    """Tallies for an engine that lists deals.

    Of the widest seat's combos that differ only by a symmetry of the spot, one is dealt.

    Attributes:
        choices: For each seat, the places of the combos to deal.
    """

    def __init__(self, spot: Spot) -> None:
        self._spot, self._tallies = spot, empty_tallies(spot)
        self._weights = [seat.weights.astype(spot.counter) for seat in spot.seats]
        self.choices = [np.arange(len(seat.combos)) for seat in spot.seats]
        widest = max(range(len(spot.seats)), key=lambda i: len(self.choices[i]))
        images = relabel(spot.seats[widest].combos, spot.relabellings)
        self.choices[widest] = np.flatnonzero(images[0] == images.min(axis=0))
        self._weights[widest] *= len(images) // (images == images[0]).sum(axis=0)

    def add(self, places: Indices, outcomes: Integers) -> None:
        """Enter the `outcomes` [row, seat, deal] of the deals at `places`."""
        weights = prod(each[held] for each, held in zip(self._weights, places, strict=True))
        for seat, (tally, held) in enumerate(zip(self._tallies, places, strict=True)):
            for row, counts in zip(tally, outcomes[:, seat], strict=True):
                np.add.at(row, held, counts * weights)

    def tallies(self) -> Tallies:
        """The tallies of all deals, those left out by symmetry too."""
        return unfold(self._tallies, self._spot)


def empty_tallies(spot: Spot) -> Tallies:
    """Tallies of no deals."""
    return [np.zeros((4, len(seat.combos)), spot.counter) for seat in spot.seats]


def unfold(tallies: Tallies, spot: Spot) -> Tallies:
    """Spread what was counted for one of several symmetrical cases over them all."""
    return [
        tally[:, seat.combos.searchsorted(relabel(seat.combos, spot.relabellings))].sum(axis=1)
        for tally, seat in zip(tallies, spot.seats, strict=True)
    ]
