"""The opponents, as something that counts their deals on a batch of boards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from fractions import Fraction
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import DECK, Cards
from gecko.holdem.matchings.boards import (
    LOSES,
    NO_SUIT,
    PAIRS,
    TIES,
    Boards,
    Fates,
    present,
)
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate

# Rough microseconds for one graph of 47 vertices, by its number of edges to match.
MOBIUS_COST = (0, 4, 10, 25, 40, 110)
# One step of work takes about this many microseconds, and holds at most this many boards.
_STEP_COST = 12_000
_MOST_BOARDS = 700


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


def too_narrow(opponents: int) -> InputError:
    """The error for a field from which the opponents cannot all be dealt."""
    if opponents == 1:
        return InputError("Every hand of the field holds one of yours or a board card.", "field")
    return InputError(
        f"The field cannot seat {opponents} opponents: too many of its hands share a card with "
        "each other, with yours or with the board. Widen it, or seat fewer.",
        "field",
    )


def graphs_of(fates: Fates, kinds: Indices) -> Fates:
    """(boards, vertices, vertices): the fate of each edge, given the kind of each vertex."""
    return np.ascontiguousarray(fates[:, PAIRS[kinds[:, None], kinds]])


def heads_up(fates: Fates, weights: NDArray[Any]) -> Wholes:
    """The count for one opponent, from the weight of each pair of kinds on each board."""
    sums = [np.einsum("gp,gp->g", fates == fate, weights) for fate in (LOSES, TIES)]
    return np.stack(sums, axis=1).astype(object)
