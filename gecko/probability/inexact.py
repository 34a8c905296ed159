"""Answers that are not fractions, each with a type of its own so that none poses as one."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt

from gecko.probability.printing import ratio


@dataclass(frozen=True)
class Estimate:
    """An approximate answer.

    Attributes:
        value: The best estimate.
        error: Half the width of a 95% interval if the value was sampled, else a bound on its error.
    """

    value: float
    error: float

    @property
    def interval(self) -> tuple[float, float]:
        """The value less and plus its error."""
        return self.value - self.error, self.value + self.error

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        return f"≈ {self.value:.6g} ± {self.error:.2g}"


@dataclass(frozen=True)
class Root:
    """The square root of a fraction, such as a standard deviation.

    >>> print(Root(Fraction(81, 4)), Root(Fraction(272)))
    9/2 4√17

    Attributes:
        square: The fraction under the root.
    """

    square: Fraction

    @property
    def rational(self) -> Fraction | None:
        """The root as a fraction, or None if it is irrational."""
        root = Fraction(isqrt(self.square.numerator), isqrt(self.square.denominator))
        return root if root * root == self.square else None

    def approximate(self) -> Fraction:
        """A fraction within one part in 10^30 of the root."""
        top, bottom = self.square.as_integer_ratio()
        return Fraction(isqrt(top * bottom << 200), bottom << 100)

    def __float__(self) -> float:
        return float(self.approximate())

    def __format__(self, spec: str) -> str:
        return format(float(self), spec) if spec else str(self)

    def __str__(self) -> str:
        if (root := self.rational) is not None:
            return ratio(root)
        top, bottom = self.square.as_integer_ratio()
        inside, outside = top * bottom, Fraction(1, bottom)
        if inside > 10**24:
            return f"√({ratio(self.square)})"
        for factor in range(2, 1000):
            while inside % factor**2 == 0:
                inside //= factor**2
                outside *= factor
        before = "" if outside.numerator == 1 else outside.numerator
        after = "" if outside.denominator == 1 else f"/{outside.denominator}"
        return f"{before}√{inside}{after}"
