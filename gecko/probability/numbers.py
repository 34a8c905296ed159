"""Read numbers and probabilities as people type them, exactly."""

import operator
import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from gecko.probability.errors import InputError, quote

NumberLike: TypeAlias = str | int | float | Fraction | Decimal

MAX_NUMBER_LENGTH = 100

_DECIMAL = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", re.ASCII)
_RATIO = re.compile(r"/|⁄|out of|in")


def parse_number(value: NumberLike) -> Fraction:
    """An exact number from `-2`, `0.3`, `0,3`, `1,000`, `3/10`, `3 in 10` or `30%`.

    A float stands for its shortest decimal form, so 0.1 is exactly one tenth.

    >>> parse_number("1 in 1,000"), parse_number(0.1)
    (Fraction(1, 1000), Fraction(1, 10))
    """
    if isinstance(value, Fraction):
        return value
    if hasattr(value, "__index__"):
        try:
            return Fraction(operator.index(value))
        except TypeError:  # Every NumPy array has that method, whatever it holds.
            value = str(value)
    text = str(value).lstrip("\ufeff").strip().lower().replace("−", "-")
    if not text:
        raise InputError("Enter a number, such as 3/10, 0.3 or 30%.")
    if len(text) > MAX_NUMBER_LENGTH:
        raise InputError(
            f"{quote(value)} is too long: the limit is {MAX_NUMBER_LENGTH} characters."
        )
    percent = text.endswith("%")
    terms = [term.strip() for term in _RATIO.split(text.removesuffix("%"))]
    if len(terms) > 1 or not percent:  # In "33,333%" the comma is a decimal mark.
        terms = [term.replace(",", "") if _GROUPED.fullmatch(term) else term for term in terms]
    if len(terms) > 2 or not all(map(_DECIMAL.fullmatch, terms)):
        raise InputError(f"{quote(value)} is not a number. Try a form like 12, 0.3, 3/10 or 30%.")
    top, bottom, *_ = (Fraction(term.replace(",", ".")) for term in [*terms, "1"])
    if not bottom:
        raise InputError(f"{quote(value)} divides by zero.")
    return top / bottom / (100 if percent else 1)


def parse_probability(value: NumberLike) -> Fraction:
    """An exact probability from `3/10`, `0.3`, `0,3`, `30%` or `3 in 10`.

    >>> parse_probability("30 %")
    Fraction(3, 10)
    """
    p = parse_number(value)
    if not 0 <= p <= 1:
        meant_percent = 1 < p <= 100 and _DECIMAL.fullmatch(str(value).strip())
        hint = f" For a percentage, write {str(value).strip()}%." if meant_percent else ""
        raise InputError(f"{quote(value)} is not a probability: it must be from 0 to 1.{hint}")
    return p


def parse_whole(value: NumberLike, low: int, high: int, name: str = "The number") -> int:
    """A whole number from `low` to `high`. `name` opens the message if it is not one.

    >>> parse_whole("1,000", 1, 2000)
    1000
    """
    wanted = f"{name} must be a whole number from {low:,} to {high:,}"
    if isinstance(value, str) and re.fullmatch(r"\s*[1-9]\d{0,2}\.000\s*", value):
        raise InputError(f"{quote(value)} may or may not mean thousands. Leave out the point.")
    try:
        number = parse_number(value)
    except InputError:
        number = None
    if number is None or number.denominator != 1 or not low <= number <= high:
        blank = isinstance(value, str) and not value
        raise InputError(f"{wanted}." if blank else f"{wanted}, not {quote(value)}.")
    return int(number)
