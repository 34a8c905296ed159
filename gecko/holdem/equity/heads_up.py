"""Two ranges: weigh the result of every matchup."""

import numpy as np

from gecko.holdem.equity.duel import Boards, duel_work
from gecko.holdem.equity.matchups import look_up
from gecko.holdem.equity.spot import Seat, Spot
from gecko.holdem.equity.tallies import POT, Integers, Tallies, integers
from gecko.holdem.runouts import HIGH, LOW
from gecko.probability.work import Work


def heads_up_work(spot: Spot) -> Work[Tallies]:
    """The tallies of two ranges, on any street."""
    first, second = spot.seats
    if spot.gone:
        boards = yield from duel_work(spot)
    else:
        boards = look_up(first.combos, second.combos)
    free = np.ones((52, len(second.combos)), bool)
    free[HIGH[second.combos], np.arange(len(second.combos))] = False
    free[LOW[second.combos], np.arange(len(second.combos))] = False
    boards *= free[HIGH[first.combos]] & free[LOW[first.combos]]
    return [
        _tally(spot, first, second, boards),
        _tally(spot, second, first, boards[::-1].swapaxes(1, 2)),
    ]


def _tally(spot: Spot, seat: Seat, other: Seat, boards: Boards) -> Integers:
    counter = integers(other.total * spot.runouts * POT)
    if other.total == len(other.combos) and other.total * spot.runouts < 2**31:
        won, lost = boards.sum(axis=2, dtype=np.int32).astype(counter)
    else:
        weights = other.weights.astype(integers(other.total * spot.runouts))
        won, lost = np.einsum("sab,b->sa", boards, weights).astype(counter)
    every = _apart(seat, other).astype(counter) * spot.runouts
    tied = every - won - lost
    tally: Integers = np.array([won, tied, won * POT + tied * (POT // 2), every], spot.counter)
    return tally * seat.weights


def _apart(seat: Seat, other: Seat) -> Integers:
    """For each combo of `seat`, the weight of the other's combos that share no card with it."""
    holding = np.zeros(52, other.weights.dtype)
    np.add.at(holding, HIGH[other.combos], other.weights)
    np.add.at(holding, LOW[other.combos], other.weights)
    same = other.dense()[seat.combos]
    apart: Integers = other.total - holding[HIGH[seat.combos]] - holding[LOW[seat.combos]] + same
    return apart
