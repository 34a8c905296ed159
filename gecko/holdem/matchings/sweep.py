"""Matchings of a graph whose vertices come in kinds, by one sweep over the cards.

A random opponent's hand loses, ties or wins by the kinds of its two cards. The pairs that fail to
lose have little structure, so the sweep counts their matchings, and inclusion-exclusion does the
rest.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import comb, factorial, perm, prod
from typing import TypeAlias

import numpy as np

from gecko.holdem.matchings.boards import TIES, Fates
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.tables import Indices

# A polynomial as one integer, with a fixed number of bits for each coefficient.
Packed: TypeAlias = int
# The fates of one kind with every kind, two bits each. Masked, with the kinds still to come.
Links: TypeAlias = int
# How many cards await a partner, four bits for each slot. Cards with equal links share a slot.
State: TypeAlias = int

_FULL_SLOT = 15


@cache
def pairings(cards: int, hands: int) -> int:
    """The ways to take an unordered set of two-card hands from some cards."""
    return perm(cards, 2 * hands) // (factorial(hands) << hands)


def sweep(graphs: Fates, sizes: Indices, k: int) -> Wholes:
    """(graphs, k + 1): the matchings of `k` edges with no winning edge, by how many edges tie.

    Args:
        graphs: (graphs, kinds, kinds), each LOSES, TIES or WINS.
        sizes: (graphs, kinds), the number of cards of each kind.
    """
    return np.array([_count(*each, k) for each in zip(graphs, sizes.tolist(), strict=True)], object)


def _count(fates: Fates, sizes: list[int], k: int) -> list[int]:
    """Write each edge's weight as 1, less 1 if it wins and 1 - t if it ties, and expand."""
    cards, ways = sum(sizes), [0] * (k + 1)
    if cards < 2 * k:
        return ways
    links = (fates @ (1 << 2 * np.arange(len(sizes), dtype=np.int64))).tolist()
    width = comb(comb(cards + 1, 2), k).bit_length()
    packed, ones = _sweep(links, sizes, k, width), (1 << width) - 1
    rest = [(-1) ** edges * pairings(cards - 2 * edges, k - edges) for edges in range(k + 1)]
    for ties in range(k + 1):
        if not packed:
            break
        term = sum((packed >> width * edges & ones) * rest[edges] for edges in range(ties, k + 1))
        for j in range(ties + 1):
            ways[j] += (-1) ** j * comb(ties, j) * term
        packed >>= width * (k + 1)
    return ways


def _sweep(links: list[Links], sizes: list[int], k: int, width: int) -> Packed:
    """The matchings of up to `k` edges: a row of `k` + 1 counts for each number of ties."""
    row = width * (k + 1)
    unfinished = sum(((1 << width * k) - 1) << row * ties for ties in range(k))
    states: dict[State, Packed] = {0: 1}
    slots: dict[Links, int] = {}
    future = -1
    for kind in _order(links, sizes):
        own = 1 << slots.setdefault(links[kind] & future, 4 * kind)
        partners = [
            (slot, 1 << slot, row if fate == TIES else 0)
            for link, slot in slots.items()
            if (fate := link >> 2 * kind & 3)
        ]
        future &= ~(3 << 2 * kind)
        for later in reversed(range(sizes[kind])):
            after = defaultdict(int, states)  # The card may stay out of the matching,
            if links[kind] & (-1 if later else future):  # or open an edge,
                for state, ways in states.items():
                    if ways := ways & unfinished:
                        after[state + own] += ways << width
            for slot, one, shift in partners:  # or close one.
                for state, ways in states.items():
                    if waiting := state >> slot & _FULL_SLOT:
                        after[state - one] += ways * waiting << shift if shift else ways * waiting
            states = after
        states, slots = _regroup(states, slots, future)
    return states[0]


def _order(links: list[Links], sizes: list[int]) -> Iterator[int]:
    """The linked kinds rank by rank, taking next the rank that leaves the fewest states."""
    ranks = [[kind for kind in range(rank, len(links), 13) if links[kind]] for rank in range(13)]
    left = {sum(3 << 2 * kind for kind in kinds): kinds for kinds in ranks if kinds}
    future = -1
    waiting: list[tuple[Links, int]] = []

    def groups(bits: int) -> dict[Links, int]:
        found: dict[Links, int] = {}
        mask = future & ~bits
        for link, size in waiting + [(links[kind], sizes[kind]) for kind in left[bits]]:
            if link := link & mask:
                found[link] = found.get(link, 1) + size
        return found

    while left:
        bits = min(left, key=lambda bits: prod(groups(bits).values()))
        waiting = [(link, counts - 1) for link, counts in groups(bits).items()]
        future &= ~bits
        yield from left.pop(bits)


def _regroup(
    states: dict[State, Packed], slots: dict[Links, int], future: int
) -> tuple[dict[State, Packed], dict[Links, int]]:
    """Merge the slots that link alike to the kinds to come; drop states that cannot be finished."""
    kept: dict[Links, int] = {}
    stranded, moves = 0, []
    for link, slot in slots.items():
        if not link & future:
            stranded |= _FULL_SLOT << slot
        elif (target := kept.setdefault(link & future, slot)) != slot:
            moves.append((slot, (1 << target) - (1 << slot)))
    if not (stranded or moves):
        return states, kept
    merged: dict[State, Packed] = defaultdict(int)
    for state, ways in states.items():
        if not state & stranded:
            for slot, step in moves:
                state += (state >> slot & _FULL_SLOT) * step
            merged[state] += ways
    return merged, kept
