"""What `potential` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from gecko.holdem.cards import Card, CardsLike, parse_cards
from gecko.holdem.hits import Draw, Made
from gecko.holdem.values import Category, HandValue
from gecko.probability.errors import InputError, quote
from gecko.probability.inexact import Estimate
from gecko.probability.printing import decimal
from gecko.probability.results import Result, chance_text, number_text

Quantity: TypeAlias = Fraction | Estimate


class Out(NamedTuple):
    """One card that may come next.

    Attributes:
        card: The card.
        chance: Its chance of coming, given what the opponents are likely to hold.
        value: The hand that the hero then holds.
        improves: Whether that is an improvement, as `improve_chance` counts them.
        nuts: Whether it is the nuts.
        beaten_by: How many two-card holdings, of all that are then unseen, are better.
        robustness: The hero's pot share at a showdown right after it. None if it cannot come.
    """

    card: Card
    chance: Quantity
    value: HandValue
    improves: bool
    nuts: bool
    beaten_by: int
    robustness: Quantity | None


class Outs(tuple[Out, ...], Result):
    """Every unseen card in the order of the deck, or none on the river."""

    __slots__ = ()
    __repr__ = Result.__repr__

    @property
    def improving(self) -> "Outs":
        """The cards that can come and would improve the hand: the outs as players count them."""
        return Outs(out for out in self if out.improves and out.robustness is not None)

    @property
    def robust(self) -> Quantity | None:
        """The sum of the robustness of the improving cards. None on the river."""
        shares = [(Fraction(1), out.robustness) for out in self.improving]
        return combine(shares) if self else None

    def of(self, card: CardsLike) -> Out:
        """The entry for one card, such as `Ah`."""
        cards = parse_cards([card] if isinstance(card, int) else card)
        for out in self:
            if (out.card,) == cards:
                return out
        raise InputError(f"{quote(cards)} is not one card that can still come.")

    def summary(self) -> Sequence[Sequence[str]]:
        return [("Card", "Makes", "Improves", "Beaten by", "Robustness")] + [
            (
                str(out.card),
                out.value.name,
                "yes" if out.improves else "no",
                f"{out.beaten_by:,}" + " (nuts)" * out.nuts,
                chance_text(out.robustness),
            )
            for out in self
        ]


class Improvement(NamedTuple):
    """The chance of improving to one kind of hand, and of doing so and still being behind."""

    chance: Quantity
    reverse_potential: Quantity


@dataclass(frozen=True, repr=False)
class Blocker(Result):
    """What one hole card takes out of the field. A combo of half weight counts as a half.

    Attributes:
        card: The hole card.
        combos: The field's combos that hold it and no board card.
        made: Those combos by the hand that they would have made.
        draws: Those combos by their draws, of which each may have several or none.
        blocks_nuts: Whether the best possible hand on this board has a use for the card.
        blocks_nut_draw: Whether it is the top missing card of a suit that can be drawn to.
    """

    card: Card
    combos: Fraction
    made: Mapping[Made, Fraction]
    draws: Mapping[Draw, Fraction]
    blocks_nuts: bool
    blocks_nut_draw: bool

    def summary(self) -> Sequence[Sequence[str]]:
        kinds = [*self.made.items(), *self.draws.items()]
        return [
            (f"{self.card} removes", f"{decimal(self.combos)} combos"),
            *((kind.capitalize(), decimal(combos)) for kind, combos in kinds),
            ("Blocks the nuts", "yes" if self.blocks_nuts else "no"),
            ("Blocks the nut draw", "yes" if self.blocks_nut_draw else "no"),
        ]


class Advice(NamedTuple):
    """A rule of thumb that fits the spot, and the figures and thresholds that make it fit."""

    action: str
    reason: str

    def __str__(self) -> str:
        return f"{self.action}: {self.reason}."


@dataclass(frozen=True, repr=False)
class Potential(Result):
    """Where a hand stands, and where the next cards may take it.

    The hero is Ahead (beats every opponent), Tied (none is better, one is equal) or Behind.

    Attributes:
        table: The nine chances `AA` to `BB`: how the hero stands now, then after the lookahead.
        strength: The chance of being ahead now, plus half that of being tied.
        ppot: The chance of moving up when not ahead, ties counting half. None if always ahead.
        npot: The chance of falling back when not behind, ties counting half. None if always behind.
        ehs: Effective hand strength: `strength` after the lookahead.
        equity: The share of the pot at the river.
        nut_chance: The chance of holding the nuts after the lookahead.
        nut_potential: The part of `ppot` that ends in the nuts.
        improve_chance: The chance of making a better kind of hand with one's own cards.
        reverse_potential: The chance of improving and still being behind.
        discount: The share of improvements that lose. None if the hand cannot improve.
        improvements: `improve_chance` and `reverse_potential` by the hand made.
        outs: Each card that may come next.
        blockers: What each hole card removes from the field.
        score_terms: Each term of the score, weighted. None where its quantity is.
        advice: The rules of thumb that fit, or one entry that says that none does.
        exact: Whether every figure is a Fraction, and none an Estimate.
    """

    table: Mapping[str, Quantity]
    strength: Quantity
    ppot: Quantity | None
    npot: Quantity | None
    ehs: Quantity
    equity: Quantity
    nut_chance: Quantity
    nut_potential: Quantity | None
    improve_chance: Quantity
    reverse_potential: Quantity
    discount: Quantity | None
    improvements: Mapping[Category, Improvement]
    outs: Outs
    blockers: tuple[Blocker, ...]
    score_terms: Mapping[str, Quantity | None]
    advice: tuple[Advice, ...]
    exact: bool

    @property
    def raw_outs(self) -> int | None:
        """How many cards improve the hand. None on the river."""
        return len(self.outs.improving) if self.outs else None

    @property
    def robust_outs(self) -> Quantity | None:
        """The improving cards, each counted by its robustness. None on the river."""
        return self.outs.robust

    @property
    def score(self) -> Quantity:
        """A rule of thumb: the sum of `score_terms`."""
        return combine([(Fraction(1), term) for term in self.score_terms.values()])

    def summary(self) -> Sequence[Sequence[str]]:
        chances = "equity strength ppot npot ehs nut_chance nut_potential improve_chance"
        names = [*chances.split(), "reverse_potential", "discount"]
        return [
            ("Quantity", "Value"),
            *((name, chance_text(getattr(self, name))) for name in names),
            ("raw_outs", "undefined" if self.raw_outs is None else str(self.raw_outs)),
            ("robust_outs", number_text(self.robust_outs)),
            ("score (rule of thumb)", number_text(self.score)),
            *(("advice (rule of thumb)", str(advice)) for advice in self.advice),
        ]


def combine(terms: Sequence[tuple[Fraction, Quantity | None]]) -> Quantity:
    """A weighted sum, to which None adds nothing. Errors add up, as they may all lean one way."""
    known = [(weight, x) for weight, x in terms if x is not None]
    exact = sum((weight * x for weight, x in known if isinstance(x, Fraction)), Fraction())
    sampled = [(float(weight), x) for weight, x in known if isinstance(x, Estimate)]
    if not sampled:
        return exact
    value = float(exact) + sum(weight * x.value for weight, x in sampled)
    return Estimate(value, sum(abs(weight) * x.error for weight, x in sampled))
