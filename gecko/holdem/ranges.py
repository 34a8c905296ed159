"""Ranges: the hands that a player may hold, each with an exact weight. No NumPy."""

import re
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import islice
from math import gcd, lcm
from typing import Any, TypeAlias

from gecko.holdem.cards import Cards, CardsLike, parse_cards
from gecko.holdem.combos import COMBOS, combo_index, combos_with
from gecko.holdem.notation.items import CARD, EVERY_COMBO
from gecko.holdem.notation.reader import FULL, MAX_ITEMS, Weight, read_weights
from gecko.holdem.notation.writer import write_weights
from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import parse_probability

MAX_SCALE_DIGITS = 45

_GAP = r"[\s,;\[\]()\ufe0e\ufe0f\ufeff\u200b]*+"
_ONE_CARD = re.compile(f"{_GAP}{CARD}{_GAP}")
_TWO_CARDS = re.compile(f"{_GAP}{CARD}{_GAP}{CARD}{_GAP}")


class Range(Mapping[Cards, Fraction]):
    """An immutable mapping from two-card hands to weights above 0 and up to 1.

    `parse_range` makes one, and `str` gives a short form that parses back. Keys have the higher
    card first; a look-up takes two cards in any order or spelling.

    >>> hands = parse_range("QQ+, AKs:50%")
    >>> print(hands, len(hands), hands.total, hands["Kh Ah"])
    QQ+,AKs:0.5 22 20 1/2
    """

    __slots__ = ("_indices", "_scale", "_units")

    def __init__(self, indices: tuple[int, ...], units: tuple[int, ...], scale: int = 1) -> None:
        common = 1 if scale == 1 else gcd(scale, *units)
        self._indices = indices
        self._units = units if common == 1 else tuple(unit // common for unit in units)
        self._scale = scale // common

    @property
    def indices(self) -> tuple[int, ...]:
        """Where the hands stand among the 1,326 of `gecko.holdem.combos.COMBOS`, ascending."""
        return self._indices

    @property
    def units(self) -> tuple[int, ...]:
        """Each hand's weight times `scale`, in the order of `indices`."""
        return self._units

    @property
    def scale(self) -> int:
        """The least common denominator of the weights."""
        return self._scale

    @property
    def total(self) -> Fraction:
        """The sum of the weights: the number of combos, counting a half-weight one as half."""
        return Fraction(sum(self._units), self._scale)

    @property
    def hand(self) -> Cards | None:
        """The hand, if the range holds just one."""
        return COMBOS[self._indices[0]] if len(self._indices) == 1 else None

    def dense(self) -> list[int]:
        """`units` spread over all 1,326 combos, with 0 for those that are not held."""
        spread = [0] * len(COMBOS)
        for combo, unit in zip(self._indices, self._units, strict=True):
            spread[combo] = unit
        return spread

    def without(self, cards: CardsLike) -> "Range":
        """The hands that hold none of `cards`. There may be none left.

        >>> print(parse_range("AA").without("As Ah"))
        AdAc
        """
        gone = {combo for card in parse_cards(cards) for combo in combos_with(card)}
        return self.only(set(self._indices) - gone)

    def only(self, combos: Container[int]) -> "Range":
        """The hands whose indices are among `combos`."""
        kept = [i for i, combo in enumerate(self._indices) if combo in combos]
        indices, units = (tuple([each[i] for i in kept]) for each in (self._indices, self._units))
        return Range(indices, units, self._scale)

    def repainted(self, hands: "Range", weight: Fraction) -> "Range":
        """This range with each of `hands` at `weight`. Weight 0 takes them out."""
        weights = {c: (u, self._scale) for c, u in zip(self._indices, self._units, strict=True)}
        return _from_weights(weights | dict.fromkeys(hands.indices, weight.as_integer_ratio()))

    def __getitem__(self, hand: CardsLike) -> Fraction:
        try:
            combo = hand_index(hand)
        except InputError:
            raise KeyError(hand) from None
        place = bisect_left(self._indices, combo)
        if self._indices[place : place + 1] != (combo,):
            raise KeyError(hand)
        return Fraction(self._units[place], self._scale)

    def __iter__(self) -> Iterator[Cards]:
        return map(COMBOS.__getitem__, self._indices)

    def __len__(self) -> int:
        return len(self._indices)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return super().__eq__(other)
        return (self.indices, self.units, self.scale) == (other.indices, other.units, other.scale)

    def __hash__(self) -> int:
        return hash((self._indices, self._units, self._scale))

    def __str__(self) -> str:
        return write_weights(self.dense(), self._scale)

    def __repr__(self) -> str:
        return f"parse_range({str(self)!r})"


RangeLike: TypeAlias = str | Mapping[Any, Any] | Iterable[Any]

RANDOM = Range(tuple(EVERY_COMBO), (1,) * len(COMBOS))


def parse_range(text: RangeLike) -> Range:
    """A range from its notation, such as `TT+, AQs+, KQo:0.5`, `15%` or `Ah Kh`.

    Args:
        text: The notation. A `Range`, two cards, a list of hands, or a mapping from hands to
            weights also serves.

    Raises:
        InputError: If any of the text is not understood, or it leaves no hand.

    >>> parse_range("[50]AQo, KQs[/50]; 22-55, T9s+")
    parse_range('55-22,AKs-T9s,AQo:0.5')
    >>> parse_range({"AA": 1, "A♥ K♥": "1/3"})
    parse_range('AA,AhKh:1/3')
    """
    if isinstance(text, str) and text in ("random", "any", "*", "100%"):
        return RANDOM
    if isinstance(text, str) and _TWO_CARDS.fullmatch(text.lower()):
        return Range((hand_index(text),), (1,))
    if isinstance(text, Range) and text:
        return text
    weights = _weights(text)
    if not weights:
        raise InputError("Enter a hand or a range, such as AhKh, or TT+,AQs+, or random.")
    if not (found := _from_weights(weights)):
        raise InputError(f"{quote(text)} leaves no hands: every weight is 0.")
    return found


def hand_index(hand: CardsLike) -> int:
    """Where two cards, in any spelling, stand in `COMBOS`."""
    cards = parse_cards(hand)
    if len(cards) != 2:
        raise InputError(f"A hand has two cards, as in AhKh; {quote(cards)} has {len(cards)}.")
    return combo_index(*cards)


def _weights(source: RangeLike) -> dict[int, Weight]:
    if isinstance(source, str):
        is_hand = _TWO_CARDS.fullmatch(source.lower())
        return {hand_index(source): FULL} if is_hand else read_weights(source)
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise InputError(f"{quote(source)} is not a range. Try text such as TT+,AQs+.")
    items = list(islice(source, MAX_ITEMS + 1))
    if len(items) > MAX_ITEMS:
        raise InputError(f"That range is too long: the limit is {MAX_ITEMS:,} items.")
    if isinstance(source, Mapping):
        return {
            combo: (top * weight.numerator, bottom * weight.denominator)
            for hands, weight in zip(items, map(parse_probability, source.values()), strict=True)
            for combo, (top, bottom) in _entry(hands).items()
        }
    if items and all(map(_is_card, items)):
        return {hand_index(items): FULL}
    return {combo: weight for hands in items for combo, weight in _entry(hands).items()}


def _entry(hands: CardsLike) -> dict[int, Weight]:
    return _weights(hands) if isinstance(hands, str) else {hand_index(hands): FULL}


def _is_card(item: object) -> bool:
    if isinstance(item, str):
        return bool(_ONE_CARD.fullmatch(item.lower()))
    return not isinstance(item, Iterable)


def _from_weights(weights: dict[int, Weight]) -> Range:
    distinct = set(weights.values())
    if distinct == {FULL}:
        return Range(tuple(sorted(weights)), (1,) * len(weights))
    scale = 1
    for bottom in {bottom // gcd(top, bottom) for top, bottom in distinct}:
        if (scale := lcm(scale, bottom)) > 10**MAX_SCALE_DIGITS:
            raise InputError(
                f"These weights are too fine: they need over {MAX_SCALE_DIGITS} digits "
                "between them. Round them to decimals, such as 0.333333."
            )
    held = sorted(combo for combo, (top, _) in weights.items() if top)
    units = [top * scale // bottom for top, bottom in map(weights.__getitem__, held)]
    return Range(tuple(held), tuple(units), scale)
