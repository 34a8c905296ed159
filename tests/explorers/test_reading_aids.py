"""What keeps a result from being misread."""

from fractions import Fraction

import pytest

import gecko
from gecko import explorers


def test_overlapping_groups_are_pointed_out():
    assert "count in each: 3." in gecko.explore("bayes", groups="AA; QQ+").text()
    assert "count in each" not in gecko.explore("bayes").text()


def test_shares_of_a_pool_are_not_rounded_to_whole_percents():
    paid = gecko.deal("5000 3000 2000", "50% 30% 20%").paid
    assert paid == tuple(map(Fraction, ["0.3839", "0.3275", "0.2886"]))


def test_a_chain_says_what_to_do_with_odds():
    with pytest.raises(gecko.InputError, match="not odds"):
        gecko.chain("3 to 1, 2 to 1")


def test_a_range_prints_wide_gaps_hand_by_hand():
    assert str(gecko.parse_range("A4s,K3s,Q2s,T9s-65s")) == "A4s,K3s,Q2s,T9s-65s"


def test_the_split_pot_preset_splits_the_pot():
    spot = explorers.load("equity").presets["A split pot"]
    assert gecko.equity(**spot).equity == (Fraction(1, 2), Fraction(1, 2), 0)
