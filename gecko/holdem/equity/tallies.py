"""What every engine returns, and sums that cannot overflow.

A seat's tally has a column for each of its combos and four rows: the weight of the deals that
it wins alone, of those that it ties, of its shares of the pot (in POT parts), and of all deals.
Only ratios have meaning, so an engine may scale all its tallies by one factor.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.tables import Indices

Integers: TypeAlias = NDArray[Any]
Tallies: TypeAlias = Sequence[Integers]

WIN, TIE, SHARE, ALL = range(4)
POT = 2520  # The least number that splits evenly among 1 to 10 winners.
UNITS = (1, 1, POT)  # What a whole deal adds to the first three rows.


class Counted(NamedTuple):
    """Exact tallies, read as fractions."""

    tallies: Tallies

    def overall(self, row: int) -> tuple[Fraction, ...]:
        """Each seat's chance of a win or a tie, or its share."""
        sums = [np.add.reduce(tally, axis=1).tolist() for tally in self.tallies]
        return tuple(Fraction(each[row], each[ALL] * UNITS[row]) for each in sums)

    def shares(self, seat: int, groups: Indices) -> dict[int, Fraction]:
        """The seat's share when it holds each group of its combos, if it ever does."""
        tally = self.tallies[seat]
        shares, deals = (group_sums(tally[row], groups).tolist() for row in (SHARE, ALL))
        return {i: Fraction(shares[i], weight * POT) for i, weight in enumerate(deals) if weight}

    def held(self, seat: int) -> dict[int, Fraction]:
        """The chance that the seat holds each of its combos, if it ever does."""
        deals = self.tallies[seat][ALL].tolist()
        total = sum(deals)
        return {i: Fraction(weight, total) for i, weight in enumerate(deals) if weight}


def integers(bound: int) -> np.dtype[Any]:
    """A type for whole numbers up to `bound`: 64 bits if they do, else Python's own."""
    return np.dtype(np.int64 if bound < 2**63 else object)


def narrowest(bound: int) -> np.dtype[Any]:
    """The smallest signed type that holds `bound`, for arrays whose size is their cost."""
    return np.min_scalar_type(-bound - 1) if bound < 2**63 else np.dtype(object)


def group_sums(numbers: Integers, groups: Indices) -> Integers:
    """The sum of the `numbers` in each group, along their last axis."""
    sums = np.zeros((*numbers.shape[:-1], groups.max() + 1), numbers.dtype)
    np.add.at(sums.T, groups, numbers.T)
    return sums


def weigh(counts: Integers, weights: Integers) -> Integers:
    """`counts @ weights` for natural numbers of any size. Long ones are cut in halves."""
    count_bits, weight_bits = int(counts.max()).bit_length(), int(weights.max()).bit_length()
    total: Integers
    bits = count_bits + weight_bits + len(weights).bit_length()
    if bits <= 53:  # Floats are exact this far, and their products are quicker.
        exact = np.float32 if bits <= 24 else np.float64
        total = (counts.astype(exact) @ weights.astype(exact)).astype(np.int64)
    elif bits <= 63:
        total = counts.astype(np.int64, copy=False) @ weights.astype(np.int64, copy=False)
    elif count_bits > weight_bits:
        cut = count_bits // 2
        high, low = weigh(counts >> cut, weights), weigh(counts & (1 << cut) - 1, weights)
        total = (high.astype(object) << cut) + low
    else:
        cut = weight_bits // 2
        high, low = weigh(counts, weights >> cut), weigh(counts, weights & (1 << cut) - 1)
        total = (high.astype(object) << cut) + low
    return total
