"""The library takes what Python programmers pass, and its results behave as values."""

import pickle
import sys
from fractions import Fraction as F
from itertools import count

import numpy as np
import pytest

import gecko

CALLS = {
    "bayesian_call": {"hand": "AcTd", "groups": ["AA"], "pot": 9, "call": 4, "beliefs": [1]},
    "binomial": {"n": 5, "p": 0.3},
    "chain": {"steps": [0.5, 0.3]},
    "compare_policies": {"p": 0.3, "n": 10},
    "deal": {"stacks": [3, 2], "payouts": [5, 3], "places": [[1, 0], [0, 1]]},
    "expected_prize": {"places": [0.5, 0.5], "payouts": [5, 3]},
    "extensions": {"hand": "AhKhQhJh9h", "more": 1},
    "icm_call": {"stacks": [3, 2], "payouts": [5, 3], "caller": 1, "shover": 2, "posted": [0, 1]},
    "map_frequencies": {"frequencies": [("Bet", 30), ("Check", 70)]},
    "random_variable": {"outcomes": {1: 0.5, 2: 0.5}},
    "range_hits": {"hands": "AA", "board": "Qh9h3c"},
    "value_counts": {"n": 5, "known": "AhKh"},
}


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_type_gets_a_message(name):
    for argument in CALLS[name]:
        for wrong in [object(), 1j, b"AhKh", [None], [(1, 2, 3)], np.full((2, 3), 1.5), count()]:
            with pytest.raises(gecko.InputError):
                getattr(gecko, name)(**{**CALLS[name], argument: wrong})


@pytest.mark.parametrize("name", CALLS)
def test_results_compare_hash_and_pickle(name):
    result = getattr(gecko, name)(**CALLS[name])
    assert len({result, pickle.loads(pickle.dumps(result))}) == 1


def test_prizes_in_a_set_have_no_order():
    with pytest.raises(gecko.InputError, match="no order"):
        gecko.icm([3, 2, 1], {50, 30, 20})


def test_two_percentages_with_a_slash_are_a_list():
    assert gecko.icm([1, 1], "65/35%").payouts == (F(65, 100), F(35, 100))
    assert gecko.expected_prize("60/40%", [10, 5]) == 8
    assert gecko.expected_prize("200/3% 100/3%", [6, 3]) == 5


def test_named_stacks_as_pairs():
    pairs = zip(["Ann", "Bo"], [5, 3], strict=True)
    assert gecko.icm(pairs, [2, 1]) == gecko.icm({"Ann": 5, "Bo": 3}, [2, 1])


def test_histories():
    policies = gecko.compare_policies("\ufeff0.3", 10)
    assert policies.quota.next_bet(["C", "Check", "c"]) == F(3, 7)
    assert policies.independent.bet_after(3, 5) is policies.quota.bet_after(-1, 0) is None


def test_the_array_by_its_name():
    assert gecko.evaluate_many(array=[[48, 44, 40, 36, 32]]).tolist() == [7462]


def test_long_answers_print():
    stacks = [104729 + 7**i for i in range(11)]
    value = gecko.icm(stacks, [2**i for i in range(11, 0, -1)]).values[0]
    assert len(str(value)) > 2 * sys.get_int_max_str_digits()
    assert repr(value) == f"Fraction({str(value).replace('/', ', ')})"
    assert str(gecko.binomial(5000, 0.1).exactly(5000)) == "1/1" + "0" * 5000


def test_explore_takes_a_dict_a_bool_and_none():
    view = gecko.explore("deal", stacks={"Ann": 5, "Bo": 3}, payouts=[5, 3], places=None)
    assert view.json() == gecko.explore("deal", stacks="Ann: 5\nBo: 3", payouts="5\n3").json()
    assert "197833/428076" in gecko.explore("equity", exact=True).text()
