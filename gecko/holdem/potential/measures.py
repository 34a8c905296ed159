"""From counts of deals to the quantities of potential. Each is one count divided by another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import DECK
from gecko.holdem.matchings.shared import pot
from gecko.holdem.potential.results import Improvement, Out, Outs, Quantity
from gecko.holdem.potential.survey import Batch, Survey
from gecko.holdem.values import VALUES, Category
from gecko.probability.work import Work

HALF = Fraction(1, 2)


class Measures(TypedDict):
    """The fields of `Potential` that compare now with later."""

    table: dict[str, Quantity]
    strength: Quantity
    ppot: Quantity | None
    npot: Quantity | None
    ehs: Quantity
    nut_chance: Quantity
    nut_potential: Quantity | None
    improve_chance: Quantity
    reverse_potential: Quantity
    discount: Quantity | None
    improvements: dict[Category, Improvement]


def outs_work(survey: Survey) -> Work[Outs]:
    """Each card that may come next."""
    if not survey.question.to_come:
        return Outs()
    batches = yield from survey.street(1)
    return Outs(sorted(out for batch in batches for out in _outs(survey, batch)))


def _outs(survey: Survey, batch: Batch) -> Iterator[Out]:
    ratio, deals, hero = survey.seats.ratio, survey.deals(1), batch.hero
    for row, (total, ways) in enumerate(zip(batch.totals, batch.ways, strict=True)):
        yield Out(
            card=DECK[batch.boards.drawn[row, 0]],
            chance=ratio(total, deals),
            value=VALUES[hero.values[row] - 1],
            improves=bool(hero.improves[row]),
            nuts=bool(hero.nuts[row]),
            beaten_by=int(hero.beaten_by[row]),
            robustness=ratio(pot(ways), total) if total else None,
        )


def equity_work(survey: Survey) -> Work[Quantity]:
    """The hero's share of the pot at the river."""
    draws = survey.question.to_come
    batches = yield from survey.street(draws)
    ways = np.sum([batch.boards.total(batch.ways) for batch in batches], axis=0)
    return survey.seats.ratio(pot(ways), survey.deals(draws))


def measures_work(survey: Survey) -> Work[Measures]:
    """Everything that compares now with the end of the lookahead."""
    draws = survey.question.lookahead
    batches = yield from survey.street(draws)
    deals, ratio = survey.deals(draws), survey.seats.ratio

    def given(part: Fraction | int, whole: Fraction | int) -> Quantity | None:
        return ratio(part, whole) if whole else None

    runouts = deals // survey.total
    now = {"A": survey.ahead * runouts, "T": survey.tied * runouts}
    now["B"] = deals - now["A"] - now["T"]
    n = _ending_well(batches, [np.ones(len(batch.boards), bool) for batch in batches])
    n.update({start + "B": now[start] - n[start + "A"] - n[start + "T"] for start in "ATB"})
    nuts = _ending_well(batches, [batch.hero.nuts for batch in batches])
    ahead, behind = now["A"] + HALF * now["T"], now["B"] + HALF * now["T"]
    improved, beaten = _improved(batches)
    return Measures(
        table={start + end: ratio(n[start + end], deals) for start in "ATB" for end in "ATB"},
        strength=ratio(ahead, deals),
        ppot=given(_gains(n), behind),
        npot=given(_losses(n), ahead),
        ehs=ratio(ahead - _losses(n) + _gains(n), deals),
        nut_chance=ratio(sum(_deals(batch, batch.hero.nuts) for batch in batches), deals),
        nut_potential=given(_gains(nuts), behind),
        improve_chance=ratio(improved.total(), deals),
        reverse_potential=ratio(beaten.total(), deals),
        discount=given(beaten.total(), improved.total()),
        improvements={
            made: Improvement(ratio(improved[made], deals), ratio(beaten[made], deals))
            for made in reversed(Category)
            if improved[made]
        },
    )


def _deals(batch: Batch, rows: NDArray[np.bool_]) -> int:
    return int(batch.boards.total(batch.totals, rows))


def _gains(n: Counter[str]) -> Fraction:
    return n["BA"] + HALF * (n["BT"] + n["TA"])


def _losses(n: Counter[str]) -> Fraction:
    return n["AB"] + HALF * (n["AT"] + n["TB"])


def _ending_well(batches: Sequence[Batch], chosen: Sequence[NDArray[np.bool_]]) -> Counter[str]:
    """The six cells of the table that end ahead or tied, over the chosen boards of each batch."""
    cells: Counter[str] = Counter()
    for batch, rows in zip(batches, chosen, strict=True):
        ahead, level, every = (
            batch.boards.total(ways, rows)
            for ways in (batch.from_ahead, batch.from_level, batch.ways)
        )
        for start, ways in zip("ATB", (ahead, level - ahead, every - level), strict=True):
            cells.update({start + "A": ways[0], start + "T": ways[1:].sum()})
    return cells


def _improved(batches: Sequence[Batch]) -> tuple[Counter[Category], Counter[Category]]:
    """By the hand made: the deals in which the hero improves, and those of them that lose."""
    improved: Counter[Category] = Counter()
    beaten: Counter[Category] = Counter()
    for batch in batches:
        hero = batch.hero
        for category in set(hero.categories[hero.improves].tolist()):
            rows = hero.improves & (hero.categories == category)
            made = _deals(batch, rows)
            improved[Category(category)] += made
            beaten[Category(category)] += made - batch.boards.total(batch.ways, rows).sum()
    return improved, beaten
