from collections import Counter
from fractions import Fraction as F
from itertools import combinations, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from gecko.probability.distributions import random_variable
from gecko.probability.errors import InputError
from gecko.probability.trials import bernoulli, binomial, geometric, hypergeometric

chances = st.fractions(0, 1, max_denominator=12)


def check(law, table):
    """Every answer of `law`, against sums over a table of values and chances."""
    table = {x: p for x, p in sorted(table.items()) if p}
    assert law.mean == sum(x * p for x, p in table.items())
    assert law.second_moment == sum(x * x * p for x, p in table.items())
    assert dict(law.outline()) == pytest.approx({float(x): float(p) for x, p in table.items()})
    for x in {x + shift for x in table for shift in (-1, 0, F(1, 2), 1)}:
        below = sum(p for value, p in table.items() if value < x)
        here = table.get(x, 0)
        assert (law.less_than(x), law.exactly(x), law.at_most(x)) == (below, here, below + here)
        assert (law.at_least(x), law.more_than(x)) == (1 - below, 1 - below - here)
        if here:
            assert law.quantile(below + here) == law.quantile(below + F(1, 10**40)) == x
    assert law.quantile(0) == min(table)


def totals(outcomes, plays):
    table = Counter()
    for run in product(outcomes, repeat=plays):
        table[sum(x for x, _ in run)] += prod((p for _, p in run), start=F(1))
    return table


@given(st.integers(0, 7), chances)
def test_binomial_by_enumeration(n, p):
    check(binomial(n, p), totals([(0, 1 - p), (1, p)], n))


@given(st.integers(1, 9).flatmap(lambda n: st.tuples(st.just(n), *[st.integers(0, n)] * 2)))
def test_hypergeometric_by_enumeration(sizes):
    population, successes, draws = sizes
    hands = [sum(i < successes for i in hand) for hand in combinations(range(population), draws)]
    check(hypergeometric(*sizes), {k: F(n, len(hands)) for k, n in Counter(hands).items()})


@given(
    st.lists(
        st.tuples(st.fractions(-5, 5, max_denominator=3), st.integers(1, 4)), min_size=1, max_size=4
    ),
    st.integers(1, 4),
)
def test_games_by_enumeration(weighted, plays):
    outcomes = [(x, F(w, sum(w for _, w in weighted))) for x, w in weighted]
    check(random_variable(outcomes).total(plays), totals(outcomes, plays))


@pytest.mark.parametrize(
    ("law", "peer"),
    [
        (binomial(100, "1/17"), stats.binom(100, 1 / 17)),
        (binomial(10_000, "0.3"), stats.binom(10_000, 0.3)),
        (binomial(10_000, "16/17"), stats.binom(10_000, 16 / 17)),
        (hypergeometric(47, 9, 2), stats.hypergeom(47, 9, 2)),
        (hypergeometric(20_000, 7000, 3000), stats.hypergeom(20_000, 7000, 3000)),
        (geometric("1/17"), stats.geom(1 / 17)),
        (geometric("1/595"), stats.geom(1 / 595)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_against_scipy(law, peer):
    assert (float(law.mean), float(law.sd)) == pytest.approx((peer.mean(), peer.std()))
    for level in 1e-12, 0.05, 0.5, 0.999:
        k = law.quantile(level)
        assert k == peer.ppf(level)
        ours = law.exactly(k), law.at_most(k), law.more_than(k)
        assert list(map(float, ours)) == pytest.approx(
            [peer.pmf(k), peer.cdf(k), peer.sf(k)], abs=0, rel=1e-8
        )
    counts, heights = zip(*law.outline(), strict=True)
    assert heights == pytest.approx(peer.pmf(counts), rel=1e-8)


def test_two_games_with_one_mean():
    wide, narrow = random_variable("+4: 1/2, -5: 1/2"), random_variable("1: 50%, -2: 50%")
    answers = [(g.mean, g.second_moment, g.variance, g.sd.rational) for g in (wide, narrow)]
    assert answers == [
        (F(-1, 2), F(41, 2), F(81, 4), F(9, 2)),
        (F(-1, 2), F(5, 2), F(9, 4), F(3, 2)),
    ]


def test_pocket_pairs():
    assert bernoulli("1/17").sd.rational == F(4, 17)
    hundred, wait = binomial(100, "1/17"), geometric("1/17")
    assert round(hundred.exactly(4), 5) == F("0.13933")
    assert (hundred.mean, hundred.sd.rational) == (F(100, 17), F(40, 17))
    assert (wait.exactly(12), wait.mean, str(wait.sd)) == (F(16**11, 17**12), 17, "4√17")


@given(chances.filter(lambda p: 0 < p < 1), st.integers(1, 40))
def test_geometric_quantiles_at_their_edges(p, k):
    law = geometric(p)
    level = sum(law.exactly(i) for i in range(k + 1))
    assert level == law.at_most(k) == law.less_than(k + 1)
    assert law.quantile(level) == k
    assert law.quantile(level + F(1, 10**70)) == k + 1


def test_geometric_extremes():
    assert geometric("1/2").quantile(1) is None
    assert (geometric(1).quantile(1), geometric(1).exactly(1), geometric(1).exactly(2)) == (1, 1, 0)
    assert geometric("1e-12").quantile("1/2") == 693_147_180_560


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: geometric(0), "never comes"),
        (lambda: geometric("1/17").at_most(10**9), "200,000 digits"),
        (lambda: binomial(10_001, 0.5), "10,000"),
        (lambda: binomial(10_000, "1e-30"), "200,000 digits"),
        (lambda: hypergeometric(52, 53, 2), "0 to 52"),
        (lambda: hypergeometric(52, 13, 53), "0 to 52"),
        (lambda: random_variable("1: 0.5, 2: 0.4"), "add up to 90%"),
        (lambda: random_variable("1: 0.5, 2"), "not every value has one chance"),
        (lambda: random_variable(""), "Give 1 to"),
        (lambda: random_variable("0: 1/3, 1: 1/3, 999: 1/3").total(999), "fewer plays"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
