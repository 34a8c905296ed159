"""Average an answer over cases by how much each is believed, and find where it crosses a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import mul

from gecko.probability.chances import ChancesLike, check_sum, split_numbers
from gecko.probability.errors import InputError, quote
from gecko.probability.numbers import parse_number


@dataclass(frozen=True)
class Blend:
    """A chance that depends on which of several cases holds.

    Attributes:
        beliefs: The probability of each case. They add up to one.
        chances: The chance in each case.
    """

    beliefs: tuple[Fraction, ...]
    chances: tuple[Fraction, ...]

    @property
    def chance(self) -> Fraction:
        """The chance overall, by the law of total probability."""
        return sum(map(mul, self.beliefs, self.chances), Fraction())

    def without(self, case: int) -> Fraction | None:
        """The chance if `case` were ruled out. None if no other case is believed."""
        belief = self.beliefs[case]
        return (self.chance - belief * self.chances[case]) / (1 - belief) if belief < 1 else None

    def crossing(self, case: int, line: Fraction) -> Fraction | None:
        """The belief in `case` that puts the chance on `line`, the others keeping their ratios.

        None if no belief does.
        """
        start, end = self.without(case), self.chances[case]
        if start is None or start == end or not min(start, end) <= line <= max(start, end):
            return None
        return (line - start) / (end - start)


def parse_beliefs(beliefs: ChancesLike) -> tuple[Fraction, ...]:
    """Probabilities that add up to one, or whole-number weights such as `3, 2, 1`."""
    entries = split_numbers(beliefs)
    weights = [parse_number(entry) for entry in entries]
    for entry, weight in zip(entries, weights, strict=True):
        if weight < 0:
            raise InputError(f"A belief cannot be negative, and {quote(entry)} is.")
    if any(w.denominator > 1 for w in weights) or any(
        "%" in e for e in entries if isinstance(e, str)
    ):
        check_sum(weights, "The beliefs")
    return normalize(weights)


def normalize(weights: Sequence[Fraction]) -> tuple[Fraction, ...]:
    """Probabilities in proportion to `weights`."""
    if not (total := sum(weights)):
        raise InputError("Every belief is 0. At least one must be above it.")
    return tuple(weight / total for weight in weights)
