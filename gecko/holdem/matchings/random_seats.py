"""Opponents who may hold any two cards."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from gecko.holdem.cards import Cards
from gecko.holdem.matchings.alike import Remembered
from gecko.holdem.matchings.boards import (
    Boards,
    Fates,
    classes,
)
from gecko.holdem.matchings.patterns import MAX_EDGES
from gecko.holdem.matchings.polynomials import by_ties
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.matchings.seats import MOBIUS_COST, Seats, graphs_of, heads_up
from gecko.holdem.matchings.sweep import pairings, sweep
from gecko.holdem.tables import Indices

_SWEEP_COST = 300
# With fewer opponents, counting a graph is quicker than recognising it.
_REMEMBER_FROM = 3


class RandomSeats(Seats):
    """Opponents with any two cards, so that cards of one kind are one vertex."""

    def __init__(self, seen: Cards, opponents: int) -> None:
        super().__init__(seen, opponents)
        count = partial(_count_kinds, opponents)
        self._count = Remembered(count) if opponents >= _REMEMBER_FROM else count
        self.cost = _SWEEP_COST if opponents > MAX_EDGES else MOBIUS_COST[opponents] * 0.8

    def rivers(self, board: Cards) -> Iterator[Boards]:
        return classes(board, self.unseen)

    def totals(self, boards: Boards) -> Wholes:
        return np.full(len(boards), pairings(int(boards.sizes[0].sum()), self.opponents), object)

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        if self.opponents == 1:
            return heads_up(fates, boards.combos)
        return self._count(graphs_of(fates, np.arange(boards.sizes.shape[1])), boards.sizes)


def _count_kinds(k: int, graphs: Fates, sizes: Indices) -> Wholes:
    if k > MAX_EDGES:
        return sweep(graphs, sizes, k)
    return by_ties(graphs, np.ones(graphs.shape[1:], object), sizes, k)
