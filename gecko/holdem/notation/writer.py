"""Print a range briefly, in the forms that other tools read the same way."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from gecko.holdem.cards import RANKS
from gecko.holdem.combos import CLASS_COMBOS, COMBOS, class_index
from gecko.probability.printing import ratio

_DOWNWARD = range(12, -1, -1)
_MOST_PLACES = 45


def write_weights(units: Sequence[int], scale: int) -> str:
    """The text of the range that gives combo `i` the weight `units[i] / scale`."""
    if units[0] and len(set(units)) == 1:
        return _weighted("random", units[0], scale)
    # A class whose combos differ counts as absent here, and its combos are listed at the end.
    shared = [
        units[combos[0]] if len({units[combo] for combo in combos}) == 1 else 0
        for combos in CLASS_COMBOS
    ]
    items = [item for line in _lines() for item in _runs(line, shared)]
    items += [
        (str(COMBOS[combo]), units[combo])
        for combos, unit in zip(CLASS_COMBOS, shared, strict=True)
        for combo in reversed(combos)
        if units[combo] and not unit
    ]
    return ",".join(_weighted(name, unit, scale) for name, unit in items)


def weight_text(weight: Fraction) -> str:
    """A weight as a decimal if it has an exact one, and else as a fraction."""
    scaled, left = divmod(weight.numerator * 10**_MOST_PLACES, weight.denominator)
    if left or weight.denominator == 1:
        return ratio(weight)
    return f"0.{scaled:0{_MOST_PLACES}}".rstrip("0")


def _lines() -> Iterator[list[tuple[str, int]]]:
    """The lines of the grid along which a plus or a dash runs, as names and class indices."""
    yield [(RANKS[rank] * 2, class_index(rank, rank, False)) for rank in _DOWNWARD]
    for suits in "so":
        for high in _DOWNWARD:
            yield [
                (RANKS[high] + RANKS[low] + suits, class_index(high, low, suits == "s"))
                for low in reversed(range(high))
            ]


def _runs(line: list[tuple[str, int]], shared: list[int]) -> Iterator[tuple[str, int]]:
    for unit, cells in groupby(line, key=lambda cell: shared[cell[1]]):
        first, *rest = (name for name, _ in cells)
        if unit and not rest:
            yield first, unit
        elif unit:
            yield (f"{rest[-1]}+" if first == line[0][0] else f"{first}-{rest[-1]}"), unit


def _weighted(name: str, unit: int, scale: int) -> str:
    return name if unit == scale else f"{name}:{weight_text(Fraction(unit, scale))}"
