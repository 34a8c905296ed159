from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.holdem.outs import draw_to
from gecko.probability.errors import InputError


@given(st.data())
def test_both_methods_agree_with_dealing_every_runout(data):
    unseen = data.draw(st.integers(1, 12))
    outs, to_come = data.draw(st.integers(0, unseen)), data.draw(st.integers(1, min(unseen, 7)))
    needed = data.draw(st.integers(1, to_come))
    draw = draw_to(outs, unseen, to_come, needed)
    dealt = Counter(map(sum, combinations([1] * outs + [0] * (unseen - outs), to_come)))
    assert {hits: draw.ways(hits) for hits in draw.possible_hits} == dealt
    assert all(draw.card_by_card(hits) * dealt.total() == ways for hits, ways in dealt.items())
    assert draw.chance * dealt.total() == sum(dealt[hits] for hits in range(needed, 8))


def test_hellmuths_flush_draw():
    draw = draw_to(9, 43)
    assert (draw.ways(2), draw.ways(1), draw.runouts) == (36, 306, 903)
    assert draw.steps(0) == [(34, 43), (33, 42)]
    assert (draw.card_by_card(0), draw.chance) == (Fraction(187, 301), Fraction(114, 301))
    assert draw.summary()[-1] == ("1 or more", "342", "37.87% (114/301)")


def test_a_pocket_pair():
    assert draw_to(3, 51, 1).chance == 13 * draw_to(4, 52, 2, 2).chance == Fraction(1, 17)


@pytest.mark.parametrize(
    ("arguments", "field"),
    [([48], "outs"), ([9, 53], "unseen"), ([1, 1, 2], "to_come"), ([9, 47, 1, 2], "needed")],
)
def test_bad_input(arguments, field):
    with pytest.raises(InputError) as error:
        draw_to(*arguments)
    assert error.value.field == field
