"""The chart of a distribution, with its mean and standard deviation marked."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import TypeAlias

from gecko.explorers.chance_cells import CrowdedChance
from gecko.probability.distributions import Distribution, RandomVariable
from gecko.probability.inexact import Estimate
from gecko.probability.printing import decimal
from gecko.views import Chart, Number, Table, Value

Outline: TypeAlias = list[tuple[float, float]]

_FEW = 25
_FLOAT_ERROR = 1e-10


def visible(law: Distribution) -> Outline:
    """The outline, less any long tail that is too low to see."""
    outline = law.outline()
    floor = max(chance for _, chance in outline) / 2000 if len(outline) > _FEW else 0
    seen = [i for i, (_, chance) in enumerate(outline) if chance >= floor]
    return outline[seen[0] : seen[-1] + 1]


def distribution_chart(
    title: str, x_label: str, law: Distribution, outline: Outline, span: tuple[float, float]
) -> Chart:
    """Bars for `outline`, on an axis that reaches across `span`."""
    mean, sd = float(law.mean), float(law.sd)
    ends = list(span)
    if isinstance(law, RandomVariable):  # A margin, which also keeps far-apart bars slim.
        margin = (span[1] - span[0]) / 24
        margin = ceil(margin) if margin > 0.1 else margin
        ends += span[0] - margin, span[1] + margin
    heights = {**dict.fromkeys(ends, 0.0), **dict(outline)}
    xs = sorted(heights)
    return Chart(
        title,
        f"{x_label} (shaded: one SD either side of the mean)",
        [int(x) if x == int(x) else x for x in xs],
        {"Chance": [heights[x] for x in xs]},
        kind="bars",
        y_range=(0, min(1, 1.1 * max(heights.values()))),
        marks={f"Mean {decimal(law.mean, 2)}, SD {decimal(sd, 2)}": mean},
        band=(mean - sd, mean + sd),
        table=Table(title, [x_label, "Chance"], lambda: _rows(law, outline)),
    )


def _rows(law: Distribution, outline: Outline) -> Iterator[list[Value]]:
    """Exact chances for a few bars. For many, reducing every fraction would hold up the page."""
    exact = {float(x): x for x in law.values} if isinstance(law, RandomVariable) else {}
    for x, chance in outline:
        value = exact[x] if exact else Fraction(x)
        shown = law.exactly(value) if len(outline) <= _FEW else _rough(chance)
        yield [Number(value, brief=True), shown]


def _rough(chance: float) -> CrowdedChance:
    return CrowdedChance(Estimate(chance, chance * _FLOAT_ERROR), 3)
