from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.probability.beliefs import Blend, parse_beliefs
from gecko.probability.betting import call_or_fold, pot_odds
from gecko.probability.errors import InputError

chips = st.integers(1, 1000)


def test_yang_against_kravchenko():
    decision = call_or_fold("19M", "8.55M", "30%")
    assert decision.price.break_even == F(9, 29)
    assert (decision.after_call[1], decision.after_fold[1]) == (19_285_000, 19_000_000)


def test_implied_and_reverse_implied_odds():
    assert pot_odds(150, 50).break_even == F(1, 4)
    assert pot_odds(150, 50, later_win=100).break_even == F(1, 6)
    assert pot_odds(150, 50, later_loss=100).break_even == F(1, 2)


def test_a_tie_halves_the_final_pot():
    assert call_or_fold(150, 50, 0, 1).after_call == (100, 100)
    assert call_or_fold(150, 50, "20%", "10%").gain == 0


@given(chips, chips, chips, chips)
def test_breaking_even(pot, call, later_win, later_loss):
    later = {"later_win": later_win, "later_loss": later_loss}
    price = pot_odds(pot + call, call, **later)
    assert price.gain(price.break_even) == 0
    later["later_win"] = call_or_fold(pot + call, call, "1/9", "1/20", **later).later_win_needed
    gain = call_or_fold(pot + call, call, "1/9", "1/20", **later).gain
    assert gain == 0 if later["later_win"] else gain >= 0


def test_no_winnings_rescue_a_dead_hand():
    assert call_or_fold(150, 50, 0).later_win_needed is None


@pytest.mark.parametrize(
    ("arguments", "field"),
    [((10, 0, 0), "call"), ((5, 10, 0), "pot"), ((-5, 1, 0), "pot"), ((9, 1, 0.7, 0.4), "tie")],
)
def test_refusals(arguments, field):
    with pytest.raises(InputError) as error:
        call_or_fold(*arguments)
    assert error.value.field == field


def test_a_blend_crosses_the_line_where_it_says():
    blend = Blend(parse_beliefs("2 1 1"), (F(1, 10), F(3, 10), F(5, 10)))
    assert blend.chance == F(1, 4)
    belief = blend.crossing(0, F(1, 3))
    assert Blend((belief, (1 - belief) / 2, (1 - belief) / 2), blend.chances).chance == F(1, 3)
    assert blend.crossing(1, F(1, 3)) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [("50% 40%", "90%"), ("100% 100%", "200%"), ("0 0", "Every"), ("-1 2", "neg")],
)
def test_refused_beliefs(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_beliefs(text)
