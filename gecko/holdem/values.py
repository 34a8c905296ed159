"""The 7,462 values of a poker hand. The ranking rules are written here, once. No NumPy."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from itertools import accumulate, combinations
from typing import TypeAlias

from gecko.holdem.cards import RANK_NAMES, RANKS
from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import NumberLike, parse_whole

Ranks: TypeAlias = tuple[int, ...]

FIVE, ACE = RANKS.index("5"), RANKS.index("A")

# The five ranks of each straight, by its top card. Below the deuce comes the ace again.
STRAIGHTS = {top: tuple((top - i) % 13 for i in range(5)) for top in range(FIVE, ACE + 1)}


class Category(IntEnum):
    """The nine kinds of hand, weakest to strongest. A royal flush is the top straight flush.

    >>> print(Category.TWO_PAIR, Category.TWO_PAIR.values)
    two pair range(4138, 4996)
    """

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def values(self) -> range:
        """The values of this category."""
        return range(_STARTS[self], _STARTS[self + 1])

    @property
    def suited(self) -> bool:
        """Whether all five cards share a suit."""
        return self in (Category.FLUSH, Category.STRAIGHT_FLUSH)

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


def _kickers(count: int, *taken: int) -> list[Ranks]:
    """Each choice of `count` ranks not yet taken, high card leading, weakest choice on top."""
    return list(combinations([r for r in range(ACE, -1, -1) if r not in taken], count))[::-1]


def _rungs() -> dict[Category, list[Ranks]]:
    """The five ranks of every value, in order of strength."""
    runs = {tuple(sorted(run, reverse=True)) for run in STRAIGHTS.values()}
    unconnected = [ranks for ranks in _kickers(5) if ranks not in runs]
    return {
        Category.HIGH_CARD: unconnected,
        Category.PAIR: [(a, a, b, c, d) for a in range(13) for b, c, d in _kickers(3, a)],
        Category.TWO_PAIR: [(a, a, b, b, c) for a, b in _kickers(2) for (c,) in _kickers(1, a, b)],
        Category.THREE_OF_A_KIND: [(a, a, a, b, c) for a in range(13) for b, c in _kickers(2, a)],
        Category.STRAIGHT: list(STRAIGHTS.values()),
        Category.FLUSH: unconnected,
        Category.FULL_HOUSE: [(a, a, a, b, b) for a in range(13) for (b,) in _kickers(1, a)],
        Category.FOUR_OF_A_KIND: [(a, a, a, a, b) for a in range(13) for (b,) in _kickers(1, a)],
        Category.STRAIGHT_FLUSH: list(STRAIGHTS.values()),
    }


RUNGS = _rungs()
_STARTS = list(accumulate(map(len, RUNGS.values()), initial=1))
BEST = _STARTS[-1] - 1

_NAMES = {
    Category.HIGH_CARD: "{one} high, {rest}",
    Category.PAIR: "pair of {many}, {rest} kickers",
    Category.TWO_PAIR: "{many} and {others}, {last} kicker",
    Category.THREE_OF_A_KIND: "three {many}, {rest} kickers",
    Category.STRAIGHT: "{one}-high straight",
    Category.FLUSH: "{one}-high flush, {rest}",
    Category.FULL_HOUSE: "{many} full of {others}",
    Category.FOUR_OF_A_KIND: "four {many}, {last} kicker",
    Category.STRAIGHT_FLUSH: "{one}-high straight flush",
}


def plural(rank: int) -> str:
    """A rank as several of it are called: "sixes", "aces"."""
    return RANK_NAMES[rank] + ("es" if RANKS[rank] == "6" else "s")


def _read_ranks(text: str) -> Ranks:
    return tuple(RANKS.find(c) for c in text.upper().replace("10", "T") if c not in " ,-")


class HandValue(int):
    """A hand's strength, from 1 (7-5-4-3-2 unsuited) to 7462 (a royal flush). Higher wins.

    >>> value = HandValue(4587)
    >>> value.category, value.ranks
    (<Category.TWO_PAIR: 2>, (9, 4, 11))
    >>> HandValue.of(Category.TWO_PAIR, "J6K").name
    'Jacks and sixes, king kicker'
    """

    __slots__ = ()

    def __new__(cls, value: NumberLike) -> "HandValue":
        return VALUES[parse_whole(value, 1, BEST, "A hand value") - 1]

    @classmethod
    def of(cls, category: Category, ranks: str | Iterable[int]) -> "HandValue":
        """The value with this descriptor: its category, and its deciding ranks in order."""
        given = ranks if isinstance(ranks, str) else tuple(ranks)
        key = given if isinstance(given, tuple) else _read_ranks(given)
        known = descriptors(category)
        if key not in known:
            example = "".join(RANKS[rank] for rank in max(known))
            raise InputError(
                f"No {category} has the deciding ranks {quote(given)}. "
                f"Give each once, in the order in which they decide, as in {example}."
            )
        return known[key]

    @classmethod
    def from_cactus_kev(cls, number: NumberLike) -> "HandValue":
        """The value of a number on Cactus Kev's scale, where 1 is the royal flush."""
        return VALUES[-parse_whole(number, 1, BEST, "A number on Cactus Kev’s scale")]

    @property
    def cactus_kev(self) -> int:
        """This value on Cactus Kev's scale, which treys and phevaluator use."""
        return BEST + 1 - self

    @property
    def category(self) -> Category:
        """The kind of hand."""
        return _CATEGORIES[self - 1]

    @property
    def card_ranks(self) -> Ranks:
        """The ranks of the five cards in the order in which they count, 0 for a deuce."""
        category = self.category
        return RUNGS[category][self - _STARTS[category]]

    @property
    def ranks(self) -> Ranks:
        """The deciding ranks, each once and in order. A straight has only its top card."""
        if self.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
            return self.card_ranks[:1]
        return tuple(dict.fromkeys(self.card_ranks))

    @property
    def name(self) -> str:
        """The hand as a dealer would call it. No two values share a name."""
        if self == BEST:
            return "Royal flush"
        top, *rest = dict.fromkeys(self.card_ranks)
        name = _NAMES[self.category].format(
            one=RANK_NAMES[top],
            many=plural(top),
            others=plural(rest[0]),
            rest="-".join(RANK_NAMES[rank] for rank in rest),
            last=RANK_NAMES[rest[-1]],
        )
        return name.capitalize()

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{int(self)}: {self.name}>"


# Every value in order, so value v is VALUES[v - 1].
VALUES = tuple([int.__new__(HandValue, value) for value in range(1, BEST + 1)])
_CATEGORIES = [category for category, rungs in RUNGS.items() for _ in rungs]


@cache
def descriptors(category: Category) -> dict[Ranks, HandValue]:
    """The values of a category by their deciding ranks, weakest to strongest."""
    return {VALUES[value - 1].ranks: VALUES[value - 1] for value in category.values}


# The key of some cards is the sum of these: a number in base 5 whose digits count each rank.
RANK_KEYS = tuple(5**rank for rank in range(13))
# One suit holds a rank once at most, so its key needs just a bit for each.
RANK_BITS = tuple(1 << rank for rank in range(13))


@cache
def five_card_keys(suited: bool) -> dict[int, HandValue]:
    """The value of five cards: by RANK_BITS if they are all of one suit, else by RANK_KEYS."""
    k = RANK_BITS if suited else RANK_KEYS
    return {
        k[a] + k[b] + k[c] + k[d] + k[e]: value
        for category, rungs in RUNGS.items()
        if category.suited == suited
        for (a, b, c, d, e), value in zip(rungs, VALUES[_STARTS[category] - 1 :], strict=False)
    }
