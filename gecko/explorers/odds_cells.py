"""A chance in the other two ways that players quote it."""

from fractions import Fraction

from gecko.probability.odds import Odds
from gecko.views import Number, Undefined, Value


def one_in(chance: Fraction) -> Value:
    return _quoted(Odds(chance).one_in, "1 in {}")


def odds_against(chance: Fraction) -> Value:
    return _quoted(Odds(chance).against, "{} to 1")


def _quoted(times: Fraction | None, form: str) -> Value:
    return Undefined("impossible") if times is None else Number(times, 2, form, brief=True)
