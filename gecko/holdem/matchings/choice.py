"""Which way of counting suits some opponents, and what it costs."""

from math import comb, inf

from gecko.holdem.cards import Cards
from gecko.holdem.matchings.patterns import MAX_EDGES
from gecko.holdem.matchings.random_seats import RandomSeats
from gecko.holdem.matchings.range_seats import OneSeat, RangeSeats
from gecko.holdem.matchings.seats import Seats
from gecko.holdem.ranges import RANDOM, Range

# Roughly how many boards get counted for random opponents, by the number of cards to come.
_RANDOM_BOARDS = {0: 1, 1: 25, 2: 310}
# Before the flop most graphs repeat, so the time grows slowly with the random opponents.
_PREFLOP_SECONDS = (0.4, 1.2, 1.6, 1.8, 2.3, 4, 4.5, 5, 6)


def seat(seen: Cards, opponents: int, field: Range, villain: Range | None = None) -> Seats | None:
    """The quickest exact counter of these opponents, or None if there is none."""
    if villain is not None and (opponents == 1 or villain == field):
        field, villain = villain, None
    if villain is None and _is_random(field, seen):
        return RandomSeats(seen, opponents)
    if opponents == 1:
        return OneSeat(seen, 1, [field])
    ranges = [field] if villain is None else [field, villain]
    return RangeSeats(seen, opponents, ranges) if opponents <= MAX_EDGES else None


def _is_random(field: Range, seen: Cards) -> bool:
    hands = comb(52 - len(seen), 2)
    if field == RANDOM or len(field) < hands:
        return field == RANDOM
    live = field.without(seen)
    return len(live) == hands and len(set(live.units)) == 1


def seconds(seats: Seats, board: Cards) -> float:
    """Roughly how long one count of every river takes."""
    draws = 5 - len(board)
    if not isinstance(seats, RandomSeats):
        return seats.cost * comb(len(seats.unseen), draws) / 1e6 if board else inf
    if board:
        return seats.cost * _RANDOM_BOARDS[draws] / 1e6
    return _PREFLOP_SECONDS[seats.opponents - 1]
