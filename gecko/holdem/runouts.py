"""The ways to finish a board, folded by suit symmetry, and every combo's value on each."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.tables import FLUSH_VALUES, RANK_KEYS, Indices, Values, multisets, plain_values

Masks: TypeAlias = NDArray[np.int64]

_CARDS = np.arange(52)

CARD_MASKS: Masks = np.int64(1) << _CARDS.astype(np.int64)
CARD_KEYS: Indices = RANK_KEYS[_CARDS >> 2]
_KEY_OF: list[int] = CARD_KEYS.tolist()
# [suit, card]: the bit of the card's rank if it is of that suit, else 0.
CARD_SUITED: Indices = (np.arange(4)[:, None] == _CARDS & 3) << (_CARDS >> 2)

# The same for the 1,326 combos, in the order of `combos.COMBOS`.
HIGH, LOW = np.nonzero(np.tri(52, k=-1, dtype=bool))
COMBO_MASKS: Masks = CARD_MASKS[HIGH] | CARD_MASKS[LOW]
COMBO_SUITED: Indices = CARD_SUITED[:, HIGH] | CARD_SUITED[:, LOW]
# A combo's two ranks, as one of the 91 `multisets(2)`.
COMBO_RANKS: Indices = multisets(2).searchsorted(CARD_KEYS[HIGH] + CARD_KEYS[LOW])
# [card, card]: the combo of two different cards.
COMBO_OF: Indices = np.zeros((52, 52), np.intp)
COMBO_OF[HIGH, LOW] = COMBO_OF[LOW, HIGH] = np.arange(len(HIGH))

# [relabelling, card]: what each card becomes under the 24 relabellings of the suits.
_RELABELLINGS: Indices = (_CARDS & ~3) + np.array([*permutations(range(4))])[:, _CARDS & 3]


class Runouts(NamedTuple):
    """Ways to deal the next cards.

    Attributes:
        cards: One row of cards for each runout.
        copies: How many runouts each one stands for, itself included.
    """

    cards: Indices
    copies: Indices


def card_mask(cards: Iterable[int]) -> int:
    """Distinct cards as the bits of one number."""
    return sum([1 << int(card) for card in cards])


def by_suit(cards: Iterable[int]) -> list[int]:
    """The ranks that `cards` have in each suit, as 13 bits."""
    suits = [0] * 4
    for card in cards:
        suits[card & 3] |= 1 << (card >> 2)
    return suits


def rank_key(cards: Iterable[int]) -> int:
    """The key of the cards' ranks."""
    return sum([_KEY_OF[card] for card in cards])


def relabel(combos: Indices, relabellings: Indices) -> Indices:
    """[relabelling, combo]: what each of `combos` becomes."""
    return COMBO_OF[relabellings[:, HIGH[combos]], relabellings[:, LOW[combos]]]


def symmetries(groups: Iterable[Sequence[int]], weights: Iterable[NDArray[Any]] = ()) -> Indices:
    """The suit relabellings that change no group of cards and no array of 1,326 weights.

    Each row says what the 52 cards become. The first row changes nothing.

    >>> from gecko.holdem.cards import parse_cards
    >>> len(symmetries([parse_cards("JhTh"), parse_cards("Qh9h3c")]))
    2
    """
    kept = _RELABELLINGS
    for cards in groups:
        kept = kept[CARD_MASKS[kept[:, list(cards)]].sum(axis=1) == card_mask(cards)]
    for each in weights:
        if len(kept) > 1:
            held = np.flatnonzero(each)
            kept = kept[(each[relabel(held, kept)] == each[held]).all(axis=1)]
    return kept


class Draws(NamedTuple):
    """All the ways to take some cards from a full deck.

    Attributes:
        cards: One row of cards for each.
        masks: The cards as one number.
        ranks: Where their ranks stand among the `multisets`.
        suited: [suit, draw]: their ranks in the suit, as 13 bits.
    """

    cards: Indices
    masks: Masks
    ranks: Indices
    suited: Indices


