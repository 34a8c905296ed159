from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko import InputError, map_frequencies
from gecko.probability.mapping import roll


@pytest.mark.parametrize(
    "text",
    [
        "Bet 30, Check 70",
        "Bet 30,Check 70",
        "Bet: 30%; Check: 70 %",
        "Bet=30\r\n\r\nCheck=70\r\n",
        "30% Bet, 70% Check",
        "\ufeffAction\tFrequency\nBet\t30\nCheck\t70",
        'Action,Frequency\n"Bet",30\n"Check",70\n,\n',
        "Bet;0,3\nCheck;0,7",
        "Bet 3/10, Check .7",
        {"Bet": 30, "Check": "70%"},
    ],
)
def test_spellings_of_the_two_action_map(text):
    bands = map_frequencies(text).bands
    assert [(b.action, b.numbers) for b in bands] == [
        ("Bet", range(1, 31)),
        ("Check", range(31, 101)),
    ]


def test_a_name_may_hold_a_bet_size():
    assert map_frequencies("Bet 33% 40, Bet 75% 60").action(41) == "Bet 75%"


@given(st.lists(st.integers(0, 100), max_size=8))
def test_each_action_gets_as_many_numbers_as_it_has_percent(cuts):
    ends = [0, *sorted(cuts), 100]
    percents = {f"a{i}": ends[i + 1] - ends[i] for i in range(len(ends) - 1)}
    actions = list(map(map_frequencies(percents).action, range(1, 101)))
    assert Counter(actions) == +Counter(percents)
    assert actions == sorted(actions)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Bet 30, Check 60", "add up to 90%"),
        ("Bet 30.5, Check 69.5", "whole percentage"),
        ("Bet -30, Check 130", "whole percentage"),
        ("Bet 30, bet 70", "named twice"),
        ("Bet 30, Check", "“Check” needs"),
        ("", "Name each action"),
        ("x" * 6000, "too long"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(InputError, match=words):
        map_frequencies(text)


def test_rolls_reach_every_number_and_no_other():
    assert {roll() for _ in range(5000)} == set(range(1, 101))


def test_entries_with_just_spaces_between():
    assert map_frequencies("Bet 30% Check 70%") == map_frequencies("Bet 30, Check 70")
    assert map_frequencies("Bet 2 pot 100").action(1) == "Bet 2 pot"
