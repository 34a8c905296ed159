"""The chance that an all-in call needs when chips are worth prize money, not their face."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from gecko.probability.errors import InputError, blame, quote
from gecko.probability.icm import Value, values_work
from gecko.probability.inexact import Estimate
from gecko.probability.lists import listed
from gecko.probability.numbers import parse_whole
from gecko.probability.printing import decimal
from gecko.probability.results import Result, chance_text, number_text
from gecko.probability.tournament import (
    AmountsLike,
    StacksLike,
    parse_amounts,
    parse_prizes,
    parse_stacks,
)
from gecko.probability.work import Progress, Work, finish, portion

OUTCOMES = ("Fold", "Call and win", "Call and lose")


@dataclass(frozen=True, repr=False)
class IcmCall(Result):
    """An all-in call, in chips and in prize money.

    Attributes:
        caller: The name of the player who must decide.
        shover: The name of the player who is all in.
        chips: The caller's stack after folding, after winning and after losing.
        values: The caller's expected prize in the same three cases.
        chip_needed: The chance of winning at which the call breaks even in chips: its pot odds.
        needed: The same in prize money, or None if winning pays no more than losing.
    """

    caller: str
    shover: str
    chips: tuple[Fraction, ...]
    values: tuple[Value, ...]
    chip_needed: Fraction
    needed: Value | None

    @property
    def premium(self) -> Value | None:
        """How much more chance the prizes ask for than the chips do: the risk premium."""
        if isinstance(self.needed, Estimate):
            return Estimate(self.needed.value - self.chip_needed, self.needed.error)
        return None if self.needed is None else self.needed - self.chip_needed

    def summary(self) -> list[list[str]]:
        cases = zip(OUTCOMES, self.chips, self.values, strict=True)
        return [
            [self.caller, "Chips", "Prize money"],
            *([case, decimal(chips), number_text(value, 2)] for case, chips, value in cases),
            ["Chance needed", chance_text(self.chip_needed), chance_text(self.needed)],
        ]


def icm_call(
    stacks: StacksLike,
    payouts: AmountsLike,
    caller: int | str,
    shover: int | str,
    posted: AmountsLike = (),
    *,
    progress: Progress | None = None,
) -> IcmCall:
    """The chance of winning that a call needs under ICM, beside its pot odds.

    Args:
        stacks: Every player's chips at the start of the hand.
        payouts: Prizes from first place down.
        caller: Who must decide, by name or by position in `stacks`, counted from 1.
        shover: Who is all in. Everyone else has folded.
        posted: What each player has put in already, in blinds, antes and bets.
        progress: Called with the share done during long work.

    >>> call = icm_call([2500] * 4, [50, 30, 20], caller=1, shover=2)
    >>> call.chip_needed, call.needed
    (Fraction(1, 2), Fraction(15, 23))
    """
    return finish(icm_call_work(stacks, payouts, caller, shover, posted), progress)


def icm_call_work(
    stacks: StacksLike,
    payouts: AmountsLike,
    caller: int | str,
    shover: int | str,
    posted: AmountsLike = (),
) -> Work[IcmCall]:
    """`icm_call`, in steps."""
    names, chips = parse_stacks(stacks)
    prizes = parse_prizes(payouts)
    with blame("caller"):
        hero = _seat(caller, names, chips)
    with blame("shover"):
        rival = _seat(shover, names, chips)
        if hero == rival:
            raise InputError(f"{quote(names[hero])} cannot call their own all-in. Name another.")
    with blame("posted"):
        before = _parse_posted(posted, names, chips, rival)
        if before[hero] >= chips[rival]:
            raise InputError(f"{quote(names[hero])} has matched the all-in, and has no decision.")
    called = list(before)
    called[hero], called[rival] = min(chips[hero], chips[rival]), chips[rival]
    endings = [
        _settle(chips, before, rival, rival),
        _settle(chips, called, hero, rival),
        _settle(chips, called, rival, hero),
    ]
    # Whoever had no chips before the hand finishes below anyone who goes out in it.
    playing = [i for i, stack in enumerate(chips) if stack]
    values = []
    for done, ending in enumerate(endings):
        work = values_work([ending[i] for i in playing], prizes)
        values.append((yield from portion(work, done / 3, (done + 1) / 3))[playing.index(hero)])
    fold, win, lose = (ending[hero] for ending in endings)
    return IcmCall(
        names[hero],
        names[rival],
        (fold, win, lose),
        tuple(values),
        (fold - lose) / (win - lose),
        _needed(*values),
    )


def _settle(
    chips: Sequence[Fraction], put_in: Sequence[Fraction], winner: int, runner_up: int
) -> list[Fraction]:
    """The stacks after the hand. What the winner did not match goes to the runner-up."""
    after = [stack - bet for stack, bet in zip(chips, put_in, strict=True)]
    main_pot = sum(min(bet, put_in[winner]) for bet in put_in)
    after[winner] += main_pot
    after[runner_up] += sum(put_in) - main_pot
    return after


def _needed(fold: Value, win: Value, lose: Value) -> Value | None:
    if isinstance(fold, Fraction) and isinstance(win, Fraction) and isinstance(lose, Fraction):
        return (fold - lose) / (win - lose) if win > lose else None
    error = 2 * max(v.error for v in (fold, win, lose) if isinstance(v, Estimate))
    risk, swing = float(fold) - float(lose), float(win) - float(lose)
    if swing <= 2 * error:
        return None
    return Estimate(risk / swing, error * (1 + abs(risk / swing)) / (swing - error))


def _seat(player: int | str, names: Sequence[str], chips: Sequence[Fraction]) -> int:
    wanted = str(player).strip().casefold() if isinstance(player, str) else None
    seats = [i for i, name in enumerate(names) if name.casefold() == wanted]
    if len(seats) > 1:
        raise InputError(f"Two players are called {quote(player)}. Give a position in the list.")
    if not seats and wanted is not None and not wanted.isdecimal():
        raise InputError(
            f"No player is called {quote(player)}. Give a name from the stacks, "
            f"or a position from 1 to {len(names)}."
        )
    seat = seats[0] if seats else parse_whole(player, 1, len(names), "A position") - 1
    if not chips[seat]:
        raise InputError(f"{quote(names[seat])} has no chips to play with.")
    return seat


def _parse_posted(
    posted: AmountsLike, names: Sequence[str], chips: Sequence[Fraction], shover: int
) -> list[Fraction]:
    """What each player has in the pot before the decision, the all-in included."""
    given = posted.strip() if isinstance(posted, str) else listed(posted, "[0, 50, 100]")
    bets = list(parse_amounts(given, "bet")) if given else [Fraction(0)] * len(chips)
    if len(bets) != len(chips):
        raise InputError(
            f"Give one amount a player, in the order of the stacks: {len(chips)}, not {len(bets)}. "
            "Write 0 for a player with nothing in the pot."
        )
    for seat, (name, stack, bet) in enumerate(zip(names, chips, bets, strict=True)):
        if bet > stack:
            raise InputError(f"{quote(name)} cannot post {decimal(bet)} out of {decimal(stack)}.")
        if bet and bet == stack and seat != shover:
            raise InputError(f"{quote(name)} would be all in already. Only the shover can be.")
    bets[shover] = chips[shover]
    return bets
