"""Narrow ranges after the flop: list the deals, and settle 64 runouts with each instruction.

For every two combos, a plane has a bit for each runout on which the first is at least as good.
A seat is best where all its planes against the others agree.
"""

from itertools import permutations
from math import ceil, comb, inf
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.deals import Ledger, expected_deals, list_deals
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import ALL, POT, SHARE, TIE, WIN, Integers, Tallies
from gecko.holdem.runouts import combo_values, runouts
from gecko.holdem.tables import Values
from gecko.probability.work import Work

Planes: TypeAlias = NDArray[np.uint64]

_MAX_PLANE_WORDS = 8_000_000
_BLOCK_WORDS = 1 << 15


def planes_seconds(spot: Spot) -> float:
    """Roughly how long `planes_work` takes."""
    words, n = ceil(comb(52 - len(spot.seen), spot.to_come) / 64), len(spot.seats)
    stored = words * sum(len(a.combos) * len(b.combos) for a, b in permutations(spot.seats, 2))
    if stored > _MAX_PLANE_WORDS:
        return inf
    deals: float = expected_deals(spot.seats) / len(spot.relabellings) ** 0.7
    ledger = 400 if spot.counter.hasobject else 40
    return 1e-9 * (3e5 * n + 40 * stored + deals * n * (ledger + words * (8 + n)))


def planes_work(spot: Spot) -> Work[Tallies]:
    """The tallies of any ranges on a flop, turn or river."""
    cards = runouts(spot.seen, spot.to_come).cards
    words = ceil(len(cards) / 64)
    combos = [seat.combos for seat in spot.seats]
    ends = np.cumsum([len(each) for each in combos])
    values = np.split(combo_values(spot.board, cards, np.concatenate(combos)), ends[:-1])
    seats = range(len(values))
    planes = {}
    for i, j in permutations(seats, 2):
        planes[i, j] = _planes(values[i], values[j], words)
        yield 0
    ledger = Ledger(spot)
    for places, _, _, done in list_deals(spot.seats, ledger.choices, _BLOCK_WORDS // words):
        best = np.full((len(values), places.shape[1], words), ~np.uint64(0))
        for (i, j), each in planes.items():
            best[i] &= each.take(places[i] * len(values[j]) + places[j], axis=0)
        ledger.add(places, settle(best, spot.runouts))
        yield done
    return ledger.tallies()


def _planes(first: Values, second: Values, words: int) -> Planes:
    """[pair of combos, word]: the runouts that both allow and on which the first is not beaten."""
    packed = np.zeros((len(first), len(second), 8 * words), np.uint8)
    below = second - 1  # A blocked combo's 0 wraps round, to more than any value.
    step = max(1, (1 << 20) // second.size)
    for start in range(0, len(first), step):
        bits = np.packbits(first[start : start + step, None] > below, axis=2)
        packed[start : start + step, :, : bits.shape[2]] = bits
    return packed.view(np.uint64).reshape(-1, words)


def settle(best: Planes, boards: int | Integers) -> Integers:
    """[row of a tally, seat, deal], from the runouts on which each seat is `best`."""
    seats, deals, words = best.shape
    outcomes = np.zeros((4, seats, deals), np.int64)
    best = best.reshape(seats, deals * words)
    shared = _at_least(best, 2)[2]
    alone = np.bitwise_count(best & ~shared).reshape(seats, deals, words)
    outcomes[WIN] = np.einsum("sdw->sd", alone.astype(np.uint16))
    outcomes[SHARE] = outcomes[WIN] * POT
    outcomes[ALL] = boards
    split = np.flatnonzero(shared != 0)
    best = best.take(split, axis=1)
    at_least = _at_least(best, seats + 1)
    for winners in range(2, seats + 1):
        exactly = at_least[winners] & ~at_least[winners + 1]
        found = np.flatnonzero(exactly != 0)
        counts = np.bitwise_count(best.take(found, axis=1) & exactly[found])
        deal = split[found] // words
        tied = np.array([np.bincount(deal, each, deals) for each in counts], np.int64)
        outcomes[TIE] += tied
        outcomes[SHARE] += tied * (POT // winners)
    return outcomes


def _at_least(best: Planes, most: int) -> Planes:
    """[k, word]: the bits that k or more of the planes have, for k up to `most`."""
    counts = np.zeros((most + 1, best.shape[1]), np.uint64)
    for dealt, plane in enumerate(best, 1):
        for k in range(min(dealt, most), 1, -1):
            counts[k] |= counts[k - 1] & plane
        counts[1] |= plane
    return counts
