import numpy as np
import pytest

from gecko.holdem.evaluator import PLAIN, SUITED
from gecko.holdem.tables import FLUSH_VALUES, multisets, plain_values, rank_counts


@pytest.mark.parametrize(("size", "patterns"), [(5, 6175), (6, 18395), (7, 49205)])
def test_every_rank_pattern_agrees_with_the_single_evaluator(size, patterns):
    keys = multisets(size)
    assert len(np.unique(keys)) == len(keys) == patterns
    assert (rank_counts(keys).sum(axis=1) == size).all()
    assert plain_values(keys).tolist() == [PLAIN[size][key] for key in keys.tolist()]


def test_every_suit_agrees_with_the_single_evaluator():
    for bits in range(1 << 13):
        if (size := bits.bit_count()) <= 7:
            assert FLUSH_VALUES[bits] == (SUITED[size][bits] if size >= 5 else 0)
