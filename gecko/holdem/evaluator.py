"""The value of one hand of one to seven cards. No NumPy."""

from functools import cache, partial
from itertools import combinations
from operator import itemgetter
from typing import Any

from gecko.holdem.cards import DECK, RANKS, SUITS, Card, Cards, CardsLike, parse_cards
from gecko.holdem.values import RANK_BITS, RANK_KEYS, HandValue, five_card_keys
from gecko.probability.errors import InputError, quote

MAX_CARDS = 7


class _Best(dict[int, HandValue]):
    """Values by key, filled in as they are met: the best of the hands a card nearer to five."""

    def __init__(self, nearer: dict[int, HandValue], units: tuple[int, ...], step: int) -> None:
        self.nearer, self.units, self.step = nearer, units, step

    def __missing__(self, key: int) -> HandValue:
        nearer, step, base = self.nearer, self.step, self.units[1]
        barred = 0 if step < 0 else base - 1  # None of a rank to take away, or none left to add.
        value = self[key] = max(
            [nearer[key + step * unit] for unit in self.units if key // unit % base != barred]
        )
        return value


def _by_size(suited: bool) -> dict[int, dict[int, HandValue]]:
    tables = {5: five_card_keys(suited)}
    for size in (6, 7, 4, 3, 2, 1):
        step = 1 if size < 5 else -1
        tables[size] = _Best(tables[size + step], RANK_BITS if suited else RANK_KEYS, step)
    return tables


# For each number of cards, values by the key of their ranks: in mixed suits, and all in one.
PLAIN, SUITED = _by_size(suited=False), _by_size(suited=True)

# A hand is tallied in one integer, by addition. From the lowest bit up, it holds the key of its
# ranks (32 bits), a count of each suit (4 bits each), and the ranks in each suit (13 bits each).
_TALLIES: dict[object, int] = {
    name: RANK_KEYS[card.rank] + (1 << 32 + 4 * card.suit) + (1 << 48 + 13 * card.suit + card.rank)
    for card in DECK
    for name in (card, repr(card))
}
_BY_LETTERS = {rank: {suit: _TALLIES[rank + suit] for suit in SUITS} for rank in RANKS}
# The counts start where five of a suit, or all the cards of a shorter hand, bring them to 8.
_EMPTY = {size: 0x1111 * (8 - min(size, 5)) << 32 for size in range(1, MAX_CARDS + 1)}
_FLUSH_AT = {8 << 32 + 4 * suit: 48 + 13 * suit for suit in range(4)}
_ANY_FLUSH = sum(_FLUSH_AT)

# Five cards need no arithmetic: they are a path through this tree, planted when it is needed.
_TREE: list[Any] = []
_FOR_EACH_CARD = itemgetter(*(card.rank for card in DECK))


@cache
def _mixed(left: int, key: int) -> tuple[Any, ...]:
    """Where each card leads from a hand of mixed suits, with `left` cards to come."""
    after = PLAIN[5].get if left == 1 else partial(_mixed, left - 1)
    branches: tuple[Any, ...] = _FOR_EACH_CARD([after(key + unit) for unit in RANK_KEYS])
    return branches


@cache
def _one_suit(left: int, key: int, bits: int, suit: int) -> tuple[Any, ...]:
    """Where each card leads from a hand that is all of one suit so far."""
    branches = list(_mixed(left, key))
    if left == 1:
        branches[suit::4] = [SUITED[5].get(bits | bit) for bit in RANK_BITS]
    else:
        branches[suit::4] = [
            None if bits & bit else _one_suit(left - 1, key + unit, bits | bit, suit)
            for unit, bit in zip(RANK_KEYS, RANK_BITS, strict=True)
        ]
    return tuple(branches)


def _plant() -> list[Any]:
    _TREE[:] = [_one_suit(4, RANK_KEYS[c.rank], RANK_BITS[c.rank], c.suit) for c in DECK]
    return _TREE


def evaluate(cards: CardsLike) -> HandValue:
    """The value of one to seven cards.

    Six or seven cards are worth their best five. Fewer than five are worth the best hand that
    they can still become.

    >>> evaluate("Jh Jd 6c 6s Kh 2d 3d")
    <4587: Jacks and sixes, king kicker>
    >>> evaluate("7h2c").name
    'Four sevens, two kicker'
    """
    # Bots call this in their inner loop, so it takes cards as they come and calls no helper.
    # Whatever the lookups do not recognise goes to the parser.
    hand: Any = cards
    try:
        size = len(hand)
        if size == 5:
            a, b, c, d, e = hand
            if type(hand) is Cards or (
                type(a) is Card and type(b) is Card and a is not b
                and type(c) is Card and c is not a and c is not b
                and type(d) is Card and d is not a and d is not b and d is not c
                and type(e) is Card and e is not a and e is not b and e is not c and e is not d
            ):  # fmt: skip
                value: HandValue = (_TREE or _plant())[a][b][c][d][e]
                return value
        if type(hand) is str and " " not in hand:
            size //= 2
            tally, letters = _EMPTY[size], iter(hand)
            for rank in letters:
                tally += _BY_LETTERS[rank][next(letters)]
        else:
            if type(hand) is str:
                hand = hand.split()
                size = len(hand)
            tally = _EMPTY[size]
            for card in hand:
                tally += _TALLIES[card]
        if (tally >> 48).bit_count() == size:  # A repeated card would have carried.
            value = PLAIN[size][tally & 0xFFFFFFFF]
            if flush := tally & _ANY_FLUSH:
                bits = tally >> _FLUSH_AT[flush] & 0x1FFF
                return max(value, SUITED[bits.bit_count()][bits])
            return value
    except (KeyError, TypeError, StopIteration):
        pass
    return evaluate(parse_hand(cards))


def parse_hand(cards: CardsLike) -> Cards:
    """One to seven distinct cards."""
    hand = parse_cards(cards)
    if not hand:
        raise InputError(f"Enter 1 to {MAX_CARDS} cards, such as AhKh.")
    if len(hand) > MAX_CARDS:
        raise InputError(f"A hand has 1 to {MAX_CARDS} cards; {quote(hand)} has {len(hand)}.")
    return hand


def best_five(cards: CardsLike) -> Cards:
    """The five cards that play, in the order in which they count.

    Among equals, those given earlier play. Fewer than five cards are completed from the deck to
    the best hand that they can become.

    >>> best_five("2d Jh 6c Kh Jd 3d 6s"), best_five("5h4h")
    (JhJd6c6sKh, 8h7h6h5h4h)
    """
    hand = parse_hand(cards)
    value = evaluate(hand)
    ranks = value.card_ranks
    spare = [card for card in DECK if card not in hand] if len(hand) < 5 else []
    usable = [card for card in (*hand, *spare) if card.rank in ranks]
    five = next(five for five in combinations(usable, 5) if evaluate(five) == value)
    return Cards(sorted(five, key=lambda card: ranks.index(card.rank)))
