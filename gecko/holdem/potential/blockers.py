"""What the hero's cards rule out, and which hands beat them."""

from collections import Counter
from fractions import Fraction

import numpy as np

from gecko.holdem.cards import Card, Cards, CardsLike
from gecko.holdem.combos import COMBOS, combos_with
from gecko.holdem.hits import BoardReader, Draw, Made
from gecko.holdem.potential.question import read_cards
from gecko.holdem.potential.results import Blocker
from gecko.holdem.ranges import Range
from gecko.holdem.runouts import COMBO_MASKS, COMBO_OF, card_mask, combo_values
from gecko.holdem.tables import Values


def blockers(hand: Cards, board: Cards, field: Range) -> tuple[Blocker, ...]:
    """For each hole card, the combos of `field` that it removes."""
    reader, units, values = BoardReader(board), field.dense(), _values(board)

    def blocker(card: Card) -> Blocker:
        removed: Counter[Made | Draw] = Counter()
        for combo in combos_with(card):
            if units[combo] and values[combo]:
                made, draws = reader.hit(COMBOS[combo])
                removed[made] += units[combo]
                for draw in draws:
                    removed[draw] += units[combo]
        combos = {kind: Fraction(weight, field.scale) for kind, weight in removed.items()}
        made_hands = {kind: combos[kind] for kind in Made if kind in combos}
        suited = sum(other.suit == card.suit for other in board)
        return Blocker(
            card=card,
            combos=sum(made_hands.values(), Fraction()),
            made=made_hands,
            draws={kind: combos[kind] for kind in Draw if kind in combos},
            blocks_nuts=_blocks_nuts(card, values),
            blocks_nut_draw=len(board) < 5 and suited in (2, 3) and card in reader.nut_cards,
        )

    return tuple(map(blocker, hand))


def _blocks_nuts(card: Card, values: Values) -> bool:
    """Whether the card makes the best hand with a partner that cannot do so with just any card."""
    pairs = values[COMBO_OF] * ~np.eye(52, dtype=bool)
    best = pairs == values.max()
    enough_alone = (best | (pairs == 0)).all(axis=1)
    return bool((best[card] & ~enough_alone).any())


def better_hands(hand: CardsLike, board: CardsLike) -> Range:
    """Every holding of unseen cards that beats `hand` on `board`. It is empty for the nuts.

    >>> print(better_hands("JhTh", "Qh9h3c2h"))
    AhKh,Ah8h,Ah7h,Ah6h,Ah5h,Ah4h,Ah3h,Kh8h,Kh7h,Kh6h,Kh5h,Kh4h,Kh3h
    """
    hole, shown = read_cards(hand, board)
    values = _values(shown)
    better = (values > values[COMBO_OF[hole[0], hole[1]]]) & (COMBO_MASKS & card_mask(hole) == 0)
    combos = tuple(np.flatnonzero(better).tolist())
    return Range(combos, (1,) * len(combos))


def _values(board: Cards) -> Values:
    """Every combo's value on the board, or 0 if it holds a board card."""
    return combo_values(board, np.zeros((1, 0), np.intp), np.arange(len(COMBOS)))[:, 0]
