"""One chance as a probability, as odds and as "1 in"."""

from fractions import Fraction
from typing import Annotated, Any

from gecko.explorers.chance_cells import odds_cell
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input, slider
from gecko.probability.odds import Odds
from gecko.probability.odds import odds as convert
from gecko.views import Bars, Call, Chart, Figures, Number
from gecko.views.markup import Child


class AnyChance(Input):
    """A probability or odds, typed, or slid in whole percents."""

    def aid(self, text: str, value: Any, label: str) -> Child:
        return slider(label, value and 100 * value.probability, 0, 100, "{}%")


@explorer(
    "Odds converter",
    presets={
        "A flush by the river": {"chance": "114/301"},
        "A pocket pair": {"chance": "1 in 17"},
        "Quads in seven cards": {"chance": "594 to 1 against"},
        "An 80% favourite": {"chance": "4 to 1 on"},
    },
)
def odds(
    chance: Annotated[
        Odds,
        AnyChance(
            "Chance or odds",
            "3 to 1 against",
            convert,
            hint="25%, 1/4, 1 in 4, 3 to 1 against or 1:3 for. Odds with no side are against.",
            main=True,
        ),
    ],
) -> Blocks:
    """Convert a chance between probability, odds for, odds against and "1 in"."""
    p = chance.probability
    yield Figures(
        {
            "Probability": p,
            "Odds against": odds_cell(chance.against),
            "Odds for": odds_cell(chance.in_favor),
            "How often": None if chance.one_in is None else Number(chance.one_in, 2, "1 in {}"),
        }
    )
    yield Bars(
        "Odds compare these two bars", "Outcome", ["Happens", "Does not"], {"Chance": [p, 1 - p]}
    )
    chances = [Fraction(i, 50) for i in range(2, 51)]
    yield Chart(
        "Odds against, to 1",
        "Probability",
        chances,
        {"Odds against": [Odds(each).against for each in chances]},
        percent=False,
        x_percent=True,
        marks={"This chance": float(p)},
    )
    yield Call("gecko.odds({})", p)
