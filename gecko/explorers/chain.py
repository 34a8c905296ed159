"""The multiplication rule, beside the answer that multiplying odds gives."""

from typing import Annotated

from gecko.explorers.chance_cells import odds_cell
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input
from gecko.probability.odds import Chain, Odds, odds_parts
from gecko.probability.odds import chain as multiply
from gecko.views import Call, Chart, Figures, Table


@explorer(
    "A chain of events",
    presets={
        "Missing a flush draw": {},
        "Runner-runner flush": {"steps": "10/47, 9/46"},
        "Pocket aces": {"steps": "4/52, 3/51"},
        "Five coin flips": {"steps": "50%, 50%, 50%, 50%, 50%"},
        "Four all-ins as an 80% favourite": {"steps": "80%, 80%, 80%, 80%"},
    },
)
def chain(
    steps: Annotated[
        Chain,
        Input(
            "Chance of each step, given the steps before it",
            "34/43, 33/42",
            multiply,
            hint="Fractions, decimals or percentages, in order.",
            main=True,
            wide=True,
        ),
    ],
) -> Blocks:
    """The chance that several events all happen, and why odds cannot be multiplied to get it."""
    right, wrong = Odds(steps.probability), steps.multiplied_odds
    answers = {"All of them happen": right, "Wrong: multiplying the odds": wrong}
    yield Figures(
        {
            **{label: each.probability if each else None for label, each in answers.items()},
            "At least one fails": 1 - right.probability,
        },
        captions={
            label: f"{odds_parts(answer.against)[0]} against"
            for label, answer in answers.items()
            if answer and answer.against is not None
        },
    )
    numbers = range(1, len(steps.steps) + 1)
    slips = [Chain(steps.steps[:i], steps.running[:i]).multiplied_odds for i in numbers]
    yield Table(
        "Step by step",
        ["Step", "Its chance", "Its odds against", "All so far"],
        (
            [i, step, odds_cell(Odds(step).against), so_far]
            for i, step, so_far in zip(numbers, steps.steps, steps.running, strict=True)
        ),
    )
    yield Chart(
        "Chance of getting this far",
        "Step",
        numbers,
        {
            "Multiplying chances": steps.running,
            "Multiplying odds (wrong)": [slip.probability if slip else None for slip in slips],
        },
        kind="bars",
    )
    yield Call("gecko.chain({})", steps.steps)
