"""Matchings of two edges: all pairs of edges, less those that meet at a card."""

import numpy as np

from gecko.holdem.matchings.boards import LOSES, TIES, Fates
from gecko.holdem.matchings.residues import Floats, Reduce, Wholes, exactly
from gecko.holdem.tables import Indices


def two_edges(fates: Fates, weights: Wholes, ends: Indices) -> Wholes:
    """(graphs, 3): the weight of the matchings with no winning edge, by how many edges tie.

    Args:
        fates: (edges, graphs), each LOSES, TIES or WINS.
        weights: Each edge's weight.
        ends: (2, edges), each edge's vertices, numbered from 0.
    """
    touches = (np.arange(ends.max(initial=0) + 1)[:, None, None] == ends).any(axis=1)

    def ordered_pairs(w: Floats, reduce: Reduce) -> Floats:
        parts = reduce(np.vstack([w, w * w, touches * w]))

        def sums(fate: int) -> Floats:
            """For the edges of one fate: their weight, their squared weight, and each degree."""
            chosen = fates == fate
            used = chosen.any(axis=1)
            return reduce(parts[:, used] @ chosen[used].astype(float))

        def apart(a: Floats, b: Floats) -> Floats:
            # An edge paired with itself meets at both ends, so it has been taken out twice.
            pairs: Floats = a[0] * b[0] - np.einsum("vg,vg->g", a[2:], b[2:]) + a[1] * (a is b)
            return pairs

        losing, tying = sums(LOSES), sums(TIES)
        return reduce(np.array([apart(losing, losing), apart(losing, tying), apart(tying, tying)]))

    pairs = exactly(ordered_pairs, weights, 2 * weights.sum() ** 2)
    pairs[::2] //= 2
    return pairs.T
