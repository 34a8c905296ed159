"""Frequencies on the numbers 1 to 100, with a die to roll."""

from typing import Annotated, Any

from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Input, edit_button
from gecko.probability import mapping as core
from gecko.probability.numbers import parse_whole
from gecko.views import Call, Figures, Table, Tile, TileMap, Undefined
from gecko.views.markup import Child


def _parse_roll(text: str) -> int:
    return core.roll() if text.strip().lower() == "now" else parse_whole(text, 1, 100, "A roll")


class Die(Input):
    """A number from 1 to 100, typed or rolled."""

    def aid(self, text: str, value: Any, label: str) -> Child:
        return edit_button("Roll", "roll", class_="primary")

    def edit(self, text: str, action: str) -> str:
        return str(core.roll())


@explorer(
    "Frequencies on 1 to 100",
    presets={
        "Two actions": {"frequencies": "Bet 30, Check 70"},
        "Three actions": {"frequencies": "Small 40, Large 35, Check 25"},
    },
)
def mapping(
    frequencies: Annotated[
        core.Bands,
        Input(
            "Actions and their percentages",
            "Bet 30, Check 70",
            core.map_frequencies,
            lines=2,
            main=True,
        ),
    ],
    roll: Annotated[
        int | None,
        Die(
            "Your number",
            "",
            _parse_roll,
            optional=True,
            hint="1 to 100, or “now” for a secure random one",
        ),
    ],
) -> Blocks:
    """Lay whole-percent frequencies onto the numbers 1 to 100, and roll to choose an action."""
    bands = frequencies.bands
    waiting = Undefined("not rolled")
    yield Figures(
        {"Roll": roll or waiting, "Action": frequencies.action(roll) if roll else waiting}
    )
    head, *rows = frequencies.summary()
    tiles = {
        str(number): Tile(series=index, detail=band.action, chosen=number == roll)
        for index, band in enumerate(bands)
        for number in band.numbers
    }
    keys = [f"{band.action} {core.span(band)}" for band in bands]
    yield TileMap(
        Table("The action for each number", head, rows), tiles, 10, keys=keys, sets="roll"
    )
    yield Call("gecko.map_frequencies({})", {band.action: len(band.numbers) for band in bands})
