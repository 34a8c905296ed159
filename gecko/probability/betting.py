"""Pot odds, implied odds, and what a call is worth."""

from dataclasses import dataclass
from fractions import Fraction

from gecko.probability.amounts import parse_amount
from gecko.probability.errors import InputError, blame
from gecko.probability.numbers import NumberLike, parse_probability
from gecko.probability.odds import odds_text
from gecko.probability.printing import percent
from gecko.probability.results import Result, chance_text, number_text


@dataclass(frozen=True, repr=False)
class PotOdds(Result):
    """The price of a call.

    Attributes:
        pot: The chips in the middle, the bet to be called included.
        call: The chips that it costs to call.
        later_win: What the caller expects to win on top of the pot, when they win.
        later_loss: What they expect to lose on top of the call, when they lose.
    """

    pot: Fraction
    call: Fraction
    later_win: Fraction
    later_loss: Fraction

    @property
    def winnings(self) -> Fraction:
        """What a call gains when it wins."""
        return self.pot + self.later_win

    @property
    def wager(self) -> Fraction:
        """What a call costs when it loses."""
        return self.call + self.later_loss

    @property
    def odds(self) -> Fraction:
        """Chips to be won for each chip at risk."""
        return self.winnings / self.wager

    @property
    def break_even(self) -> Fraction:
        """The chance of winning at which calling and folding are worth the same."""
        return self.wager / (self.wager + self.winnings)

    def gain(self, win: Fraction, tie: Fraction = Fraction(0)) -> Fraction:
        """The chips that a call gains over a fold, on average. A tie halves the final pot."""
        return win * self.winnings + tie * (self.pot - self.call) / 2 - (1 - win - tie) * self.wager

    def summary(self) -> list[list[str]]:
        return [
            ["Quantity", "Value"],
            ["Odds offered", odds_text(self.odds)],
            ["Break-even chance", chance_text(self.break_even)],
        ]


@dataclass(frozen=True, repr=False)
class Decision(Result):
    """A call against a fold.

    Attributes:
        price: The pot, the call and the betting to come.
        win: The caller's chance of winning alone.
        tie: Their chance of splitting the pot.
    """

    price: PotOdds
    win: Fraction
    tie: Fraction

    @property
    def gain(self) -> Fraction:
        """The chips that calling gains over folding, on average."""
        return self.price.gain(self.win, self.tie)

    @property
    def after_fold(self) -> tuple[Fraction, Fraction]:
        """The caller keeps the call and the bettor takes the pot."""
        return self.price.call, self.price.pot

    @property
    def after_call(self) -> tuple[Fraction, Fraction]:
        """What the caller and the bettor expect to have of those same chips after a call."""
        return self.price.call + self.gain, self.price.pot - self.gain

    @property
    def later_win_needed(self) -> Fraction | None:
        """The later winnings at which the call breaks even. None if no amount would do."""
        shortfall = self.win * self.price.later_win - self.gain
        if shortfall <= 0:
            return Fraction(0)
        return shortfall / self.win if self.win else None

    def summary(self) -> list[list[str]]:
        return [
            ["Expected chips", "Caller", "Bettor"],
            ["After a fold", *map(number_text, self.after_fold)],
            ["After a call", *map(number_text, self.after_call)],
            ["Difference", number_text(self.gain), number_text(-self.gain)],
        ]


def pot_odds(
    pot: NumberLike, call: NumberLike, *, later_win: NumberLike = 0, later_loss: NumberLike = 0
) -> PotOdds:
    """The odds that a call is offered, and the chance that it needs.

    Args:
        pot: The chips in the middle, the bet to be called included.
        call: The chips that it costs to call.
        later_win: Further chips won when the call wins: implied odds.
        later_loss: Further chips lost when it loses: reverse implied odds.

    >>> pot_odds("19M", "8.55M").break_even
    Fraction(9, 29)
    """
    given = {"pot": pot, "call": call, "later_win": later_win, "later_loss": later_loss}
    amounts = {}
    for field, value in given.items():
        with blame(field):
            amounts[field] = parse_amount(value)
    price = PotOdds(**amounts)
    if not price.call:
        raise InputError("The call must be above 0: a check needs no odds.", "call")
    if price.pot < price.call:
        raise InputError("The pot is smaller than the call. Count the bet as part of it.", "pot")
    return price


def call_or_fold(
    pot: NumberLike,
    call: NumberLike,
    win: NumberLike,
    tie: NumberLike = 0,
    *,
    later_win: NumberLike = 0,
    later_loss: NumberLike = 0,
) -> Decision:
    """Each player's expected chips after a call and after a fold.

    Args:
        pot: The chips in the middle, the bet to be called included.
        call: The chips that it costs to call.
        win: The caller's chance of winning alone.
        tie: Their chance of splitting the pot.
        later_win: Further chips won when the call wins.
        later_loss: Further chips lost when it loses.

    >>> call_or_fold("19M", "8.55M", "30%").after_call
    (Fraction(8265000, 1), Fraction(19285000, 1))
    """
    price = pot_odds(pot, call, later_win=later_win, later_loss=later_loss)
    with blame("win"):
        wins = parse_probability(win)
    with blame("tie"):
        ties = parse_probability(tie)
        if wins + ties > 1:
            raise InputError(f"Winning and tying add up to {percent(wins + ties)}, over 100%.")
    return Decision(price, wins, ties)
