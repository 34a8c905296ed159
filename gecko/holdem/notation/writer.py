"""Print a range briefly, in a form that reads back to the same range."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from gecko.holdem.cards import RANKS
from gecko.holdem.combos import CLASS_COMBOS, COMBOS, class_index
from gecko.probability.printing import ratio

_DOWNWARD = range(12, -1, -1)
_MOST_PLACES = 45
_LEAST_CLIMB = 3

# Classes of one kind, each as its higher and its lower rank.
_Line = list[tuple[int, int]]


def write_weights(units: Sequence[int], scale: int) -> str:
    """The text of the range that gives combo `i` the weight `units[i] / scale`."""
    if units[0] and len(set(units)) == 1:
        return _weighted("random", units[0], scale)
    # A class whose combos differ counts as absent here, and its combos are listed at the end.
    shared = [
        units[combos[0]] if len({units[combo] for combo in combos}) == 1 else 0
        for combos in CLASS_COMBOS
    ]
    items = _class_items(shared)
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


def _class_items(shared: list[int]) -> list[tuple[str, int]]:
    """Whole classes: runs along the pairs and the kickers, then what is left along each gap."""
    pairs = [(rank, rank) for rank in _DOWNWARD]
    items = [(_name(run, "", pairs), unit) for run, unit in _runs(pairs, shared, False)]
    suited, offsuit = (_unpaired_runs(shared, suited) for suited in (True, False))
    for runs, suits in ((suited, "s"), (offsuit, "o")):
        for run, unit in runs:
            if (run, unit) not in suited or (run, unit) not in offsuit:
                items.append((_name(run, suits, _kickers(run[0][0])), unit))
            elif suits == "s":
                items.append((_name(run, "", _kickers(run[0][0])), unit))
    return items


def _kickers(high: int) -> _Line:
    return [(high, low) for low in reversed(range(high))]


def _unpaired_runs(shared: list[int], suited: bool) -> list[tuple[_Line, int]]:
    runs = [run for high in _DOWNWARD for run in _runs(_kickers(high), shared, suited)]
    alone = {run[0] for run, _ in runs if len(run) == 1}
    lone = [0] * len(shared)
    for high, low in alone:
        lone[class_index(high, low, suited)] = shared[class_index(high, low, suited)]
    for gap in range(1, 4):  # Players read T9s-65s at a glance, but not A4-Q2.
        diagonal = [(high, high - gap) for high in _DOWNWARD if high >= gap]
        for climb, unit in _runs(diagonal, lone, suited):
            if len(climb) >= _LEAST_CLIMB:
                runs = [run for run in runs if run[0][0] not in climb] + [(climb, unit)]
    return sorted(runs, reverse=True)


def _runs(line: _Line, shared: list[int], suited: bool) -> list[tuple[_Line, int]]:
    """The stretches of `line` whose classes have one weight, other than 0."""
    stretches = groupby(line, key=lambda ranks: shared[class_index(ranks[0], ranks[1], suited)])
    return [(list(run), unit) for unit, run in stretches if unit]


def _name(run: _Line, suits: str, line: _Line) -> str:
    """A run in notation. It takes a plus if it starts `line`: tools agree on what that means."""
    first, last = (RANKS[high] + RANKS[low] + suits for high, low in (run[0], run[-1]))
    if len(run) == 1:
        return first
    return f"{last}+" if run == line[: len(run)] else f"{first}-{last}"


def _weighted(name: str, unit: int, scale: int) -> str:
    return name if unit == scale else f"{name}:{weight_text(Fraction(unit, scale))}"
