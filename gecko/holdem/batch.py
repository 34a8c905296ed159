"""The values of many hands at once.

Hands are taken a block at a time, turned so that each row of bytes holds one card of every hand.
Every step then runs along contiguous memory that stays in the processor's cache.
"""

from collections.abc import Iterator
from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gecko.holdem.cards import parse_cards
from gecko.holdem.tables import FLUSH_VALUES, RANK_KEYS, Values, plain_values
from gecko.probability.errors import InputError

Codes: TypeAlias = NDArray[np.integer[Any]]

_BLOCK = 1 << 14
_RANK, _SUIT = np.divmod(np.arange(52), 4)

# The key of a card's rank, below a count of four bits for each suit. Pairs halve the lookups.
_TALLIES = RANK_KEYS[_RANK] + (np.int64(1) << 32 + 4 * _SUIT)
_PAIR_TALLIES = np.add.outer(_TALLIES, _TALLIES).ravel()
# The ranks held, in 16 bits for each suit.
_BITS = np.int64(1) << 16 * _SUIT + _RANK


def evaluate_many(array: ArrayLike) -> Values:
    """The values of many hands of five, six or seven cards.

    >>> evaluate_many([[48, 44, 40, 36, 32], [21, 12, 8, 4, 0]])
    array([7462,    1], dtype=uint16)

    Args:
        array: An (N, 5 to 7) array of card codes, `rank * 4 + suit`. The deuce is rank 0 and the
            suits run `cdhs`.

    Returns:
        The N values, from 1 to 7462, as unsigned 16-bit integers.

    Raises:
        InputError: For another shape, a code outside 0 to 51, or a card twice in one hand.
    """
    codes = _as_codes(array)
    best = np.empty(len(codes), np.uint16)
    unsigned = codes.dtype.str.replace("i", "u")  # Read so, a negative code is a huge one.
    for rows in _blocks(codes):
        if codes[rows].view(unsigned).max() > 51:
            _refuse(codes, rows)
        cards = _turn(codes[rows])
        if any((cards[gap:] == cards[:-gap]).any() for gap in range(1, len(cards))):
            _refuse(codes, rows)
        best[rows] = _values(cards)
    return best


def evaluate_codes(hands: Codes) -> Values:
    """`evaluate_many` for an array that is known to be valid."""
    best = np.empty(len(hands), np.uint16)
    for rows in _blocks(hands):
        best[rows] = _values(_turn(hands[rows]))
    return best


def _blocks(hands: Codes) -> Iterator[slice]:
    return (slice(start, start + _BLOCK) for start in range(0, len(hands), _BLOCK))


def _turn(hands: Codes) -> NDArray[np.uint8]:
    return np.ascontiguousarray(hands.astype(np.uint8, copy=False).T)


def _values(cards: NDArray[np.uint8]) -> Values:
    pairs = cards[:-1:2] * np.uint16(52) + cards[1::2]
    tally = _PAIR_TALLIES.take(pairs[0])
    for pair in pairs[1:]:
        tally += _PAIR_TALLIES.take(pair)
    if len(cards) % 2:
        tally += _TALLIES.take(cards[-1])
    best = plain_values((tally & 0xFFFFFFFF).astype(np.intp, copy=False))
    # Adding 3 to a suit's count sets its top bit from five cards up.
    flushes = np.flatnonzero(((tally >> 32).astype(np.uint16) + 0x3333) & 0x8888 != 0)
    suits = _BITS.take(cards.take(flushes, axis=1)).sum(axis=0).view(np.uint16)
    # One suit at most holds a flush, and five of a suit leave too few cards for a full house.
    best[flushes] = FLUSH_VALUES.take(suits.reshape(-1, 4).T).max(axis=0)
    return best


def _as_codes(hands: ArrayLike) -> Codes:
    try:
        codes = np.asarray(hands)
    except ValueError:
        raise InputError("The hands must all have the same number of cards, 5 to 7.") from None
    if codes.shape == (0,):
        return np.empty((0, 5), np.uint8)
    if codes.ndim != 2 or not 5 <= codes.shape[1] <= 7:
        raise InputError(
            f"The hands must be an array of shape (N, 5), (N, 6) or (N, 7), not {codes.shape}. "
            "For a single hand, use evaluate."
        )
    if codes.dtype.kind not in "iu":
        raise InputError(
            f"Card codes are whole numbers from 0 to 51, and this array holds {codes.dtype.name}. "
            "parse_cards turns text into codes."
        )
    return codes


def _refuse(codes: Codes, rows: slice) -> NoReturn:
    """Name the earliest of these rows that is not a hand."""
    for row, hand in enumerate(codes[rows].tolist(), rows.start):
        try:
            parse_cards(hand)
        except InputError as error:
            raise InputError(f"Row {row}: {error}", "array", row) from None
    raise AssertionError("Every row is a hand.")
