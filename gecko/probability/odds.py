"""One chance in its four common forms, and chains of chances."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import prod
from operator import mul

from gecko.probability.chances import ChancesLike, parse_chances
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import MAX_NUMBER_LENGTH, NumberLike, parse_number, parse_probability
from gecko.probability.printing import decimal, fold, ratio
from gecko.probability.results import Result, chance_text, number_text

MAX_STEPS = 100

_SIDE = re.compile(r"(.*?)\s*(against|for|on|in favou?r|)$")
_TO = re.compile(r"-?to-?|:|(?<=[\d ])[-–]")


@dataclass(frozen=True, repr=False)
class Odds(Result):
    """A chance, in each of the ways that people quote it.

    Attributes:
        probability: The share of the time that the event happens.
    """

    probability: Fraction

    @property
    def in_favor(self) -> Fraction | None:
        """Times it happens for each time it does not. None if it is certain."""
        return self.probability / (1 - self.probability) if self.probability < 1 else None

    @property
    def against(self) -> Fraction | None:
        """Times it does not happen for each time it does. None if it is impossible."""
        return 1 / self.probability - 1 if self.probability else None

    @property
    def one_in(self) -> Fraction | None:
        """Tries for each time it happens. None if it is impossible."""
        return 1 / self.probability if self.probability else None

    def summary(self) -> list[list[str]]:
        return [
            ["Form", "Value"],
            ["Probability", chance_text(self.probability)],
            ["Odds for", odds_text(self.in_favor)],
            ["Odds against", odds_text(self.against)],
            ["1 in", number_text(self.one_in)],
        ]


@dataclass(frozen=True, repr=False)
class Chain(Result):
    """Events that must all happen, one after another.

    Attributes:
        steps: The chance of each event, given that all before it happened.
        running: The chance of getting through each step: the products so far.
    """

    steps: tuple[Fraction, ...]
    running: tuple[Fraction, ...]

    @property
    def probability(self) -> Fraction:
        """The chance that every event happens."""
        return self.running[-1]

    @property
    def multiplied_odds(self) -> Odds | None:
        """The wrong answer that multiplying the steps' odds gives. None where that is 0 × ∞."""
        misses = prod(1 - step for step in self.steps)
        both = self.probability + misses
        return Odds(self.probability / both) if both else None

    def summary(self) -> list[list[str]]:
        rows = enumerate(zip(self.steps, self.running, strict=True), 1)
        return [
            ["Step", "Given those before", "All so far"],
            *([str(i), chance_text(step), chance_text(so_far)] for i, (step, so_far) in rows),
        ]


def odds(chance: NumberLike) -> Odds:
    """Convert a chance between probability, odds for, odds against and "1 in".

    Args:
        chance: A probability such as `25%` or `1 in 4`, or odds such as `3 to 1 against` or
            `1:3 for`. Odds that name no side are against, as at the table.

    >>> odds("3 to 1").probability, odds("20%").against
    (Fraction(1, 4), Fraction(4, 1))
    """
    with blame("chance"):
        if not isinstance(chance, str) or len(chance) > MAX_NUMBER_LENGTH:
            return Odds(parse_probability(chance))
        text = " ".join(chance.lower().split())
        if text in ("evens", "even", "even money"):
            return Odds(Fraction(1, 2))
        terms, side = _SIDE.findall(text)[0]
        parts = _TO.split(terms)
        if len(parts) == 1 and not side:
            return Odds(parse_probability(chance))
        numbers = [parse_number(part) for part in parts if part.strip()]
        if len(parts) > 2 or len(numbers) < len(parts) or min(numbers) < 0:
            raise InputError(f"{quote(chance)} is not odds. Try a form like 3 to 1 against.")
        first, second, *_ = *numbers, Fraction(1)
        if not first + second:
            raise InputError(f"{quote(chance)} has nothing on either side, so it gives no chance.")
        return Odds((second if side in ("", "against") else first) / (first + second))


def chain(steps: ChancesLike) -> Chain:
    """The multiplication rule: the chance that several events all happen.

    Args:
        steps: The chance of each event, given that all before it happened.

    >>> chain("34/43, 33/42").probability
    Fraction(187, 301)
    """
    with blame("steps"):
        if isinstance(steps, str) and re.search(r"\d\s*(to|:)\s*\d", steps):
            raise InputError("Give chances and not odds: 3 to 1 against is 1/4.")
        chances = parse_chances(steps)
        if len(chances) > MAX_STEPS:
            raise InputError(f"There are {len(chances):,} steps, and the limit is {MAX_STEPS}.")
    return Chain(chances, tuple(accumulate(chances, mul)))


def odds_parts(odds: Fraction) -> tuple[str, str]:
    """Odds scaled to 1, and then in whole numbers if that is different.

    >>> odds_parts(Fraction(187, 114)), odds_parts(Fraction(1, 3))
    (('1.64 to 1', '187 to 114'), ('1 to 3', ''))
    """
    scaled = f"1 to {decimal(1 / odds, 2)}" if 0 < odds < 1 else f"{decimal(odds, 2)} to 1"
    whole = fold(ratio(odds)).replace("/", " to ")
    return scaled, "" if 1 in (odds.numerator, odds.denominator) else whole


def odds_text(odds: Fraction | None) -> str:
    """Odds as `1.64 to 1 (187 to 114)`."""
    if odds is None:
        return "undefined"
    scaled, whole = odds_parts(odds)
    return f"{scaled} ({whole})" if whole else scaled
