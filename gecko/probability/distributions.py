"""What every distribution can answer, and random variables given as a table."""

from abc import abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import gcd, lcm
from typing import TypeAlias

from gecko.probability.amounts import read_amounts
from gecko.probability.chances import MAX_ENTRIES, check_sum, split_pairs
from gecko.probability.errors import InputError, blame
from gecko.probability.inexact import Root
from gecko.probability.lists import paired
from gecko.probability.numbers import NumberLike, parse_number, parse_probability, parse_whole
from gecko.probability.printing import decimal, fold, printable
from gecko.probability.results import Result, number_text
from gecko.probability.work import Work, finish

OutcomesLike: TypeAlias = (
    str | Mapping[NumberLike, NumberLike] | Iterable[tuple[NumberLike, NumberLike]]
)

MAX_PLAYS = 10_000
MAX_TOTALS = 50_000

_MAX_BITS = 4_000
_MAX_TOTAL_BITS = 200_000_000
_MAX_TOTAL_STEPS = 1_000_000


class Distribution(Result):
    """The law of a random number X. Every probability is an exact fraction."""

    @property
    @abstractmethod
    def mean(self) -> Fraction:
        """E(X), the long-run average."""

    @property
    @abstractmethod
    def variance(self) -> Fraction:
        """The average squared distance from the mean."""

    @property
    def second_moment(self) -> Fraction:
        """E(X²)."""
        return self.variance + self.mean**2

    @property
    def sd(self) -> Root:
        """The standard deviation: the square root of the variance."""
        return Root(self.variance)

    def exactly(self, x: NumberLike) -> Fraction:
        """P(X = x)."""
        return printable(self._exactly(parse_number(x)))

    def at_most(self, x: NumberLike) -> Fraction:
        """P(X ≤ x)."""
        return printable(self._below(parse_number(x), inclusive=True))

    def less_than(self, x: NumberLike) -> Fraction:
        """P(X < x)."""
        return printable(self._below(parse_number(x), inclusive=False))

    def at_least(self, x: NumberLike) -> Fraction:
        """P(X ≥ x)."""
        return printable(1 - self.less_than(x))

    def more_than(self, x: NumberLike) -> Fraction:
        """P(X > x)."""
        return printable(1 - self.at_most(x))

    def quantile(self, level: NumberLike) -> Fraction | int | None:
        """The least possible x with P(X ≤ x) ≥ `level`, or None if there is none."""
        with blame("level"):
            return self._quantile(parse_probability(level))

    @abstractmethod
    def outline(self) -> list[tuple[float, float]]:
        """Values in order with their chances, as floats to draw. Far tails may be left off."""

    @abstractmethod
    def _exactly(self, x: Fraction) -> Fraction: ...

    @abstractmethod
    def _below(self, x: Fraction, inclusive: bool) -> Fraction: ...

    @abstractmethod
    def _quantile(self, level: Fraction) -> Fraction | int | None: ...

    def summary(self) -> list[list[str]]:
        sd = self.sd
        rough = f"{decimal(sd.approximate())} ({fold(str(sd))})"
        return [
            ["Quantity", "Value"],
            ["Mean", number_text(self.mean)],
            ["E(X²)", number_text(self.second_moment)],
            ["Variance", number_text(self.variance)],
            ["SD", rough if sd.rational is None else number_text(sd.rational)],
        ]


