"""How many hands have each value, counted by ranks and suits without dealing any of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import compress
from math import comb
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem import tables
from gecko.holdem.cards import Cards, CardsLike, parse_cards
from gecko.holdem.evaluator import MAX_CARDS, PLAIN, SUITED
from gecko.holdem.events import EventLike, parse_event
from gecko.holdem.hands import unseen_cards
from gecko.holdem.tables import RANK_KEYS, Indices, Values
from gecko.holdem.values import BEST, VALUES, Category, HandValue
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import NumberLike, parse_whole
from gecko.probability.results import Result, chance_text

# No count passes C(52, 7), which fits a 32-bit integer and is exact in the floats of `bincount`.
Tally: TypeAlias = NDArray[np.float64]
Lookup: TypeAlias = Callable[[Indices], Values]

_CHOOSE = np.array([[comb(n, k) for k in range(5)] for n in range(5)], np.int32)
_RANK_BITS = 1 << np.arange(13)


@dataclass(frozen=True, repr=False, eq=False)
class ValueCounts(Result, Mapping[int, int]):
    """The number of hands of each value.

    As with a Counter, its keys are the values that occur, and any other value counts 0.

    Attributes:
        counts: All 7,462 counts, so that value v has `counts[v - 1]`.
    """

    counts: tuple[int, ...]

    @property
    def total(self) -> int:
        """The number of hands."""
        return sum(self.counts)

    def count(self, event: EventLike) -> int:
        """The hands in an event, such as "flush", "trips or better" or "5854-7140"."""
        span = parse_event(event)
        return sum(self.counts[span.start - 1 : span.stop - 1])

    def chance(self, event: EventLike) -> Fraction:
        """The probability of an event."""
        return Fraction(self.count(event), self.total)

    def percentile(self, value: NumberLike) -> Fraction:
        """The share of the hands that a value beats. Ties are not beaten."""
        return Fraction(sum(self.counts[: HandValue(value) - 1]), self.total)

    def summary(self) -> Sequence[Sequence[str]]:
        return [("Hand", "Count", "Chance")] + [
            (str(kind).capitalize(), f"{self.count(kind):,}", chance_text(self.chance(kind)))
            for kind in reversed(Category)
        ]

    def __getitem__(self, value: int) -> int:
        if value not in range(1, BEST + 1):
            raise KeyError(f"{quote(value)} is not a hand value. They run from 1 to {BEST}.")
        return self.counts[int(value) - 1]

    def __contains__(self, value: object) -> bool:
        return isinstance(value, int | np.integer) and bool(self.get(int(value)))

    def __iter__(self) -> Iterator[HandValue]:
        return compress(VALUES, self.counts)

    def __hash__(self) -> int:
        return hash(self.counts)

    def __len__(self) -> int:
        return BEST - self.counts.count(0)


def value_counts(n: NumberLike, known: CardsLike = "", dead: CardsLike = "") -> ValueCounts:
    """The number of n-card hands of each value.

    >>> value_counts(7).chance("quads")
    Fraction(1, 595)
    >>> value_counts(5, known="9h9d").chance("quads")
    Fraction(3, 1225)
    >>> value_counts(7, known="AsKs 4s7sKc", dead="AcKh 8h7h").count("flush")
    342

    Args:
        n: The cards in a hand, 1 to 7, known ones included. Hands of under five cards count
            as the best value that they can still reach in a full deck.
        known: Cards that every hand holds, such as hole cards and the board.
        dead: Cards that no hand holds.
    """
    with blame("n"):
        size = parse_whole(n, 1, MAX_CARDS, "The number of cards in a hand")
    with blame("known"):
        held = parse_cards(known)
        if len(held) > size:
            raise InputError(f"{quote(held)} is {len(held)} cards, too many for a hand of {size}.")
    unseen = unseen_cards(held, dead, size - len(held))
    tally = _count(_grid(held), _grid(unseen), size)
    return ValueCounts(tuple(tally[1:].astype(np.int64).tolist()))


def cumulative_counts() -> ValueCounts:
    """The number of hands of each value, over all hands of one to six cards.

    >>> cumulative_counts()[7462]
    312
    """
    by_size = [value_counts(n).counts for n in range(1, 7)]
    return ValueCounts(tuple(map(sum, zip(*by_size, strict=True))))


def _grid(cards: Cards) -> Indices:
    """A row for each suit and a column for each rank, with 1 where the card is present."""
    return np.bincount(np.array(cards, np.intp), minlength=52).reshape(13, 4).T


def _count(held: Indices, unseen: Indices, size: int) -> Tally:
    """Count every hand by its ranks alone, then move those with a flush to their true value."""
    plain, suited = _lookups(size)
    to_come, key, left = size - held.sum(), held.sum(axis=0) @ RANK_KEYS, unseen.sum(axis=0)
    drawn, ways = _draws(left, to_come)
    tally = _tally(plain(key + drawn), ways)
    # Suits with the same ranks held and unseen make the same flushes.
    suits = Counter(zip(held @ _RANK_BITS, map(tuple, unseen), strict=True))
    for (bits, in_suit), alike in suits.items():
        needed = max(min(size, 5) - int(bits).bit_count(), 0)
        for on_suit in range(needed, to_come + 1):
            on_bits, on_keys = _suit_draws(np.array(in_suit), on_suit)
            off_keys, ways = _draws(left - in_suit, to_come - on_suit)
            by_ranks = plain((key + off_keys)[:, None] + on_keys)
            true = np.maximum(by_ranks, suited(bits + on_bits))
            moved = (alike * ways).repeat(len(on_keys))
            tally += _tally(true, moved) - _tally(by_ranks, moved)
    return tally


def _lookups(size: int) -> tuple[Lookup, Lookup]:
    """The value of `size` cards by the key of their ranks, and by the ranks in their flush."""
    if size >= 5:
        return tables.plain_values, tables.FLUSH_VALUES.take
    return np.vectorize(PLAIN[size].__getitem__, "H"), np.vectorize(SUITED[size].__getitem__, "H")


def _tally(values: Values, ways: NDArray[np.integer]) -> Tally:
    return np.bincount(values.ravel(), ways, BEST + 1).astype(np.float64, copy=False)


def _draws(left: Indices, size: int) -> tuple[Indices, NDArray[np.int32]]:
    """The keys of the ranks that `size` cards can have, and the ways to draw each from `left`."""
    ways = np.ones(len(tables.multisets(size)), np.int32)
    for available, taken in zip(left, _rank_counts(size), strict=True):
        ways *= _CHOOSE[available].take(taken)
    possible = ways > 0
    return tables.multisets(size)[possible], ways[possible]


def _suit_draws(left: Indices, size: int) -> tuple[Indices, Indices]:
    """Each way to draw `size` of one suit's cards, as bits and as the key of its ranks."""
    bits, keys = _rank_sets(size)
    possible = bits & ~(left @ _RANK_BITS) == 0
    return bits[possible], keys[possible]


@cache
def _rank_counts(size: int) -> NDArray[np.uint8]:
    return np.array([tables.multisets(size) // unit % 5 for unit in RANK_KEYS], np.uint8)


@cache
def _rank_sets(size: int) -> tuple[Indices, Indices]:
    distinct = _rank_counts(size).max(axis=0) <= 1
    return _RANK_BITS @ _rank_counts(size)[:, distinct], tables.multisets(size)[distinct]
