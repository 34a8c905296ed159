from decimal import Decimal
from fractions import Fraction as F

import pytest

from gecko.probability.amounts import parse_amount, read_amounts
from gecko.probability.chances import parse_chances, split_pairs
from gecko.probability.errors import InputError

SPELLINGS = {
    8600: ["8600", "$8,600", "8.6k", "8,6 K", "8 600 €", "8\u202f600", "8'600", "USD 8,600.00"],
    8_550_000: ["8.55M", "8,55m", "8.550M", "8.550.000", "85,50,000", "8.55E+06", "8.55 million"],
    F(2469, 2): ["1,234.50", "1.234,50 €", "1234,5", "£1234.5", 1234.5, Decimal("1234.50")],
    F(1, 8): ["0.125", "0,125", ".125", "1/8", "12.5%"],
}


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, ts in SPELLINGS.items() for t in ts])
def test_spellings(text, value):
    assert parse_amount(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1.500", "two ways"),
        ("-$5", "negative"),
        ("$−5", "negative"),
        ("12x", "not an amount"),
        ("1,23,4", "not an amount"),
        ("1e99", "too large"),
        ("9" * 500, "too long"),
        ("1/0", "zero"),
        ("", "Enter"),
        (float("nan"), "not a number"),
        (None, "not a number"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_amount(text)


def test_neighbours_settle_the_decimal_mark():
    assert read_amounts(["1.500", "2,50"]) == [1500, F(5, 2)]
    assert read_amounts(["1.500", "2.5"]) == [F(3, 2), F(5, 2)]
    assert read_amounts(["1.500", "1.200.000"]) == [1500, 1_200_000]


@pytest.mark.parametrize("values", [["$5", "€5"], ["50%", "30"], ["20 BB", "4000"]])
def test_mixed_units(values):
    with pytest.raises(InputError, match="different units"):
        read_amounts(values)


@pytest.mark.parametrize(
    "text",
    [
        "1/2 3/10 1/5",
        "1/2,3/10,1/5",
        "1 / 2, 3 in 10; 1 out of 5",
        "0.5,0.3,0.2",
        "0,5 0,3 0,2",
        "0,5; 0,3; 0,2",
        "50 %\r\n30 %\r\n\r\n20 %\r\n",
        "50%,30%,20%",
        "50/30/20%",
        "\ufeff[.5, .3, .2]",
    ],
)
def test_lists_of_chances(text):
    assert parse_chances(text) == (F(1, 2), F(3, 10), F(1, 5))


@pytest.mark.parametrize(
    "text",
    [
        "4: 1/2, -5: 1/2",
        "4:1/2;-5:1/2",
        "4:1/2 -5:1/2",
        "4:1/2,-5:1/2",
        "4 1/2\n-5 1/2",
        "4 1/2, -5 1/2",
        "Value\tChance\r\n4\t1/2\r\n\r\n-5\t1/2",
        "value,chance\n4,1/2\n-5,1/2",
    ],
)
def test_pairs(text):
    assert split_pairs(text) == [("4", "1/2"), ("-5", "1/2")]
