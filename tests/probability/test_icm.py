import json
import random
from fractions import Fraction as F
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.probability.errors import InputError
from gecko.probability.icm import icm
from gecko.probability.inexact import Estimate
from gecko.probability.race import race_work
from gecko.probability.work import finish

CASES = json.loads((Path(__file__).parents[1] / "reference/cases.json").read_text())
SIX_PRIZES = "3800 2000 1200 700 500 400"


def places_by_every_order(stacks):
    places = [[F(0)] * len(stacks) for _ in stacks]
    for order in permutations(range(len(stacks))):
        chance = F(1)
        for place, player in enumerate(order):
            left = sum(stacks[i] for i in order[place:])
            chance *= F(stacks[player], left) if left else F(1, len(stacks) - place)
        for place, player in enumerate(order):
            places[player][place] += chance
    return tuple(map(tuple, places))


@pytest.mark.parametrize("case", [case for case in CASES if case["call"] == "icm"])
def test_reference_cases(case):
    assert list(icm(**case["arguments"]).values) == list(map(F, case["expected"]["values"]))


def test_worked_examples():
    assert icm([5, 3, 3, 3, 3, 3], SIX_PRIZES).values[0] == F(4744375, 2618)
    assert icm([10, 3, 3, 3, 3, 3], SIX_PRIZES).values[0] == F(6433045, 2717)
    values = icm("Gold 60M, Wasicka 18M, Binger 11M", "12M 6.1M 4.1M").values
    assert [round(value / 1000) for value in values] == [9958, 6592, 5651]


@given(
    st.lists(st.integers(0, 4) | st.integers(1, 10**6), min_size=1, max_size=6).filter(any),
    st.lists(st.fractions(0, 100, max_denominator=100), min_size=1, max_size=7),
)
def test_against_every_order(stacks, prizes):
    result, places = icm(stacks, prizes), places_by_every_order(stacks)
    assert result.exact
    assert result.places == places
    assert list(result.values) == [sum(map(F.__mul__, row, prizes)) for row in places]


@pytest.mark.parametrize(("players", "paid"), [(12, 12), (18, 4), (100, 2), (45, 3), (1000, 1)])
def test_exact_sizes(players, paid):
    stacks = random.Random(players).sample(range(1, 10**5), players)
    prizes = [1000 // place for place in range(1, paid + 1)]
    result = icm(stacks, prizes)
    assert result.exact
    assert sum(result.values) == sum(prizes)


@pytest.mark.parametrize(
    "stacks",
    [
        [1] * 150,
        [1] * 15 + [10**9] * 15,
        [10**k for k in range(11)],
        random.Random(1).choices(range(1, 10), k=40),
    ],
)
def test_numerical_chances_are_within_their_error(stacks):
    exact = icm(stacks, [1] * len(stacks))
    race = finish(race_work(stacks, len(stacks)))
    assert exact.exact
    assert race.error < 1e-8
    for stack, row in dict(zip(stacks, exact.places, strict=True)).items():
        assert max(abs(a - b) for a, b in zip(row, race.chances[stack], strict=True)) < race.error


def test_a_thousand_players():
    stacks = [*random.Random(2).sample(range(1, 10**6), 999), 0]
    prizes, shares = [10**6 // place for place in range(1, 21)], []
    result = icm(stacks, prizes, shares.append)
    assert not result.exact
    assert all(isinstance(value, Estimate) and value.error < 0.005 for value in result.values)
    assert sum(map(float, result.values)) == pytest.approx(sum(prizes), abs=1e-3)
    first = result.places[0][0]
    assert abs(first.value - stacks[0] / sum(stacks)) <= first.error
    assert result.values[-1].value == 0
    assert shares == sorted(shares)
    assert 0.8 < shares[-1] <= 1
    assert "≈" in repr(result)


def test_stacks_too_fine_to_count():
    with pytest.raises(InputError, match="finely"):
        icm([F(1, 10**50), 1], [1])
