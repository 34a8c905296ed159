"""The 169 starting hands against one random hand."""

from dataclasses import dataclass
from fractions import Fraction

from gecko.holdem.combos import CLASS_COMBOS, CLASSES
from gecko.holdem.equity.heads_up import heads_up_work
from gecko.holdem.equity.spot import read_spot
from gecko.probability.work import finish


@dataclass(frozen=True)
class StartingHand:
    """How any one combo of a class fares over every opposing hand and every board.

    Attributes:
        name: The class, such as `AKs`.
        combos: How many combos it has.
        wins: The deals that it wins alone.
        ties: The deals that it ties.
        deals: All deals: 1,225 opposing hands, each with 1,712,304 boards.
    """

    name: str
    combos: int
    wins: int
    ties: int
    deals: int

    @property
    def equity(self) -> Fraction:
        """The expected share of the pot."""
        return Fraction(2 * self.wins + self.ties, 2 * self.deals)


def starting_hands() -> tuple[StartingHand, ...]:
    """Every class of starting hand against one random hand, best first.

    >>> starting_hands()[0]
    StartingHand(name='AA', combos=6, wins=1781508418, ties=11402312, deals=2097572400)
    """
    tally, _ = finish(heads_up_work(read_spot(["random", "random"])))
    wins, ties, _, deals = tally.tolist()
    hands = (
        StartingHand(name, len(combos), *(row[combos[0]] for row in (wins, ties, deals)))
        for name, combos in zip(CLASSES, CLASS_COMBOS, strict=True)
    )
    return tuple(sorted(hands, key=lambda hand: hand.equity, reverse=True))
