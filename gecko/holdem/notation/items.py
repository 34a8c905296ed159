"""What one item of a range stands for: `AKs`, `TT+`, `A5s-A2s`, `AhKh` or `15%`."""

import re
from fractions import Fraction
from functools import cache
from itertools import accumulate, chain

from gecko.holdem.cards import RANKS, parse_cards
from gecko.holdem.combos import CLASS_COMBOS, CLASSES, COMBOS, class_index, combo_index
from gecko.probability.errors import InputError, quote

RANK = r"(?:[2-9tjqka]|10)"
CARD = rf"{RANK}[cdhs♠-♧]"
HAND = rf"(?:{CARD} ?{CARD}|{RANK}{RANK}[so]?)"

EVERY_COMBO = range(len(COMBOS))

_ACE = 12
_ONE_CARD = re.compile(CARD)

# "" for any suits, "s" or "o" for a class, or the suits of the higher and the lower card.
_Suits = str | tuple[int, int]


@cache
def hand_combos(hand: str) -> tuple[int, ...]:
    """The combos of text that matches `HAND`."""
    return _combos(*_shape(hand))


@cache
def plus_combos(hand: str) -> tuple[int, ...]:
    """`hand` and better: pairs and connectors climb both cards, and other hands the kicker."""
    high, low, suits = _shape(hand)
    if high - low <= 1:
        return _joined([(high + up, low + up) for up in range(_ACE - high + 1)], suits)
    return _joined([(high, kicker) for kicker in range(low, high)], suits)


def span_combos(first: str, last: str) -> tuple[int, ...]:
    """The hands from `first` to `last`, which share their top card or the gap between cards."""
    ends = _shape(first), _shape(last)
    (high, low, suits), (top, top_low, other_suits) = sorted(ends, key=lambda end: end[:2])
    if suits != other_suits:
        raise InputError("its two ends differ in suits. Write both alike, as in A5s-A2s.")
    if high - low == top - top_low:
        return _joined([(high + up, low + up) for up in range(top - high + 1)], suits)
    if high == top != top_low:
        return _joined([(high, kicker) for kicker in range(low, top_low + 1)], suits)
    raise InputError(
        "its two ends must be pairs (22-55), or share a top card (A5s-A2s) or a gap (T9s-65s)."
    )


def top_combos(share: Fraction) -> tuple[int, ...]:
    """The best classes, in the number that comes nearest to `share` of all combos."""
    if not share:
        return ()
    order, sizes = _ranked()
    wanted = share.numerator * len(COMBOS)
    return order[: min(sizes, key=lambda size: abs(size * share.denominator - wanted))]


@cache
def _ranked() -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Every combo, best first, and the count reached at the end of each class."""
    from gecko.holdem.ranking import RANKING

    classes = [CLASS_COMBOS[CLASSES.index(name)] for name in RANKING]
    return tuple(chain(*classes)), tuple(accumulate(map(len, classes)))


def _shape(hand: str) -> tuple[int, int, _Suits]:
    if _ONE_CARD.match(hand):
        second, first = sorted(parse_cards(hand))
        return first.rank, second.rank, (first.suit, second.suit)
    letters = hand.replace("10", "t").upper()
    low, high = sorted(map(RANKS.index, letters[:2]))
    if high == low and letters[2:]:
        raise InputError(f"a pair takes no s or o. Write {quote(letters[:2])}.")
    return high, low, letters[2:].lower()


def _combos(high: int, low: int, suits: _Suits) -> tuple[int, ...]:
    if isinstance(suits, tuple):
        return (combo_index(4 * high + suits[0], 4 * low + suits[1]),)
    suited = CLASS_COMBOS[class_index(high, low, True)]
    if suits == "s" or high == low:
        return suited
    offsuit = CLASS_COMBOS[class_index(high, low, False)]
    return offsuit if suits == "o" else suited + offsuit


def _joined(ranks: list[tuple[int, int]], suits: _Suits) -> tuple[int, ...]:
    return tuple(chain.from_iterable(_combos(high, low, suits) for high, low in ranks))
