"""Win, tie and pot share when one hand faces seats that share a range."""

from collections.abc import Iterable
from fractions import Fraction
from math import inf, lcm
from typing import NamedTuple

import numpy as np

from gecko.holdem.cards import Cards
from gecko.holdem.matchings.boards import compare
from gecko.holdem.matchings.choice import seat, seconds
from gecko.holdem.matchings.seats import Seats
from gecko.holdem.ranges import Range
from gecko.probability.work import Work

# Roughly how many hand values there are on one board, from the hero's up.
_LEVELS = 30
_POT = lcm(*range(1, 11))


class Shared(NamedTuple):
    """One player's chances of being best alone and with others, and their share of the pot."""

    win: Fraction
    tie: Fraction
    equity: Fraction


def shared_seconds(hand: Cards, board: Cards, dead: Cards, field: Range, opponents: int) -> float:
    """Roughly how long `shared_work` takes natively; infinite where it does not apply."""
    seats = seat(Cards(hand + board + dead), opponents, field)
    return inf if seats is None else seconds(seats, board)


def rival_seconds(hand: Cards, board: Cards, dead: Cards, field: Range, opponents: int) -> float:
    """Roughly how long `rival_work` takes natively."""
    return _LEVELS * shared_seconds(hand, board, dead, field, opponents)


def shared_work(
    hand: Cards, board: Cards, dead: Cards, field: Range, opponents: int
) -> Work[Shared]:
    """The hero's chances. Each opponent's equity is an equal part of the rest.

    Raises:
        InputError: If the field cannot seat that many opponents.
    """
    seats = _seats(hand, board, dead, field, opponents)
    return (yield from hero_work(hand, board, seats))


def hero_work(hand: Cards, board: Cards, seats: Seats) -> Work[Shared]:
    """The hero's chances at the river against `seats`."""
    total = seats.deals(board, 5 - len(board))
    ways = np.zeros(seats.opponents + 1, object)
    for boards, done in seats.batches(seats.rivers(board)):
        ways += boards.total(seats.count(boards, boards.fates(hand)))
        yield done
    return Shared(Fraction(ways[0], total), Fraction(ways[1:].sum(), total), pot(ways) / total)


def rival_work(
    hand: Cards, board: Cards, dead: Cards, field: Range, opponents: int
) -> Work[Shared]:
    """The chances of any one opponent, counted for each value that their best hand may have."""
    seats = _seats(hand, board, dead, field, opponents)
    total = opponents * seats.deals(board, 5 - len(board))
    above, level = np.zeros((2, opponents + 1), object)
    for boards, done in seats.batches(seats.rivers(board)):
        level += boards.total(seats.count(boards, boards.fates(hand)))
        values = np.sort(boards.values * seats.holds(boards), axis=1)
        fresh = np.diff(values, axis=1, prepend=0) > 0
        rows, places = np.nonzero(fresh & (values > boards.value(hand)[:, None]))
        for part in seats.split(len(rows)):
            row = rows[part]
            fates = compare(boards.values[row], values[row, places[part]])
            above += boards[row].total(seats.count(boards[row], fates))
            yield done
    best = (above + level) @ np.arange(opponents + 1).astype(object)
    equity = above[1:].sum() + level.sum() - pot(level)
    return Shared(Fraction(above[1], total), Fraction(best - above[1], total), equity / total)


def pot(ways: Iterable[int]) -> Fraction:
    """The pots that the hero takes in deals counted by how many opponents tie."""
    return Fraction(sum(n * (_POT // players) for players, n in enumerate(ways, 1)), _POT)


def _seats(hand: Cards, board: Cards, dead: Cards, field: Range, opponents: int) -> Seats:
    seats = seat(Cards(hand + board + dead), opponents, field)
    assert seats is not None, "shared_seconds says where this engine applies"
    return seats
