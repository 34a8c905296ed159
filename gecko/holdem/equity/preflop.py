"""Three or more ranges before the flop: list the deals, and count each kind of deal once.

Deals with the same ranks share their count by ranks. They also share the correction for a suit
whenever the same cards of theirs are in that suit.
"""

from itertools import product
from math import prod

import numpy as np

from gecko.holdem.equity.boards import ranks_left
from gecko.holdem.equity.deals import Ledger, expected_deals, list_deals
from gecko.holdem.equity.known import Counts, RankShowdown, outcomes
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import Integers, Tallies
from gecko.holdem.runouts import CARD_KEYS, COMBO_RANKS, COMBO_SUITED, HIGH, LOW, by_suit
from gecko.holdem.tables import Indices
from gecko.probability.work import Work, portion

_BLOCK = 1 << 13
_SUITS_AT_ONCE = 8


def preflop_seconds(spot: Spot) -> float:
    """Roughly how long `preflop_work` takes."""
    deals: float = expected_deals(spot.seats) / len(spot.relabellings) ** 0.7
    ranks = prod(len(set(COMBO_RANKS[seat.combos].tolist())) for seat in spot.seats)
    views = [COMBO_RANKS[seat.combos] << 13 | COMBO_SUITED[:, seat.combos] for seat in spot.seats]
    kinds = {
        (gone, tuple(frozenset(view[suit].tolist()) for view in views))
        for suit, gone in enumerate(by_suit(spot.dead))
    }
    suits = min(4 * deals, sum(prod(map(len, seats)) for _, seats in kinds))
    ledger = 600 if spot.counter.hasobject else 200
    return 6e-4 * ranks + 1e-4 * suits + 1e-9 * ledger * deals * len(spot.seats)


def preflop_work(spot: Spot) -> Work[Tallies]:
    """The tallies of any ranges with five cards to come."""
    ledger = Ledger(spot)
    groups = []
    for seat, choices in zip(spot.seats, ledger.choices, strict=True):
        ranks = COMBO_RANKS[seat.combos[choices]]
        groups.append([choices[ranks == each] for each in sorted(set(ranks.tolist()))])
    count = prod(map(len, groups))
    for done, chosen in enumerate(product(*groups)):
        yield done / count
        work = _same_ranks(spot, list(chosen), ledger)
        yield from portion(work, done / count, (done + 1) / count)
    return ledger.tallies()


def _same_ranks(spot: Spot, choices: list[Indices], ledger: Ledger) -> Work[None]:
    """Enter the deals of `choices`, in which each seat's two ranks are fixed."""
    dead = np.array(by_suit(spot.dead), np.intp)
    counted: dict[int, Integers] = {}
    for places, _, start, _ in list_deals(spot.seats, choices, _BLOCK):
        yield start
        if not places.size:
            continue
        combos = np.array([s.combos[p] for s, p in zip(spot.seats, places, strict=True)])
        if not counted:
            high, low = HIGH[combos[:, 0]], LOW[combos[:, 0]]
            left = ranks_left([*spot.dead, *high.tolist(), *low.tolist()])
            plain = RankShowdown((CARD_KEYS[high] + CARD_KEYS[low]).tolist(), left)
            by_ranks = outcomes(plain.counts(), len(combos))
        # With the ranks fixed, a suit's kind is its dead cards and two bits for each seat.
        held = COMBO_SUITED[:, combos]
        digits = np.bitwise_count(held) + (held == 1 << (HIGH[combos] >> 2)) * 2
        codes = (digits << 2 * np.arange(len(combos))[:, None]).sum(axis=1, dtype=np.int64)
        codes = codes << 13 | dead[:, None]
        kinds, first, kind_of = np.unique(codes.ravel(), return_index=True, return_inverse=True)
        new = [i for i, kind in enumerate(kinds.tolist()) if kind not in counted]
        for at in range(0, len(new), _SUITS_AT_ONCE):
            some = new[at : at + _SUITS_AT_ONCE]
            suit, deal = np.divmod(first[some], combos.shape[1])
            changes = _corrections(plain, held[suit, :, deal].T, dead[suit])
            counted.update(zip(kinds[some].tolist(), outcomes(changes, len(combos)), strict=True))
            yield start
        table = np.array([counted[kind] for kind in kinds.tolist()])
        results = by_ranks + table[kind_of.reshape(codes.shape)].sum(axis=0)
        ledger.add(places, results.transpose(1, 2, 0))


def _corrections(plain: RankShowdown, held: Indices, dead: Indices) -> Counts:
    return plain.corrections(held, np.bitwise_or.reduce(held) | dead)
