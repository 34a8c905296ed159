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
    return sum(1 << int(card) for card in cards)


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


@cache
def _choices(size: int) -> Indices:
    return np.array([*combinations(range(52), size)], np.intp)


def runouts(gone: Iterable[int], size: int, relabellings: Indices | None = None) -> Runouts:
    """The ways to deal 0, 1 or 2 cards that are not `gone`.

    Of runouts that `relabellings` (from `symmetries`) turn into each other, one is kept.

    >>> from gecko.holdem.cards import parse_cards
    >>> seen = parse_cards("JhTh Qh9h3h")
    >>> cards, copies = runouts(seen, 2, symmetries([seen]))
    >>> len(cards), int(copies.sum())
    (301, 1081)
    """
    cards = _choices(size)
    cards = cards[CARD_MASKS[cards.T].sum(axis=0) & card_mask(gone) == 0]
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
    boards = np.empty((len(board) + cards.shape[1], len(cards)), np.intp)
    boards[: len(board)] = np.array(board, np.intp)[:, None]
    boards[len(board) :] = cards.T
    ranks, places = distinct(COMBO_RANKS[combos], len(multisets(2)))
    keys = CARD_KEYS[boards].sum(axis=0, dtype=np.intp)
    values = plain_values(multisets(2)[ranks, None] + keys)[places]
    for suit in range(4):
        if sum(card & 3 == suit for card in board) + cards.shape[1] >= 3:
            held, places = distinct(COMBO_SUITED[suit, combos], 1 << 13)
            suited = CARD_SUITED[suit][boards].sum(axis=0, dtype=np.intp)
            np.maximum(values, FLUSH_VALUES[held[:, None] | suited][places], out=values)
    free = np.full((52, len(cards)), 0xFFFF, np.uint16)
    free[boards, np.arange(len(cards))] = 0
    values &= free[HIGH[combos]]
    values &= free[LOW[combos]]
    return values


def distinct(numbers: Indices, limit: int) -> tuple[Indices, Indices]:
    """The different `numbers`, all below `limit`, in order, and where each stands among them."""
    present = np.zeros(limit, bool)
    present[numbers] = True
    (found,) = present.nonzero()
    places = np.empty(limit, np.intp)
    places[found] = np.arange(len(found))
    return found, places[numbers]
