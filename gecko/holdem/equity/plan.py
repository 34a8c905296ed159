"""Which engine answers a spot. Each is imported when it is needed, to keep start-up short.

Costs come from the size of the spot, never from a clock, so the same call gives the same answer
on every machine.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gecko.holdem.equity.known import count_known
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import Counted, Tallies
from gecko.probability.work import Work

if TYPE_CHECKING:
    from gecko.holdem.equity.sampling import Sampled

Counts: TypeAlias = "Counted | Sampled"

_MOMENT = 0.005  # Comparing the engines would cost more than it could save.


class Effort(NamedTuple):
    """How many seconds an exact count may take, and how to sample instead."""

    seconds: float
    samples: int
    seed: int


class Engine(NamedTuple):
    """An exact way to tally a spot, and roughly how long it takes."""

    seconds: float
    work: Callable[[Spot], Work[Tallies]]


def counts_work(spot: Spot, effort: Effort) -> Work[Counts]:
    """Every seat's tallies: exact if `effort` allows, else sampled."""
    if not spot.unknown:
        return Counted(count_known(spot))
    engine = best_engine(spot)
    if engine.seconds <= effort.seconds:
        return Counted((yield from engine.work(spot)))
    from gecko.holdem.equity.sampling import sample_work

    return (yield from sample_work(spot, effort.samples, effort.seed))


def is_quickest(seconds: float, spot: Spot, effort: Effort) -> bool:
    """Whether a count that takes `seconds` is affordable, and beats the engines here."""
    return seconds <= effort.seconds and (seconds < _MOMENT or seconds < best_engine(spot).seconds)


def best_engine(spot: Spot) -> Engine:
    """The quickest exact engine for a spot that has a range in it."""
    if len(spot.seats) == 2:
        from gecko.holdem.equity.heads_up import heads_up_work

        # Two ranges are always counted, whatever the effort allowed.
        return Engine(0, heads_up_work)
    if not spot.board:
        from gecko.holdem.equity.preflop import preflop_seconds, preflop_work

        return Engine(preflop_seconds(spot), preflop_work)
    from gecko.holdem.equity.planes import planes_seconds, planes_work
    from gecko.holdem.equity.sweep import sweep_seconds, sweep_work

    engines = Engine(planes_seconds(spot), planes_work), Engine(sweep_seconds(spot), sweep_work)
    return min(engines, key=lambda engine: engine.seconds)
