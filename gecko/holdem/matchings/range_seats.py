"""Opponents who hold the hands of weighted ranges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import Cards
from gecko.holdem.matchings.boards import (
    KINDS,
    WINS,
    Boards,
    Fates,
    dealt,
)
from gecko.holdem.matchings.degrees import two_edges
from gecko.holdem.matchings.polynomials import by_ties, coefficients
from gecko.holdem.matchings.residues import Wholes, moduli
from gecko.holdem.matchings.seats import MOBIUS_COST, Seats, graphs_of, heads_up
from gecko.holdem.ranges import Range
from gecko.holdem.runouts import (
    COMBO_MASKS,
    COMBO_OF,
    HIGH,
    LOW,
    card_mask,
    distinct,
    runouts,
    symmetries,
)


class WeightedSeats(Seats):
    """Opponents from ranges, whose every card is a vertex of its own.

    Attributes:
        units: (ranges, combos), whole weights, which are 0 where a combo holds a seen card.
    """

    def __init__(self, seen: Cards, opponents: int, ranges: Sequence[Range]) -> None:
        super().__init__(seen, opponents)
        most = 16 * max(sum(each.units) for each in ranges)  # A class has up to 16 runouts.
        self.units = np.zeros((len(ranges), len(HIGH)), np.min_scalar_type(-most - 1))
        for row, each in zip(self.units, ranges, strict=True):
            row[list(each.indices)] = each.units
        self.units[:, COMBO_MASKS & card_mask(seen) != 0] = 0

    def rivers(self, board: Cards) -> Iterator[Boards]:
        relabellings = symmetries([self.seen, board], self.units)
        return dealt(board, self.unseen, *runouts(self.seen, 5 - len(board), relabellings))

    def holds(self, boards: Boards) -> NDArray[np.bool_]:
        held = np.zeros(boards.width, bool)
        held[boards.combo_pairs[self.units.any(axis=0)]] = True
        return held


class RangeSeats(WeightedSeats):
    """Up to five opponents from one range. A second range is that of one of them, the villain."""

    def __init__(self, seen: Cards, opponents: int, ranges: Sequence[Range]) -> None:
        super().__init__(seen, opponents, ranges)
        self.combos = np.flatnonzero(self.units.any(axis=0))
        self.cards, ends = distinct(np.concatenate([HIGH[self.combos], LOW[self.combos]]), 52)
        self.ends = ends.reshape(2, -1)
        self.weights = self.units[:, self.combos].astype(object)
        degree = max(map(sum, self.weights)) * len(ranges) ** 2 // 10 + 1  # Roughly.
        passes = 1.5 * len(moduli(64 * degree**opponents)) or 1
        self.cost = passes * (opponents + 1) ** (len(ranges) - 1) * self._graph_cost()

    def _graph_cost(self) -> float:
        if self.opponents == 2:
            return 3 + len(self.combos) / 100
        return MOBIUS_COST[self.opponents] * (0.5 + (len(self.cards) / 30) ** 2)

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        count = self._by_degrees if self.opponents == 2 else self._by_patterns
        if len(self.weights) == 1:
            return count(boards, fates, self.weights[0])
        # Give the villain's hands a factor z. The deals with just one of them are the term in z.
        field, villain = self.weights
        mixed = [count(boards, fates, field + z * villain) for z in range(self.opponents + 1)]
        return coefficients(np.stack(mixed, axis=-1))[..., 1]

    def _by_degrees(self, boards: Boards, fates: Fates, weights: Wholes) -> Wholes:
        gone = self._gone(boards) * np.uint8(WINS)
        edges = np.ascontiguousarray(fates.T[boards.combo_pairs[self.combos]])
        for cards in self.ends:
            np.maximum(edges, gone[cards], out=edges)
        return two_edges(edges, weights, self.ends)

    def _by_patterns(self, boards: Boards, fates: Fates, weights: Wholes) -> Wholes:
        first, second = self.ends
        matrix = np.zeros((len(self.cards),) * 2, object)
        matrix[first, second] = matrix[second, first] = weights
        graphs = graphs_of(fates, KINDS[boards.suit][self.cards])
        return by_ties(graphs, matrix, (~self._gone(boards).T).astype(np.intp), self.opponents)

    def _gone(self, boards: Boards) -> NDArray[np.bool_]:
        """(cards, boards): whether the card is one of the board's new ones."""
        gone: NDArray[np.bool_] = (boards.drawn.T[:, None] == self.cards[:, None]).any(axis=0)
        return gone


@dataclass(frozen=True, eq=False)
class _Merged(Boards):
    """Classes of boards. `weights` is (boards, pairs): one seat's hands, summed over the class."""

    weights: NDArray[Any]


class OneSeat(WeightedSeats):
    """One opponent from a range, whose weights can be added up by pair of kinds."""

    cost = 2

    def rivers(self, board: Cards) -> Iterator[Boards]:
        for boards in dealt(board, self.unseen, *runouts(self.seen, 5 - len(board))):
            names = boards.keys.astype(np.int64) << 13 | boards.masks
            order = names.argsort(kind="stable")
            starts = np.flatnonzero(np.diff(names[order], prepend=-1))
            weights = np.add.reduceat(self._weights(boards[order]), starts, dtype=self.units.dtype)
            yield _Merged(**vars(boards[order[starts]]), weights=weights)

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        return heads_up(fates, self._weights(boards))

    def totals(self, boards: Boards) -> Wholes:
        totals: Wholes = self._weights(boards).sum(axis=1, dtype=self.units.dtype).astype(object)
        return totals

    def _weights(self, boards: Boards) -> NDArray[Any]:
        """(boards, pairs): the weight of the combos that hold no new card."""
        if isinstance(boards, _Merged):
            return boards.weights
        (units,), pairs = self.units, boards.combo_pairs
        holding = np.zeros((52, boards.width), units.dtype)
        np.add.at(holding, (HIGH, pairs), units)
        weights = np.tile(holding.sum(axis=0, dtype=units.dtype), (len(boards), 1))
        np.add.at(holding, (LOW, pairs), units)
        for cards in boards.drawn.T:
            weights -= holding[cards]
        if boards.drawn.shape[1] == 2:  # The combo of both new cards was taken out twice.
            both = COMBO_OF[tuple(boards.drawn.T)]
            weights[np.arange(len(boards)), pairs[both]] += units[both]
        return weights
