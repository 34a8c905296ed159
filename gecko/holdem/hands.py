"""From a value back to its five-card hands, and from a hand on to its next cards. No NumPy."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain, combinations, product

from gecko.holdem.cards import DECK, Cards, CardsLike, check_apart, parse_cards
from gecko.holdem.evaluator import MAX_CARDS, evaluate
from gecko.holdem.values import HandValue
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.numbers import NumberLike, parse_whole
from gecko.probability.results import Result, chance_text


def hands_of(value: NumberLike) -> Iterator[Cards]:
    """Every five-card hand of a value, with the cards in the order in which they count.

    >>> list(hands_of(7462))
    [AcKcQcJcTc, AdKdQdJdTd, AhKhQhJhTh, AsKsQsJsTs]
    >>> sum(1 for _ in hands_of(1))
    1020
    """
    wanted = HandValue(value)
    if wanted.category.suited:
        return (Cards(DECK[4 * rank + suit] for rank in wanted.card_ranks) for suit in range(4))
    groups = [
        combinations(DECK[4 * rank : 4 * rank + 4], copies)
        for rank, copies in Counter(wanted.card_ranks).items()
    ]
    hands = (Cards(chain(*choice)) for choice in product(*groups))
    if len(groups) < 5:
        return hands
    return (hand for hand in hands if len({card & 3 for card in hand}) > 1)  # All but the flushes.


@dataclass(frozen=True, repr=False)
class Extensions(Result):
    """The ways to add cards to a hand, sorted by what they do to its value.

    Attributes:
        value: The hand's value as it stands.
        keep: The additions that leave it as it is.
        improve: The additions that raise it, each with the new value.
    """

    value: HandValue
    keep: tuple[Cards, ...]
    improve: dict[Cards, HandValue] = field(hash=False)

    @property
    def total(self) -> int:
        """The number of possible additions."""
        return len(self.keep) + len(self.improve)

    def summary(self) -> Sequence[Sequence[str]]:
        return [(self.value.name, "Ways", "Chance")] + [
            (effect, f"{len(ways):,}", chance_text(Fraction(len(ways), self.total)))
            for effect, ways in [("Keeps its value", self.keep), ("Improves", self.improve)]
        ]


def extensions(hand: CardsLike, more: NumberLike = 1, dead: CardsLike = "") -> Extensions:
    """Which one or two more cards keep a hand's value, and which improve it.

    >>> after = extensions("9h8h7h6h5h")
    >>> len(after.keep), after.improve
    (46, {Th: <7458: Ten-high straight flush>})

    Args:
        hand: Five cards, or six with one to come.
        more: How many cards are added, 1 or 2.
        dead: Cards that cannot come.
    """
    with blame("hand"):
        held = parse_cards(hand)
        if not 5 <= len(held) < MAX_CARDS:
            raise InputError(f"Give a hand of five or six cards; {quote(held)} has {len(held)}.")
    with blame("more"):
        count = parse_whole(more, 1, MAX_CARDS - len(held), "The number of cards to add")
    value = evaluate(held)
    additions = map(Cards, combinations(unseen_cards(held, dead, count), count))
    after = {added: evaluate(held + added) for added in additions}
    keep = tuple(added for added, later in after.items() if later == value)
    return Extensions(value, keep, {added: v for added, v in after.items() if v > value})


def unseen_cards(held: Cards, dead: CardsLike, to_come: int) -> Cards:
    """The deck without the held and dead cards, checked to have enough left to deal."""
    with blame("dead"):
        gone = parse_cards(dead)
        check_apart(**{"the hand": held, "the dead cards": gone})
        unseen = Cards(card for card in DECK if card not in held and card not in gone)
        if len(unseen) < to_come:
            raise InputError(
                f"With {len(gone)} cards dead the deck has {len(unseen)} left, "
                f"too few to deal {to_come} more."
            )
    return unseen
