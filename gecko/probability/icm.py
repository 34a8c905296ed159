"""The Independent Chip Model: what each stack is worth in prize money."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import fsum, gcd, lcm
from operator import mul
from typing import TypeAlias

from gecko.probability.errors import InputError
from gecko.probability.harville import ALWAYS_EXACT, count_sets, outlasting_work
from gecko.probability.inexact import Estimate
from gecko.probability.printing import decimal, printable
from gecko.probability.race import race_work
from gecko.probability.results import Result, number_text
from gecko.probability.tournament import AmountsLike, StacksLike, parse_prizes, parse_stacks
from gecko.probability.work import Progress, Work, finish, portion

Value: TypeAlias = Fraction | Estimate

_MAX_BITS = 128


@dataclass(frozen=True, repr=False)
class Icm(Result):
    """Each player's expected prize.

    Attributes:
        names: The players, in the order given.
        stacks: Their chips.
        payouts: The prizes still to be won, from first place down.
        values: Each player's expected prize.
        exact: Whether values and places are fractions. If not, they are estimates.
    """

    names: tuple[str, ...]
    stacks: tuple[Fraction, ...]
    payouts: tuple[Fraction, ...]
    values: tuple[Value, ...]
    exact: bool

    @cached_property
    def places(self) -> tuple[tuple[Value, ...], ...]:
        """`places[i][k]` is the chance that player i takes place k + 1, worked out on first use.

        It has every place for up to 12 players, and the paid places for more.
        """
        everyone = len(self.stacks)
        return finish(self.places_work(everyone if everyone <= ALWAYS_EXACT else len(self.payouts)))

    def places_work(self, count: int) -> Work[tuple[tuple[Value, ...], ...]]:
        """Each player's chances of the top `count` places."""
        chips = _whole(self.stacks)
        alive = [stack for stack in chips if stack]
        contested = min(count, len(alive))
        rows: dict[int, list[Value]] = {stack: [] for stack in alive}
        levels = count_sets(alive, contested) if self.exact else None
        if levels:
            outlasting = yield from portion(outlasting_work(alive, levels), 0, 0.1)
            for place in range(contested):
                tops, bottom = outlasting.expected([0] * place + [1])
                for stack, top in tops.items():
                    rows[stack].append(printable(Fraction(top, bottom)))
                    yield 0.1 + 0.9 * place / contested
        else:
            race = yield from race_work(alive, contested)
            rows = {s: [Estimate(p, race.error) for p in row] for s, row in race.chances.items()}
        never = _certain(Fraction(0), bool(levels))
        shared = _certain(Fraction(1, len(chips) - len(alive) or 1), bool(levels))
        whole = {stack: (*row, *[never] * (count - contested)) for stack, row in rows.items()}
        whole[0] = (never,) * contested + (shared,) * (count - contested)
        return tuple(whole[stack] for stack in chips)

    def summary(self) -> list[list[str]]:
        players = zip(self.names, self.stacks, self.values, strict=True)
        rows = [[name, decimal(stack), number_text(value, 2)] for name, stack, value in players]
        return [["Player", "Stack", "Expected prize"], *rows]


def icm(stacks: StacksLike, payouts: AmountsLike, progress: Progress | None = None) -> Icm:
    """What each stack is worth, if each next place goes to a player in proportion to chips.

    The answer is exact for up to 12 players, and for more when few places pay or stacks repeat.
    Otherwise, up to 1,000 players, it is numerical and carries its error.

    Args:
        stacks: Chips, as a list, a mapping from names, or pasted text.
        payouts: Prizes from first place down. Any beyond the number of players are left out.
        progress: Called with the share done during long work.

    >>> icm([60, 40], "50, 30, 20").values
    (Fraction(42, 1), Fraction(38, 1))
    """
    return finish(icm_work(stacks, payouts), progress)


def icm_work(stacks: StacksLike, payouts: AmountsLike) -> Work[Icm]:
    """`icm`, in steps."""
    names, chips = parse_stacks(stacks)
    prizes = parse_prizes(payouts)[: len(chips)]
    values = yield from values_work(chips, prizes)
    return Icm(names, chips, prizes, values, isinstance(values[0], Fraction))


def values_work(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> Work[tuple[Value, ...]]:
    """Expected prizes, for stacks and prizes that are already checked."""
    chips = _whole(stacks)
    alive = [stack for stack in chips if stack]
    contested, last = prizes[: len(alive)], prizes[len(alive) : len(chips)]
    worth: dict[int, Value] = {}
    if levels := count_sets(alive, len(contested)):
        outlasting = yield from portion(outlasting_work(alive, levels), 0, 0.3)
        units, scale = _on_one_denominator(contested, "payouts")
        tops, bottom = outlasting.expected(units)
        for stack, top in tops.items():
            worth[stack] = printable(Fraction(top, bottom * scale))
            yield 0.3 + 0.7 * len(worth) / len(tops)
    else:
        race = yield from race_work(alive, len(contested))
        money = list(map(float, contested))
        error = race.error * fsum(money)
        worth = {s: Estimate(fsum(map(mul, row, money)), error) for s, row in race.chances.items()}
    if len(alive) < len(chips):
        worth[0] = _certain(Fraction(sum(last), len(chips) - len(alive)), bool(levels))
    return tuple(worth[stack] for stack in chips)


def _certain(value: Fraction, exact: bool) -> Value:
    """A known value, in the type of those around it."""
    return value if exact else Estimate(float(value), 0)


def _whole(stacks: Sequence[Fraction]) -> list[int]:
    """The smallest whole numbers in the same proportions."""
    units, _ = _on_one_denominator(stacks, "stacks")
    factor = gcd(*units)
    return [unit // factor for unit in units]


def _on_one_denominator(amounts: Sequence[Fraction], field: str) -> tuple[list[int], int]:
    scale = lcm(*(amount.denominator for amount in amounts))
    if scale.bit_length() > _MAX_BITS:
        raise InputError(f"The {field} are too finely divided. Round them to 30 decimals.", field)
    return [amount.numerator * (scale // amount.denominator) for amount in amounts], scale
