"""Pot odds, implied odds, and each player's expected chips."""

from fractions import Fraction
from typing import Annotated

from gecko.explorers.call_parts import CALL, POT, verdict
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input, Probability
from gecko.probability.amounts import parse_amount
from gecko.probability.betting import Decision, call_or_fold, pot_odds
from gecko.probability.odds import odds_parts
from gecko.views import Call, Chart, Figures, Note, Number, Table, Undefined

_DRAW = {"pot": "150", "call": "50", "win": "9/46"}


def _later(label: str, hint: str) -> Input:
    return Input(label, "0", lambda text: parse_amount(text.strip() or 0), hint=hint)


@explorer(
    "Call or fold",
    presets={
        "Yang against Kravchenko": {},
        "A flush draw on the turn": _DRAW,
        "Implied odds": {**_DRAW, "later_win": "100"},
        "Reverse implied odds": {**_DRAW, "win": "35%", "later_loss": "100"},
        "Often a split pot": {**_DRAW, "win": "5%", "tie": "45%"},
    },
)
def call(
    pot: Annotated[Fraction, POT],
    call: Annotated[Fraction, CALL],
    win: Annotated[
        Fraction | None, Probability("Chance of winning", "30%", main=True, optional=True)
    ],
    tie: Annotated[Fraction, Probability("Chance of a tie", "0%")],
    later_win: Annotated[Fraction, _later("Won later, if you win", "Implied odds.")],
    later_loss: Annotated[Fraction, _later("Lost later, if you lose", "Reverse implied odds.")],
) -> Blocks:
    """The chance that a call needs, and what each player expects from a call and from a fold."""
    if win is None:
        yield from _price_alone(pot, call, later_win, later_loss)
        return
    decision = call_or_fold(pot, call, win, tie, later_win=later_win, later_loss=later_loss)
    price, needed = decision.price, decision.later_win_needed
    yield Figures(
        {
            "Better choice": verdict(decision.gain),
            "Break-even chance": price.break_even,
            "A call gains": Number(decision.gain, 2),
            "Later winnings needed": Undefined("none would do")
            if needed is None
            else Number(needed, 2),
        },
        captions={
            "Break-even chance": f"at odds of {odds_parts(price.odds)[0]}",
            "A call gains": "chips over a fold, on average",
            "Later winnings needed": "to break even",
        },
    )
    if later_win or later_loss:
        yield Note(
            "With no more betting, the call would need ", pot_odds(pot, call).break_even, "."
        )
    if tie:
        yield Note("The break-even chance assumes no ties. The other figures count them.")
    choices = {"You fold": decision.after_fold, "You call": decision.after_call}
    yield Table(
        "Expected chips, out of the pot and the call",
        ["", "You", "The bettor"],
        ([choice, *(Number(each, 2) for each in chips)] for choice, chips in choices.items()),
        highlight=[int(decision.gain > 0)],
    )
    yield _chart(decision)
    later = {"later_win": later_win, "later_loss": later_loss} if later_win or later_loss else {}
    yield Call("gecko.call_or_fold({}, {})", pot, call, win=win, tie=tie, **later)


def _price_alone(
    pot: Fraction, call: Fraction, later_win: Fraction, later_loss: Fraction
) -> Blocks:
    price = pot_odds(pot, call, later_win=later_win, later_loss=later_loss)
    yield Figures(
        {"Break-even chance": price.break_even},
        captions={"Break-even chance": f"at odds of {odds_parts(price.odds)[0]}"},
    )
    yield Note("That assumes no ties. Give your chance of winning to see what a call gains.")
    later = ", later_win={}, later_loss={}" if later_win or later_loss else ""
    yield Call(f"gecko.pot_odds({{}}, {{}}{later})", pot, call, later_win, later_loss)


def _chart(decision: Decision) -> Chart:
    price, tie = decision.price, decision.tie
    chances = [(1 - tie) * Fraction(i, 20) for i in range(21 if tie < 1 else 1)]
    lose_all, win_all = price.gain(Fraction(0), tie), price.gain(Fraction(1), tie)
    return Chart(
        "Chips gained over a fold",
        "Chance of winning",
        chances,
        {"Call": [price.gain(win, tie) for win in chances], "Fold": [0] * len(chances)},
        percent=False,
        x_percent=True,
        marks={"Break even": float(lose_all / (lose_all - win_all)), "You": float(decision.win)},
    )
