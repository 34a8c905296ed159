"""Seeded random deals from ranges, however seldom they fit together."""

from math import isqrt
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.spot import Seat, Spot
from gecko.holdem.runouts import CARD_MASKS, COMBO_MASKS, Masks, runouts
from gecko.holdem.tables import Indices

Floats = NDArray[np.float64]
Words = NDArray[np.uint32]

_TICKETS = 16  # For a combo of average weight.
_PRIMES = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47


class Dealt(NamedTuple):
    """Random deals. A weighted mean over any number of these tends to the true mean.

    Attributes:
        hands: [seat, deal]: each player's combo.
        runout: [card, deal]: the cards dealt after the hands.
        weights: How much each deal counts.
    """

    hands: Indices
    runout: Indices
    weights: Floats


class _Urn(NamedTuple):
    """Tickets to draw evenly: what each stands for, its cards, and how much it counts."""

    names: Indices
    masks: Masks
    weights: Floats


class Scatter:
    """Independent draws, by SplitMix64: `numpy.random` is a large download for a page."""

    def __init__(self, seed: int = 0) -> None:
        self._random = Random(seed)

    def draw(self, limit: int, size: int, axis: int = 0) -> Indices:
        """`size` numbers below `limit`. Draws that are to be used together differ in `axis`."""
        return (self._words(size, axis) * (limit / 2**32)).astype(np.intp)

    def _words(self, size: int, axis: int) -> Words:
        bits = np.arange((size + 1) // 2, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
        bits += np.uint64(self._random.getrandbits(64))
        for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
            bits ^= bits >> shift
            bits *= np.uint64(factor)
        bits ^= bits >> 31
        return bits.view(np.uint32)[:size]


class Lattice(Scatter):
    """Draws that step round a circle from a random start, by the square root of a prime.

    Each is as likely to be one number as another, but between them they cover the numbers far
    more evenly than independent draws do. Only separate calls are independent.
    """

    def _words(self, size: int, axis: int) -> Words:
        step = np.uint32(isqrt(_PRIMES[axis] << 64) % 2**32)
        return np.arange(size, dtype=np.uint32) * step + np.uint32(self._random.getrandbits(32))


class Dealer:
    """Deals the hands, and then some more `cards`, a hand or a card at a time to many tables.

    A table that draws a card twice is dropped, and copies of the others take its place. Starting
    each again instead would waste all but one deal in millions when ten ranges overlap.
    """

    def __init__(self, spot: Spot, source: Scatter, cards: int = 0) -> None:
        self._source, self._seats = source, len(spot.seats)
        deck = runouts(spot.seen, 1).cards[:, 0]
        self._urns = [_urn(seat) for seat in spot.seats]
        self._urns += [_Urn(deck, CARD_MASKS[deck], np.ones(len(deck)))] * cards
        narrowest = sorted(range(self._seats), key=lambda i: len(spot.seats[i].combos))
        self._order = [*narrowest, *range(self._seats, len(self._urns))]

    def deal(self, size: int) -> Dealt:
        """Up to `size` deals: those that survive the last draw. There may be none."""
        used, weight, draws = np.zeros(size, np.int64), 1.0, []
        for index in self._order:
            urn = self._urns[index]
            weight *= len(used) / size
            tickets = self._source.draw(len(urn.masks), size, index)
            parents = np.resize(np.arange(len(used)), size)
            masks, before = urn.masks[tickets], used[parents]
            (kept,) = (before & masks == 0).nonzero()
            draws.append((index, tickets, parents, kept))
            used = (before | masks)[kept]
            if not len(used):
                break
        tables, weights = np.arange(len(used)), np.full(len(used), weight)
        names = np.empty((len(self._urns), len(used)), np.intp)
        for index, tickets, parents, kept in reversed(draws):
            tables = kept[tables]
            urn, drawn = self._urns[index], tickets[tables]
            names[index] = urn.names[drawn]
            weights *= urn.weights[drawn]
            tables = parents[tables]
        return Dealt(names[: self._seats], names[self._seats :], weights)


def _urn(seat: Seat) -> _Urn:
    """Each combo has tickets by its weight, and one at least, as the others may all be blocked."""
    weights = seat.weights.astype(np.float64)
    weights /= weights.mean()
    tickets = np.ceil(weights * (1 if seat.total == len(weights) else _TICKETS)).astype(np.intp)
    combos = seat.combos.repeat(tickets)
    return _Urn(combos, COMBO_MASKS[combos], (weights / tickets).repeat(tickets))
