import csv
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.holdem.cards import DECK, parse_cards
from gecko.holdem.counting import cumulative_counts, value_counts
from gecko.holdem.evaluator import evaluate
from gecko.holdem.hands import extensions, hands_of
from gecko.holdem.values import Category, HandValue
from gecko.probability.errors import InputError

with (Path(__file__).parents[1] / "reference/value_counts.csv").open() as file:
    REFERENCE = list(csv.DictReader(file))


def brute_force(n, known, unseen):
    return Counter(evaluate([*known, *drawn]) for drawn in combinations(unseen, n - len(known)))


@pytest.mark.parametrize(
    ("n", "reached"), list(enumerate([9, 100, 522, 2251, 7462, 6075, 4824], start=1))
)
def test_the_whole_deck_matches_the_reference(n, reached):
    counts = value_counts(n)
    assert list(counts.counts) == [int(row[f"n{n}"]) for row in REFERENCE]
    assert (len(counts), counts.total) == (reached, comb(52, n))


def test_cumulative_counts():
    expected = [sum(int(row[f"n{n}"]) for n in range(1, 7)) for row in REFERENCE]
    assert list(cumulative_counts().counts) == expected
    assert [value_counts(n)[7462] for n in range(1, 7)] == [20, 40, 40, 20, 4, 188]


@pytest.mark.parametrize("n", range(1, 8))
@pytest.mark.parametrize("deck", [DECK, DECK[::2], DECK[:20] + DECK[48:]], ids=len)
def test_known_and_dead_cards_agree_with_brute_force(n, deck):
    rng = random.Random(n)
    for held in range(n + 1):
        known = rng.sample(deck, held)
        others = [card for card in deck if card not in known]
        unseen = others if n - held <= 2 else rng.sample(others, 14)
        dead = [card for card in DECK if card not in known + unseen]
        assert value_counts(n, known, dead) == brute_force(n, known, unseen)


@given(st.permutations(DECK), st.integers(1, 7), st.integers(0, 7), st.integers(0, 45))
def test_every_hand_counts_once_whatever_the_suits_are_called(deck, n, held, gone):
    known, dead = deck[: min(held, n)], deck[7 : 7 + gone]
    counts = value_counts(n, known, dead)
    assert counts.total == comb(52 - len(known) - gone, n - len(known))
    assert min(counts.counts) >= 0
    relabelled = value_counts(n, [card ^ 1 for card in known], [card ^ 1 for card in dead])
    assert relabelled.counts == counts.counts


@pytest.mark.parametrize(
    ("n", "known", "dead", "event", "chance"),
    [
        (7, "", "", "quads", "1/595"),
        (5, "", "", "quads", "1/4165"),
        (5, "9h9d", "", "quads", "3/1225"),
        (5, "", "", "straight flush", "1/64974"),
        (5, "", "", "ace-high flush", "1972/2598960"),
        (7, "AsKs 4s7sKc", "AcKh 8h7h", "flush", "114/301"),
    ],
)
def test_worked_examples(n, known, dead, event, chance):
    assert value_counts(n, known, dead).chance(event) == Fraction(chance)


def test_seven_card_hands_by_category():
    counts = value_counts(7)
    assert [counts.count(category) for category in Category] == [
        *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
        *(4_047_644, 3_473_184, 224_848, 37_260 + 4_324),
    ]
    assert counts.count("royal flush") == 4_324
    assert counts.percentile(7462) == 1 - counts.chance("royal flush")
    assert ("Four of a kind", "224,848", "0.17% (1/595)") in counts.summary()


def test_adding_up_extensions_counts_some_hands_twice():
    value = HandValue.of(Category.FOUR_OF_A_KIND, "AK")
    kept = [{*hand, *more} for hand in hands_of(value) for more in extensions(hand, 2).keep]
    assert len(kept) == 4324
    assert len(set(map(frozenset, kept))) == value_counts(7)[value] == 4052


def test_it_is_a_mapping_of_the_values_that_occur():
    counts = value_counts(7, parse_cards("AhKhQhJhTh"))
    assert dict(counts) == {7462: 1081}
    assert (counts[1], 1 in counts, 7462 in counts, "x" in counts) == (0, False, True, False)
    with pytest.raises(KeyError, match="from 1 to 7462"):
        counts[0]


@pytest.mark.parametrize(
    ("arguments", "field", "cause"),
    [
        ([0], "n", "from 1 to 7"),
        ([8], "n", "from 1 to 7"),
        ([2, "AhKhQh"], "known", "too many"),
        ([5, "AhAh"], "known", "Ah is there twice"),
        ([5, "Ah", "2cAh"], "dead", "Ah is there twice"),
        ([7, "", DECK[:46]], "dead", "too few"),
    ],
)
def test_bad_input(arguments, field, cause):
    with pytest.raises(InputError, match=cause) as error:
        value_counts(*arguments)
    assert error.value.field == field