@cache
def draws(size: int) -> Draws:
    """Every draw of 0, 1 or 2 cards."""
    cards = np.array([*combinations(range(52), size)], np.intp)
    ranks = multisets(size).searchsorted(_add(CARD_KEYS, cards))
    suited = np.array([_add(bits, cards) for bits in CARD_SUITED])
    return Draws(cards, _add(CARD_MASKS, cards), ranks, suited)


def _add(numbers: NDArray[Any], cards: Indices) -> NDArray[Any]:
    """For each row of `cards`, the sum of its cards' `numbers`."""
    sums: NDArray[Any] = np.add.reduce(numbers.take(cards.T), dtype=numbers.dtype)
    return sums


def runouts(gone: Iterable[int], size: int, relabellings: Indices | None = None) -> Runouts:
    """The ways to deal 0, 1 or 2 cards that are not `gone`.

    Of runouts that `relabellings` (from `symmetries`) turn into each other, one is kept.

    >>> from gecko.holdem.cards import parse_cards
    >>> seen = parse_cards("JhTh Qh9h3h")
    >>> cards, copies = runouts(seen, 2, symmetries([seen]))
    >>> len(cards), int(copies.sum())
    (301, 1081)
    """
    every = draws(size)
    cards = every.cards.compress(every.masks & card_mask(gone) == 0, axis=0)
    if relabellings is None:
        return Runouts(cards, np.ones(len(cards), np.intp))
    images = CARD_MASKS[relabellings[:, cards.T]].sum(axis=1)
    first = images[0] == images.min(axis=0)
    unchanged = (images[:, first] == images[0, first]).sum(axis=0, dtype=np.intp)
    return Runouts(cards[first], len(relabellings) // unchanged)


def combo_values(board: Sequence[int], cards: Indices, combos: Indices) -> Values:
    """[combo, runout]: the value of each of `combos` on `board` and each row of `cards`.

    The value is 0 where the combo holds a card of the board or of the runout.
    """
    values = _plain_values(board, cards, combos)
    shown, size = by_suit(board), cards.shape[1]
    for suit in range(4):
        if (lacking := 5 - size - shown[suit].bit_count()) <= 2:
            suited = COMBO_SUITED[suit].take(combos)
            (rows,) = (np.bitwise_count(suited) >= lacking).nonzero()
            held, places = distinct(suited[rows], 1 << 13)
            boards = _add(CARD_SUITED[suit], cards) | shown[suit]
            flushes = FLUSH_VALUES.take(held[:, None] | boards)
            values[rows] = np.maximum(values.take(rows, axis=0), flushes.take(places, axis=0))
    free = np.ones((52, len(cards)), np.uint16)
    free[list(board)] = free[cards.T, np.arange(len(cards))] = 0
    values *= free.take(HIGH[combos], axis=0)
    values *= free.take(LOW[combos], axis=0)
    return values


def _plain_values(board: Sequence[int], cards: Indices, combos: Indices) -> Values:
    """`combo_values` by ranks alone, looked up once for the combos or runouts that share them."""
    ranks, rows = distinct(COMBO_RANKS[combos], len(multisets(2)))
    held = multisets(2)[ranks, None] + rank_key(board)
    keys, every = _add(CARD_KEYS, cards), multisets(cards.shape[1])
    if len(keys) <= len(every):
        return plain_values(held + keys).take(rows, axis=0)
    return plain_values(held + every).take(every.searchsorted(keys), axis=1).take(rows, axis=0)


def distinct(numbers: Indices, limit: int) -> tuple[Indices, Indices]:
    """The different `numbers`, all below `limit`, in order, and where each stands among them."""
    present = np.zeros(limit, bool)
    present[numbers] = True
    (found,) = present.nonzero()
    places = np.empty(limit, np.intp)
    places[found] = np.arange(len(found))
    return found, places[numbers]
