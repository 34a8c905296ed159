"""Cards, and reading them as people type them. No NumPy."""

import operator
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any, SupportsIndex, TypeAlias

from gecko.probability.errors import InputError, blame, quote

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
MAX_CARDS_LENGTH = 1000


class Card(int):
    """A card as its code, `rank * 4 + suit`: the deuce is rank 0 and the suits run `cdhs`.

    There are just 52 of these objects, so equal cards are identical.

    >>> Card("Ah") is Card(50)
    True
    """

    __slots__ = ()

    def __new__(cls, card: SupportsIndex | str) -> "Card":
        found = _from_item(card)
        if len(found) != 1:
            raise InputError(f"{quote(card)} is not one card, such as Ah.")
        return found[0]

    @property
    def rank(self) -> int:
        """0 for a deuce to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """0 to 3 for clubs, diamonds, hearts and spades."""
        return self & 3

    @property
    def name(self) -> str:
        """The card in words, such as "ace of hearts"."""
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


class Cards(tuple[Card, ...]):
    """Distinct cards in order, printed as `AhKh`. It takes whatever `parse_cards` takes."""

    __slots__ = ()

    def __new__(cls, cards: "CardsLike" = ()) -> "Cards":
        found: list[Any]
        if isinstance(cards, str):
            found = _from_text(cards)
        elif isinstance(cards, Iterable):
            found = list(islice(cards, MAX_CARDS_LENGTH))  # An endless source soon repeats.
            if set(map(type, found)) != {Card}:
                found = [card for item in found for card in _from_item(item)]
        else:
            raise InputError(f"{quote(cards)} is not a list of cards. Try text such as AhKh.")
        if len(set(found)) < len(found):
            twice = next(card for i, card in enumerate(found) if card in found[:i])
            raise InputError(f"{twice} is there twice, and the deck has one of each card.")
        return tuple.__new__(cls, found)

    def __repr__(self) -> str:
        return "".join(map(repr, self))


CardsLike: TypeAlias = str | Iterable[SupportsIndex | str]

DECK = Cards(int.__new__(Card, code) for code in range(52))

_SPELLINGS = {
    rank + suit: card
    for card in DECK
    for rank in (["t", "10"] if RANKS[card.rank] == "T" else [RANKS[card.rank].lower()])
    for suit in (SUITS[card.suit], SUIT_SYMBOLS[card.suit], "♧♢♡♤"[card.suit])
}
# Whatever lies between separators is cut into tokens, so no text can be passed over.
_SEPARATORS = r"\s,;\[\]()\ufe0e\ufe0f\ufeff\u200b"
_TOKEN = re.compile(rf"(?:10|[2-9tjqka])[cdhs♠-♧]|[^{_SEPARATORS}]+")


def parse_cards(cards: CardsLike) -> Cards:
    """Distinct cards from text such as `AhKh`, `ah, 10h` or `[A♥ K♥]`, or from cards or codes.

    >>> parse_cards("[ a♥, 10h ]")
    AhTh
    """
    return cards if type(cards) is Cards else Cards(cards)


def _from_text(text: str) -> list[Card]:
    if len(text) > MAX_CARDS_LENGTH:
        raise InputError(
            f"{quote(text)} is too long: the limit is {MAX_CARDS_LENGTH:,} characters."
        )
    try:
        return [_SPELLINGS[token] for token in _TOKEN.findall(text.lower())]
    except KeyError as error:
        typed = re.search(re.escape(error.args[0]), text, re.IGNORECASE)
        raise InputError(
            f"{quote(typed[0] if typed else text)} is not a card. "
            "Write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s), as in Ah."
        ) from None


def _from_item(item: SupportsIndex | str) -> list[Card]:
    if isinstance(item, str):
        return _from_text(item)
    try:
        code = operator.index(item)
    except TypeError:
        code = -1
    if not 0 <= code < 52:
        raise InputError(f"{quote(item)} is not a card. Codes are whole numbers from 0 to 51.")
    return [DECK[code]]


def parse_board(cards: CardsLike) -> Cards:
    """A board of 0, 3, 4 or 5 cards."""
    with blame("board"):
        board = parse_cards(cards)
        if len(board) not in (0, 3, 4, 5):
            raise InputError(
                f"A board has 3, 4 or 5 cards, or none before the flop; "
                f"{quote(board)} has {len(board)}."
            )
    return board


def check_apart(**groups: Cards) -> None:
    """Refuse a card that is in two of the named groups, and blame the later group."""
    seen: dict[Card, str] = {}
    for field, cards in groups.items():
        for card in cards:
            if card in seen:
                raise InputError(f"{card} is there twice: in {seen[card]} and in {field}.", field)
            seen[card] = field
