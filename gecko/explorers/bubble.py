"""An all-in call under ICM, beside its pot odds."""

from fractions import Fraction
from typing import Annotated

from gecko.explorers.deal_parts import prize_notes, prizes_input, stacks_input
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input
from gecko.probability.bubble import OUTCOMES, IcmCall, icm_call_work
from gecko.probability.tournament import parse_prizes, parse_stacks
from gecko.views import Call, Chart, Figures, Note, Number, Table

_WHO = "A name, or a position in the list."


@explorer(
    "An all-in call under ICM",
    presets={
        "On the bubble": {},
        "With the blinds in": {"posted": "200\n400\n0\n0"},
        "The short stack shoves": {"shover": "4"},
        "A satellite": {"payouts": "1st-3rd 1000"},
        "Winner takes all": {"payouts": "1000"},
    },
)
def bubble(
    stacks: Annotated[str, stacks_input("Ann 4000\nBo 3000\nCy 2000\nDi 1000")],
    payouts: Annotated[str, prizes_input("500\n300\n200")],
    posted: Annotated[
        str,
        Input(
            "Blinds and antes posted",
            "",
            lines=6,
            hint="Optional: one amount a player, in order, which comes out of their stack.",
        ),
    ],
    caller: Annotated[str, Input("Who must decide", "2", hint=_WHO, main=True)],
    shover: Annotated[str, Input("Who is all in", "1", hint=_WHO, main=True)],
) -> Blocks:
    """The chance of winning that an all-in call needs in prize money, beside its pot odds."""
    call = yield from icm_call_work(stacks, payouts, caller, shover, posted)
    yield Figures(
        {
            "Needed in chips": call.chip_needed,
            "Needed under ICM": call.needed,
            "Risk premium": call.premium,
        },
        captions={
            "Needed in chips": "the pot odds",
            "Needed under ICM": f"for {call.caller} to call {call.shover}",
            "Risk premium": "the difference",
        },
    )
    if call.needed is None:
        yield Note("Winning this hand pays no more than losing it, so no chance breaks even.")
    yield from prize_notes(parse_prizes(payouts), len(parse_stacks(stacks)[0]))
    cases = zip(OUTCOMES, call.chips, call.values, strict=True)
    yield Table(
        "The caller after the hand",
        ["", "Chips", "Expected prize"],
        (
            [case, Number(chips, brief=True), Number(value, 2, brief=True, trim=False)]
            for case, chips, value in cases
        ),
    )
    yield _chart(call)
    given = {"posted": posted} if posted.strip() else {}
    yield Call("gecko.icm_call({}, {})", stacks, payouts, caller=caller, shover=shover, **given)


def _chart(call: IcmCall) -> Chart:
    fold, win, lose = map(float, call.values)
    chances = [Fraction(i, 10) for i in range(11)]
    needed = {} if call.needed is None else {"ICM": float(call.needed)}
    return Chart(
        "Expected prize",
        "Chance of winning the hand",
        chances,
        {"Call": [lose + (win - lose) * p for p in chances], "Fold": [fold] * len(chances)},
        percent=False,
        x_percent=True,
        marks={"Pot odds": float(call.chip_needed), **needed},
    )
