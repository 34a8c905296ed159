"""Later boards in batches, each with the one suit in which a flush is possible, or with none.

Within a batch a card matters only by its kind: its rank, plus 13 if it is of that suit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import combinations
from math import comb
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.cards import Cards
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.runouts import COMBO_OF, HIGH, LOW
from gecko.holdem.tables import (
    FLUSH_VALUES,
    RANK_KEYS,
    Indices,
    Values,
    multisets,
    plain_values,
    rank_counts,
)

NO_SUIT = 4

# The fate of an opponent's hand against the hero's.
LOSES, TIES, WINS = 0, 1, 2
Fates: TypeAlias = NDArray[np.uint8]

_CODES = np.arange(52)
# [suit, card]: the card's kind.
KINDS = (_CODES >> 2) + 13 * (np.arange(5)[:, None] == _CODES & 3)
_BITS = np.concatenate([np.zeros(13, np.intp), 1 << np.arange(13)])
_CHOOSE = np.array([[comb(n, r) for r in range(5)] for n in range(5)])

# Every pair of kinds. The 91 without a suited card lead, so they can be used alone.
_MORE, _LESS = np.tril_indices(26)
PAIRS = np.zeros((26, 26), np.intp)
PAIRS[_MORE, _LESS] = PAIRS[_LESS, _MORE] = np.arange(len(_MORE))
_COMBO_PAIRS = PAIRS[KINDS[:, HIGH], KINDS[:, LOW]]
_RANK_PAIRS = PAIRS[_MORE % 13, _LESS % 13]
_PAIR_KEYS = RANK_KEYS[_MORE[:91]] + RANK_KEYS[_LESS[:91]]
_PAIR_BITS = _BITS[_MORE] | _BITS[_LESS]


@dataclass(frozen=True, eq=False)
class Boards:
    """Boards of one size and one flush suit.

    Attributes:
        suit: The suit of which each board has three or more, or NO_SUIT.
        keys: Each board's ranks, as a sum of RANK_KEYS.
        masks: Each board's ranks in the suit, as bits.
        sizes: (boards, kinds), how many cards of each kind stay unseen.
        repeats: How many runouts each board stands for.
        drawn: (boards, cards), the new cards. There are none where a board stands for a class.
    """

    suit: int
    keys: Indices
    masks: Indices
    sizes: Indices
    repeats: Indices
    drawn: Indices

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, rows: slice | Indices | NDArray[np.bool_]) -> Self:
        return type(self)(self.suit, *(getattr(self, each.name)[rows] for each in fields(self)[1:]))

    @property
    def width(self) -> int:
        """How many pairs of kinds there are."""
        return comb(self.sizes.shape[1] + 1, 2)

    @property
    def combo_pairs(self) -> Indices:
        """The pair of kinds of each of the 1,326 combos."""
        pairs: Indices = _COMBO_PAIRS[self.suit]
        return pairs

    def value(self, hand: Cards) -> Values:
        """The value of one hand on each board."""
        return self.values[:, self.combo_pairs[COMBO_OF[hand[0], hand[1]]]]

    def fates(self, hero: Cards) -> Fates:
        """(boards, pairs), how each pair of kinds fares against the hero."""
        return compare(self.values, self.value(hero))

    def total(self, counts: Wholes, rows: NDArray[np.bool_] | slice = slice(None)) -> Wholes:
        """The sum of a row of counts for each board, over all the runouts that they stand for."""
        total: Wholes = self.repeats[rows].astype(object) @ counts[rows]
        return total

    @cached_property
    def values(self) -> Values:
        """(boards, pairs), the value of each pair of kinds."""
        plain = plain_values(self.keys[:, None] + _PAIR_KEYS)
        if self.suit == NO_SUIT:
            return plain
        flushes = FLUSH_VALUES[self.masks[:, None] | _PAIR_BITS]
        values: Values = np.maximum(plain[:, _RANK_PAIRS], flushes)
        return values

    @cached_property
    def combos(self) -> NDArray[np.int16]:
        """(boards, pairs), how many unseen hands each pair of kinds stands for."""
        sizes = self.sizes.astype(np.int16)
        high, low = _MORE[: self.width], _LESS[: self.width]
        same = (high == low).astype(np.int16)
        combos: NDArray[np.int16] = sizes[:, high] * (sizes[:, low] - same) >> same
        return combos


def compare(values: Values, level: Values) -> Fates:
    """How each row of `values` fares against its entry of `level`."""
    fates: Fates = (values >= level[:, None]).view(np.uint8) + (values > level[:, None])
    return fates


def dealt(board: Cards, unseen: Cards, drawn: Indices, repeats: Indices) -> Iterator[Boards]:
    """The board extended by each row of `drawn`."""
    suits = np.full(len(drawn), NO_SUIT)
    for suit in range(4):
        suits[(drawn & 3 == suit).sum(axis=1) + sum(c.suit == suit for c in board) >= 3] = suit
    for suit in sorted(set(suits.tolist())):
        rows = suits == suit
        kinds = KINDS[suit][drawn[rows]]
        keys, masks = RANK_KEYS[kinds % 13].sum(axis=1), _BITS[kinds].sum(axis=1)
        yield _extend(board, unseen, suit, keys, masks, repeats[rows], drawn[rows])


def present(board: Cards, unseen: Cards, suit: int) -> Boards:
    """The board as it is, seen with the kinds of a later one."""
    zero = np.zeros(1, np.intp)
    return _extend(board, unseen, suit, zero, zero, zero + 1, np.zeros((1, 0), np.intp))


def classes(board: Cards, unseen: Cards) -> Iterator[Boards]:
    """Every river board, with those that differ only in suits that cannot matter taken as one."""
    draws = 5 - len(board)
    plain_keys = multisets(draws)
    plain = _ways(plain_keys, _sizes(unseen, NO_SUIT))
    for suit in range(4):
        sizes = _sizes(unseen, suit)
        fewest = max(0, 3 - sum(card.suit == suit for card in board))
        parts = [_suited(sizes, n, draws - n) for n in range(fewest, draws + 1)]
        if parts:
            keys, masks, repeats = np.concatenate(parts, axis=1)
            np.subtract.at(plain, plain_keys.searchsorted(keys), repeats)
            if len(keys):
                yield _extend(board, unseen, suit, keys, masks, repeats, keys[:, None][:, :0])
    if plain.any():
        keys, repeats = plain_keys[plain > 0], plain[plain > 0]
        yield _extend(board, unseen, NO_SUIT, keys, 0 * keys, repeats, keys[:, None][:, :0])


def _suited(sizes: Indices, suited: int, others: int) -> Indices:
    """Keys, masks and repeats of the runouts with just so many cards in the suit and out of it."""
    chosen = list(combinations(np.flatnonzero(sizes[13:]).tolist(), suited))
    ranks = np.array(chosen, np.intp).reshape(len(chosen), suited)
    rest = multisets(others)
    ways = _ways(rest, sizes[:13])
    keys = RANK_KEYS[ranks].sum(axis=1)[:, None] + rest[ways > 0]
    masks = (1 << ranks).sum(axis=1)[:, None]
    return np.stack(np.broadcast_arrays(keys, masks, ways[ways > 0])).reshape(3, -1)


def _ways(keys: Indices, sizes: Indices) -> Indices:
    ways: Indices = _CHOOSE[sizes, rank_counts(keys)].prod(axis=1)
    return ways


def _sizes(cards: Cards, suit: int) -> Indices:
    return np.bincount(KINDS[suit][list(cards)], minlength=13 if suit == NO_SUIT else 26)


def _extend(
    board: Cards,
    unseen: Cards,
    suit: int,
    keys: Indices,
    masks: Indices,
    repeats: Indices,
    drawn: Indices,
) -> Boards:
    taken = rank_counts(keys)
    if suit != NO_SUIT:
        suited = masks[:, None] >> np.arange(13) & 1
        taken = np.concatenate([taken - suited, suited], axis=1)
    kinds = KINDS[suit][list(board)]
    keys, masks = keys + RANK_KEYS[kinds % 13].sum(), masks + _BITS[kinds].sum()
    return Boards(suit, keys, masks, _sizes(unseen, suit) - taken, repeats, drawn)
