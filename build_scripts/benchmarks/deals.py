"""ICM beside pokerkit's floats, and the sizes of field and distribution that have no such peer."""

import random
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import comb

from pokerkit import calculate_icm

from build_scripts.benchmarks.timing import Row, best_ms
from gecko.probability.icm import icm
from gecko.probability.trials import binomial, hypergeometric


def _table(players: int, paid: int) -> tuple[list[int], list[int]]:
    """Seeded stacks that share no round factor, and falling prizes."""
    stacks = random.Random(players).sample(range(10_000, 2_000_000), players)
    return stacks, [1_000_000 // (place + 2) for place in range(paid)]


def _term_by_term(n: int, p: Fraction, k: int) -> Fraction:
    hit, every = p.as_integer_ratio()
    terms = (comb(n, i) * hit**i * (every - hit) ** (n - i) for i in range(k + 1))
    return Fraction(sum(terms), every**n)


def rows() -> Iterator[Row]:
    for players, paid in (9, 9), (8, 8), (6, 6), (9, 3), (12, 5), (18, 4), (45, 3):
        stacks, prizes = _table(players, paid)
        yield Row(
            f"ICM, {players} players, {paid} prizes, exact",
            best_ms(partial(icm, stacks, prizes)),
            "pokerkit, in floats",
            best_ms(partial(calculate_icm, prizes, stacks)),
            40 if players == paid == 9 else None,
        )
    for players, paid in (12, 12), (180, 27), (1000, 150):
        stacks, prizes = _table(players, paid)
        kind = "exact" if icm(stacks, prizes).exact else "numerical"
        work = f"ICM, {players:,} players, {paid} prizes, {kind}"
        yield Row(work, best_ms(partial(icm, stacks, prizes)))
    yield Row(
        "Binomial, n = 10,000, p = 1/17: P(X ≤ 588), exact",
        best_ms(lambda: binomial(10_000, "1/17").at_most(588)),
        "a sum over math.comb",
        best_ms(lambda: _term_by_term(10_000, Fraction(1, 17), 588)),
    )
    yield Row(
        "Binomial, n = 10,000, p = 0.4999: P(X ≤ 5,000), exact",
        best_ms(lambda: binomial(10_000, "0.4999").at_most(5000)),
    )
    yield Row(
        "Hypergeometric, 10,000 draws of 1,000,000: P(X ≤ 3,000), exact",
        best_ms(lambda: hypergeometric(1_000_000, 300_000, 10_000).at_most(3000)),
    )
