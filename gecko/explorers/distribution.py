"""Binomial, geometric, hypergeometric, Bernoulli, and any table of values."""

from collections.abc import Callable
from fractions import Fraction
from typing import Annotated

from gecko.explorers.distribution_chart import distribution_chart, visible
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Choice, Input, Probability, Whole
from gecko.probability.distributions import Distribution, random_variable
from gecko.probability.errors import blame
from gecko.probability.numbers import parse_number
from gecko.probability.printing import decimal, percent
from gecko.probability.trials import (
    MAX_POPULATION,
    MAX_TRIALS,
    bernoulli,
    binomial,
    geometric,
    hypergeometric,
)
from gecko.views import Call, Chance, Figures, Number, Table, Undefined, Value

_KINDS = {
    "binomial": "Binomial",
    "geometric": "Geometric",
    "hypergeometric": "Hypergeometric",
    "bernoulli": "Bernoulli",
    "table": "Your own table",
}
_AXES = {"geometric": "Try of the first success", "table": "Value"}
_DRAWN = ("kind", ["hypergeometric"])
_LEVELS = (Fraction(1, 20), Fraction(1, 2), Fraction(19, 20))


@explorer(
    "Distributions",
    presets={
        "Four pairs in 100 hands": {},
        "A pair this hand": {"kind": "bernoulli", "x": "1"},
        "The first pair on hand 12": {"kind": "geometric", "x": "12"},
        "A flush draw to the river": {"kind": "hypergeometric", "x": "1"},
        "Pairs in 10,000 hands": {"n": "10000", "x": "550"},
        "Red wins 4, black loses 5": {"kind": "table", "x": "0"},
    },
)
def distribution(
    kind: Annotated[str, Choice("Distribution", _KINDS, main=True, usual="binomial")],
    n: Annotated[
        int,
        Whole(
            "Tries, n",
            "100",
            0,
            MAX_TRIALS,
            slide_to=500,
            example=True,
            when=("kind", ["binomial"]),
        ),
    ],
    p: Annotated[
        Fraction,
        Probability(
            "Chance of success, p",
            "1/17",
            example=True,
            when=("kind", ["binomial", "geometric", "bernoulli"]),
        ),
    ],
    population: Annotated[
        int,
        Whole("Cards in the deck", "47", 1, MAX_POPULATION, slide_to=52, example=True, when=_DRAWN),
    ],
    successes: Annotated[
        int,
        Whole("Cards that count", "9", 0, MAX_POPULATION, slide_to=52, example=True, when=_DRAWN),
    ],
    draws: Annotated[
        int, Whole("Cards drawn", "2", 0, MAX_TRIALS, slide_to=52, example=True, when=_DRAWN)
    ],
    outcomes: Annotated[
        str,
        Input(
            "Each value and its chance",
            "+4: 1/2\n-5: 1/2",
            lines=4,
            example=True,
            when=("kind", ["table"]),
        ),
    ],
    x: Annotated[Fraction, Input("Value to ask about, x", "4", parse_number)],
    level: Annotated[Fraction, Probability("Another quantile", "99%", advanced=True)],
) -> Blocks:
    """Exact point, cumulative and tail probabilities and quantiles, with the mean and SD."""
    makers: dict[str, tuple[Callable[..., Distribution], tuple[object, ...]]] = {
        "binomial": (binomial, (n, p)),
        "geometric": (geometric, (p,)),
        "hypergeometric": (hypergeometric, (population, successes, draws)),
        "bernoulli": (bernoulli, (p,)),
        "table": (random_variable, (outcomes,)),
    }
    make, arguments = makers[kind]
    law = make(*arguments)
    yield from _chances(law, x)
    outline = visible(law)
    span = outline[0][0], outline[-1][0]
    yield distribution_chart(
        "Chance of each value", _AXES.get(kind, "Successes"), law, outline, span
    )
    rows: list[list[Value]] = [
        ["Mean", Number(law.mean)],
        ["E(X²)", Number(law.second_moment)],
        ["Variance", Number(law.variance)],
        ["Standard deviation", Number(law.sd)],
    ]
    for each in sorted({*_LEVELS, level}):
        value = law.quantile(each)
        shown = Undefined("no limit") if value is None else Number(value)
        rows.append([f"{percent(each, 4)} quantile", shown])
    yield Table("Centre and spread", ["Quantity", "Value"], rows)
    slots = ", ".join(["{}"] * len(arguments))
    template = f"law = gecko.{make.__name__}({slots})\nprint(float(law.at_most({{}})))\nlaw"
    yield Call(template, *arguments, x)


def _chances(law: Distribution, x: Fraction) -> Blocks:
    with blame("x"):
        exactly = law.exactly(x)
        yield 0.3
        at_most = law.at_most(x)
    yield 0.7
    fewer = at_most - exactly
    chances = {
        "Exactly": exactly,
        "At most": at_most,
        "At least": 1 - fewer,
        "Less than": fewer,
        "More than": 1 - at_most,
    }
    yield Figures({f"{words} {decimal(x)}": Chance(p, 3) for words, p in chances.items()})
