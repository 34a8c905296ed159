"""Equity: each player's share of the pot, for known hands and weighted ranges.

`spot` reads the question, `plan` picks an engine by its cost, and `result` reads the tallies.
"""

from collections.abc import Iterable
from fractions import Fraction
from math import inf

from gecko.holdem.cards import CardsLike
from gecko.holdem.equity.answer import Chance, answer_work
from gecko.holdem.equity.plan import Effort
from gecko.holdem.equity.result import Breakdown, Equity
from gecko.holdem.equity.spot import MAX_PLAYERS, read_spot
from gecko.holdem.ranges import RangeLike
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import parse_number, parse_whole
from gecko.probability.work import Progress, Work, finish

__all__ = ["MAX_PLAYERS", "Breakdown", "Chance", "Equity", "equity", "equity_work"]

SECONDS = 3
SAMPLES = 500_000
MIN_SAMPLES, MAX_SAMPLES = 10_000, 1_000_000_000


def equity(
    players: Iterable[RangeLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    *,
    exact: bool = False,
    seconds: float = SECONDS,
    samples: int = SAMPLES,
    seed: int = 0,
    progress: Progress | None = None,
) -> Equity:
    """Each player's chance to win, chance to tie and share of the pot.

    Known hands and any two ranges are always exact. More ranges are exact when counting them
    would take about `seconds` or less, and are otherwise estimated from random deals.

    Args:
        players: A hand or a range for each of 2 to 10 players.
        board: 3, 4 or 5 cards, or none before the flop.
        dead: Cards that nobody holds and that cannot come.
        exact: Insist on the exact answer, however long it takes.
        seconds: The longest count worth making. It is judged by the size of the spot and not by
            a clock, so a call gives the same answer on every machine.
        samples: How many deals of the hands an estimate rests on. Each meets up to 64 boards.
        seed: Which random deals those are.
        progress: Called with the share done. Raise an exception from it to cancel.

    Raises:
        InputError: If the input cannot be read, or the ranges cannot be dealt together.

    >>> equity(["AhKh", "QsQc"]).equity
    (Fraction(197833, 428076), Fraction(230243, 428076))
    >>> equity(["JhTh", "QQ+,AK", "99,33,AQs"], board="Qh9h3c").win[0]
    Fraction(16075, 37926)
    """
    work = equity_work(
        players, board, dead, exact=exact, seconds=seconds, samples=samples, seed=seed
    )
    return finish(work, progress)


def equity_work(
    players: Iterable[RangeLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    *,
    exact: bool = False,
    seconds: float = SECONDS,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Work[Equity]:
    """`equity`, a step at a time."""
    spot, effort = read_spot(players, board, dead), _read_effort(exact, seconds, samples, seed)
    if spot.unknown:
        from gecko.holdem.equity.seating import check_seating

        check_seating(spot)
    answer = yield from answer_work(spot, effort)
    counted = isinstance(answer.equity[0], Fraction)
    return Equity(spot.ranges, spot.board, spot.dead, answer.equity, counted, answer)


def _read_effort(exact: bool, seconds: float, samples: int, seed: int) -> Effort:
    if (seconds, samples, seed) != (SECONDS, SAMPLES, 0):
        with blame("seconds"):
            if seconds != inf and (seconds := float(parse_number(seconds))) < 0:
                raise InputError(f"Seconds must be 0 or more, not {quote(seconds)}.")
        with blame("samples"):
            samples = parse_whole(samples, MIN_SAMPLES, MAX_SAMPLES, "Samples")
        with blame("seed"):
            seed = parse_whole(seed, 0, 2**64, "The seed")
    return Effort(inf if exact else seconds, int(samples), int(seed))
