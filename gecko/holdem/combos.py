"""The 1,326 two-card hands (combos) and their 169 classes, each in a fixed order. No NumPy."""

from gecko.holdem.cards import DECK, RANKS, Cards

# Higher card first: 2d2c, 2h2c, 2h2d, 2s2c, ... AsAh.
COMBOS = tuple(Cards((high, low)) for high in DECK for low in DECK[:high])


def combo_index(a: int, b: int) -> int:
    """Where two different cards, in either order, stand in `COMBOS`."""
    return a * (a - 1) // 2 + b if a > b else b * (b - 1) // 2 + a


def class_index(high: int, low: int, suited: bool) -> int:
    """Where two ranks stand in `CLASSES`. Suited hands lie above the grid's diagonal."""
    row, column = (high, low) if suited else (low, high)
    return 13 * (12 - row) + 12 - column


def _class_name(row: int, column: int) -> str:
    suits = "s" if row > column else "o" if row < column else ""
    return RANKS[max(row, column)] + RANKS[min(row, column)] + suits


def _members() -> tuple[tuple[int, ...], ...]:
    members: list[list[int]] = [[] for _ in CLASSES]
    for combo, cell in enumerate(CLASS_OF):
        members[cell].append(combo)
    return tuple(map(tuple, members))


# The 13x13 grid, row by row: AA, AKs, AQs, ... 22.
CLASSES = tuple(_class_name(12 - i // 13, 12 - i % 13) for i in range(169))
# The class of each combo, and the combos of each class, as indices.
CLASS_OF = tuple(class_index(a >> 2, b >> 2, a & 3 == b & 3) for a, b in COMBOS)
CLASS_COMBOS = _members()


def combos_with(card: int) -> list[int]:
    """The indices of the 51 combos that hold `card`."""
    return [combo_index(card, other) for other in range(52) if other != card]
