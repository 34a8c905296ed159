"""Buttons among the equity explorer's results, each of which changes one of its inputs."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from gecko.explorers.framework.inputs import edit_button
from gecko.explorers.range_input import RangeInput
from gecko.holdem.cards import Cards
from gecko.holdem.hits import Draw, Made, range_hits
from gecko.probability.inexact import Estimate
from gecko.views import Block, Chance
from gecko.views.cells import Json
from gecko.views.markup import Child, Html, tag

_MADE = list(Made)
_STRONG_DRAWS = [Draw.NUT_FLUSH_DRAW, Draw.FLUSH_DRAW, Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT]


def _or_better(made: Made) -> list[Made | Draw]:
    return [*_MADE[: _MADE.index(made) + 1]]


FILTERS = {
    "Two pair or better": _or_better(Made.TWO_PAIR),
    "Top pair or better": _or_better(Made.TOP_PAIR),
    "Top pair or better, and big draws": [*_or_better(Made.TOP_PAIR), *_STRONG_DRAWS],
    "Any pair or draw": [*_or_better(Made.WEAK_PAIR), *_STRONG_DRAWS, Draw.GUTSHOT],
}


class SeatInput(RangeInput):
    """A player's range. The action `keep|<board>|<filter>` narrows it to how it hits a board."""

    def edit(self, text: str, action: str) -> str:
        if not action.startswith("keep|"):
            return super().edit(text, action)
        _, board, name = action.split("|")
        return str(range_hits(text, board).having(*FILTERS[name]))


class _PageOnly(Block):
    """A help to using the live page, which other displays leave out."""

    def text(self) -> str:
        return ""

    def json(self) -> dict[str, Json]:
        return {"type": "control"}


class Glance(_PageOnly):
    """The equities again, pinned to the window while a grid is painted far above the results."""

    def __init__(self, shares: Mapping[str, Fraction | Estimate]) -> None:
        self.shares = shares

    def html(self) -> Html:
        shares = (
            tag("span", f"{name} ", tag("b", Chance(share, brief=True).text()))
            for name, share in self.shares.items()
        )
        return tag("p", shares, class_="glance", hidden=True, aria_hidden="true")


class Buttons(_PageOnly):
    """A labelled row of buttons."""

    def __init__(self, label: str, buttons: Child, **attributes: str | int) -> None:
        self.label, self.buttons, self.attributes = label, buttons, attributes

    def html(self) -> Html:
        label = tag("span", self.label) if self.label else None
        return tag("div", label, self.buttons, class_="buttons", **self.attributes)


def _set_button(words: str, field: str, value: str, pressed: str | None = None) -> Html:
    return tag(
        "button",
        words,
        type="button",
        class_="small",
        data_set=field,
        value=value,
        aria_pressed=pressed,
    )


def exact_button() -> Buttons:
    """Turns an estimate into a count."""
    return Buttons("", _set_button("Count every deal", "exact", "yes"))


def hide_combos_button() -> Buttons:
    """Undoes the choice of a square on a heat map."""
    return Buttons("", _set_button("Hide the combos", "combos", ""))


def player_buttons(names: Sequence[str], chosen: int) -> Buttons:
    """Chooses whose details follow."""
    buttons = [
        _set_button(name, "focus", str(seat + 1), str(seat == chosen).lower())
        for seat, name in enumerate(names)
    ]
    return Buttons("Details for", buttons)


def narrowing_buttons(name: str, seat: int, board: Cards, kinds: set[Made | Draw]) -> Buttons:
    """Rewrites a player's range as the part that plays on. `kinds` are those that it has."""
    buttons = [
        edit_button(words, f"keep|{board}|{words}", disabled=kinds.isdisjoint(kept))
        for words, kept in FILTERS.items()
    ]
    return Buttons(f"Cut {name}’s range to", buttons, data_field="players", data_index=seat)
