"""A question put to `potential`, read and checked."""

from dataclasses import dataclass
from fractions import Fraction

from gecko.holdem.cards import Cards, CardsLike, check_apart, parse_board, parse_cards
from gecko.holdem.ranges import Range, RangeLike, hand_index, parse_range
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import NumberLike, parse_probability, parse_whole

MAX_OPPONENTS = 9


@dataclass(frozen=True)
class Question:
    """The arguments of `potential`. `lookahead` is 0 on the river."""

    hand: Cards
    board: Cards
    field: Range
    opponents: int
    lookahead: int
    villain: Range | None
    effective_nuts: Fraction

    @property
    def seen(self) -> Cards:
        """The cards that the hero can see."""
        return Cards(self.hand + self.board)

    @property
    def to_come(self) -> int:
        """How many cards the board lacks."""
        return 5 - len(self.board)


def read_cards(hand: CardsLike, board: CardsLike) -> tuple[Cards, Cards]:
    """Two hole cards, and a board of 3 to 5 others."""
    with blame("hand"):
        hole = parse_cards(hand)
        hand_index(hole)
    if not (shown := parse_board(board)):
        raise InputError(
            "Potential needs a board of 3, 4 or 5 cards, such as Qh9h3c. "
            "Before the flop, use equity.",
            "board",
        )
    check_apart(hand=hole, board=shown)
    return hole, shown


def read_question(
    hand: CardsLike,
    board: CardsLike,
    field: RangeLike = "random",
    opponents: NumberLike = 1,
    lookahead: NumberLike | None = None,
    villain: RangeLike | None = None,
    effective_nuts: NumberLike = 0,
) -> Question:
    """The question that the arguments of `potential` describe."""
    hole, shown = read_cards(hand, board)
    with blame("opponents"):
        seats = parse_whole(opponents, 1, MAX_OPPONENTS, "The number of opponents")
    with blame("field"):
        rest = parse_range(field)
    with blame("villain"):
        named = None if villain is None else parse_range(villain)
        if named is not None and not named.without(hole + shown):
            raise InputError(f"Every hand of {quote(named)} holds one of yours or a board card.")
    with blame("effective_nuts"):
        share = parse_probability(effective_nuts)
    return Question(hole, shown, rest, seats, _lookahead(lookahead, shown), named, share)


def _lookahead(lookahead: NumberLike | None, board: Cards) -> int:
    to_come = 5 - len(board)
    if lookahead is None:
        return to_come
    with blame("lookahead"):
        cards = parse_whole(lookahead, 1, 2, "The lookahead")
        if cards > to_come:
            left = "Only one card is" if to_come else "No card is"
            raise InputError(
                f"{left} to come after {board}, so a lookahead of {cards} is too far. "
                "Leave it out to look to the river."
            )
    return cards
