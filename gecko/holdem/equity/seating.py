"""Whether ranges can be dealt together, and why not."""

from collections.abc import Sequence
from itertools import count
from typing import NoReturn

import numpy as np

from gecko.holdem.cards import DECK, Cards
from gecko.holdem.equity.boards import counts_by_rank, ranks_left
from gecko.holdem.equity.spot import Spot
from gecko.holdem.runouts import COMBO_MASKS, COMBO_RANKS, HIGH, LOW, Masks, card_mask, distinct
from gecko.probability.errors import InputError, quote

_QUICK_TRIES = 100
_MAX_TRIES = 20_000


class _GaveUp(Exception):
    pass


def check_seating(spot: Spot) -> None:
    """Raise an InputError that says why, unless every player can have a hand at once."""
    for index, seat in enumerate(spot.seats):
        if not len(seat.combos):
            _refuse_empty(spot, index)
    if spot.unknown < 2:
        return
    hands = [COMBO_MASKS[seat.combos] for seat in spot.seats]
    if _can_seat(hands, _QUICK_TRIES):
        return
    _refuse_shortage(spot)
    hands = _least_wanted_first(spot)
    if (found := _can_seat(hands, _MAX_TRIES)) is None:
        raise InputError(
            f"These ranges need the same few cards: {_MAX_TRIES:,} tries found no way to deal "
            "them together. Widen a range or remove a player.",
            "players",
        )
    if not found:
        players = list(range(len(hands)))
        for player in reversed(range(len(hands))):
            rest = [i for i in players if i != player]
            if _can_seat([hands[i] for i in rest], _MAX_TRIES // 10) is False:
                players = rest
        _refuse(players, "whichever hands they take, two of them share a card")


def _can_seat(hands: Sequence[Masks], tries: int) -> bool | None:
    """Whether each seat can take one of its `hands`; None if `tries` do not settle it."""
    tried, hopeless = count(), set()

    def search(seats: list[tuple[int, Masks]], used: int) -> bool:
        if not seats:
            return True
        if (state := (used, frozenset(seat for seat, _ in seats))) in hopeless:
            return False
        hopeless.add(state)
        (_, choices), *rest = sorted(seats, key=lambda seat: len(seat[1]))
        for hand in choices:
            if next(tried) > tries:
                raise _GaveUp
            if search([(i, left[left & hand == 0]) for i, left in rest], used | int(hand)):
                return True
        return False

    try:
        return search(list(enumerate(hands)), 0)
    except _GaveUp:
        return None


def _least_wanted_first(spot: Spot) -> list[Masks]:
    cards = [np.array([HIGH[seat.combos], LOW[seat.combos]]) for seat in spot.seats]
    wanted = np.sum([np.bincount(each.ravel(), minlength=52) / each.size for each in cards], axis=0)
    return [
        COMBO_MASKS[seat.combos[np.argsort(wanted[each].sum(axis=0), kind="stable")]]
        for seat, each in zip(spot.seats, cards, strict=True)
    ]


def _refuse_shortage(spot: Spot) -> None:
    """Refuse players who, whatever they hold, need more cards of some ranks than are left."""
    rank_sets = np.arange(1 << 13)[:, None] >> np.arange(13) & 1
    inside = (rank_sets @ counts_by_rank(2)).astype(np.int8)
    needs = {
        player: inside[:, distinct(COMBO_RANKS[seat.combos], 91)[0]].min(axis=1)
        for player, seat in enumerate(spot.seats)
        if not spot.ranges[player].hand
    }
    left = rank_sets @ ranks_left(spot.seen)
    (short,) = np.nonzero(sum(needs.values()) > left)
    if len(short):
        ranks = short[rank_sets[short].sum(axis=1).argmin()]
        cards = card_mask(card for card in DECK if ranks >> card.rank & 1) & ~card_mask(spot.seen)
        _refuse(
            [player for player, need in needs.items() if need[ranks]],
            f"between them they need {sum(int(need[ranks]) for need in needs.values())} cards "
            f"out of just {_names(cards)}",
        )


def _names(mask: int) -> str:
    return " ".join(str(card) for card in reversed(DECK) if mask >> card & 1)


def _refuse(players: Sequence[int], reason: str) -> NoReturn:
    *others, last = (str(player + 1) for player in players)
    raise InputError(
        f"Players {', '.join(others)} and {last} cannot be dealt together: {reason}. "
        "Widen a range or remove a player.",
        "players",
        players[-1],
    )


def _refuse_empty(spot: Spot, index: int) -> NoReturn:
    held = card_mask({card for hand in spot.ranges[index] for card in hand})
    places: dict[str, Cards] = {"on the board": spot.board, "dead": spot.dead}
    places |= {f"with player {i}": r.hand for i, r in enumerate(spot.ranges, 1) if r.hand}
    taken = {place: card_mask(cards) & held for place, cards in places.items()}
    elsewhere = ", ".join(f"{_names(mask)} {place}" for place, mask in taken.items() if mask)
    raise InputError(
        f"Player {index + 1} cannot be dealt a hand: every combo of {quote(spot.ranges[index])} "
        f"needs a card that is elsewhere ({elsewhere}). Widen the range.",
        "players",
        index,
    )
