"""How many ways one or two ranges can lose to a hand, or tie with it, without listing them.

On one runout a range is a graph: the cards are its vertices and the combos its weighted edges.
Running sums by strength give the weight of the edges below any level, in all and at each card.
Taking away the edges at the hand's own two cards is card removal. Two rivals are then all pairs
of edges, less the pairs that meet at a card, plus those that meet at both and so went twice.
"""

from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.equity.tallies import Integers, integers, narrowest, weigh
from gecko.holdem.runouts import COMBO_OF, HIGH, LOW
from gecko.holdem.tables import Indices, Values

# [row, combo]: a combo's rank by value among those of its row, from 0.
Levels: TypeAlias = NDArray[np.uint8]

BLOCKED = 255

_DIFFERENT = 1 - np.eye(52, dtype=np.int8)


def rank_values(values: Values) -> Levels:
    """The levels of `values` [row, combo]. A value of 0 is BLOCKED."""
    order = np.argsort(values, axis=1, kind="stable")
    order += np.arange(0, values.size, values.shape[1])[:, None]
    ordered = values.ravel()[order]
    steps = np.zeros(values.shape, np.uint8)
    steps[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    levels = np.empty(values.size, np.uint8)
    levels[order] = steps.cumsum(axis=1, dtype=np.uint8)
    return levels.reshape(values.shape) | blocked(values)


def blocked(values: Values) -> Levels:
    """BLOCKED where a value is 0, and level 0 elsewhere."""
    levels: Levels = (values == 0) * np.uint8(BLOCKED)
    return levels


class Graph:
    """A range's running sums on each row of `levels` [row, any of the 1,326 combos]."""

    def __init__(self, weights: Integers, levels: Levels, top: int) -> None:
        (combos,) = weights.nonzero()
        self.total = int(weights.sum())
        self.weights = weights.astype(narrowest(self.total))
        rows = len(levels)
        # [level, row, card]: the weight below the level at the card; in column 52, in all.
        sums = np.zeros((top + 2, rows, 53), self.weights.dtype)
        cells = (np.minimum(levels.take(combos, axis=1), top).astype(np.intp) + 1) * (53 * rows)
        cells += np.arange(0, 53 * rows, 53)[:, None]
        amounts = np.tile(self.weights[combos], rows)
        for column in HIGH[combos], LOW[combos], 52:
            np.add.at(sums.reshape(-1), (cells + column).ravel(), amounts)
        for level in range(1, top):
            sums[level + 1] += sums[level]
        self.sums = sums.reshape(-1, 53)

    def below(self, hands: "Hands", bar: "Bar") -> Integers:
        """[row, hand]: the weight of the combos under `bar` that avoid the hand's cards."""
        sums = self.sums
        found: Integers = sums[:, 52][bar.rows]
        cells = 53 * bar.rows
        for card in hands.high, hands.low:
            found -= sums.reshape(-1)[cells + card]
        found += bar.passed * self.weights[hands.combos]
        return found


class Hands(NamedTuple):
    """The combos whose rivals are counted, and their cards."""

    combos: Indices
    high: Indices
    low: Indices


class Bar(NamedTuple):
    """A level to be under, for each row and hand.

    Attributes:
        levels: The level.
        rows: Its row in a graph's sums.
        passed: Whether the hand's own combo is under it.
    """

    levels: Levels
    rows: Indices
    passed: bool


def count_rivals(
    combos: Indices, graphs: Sequence[Graph], levels: Levels, top: int
) -> tuple[list[Integers], Integers]:
    """The weight of the rivals' deals beside each of `combos` on each row.

    Args:
        combos: The hands to count for.
        graphs: None; one rival's range; or two ranges and then the product of their weights.
        levels: The levels that the graphs were built on.
        top: A level above all that are not BLOCKED.

    Returns:
        The deals in which no rival is better and 0, 1 or 2 are equal; then all deals.
    """
    own = levels.take(combos, axis=1)
    live = own != BLOCKED
    counter = narrowest(2 * prod(graph.total for graph in graphs[:2]))
    if not graphs:
        return [live.astype(counter)], live.astype(counter)
    hands = Hands(combos, HIGH[combos], LOW[combos])
    rows = np.arange(len(levels))[:, None]
    bars = [
        Bar(each, each.astype(np.intp) * len(levels) + rows, passed)
        for each, passed in (
            (own * live, False),
            ((own + 1) * live, True),
            (np.uint8(top) * live, True),
        )
    ]
    sums = [[(g.below(hands, bar) * live).astype(counter) for bar in bars] for g in graphs]
    if len(graphs) == 1:
        under, up_to, every = sums[0]
        return [under, up_to - under], every
    first, second, same = (_with_equal(*each) for each in sums)
    meeting = _meeting(hands, bars, graphs[0], graphs[1], levels)
    under, equal, up_to, every = (
        a * b - met.astype(counter) + both
        for a, b, met, both in zip(first, second, meeting, same, strict=True)
    )
    return [under, up_to - under - equal, equal], every


def _with_equal(under: Integers, up_to: Integers, every: Integers) -> list[Integers]:
    return [under, up_to - under, up_to, every]


def _meeting(
    hands: Hands, bars: Sequence[Bar], first: Graph, second: Graph, levels: Levels
) -> list[Integers]:
    """Over the cards outside each hand, the sum of the two graphs' weights there, multiplied."""
    degrees = [graph.weights[COMBO_OF] * _DIFFERENT for graph in (first, second)]
    cards = np.flatnonzero((degrees[0] != 0).any(axis=0) & (degrees[1] != 0).any(axis=0))
    totals = [each.sum(axis=0) for each in degrees]
    by_card = levels.take(COMBO_OF[:, cards], axis=1)
    edges = [by_card.take(card, axis=1) for card in (hands.high, hands.low)]
    passing = [[(edge < bar.levels[..., None]).view(np.int8) for edge in edges] for bar in bars]
    outside = ((cards != hands.high[:, None]) & (cards != hands.low[:, None])).view(np.int8)
    product_type = _exact_product(int(weigh(totals[0][None], totals[1])[0]))

    def at_cards(graph: Graph, weights: Integers, most: int) -> list[Integers]:
        sums = graph.sums.take(cards, axis=1).astype(narrowest(most))
        weights = weights.take(cards, axis=1).astype(sums.dtype)
        high, low = weights[hands.high], weights[hands.low]
        found = []
        for bar, (high_passes, low_passes) in zip(bars, passing, strict=True):
            each = sums.take(bar.rows, axis=0)
            each -= high * high_passes
            each -= low * low_passes
            each *= outside
            found.append(each)
        return _with_equal(*found)

    a = at_cards(first, degrees[0], int(totals[0].max()))
    b = a if first is second else at_cards(second, degrees[1], int(totals[1].max()))
    products = [
        np.einsum("rhc,rhc->rh", x, y, dtype=product_type, casting="unsafe")
        for x, y in zip(a, b, strict=True)
    ]
    return [each.astype(np.int64) if each.dtype.kind == "f" else each for each in products]


def _exact_product(bound: int) -> np.dtype[Any]:
    """The quickest type in which sums of products up to `bound` are exact."""
    return np.dtype(np.float32 if bound <= 2**24 else float) if bound <= 2**53 else integers(bound)
