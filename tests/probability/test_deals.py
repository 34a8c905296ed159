import random
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.probability.bubble import icm_call
from gecko.probability.deals import deal, expected_prize
from gecko.probability.errors import InputError
from gecko.probability.icm import icm

SIX_PRIZES = "3800 2000 1200 700 500 400"


def test_winner_takes_all():
    split = deal([5, 3, 3, 3, 3, 3], "8,600")
    assert (split.even[0], split.proportional[0], split.fair[0]) == (F(4300, 3), 2150, 2150)
    assert not any(split.flags)


def test_guessed_places():
    assert expected_prize("25/20/20/15/10/10%", SIX_PRIZES) == 1785
    assert expected_prize("25/25/20/15/10/5%", SIX_PRIZES) == 1865
    with pytest.raises(InputError, match="add up to 95%"):
        expected_prize("25/20/20/15/10/5%", SIX_PRIZES)


def test_proportional_shares_that_no_finish_pays():
    assert deal([10, 3, 3, 3, 3, 3], SIX_PRIZES).proportional[0] == 3440
    split = deal("Gold 60M, Wasicka 18M, Binger 11M", "12M 6.1M 4.1M")
    assert split.even == (7_400_000,) * 3
    assert [round(share / 10**4) for share in split.proportional] == [1497, 449, 274]
    assert split.flags == ("above first prize", None, "below last prize")


def test_money_left_to_play_for():
    split = deal([60, 40], [100, 50, 20], keep=10)
    assert (split.pool, split.fair) == (140, (74, 66))
    with pytest.raises(InputError, match="too much"):
        deal([60, 40], [100, 50], keep=51)


def test_own_matrix_of_places():
    assert deal("Ann 1, Bo 1", "100 50", places="Ann: 70% 30%\nBo 30% 70%").fair == (85, 65)
    for places, cause in [
        ("70% 30%", "one row"),
        ("70% 20%\n30% 80%", "“Ann” add up to 90%"),
        ("70% 30%\n70% 30%", "place 1 add up to 140%"),
        ("1\n1", "each of 2 places"),
    ]:
        with pytest.raises(InputError, match=cause):
            deal("Ann 1, Bo 1", "100 50", places=places)


@given(
    st.lists(st.integers(0, 50), min_size=1, max_size=7).filter(any),
    st.lists(st.integers(0, 10**5), min_size=1, max_size=7),
    st.sampled_from([F(1, 100), F(1), F(5)]),
)
def test_rounded_shares_add_up(stacks, prizes, unit):
    split = deal(stacks, prizes, unit=unit)
    assert sum(split.paid) == split.pool == sum(prizes[: len(stacks)])
    assert all(abs(paid - fair) < unit for paid, fair in zip(split.paid, split.fair, strict=True))
    assert sum(paid % unit > 0 for paid in split.paid) == (split.pool % unit > 0)


def test_odd_cents_go_to_the_earlier_player():
    assert deal([1, 1, 1], [100]).paid == (F("33.34"), F("33.33"), F("33.33"))


def test_estimated_shares_add_up():
    split = deal(random.Random(3).sample(range(1, 10**6), 30), range(3000, 0, -100))
    assert not split.exact
    assert sum(split.paid) == split.pool


def test_a_call_on_the_bubble():
    stacks, prizes = "Ann 4000, Bo 3000, Cy 2000, Di 1000", [50, 30, 20]
    call = icm_call(stacks, prizes, "bo", "Ann", posted="100 200 0 0")
    endings = [[4200, 2800, 2000, 1000], [1000, 6000, 2000, 1000], [7000, 0, 2000, 1000]]
    fold, win, lose = (icm(ending, prizes).values[1] for ending in endings)
    assert call.chips == (2800, 6000, 0)
    assert call.chip_needed == F(2800, 6000)
    assert call.needed * win + (1 - call.needed) * lose == fold
    assert call.premium > 0


@given(st.lists(st.integers(30, 999), min_size=3, max_size=6))
def test_winner_takes_all_needs_only_pot_odds(stacks):
    call = icm_call(stacks, [100], 1, 2, [20, 10] + [5] * (len(stacks) - 2))
    assert call.needed == call.chip_needed


def test_a_short_stack_wins_only_what_it_matches():
    assert icm_call([50, 900, 900], [1], 1, 2, [0, 0, 200]).chips == (50, 150, 0)


def test_going_out_now_beats_having_gone_out_before():
    assert icm_call([10, 10, 0], [50, 30, 20], 1, 2).values == (40, 50, 30)


def test_equal_prizes_leave_nothing_to_play_for():
    assert icm_call([5, 5], [10, 10], 1, 2).needed is None


def test_a_call_in_a_large_field():
    call = icm_call(random.Random(4).sample(range(1, 10**6), 30), [1] * 29, 1, 2)
    assert call.needed.value > call.chip_needed
    assert call.needed.error < 1e-4


@pytest.mark.parametrize(
    ("caller", "shover", "posted", "field"),
    [
        ("Zed", 1, "", "caller"),
        (4, 1, "", "caller"),
        (1, 1, "", "shover"),
        (1, 2, "1 2", "posted"),
        (1, 2, "0 0 99", "posted"),
        (1, 2, "20 0 0", "posted"),
    ],
)
def test_refused_calls(caller, shover, posted, field):
    with pytest.raises(InputError) as error:
        icm_call([30, 20, 10], [2, 1], caller, shover, posted)
    assert error.value.field == field
