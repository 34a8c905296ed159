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
_Item: TypeAlias = tuple[Sequence[int], Weight | None]
_LABELLED_ITEMS = 3

_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b\u2060]")
_PLAIN = str.maketrans(
    {chr(code): chr(code).lower() for code in range(ord("A"), ord("Z") + 1)}
    | dict.fromkeys("\u2010\u2011\u2012–\u2014−", "-")
)
_QUOTES = re.compile("[\"'“”‘’]")

_DECIMAL = r"(?:\d++(?:\.\d*+)?|\.\d++)(?:e[+-]?\d++)?"
_NUMBER = rf"{_DECIMAL}(?: ?/ ?{_DECIMAL})?(?: ?%)?"
_HANDS = rf"(?P<hand>{HAND})(?![.%(\d]| %)(?:(?P<plus>\+| \+(?! \w))| ?- ?(?P<last>{HAND}))?"
_EVERY = r"(?P<every>random|any(?: two(?: cards)?)?|\*)"
_TOP = rf"(?:top )?(?P<top>{_DECIMAL} ?%)(?! ?\()"
_WEIGHT = rf"(?: ?(?P<mark>[:@]) ?(?P<weight>{_NUMBER}))?"
_END = r"(?=[ \n,;\[\])}]|\Z)"
_ITEM = rf"(?>(?:{_HANDS}|{_EVERY}|{_TOP}|(?P<close>[\])}}])){_WEIGHT})(?(close)|{_END})"
_TAG = rf"\[ ?(?P<slash>/?) ?(?P<tag>{_DECIMAL}) ?%? ?\]"
_OPEN = rf"(?P<open>(?:(?P<factor>{_NUMBER})(?:(?<!%) )?)?\(|[\[{{])"
# The last two choices match whatever is left, so no text can be passed over.
_TOKEN = re.compile(rf"[ \n,;]*+(?P<token>{_ITEM}|{_TAG}|{_OPEN}|[^ \n,;]++|\Z)", re.ASCII)
_FOUR_CARDS = re.compile(rf"{CARD} {CARD} {CARD} ")
_ONLY_NUMBERS = re.compile(rf"(?:{_DECIMAL}(?:[ \n,;]++|\Z)){{{len(COMBOS)}}}", re.ASCII)
_CELL = r"[01](?:[.,]\d*+)?|\d(?:[.,]\d*+)?e[+-]\d++|\.\d++|[\d.,]++ ?%"
_ROW = re.compile(rf"({HAND}\+?) ?[ ,;] ?({_CELL})[ ,;]*+", re.IGNORECASE | re.ASCII)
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
    lines = _QUOTES.sub(" ", typed).split("\n")
    typed = _with_colons([" ".join(line.split()) for line in lines])
    plain = typed.translate(_PLAIN)
    if _ONLY_NUMBERS.fullmatch(plain.strip()) and plain.lstrip()[0] in "01.":
        numbers = re.findall(_DECIMAL, plain, re.ASCII)  # PioSOLVER's order is that of COMBOS.
        typed = ", ".join(f"{hand}:{n}" for hand, n in zip(COMBOS, numbers, strict=True))
        plain = typed.lower()
    return _Reader(typed, with_decimal_points(plain)).read()


def _with_colons(lines: list[str]) -> str:
    """The lines as one text. Two spreadsheet columns, hands and weights, become `hand:weight`."""
    rows = [_ROW.fullmatch(line) for line in lines]
    if sum(map(bool, rows)) > 1:
        lines = [f"{row[1]}:{row[2]}" if row else ln for row, ln in zip(rows, lines, strict=True)]
    return "\n".join(lines)


class _Reader:
    """One pass over a range. `typed` and `plain` align, so messages can quote what was typed."""

    def __init__(self, typed: str, plain: str) -> None:
        self.typed, self.plain = typed, plain
        self.items: list[_Item] = []
        self.groups: list[_Group] = []
        self.percentages: list[tuple[int, str, Fraction]] = []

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
        if len(self.percentages) == 1:
            self.refuse_label(*self.percentages[0])
        return _last_weights(self.items)

    def refuse_label(self, place: int, typed: str, share: Fraction) -> None:
        """Tools print a range's size beside it, as in `5.9%, 88+ AJs+ KQs AKo`."""
        rest = self.items[:place] + self.items[place + 1 :]
        if len(rest) >= _LABELLED_ITEMS and not self.items[place][1]:
            size = sum(top / bottom for top, bottom in _last_weights(rest).values())
            if abs(size / len(COMBOS) - share) < (0.001 if "." in typed else 0.005):
                raise InputError(
                    f"{quote(typed)} is the size of the rest of this range, so it may be a label. "
                    f"Delete it, or write {quote(f'{typed}:1')} to add the best hands."
                )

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
        if self.items and self.plain[token.start("token") - 1] == "(" == self.groups[-1].typed:
            raise InputError("the percentage in brackets may be a label. Delete it or them.")
        share = parse_number(number)
        if share > 1:
            raise InputError("the percentage is too large. It can be at most 100%.")
        self.percentages.append((len(self.items), number, share))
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


def _last_weights(items: list[_Item]) -> dict[int, Weight]:
    return {combo: weight or FULL for combos, weight in items for combo in combos}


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
