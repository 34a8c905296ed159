"""Counts of successes and waits for one: Bernoulli, binomial, hypergeometric and geometric."""

from abc import abstractmethod
from bisect import bisect_left
from dataclasses import dataclass
from decimal import Context
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import ceil, comb, exp, floor, fsum, log1p, log10

from gecko.probability.distributions import Distribution
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import NumberLike, parse_probability, parse_whole

MAX_TRIALS = 10_000
MAX_POPULATION = 1_000_000
MAX_DIGITS = 200_000

_UNSEEN = 1e-18
_FLOAT_DOUBT = 1e-10
_OUTLINE_POINTS = 400


class _Count(Distribution):
    """A count whose chances are whole weights, each a simple multiple of the one before.

    The weights run to thousands of digits, so they are never all worked out.
    """

    @property
    @abstractmethod
    def support(self) -> range:
        """The counts that can happen."""

    @property
    @abstractmethod
    def _total(self) -> int: ...

    @abstractmethod
    def _weight(self, k: int) -> int: ...

    @abstractmethod
    def _step(self, k: int) -> tuple[int, int]:
        """The weight of k + 1 over that of k, as numerator and denominator."""

    def _series(self, steps: range) -> tuple[int, int, int]:
        """For the ratios r of `steps`: their product p/q, and 1 + r₀ + r₀r₁ + … as s/q.

        The sum has one term a step. Splitting it by halves keeps most of the numbers short.
        """
        if len(steps) == 1:
            top, bottom = self._step(steps[0])
            return (top, bottom, bottom) if steps.step > 0 else (bottom, top, top)
        half = len(steps) // 2
        (p, q, s), (p2, q2, s2) = self._series(steps[:half]), self._series(steps[half:])
        return p * p2, q * q2, s * q2 + p * s2

    def _weight_up_to(self, k: int) -> int:
        """The weights as far as k, summed from whichever end is nearer."""
        low, high = self.support[0], self.support[-1]
        if not low <= k < high:
            return 0 if k < low else self._total
        if k - low < high - k:
            _, q, s = self._series(range(low, k + 1))
            return self._weight(low) * s // q
        _, q, s = self._series(range(high - 1, k - 1, -1))
        return self._total - self._weight(high) * s // q

    def _exactly(self, x: Fraction) -> Fraction:
        possible = x.denominator == 1 and x.numerator in self.support
        return Fraction(self._weight(x.numerator), self._total) if possible else Fraction(0)

    def _below(self, x: Fraction, inclusive: bool) -> Fraction:
        return Fraction(self._weight_up_to(floor(x) if inclusive else ceil(x) - 1), self._total)

    def outline(self) -> list[tuple[float, float]]:
        centre = round(self.mean)
        heights = {centre: 1.0}
        for k in range(centre, self.support[-1]):
            top, bottom = self._step(k)
            heights[k + 1] = heights[k] * (top / bottom)
            if heights[k + 1] < _UNSEEN:
                break
        for k in reversed(range(self.support[0], centre)):
            top, bottom = self._step(k)
            heights[k] = heights[k + 1] * (bottom / top)
            if heights[k] < _UNSEEN:
                break
        total = fsum(heights.values())
        return [(k, height / total) for k, height in sorted(heights.items())]

    def _quantile(self, level: Fraction) -> int:
        if level in (0, 1):
            return self.support[-1 if level else 0]
        counts, chances = zip(*self.outline(), strict=True)
        running = [0, *accumulate(chances)]

        def reached(k: int) -> bool:
            """Floats decide, unless they are too close to call."""
            gap = running[max(0, min(len(counts), k - int(counts[0]) + 1))] - level
            if abs(gap) > _FLOAT_DOUBT:
                return bool(gap > 0)
            return self._weight_up_to(k) * level.denominator >= level.numerator * self._total

        return self.support[bisect_left(self.support, True, key=reached)]


@dataclass(frozen=True, repr=False)
class Binomial(_Count):
    """The number of successes in `n` independent tries, each with chance `p`."""

    n: int
    p: Fraction

    @property
    def mean(self) -> Fraction:
        return self.n * self.p

    @property
    def variance(self) -> Fraction:
        return self.n * self.p * (1 - self.p)

    @property
    def support(self) -> range:
        return range(self.n if self.p == 1 else 0, self.n + 1 if self.p else 1)

    @cached_property
    def _total(self) -> int:
        return int(self.p.denominator**self.n)

    def _weight(self, k: int) -> int:
        hit, every = self.p.as_integer_ratio()
        return int(comb(self.n, k) * hit**k * (every - hit) ** (self.n - k))

    def _step(self, k: int) -> tuple[int, int]:
        hit, every = self.p.as_integer_ratio()
        return (self.n - k) * hit, (k + 1) * (every - hit)


