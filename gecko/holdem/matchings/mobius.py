"""Matchings of any weighted graph, by Möbius inversion over the ways that cards can coincide.

Draw `k` hands freely, so that they may share cards. The weight of the draws that show at least a
given pattern of sharing is a few matrix products, and a signed sum over the patterns leaves the
draws with no card in common.
"""

from collections.abc import Callable
from math import factorial, prod

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.matchings.patterns import EDGE, axes, expansion, formula, program
from gecko.holdem.matchings.residues import Floats, Reduce, Wholes, exactly
from gecko.holdem.tables import Indices

_ENTRIES_AT_ONCE = 1 << 16


def matchings(factors: NDArray[np.uint8], weights: Wholes, sizes: Indices, k: int) -> Wholes:
    """The total weight of the matchings of `k` edges, up to five, in each of several graphs.

    Args:
        factors: (graphs, vertices, vertices). An edge weighs its factor times its weight.
        weights: (vertices, vertices).
        sizes: (graphs, vertices). A vertex stands for this many cards that are all alike, and the
            diagonal gives the edge between two of them.

    >>> one = np.ones((1, 1, 1), np.uint8)
    >>> matchings(one, np.array([[1]], object), np.array([[6]]), 3).tolist()
    [15]
    """
    most = factors.max(axis=0) * weights.astype(float)
    used = np.flatnonzero(most @ sizes.max(axis=0) * sizes.max(axis=0))
    if not len(used):
        return np.zeros(len(sizes), object)
    # A connected pattern is a first card and then `k` steps, each along the edges of a known card.
    degree = int((most @ sizes.max(axis=0)).max() * (1 + 1e-9)) + 1
    bound = 64 * degree**k
    if len(used) < len(weights):
        factors, sizes = factors[:, used][:, :, used], sizes[:, used]
        weights = weights[np.ix_(used, used)]
    sums = exactly(lambda w, reduce: _sums(factors, w, sizes, k, reduce), weights, bound)
    found = dict(zip(program(k)[0], sums, strict=True))
    total = np.zeros(len(sizes), object)
    for parts, coefficient in expansion(k).items():
        total += prod((found[part] for part in parts), start=coefficient)
    total //= 2**k * factorial(k)
    return total


def _sums(
    factors: NDArray[np.uint8], weights: Floats, sizes: Indices, k: int, reduce: Reduce
) -> Floats:
    """(patterns, graphs): the weight of each connected pattern."""
    patterns, steps = program(k)
    graphs, n = sizes.shape
    at_once = min(graphs, _ENTRIES_AT_ONCE // n**2)
    # One block for all the matrices: fresh memory for each would cost more than the arithmetic.
    block = np.empty((2 + sum(axes(step) == 2 for step in steps), at_once, n + 1, n))
    sums = np.empty((len(patterns), graphs))
    for start in range(0, graphs, at_once):
        rows = slice(start, start + at_once)
        scratch, edge, *room = block[:, : len(sizes[rows])]
        np.multiply(factors[rows], weights, out=edge[:, :n])
        edge[:, n] = 0
        known = {EDGE: reduce(edge)}
        algebra = _Algebra(sizes[rows].astype(float), scratch[:, :n])
        for step in steps:
            operation: Callable[..., Floats] = getattr(algebra, step[0])
            operands = [known[operand] for operand in step[1:]]
            known[step] = reduce(operation(*operands, *[room.pop()] if axes(step) == 2 else []))
        sums[:, rows] = [known[formula(pattern)] for pattern in patterns]
    return sums


class _Algebra:
    """Stacks of matrices over all the cards, stored with one row and column for each vertex.

    The square part holds the entries between two different cards. One more row holds those
    between a card and itself.
    """

    times = np.multiply

    def __init__(self, sizes: Floats, scratch: Floats) -> None:
        self.sizes = sizes
        self.scratch = scratch

    def sum(self, array: Floats) -> Floats:
        if array.ndim == 3:
            return self.apply(array, np.ones(1))
        total: Floats = np.einsum("gi,gi->g", array, self.sizes)
        return total

    def apply(self, matrix: Floats, vector: Floats) -> Floats:
        spread = (self.sizes * vector)[:, :, None]
        return (matrix[:, :-1] @ spread)[:, :, 0] + _excess(matrix) * vector

    def flip(self, matrix: Floats, out: Floats) -> Floats:
        out[:, :-1], out[:, -1] = matrix[:, :-1].swapaxes(1, 2), matrix[:, -1]
        return out

    def chain(self, left: Floats, right: Floats, out: Floats) -> Floats:
        before, after = _excess(left), _excess(right)
        square = out[:, :-1]
        np.multiply(left[:, :-1], self.sizes[:, None], out=self.scratch)
        _diagonal(self.scratch)[...] += before
        np.matmul(self.scratch, right[:, :-1], out=square)
        if after.any():
            square += np.multiply(left[:, :-1], after[:, None], out=self.scratch)
        out[:, -1] = _diagonal(square) + before * after
        return out


def _diagonal(square: Floats) -> Floats:
    view: Floats = np.einsum("gii->gi", square)
    return view


def _excess(matrix: Floats) -> Floats:
    """What a card's entry with itself has over its entry with another of its vertex."""
    return matrix[:, -1] - matrix.diagonal(axis1=1, axis2=2)
