"""Read the text of a range into a weight for each combo."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from gecko.holdem.combos import COMBOS
from gecko.holdem.notation.commas import with_decimal_points
from gecko.holdem.notation.hints import not_understood
from gecko.holdem.notation.items import (
    CARD,
    EVERY_COMBO,
    HAND,
    hand_combos,
    plus_combos,
    span_combos,
    top_combos,
)
from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import parse_number

MAX_RANGE_LENGTH = 200_000
MAX_ITEMS = 5_000
MAX_DEPTH = 4

# A numerator and a denominator: a solver's export has too many weights to spend a Fraction on each.
Weight: TypeAlias = tuple[int, int]
FULL: Weight = (1, 1)

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b\u2060]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_PLAIN = str.maketrans(
    {chr(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    | dict.fromkeys("\u2010\u2011\u2012–\u2014−", "-")
)
_QUOTES = re.compile("[\"'“”‘’]")

_DECIMAL = r"(?:\d++(?:\.\d*+)?|\.\d++)(?:e-?\d++)?"
_NUMBER = rf"{_DECIMAL}(?: ?/ ?{_DECIMAL})?(?: ?%)?"
_HANDS = rf"(?P<hand>{HAND})(?![.%(\d]| %)(?: ?(?P<plus>\+)| ?- ?(?P<last>{HAND}))?"
_EVERY = r"(?P<every>random|any(?: two(?: cards)?)?|\*)"
_TOP = rf"(?:top )?(?P<top>{_DECIMAL} ?%)(?! ?\()"
_WEIGHT = rf"(?: ?(?P<mark>[:@]) ?(?P<weight>{_NUMBER}))?"
_END = r"(?=[ \n,;\[\])}]|\Z)"
_ITEM = rf"(?>(?:{_HANDS}|{_EVERY}|{_TOP}|(?P<close>[\])}}])){_WEIGHT}){_END}"
_TAG = rf"\[ ?(?P<slash>/?) ?(?P<tag>{_DECIMAL}) ?%? ?\]"
_OPEN = rf"(?P<open>(?:(?P<factor>{_NUMBER})(?:(?<!%) )?)?\(|[\[{{])"
# The last two choices match whatever is left, so no text can be passed over.
_TOKEN = re.compile(rf"[ \n,;]*+(?P<token>{_ITEM}|{_TAG}|{_OPEN}|[^ \n,;]++|\Z)", re.ASCII)
_FOUR_CARDS = re.compile(rf"{CARD} {CARD} {CARD} ")
_ONLY_NUMBERS = re.compile(rf"(?:{_DECIMAL}(?:[ \n,;]++|\Z)){{{len(COMBOS)}}}", re.ASCII)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class _Group(NamedTuple):
    """A bracket that is open: how it was typed, what closes it, and its first item."""

    typed: str
    closer: str | Fraction
    weight: Weight | None
    start: int


def read_weights(text: str) -> dict[int, Weight]:
    """The last weight that `text` gives to each combo it names, zeros included."""
    if len(text) > MAX_RANGE_LENGTH:
        raise InputError(f"That range is too long: the limit is {MAX_RANGE_LENGTH:,} characters.")
    typed = _INVISIBLE.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    typed = _SPACES.sub(" ", _QUOTES.sub(" ", typed)).strip(" ")
    plain = typed.translate(_PLAIN)
    if _ONLY_NUMBERS.fullmatch(plain.strip()) and plain.lstrip()[0] in "01.":
        numbers = re.findall(_DECIMAL, plain)  # PioSOLVER's order of combos is that of COMBOS.
        return {combo: _weight(":", number) for combo, number in enumerate(numbers)}
    return _Reader(typed, with_decimal_points(plain)).read()


class _Reader:
    """One pass over a range. `typed` and `plain` align, so messages can quote what was typed."""

    def __init__(self, typed: str, plain: str) -> None:
        self.typed, self.plain = typed, plain
        self.items: list[tuple[Sequence[int], Weight | None]] = []
        self.groups: list[_Group] = []

    def read(self) -> dict[int, Weight]:
        for count, token in enumerate(_TOKEN.finditer(self.plain)):
            if count > MAX_ITEMS:
                raise InputError(f"That range is too long: the limit is {MAX_ITEMS:,} items.")
            try:
                understood = self.take(token)
            except InputError as error:
                raise InputError(f"In {quote(self.as_typed(token))}, {error}") from None
            if not understood:
                raise not_understood(self.typed, *token.span("token"))
        if self.groups:
            typed, closer, *_ = self.groups[-1]
            missing = closer if isinstance(closer, str) else f"[/{typed[1:]}"
            raise InputError(f"{quote(typed)} is never closed. Add {quote(missing)}.")
        return {combo: weight or FULL for combos, weight in self.items for combo in combos}

    def as_typed(self, token: re.Match[str]) -> str:
        return self.typed[token.start("token") : token.end()]

    def take(self, token: re.Match[str]) -> bool:
        whole, hand, plus, last, every, top, close, mark, number, slash, tag, opener, factor = (
            token.groups()
        )
        weight = _weight(mark, number) if mark else None
        if hand:
            if " " in hand and _FOUR_CARDS.match(self.plain, token.start("hand")):
                raise InputError("more cards follow. A hand has two; put commas between hands.")
            self.items.append((_hands(hand, plus, last), weight))
        elif every:
            self.items.append((EVERY_COMBO, weight))
        elif top:
            self.items.append((self.top(top, token), weight))
        elif close or slash:
            self.close(close or parse_number(tag), weight)
        elif tag:
            self.open(token, parse_number(tag), _weight("@", tag))
        elif opener:
            self.open(token, _CLOSERS[whole[-1]], _weight(":", factor) if factor else None)
        else:
            return not whole
        return True

    def top(self, number: str, token: re.Match[str]) -> Sequence[int]:
        if self.items and token[0] == f" {token['token']}" and token[0][1] != "t":
            raise InputError(
                "the percentage could be a weight or the best hands. Put a colon before a "
                "weight, as in AKs:50%, or a comma before another item."
            )
        share = parse_number(number)
        if share > 1:
            raise InputError("the percentage is too large. It can be at most 100%.")
        return top_combos(share)

    def open(self, token: re.Match[str], closer: str | Fraction, weight: Weight | None) -> None:
        if len(self.groups) == MAX_DEPTH:
            raise InputError(f"brackets are nested too deep. The limit is {MAX_DEPTH}.")
        self.groups.append(_Group(self.as_typed(token), closer, weight, len(self.items)))

    def close(self, closer: str | Fraction, weight_after: Weight | None) -> None:
        if not self.groups:
            raise InputError("a bracket closes that was never opened.")
        group = self.groups.pop()
        if closer != group.closer:
            raise InputError(f"the closing bracket does not match {quote(group.typed)}.")
        inside = self.items[group.start :]
        if not inside:
            raise InputError(f"the bracket opened by {quote(group.typed)} holds no hands.")
        for weight in filter(None, (group.weight, weight_after)):
            if any(own for _, own in inside):
                raise InputError("a hand inside the brackets gets two weights. Give it one.")
            self.items[group.start :] = inside = [(combos, weight) for combos, _ in inside]


def _hands(hand: str, plus: str | None, last: str | None) -> Sequence[int]:
    return plus_combos(hand) if plus else span_combos(hand, last) if last else hand_combos(hand)


def _weight(mark: str, text: str) -> Weight:
    """A weight from 0 to 1. After the mark `@`, the number is a percentage."""
    whole, _, places = text.partition(".")
    if len(text) < 24 and (digits := whole + places).isdigit():
        top, bottom = int(digits), 10 ** len(places)
    else:
        top, bottom = parse_number(text).as_integer_ratio()
    if mark == "@" and not text.endswith("%"):
        bottom *= 100
    if top > bottom:
        meant_percent = mark == ":" and top <= 100 * bottom and not set(text) & set("%/")
        hint = f" For a percentage, write {text}%." if meant_percent else ""
        raise InputError(f"the weight is too large. It can be at most 1, or 100%.{hint}")
    return top, bottom
