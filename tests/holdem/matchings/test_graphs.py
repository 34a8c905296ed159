"""Each way of counting matchings, against listing them."""

from functools import cache, partial
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gecko.holdem.matchings.alike import Remembered
from gecko.holdem.matchings.boards import LOSES, TIES, WINS
from gecko.holdem.matchings.degrees import two_edges
from gecko.holdem.matchings.mobius import matchings
from gecko.holdem.matchings.patterns import expansion, program
from gecko.holdem.matchings.polynomials import by_ties
from gecko.holdem.matchings.residues import FLOAT_LIMIT, moduli
from gecko.holdem.matchings.sweep import pairings, sweep


def listed(fates, weights, sizes, k):
    """Matchings by their number of ties: the top card is left out, or paired with each other."""

    @cache
    def count(cards, k):
        if k == 0 or len(cards) < 2 * k:
            return [int(k == 0)] + [0] * k
        top, *rest = cards
        ways = list(count(tuple(rest), k))
        for i, other in enumerate(rest):
            if (fate := int(fates[top, other])) != WINS:
                for ties, n in enumerate(count((*rest[:i], *rest[i + 1 :]), k - 1)):
                    ways[ties + (fate == TIES)] += n * weights[top, other]
        return ways

    return count(tuple(np.repeat(range(len(sizes)), sizes).tolist()), k)


def symmetric(draw, n, entries, dtype):
    matrix = np.zeros((n, n), dtype)
    for a in range(n):
        for b in range(a + 1):
            matrix[a, b] = matrix[b, a] = draw(entries)
    return matrix


FATES = st.sampled_from([LOSES, LOSES, LOSES, TIES, WINS])


@pytest.mark.parametrize("k", range(1, 6))
@pytest.mark.parametrize("heaviest", [3, 10**6, 10**45])
@settings(max_examples=8)
@given(data=st.data())
def test_mobius_counts_weighted_graphs(k, heaviest, data):
    sizes = np.array(data.draw(st.permutations([0, 1, 1, 1, 2, 3, 4])))
    fates = symmetric(data.draw, 7, FATES, np.uint8)
    weights = symmetric(data.draw, 7, st.sampled_from([0, 1, heaviest - 1, heaviest]), object)
    found = by_ties(fates[None], weights, sizes[None], k)
    assert found.tolist() == [listed(fates, weights, sizes, k)]


@pytest.mark.parametrize("k", [1, 3, 6, 9])
@settings(max_examples=15)
@given(data=st.data())
def test_sweep_counts_graphs_of_kinds(k, data):
    sizes = np.array(data.draw(st.permutations([0, 1, 1, 2, 3, 4, 4, 4])))
    fates = symmetric(data.draw, 8, FATES, np.uint8)
    found = Remembered(partial(sweep, k=k))(fates[None], sizes[None])
    assert found.tolist() == [listed(fates, np.ones((8, 8), object), sizes, k)]


@pytest.mark.parametrize("weight", [1, 13, 14, 2**24 + 1, 10**45 - 1])
def test_the_fullest_graph_stays_exact_on_both_sides_of_the_float_limit(weight):
    weights = np.full((50, 50), weight, object)
    found = matchings(np.ones((1, 50, 50), np.uint8), weights, np.ones((1, 50), np.intp), 5)
    assert found.tolist() == [pairings(50, 5) * weight**5]


@pytest.mark.parametrize("heaviest", [3, 10**6, 10**8, 10**45])
@settings(max_examples=10)
@given(data=st.data())
def test_degrees_count_two_edges(heaviest, data):
    fates = symmetric(data.draw, 7, FATES, np.uint8)
    weights = symmetric(data.draw, 7, st.sampled_from([0, 1, heaviest - 1, heaviest]), object)
    ends = np.triu_indices(7, 1)
    found = two_edges(fates[ends][:, None], weights[ends], np.array(ends))
    assert found.tolist() == [listed(fates, weights, [1] * 7, 2)]


def test_five_edges_need_66_products_of_53_sums():
    assert (len(expansion(5)), len(program(5)[0])) == (66, 53)


def test_moduli_are_coprime_and_just_enough():
    assert moduli(FLOAT_LIMIT - 1) == []
    *rest, last = found = moduli(10**60)
    assert all(np.gcd(a, b) == 1 for a, b in combinations(found, 2))
    assert np.prod(rest, dtype=object) <= 10**60 < np.prod(rest, dtype=object) * last
