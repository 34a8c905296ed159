import numpy as np
import pytest

from gecko.holdem.evaluator import PLAIN, SUITED
from gecko.holdem.tables import FLUSH_VALUES, multisets, plain_values, rank_counts


@pytest.mark.parametrize(("size", "patterns"), [(5, 6175), (6, 18395), (7, 49205)])
def test_every_rank_pattern_agrees_with_the_single_evaluator(size, patterns):
    keys = multisets(size)
    assert len(np.unique(keys)) == len(keys) == patterns
    assert (rank_counts(keys).sum(axis=1) == size).all()
    assert plain_values(keys).tolist() == [PLAIN[key] for key in keys.tolist()]


def test_every_suit_agrees_with_the_single_evaluator():
    expected = [SUITED[bits] if bits.bit_count() >= 5 else 0 for bits in range(1 << 13)]
    assert FLUSH_VALUES.tolist() == expected
