"""The value of one hand of one to seven cards. No NumPy."""

from itertools import combinations

from gecko.holdem.cards import DECK, Cards, CardsLike, parse_cards
from gecko.holdem.values import RANK_KEYS, HandValue, five_card_keys
from gecko.probability.errors import InputError, quote

MAX_CARDS = 7


class _Best(dict[int, HandValue]):
    """Values by rank key. Those of other than five cards are filled in as they are met."""

    def __init__(self, suited: bool) -> None:
        super().__init__(five_card_keys(suited))
        self.copies = 1 if suited else 4

    def __missing__(self, key: int) -> HandValue:
        held = {unit: key // unit % 5 for unit in RANK_KEYS}
        if sum(held.values()) > 5:
            nearer = [key - unit for unit, count in held.items() if count]
        else:
            nearer = [key + unit for unit, count in held.items() if count < self.copies]
        value = self[key] = max(map(self.__getitem__, nearer))
        return value


_PLAIN, _SUITED = _Best(suited=False), _Best(suited=True)


def evaluate(cards: CardsLike) -> HandValue:
    """The value of one to seven cards.

    Six or seven cards are worth their best five. Fewer than five are worth the best hand that
    they can still become.

    >>> evaluate("Jh Jd 6c 6s Kh 2d 3d")
    <4587: Jacks and sixes, king kicker>
    >>> evaluate("7h2c").name
    'Four sevens, two kicker'
    """
    hand = parse_cards(cards)
    if not 1 <= len(hand) <= MAX_CARDS:
        raise InputError(f"A hand has 1 to {MAX_CARDS} cards; {quote(hand)} has {len(hand)}.")
    value = _PLAIN[sum(RANK_KEYS[card >> 2] for card in hand)]
    for suit in range(4):
        suited = [RANK_KEYS[card >> 2] for card in hand if card & 3 == suit]
        if len(suited) >= min(5, len(hand)):
            return max(value, _SUITED[sum(suited)])
    return value


def best_five(cards: CardsLike) -> Cards:
    """The five cards that play, in the order in which they count.

    Among equals, those given earlier play. Fewer than five cards are completed from the deck to
    the best hand that they can become.

    >>> best_five("2d Jh 6c Kh Jd 3d 6s"), best_five("5h4h")
    (JhJd6c6sKh, 8h7h6h5h4h)
    """
    hand = parse_cards(cards)
    value = evaluate(hand)
    ranks = value.card_ranks
    spare = [card for card in DECK if card not in hand] if len(hand) < 5 else []
    usable = [card for card in (*hand, *spare) if card.rank in ranks]
    five = next(five for five in combinations(usable, 5) if evaluate(five) == value)
    return Cards(sorted(five, key=lambda card: ranks.index(card.rank)))
