"""Runs of binomial coefficients, each found from its neighbour."""

from fractions import Fraction


class PascalWalk:
    """C(n, k), quick when n and k move little from one call to the next."""

    def __init__(self) -> None:
        self.sides = [0, 0]  # k and n - k
        self.value = 1

    def __call__(self, n: int, k: int) -> int:
        if not 0 <= k <= n:
            return 0
        sides = self.sides
        for side, goal in enumerate((k, n - k)):
            while sides[side] < goal:
                sides[side] += 1
                self.value = self.value * sum(sides) // sides[side]
            while sides[side] > goal:
                self.value = self.value * sides[side] // sum(sides)
                sides[side] -= 1
        return self.value


def binomial_pmf(n: int, p: Fraction) -> tuple[Fraction, ...]:
    """The chance of 0, 1, ... n successes in n independent tries."""
    if p == 1:
        return (*[Fraction(0)] * n, Fraction(1))
    odds = p / (1 - p)
    chances = [(1 - p) ** n]
    for k in range(n):
        chances.append(chances[-1] * (odds * Fraction(n - k, k + 1)))
    return tuple(chances)
