"""A chance in the other two ways that players quote it."""

from fractions import Fraction

from gecko.views import Number, Undefined, Value


def one_in(chance: Fraction) -> Value:
    return Number(1 / chance, 2, "1 in {}", brief=True) if chance else Undefined("never")


def odds_against(chance: Fraction) -> Value:
    return Number(1 / chance - 1, 2, "{} to 1", brief=True) if chance else Undefined("never")
