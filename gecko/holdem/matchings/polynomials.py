"""Matchings by how many edges of a marked sort they hold: the coefficients of a polynomial."""

from functools import cache
from math import comb, factorial

import numpy as np

from gecko.holdem.matchings.boards import LOSES, TIES, Fates
from gecko.holdem.matchings.mobius import matchings
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.tables import Indices


def by_ties(graphs: Fates, weights: Wholes, sizes: Indices, k: int) -> Wholes:
    """Give each tying hand a factor t, count at t = 0, 1, 2 ..., and read off the polynomial."""
    losing, tying = (graphs == LOSES).view(np.uint8), (graphs == TIES).view(np.uint8)
    partners = np.einsum("gij,gj->gi", tying & weights.astype(bool), sizes.astype(np.uint8))
    degrees = np.minimum((sizes * (partners > 0)).sum(axis=1) // 2, k)
    rows, t = np.nonzero(degrees[:, None] >= np.arange(k + 1))
    factors = tying[rows] * t.astype(np.uint8)[:, None, None] + losing[rows]
    ways = np.zeros((len(graphs), k + 1), object)
    ways[rows, t] = matchings(factors, weights, sizes[rows], k)
    for degree in set(degrees.tolist()) - {0}:
        ways[degrees == degree, : degree + 1] = coefficients(ways[degrees == degree, : degree + 1])
    return ways


def coefficients(values: Wholes) -> Wholes:
    """The polynomials whose values at 0, 1, 2 ... lie along the last axis."""
    degree = values.shape[-1] - 1
    found: Wholes = values @ _lagrange(degree) // factorial(degree)
    return found


@cache
def _lagrange(degree: int) -> Wholes:
    """Row i: the polynomial that is `degree`! at i, and 0 at the other points up to `degree`."""
    points = range(degree + 1)
    roots = [np.poly([j for j in points if j != i])[::-1].astype(int).tolist() for i in points]
    signs = [[(-1) ** (degree - i) * comb(degree, i)] for i in points]
    rows: Wholes = np.array(roots, object) * np.array(signs, object)
    return rows
