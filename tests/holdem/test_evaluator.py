import json
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import treys
from hypothesis import given
from hypothesis import strategies as st

from gecko.holdem.cards import DECK, Cards, parse_cards
from gecko.holdem.evaluator import best_five, evaluate
from gecko.probability.errors import InputError

NOTATION = json.loads((Path(__file__).parents[1] / "reference/notation.json").read_text("utf-8"))
# Short decks make the rare categories common.
DECKS = [DECK, DECK[:16] + DECK[48:], DECK[::4] + DECK[1::4], DECK[32:]]


def hands(low, high):
    return st.sampled_from(DECKS).flatmap(
        lambda deck: st.lists(st.sampled_from(deck), min_size=low, max_size=high, unique=True)
    )


def forms(hand):
    names = [str(card) for card in hand]
    yield from (list(hand), [int(card) for card in hand], np.array(hand), iter(hand))
    yield from (names, "".join(names), " ".join(names), ",".join(names).lower())
    yield [int(hand[0]), *hand[1:]]


@pytest.mark.parametrize("size", [5, 6, 7])
def test_agrees_with_treys(size):
    peer, rng = treys.Evaluator(), random.Random(size)
    for deck in DECKS * 500:
        hand = rng.sample(deck, size)
        theirs = peer.evaluate([treys.Card.new(str(card)) for card in hand], [])
        assert {evaluate(form).cactus_kev for form in (Cards(hand), *forms(hand))} == {theirs}


@given(hands(1, 4))
def test_a_partial_hand_is_worth_its_best_next_card(hand):
    best = max(evaluate([*hand, card]) for card in DECK if card not in hand)
    assert {evaluate(form) for form in (Cards(hand), *forms(hand))} == {best}


@pytest.mark.parametrize("size", range(2, 8))
def test_a_repeated_card_is_refused_in_every_place_and_form(size):
    for i, j in combinations(range(size), 2):
        hand = list(parse_cards("As Ks 9s 4s 2s 2c 7d")[:size])
        hand[j] = hand[i]
        for form in forms(hand):
            with pytest.raises(InputError, match=f"{hand[i]} is there twice"):
                evaluate(form)


@pytest.mark.parametrize("case", NOTATION["cards"])
def test_reference_spellings(case):
    assert evaluate(case["text"]) == case["value"]


@pytest.mark.parametrize(
    "bad",
    [
        *NOTATION["bad_cards"],
        *("", " ", "A", "AhKhQ", "A h", DECK[:8], str(Cards(DECK[:8])), None, 7),
        *([-1, 0, 1, 2, 3], [0, 1, 2, 3, 52], [0.5, 1, 2, 3, 4], [[0], [1]]),
    ],
)
def test_bad_hands(bad):
    with pytest.raises(InputError):
        evaluate(bad)


@given(hands(1, 7))
def test_the_best_five_have_the_hands_value(hand):
    five = best_five(hand)
    assert evaluate(five) == evaluate(hand)
    assert tuple(card.rank for card in five) == evaluate(hand).card_ranks
    assert len(set(five) & set(hand)) == min(5, len(hand))


def test_single_hands_need_no_numpy():
    code = "import gecko, sys; gecko.hands_of(gecko.evaluate('Ah')); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
