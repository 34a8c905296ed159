"""Finishing chances in fields too large for fractions, by numerical integration.

Give each player a clock that rings after an exponential time, at a rate equal to their share of the
chips. The order of ringing is the order of places in the Malmuth-Harville model. A player takes
place k + 1 if their clock rings when exactly k others have: one integral over time.
"""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import exp, expm1, fsum, sqrt
from operator import add, mul

from gecko.probability.work import Work

TOLERANCE = 1e-10

_NEGLIGIBLE = 1e-15
_RUNG = 36  # A clock is this many mean waits late with a chance under _NEGLIGIBLE.


@dataclass(frozen=True)
class Race:
    """The chance of each place, by stack, and how far any one of them may be out."""

    chances: dict[int, Sequence[float]]
    error: float


def race_work(stacks: Sequence[int], places: int) -> Work[Race]:
    """The chances of the top `places` for players who all have chips."""
    players, total = Counter(stacks), sum(stacks)
    distinct = sorted(players)
    rates = [stack / total for stack in distinct]
    counts = [players[stack] for stack in distinct]
    columns = [array("d", bytes(8 * len(rates))) for _ in range(places)]
    for time, width in _moments(len(stacks), places):
        waits = [rate * time for rate in rates if rate * time < _RUNG]
        fewest, chances = _clocks_rung(waits, counts)
        if not waits or fewest > places:
            break
        weights = [width * chance for chance in chances]
        for place, first, masses in _densities(waits, fewest, weights, places):
            column, span = columns[place], slice(first, first + len(masses))
            column[span] = array("d", map(add, column[span], masses))
        yield sqrt(fewest / places)
    # Somebody takes each place, so a column's distance from 1 measures the error made.
    missed = max(abs(1 - fsum(map(mul, counts, column))) for column in columns)
    rows = (array("d", [max(0, chance) for chance in row]) for row in zip(*columns, strict=True))
    return Race(dict(zip(distinct, rows, strict=True)), max(TOLERANCE, 10 * missed))


def _moments(players: int, places: int) -> Iterator[tuple[float, float]]:
    """The trapezoid rule in log time: each moment, and the width that it stands for.

    The step follows the narrowest peak, and widens in the quiet stretch before any clock rings.
    """
    step = 0.88 / sqrt(min(places, 0.65 * players) + 12)
    for u in count(-3.5, step):
        yield exp(u - exp(-u)), step * (1 + exp(-u))


def _clocks_rung(waits: list[float], counts: list[int]) -> tuple[int, list[float]]:
    """How many clocks have rung: the fewest worth counting, and the chances from there up.

    `waits` holds the time gone, in mean waits, for all but the stacks that have surely rung.
    """
    fewest, chances = sum(counts[len(waits) :]), [1.0]
    for wait, players in zip(waits, counts, strict=False):
        p, q = -expm1(-wait), exp(-wait)
        for _ in range(players):
            chances = [q * a + p * b for a, b in zip([*chances, 0], [0, *chances], strict=True)]
            if chances[-1] < _NEGLIGIBLE:
                chances.pop()
            if chances[0] < _NEGLIGIBLE:
                del chances[0]
                fewest += 1
    return fewest, chances


def _densities(
    waits: list[float], fewest: int, chances: list[float], places: int
) -> Iterator[tuple[int, int, list[float]]]:
    """Each place, the first of a run of stacks, and their densities of taking that place now.

    Dividing a player's own clock out of `chances` is stable upward while it has probably not rung,
    and downward once it probably has.
    """
    odds = [expm1(wait) for wait in waits]
    split = sum(ratio < 1 for ratio in odds)
    clocks = list(zip(waits, odds, strict=True))
    early, late = clocks[:split], clocks[split:]
    densities = [0.0] * len(early)
    for place, chance in zip(range(fewest, places), chances, strict=False):
        densities = [w * chance - r * d for (w, r), d in zip(early, densities, strict=True)]
        yield place, 0, densities
    densities = [0.0] * len(late)
    for place, chance in zip(range(fewest + len(chances) - 2, -1, -1), chances[::-1], strict=False):
        densities = [(w * chance - d) / r for (w, r), d in zip(late, densities, strict=True)]
        if place < places:
            yield place, split, densities
