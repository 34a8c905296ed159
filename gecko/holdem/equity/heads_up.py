"""Two ranges: weigh the result of every matchup."""

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.duel import Boards, duel_work
from gecko.holdem.equity.matchups import look_up
from gecko.holdem.equity.spot import Seat, Spot
from gecko.holdem.equity.tallies import POT, Integers, Tallies, weigh
from gecko.holdem.runouts import HIGH, LOW, combo_values, runouts
from gecko.probability.work import Work

_MAX_DIRECT = 1_000_000


def heads_up_work(spot: Spot) -> Work[Tallies]:
    """The tallies of two ranges, on any street."""
    first, second = spot.seats
    m, n = len(first.combos), len(second.combos)
    if not spot.gone:
        boards = look_up(first.combos, second.combos)
    elif spot.board and (m * n + 8 * (m + n)) * spot.runouts < _MAX_DIRECT:
        boards = _runout_by_runout(spot)
    else:
        boards = yield from duel_work(spot)
    if spot.unknown == 2:  # A known hand's cards are already out of the other's range.
        cards = np.arange(52)[:, None]
        free = (HIGH[second.combos] != cards) & (LOW[second.combos] != cards)
        boards *= free.take(HIGH[first.combos], axis=0) & free.take(LOW[first.combos], axis=0)
    return [
        _tally(spot, first, second, boards),
        _tally(spot, second, first, boards[::-1].swapaxes(1, 2)),
    ]


def _runout_by_runout(spot: Spot) -> Boards:
    """`Boards` from every showdown, which is quickest when there are few."""
    first, second = (seat.combos for seat in spot.seats)
    cards = runouts(spot.seen, spot.to_come).cards
    values = combo_values(spot.board, cards, np.concatenate([first, second]))
    # Less 1, a blocked combo's 0 wraps round to a bar that nothing passes.
    bars = values - np.uint16(1)
    values = np.minimum(values, bars, out=values)
    m = len(first)
    return np.array([_count(values[:m, None] > bars[m:]), _count(values[m:] > bars[:m, None])])


def _count(flags: NDArray[np.bool]) -> Boards:
    if flags.shape[2] < 64:
        counts: Boards = np.einsum("abr->ab", flags.view(np.int8))
    else:
        counts = np.bitwise_count(np.packbits(flags, axis=2)).sum(axis=2, dtype=np.int16)
    return counts


def _tally(spot: Spot, seat: Seat, other: Seat, boards: Boards) -> Integers:
    most, counter = other.total * spot.runouts, spot.counter
    if other.total == len(other.combos) and most < 2**31:
        won, lost = boards.sum(axis=2, dtype=np.int32).astype(counter)
    elif most < 2**63:
        won, lost = np.einsum("sab,b->sa", boards, other.weights).astype(counter)
    else:
        won, lost = weigh(boards, other.weights).astype(counter)
    if spot.unknown == 2:
        every = _apart(seat, other).astype(counter) * spot.runouts
    else:
        every = np.full(len(won), most, counter)
    tied = every - won - lost
    tally: Integers = np.array([won, tied, won * POT + tied * (POT // 2), every], counter)
    return tally * seat.weights


def _apart(seat: Seat, other: Seat) -> Integers:
    """For each combo of `seat`, the weight of the other's combos that share no card with it."""
    holding = np.zeros(52, other.weights.dtype)
    np.add.at(holding, HIGH[other.combos], other.weights)
    np.add.at(holding, LOW[other.combos], other.weights)
    same = other.dense()[seat.combos]
    apart: Integers = other.total - holding[HIGH[seat.combos]] - holding[LOW[seat.combos]] + same
    return apart
