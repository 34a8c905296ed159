"""Everyone's equity after each card that can come next."""

from fractions import Fraction

from gecko.holdem.cards import DECK, Card
from gecko.holdem.equity.answer import Chances, answer_work
from gecko.holdem.equity.plan import Effort
from gecko.holdem.equity.seating import check_seating
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.sweep import sweep_cards_work, sweep_seconds
from gecko.probability.errors import InputError
from gecko.probability.work import Work, portion

_SWEEP_SECONDS = 0.5  # Past this, a quicker engine may make up for running once for each card.
_MIN_SAMPLES = 1000


def next_card_work(spot: Spot, effort: Effort) -> Work[dict[Card, Chances]]:
    """The equities on a flop or a turn, by the card that follows."""
    if len(spot.seats) == 2 or sweep_seconds(spot) <= min(_SWEEP_SECONDS, effort.seconds):
        by_card = yield from sweep_cards_work(spot)
        return {
            card: tuple(Fraction(share, pots) for share in shares)
            for card, shares in zip(DECK, by_card.tolist(), strict=True)
            if (pots := sum(shares))
        }
    cards = [card for card in DECK if card not in spot.seen]
    each = Effort(
        2 * effort.seconds / len(cards), max(_MIN_SAMPLES, effort.samples // 20), effort.seed
    )
    equities = {}
    for done, card in enumerate(cards):
        if _can_come(later := spot.after(card)):
            work = answer_work(later, each)
            answer = yield from portion(work, done / len(cards), (done + 1) / len(cards))
            equities[card] = answer.equity
        yield (done + 1) / len(cards)
    return equities


def _can_come(spot: Spot) -> bool:
    try:
        check_seating(spot)
    except InputError:
        return False
    return True
