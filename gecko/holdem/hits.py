"""How hands hit a board: the hand that each has made, and its draws. No NumPy.

Only what the hole cards add counts. On K-K-7, ace-queen is ace high, not a pair of kings.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from gecko.holdem.cards import Cards, CardsLike, check_apart, parse_board, parse_cards
from gecko.holdem.combos import COMBOS
from gecko.holdem.evaluator import evaluate
from gecko.holdem.ranges import Range, RangeLike, hand_index, parse_range
from gecko.holdem.values import ACE, STRAIGHTS, Category, HandValue
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.printing import decimal
from gecko.probability.results import Result, chance_text


class Made(StrEnum):
    """What a hand has made, strongest first. Every hand is exactly one of these."""

    STRAIGHT_FLUSH = "straight flush"
    FOUR_OF_A_KIND = "four of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    SET = "set"
    TRIPS = "trips"
    TWO_PAIR = "two pair"
    OVERPAIR = "overpair"
    TOP_PAIR = "top pair"
    MIDDLE_POCKET_PAIR = "pocket pair below top pair"
    SECOND_PAIR = "second pair"
    WEAK_PAIR = "weak pair"
    ACE_HIGH = "ace high"
    NOTHING = "no made hand"


class Draw(StrEnum):
    """What a hand may still make. A hand can have several of these, or none."""

    COMBO_DRAW = "flush and straight draw"
    NUT_FLUSH_DRAW = "nut flush draw"
    FLUSH_DRAW = "lower flush draw"
    OPEN_ENDED = "open-ended straight draw"
    DOUBLE_GUTSHOT = "double gutshot"
    GUTSHOT = "gutshot"
    OVERCARDS = "two overcards"
    BACKDOOR_FLUSH_DRAW = "backdoor flush draw"


class Hit(NamedTuple):
    """One hand on one board: its made hand, and its draws in the order of `Draw`."""

    made: Made
    draws: tuple[Draw, ...]

    def __str__(self) -> str:
        return ", ".join([self.made, *(draw for draw in self.draws if draw != Draw.COMBO_DRAW)])


@dataclass(frozen=True, repr=False)
class RangeHits(Result):
    """How a range hits a board. Kinds that it never has are left out.

    Attributes:
        live: The range without the hands that the board and the dead cards rule out.
        made: The share of `live`, by weight, with each made hand. The shares sum to 1.
        draws: The share with each draw. These overlap the made hands and each other.
        hands: The part of `live` with each made hand or draw.
    """

    live: Range
    made: Mapping[Made, Fraction] = field(hash=False)
    draws: Mapping[Draw, Fraction] = field(hash=False)
    hands: Mapping[Made | Draw, Range] = field(hash=False)

    def having(self, *kinds: Made | Draw) -> Range:
        """The part of the range with any of these made hands or draws.

        >>> print(range_hits("QQ+, AKs", "Qh9h3c").having(Made.OVERPAIR, Draw.NUT_FLUSH_DRAW))
        KK+,AhKh
        """
        parts = [self.hands[kind].indices for kind in kinds if kind in self.hands]
        return self.live.only({combo for part in parts for combo in part})

    def summary(self) -> Sequence[Sequence[str]]:
        total = self.live.total
        return [("Hand", "Combos", "Share")] + [
            (kind.capitalize(), decimal(hands.total), chance_text(hands.total / total))
            for kind, hands in self.hands.items()
        ]


def hand_hit(hand: CardsLike, board: CardsLike) -> Hit:
    """The made hand and the draws of two cards on a board of 3 to 5.

    >>> print(hand_hit("JhTh", "Qh9h3c"))
    no made hand, lower flush draw, open-ended straight draw
    """
    with blame("hand"):
        hole = COMBOS[hand_index(hand)]
    cards = _dealt_board(board)
    check_apart(hand=hole, board=cards)
    return BoardReader(cards).hit(hole)


def range_hits(hands: RangeLike, board: CardsLike, dead: CardsLike = "") -> RangeHits:
    """How a weighted range hits a board of 3 to 5 cards.

    Args:
        hands: The range.
        board: The flop, turn or river.
        dead: Other cards that the range cannot hold, such as your own.

    >>> range_hits("QQ+, AKs:0.5", "Qh9h3c")
    Hand                 Combos  Share
    Set                  3       17.65% (3/17)
    Overpair             12      70.59% (12/17)
    Ace high             2       11.76% (2/17)
    Nut flush draw       0.5     2.94% (1/34)
    Two overcards        2       11.76% (2/17)
    Backdoor flush draw  6.5     38.24% (13/34)
    """
    cards = _dealt_board(board)
    with blame("dead"):
        gone = parse_cards(dead)
    check_apart(board=cards, dead=gone)
    with blame("hands"):
        whole = parse_range(hands)
        if not (live := whole.without([*cards, *gone])):
            raise InputError(f"Every hand of {quote(whole)} holds a board card or a dead card.")
    hits = combo_hits(cards)
    members: dict[Made | Draw, list[int]] = {kind: [] for kind in (*Made, *Draw)}
    for combo in live.indices:
        made, draws = hits[combo]
        members[made].append(combo)
        for draw in draws:
            members[draw].append(combo)
    units = live.dense()
    parts = {
        kind: Range(tuple(combos), tuple([units[combo] for combo in combos]), live.scale)
        for kind, combos in members.items()
        if combos
    }
    return RangeHits(
        live,
        {kind: parts[kind].total / live.total for kind in Made if kind in parts},
        {kind: parts[kind].total / live.total for kind in Draw if kind in parts},
        parts,
    )


@lru_cache(maxsize=8)
def combo_hits(board: Cards) -> Mapping[int, Hit]:
    """The hit of every combo that `board` leaves possible, by its index in `COMBOS`."""
    hit, seen = BoardReader(board).hit, set(board)
    return MappingProxyType({i: hit(h) for i, h in enumerate(COMBOS) if seen.isdisjoint(h)})


def _dealt_board(board: CardsLike) -> Cards:
    if not (cards := parse_board(board)):
        raise InputError("A hand needs a board to hit: 3, 4 or 5 cards, such as Qh9h3c.", "board")
    return cards


_RUNS = {top: sum(1 << rank for rank in ranks) for top, ranks in STRAIGHTS.items()}
_ABOVE_FLUSH = (Made.FULL_HOUSE, Made.FOUR_OF_A_KIND)
_STRAIGHT_DRAWS = (Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT, Draw.GUTSHOT)


def _completions(ranks: int) -> dict[int, int]:
    """Each rank that fills a straight with this mask of ranks, and the best top card it gives."""
    return {
        missing.bit_length() - 1: top
        for top, run in _RUNS.items()
        if (missing := run & ~ranks).bit_count() == 1
    }


class BoardReader:
    """A board, with what it takes to name any hand on it."""

    def __init__(self, cards: Cards) -> None:
        self.cards = cards
        self.to_come = 5 - len(cards)
        self.copies = Counter(card.rank for card in cards)
        self.ranks = sorted(self.copies, reverse=True)
        self.mask = sum(1 << rank for rank in self.ranks)
        self.own_straights = _completions(self.mask)
        self.suits = [sum(card.suit == suit for card in cards) for suit in range(4)]
        self.nut_cards = {max(set(range(suit, 52, 4)) - set(cards)) for suit in range(4)}
        # Without a flush only the two ranks matter, so most hands share their answer with others.
        self.by_ranks: dict[tuple[int, int], Hit] = {}

    def hit(self, hole: Cards) -> Hit:
        """The hit of two cards that are not on the board, the higher one first."""
        high, low = hole
        suited = high & 3 == low & 3
        longest = max(self.suits[high & 3], self.suits[low & 3]) + 1 + suited
        if longest >= 5 or 5 in self.suits:
            return Hit(self.made(hole, evaluate([*hole, *self.cards])), ())
        if (plain := self.by_ranks.get((high >> 2, low >> 2))) is None:
            plain = self.by_ranks[high >> 2, low >> 2] = self.hit_without_flush(hole)
        if longest + self.to_come < 5 or plain.made in _ABOVE_FLUSH:
            return plain
        if longest == 3:
            return Hit(plain.made, (*plain.draws, Draw.BACKDOOR_FLUSH_DRAW))
        nut = any(c in self.nut_cards and self.suits[c & 3] + 1 + suited == 4 for c in hole)
        draws = (Draw.NUT_FLUSH_DRAW if nut else Draw.FLUSH_DRAW, *plain.draws)
        both = any(draw in _STRAIGHT_DRAWS for draw in draws)
        return Hit(plain.made, (Draw.COMBO_DRAW, *draws) if both else draws)

    def hit_without_flush(self, hole: Cards) -> Hit:
        value = evaluate([*hole, *self.cards])
        made = self.made(hole, value)
        if not self.to_come or value.category >= Category.STRAIGHT:
            return Hit(made, ())
        high, low = (card.rank for card in hole)
        overcards = (Draw.OVERCARDS,) if high > low > self.ranks[0] else ()
        return Hit(made, self.straight_draw(self.mask | 1 << high | 1 << low) + overcards)

    def straight_draw(self, ranks: int) -> tuple[Draw, ...]:
        outs = {
            rank
            for rank, top in _completions(ranks).items()
            if top > self.own_straights.get(rank, 0)
        }
        if len(outs) < 2:
            return (Draw.GUTSHOT,) * len(outs)
        # Open-ended: four in a row, with an out at each end.
        ends = any(
            {top, (top - 5) % 13} <= outs and _RUNS[top] & ~ranks == 1 << top
            for top in _RUNS
            if top - 1 in _RUNS
        )
        return (Draw.OPEN_ENDED if ends else Draw.DOUBLE_GUTSHOT,)

    def made(self, hole: Cards, value: HandValue) -> Made:
        high, low = (card.rank for card in hole)
        category = value.category
        if category >= Category.STRAIGHT:
            if self.improves(value):
                return Made[category.name]
        elif category == Category.THREE_OF_A_KIND:
            if value.ranks[0] in (high, low):
                return Made.SET if high == low else Made.TRIPS
        elif category != Category.HIGH_CARD:
            pairs = value.ranks[: 2 if category == Category.TWO_PAIR else 1]
            if own := [rank for rank in pairs if rank in (high, low)]:
                return Made.TWO_PAIR if len(own) == 2 else self.pair(own[0])
        has_ace = high == ACE > low and ACE not in self.copies and ACE in value.ranks
        return Made.ACE_HIGH if has_ace else Made.NOTHING

    def improves(self, value: HandValue) -> bool:
        """Whether a straight or better is the hand's own, and not just the board's."""
        if value.category == Category.FOUR_OF_A_KIND:
            return self.copies[value.ranks[0]] < 4
        return self.to_come > 0 or value > evaluate(self.cards)

    def pair(self, rank: int) -> Made:
        above = sum(other > rank for other in self.ranks)
        if above > 1:
            return Made.WEAK_PAIR
        if rank in self.copies:
            return Made.SECOND_PAIR if above else Made.TOP_PAIR
        return Made.MIDDLE_POCKET_PAIR if above else Made.OVERPAIR
