from fractions import Fraction as F

import pytest

from gecko.holdem.bayes import bayesian_call
from gecko.holdem.equity import equity
from gecko.probability.errors import InputError

YANG = {"hand": "AcTd", "groups": "AA; AJ-AK; KK-TT\n\n99-22; KQs", "pot": "19M", "call": "8.55M"}


def test_yang_should_call():
    call = bayesian_call(**YANG)
    shares = [round(100_000 * share) for share in call.blend.chances]
    assert shares == [8135, 26338, 29069, 46208, 56412]
    assert sum(call.combos) == 112
    assert call.equity == F(137897251, 383556096)
    assert call.gain > 0


def test_counting_combos_is_equity_against_the_whole_range():
    call = bayesian_call("AhQd", ["99:0.5, 44", "AsKs, JTs"], 200, 100, board="Qs9s4d")
    assert call.equity == equity(["AhQd", "99:0.5, 44, AsKs, JTs"], "Qs9s4d").equity[0]


def test_the_call_breaks_even_where_it_flips():
    call = bayesian_call(**YANG)
    aces, (before, *others) = call.flips[0], call.blend.beliefs
    beliefs = [aces, *(belief * (1 - aces) / (1 - before) for belief in others)]
    assert bayesian_call(**YANG, beliefs=beliefs).gain == 0


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("hand", "Ac"),
        ("board", "Ac2d3h"),
        ("groups", "AcKc"),
        ("groups", "AA; ZZ"),
        ("groups", ""),
        ("beliefs", "50% 50%"),
        ("beliefs", "20% 20% 20% 20% 10%"),
    ],
)
def test_refusals(field, text):
    with pytest.raises(InputError) as error:
        bayesian_call(**{**YANG, field: text})
    assert error.value.field == field
