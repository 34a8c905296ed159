"""The Bayesian call: average the equity against groups of hands by the belief in each."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from gecko.holdem.cards import Cards, CardsLike, check_apart, parse_board, parse_cards
from gecko.holdem.equity import equity_work
from gecko.holdem.ranges import Range, RangeLike, parse_range
from gecko.probability.beliefs import Blend, normalize, parse_beliefs
from gecko.probability.betting import PotOdds, pot_odds
from gecko.probability.chances import ChancesLike
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.lists import listed
from gecko.probability.numbers import NumberLike
from gecko.probability.printing import decimal, percent
from gecko.probability.results import Result
from gecko.probability.work import Progress, Work, finish, portion

MAX_GROUPS = 20


@dataclass(frozen=True, repr=False)
class BayesianCall(Result):
    """An all-in call against an uncertain hand. Tuples are by group.

    Attributes:
        groups: A short name for each group.
        combos: Its hands that the visible cards leave possible, by weight.
        blend: The beliefs, and the equity against each group.
        price: The pot and the call.
        overlap: How many combos are in more than one group. They count in each.
    """

    groups: tuple[str, ...]
    combos: tuple[Fraction, ...]
    blend: Blend
    price: PotOdds
    overlap: int

    @property
    def equity(self) -> Fraction:
        """The caller's share of the pot, averaged over the groups."""
        return self.blend.chance

    @property
    def gain(self) -> Fraction:
        """The chips that calling gains over folding, on average."""
        return self.price.gain(self.equity)

    @property
    def flips(self) -> tuple[Fraction | None, ...]:
        """The belief in each group at which the decision flips, the others keeping their ratios."""
        line = self.price.break_even
        return tuple(self.blend.crossing(group, line) for group in range(len(self.groups)))

    def summary(self) -> list[list[str]]:
        blend = self.blend
        rows = zip(self.groups, self.combos, blend.beliefs, blend.chances, strict=True)
        return [
            ["Group", "Combos", "Belief", "Equity"],
            *([name, decimal(n), percent(p), percent(share, 3)] for name, n, p, share in rows),
            ["Blend", "", "", percent(self.equity, 3)],
            ["Needed", "", "", percent(self.price.break_even, 3)],
        ]


def bayesian_call(
    hand: CardsLike,
    groups: str | Iterable[RangeLike],
    pot: NumberLike,
    call: NumberLike,
    *,
    beliefs: ChancesLike | None = None,
    board: CardsLike = "",
    progress: Progress | None = None,
) -> BayesianCall:
    """Whether to call all in, given how likely you think each group of opposing hands is.

    Args:
        hand: The caller's two cards.
        groups: Ranges, as a list or as text with a semicolon or a new line between them.
        pot: The chips in the middle, the bet to be called included.
        call: The chips that it costs to call.
        beliefs: The probability of each group, or whole-number weights. By default, every
            possible combo is as likely as its weight in the range.
        board: The cards dealt so far.
        progress: Called with the share done during long work.

    >>> bayesian_call("AcTd", "AA; AJ-AK; KK-TT; 99-22; KQs", "19M", "8.55M").equity
    Fraction(137897251, 383556096)
    """
    work = bayesian_call_work(hand, groups, pot, call, beliefs=beliefs, board=board)
    return finish(work, progress)


def bayesian_call_work(
    hand: CardsLike,
    groups: str | Iterable[RangeLike],
    pot: NumberLike,
    call: NumberLike,
    *,
    beliefs: ChancesLike | None = None,
    board: CardsLike = "",
) -> Work[BayesianCall]:
    """`bayesian_call`, in steps."""
    with blame("hand"):
        if len(held := parse_cards(hand)) != 2:
            raise InputError(f"A hand is two cards, such as AcTd; {quote(held)} has {len(held)}.")
    dealt = parse_board(board)
    check_apart(hand=held, board=dealt)
    price = pot_odds(pot, call)
    with blame("groups"):
        names, ranges = _parse_groups(groups, Cards(held + dealt))
    combos = tuple(hands.total for hands in ranges)
    with blame("beliefs"):
        weights = normalize(combos) if beliefs is None else parse_beliefs(beliefs)
        if len(weights) != len(ranges):
            raise InputError(f"Give one belief a group: {len(ranges)}, not {len(weights)}.")
    equities = []
    for done, hands in enumerate(ranges):
        work = equity_work([held, hands], dealt)
        share = (yield from portion(work, done / len(ranges), (done + 1) / len(ranges))).equity[0]
        assert isinstance(share, Fraction)  # Heads-up equity is always exact.
        equities.append(share)
    groups_of = Counter(combo for hands in ranges for combo in hands.indices)
    overlap = sum(count > 1 for count in groups_of.values())
    return BayesianCall(names, combos, Blend(weights, tuple(equities)), price, overlap)


def _parse_groups(
    groups: str | Iterable[RangeLike], seen: Cards
) -> tuple[tuple[str, ...], list[Range]]:
    """Each group's name, and its hands that use none of the cards seen."""
    if isinstance(groups, str):
        groups = re.findall(r"[^;\s][^;\r\n]*", groups)
    given = listed(groups, '["AA", "KK-TT"]')
    if not 0 < len(given) <= MAX_GROUPS:
        raise InputError(f"Give 1 to {MAX_GROUPS} groups, each a range such as KK-TT.")
    names, ranges = [], []
    for group in given:
        hands = parse_range(group)
        name = group.strip() if isinstance(group, str) else str(hands)
        if not (possible := hands.without(seen)):
            raise InputError(f"Every hand in {quote(name)} uses a card in your hand or the board.")
        names.append(name if len(name) <= 30 else f"{name[:29]}…")
        ranges.append(possible)
    return tuple(names), ranges
