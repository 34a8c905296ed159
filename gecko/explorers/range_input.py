"""The input for a hand or a range: its text, and a 13x13 grid and a deck that edit the text."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from typing import Any, Unpack

from gecko.explorers.framework.inputs import (
    Input,
    Options,
    deck_picker,
    edit_button,
    slider,
    toggle_card,
)
from gecko.holdem.cards import DECK, Cards, parse_cards
from gecko.holdem.combos import CLASS_COMBOS, CLASSES, COMBOS
from gecko.holdem.ranges import Range, parse_range
from gecko.probability.errors import InputError
from gecko.probability.numbers import parse_probability
from gecko.probability.printing import decimal, percent
from gecko.views.cells import Hand
from gecko.views.markup import Child, Html, tag

BRUSHES = ("100%", "75%", "50%", "25%", "10%")
GROUPS = {
    "All": "random",
    "Pairs": "22+",
    "Broadway": "TT+,AT+,KT+,QT+,JT",
    "Suited": " ".join(name for name in CLASSES if name.endswith("s")),
}

_CARD_NAMES = frozenset(map(str, DECK))


class RangeInput(Input):
    """A hand or a weighted range, read by `parse_range`.

    Its actions are a card (`Ah`), `clear`, a name in `GROUPS`, or a stroke of the brush
    (`50% AA AKs`). A stroke that starts on a class that has the brush's weight erases.
    """

    def __init__(self, label: str, default: str, **options: Unpack[Options]) -> None:
        super().__init__(label, default, parse_range, lines=2, **options)

    def aid(self, text: str, value: Any, label: str) -> Child:
        hands: Range | None = value
        held = _held(text)
        fills = _fills(hands)
        grid = tag(
            "details",
            tag("summary", "Paint a range"),
            _painter(fills, hands, label),
            class_="picker painter",
        )
        return _reading(hands, fills), grid, deck_picker(held, label)

    def edit(self, text: str, action: str) -> str:
        if action == "clear":
            return ""
        if action in _CARD_NAMES:
            return toggle_card(_held(text), action, 2)
        brush, _, stroke = action.partition(" ")
        before = parse_range(text) if text.strip() and len(_held(text)) != 1 else Range((), ())
        painted = parse_range(GROUPS.get(stroke, stroke))
        start = painted if stroke in GROUPS else parse_range(stroke.split()[0])
        weight = parse_probability(brush)
        erasing = before.repainted(start, weight) == before
        return str(before.repainted(painted, Fraction(0) if erasing else weight))


def _held(text: str) -> Cards:
    """The cards of a known hand, or the one picked so far."""
    with suppress(InputError):
        if len(cards := parse_cards(text)) <= 2:
            return cards
    return Cards()


def _fills(hands: Range | None) -> list[int]:
    """How much of each class is held, in percent. Only none is 0, and only all is 100."""
    units, scale = (hands.dense(), hands.scale) if hands else ([0] * len(COMBOS), 1)
    held = [(sum([units[c] for c in combos]), scale * len(combos)) for combos in CLASS_COMBOS]
    return [
        min(max((200 * part + whole) // (2 * whole), 1), 99 + part // whole) if part else 0
        for part, whole in held
    ]


def _reading(hands: Range | None, fills: Sequence[int]) -> Html:
    """What was understood, in sight even when the grid is folded away."""
    if hands is None:
        return tag("div", class_="understood")
    if hands.hand:
        return tag("div", Hand(hands.hand).html(), "1 combo", class_="understood held")
    weighted = f", {decimal(hands.total, 2)} by weight" if hands.total != len(hands) else ""
    count = tag(
        "span",
        tag("strong", f"{len(hands):,} combos"),
        weighted,
        tag("br"),
        f"{percent(hands.total / len(COMBOS), 1)} of all hands",
    )
    squares = "".join(
        f"M{cell % 13} {cell // 13 + 1}h1v-{max(fill, 20) / 100}h-1z"
        for cell, fill in enumerate(fills)
        if fill
    )
    picture = tag("svg", tag("path", d=squares), viewBox="0 0 13 13", aria_hidden="true")
    return tag("div", picture, count, class_="understood")


def _painter(fills: Sequence[int], hands: Range | None, label: str) -> Child:
    grid = tag(
        "div",
        map(_square, range(len(CLASSES)), fills),
        class_="range-grid",
        role="group",
        aria_label=f"{label}, grid of hands",
        data_paint=True,
        data_columns=13,
    )
    size = float(100 * hands.total / len(COMBOS)) if hands else None
    top = tag(
        "label", "Best hands", slider(f"{label}, best hands", size, 1, 100, "{}%"), class_="top"
    )
    brush = tag(
        "select",
        (tag("option", weight) for weight in BRUSHES),
        data_brush=True,
        aria_label=f"{label}, brush weight",
    )
    groups = tag("span", (edit_button(name, name) for name in GROUPS), data_paint=True)
    buttons = tag("label", "Weight ", brush), groups, edit_button("Clear", "clear")
    return grid, top, tag("div", buttons, class_="buttons")


@lru_cache(maxsize=4096)  # Ten seats redraw 1,690 squares at each keystroke, and few have changed.
def _square(cell: int, fill: int) -> Html:
    name, partly = CLASSES[cell], 0 < fill < 100
    return edit_button(
        name,
        name,
        class_="pair" if len(name) == 2 else None,
        style=f"--fill:{fill}%" if partly else None,
        aria_pressed="mixed" if partly else str(fill > 0).lower(),
        aria_label=f"{name}, {fill}%" if partly else None,
    )
