"""Ways to split the prize money that is left, and the cents that each player gets."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import mul
from typing import TypeAlias

from gecko.probability.amounts import parse_amount
from gecko.probability.chances import ChancesLike, check_sum, parse_chances
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.icm import Icm, Value, values_work
from gecko.probability.lists import listed
from gecko.probability.numbers import NumberLike
from gecko.probability.printing import decimal
from gecko.probability.results import Result
from gecko.probability.tournament import AmountsLike, StacksLike, parse_prizes, parse_stacks
from gecko.probability.work import Progress, Work, finish

PlacesLike: TypeAlias = str | Iterable[ChancesLike]

CENT = Fraction(1, 100)


@dataclass(frozen=True, repr=False)
class Deal(Result):
    """Three splits of one pool. Each is by player, in the order given.

    Attributes:
        names: The players.
        stacks: Their chips.
        prizes: The prize for each place, less what is kept back from the first.
        keep: The money left for the winner.
        even: Equal shares.
        proportional: Shares by chips.
        fair: Expected prizes.
        paid: The fair shares, rounded so that they still add up to the pool.
        model: The ICM result behind `fair`, or None if the chances were given.
    """

    names: tuple[str, ...]
    stacks: tuple[Fraction, ...]
    prizes: tuple[Fraction, ...]
    keep: Fraction
    even: tuple[Fraction, ...]
    proportional: tuple[Fraction, ...]
    fair: tuple[Value, ...]
    paid: tuple[Fraction, ...]
    model: Icm | None

    @property
    def pool(self) -> Fraction:
        """The money that is split."""
        return sum(self.prizes, Fraction())

    @property
    def exact(self) -> bool:
        """Whether the fair shares are fractions. If not, they are estimates."""
        return self.model is None or self.model.exact

    @property
    def flags(self) -> tuple[str | None, ...]:
        """For each proportional share that no finish could pay, which way it is out."""
        most, least = max(self.prizes), min(self.prizes)
        return tuple(
            "above first prize" if share > most else "below last prize" if share < least else None
            for share in self.proportional
        )

    def summary(self) -> list[list[str]]:
        mark = "" if self.exact else "≈ "
        rows = [["Player", "Stack", "Even", "Proportional", "Fair"]]
        for i, (name, flag) in enumerate(zip(self.names, self.flags, strict=True)):
            even, chips, fair = (
                decimal(split[i], 2, trim=False)
                for split in (self.even, self.proportional, self.paid)
            )
            note = f" ({flag})" if flag else ""
            rows.append([name, decimal(self.stacks[i]), even, chips + note, mark + fair])
        return rows


def deal(
    stacks: StacksLike,
    payouts: AmountsLike,
    *,
    keep: NumberLike = 0,
    places: PlacesLike | None = None,
    unit: NumberLike | None = None,
    progress: Progress | None = None,
) -> Deal:
    """The even, proportional and fair splits of the prizes that are left.

    Args:
        stacks: Chips, as a list, a mapping from names, or pasted text.
        payouts: Prizes from first place down. Any beyond the number of players are left out.
        keep: Money taken from first prize and left for the winner.
        places: Your own chances of each place, one row a player, to use in place of ICM.
        unit: The smallest amount paid out. By default a cent, or 0.0001 if the pool is 1 or less,
            as it is when prizes are percentages.
        progress: Called with the share done during long work.

    >>> deal("Ann 7000, Bo 2000, Cy 1000", "500 300 200")
    Player  Stack  Even    Proportional                Fair
    Ann     7,000  333.33  700.00 (above first prize)  435.28
    Bo      2,000  333.33  200.00                      308.89
    Cy      1,000  333.33  100.00 (below last prize)   255.83
    """
    return finish(deal_work(stacks, payouts, keep=keep, places=places, unit=unit), progress)


def deal_work(
    stacks: StacksLike,
    payouts: AmountsLike,
    *,
    keep: NumberLike = 0,
    places: PlacesLike | None = None,
    unit: NumberLike | None = None,
) -> Work[Deal]:
    """`deal`, in steps."""
    names, chips = parse_stacks(stacks)
    paying = parse_prizes(payouts)[: len(chips)]
    unpaid = (Fraction(0),) * (len(chips) - len(paying))
    with blame("unit"):
        step = None if unit is None else _parse_unit(unit)
    with blame("keep"):
        kept = _parse_keep(keep, paying[0] - min(paying + unpaid))
    prizes = (paying[0] - kept, *paying[1:], *unpaid)
    fair: tuple[Value, ...]
    if places is None:
        fair = yield from values_work(chips, prizes[: len(paying)])
        model = Icm(names, chips, prizes[: len(paying)], fair, isinstance(fair[0], Fraction))
    else:
        with blame("places"):
            fair, model = tuple(_expected(row, prizes) for row in _matrix(places, names)), None
    pool, total = sum(prizes, Fraction()), sum(chips)
    even = (pool / len(chips),) * len(chips)
    proportional = tuple(pool * stack / total for stack in chips)
    paid = round_shares(fair, pool, step or (CENT if pool > 1 else CENT / 100))
    return Deal(names, chips, prizes, kept, even, proportional, fair, paid, model)


def expected_prize(places: ChancesLike, payouts: AmountsLike) -> Fraction:
    """One player's fair share, from their own chances of each place.

    Args:
        places: The chance of first, second and so on, down to last. They must add up to one.
        payouts: Prizes from first place down.

    >>> expected_prize("25/20/20/15/10/10%", "3800 2000 1200 700 500 400")
    Fraction(1785, 1)
    """
    with blame("places"):
        chances = parse_chances(places)
        check_sum(chances, "The chances of the places")
    return _expected(chances, parse_prizes(payouts))


def round_shares(
    shares: Sequence[Value], pool: Fraction, unit: Fraction = CENT
) -> tuple[Fraction, ...]:
    """`shares` in whole units that add up to `pool`.

    All round down, and the units left over go to those who lost most by it, earlier players first.
    """
    ratios = [(s if isinstance(s, Fraction) else s.value).as_integer_ratio() for s in shares]
    parts = [divmod(top * unit.denominator, bottom * unit.numerator) for top, bottom in ratios]
    lost = [(rest << 128) // bottom for (_, rest), (_, bottom) in zip(parts, ratios, strict=True)]
    paid = [units * unit for units, _ in parts]
    left = pool - sum(paid)
    # An estimate may have rounded down to more than its share, and then `left` is negative.
    for i in sorted(range(len(paid)), key=lambda i: -lost[i] if left > 0 else -paid[i]):
        extra = min(unit, left)
        paid[i] += extra
        left -= extra
    paid[paid.index(max(paid))] += left
    return tuple(paid)


def _expected(chances: Sequence[Fraction], prizes: Sequence[Fraction]) -> Fraction:
    return sum(map(mul, chances, prizes), Fraction())


def _parse_unit(unit: NumberLike) -> Fraction:
    if not (step := parse_amount(unit, "The unit")):
        raise InputError("The unit to round to must be above 0, such as 0.01 or 5.")
    return step


def _parse_keep(keep: NumberLike, most: Fraction) -> Fraction:
    kept = parse_amount(keep, "The money left to play for")
    if kept > most:
        raise InputError(
            f"{quote(keep)} is too much to leave for the winner. First prize is {decimal(most, 2)} "
            "above what every player is already sure of, and that is the limit."
        )
    return kept


def _matrix(places: PlacesLike, names: Sequence[str]) -> list[tuple[Fraction, ...]]:
    """Chances by player and place, in which every player finishes and every place is taken."""
    given = re.findall(r"\S.*", places) if isinstance(places, str) else places
    lines = listed(given, "[[0.7, 0.3], [0.3, 0.7]]")
    if len(lines) != len(names):
        raise InputError(f"Give one row of chances a player: {len(names)}, not {len(lines)}.")
    rows = []
    for name, line in zip(names, lines, strict=True):
        if isinstance(line, str):
            line = line.strip().removeprefix(name).lstrip(":,")
        row = parse_chances(line)
        if len(row) != len(names):
            raise InputError(
                f"{quote(name)} needs a chance for each of {len(names)} places, not {len(row)}."
            )
        check_sum(row, f"The chances for {quote(name)}")
        rows.append(row)
    for place, column in enumerate(zip(*rows, strict=True), 1):
        check_sum(column, f"The players' chances of place {place}")
    return rows
