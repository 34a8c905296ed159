"""Each seat's equity by the quickest route, and what is left to count if more is asked."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from gecko.holdem.equity.plan import Counts, Effort, counts_work
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import SHARE
from gecko.probability.inexact import Estimate
from gecko.probability.work import Work

Chance: TypeAlias = Fraction | Estimate


class Headline(NamedTuple):
    """The equities, and the tallies behind them."""

    equity: tuple[Chance, ...]
    counts: Counts


def headline_work(spot: Spot, effort: Effort) -> Work[Headline]:
    """The equities of a spot that can be dealt."""
    counts = yield from counts_work(spot, effort)
    return Headline(counts.overall(SHARE), counts)
