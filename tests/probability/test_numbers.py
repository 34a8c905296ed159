import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko import Estimate, InputError, Root, parse_probability
from gecko.probability.printing import decimal, digits, percent, ratio, significant

NOTATION = json.loads((Path(__file__).parents[1] / "reference/notation.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((case["text"], case["value"]) for case in NOTATION["probabilities"]),
        (" 3 OUT OF 10\r\n", "3/10"),
        ("33,333%", "33333/100000"),
        ("1 in 4,165", "1/4165"),
        ("30\u00a0%", "3/10"),
        (1e-5, "1/100000"),
        (Decimal("0.30"), "3/10"),
    ],
)
def test_probabilities_as_typed(text, value):
    assert parse_probability(text) == Fraction(value)


@pytest.mark.parametrize(
    "text",
    [
        *NOTATION["bad_probabilities"],
        "3:7",
        "1/2/3",
        "0.3.1",
        None,
        pytest.param(10**5000, id="huge"),
    ],
)
def test_what_is_no_probability(text):
    with pytest.raises(InputError):
        parse_probability(text)


@given(st.fractions(), st.integers(0, 6))
def test_rounding_is_within_half_a_unit_and_never_a_false_zero(x, places):
    shown = Fraction(Decimal(decimal(x, places).replace(",", "")))
    assert abs(shown - x) <= max(Fraction(1, 2 * 10**places), abs(x) / 100 * (abs(x) > 10**20))
    assert bool(shown) == bool(x)
    assert abs(Fraction(Decimal(significant(x))) - x) <= abs(x) / 10**14


def test_near_certainty_is_not_shown_as_certainty():
    tiny = Fraction(1, 10**5000)
    assert [percent(x) for x in (0, tiny, 1 - tiny, 1)] == ["0%", "1e-4998%", ">99.99%", "100%"]


def test_numbers_longer_than_python_will_print():
    assert digits(10**5000) == "1" + "0" * 5000
    assert [digits(n) for n in (7**9999, -(7**9999))] == [
        f"{Decimal(n)}" for n in (7**9999, -(7**9999))
    ]
    assert len(ratio(Fraction(1, 10**5000))) == 5003


def test_inexact_answers_say_so():
    assert str(Estimate(0.5, 0.001)) == "≈ 0.5 ± 0.001"
    assert [str(Root(Fraction(x))) for x in ("16/289", "3/4", 0)] == ["4/17", "√3/2", "0"]
    assert float(Root(Fraction(2))) == 2**0.5
