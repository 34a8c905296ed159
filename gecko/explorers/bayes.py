"""The Bayesian call."""

from fractions import Fraction
from typing import Annotated

from gecko.explorers.call_parts import CALL, POT, verdict
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import CardsInput, Input
from gecko.holdem.bayes import BayesianCall, bayesian_call_work
from gecko.holdem.cards import Cards, parse_board
from gecko.views import Call, Chance, Chart, Figures, Note, Number, Phrase, Table, Undefined, Value


@explorer(
    "The Bayesian call",
    presets={
        "Yang, counting combos": {},
        "He has it": {"beliefs": "15%\n50%\n25%\n10%\n0%"},
        "He is pushing light": {"beliefs": "2%\n20%\n13%\n55%\n10%"},
        "Each group alike": {"beliefs": "1\n1\n1\n1\n1"},
        "Value or a bluff, on the river": {
            "hand": "AhQd",
            "board": "Qs9s4d2c7h",
            "groups": "99, 44, 22, 77, Q9s\nAsKs, AsJs, AsTs, JsTs",
            "beliefs": "70%\n30%",
            "pot": "200",
            "call": "100",
        },
    },
)
def bayes(
    hand: Annotated[Cards, CardsInput("Your hand", "AcTd", most=2, main=True)],
    board: Annotated[Cards, CardsInput("Board", "", parse_board, most=5)],
    groups: Annotated[
        str,
        Input(
            "Groups of opposing hands",
            "AA\nAJ-AK\nKK-TT\n99-22\nKQs",
            lines=5,
            hint="One range a line, or with semicolons between.",
            main=True,
        ),
    ],
    beliefs: Annotated[
        str | None,
        Input(
            "Your belief in each group",
            "",
            lines=5,
            hint="Percentages, or whole-number weights. Leave it empty to count combos.",
            optional=True,
        ),
    ],
    pot: Annotated[Fraction, POT],
    call: Annotated[Fraction, CALL],
) -> Blocks:
    """Weigh groups of opposing hands, blend your exact equities, and see where the call flips."""
    result = yield from bayesian_call_work(hand, groups, pot, call, beliefs=beliefs, board=board)
    yield Figures(
        {
            "Better choice": verdict(result.gain),
            "Blended equity": result.equity,
            "Equity needed": result.price.break_even,
            "A call gains": Number(result.gain, 2, brief=True),
        },
        captions={"A call gains": "chips over a fold, on average"},
    )
    if result.overlap:
        yield Note(
            "Combos that are in more than one group, and count in each: ",
            result.overlap,
            ".",
            tone="warn",
        )
    blend = result.blend
    yield Table(
        "Group by group",
        ["Group", "Combos", "Belief", "Your equity", "The decision flips"],
        (
            [
                name,
                Number(result.combos[i], 2, brief=True),
                Chance(blend.beliefs[i], 1, brief=True),
                Chance(blend.chances[i], 3, brief=True),
                _flip(result, i),
            ]
            for i, name in enumerate(result.groups)
        ),
    )
    if len(result.groups) > 1:
        yield Note("As the belief in one group moves, the other groups keep their proportions.")
        yield _chart(result)
    options = {"beliefs": beliefs, "board": board}
    given = {name: value for name, value in options.items() if value}
    yield Call("gecko.bayesian_call({}, {}, {}, {})", hand, groups, pot, call, **given)


def _flip(result: BayesianCall, group: int) -> Value:
    if (belief := result.flips[group]) is None:
        return Undefined("never")
    action = verdict(result.blend.chances[group] - result.price.break_even)
    return Phrase(f"{action} above ", Chance(belief, 1, brief=True))


def _chart(result: BayesianCall) -> Chart:
    beliefs = [Fraction(i, 10) for i in range(11)]
    lines = {"Needed": [result.price.break_even] * len(beliefs)}
    for i, name in enumerate(result.groups):
        if (rest := result.blend.without(i)) is not None:
            lines[name] = [rest + p * (result.blend.chances[i] - rest) for p in beliefs]
    return Chart("Blended equity", "Belief in one group", beliefs, lines, x_percent=True)
