"""Two games side by side."""

from collections.abc import Callable
from typing import Annotated

from gecko.explorers.distribution_chart import distribution_chart, visible
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input, Whole
from gecko.probability.distributions import MAX_PLAYS, RandomVariable, random_variable
from gecko.probability.errors import blame
from gecko.probability.work import portion
from gecko.views import Call, Chance, Figures, Number, Phrase, Table, Value

_HINT = "Each result and its chance."
_ROWS: dict[str, Callable[[RandomVariable], Value]] = {
    "Mean": lambda game: Number(game.mean),
    "E(X²)": lambda game: Number(game.second_moment),
    "Variance": lambda game: Number(game.variance),
    "Standard deviation": lambda game: Number(game.sd),
    "Ahead": lambda game: Chance(game.more_than(0)),
    "Behind": lambda game: Chance(game.less_than(0)),
    "Median": lambda game: Number(game.quantile("1/2") or 0),
}


@explorer(
    "Two games side by side",
    presets={
        "Red or black": {},
        "A hundred plays": {"plays": "100"},
        "A tournament or a cash session": {
            "first": "-100: 85%\n100: 10%\n900: 4%\n4900: 1%",
            "second": "-100: 45%\n100: 55%",
            "plays": "50",
        },
        "Running it once or twice": {
            "first": "100: 1/5\n-100: 4/5",
            "second": "100: 1/25\n0: 8/25\n-100: 16/25",
        },
    },
)
def games(
    first: Annotated[str, Input("Game A", "+4: 1/2\n-5: 1/2", lines=4, hint=_HINT, main=True)],
    second: Annotated[str, Input("Game B", "+1: 1/2\n-2: 1/2", lines=4, hint=_HINT, main=True)],
    plays: Annotated[int, Whole("Plays", "1", 1, MAX_PLAYS, slide_to=200)],
) -> Blocks:
    """Compare the mean, variance and chance of being ahead in two games, over one play or many."""
    with blame("first"):
        one = random_variable(first)
    with blame("second"):
        other = random_variable(second)
    totals = {
        "Game A": (yield from portion(one.total_work(plays), 0, 0.5)),
        "Game B": (yield from portion(other.total_work(plays), 0.5, 1)),
    }
    yield Figures(
        {name: Phrase("Mean ", Number(game.mean, brief=True)) for name, game in totals.items()},
        captions={
            name: Phrase("standard deviation ", Number(game.sd, brief=True))
            for name, game in totals.items()
        },
    )
    outlines = {name: visible(game) for name, game in totals.items()}
    ends = [outline[end][0] for outline in outlines.values() for end in (0, -1)]
    for name, game in totals.items():
        yield distribution_chart(name, "Result", game, outlines[name], (min(ends), max(ends)))
    yield Table(
        "One play" if plays == 1 else f"The total of {plays:,} plays",
        ["", *totals],
        ([label, *map(answer, totals.values())] for label, answer in _ROWS.items()),
    )
    total = "" if plays == 1 else f".total({plays})"
    call = f"gecko.random_variable({{}}){total}"
    yield Call(f"a = {call}\nb = {call}\nprint(a, b, sep='\\n\\n')", first, second)
