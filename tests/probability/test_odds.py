from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.probability.errors import InputError
from gecko.probability.odds import chain, odds


@pytest.mark.parametrize(
    "text",
    ["25%", "1 in 4", "3:1", "3 to 1", "3-to-1", "3-1 Against", "1:3 for", "1 to 3 on", "1.5:0.5"],
)
def test_spellings(text):
    assert odds(text).probability == F(1, 4)


@given(st.fractions(0, 1, max_denominator=1000).filter(lambda p: 0 < p < 1))
def test_every_form_converts_back(p):
    forms = odds(p)
    assert odds(f"{forms.against} against") == odds(f"{forms.in_favor} for") == forms
    assert 1 / forms.one_in == p


def test_the_ends():
    assert (odds(0).against, odds(0).one_in, odds(0).in_favor) == (None, None, 0)
    assert (odds(1).against, odds(1).one_in, odds(1).in_favor) == (0, 1, None)
    assert "undefined" in repr(odds(0))


@pytest.mark.parametrize("text", ["0:0", "1:2:3", "3 to", "-3:1", "against", "4", "", "x to y"])
def test_refusals(text):
    with pytest.raises(InputError):
        odds(text)


def test_missing_a_flush_draw_twice():
    misses = chain("34/43, 33/42")
    assert misses.running == (F(34, 43), F(187, 301))
    assert odds(misses.probability).against == F(114, 187)
    assert misses.multiplied_odds.against == F(9, 34) * F(3, 11)
    assert chain([0, 1]).multiplied_odds is None
