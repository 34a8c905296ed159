"""Even, proportional and fair splits of a prize pool."""

from fractions import Fraction
from typing import Annotated

from gecko.explorers.chance_cells import CrowdedChance
from gecko.explorers.deal_parts import SIX_PRIZES, ordinal, prize_notes, prizes_input, stacks_input
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input
from gecko.probability.amounts import parse_amount
from gecko.probability.deals import Deal, deal_work
from gecko.probability.harville import ALWAYS_EXACT
from gecko.probability.icm import Icm
from gecko.probability.inexact import Estimate
from gecko.probability.printing import decimal, significant
from gecko.probability.tournament import parse_prizes
from gecko.views import Bars, Call, Chart, Figures, Note, Number, Table, Value

_QUARTER = "You 5000\nBo 3000\nCy 3000\nDi 3000\nEd 3000\nFay 3000"


@explorer(
    "Deal calculator",
    presets={
        "Gold, Wasicka and Binger": {},
        "Winner takes all": {"stacks": _QUARTER, "payouts": "8600"},
        "A quarter of the chips": {"stacks": _QUARTER, "payouts": SIX_PRIZES},
        "40% of the chips": {"stacks": _QUARTER.replace("5000", "10000"), "payouts": SIX_PRIZES},
        "A million left to play for": {"keep": "1M"},
        "Your own chances": {"places": "60% 30% 10%\n25% 45% 30%\n15% 25% 60%"},
        "A field of 100": {
            "stacks": " ".join(str(9000 + 37 * seat**2) for seat in range(100, 0, -1)),
            "payouts": "1st 30k\n2nd 20k\n3rd 12k\n4th-6th 6k\n7th-9th 3,500\n10th-15th 1,500",
        },
    },
)
def deal(
    stacks: Annotated[str, stacks_input("Gold 60M\nWasicka 18M\nBinger 11M")],
    payouts: Annotated[str, prizes_input("1st $12M\n2nd $6.1M\n3rd $4.1M")],
    keep: Annotated[
        Fraction | None,
        Input("Left to play for", "0", parse_amount, hint="Taken from first prize.", optional=True),
    ],
    unit: Annotated[
        Fraction | None,
        Input(
            "Round to",
            "",
            parse_amount,
            hint="By default a cent, or 0.0001 for shares of a pool.",
            optional=True,
            advanced=True,
        ),
    ],
    places: Annotated[
        str | None,
        Input(
            "Your own chances of each place",
            "",
            lines=3,
            hint="One line a player, from first place down. Leave it empty to use ICM.",
            optional=True,
            advanced=True,
            wide=True,
        ),
    ],
) -> Blocks:
    """Split a tournament's prizes evenly, by chips, and fairly by ICM or by your own chances."""
    split = yield from deal_work(stacks, payouts, keep=keep or 0, places=places, unit=unit)
    yield _figures(split)
    yield _splits(split)
    yield from _notes(split)
    yield from prize_notes(parse_prizes(payouts), len(split.names))
    yield _chart(split)
    if split.model:
        yield from _places(split.model)
    yield Table(
        "Fair shares before rounding",
        ["Player", "Expected prize"],
        ([name, Number(fair, 4)] for name, fair in zip(split.names, split.fair, strict=True)),
        folded=True,
    )
    options = {"keep": keep, "places": places, "unit": unit}
    given = {name: value for name, value in options.items() if value}
    yield Call("gecko.deal({}, {})", stacks, payouts, **given)


def _figures(split: Deal) -> Figures:
    leader = split.stacks.index(max(split.stacks))
    method = "your own chances" if split.model is None else "ICM"
    return Figures(
        {
            "Money to split": Number(split.pool, 2, brief=True),
            "Players": len(split.names),
            "Chip leader's fair share": Number(
                split.paid[leader],
                4 if split.pool <= 1 else 2 if split.pool < 10**6 else 0,
                "{}" if split.exact else "≈ {}",
                brief=True,
            ),
        },
        captions={
            "Money to split": f"and {decimal(split.keep, 2)} for the winner" if split.keep else "",
            "Chip leader's fair share": f"{split.names[leader]}, by {method}",
        },
    )


def _splits(split: Deal) -> Table:
    cents = 4 if split.pool <= 1 else 2 if any(paid.denominator > 1 for paid in split.paid) else 0

    def money(amount: Fraction, form: str = "{}") -> Number:
        return Number(amount, cents, form, brief=True, trim=False)

    def row(i: int) -> list[Value]:
        return [
            split.names[i],
            Number(split.stacks[i], brief=True),
            money(split.paid[i], "{}" if split.exact else "≈ {}"),
            money(split.even[i]),
            money(split.proportional[i]),
        ]

    head = ["Player", "Stack", "Fair", "Even", "Proportional"]
    flagged = [i for i, flag in enumerate(split.flags) if flag]
    return Table(
        "Three ways to split it", head, lambda: map(row, range(len(split.names))), highlight=flagged
    )


def _notes(split: Deal) -> Blocks:
    for flag in dict.fromkeys(filter(None, split.flags)):
        names = [name for name, its in zip(split.names, split.flags, strict=True) if its == flag]
        who = " and ".join(names) if len(names) < 3 else f"{len(names):,} players"
        yield Note(f"The proportional share is {flag} for {who}. No finish pays that.", tone="warn")
    if errors := [fair.error for fair in split.fair if isinstance(fair, Estimate)]:
        yield Note(
            "This field is too large for fractions, so the fair shares are numerical. "
            f"Before rounding, each is within {significant(max(errors), 2)} of the exact value."
        )
    if 0 in split.stacks and split.model:
        yield Note("Players with no chips share the last places.")


def _chart(split: Deal) -> Bars | Chart:
    digits = 0 if split.pool >= 1000 else 2 if split.pool > 1 else 4
    splits = {"Fair": split.paid, "Even": split.even, "Proportional": split.proportional}
    series = {name: [round(share, digits) for share in shares] for name, shares in splits.items()}
    if len(split.names) <= ALWAYS_EXACT:
        return Bars("Each player's share, rounded", "Player", split.names, series, percent=False)
    order = sorted(range(len(split.stacks)), key=split.stacks.__getitem__)
    by_stack = {name: [shares[i] for i in order] for name, shares in series.items()}
    return Chart("Share by stack, rounded", "Stack", sorted(split.stacks), by_stack, percent=False)


def _places(model: Icm) -> Blocks:
    players = len(model.names)
    count = players if players <= ALWAYS_EXACT else min(len(model.payouts), 9)
    places = yield from model.places_work(count)
    yield Table(
        "Chance of each place" if count == players else "Chance of each top place",
        ["Player", *map(ordinal, range(1, count + 1))],
        lambda: (
            [name, *(CrowdedChance(chance, 1, brief=True) for chance in row)]
            for name, row in zip(model.names, places, strict=True)
        ),
    )
