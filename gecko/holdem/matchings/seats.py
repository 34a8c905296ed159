"""The opponents, as something that counts their deals on a batch of boards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import DECK, Cards
from gecko.holdem.matchings.alike import Remembered
from gecko.holdem.matchings.boards import (
    KINDS,
    LOSES,
    NO_SUIT,
    PAIRS,
    TIES,
    Boards,
    Fates,
    classes,
    dealt,
    present,
)
from gecko.holdem.matchings.patterns import MAX_EDGES
from gecko.holdem.matchings.polynomials import by_ties, coefficients
from gecko.holdem.matchings.residues import Wholes, moduli
from gecko.holdem.matchings.sweep import pairings, sweep
from gecko.holdem.ranges import RANDOM, Range
from gecko.holdem.runouts import COMBO_MASKS, COMBO_OF, HIGH, LOW, card_mask, runouts, symmetries
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate

# Rough microseconds for one graph of 47 vertices, by its number of edges to match.
_MOBIUS_COST = (0, 4, 10, 25, 40, 110)
_SWEEP_COST = 300
_STEP_COST = 12_000
_MOST_BOARDS = 700
# With fewer opponents, counting a graph is quicker than recognising it.
_REMEMBER_FROM = 3


class Seats(ABC):
    """Opponents who hold cards that are not `seen`.

    Attributes:
        cost: Rough microseconds to count one board.
    """

    cost: float

    def __init__(self, seen: Cards, opponents: int) -> None:
        self.seen = seen
        self.unseen = Cards(card for card in DECK if card not in seen)
        self.opponents = opponents

    @abstractmethod
    def rivers(self, board: Cards) -> Iterator[Boards]:
        """Every way to finish `board`, folded as far as these opponents allow."""

    @abstractmethod
    def count(self, boards: Boards, fates: Fates) -> Wholes:
        """(boards, opponents + 1): the weight of the deals with no winner, by how many tie."""

    def holds(self, boards: Boards) -> NDArray[np.bool_]:
        """For each pair of kinds, false if no opponent can hold it."""
        return boards.combos > 0

    def totals(self, boards: Boards) -> Wholes:
        """The weight of all the deals on each board."""
        return self.count(boards, np.full((len(boards), boards.width), LOSES, np.uint8))[:, 0]

    def deals(self, board: Cards, draws: int) -> int:
        """The weight of all the ways to deal the opponents and then `draws` more cards."""
        (seated,) = self.totals(present(board, self.unseen, NO_SUIT))
        if not seated:
            raise too_narrow(self.opponents)
        return int(seated) * self.runouts(draws)

    def runouts(self, draws: int) -> int:
        """The ways to deal `draws` more cards once the opponents have theirs."""
        return comb(len(self.unseen) - 2 * self.opponents, draws)

    def ratio(self, part: Fraction | int, whole: Fraction | int) -> Fraction | Estimate:
        """One weight of deals as a share of another."""
        return Fraction(part, whole)

    def split(self, rows: int) -> list[slice]:
        """So many boards, in parts that each take one short step of work."""
        parts = -(-rows // min(_MOST_BOARDS, int(_STEP_COST / self.cost) + 1))
        return [slice(rows * i // parts, rows * (i + 1) // parts) for i in range(parts)]

    def batches(self, groups: Iterable[Boards]) -> Iterator[tuple[Boards, float]]:
        """The boards in short steps, each with the share of the work that it brings to an end."""
        parts = [(group, rows) for group in groups for rows in self.split(len(group))]
        for done, (group, rows) in enumerate(parts, 1):
            yield group[rows], done / len(parts)


class RandomSeats(Seats):
    """Opponents with any two cards, so that cards of one kind are one vertex."""

    def __init__(self, seen: Cards, opponents: int) -> None:
        super().__init__(seen, opponents)
        count = partial(_count_kinds, opponents)
        self._count = Remembered(count) if opponents >= _REMEMBER_FROM else count
        self.cost = _SWEEP_COST if opponents > MAX_EDGES else _MOBIUS_COST[opponents] * 0.8

    def rivers(self, board: Cards) -> Iterator[Boards]:
        return classes(board, self.unseen)

    def totals(self, boards: Boards) -> Wholes:
        return np.full(len(boards), pairings(int(boards.sizes[0].sum()), self.opponents), object)

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        if self.opponents == 1:
            return _heads_up(fates, boards.combos.astype(np.int16))
        return self._count(_graphs(fates, np.arange(boards.sizes.shape[1])), boards.sizes)


def _count_kinds(k: int, graphs: Fates, sizes: Indices) -> Wholes:
    if k > MAX_EDGES:
        return sweep(graphs, sizes, k)
    return by_ties(graphs, np.ones(graphs.shape[1:], object), sizes, k)


class WeightedSeats(Seats):
    """Opponents from ranges, whose every card is a vertex of its own.

    Attributes:
        units: (ranges, combos), whole weights, which are 0 where a combo holds a seen card.
    """

    def __init__(self, seen: Cards, opponents: int, ranges: Sequence[Range]) -> None:
        super().__init__(seen, opponents)
        most = max(sum(each.units) for each in ranges)
        self.units = np.zeros((len(ranges), len(HIGH)), np.min_scalar_type(-2 * most - 1))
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
        weights = np.zeros((len(ranges), 52, 52), object)
        weights[:, HIGH, LOW] = weights[:, LOW, HIGH] = self.units
        self.cards = np.flatnonzero(weights.astype(bool).any(axis=(0, 1)))
        self.weights = weights[:, self.cards][:, :, self.cards]
        most = self.weights[0] + opponents * self.weights[1:].sum(axis=0)
        passes = 1.5 * len(moduli(64 * (2 * most.sum(axis=0).max(initial=0)) ** opponents)) or 1
        graphs = 3 * (opponents + 1) ** (len(ranges) - 1)
        self.cost = _MOBIUS_COST[opponents] * graphs * passes * (0.3 + len(self.cards) / 67)

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        graphs = _graphs(fates, KINDS[boards.suit][self.cards])
        sizes = (boards.drawn[:, :, None] != self.cards).all(axis=1).astype(np.intp)
        k = self.opponents
        if len(self.weights) == 1:
            return by_ties(graphs, self.weights[0], sizes, k)
        # Give the villain's hands a factor z. The deals with just one of them are the term in z.
        field, villain = self.weights
        mixed = [by_ties(graphs, field + z * villain, sizes, k) for z in range(k + 1)]
        return coefficients(np.stack(mixed, axis=-1))[..., 1]


class OneSeat(WeightedSeats):
    """One opponent from a range, whose weights can be added up by pair of kinds."""

    cost = 2

    def __init__(self, seen: Cards, field: Range) -> None:
        super().__init__(seen, 1, [field])
        self._weights = lru_cache(maxsize=1)(self._by_pair)  # A batch is counted several times.

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        return _heads_up(fates, self._weights(boards))

    def totals(self, boards: Boards) -> Wholes:
        return self._left(boards, np.zeros(len(HIGH), np.intp), 1)[:, 0].astype(object)

    def _by_pair(self, boards: Boards) -> NDArray[Any]:
        return self._left(boards, boards.combo_pairs, boards.width)

    def _left(self, boards: Boards, groups: Indices, width: int) -> NDArray[Any]:
        """(boards, groups): the weight of the combos in each group that hold no new card."""
        (units,) = self.units
        holding = np.zeros((52, width), units.dtype)
        np.add.at(holding, (HIGH, groups), units)
        weights = np.tile(holding.sum(axis=0, dtype=units.dtype), (len(boards), 1))
        np.add.at(holding, (LOW, groups), units)
        for cards in boards.drawn.T:
            weights -= holding[cards]
        if boards.drawn.shape[1] == 2:  # The combo of both new cards was taken out twice.
            both = COMBO_OF[tuple(boards.drawn.T)]
            weights[np.arange(len(boards)), groups[both]] += units[both]
        return weights


def seat(seen: Cards, opponents: int, field: Range, villain: Range | None = None) -> Seats | None:
    """The quickest exact counter of these opponents, or None if there is none."""
    if villain is not None and (opponents == 1 or villain == field):
        field, villain = villain, None
    if villain is None and _is_random(field, seen):
        return RandomSeats(seen, opponents)
    if opponents == 1:
        return OneSeat(seen, field)
    ranges = [field] if villain is None else [field, villain]
    return RangeSeats(seen, opponents, ranges) if opponents <= MAX_EDGES else None


def _is_random(field: Range, seen: Cards) -> bool:
    hands = comb(52 - len(seen), 2)
    if field == RANDOM or len(field) < hands:
        return field == RANDOM
    live = field.without(seen)
    return len(live) == hands and len(set(live.units)) == 1


def too_narrow(opponents: int) -> InputError:
    """The error for a field from which the opponents cannot all be dealt."""
    if opponents == 1:
        return InputError("Every hand of the field holds one of yours or a board card.", "field")
    return InputError(
        f"The field cannot seat {opponents} opponents: too many of its hands share a card with "
        "each other, with yours or with the board. Widen it, or seat fewer.",
        "field",
    )


def _graphs(fates: Fates, kinds: Indices) -> Fates:
    """(boards, vertices, vertices): the fate of each edge, given the kind of each vertex."""
    return np.ascontiguousarray(fates[:, PAIRS[kinds[:, None], kinds]])


def _heads_up(fates: Fates, weights: NDArray[Any]) -> Wholes:
    sums = [np.einsum("gp,gp->g", fates == fate, weights) for fate in (LOSES, TIES)]
    return np.stack(sums, axis=1).astype(object)
