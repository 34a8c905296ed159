"""The values inside a view, and how each reads as HTML, text and JSON."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from gecko.holdem.cards import RANKS, SUIT_SYMBOLS, SUITS, Card, Cards
from gecko.probability.inexact import Estimate, Root
from gecko.probability.printing import FOLD_LENGTH, decimal, fold, percent, ratio
from gecko.probability.results import chance_text
from gecko.views.markup import Html, join, tag

Json: TypeAlias = "str | int | float | list[Json] | dict[str, Json] | None"
Quantity: TypeAlias = int | Fraction | Estimate | Root


class Cell(ABC):
    """One value. `quantity` is the number that it stands for, if any."""

    quantity: Quantity | None = None

    @abstractmethod
    def html(self) -> Html: ...

    @abstractmethod
    def text(self) -> str: ...

    def json(self) -> Json:
        """Fractions are strings, as are integers too large for a reader that parses to floats."""
        match self.quantity:
            case None:
                return self.text()
            case Estimate(value, error):
                return {"estimate": value, "error": error}
            case Root(square):
                return {"square_root_of": ratio(square)}
            case int(count) if abs(count) < 2**53:
                return int(count)
            case exact:
                return ratio(exact)


Value: TypeAlias = Cell | Quantity | Cards | str | None


def exact_html(x: Fraction | int, rounded: str | None, fraction: bool = True) -> Html:
    """`x` as a <data> element that shows a rounded form, the fraction, or both."""
    # Tables have hundreds of these, so the markup is written out. Only `rounded` can hold text.
    whole = ratio(x)
    parts = [f'<span class="rounded">{join(rounded)}</span>'] if rounded else []
    if fraction:
        short = fold(whole)
        shown = short.replace("/", "/<wbr>") if len(short) > 12 else short
        if short == whole:
            parts.append(f'<span class="fraction">{shown}</span>')
        else:
            parts.append(f'<button type="button" class="fraction" data-unfold>{shown}</button>')
    return Html(f'<data value="{whole}">{" ".join(parts)}</data>')


def _estimate_html(value: str, error: str) -> Html:
    parts = (
        tag("span", f"≈ {value}", class_="rounded"),
        " ",
        tag("span", f"± {error}", class_="fraction"),
    )
    return tag("span", parts, class_="estimate")


class Words(Cell):
    """Plain text."""

    def __init__(self, words: str) -> None:
        self.words = words

    def html(self) -> Html:
        return join(self.words)

    def text(self) -> str:
        return self.words


class Undefined(Cell):
    """A quantity that has no meaning for this input."""

    def __init__(self, words: str = "undefined") -> None:
        self.words = words

    def html(self) -> Html:
        return tag("span", self.words, class_="undefined")

    def text(self) -> str:
        return self.words

    def json(self) -> Json:
        return None


class Chance(Cell):
    """A probability, as percentage and fraction. `brief` leaves the fraction out of sight."""

    quantity: Fraction | Estimate

    def __init__(self, chance: Fraction | Estimate, places: int = 2, brief: bool = False) -> None:
        self.quantity, self.places, self.brief = chance, places, brief

    def html(self) -> Html:
        x = self.quantity
        if isinstance(x, Estimate):
            return _estimate_html(percent(x.value, self.places), percent(x.error, self.places))
        return exact_html(x, percent(x, self.places), x.denominator > 1 and not self.brief)

    def text(self) -> str:
        x = self.quantity
        return percent(x, self.places) if self.brief and isinstance(x, Fraction) else chance_text(x)


class Number(Cell):
    """Any other quantity, as decimal and fraction. `form` places it in text, as in "1 in {}"."""

    quantity: Quantity

    def __init__(
        self,
        number: Quantity,
        places: int = 3,
        form: str = "{}",
        brief: bool = False,
        trim: bool = True,
    ) -> None:
        if isinstance(number, Root) and number.rational is not None:
            number = number.rational
        self.quantity, self.places, self.form, self.brief, self.trim = (
            number,
            places,
            form,
            brief,
            trim,
        )

    def _rounded(self, x: Fraction | int | float) -> str:
        return self.form.format(decimal(x, self.places, self.trim))

    def _needs_fraction(self, x: Fraction | int) -> bool:
        return not self.brief and (x.denominator > 1 or abs(x) >= 10**FOLD_LENGTH)

    def html(self) -> Html:
        match self.quantity:
            case Estimate(value, error):
                return _estimate_html(self._rounded(value), decimal(error, self.places))
            case Root() as root:
                rounded = tag("span", self._rounded(root.approximate()), class_="rounded")
                surd = tag("span", fold(str(root)), class_="fraction")
                return tag("data", rounded, None if self.brief else (" ", surd), value=str(root))
            case exact:
                return exact_html(exact, self._rounded(exact), self._needs_fraction(exact))

    def text(self) -> str:
        match self.quantity:
            case Estimate(value, error):
                return f"≈ {self._rounded(value)} ± {decimal(error, self.places)}"
            case Root() as root:
                return f"{self._rounded(root.approximate())} ({fold(str(root))})"
            case exact if self._needs_fraction(exact):
                return f"{self._rounded(exact)} ({fold(ratio(exact))})"
            case exact:
                return self._rounded(exact)


class Ratio(Cell):
    """A fraction alone, as `56/75`."""

    quantity: Fraction

    def __init__(self, fraction: Fraction) -> None:
        self.quantity = fraction

    def html(self) -> Html:
        return exact_html(self.quantity, None)

    def text(self) -> str:
        return fold(ratio(self.quantity))


def card_face(card: Card) -> Html:
    """The rank and pip of a card."""
    rank = RANKS[card.rank].replace("T", "10")
    return Html(f"<b>{rank}</b><i>{SUIT_SYMBOLS[card.suit]}</i>")


@cache
def _card_html(card: Card, playing: bool) -> Html:
    return tag(
        "span", card_face(card), class_=f"card {SUITS[card.suit]}{'' if playing else ' idle'}"
    )


class Hand(Cell):
    """Playing cards. With `playing`, the cards outside it are faded."""

    def __init__(self, cards: Iterable[Card], playing: Collection[Card] | None = None) -> None:
        self.cards = Cards(cards)
        self.playing = self.cards if playing is None else playing

    def html(self) -> Html:
        faces = [_card_html(card, card in self.playing) for card in self.cards]
        label = ", ".join(card.name for card in self.cards) or "no cards"
        return tag("span", faces, class_="hand", role="img", aria_label=label)

    def text(self) -> str:
        return " ".join(str(card) if card in self.playing else f"({card})" for card in self.cards)


class Phrase(Cell):
    """Several values read as one, such as a sentence with figures in it."""

    def __init__(self, *parts: Value) -> None:
        self.parts = [cell(part) for part in parts]

    def html(self) -> Html:
        return join(part.html() for part in self.parts)

    def text(self) -> str:
        return "".join(part.text() for part in self.parts)


def cell(value: Value) -> Cell:
    """A bare Fraction or Estimate is a chance, and a bare int a count."""
    match value:
        case str():
            return Words(value)
        case Card():
            return Hand([value])
        case Cards():
            return Hand(value)
        case Cell():
            return value
        case Fraction() | Estimate():
            return Chance(value)
        case int() | Root():
            return Number(value)
        case None:
            return Undefined()
    raise TypeError(f"A view cannot show a {type(value).__name__}. Use a Fraction, an int or text.")