@dataclass(frozen=True, repr=False)
class RandomVariable(Distribution):
    """A random number with finitely many values.

    Attributes:
        values: The possible values, in rising order.
        weights: Whole numbers in proportion to their chances.
    """

    values: tuple[Fraction, ...]
    weights: tuple[int, ...]

    @cached_property
    def _running(self) -> list[int]:
        return [0, *accumulate(self.weights)]

    @cached_property
    def _units(self) -> tuple[list[int], int]:
        scale = lcm(*(value.denominator for value in self.values))
        return [value.numerator * (scale // value.denominator) for value in self.values], scale

    def _moment(self, power: int) -> Fraction:
        units, scale = self._units
        top = sum(unit**power * weight for unit, weight in zip(units, self.weights, strict=True))
        return Fraction(top, self._running[-1] * scale**power)

    @cached_property
    def mean(self) -> Fraction:
        return self._moment(1)

    @cached_property
    def variance(self) -> Fraction:
        return self._moment(2) - self.mean**2

    def outline(self) -> list[tuple[float, float]]:
        pairs = zip(self.values, self.weights, strict=True)
        return [(float(value), weight / self._running[-1]) for value, weight in pairs]

    def total(self, plays: NumberLike) -> "RandomVariable":
        """The sum of `plays` independent plays.

        >>> random_variable("4: 1/2, -5: 1/2").total(3).more_than(0)
        Fraction(1, 2)
        """
        return finish(self.total_work(plays))

    def total_work(self, plays: NumberLike) -> Work["RandomVariable"]:
        """`total`, in steps: the power of a polynomial, each coefficient from those before it."""
        with blame("plays"):
            n = parse_whole(plays, 1, MAX_PLAYS, "The number of plays")
        if n == 1:
            return self
        (least, *others), scale = self._units
        step = gcd(*(unit - least for unit in others)) or 1
        terms = [((u - least) // step, w) for u, w in zip(others, self.weights[1:], strict=True)]
        top = n * terms[-1][0] if terms else 0
        bits = n * (self._running[-1] - 1).bit_length()
        if top > MAX_TOTALS or top * bits > _MAX_TOTAL_BITS or top * len(terms) > _MAX_TOTAL_STEPS:
            raise InputError(
                f"{n:,} plays of this game have too many totals to work out exactly. "
                "Try fewer plays, or rounder values and chances.",
                "plays",
            )
        ways = [self.weights[0] ** n]
        for k in range(1, top + 1):
            mixed = sum(((n + 1) * j - k) * w * ways[k - j] for j, w in terms if j <= k)
            ways.append(mixed // (k * self.weights[0]))
            if k % 500 == 0:
                yield k / top
        values = (Fraction(n * least + k * step, scale) for k, way in enumerate(ways) if way)
        return RandomVariable(tuple(values), tuple(filter(None, ways)))

    def _exactly(self, x: Fraction) -> Fraction:
        matching = self.weights[bisect_left(self.values, x) : bisect_right(self.values, x)]
        return Fraction(sum(matching), self._running[-1])

    def _below(self, x: Fraction, inclusive: bool) -> Fraction:
        count = (bisect_right if inclusive else bisect_left)(self.values, x)
        return Fraction(self._running[count], self._running[-1])

    def _quantile(self, level: Fraction) -> Fraction:
        return self.values[bisect_left(self._running, level * self._running[-1], lo=1) - 1]


def random_variable(outcomes: OutcomesLike) -> RandomVariable:
    """Any random number with finitely many values, such as the result of a game.

    Args:
        outcomes: Values with their chances, which must add up to one: a mapping, pairs, or text
            such as `4: 1/2, -5: 1/2`. A value listed twice gets both chances.

    >>> game = random_variable({4: "1/2", -5: "1/2"})
    >>> print(game.mean, game.variance, game.sd)
    -1/2 81/4 9/2
    """
    with blame("outcomes"):
        if isinstance(outcomes, str):
            outcomes = split_pairs(outcomes)
        pairs = paired(outcomes, "{4: 0.5, -5: 0.5}")
        if not 0 < len(pairs) <= MAX_ENTRIES:
            raise InputError(f"Give 1 to {MAX_ENTRIES:,} values, as in 4: 1/2, -5: 1/2.")
        values = read_amounts([value for value, _ in pairs])
        chances = [parse_probability(chance) for _, chance in pairs]
        scale = lcm(*(chance.denominator for chance in chances))
        if max(scale, lcm(*(value.denominator for value in values))).bit_length() > _MAX_BITS:
            raise InputError("These fractions have too many different denominators. Round them.")
        check_sum(chances, "The chances")
    weights = dict.fromkeys(sorted(values), 0)
    for value, chance in zip(values, chances, strict=True):
        weights[value] += int(chance * scale)
    possible = {value: weight for value, weight in weights.items() if weight}
    return RandomVariable(tuple(possible), tuple(possible.values()))
