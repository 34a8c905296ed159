"""The chance of hitting outs, worked two ways: by combinations and card by card. No NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, prod

from gecko.probability.errors import InputError, blame
from gecko.probability.numbers import NumberLike, parse_whole
from gecko.probability.results import Result, chance_text

MAX_TO_COME = 7


@dataclass(frozen=True, repr=False)
class Draw(Result):
    """A draw to some outs.

    Attributes:
        outs: The unseen cards that help.
        unseen: All the cards that could come, outs included.
        to_come: How many are dealt.
        needed: How many outs it takes to hit: 1, or 2 for a backdoor draw.
    """

    outs: int
    unseen: int
    to_come: int
    needed: int

    @property
    def blanks(self) -> int:
        """The unseen cards that do not help."""
        return self.unseen - self.outs

    @property
    def runouts(self) -> int:
        """The sets of cards that can come."""
        return comb(self.unseen, self.to_come)

    @property
    def possible_hits(self) -> range:
        """The numbers of outs that a runout can hold."""
        return range(max(self.to_come - self.blanks, 0), min(self.to_come, self.outs) + 1)

    def ways(self, hits: int) -> int:
        """By combinations: the runouts that hold exactly `hits` outs."""
        return comb(self.outs, hits) * comb(self.blanks, self.to_come - hits)

    def steps(self, hits: int) -> list[tuple[int, int]]:
        """Card by card, outs before blanks: how many cards will do, and how many are left."""
        fitting = [self.outs - i for i in range(hits)]
        fitting += [self.blanks - i for i in range(self.to_come - hits)]
        return [(cards, self.unseen - dealt) for dealt, cards in enumerate(fitting)]

    def card_by_card(self, hits: int) -> Fraction:
        """The chance of exactly `hits` outs: that of one order, times the number of orders."""
        one_order = prod((Fraction(*step) for step in self.steps(hits)), start=Fraction(1))
        return comb(self.to_come, hits) * one_order

    @property
    def chance(self) -> Fraction:
        """The chance of hitting."""
        hitting = sum(self.ways(hits) for hits in self.possible_hits if hits >= self.needed)
        return Fraction(hitting, self.runouts)

    def summary(self) -> Sequence[Sequence[str]]:
        rows = [
            (str(hits), f"{self.ways(hits):,}", chance_text(self.card_by_card(hits)))
            for hits in self.possible_hits
        ]
        hit = f"{int(self.chance * self.runouts):,}", chance_text(self.chance)
        return [("Outs dealt", "Runouts", "Chance"), *rows, (f"{self.needed} or more", *hit)]


def draw_to(
    outs: NumberLike, unseen: NumberLike = 47, to_come: NumberLike = 2, needed: NumberLike = 1
) -> Draw:
    """A draw to `outs` cards among `unseen`, which hits if `needed` of them come.

    >>> draw_to(9, unseen=43).chance
    Fraction(114, 301)
    >>> draw_to(10, needed=2).chance
    Fraction(45, 1081)
    """
    with blame("unseen"):
        deck = parse_whole(unseen, 1, 52, "The number of unseen cards")
    with blame("outs"):
        helping = parse_whole(outs, 0, deck, f"With {deck} cards unseen, the number of outs")
    with blame("to_come"):
        dealt = parse_whole(to_come, 1, min(MAX_TO_COME, deck), "The number of cards to come")
    with blame("needed"):
        wanted = parse_whole(needed, 1, MAX_TO_COME, "The number of outs needed")
        if wanted > dealt:
            raise InputError(f"{wanted} outs cannot fit in {dealt} to come. Ask for fewer.")
    return Draw(helping, deck, dealt, wanted)
