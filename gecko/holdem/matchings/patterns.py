"""The ways in which freely drawn hands can share cards, and a formula for the weight of each.

A pattern is a small multigraph: a vertex for each card, an edge for each hand.
"""

from collections import Counter
from functools import cache
from itertools import chain, combinations, groupby, permutations, product
from typing import Any, TypeAlias

# With six edges comes the complete graph on four vertices, which is no product of matrices.
MAX_EDGES = 5

Pattern: TypeAlias = tuple[tuple[int, int], ...]
# The name of an operation, then its operands, which are formulas too.
Formula: TypeAlias = tuple[Any, ...]

EDGE: Formula = ("edge",)


@cache
def expansion(k: int) -> dict[tuple[Pattern, ...], int]:
    """Each way that `k` hands can share cards, as connected patterns, and its Möbius coefficient.

    A new hand's card is either fresh, or one that `d` hands hold already, which brings a factor -d.

    >>> [len(expansion(k)) for k in range(1, 6)]
    [1, 3, 8, 23, 66]
    """
    if k == 0:
        return {(): 1}
    terms: Counter[tuple[Pattern, ...]] = Counter()
    for parts, coefficient in expansion(k - 1).items():
        gap = 2 * k
        edges = [(a + gap * i, b + gap * i) for i, part in enumerate(parts) for a, b in part]
        factor = {card: -held for card, held in Counter(chain(*edges)).items()}
        choices = [((a, b), 2 * factor[a] * factor[b]) for a, b in combinations(factor, 2)]
        choices += [((a, -1), 2 * factor[a]) for a in factor] + [((-2, -1), 1)]
        for edge, sign in choices:
            terms[_components([*edges, edge])] += coefficient * sign
    return dict(terms)


def _components(edges: list[tuple[int, int]]) -> tuple[Pattern, ...]:
    parts: list[Pattern] = []
    for edge in edges:
        joined = [part for part in parts if not {*edge}.isdisjoint(chain(*part))]
        parts = [part for part in parts if part not in joined] + [(*chain(*joined), edge)]
    return tuple(sorted(map(_canonical, parts)))


@cache
def _canonical(pattern: Pattern) -> Pattern:
    """The least of the pattern's numberings that go by rising degree."""
    degree = Counter(chain(*pattern))
    alike = groupby(sorted(degree, key=degree.__getitem__), degree.__getitem__)
    orders = (list(chain(*order)) for order in product(*(permutations(g) for _, g in alike)))
    return min(
        tuple(sorted(_ends(order.index(a), order.index(b)) for a, b in pattern)) for order in orders
    )


def _ends(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)


@cache
def formula(pattern: Pattern) -> Formula:
    """The sum over a card for each vertex, taking those with the fewest neighbours first."""
    vectors: dict[int, list[Formula]] = {vertex: [] for vertex in chain(*pattern)}
    matrices: dict[int, dict[int, list[Formula]]] = {vertex: {} for vertex in vectors}
    for a, b in pattern:
        matrices[a][b] = matrices[b][a] = [*matrices[a].get(b, []), EDGE]
    while len(vectors) > 1:
        vertex = min(
            vectors, key=lambda v: (len(matrices[v]), len(vectors[v]), len(str(matrices[v])))
        )
        own, onward = vectors.pop(vertex), matrices.pop(vertex)
        inward = {other: _times(matrices[other].pop(vertex)) for other in onward}
        if len(onward) == 1:
            ((other, matrix),) = inward.items()
            vectors[other].append(("apply", matrix, _times(own)) if own else ("sum", matrix))
        else:  # With five edges or fewer, such a vertex never carries a vector.
            a, b = sorted(onward, key=lambda other: inward[other], reverse=True)
            path = ("chain", inward[a], _times(onward[b]))
            matrices[a][b] = [*matrices[a].get(b, []), path]
            back = path if inward[a] == inward[b] else ("flip", path)
            matrices[b][a] = [*matrices[b].get(a, []), back]
    (last,) = vectors.values()
    return ("sum", _times(last))


def _times(factors: list[Formula]) -> Formula:
    *rest, last = sorted(factors, reverse=True)
    return ("times", _times(rest), last) if rest else last


@cache
def program(k: int) -> tuple[list[Pattern], list[Formula]]:
    """The connected patterns of `expansion(k)`, and the formulas they need, operands leading."""

    def needs(step: Formula) -> list[Formula]:
        return [*chain(*map(needs, step[1:])), step] if step != EDGE else []

    patterns = sorted({*chain(*expansion(k))})
    return patterns, list(dict.fromkeys(chain(*(needs(formula(each)) for each in patterns))))


@cache
def axes(step: Formula) -> int:
    """2 if the formula gives a matrix, 1 for a vector and 0 for a number."""
    return 2 if step == EDGE else axes(step[1]) - (step[0] in ("apply", "sum"))