@dataclass(frozen=True, repr=False)
class Hypergeometric(_Count):
    """The successes among `draws` items, taken from a `population` that holds `successes`."""

    population: int
    successes: int
    draws: int

    @property
    def mean(self) -> Fraction:
        return Fraction(self.draws * self.successes, self.population)

    @property
    def variance(self) -> Fraction:
        undrawn = Fraction(self.population - self.draws, self.population - 1 or 1)
        return self.mean * Fraction(self._failures, self.population) * undrawn

    @property
    def support(self) -> range:
        return range(max(0, self.draws - self._failures), min(self.draws, self.successes) + 1)

    @property
    def _failures(self) -> int:
        return self.population - self.successes

    @cached_property
    def _total(self) -> int:
        return comb(self.population, self.draws)

    def _weight(self, k: int) -> int:
        return comb(self.successes, k) * comb(self._failures, self.draws - k)

    def _step(self, k: int) -> tuple[int, int]:
        misses = self.draws - k
        return (self.successes - k) * misses, (k + 1) * (self._failures - misses + 1)


@dataclass(frozen=True, repr=False)
class Geometric(Distribution):
    """The try, counted from 1, on which the first success comes, when each has chance `p`."""

    p: Fraction

    @property
    def mean(self) -> Fraction:
        return 1 / self.p

    @property
    def variance(self) -> Fraction:
        return (1 - self.p) / self.p**2

    def _misses(self, tries: int) -> Fraction:
        """The chance that the first `tries` all fail."""
        _check_digits(self.p, tries, "x")
        return (1 - self.p) ** max(0, tries)

    def _exactly(self, x: Fraction) -> Fraction:
        return self._misses(int(x) - 1) * self.p if x.denominator == 1 and x > 0 else Fraction(0)

    def _below(self, x: Fraction, inclusive: bool) -> Fraction:
        return 1 - self._misses(floor(x) if inclusive else ceil(x) - 1)

    def outline(self) -> list[tuple[float, float]]:
        if self.p > 1 - _UNSEEN or float(self.p) == 1:
            return [(1, 1.0)]
        last, decay = ceil(6 / self.p), log1p(-self.p)
        tries = range(1, last + 1, ceil(Fraction(last, _OUTLINE_POINTS)))
        return [(k, float(self.p) * exp(decay * (k - 1))) for k in tries]

    def _quantile(self, level: Fraction) -> int | None:
        if self.p == 1 or level <= self.p:
            return 1
        if level == 1:
            return None
        # Solve (1 - p)^k = 1 - level, with digits enough that only a true tie looks like one.
        miss, left = 1 - self.p, 1 - level
        close = Context(prec=60 + miss.denominator.bit_length() + left.denominator.bit_length())
        logs = [close.ln(close.divide(*x.as_integer_ratio())) for x in (left, miss)]
        tries = Fraction(close.divide(*logs))
        nearest = round(tries)
        tie = nearest <= left.denominator.bit_length() and miss**nearest == left
        return nearest if tie else ceil(tries)


def bernoulli(p: NumberLike) -> Binomial:
    """One try: 1 with chance `p`, and otherwise 0.

    >>> print(bernoulli("1/17").sd)
    4/17
    """
    return binomial(1, p)


def binomial(n: NumberLike, p: NumberLike) -> Binomial:
    """The number of successes in `n` independent tries, each with chance `p`.

    >>> binomial(4, "1/2").at_least(3)
    Fraction(5, 16)
    """
    with blame("n"):
        tries = parse_whole(n, 0, MAX_TRIALS, "The number of tries")
    with blame("p"):
        chance = parse_probability(p)
    _check_digits(chance, tries, "p")
    return Binomial(tries, chance)


def geometric(p: NumberLike) -> Geometric:
    """The try on which the first success comes, counted from 1, when each has chance `p`.

    >>> geometric("1/17").quantile("50%")
    12
    """
    with blame("p"):
        if not (chance := parse_probability(p)):
            raise InputError(f"With a chance of {quote(p)}, success never comes. Use one above 0.")
    return Geometric(chance)


def hypergeometric(
    population: NumberLike, successes: NumberLike, draws: NumberLike
) -> Hypergeometric:
    """The number of successes drawn, when nothing drawn is put back.

    Args:
        population: How many items there are, such as unseen cards.
        successes: How many of them count, such as outs.
        draws: How many are taken.

    >>> hypergeometric(43, 9, 2).at_least(1)
    Fraction(114, 301)
    """
    with blame("population"):
        size = parse_whole(population, 1, MAX_POPULATION, "The population")
    with blame("successes"):
        good = parse_whole(successes, 0, size, "The successes, as part of the population,")
    with blame("draws"):
        taken = parse_whole(draws, 0, min(size, MAX_TRIALS), "The number of draws")
    return Hypergeometric(size, good, taken)


def _check_digits(p: Fraction, tries: int, field: str) -> None:
    if p.denominator > 1 and tries > MAX_DIGITS / log10(p.denominator):
        raise InputError(
            f"The exact answer would have over {MAX_DIGITS:,} digits, which is the limit. "
            f"With this chance, that allows {int(MAX_DIGITS / log10(p.denominator)):,} tries.",
            field,
        )
