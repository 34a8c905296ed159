"""The kinds of input. Each reads its text, and may draw an aid that edits that text.

The page knows three kinds of aid, and nothing about what they mean:

- A button with `data-edit` sends that action to `Input.edit`.
- A range control with `data-format` writes its position into the text, in place of `{}`.
- Dragging over the buttons inside `data-paint` sends their actions as one, joined by spaces and
  led by the value of the field's `data-brush` control, if it has one.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypedDict, Unpack

from gecko.holdem.cards import DECK, SUITS, Card, Cards, parse_cards
from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import parse_probability, parse_whole
from gecko.views.cells import Hand, card_face
from gecko.views.maps import GRID_CARDS
from gecko.views.markup import Child, Html, tag

Attributes = dict[str, str | int | bool | None]


class Options(TypedDict, total=False):
    """What any input may add to its label and default.

    Attributes:
        hint: A line under the control, and the command line's help.
        main: Whether it is positional on the command line.
        example: Whether its default just belongs to the page's example, so that a command which
            asks its own question must give it. Main inputs do.
        usual: Its text in such a command, if it is left out.
        optional: Whether empty text is allowed, and gives None.
        advanced: Whether it is folded away under "More options".
        wide: Whether it takes the form's whole width.
        when: The name of a Choice, and those of its values under which this input shows.
    """

    hint: str
    main: bool
    example: bool
    usual: str
    optional: bool
    advanced: bool
    wide: bool
    when: tuple[str, Collection[str]]


class Input:
    """A text box, read by `parse`. With more than one line it takes pasted lists."""

    def __init__(
        self,
        label: str,
        default: str,
        parse: Callable[[str], Any] = str,
        lines: int = 1,
        **options: Unpack[Options],
    ) -> None:
        self.label, self.default, self.parse, self.lines = label, default, parse, lines
        self.options = options

    def read(self, text: str) -> Any:
        return None if self.options.get("optional") and not text.strip() else self.parse(text)

    def control(self, text: str, attributes: Attributes) -> Html:
        plain: Attributes = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}
        if self.lines > 1:
            # The HTML parser drops one newline after the start tag.
            return tag("textarea", "\n", text, rows=self.lines, **plain, **attributes)
        return tag("input", type="text", value=text, **plain, **attributes)

    def aid(self, text: str, value: Any, label: str) -> Child:
        """Markup under the control. `value` is None if the text cannot be read."""
        return None

    def edit(self, text: str, action: str) -> str:
        """The text after one of the aid's actions. An InputError leaves it as it is."""
        raise InputError(f"{self.label} has no action {quote(action)}.")


def slider(label: str, position: float | None, low: int, high: int, form: str = "{}") -> Html:
    """A slider that writes its position into the text as `form`."""
    value = low if position is None else min(max(round(position), low), high)
    return tag(
        "input",
        type="range",
        min=low,
        max=high,
        value=value,
        data_format=form,
        aria_label=f"{label}, slider",
    )


def edit_button(label: Child, action: str, **attributes: str | bool | None) -> Html:
    """A button that sends `action` to the input's `edit`."""
    return tag(
        "button", label, type="button", data_edit=action, **{"class_": "small", **attributes}
    )


class Probability(Input):
    """A probability, typed in any notation or slid in whole percents."""

    def __init__(self, label: str, default: str, **options: Unpack[Options]) -> None:
        super().__init__(label, default, parse_probability, **options)

    def aid(self, text: str, value: Any, label: str) -> Child:
        return slider(label, None if value is None else 100 * value, 0, 100, "{}%")


class Whole(Input):
    """A whole number from `low` to `high`. Its slider stops at `slide_to`, if that is given."""

    def __init__(
        self,
        label: str,
        default: str,
        low: int,
        high: int,
        slide_to: int | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(
            label, default, lambda text: parse_whole(text, low, high, "This"), **options
        )
        self.low, self.slide_to = low, slide_to or high

    def aid(self, text: str, value: Any, label: str) -> Child:
        return slider(label, value, self.low, self.slide_to)


class Choice(Input):
    """One of a few values, each with the words that the reader sees. The top one is the default."""

    def __init__(self, label: str, choices: Mapping[str, str], **options: Unpack[Options]) -> None:
        super().__init__(label, next(iter(choices)), self._choose, **options)
        self.choices = choices

    def _choose(self, text: str) -> str:
        for choice in self.choices:
            if choice.lower() == text.strip().lower():
                return choice
        raise InputError(f"{quote(text)} is not one of: {', '.join(self.choices)}.")

    def control(self, text: str, attributes: Attributes) -> Html:
        choices = {
            **self.choices,
            text: self.choices.get(text, text),
        }  # A link's bad value is kept.
        items = (
            tag("option", words, value=value, selected=value == text)
            for value, words in choices.items()
        )
        return tag("select", items, **attributes)


@cache
def _card_button(card: Card, held: bool) -> Html:
    face = tag("span", card_face(card), role="img", aria_label=card.name)
    return edit_button(
        face, str(card), class_=f"card {SUITS[card.suit]}", aria_pressed=str(held).lower()
    )


def deck_picker(held: Collection[int], label: str) -> Html:
    """A folded deck whose buttons send a card's name as their action."""
    buttons = [_card_button(card, card in held) for card in GRID_CARDS]
    deck = tag(
        "div", buttons, class_="deck", role="group", aria_label=f"{label}, deck", data_columns=13
    )
    return tag("details", tag("summary", "Pick from the deck"), deck, class_="picker")


def toggle_card(held: Sequence[int], card: str, most: int) -> str:
    """`held` with `card` put in or taken out. Past `most` cards, the oldest makes room."""
    (picked,) = parse_cards(card)
    cards = [c for c in held if c != picked] if picked in held else [*held, picked][-most:]
    return str(Cards(DECK[c] for c in cards))


class CardsInput(Input):
    """Up to `most` cards, typed or picked from a deck."""

    def __init__(
        self,
        label: str,
        default: str,
        parse: Callable[[str], Any] = parse_cards,
        most: int = 52,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(label, default, parse, **options)
        self.most = most

    def aid(self, text: str, value: Any, label: str) -> Child:
        held = Cards()
        with suppress(InputError):  # Two cards are no board yet, but they still show as picked.
            held = parse_cards(text)
        return tag("div", Hand(held).html() if held else None, class_="held"), deck_picker(
            held, label
        )

    def edit(self, text: str, action: str) -> str:
        return toggle_card(parse_cards(text), action, self.most)


class Many:
    """From `least` to `most` numbered inputs of one kind. A new one starts as its default."""

    def __init__(self, each: Input, defaults: Sequence[str], least: int, most: int) -> None:
        self.each, self.defaults, self.least, self.most = each, defaults, least, most
