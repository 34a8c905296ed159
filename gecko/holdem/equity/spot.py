"""A question put to `equity`: who may hold what, and which cards are out of the deck."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice
from math import comb, prod
from typing import Any, NamedTuple

import numpy as np

from gecko.holdem.cards import Card, Cards, CardsLike, check_apart, parse_board, parse_cards
from gecko.holdem.equity.tallies import POT, Integers, integers
from gecko.holdem.ranges import Range, RangeLike, parse_range
from gecko.holdem.runouts import COMBO_MASKS, HIGH, card_mask, symmetries
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError, blame, quote

MAX_PLAYERS = 10


class Seat(NamedTuple):
    """The combos that a player can hold, in rising order, with whole weights and their sum."""

    combos: Indices
    weights: Integers
    total: int

    def dense(self) -> Integers:
        """The weights of all 1,326 combos."""
        spread = np.zeros(len(HIGH), self.weights.dtype)
        spread[self.combos] = self.weights
        return spread


@dataclass(frozen=True)
class Spot:
    """Each player's range, the board and the dead cards."""

    ranges: tuple[Range, ...]
    board: Cards
    dead: Cards

    @cached_property
    def unknown(self) -> int:
        """How many players have more than one hand in their range."""
        return sum([len(each) > 1 for each in self.ranges])

    @property
    def to_come(self) -> int:
        """How many cards the board lacks."""
        return 5 - len(self.board)

    @property
    def gone(self) -> tuple[Card, ...]:
        """The cards that nobody can be dealt."""
        return self.board + self.dead

    @cached_property
    def seen(self) -> tuple[Card, ...]:
        """The cards that cannot come: those that are gone, and every known hand."""
        return sum([each.hand or () for each in self.ranges], self.gone)

    @cached_property
    def runouts(self) -> int:
        """The ways to finish the board once every player has a hand."""
        return comb(52 - len(self.gone) - 2 * len(self.ranges), self.to_come)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        """Each range as arrays, less the combos that hold a card known to be elsewhere."""
        seen = card_mask(self.seen)
        return tuple([_seat(r, seen) if len(r) > 1 else _known(*r.indices) for r in self.ranges])

    @cached_property
    def relabellings(self) -> Indices:
        """The relabellings of the suits that change nothing here."""
        return symmetries([self.board, self.dead], (seat.dense() for seat in self.seats))

    @cached_property
    def counter(self) -> np.dtype[Any]:
        """An integer type that holds any sum in this spot's tallies."""
        deals = prod(seat.total for seat in self.seats)
        return integers(deals * self.runouts * POT * 24)  # Unfolding adds up to 24 images.

    def after(self, card: Card) -> "Spot":
        """The spot one board card later."""
        return Spot(self.ranges, Cards((*self.board, card)), self.dead)


@cache
def _known(combo: int) -> Seat:
    return Seat(np.array([combo], np.intp), np.ones(1, np.int64), 1)


def _seat(held: Range, taken: int) -> Seat:
    whole = len(held) == len(HIGH)
    combos = np.arange(len(HIGH)) if whole else np.fromiter(held.indices, np.intp, len(held))
    free = COMBO_MASKS[combos] & taken == 0
    combos = combos[free]
    if held.scale == 1:
        return Seat(combos, np.ones(len(combos), np.int64), len(combos))
    weights = np.array(held.units, integers(sum(held.units)))[free]
    return Seat(combos, weights, int(weights.sum()))


def read_spot(players: Iterable[RangeLike], board: CardsLike = "", dead: CardsLike = "") -> Spot:
    """The spot that `equity`'s arguments describe, with no known card in two places."""
    ranges = _read_players(players)
    shown = parse_board(board)
    with blame("dead"):
        spot = Spot(ranges, shown, parse_cards(dead))
    if len(set(seen := spot.seen)) < len(seen):
        _name_repeated_card(spot)
    if len(spot.dead) > (spare := 47 - 2 * len(ranges)):
        raise InputError(
            f"{len(spot.dead)} dead cards leave too few to deal. "
            f"With {len(ranges)} players, {spare} at most can be dead.",
            "dead",
        )
    return spot


def _read_players(players: Iterable[RangeLike]) -> tuple[Range, ...]:
    if isinstance(players, str | bytes | Mapping) or not isinstance(players, Iterable):
        raise InputError(
            f'{quote(players)} is not a list of players. Try ["AhKh", "QQ+"].', "players"
        )
    listed: Sequence[RangeLike] = list(islice(players, MAX_PLAYERS + 1))
    if not 2 <= len(listed) <= MAX_PLAYERS:
        found = f"{MAX_PLAYERS + 1} or more" if len(listed) > MAX_PLAYERS else len(listed)
        raise InputError(f"Equity takes 2 to {MAX_PLAYERS} players, not {found}.", "players")
    ranges = []
    for index, player in enumerate(listed):
        with blame("players", index):
            ranges.append(parse_range(player))
    return tuple(ranges)


def _name_repeated_card(spot: Spot) -> None:
    holders: dict[Card, int] = {}
    for index, each in enumerate(spot.ranges):
        for card in each.hand or ():
            if holders.setdefault(card, index) != index:
                raise InputError(
                    f"{card} is there twice: players {holders[card] + 1} and {index + 1} "
                    "both hold it.",
                    "players",
                    index,
                )
    for field, cards, place in ("board", spot.board, "on the board"), ("dead", spot.dead, "dead"):
        for card in cards:
            if card in holders:
                raise InputError(
                    f"{card} is there twice: player {holders[card] + 1} holds it, "
                    f"and it is {place}.",
                    field,
                )
    check_apart(board=spot.board, dead=spot.dead)
