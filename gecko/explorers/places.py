"""One player's fair share, from their own chances of each place."""

from fractions import Fraction
from itertools import zip_longest
from typing import Annotated

from gecko.explorers.deal_parts import SIX_PRIZES, ordinal, prize_notes, prizes_input
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input
from gecko.probability.chances import parse_chances
from gecko.probability.deals import expected_prize
from gecko.probability.tournament import parse_prizes
from gecko.views import Call, Chance, Chart, Figures, Number, Table


@explorer(
    "Your fair share",
    presets={
        "A modest guess": {},
        "A little more hopeful": {"places": "25%\n25%\n20%\n15%\n10%\n5%"},
        "Any place as likely": {"places": "\n".join(["1/6"] * 6)},
        "Winner takes all": {"payouts": "8600"},
    },
)
def places(
    places: Annotated[
        tuple[Fraction, ...],
        Input(
            "Your chance of each place",
            "25%\n20%\n20%\n15%\n10%\n10%",
            parse_chances,
            lines=6,
            hint="From first place down to last. They must add up to 100%.",
            main=True,
        ),
    ],
    payouts: Annotated[str, prizes_input(SIX_PRIZES)],
) -> Blocks:
    """What a seat is worth, from your own chances of finishing in each place."""
    fair, prizes = expected_prize(places, payouts), parse_prizes(payouts)
    rows = list(zip_longest(places, prizes[: len(places)], fillvalue=Fraction(0)))
    even = sum((prize for _, prize in rows), Fraction()) / len(rows)
    yield Figures({"Your expected prize": Number(fair, 2), "An even split": Number(even, 2)})
    yield from prize_notes(prizes, len(places))
    table = Table(
        "What each place adds",
        ["Place", "Chance", "Prize", "Chance × prize"],
        (
            [
                ordinal(place),
                Chance(p, brief=True),
                *(Number(x, 2, brief=True) for x in (prize, p * prize)),
            ]
            for place, (p, prize) in enumerate(rows, 1)
        ),
    )
    yield table
    yield Chart(
        "Prize and its part in your share",
        "Place",
        range(1, len(rows) + 1),
        {"Prize": [prize for _, prize in rows], "Chance × prize": [p * prize for p, prize in rows]},
        kind="bars",
        percent=False,
    )
    yield Call("gecko.expected_prize({}, {})", places, prizes)
