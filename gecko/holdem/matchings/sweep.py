"""Matchings of a graph whose vertices come in kinds, by one sweep over the cards.

A random opponent's hand loses, ties or wins by the kinds of its two cards. Few pairs of kinds
fail to lose, so the sweep counts matchings of those, and inclusion-exclusion does the rest.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import comb, factorial, perm
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.matchings.boards import TIES, WINS
from gecko.holdem.tables import Indices

# A polynomial as one integer, a fixed number of bits to each coefficient.
Packed: TypeAlias = int

_PENDING_BITS = 4
_PENDING = (1 << _PENDING_BITS) - 1


@cache
def pairings(cards: int, hands: int) -> int:
    """The ways to take an unordered set of two-card hands from some cards."""
    return perm(max(cards, 0), 2 * hands) // (factorial(hands) << hands)


class Sweep:
    """Counts the matchings of `k` edges, and remembers each graph up to a renaming of its kinds."""

    def __init__(self, k: int) -> None:
        self.k = k
        self._known: dict[bytes, list[int]] = {}

    def count(self, fates: NDArray[np.uint8], sizes: Indices) -> list[list[int]]:
        """For each graph, its matchings with no winning edge, by their number of tying edges.

        Args:
            fates: (graphs, kinds, kinds), each LOSES, TIES or WINS.
            sizes: (graphs, kinds), the number of cards of each kind.
        """
        counts = []
        for graph in _canonical(fates, sizes):
            key = graph.tobytes()
            if key not in self._known:
                self._known[key] = _count(graph, self.k)
            counts.append(self._known[key])
        return counts


def _canonical(fates: NDArray[np.uint8], sizes: Indices) -> NDArray[np.uint8]:
    """Each graph with its sizes as a last row, sorted so that like graphs mostly come out equal."""
    graphs, kinds = sizes.shape
    exists = sizes[:, :, None] * (sizes[:, None, :] - np.eye(kinds, dtype=np.intp)) > 0
    playable = (exists & (fates != WINS)).any(axis=2)  # The other cards win with any partner.
    fates = fates * (exists & playable[:, :, None] & playable[:, None, :])
    sizes = sizes * playable
    weights = fates.astype(np.uint64) ** 3
    colours = (sizes + 8 * fates.diagonal(axis1=1, axis2=2)).astype(np.uint64)
    for _ in range(2):
        colours = (colours + 1) * np.uint64(0x9E3779B97F4A7C15)
        colours ^= colours >> 29
        colours = colours * 1001 + (weights @ colours[:, :, None])[:, :, 0]
    order = colours.argsort(axis=1, kind="stable")
    rows = np.arange(graphs)[:, None]
    fates = fates[rows, order].swapaxes(1, 2)[rows, order]
    return np.concatenate([fates, sizes[rows, order][:, None].astype(np.uint8)], axis=1)


def _count(graph: NDArray[np.uint8], k: int) -> list[int]:
    """Write each edge's weight as 1, less 1 if it wins and 1 - t if it ties, and expand."""
    fates, sizes = graph[:-1], graph[-1].tolist()
    cards = sum(sizes)
    if cards < 2 * k:
        return [0] * (k + 1)
    # A kind's neighbours: one bit for each kind that it wins with, another for each it ties with.
    links = (fates @ (np.int64(1) << 2 * np.arange(len(sizes)))).tolist()
    width = comb(comb(cards + 1, 2), k).bit_length()
    powers = k + 1 if (fates == TIES).any() else 1
    packed = _sweep(links, sizes, k, width, width * powers)
    ways = [0] * (k + 1)
    for ties in range(powers):
        term = sum(
            (-1) ** edges
            * (packed >> width * (edges * powers + ties) & (1 << width) - 1)
            * pairings(cards - 2 * edges, k - edges)
            for edges in range(ties, k + 1)
        )
        for j in range(ties + 1):
            ways[j] += (-1) ** j * comb(ties, j) * term
    return ways


def _order(links: list[int], sizes: list[int]) -> Iterator[int]:
    """The linked kinds, each chosen to leave few states."""
    left = [kind for kind, link in enumerate(links) if link]
    future = -1
    groups: dict[int, int] = {}
    while left:
        best = None
        for kind in left:
            mask = future & ~(3 << 2 * kind)
            merged = {links[kind] & mask: sizes[kind]}
            for link, size in groups.items():
                link &= mask
                merged[link] = merged.get(link, 0) + size
            merged.pop(0, 0)
            cost = 1
            for size in merged.values():
                cost *= size + 2
            if best is None or cost < best[0]:
                best = cost, kind, mask, merged
        assert best
        _, kind, future, groups = best
        left.remove(kind)
        yield kind


def _sweep(links: list[int], sizes: list[int], k: int, tie: int, edge: int) -> Packed:
    """The matchings of up to `k` edges. An edge shifts a count by `edge` bits, a tie by `tie` more.

    A state holds how many cards await a partner, in one slot for each way of linking to the rest.
    """
    limit = (1 << edge * k) - 1
    states = {0: 1}
    slots: dict[int, int] = {}
    future = -1
    for kind in _order(links, sizes):
        own = slots.setdefault(links[kind] & future, _PENDING_BITS * kind)
        partners = [
            (slot, 1 << slot, tie if fate == TIES else 0)
            for link, slot in slots.items()
            if (fate := link >> 2 * kind & 3)
        ]
        unit = 1 << own
        for _ in range(sizes[kind]):
            after = defaultdict(int, states)
            for state, ways in states.items():
                if room := ways & limit:
                    after[state + unit] += room << edge
                for slot, one, shift in partners:
                    if waiting := state >> slot & _PENDING:
                        after[state - one] += ways * waiting << shift
            states = after
        future &= ~(3 << 2 * kind)
        states, slots = _regroup(states, slots, future)
    return states[0]


def _regroup(
    states: dict[int, Packed], slots: dict[int, int], future: int
) -> tuple[dict[int, Packed], dict[int, int]]:
    """Merge the slots that link alike to the kinds to come; drop states that cannot be finished."""
    kept: dict[int, int] = {}
    stranded, moves = 0, []
    for link, slot in slots.items():
        if not link & future:
            stranded |= _PENDING << slot
        elif (target := kept.setdefault(link & future, slot)) != slot:
            moves.append((slot, (1 << target) - (1 << slot)))
    if not (stranded or moves):
        return states, kept
    merged: dict[int, Packed] = defaultdict(int)
    for state, ways in states.items():
        if not state & stranded:
            for slot, step in moves:
                state += (state >> slot & _PENDING) * step
            merged[state] += ways
    return merged, kept
