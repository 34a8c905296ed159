from collections import defaultdict
from fractions import Fraction
from itertools import product
from math import comb, floor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko import InputError, compare_policies

chances = st.fractions(0, 1, max_denominator=30)


def enumerate_weights(p, n):
    low, excess = floor(p * n), p * n % 1
    law = {low: 1 - excess, low + 1: excess}
    independent, quota = {}, {}
    for sequence in map("".join, product("BC", repeat=n)):
        bets = sequence.count("B")
        independent[sequence] = p**bets * (1 - p) ** (n - bets)
        quota[sequence] = Fraction(law.get(bets, 0), comb(n, bets))
    return independent, quota


@given(chances, st.integers(1, 7))
def test_everything_agrees_with_listing_all_sequences(p, n):
    both = compare_policies(p, n)
    for policy, weights in zip(
        (both.independent, both.quota), enumerate_weights(p, n), strict=True
    ):
        mass = defaultdict(Fraction)
        for sequence, weight in weights.items():
            assert policy.weight(sequence) == weight
            for seen in range(n + 1):
                mass[sequence[:seen]] += weight
        assert policy.sequences == sum(weight > 0 for weight in weights.values())
        assert policy.count_pmf == tuple(
            sum(w for s, w in weights.items() if s.count("B") == k) for k in range(n + 1)
        )
        for seen in range(n):
            histories = [h for h in mass if len(h) == seen]
            assert policy.marginal[seen] == sum(mass[h + "B"] for h in histories) == p
            assert policy.accuracy[seen] == sum(
                max(mass[h + "B"], mass[h + "C"]) for h in histories
            )
            for h in histories:
                assert policy.next_bet(h) == (mass[h + "B"] / mass[h] if mass[h] else None)
        assert policy.mean_accuracy == sum(policy.accuracy) / n


@given(chances, st.integers(8, 45))
def test_the_threshold_walk_agrees_with_the_sum_over_bet_counts(p, n):
    quota = compare_policies(p, n).quota
    assert quota.accuracy == tuple(
        sum(comb(t, b) * max(quota.mass(t + 1, b + 1), quota.mass(t + 1, b)) for b in range(t + 1))
        for t in range(n)
    )


def test_the_articles_examples():
    both = compare_policies("30%", 10)
    assert (both.independent.sequences, both.quota.sequences) == (1024, 120)
    assert both.quota.mean_accuracy == Fraction(56, 75)
    assert [both.quota.next_bet(h) for h in ("ccc", "Bet, Bet, Bet", "BBBB")] == [
        Fraction(3, 7),
        0,
        None,
    ]
    assert round(float(52 * compare_policies(0.5, 52).quota.mean_accuracy), 6) == 30.040665


def test_the_largest_block_matches_the_card_guessing_formula_and_prints():
    both = compare_policies("1/2", 2000)
    expected = 1000 - Fraction(1, 2) + Fraction(2**1999, comb(2000, 1000))
    assert 2000 * both.quota.mean_accuracy == expected
    assert "603 digits" in repr(both)


@pytest.mark.parametrize(
    ("p", "n", "field", "words"),
    [
        ("1.5", 10, "p", "from 0 to 1"),
        ("30", 10, "p", "write 30%"),
        (Fraction(1, 10**40), 10, "p", "30 digits"),
        ("0.3", 2001, "n", "1 to 2,000"),
        ("0.3", 2.5, "n", "whole"),
        ("0.3", "1.000", "n", "thousands"),
    ],
)
def test_bad_input_names_its_field(p, n, field, words):
    with pytest.raises(InputError, match=words) as caught:
        compare_policies(p, n)
    assert caught.value.field == field


@pytest.mark.parametrize(
    ("history", "words"), [("CCX", "“X” is not an action"), ("CCC", "no action after 3")]
)
def test_bad_histories(history, words):
    with pytest.raises(InputError, match=words):
        compare_policies("1/3", 3).quota.next_bet(history)
