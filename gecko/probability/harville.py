"""Exact finishing chances when each next place goes to a player in proportion to chips.

A player with stack s outlasts every rival in a set with chance s / (s + the set's chips). Inclusion
and exclusion turn those chances into the chance of each place, so the work is a sum of unit
fractions: one for each number of chips that some set of players holds.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, lcm
from operator import mul
from typing import TypeAlias

from gecko.probability.work import Work

ALWAYS_EXACT = 12

# Past ALWAYS_EXACT players, these bound the counting and the reducing of fractions.
_MAX_STEPS = 1_200_000
_MAX_SUMS = 8_000
_MAX_REDUCING = 10**12

# How many sets of players, all of one size, hold each number of chips.
Sets: TypeAlias = dict[int, int]


@dataclass(frozen=True)
class Outlasting:
    """For each stack and each d, the chance of outlasting all but d rivals, summed over which d.

    Attributes:
        players: The size of the field.
        tops: The numerators, by stack and then by d.
        bottoms: The denominator for each d.
    """

    players: int
    tops: dict[int, list[int]]
    bottoms: list[int]

    def expected(self, prizes: Sequence[int]) -> tuple[dict[int, int], int]:
        """Each stack's expected prize, as numerators and their one denominator."""
        last = self.players - 1
        factors = [
            sum(
                (-1) ** (place - d) * comb(last - d, place - d) * prize
                for place, prize in enumerate(prizes[d:], d)
                if prize
            )
            for d in range(len(prizes))
        ]
        common = lcm(*self.bottoms[: len(prizes)])
        scales = [f * (common // bottom) for f, bottom in zip(factors, self.bottoms, strict=False)]
        return {stack: sum(map(mul, tops, scales)) for stack, tops in self.tops.items()}, common


def count_sets(stacks: Sequence[int], places: int) -> list[Sets] | None:
    """The sets of 0 to `places` - 1 players, or None if there are too many for fractions."""
    most = _MAX_SUMS
    if len(stacks) > ALWAYS_EXACT:
        affordable = (_MAX_REDUCING / len(set(stacks))) ** 0.5 / sum(stacks).bit_length()
        most = min(most, _MAX_STEPS // len(stacks), int(affordable))
    levels: list[Sets] = [{0: 1}, *({} for _ in range(1, places))]
    for seen, stack in enumerate(stacks, 1):
        for size in range(min(seen, places - 1), 0, -1):
            level = levels[size]
            for chips, count in levels[size - 1].items():
                level[chips + stack] = level.get(chips + stack, 0) + count
        if sum(map(len, levels)) > most:
            return None
    return levels


def outlasting_work(stacks: Sequence[int], levels: list[Sets]) -> Work[Outlasting]:
    """Sum the unit fractions, one size of set at a time."""
    total = sum(stacks)
    tops: dict[int, list[int]] = {stack: [] for stack in stacks}
    bottoms = []
    # For each stack: the sets of the size before that leave out one player who has it.
    rivals: dict[int, Sets] = {stack: {} for stack in tops}
    for size, level in enumerate(levels):
        bottom = _lcm([total - chips for chips in level])
        units = {chips: bottom // (total - chips) for chips in level}
        everyone = sum(map(mul, level.values(), units.values()))
        bottoms.append(bottom)
        for done, (stack, smaller) in enumerate(rivals.items(), 1):
            own = 0
            without = level.copy() if size + 1 < len(levels) else {}
            for chips, count in smaller.items():
                if count:
                    chips += stack
                    own += units[chips] if count == 1 else count * units[chips]
                    if without:
                        without[chips] -= count
            rivals[stack] = without
            tops[stack].append(stack * (everyone - own))
            if len(level) > 200:
                yield (size + done / len(rivals)) / len(levels)
    return Outlasting(len(stacks), tops, bottoms)


def _lcm(numbers: list[int]) -> int:
    """By halves, which keeps most of the work on short numbers."""
    half = len(numbers) // 2
    return lcm(*numbers) if half < 16 else lcm(_lcm(numbers[:half]), _lcm(numbers[half:]))
