"""Two ways to bet a share p of N decisions, and what an observer can read from each."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb, floor, lcm

from gecko.probability.errors import InputError, blame, quote
from gecko.probability.lists import listed
from gecko.probability.numbers import NumberLike, parse_probability, parse_whole
from gecko.probability.pascal import PascalWalk, binomial_pmf
from gecko.probability.printing import digits, fold
from gecko.probability.results import Result, chance_text

MAX_DECISIONS = 2000
MAX_DENOMINATOR_DIGITS = 30

_ACTION = re.compile(r"bet|check|[bc]|[^\s,;>→-]+", re.IGNORECASE)


def parse_actions(given: str | Iterable[str]) -> str:
    """Bets and Checks as a string of B and C.

    >>> parse_actions("check, check, Bet"), parse_actions("c c b")
    ('CCB', 'CCB')
    """
    text = given if isinstance(given, str) else " ".join(map(str, listed(given, '["B", "C"]')))
    if len(text) > 10 * MAX_DECISIONS:
        raise InputError(
            f"{quote(text)} is too long: a block has at most {MAX_DECISIONS:,} actions."
        )
    actions = _ACTION.findall(text)
    for action in actions:
        if action.lower() not in ("b", "c", "bet", "check"):
            raise InputError(f"{quote(action)} is not an action. Write B for Bet and C for Check.")
    return "".join(action[0] for action in actions).upper()


@dataclass(frozen=True)
class Policy(ABC):
    """A way to choose n actions, each a Bet with probability p.

    Order never matters: sequences with the same number of Bets are equally likely.
    """

    p: Fraction
    n: int

    @abstractmethod
    def mass(self, seen: int, bets: int) -> Fraction:
        """The chance of one given opening of `seen` actions, `bets` of them Bets."""

    @property
    @abstractmethod
    def count_pmf(self) -> tuple[Fraction, ...]:
        """The chance of 0, 1, ... n Bets in the block."""

    @property
    @abstractmethod
    def accuracy(self) -> tuple[Fraction, ...]:
        """At each position, the chance that the best observer guesses the action."""

    @cached_property
    def mean_accuracy(self) -> Fraction:
        """The share of the block that the best observer expects to guess."""
        return sum(self.accuracy, Fraction(0)) / self.n

    @cached_property
    def marginal(self) -> tuple[Fraction, ...]:
        """At each position, the chance of a Bet before anything has been seen."""
        return (self.mass(seen=1, bets=1),) * self.n

    @cached_property
    def sequences(self) -> int:
        """How many sequences of n actions can occur."""
        choose = PascalWalk()
        return sum(choose(self.n, bets) for bets, chance in enumerate(self.count_pmf) if chance)

    def bet_after(self, seen: int, bets: int) -> Fraction | None:
        """The chance of a Bet after `bets` Bets in `seen` actions; None if that cannot happen."""
        history = self.mass(seen, bets) if 0 <= bets <= seen < self.n else 0
        return self.mass(seen + 1, bets + 1) / history if history else None

    def next_bet(self, history: str | Iterable[str] = "") -> Fraction | None:
        """The chance of a Bet after a history such as "CCC"; None if that history is impossible."""
        with blame("history"):
            actions = parse_actions(history)
            if len(actions) >= self.n:
                raise InputError(
                    f"A block of {self.n:,} has no action after {len(actions):,}. "
                    f"Keep the history to {self.n - 1:,} or raise N."
                )
        return self.bet_after(len(actions), actions.count("B"))

    def weight(self, sequence: str | Iterable[str]) -> Fraction:
        """The chance of a whole sequence such as "BCCBCCCBCC", or of a shorter opening."""
        actions = parse_actions(sequence)
        if len(actions) > self.n:
            raise InputError(f"{quote(actions)} is longer than the block of {self.n:,} actions.")
        return self.mass(len(actions), actions.count("B"))


class Independent(Policy):
    """A fresh draw for each decision."""

    def mass(self, seen: int, bets: int) -> Fraction:
        return self.p**bets * (1 - self.p) ** (seen - bets)

    @cached_property
    def count_pmf(self) -> tuple[Fraction, ...]:
        return binomial_pmf(self.n, self.p)

    @cached_property
    def accuracy(self) -> tuple[Fraction, ...]:
        # The past says nothing, so the best guess is always the commoner action.
        return (max(self.p, 1 - self.p),) * self.n


class Quota(Policy):
    """Shuffle p * n Bet labels with the Check labels, and deal them out."""

    @cached_property
    def quotas(self) -> dict[int, Fraction]:
        """The chance of each quota: p * n if that is whole, else its two neighbours."""
        low = floor(self.p * self.n)
        excess = self.p * self.n - low
        return {low: 1 - excess, low + 1: excess} if excess else {low: Fraction(1)}

    @cached_property
    def count_pmf(self) -> tuple[Fraction, ...]:
        return tuple(self.quotas.get(bets, Fraction(0)) for bets in range(self.n + 1))

    def mass(self, seen: int, bets: int) -> Fraction:
        terms = (
            chance * Fraction(comb(self.n - seen, quota - bets), comb(self.n, quota))
            for quota, chance in self.quotas.items()
            if quota >= bets
        )
        return sum(terms, Fraction(0))

    @cached_property
    def accuracy(self) -> tuple[Fraction, ...]:
        """Follow the observer's one threshold: guess Bet while at most `limit` Bets have shown.

        One more action can change the guess only for histories on that threshold, so accuracy
        rises by their number times the gap between the masses of a Bet and a Check there.
        """
        choose_past, choose_rest = PascalWalk(), PascalWalk()
        per_order = {k: chance / comb(self.n, k) for k, chance in self.quotas.items()}
        total = lcm(self.p.denominator, *(share.denominator for share in per_order.values()))
        weights = {k: int(share * total) for k, share in per_order.items()}

        def lead(seen: int, bets: int) -> int:
            """After one such history, the mass of a Bet less that of a Check, out of `total`."""
            rest = self.n - seen - 1
            return sum(
                weight * (choose_rest(rest, quota - bets - 1) - choose_rest(rest, quota - bets))
                for quota, weight in weights.items()
            )

        limit = 0 if self.p > 1 - self.p else -1
        right = [int(max(self.p, 1 - self.p) * total)]
        for seen in range(1, self.n):
            gap = lead(seen, limit + 1)
            if gap > 0:
                limit += 1
            right.append(right[-1] + choose_past(seen - 1, limit) * abs(gap))
        return tuple(Fraction(count, total) for count in right)


@dataclass(frozen=True, repr=False)
class Comparison(Result):
    """The two policies for one p and n.

    Attributes:
        independent: A fresh draw for each decision.
        quota: A shuffled quota of Bets.
    """

    independent: Independent
    quota: Quota

    def summary(self) -> list[list[str]]:
        both = (self.independent, self.quota)
        return [
            [f"N = {self.quota.n:,}", "Independent", "Quota"],
            ["Chance of a Bet", *(chance_text(policy.marginal[0]) for policy in both)],
            ["Sequences", *(fold(digits(policy.sequences)) for policy in both)],
            ["Mean accuracy", *(chance_text(policy.mean_accuracy) for policy in both)],
        ]


def compare_policies(p: NumberLike, n: NumberLike) -> Comparison:
    """Independent draws against a shuffled quota, for `n` decisions that each bet with chance `p`.

    If p * n is not whole, the quota is secretly one of the two nearest whole numbers, with the
    chances that keep its mean at p * n.

    >>> policies = compare_policies("30%", 10)
    >>> policies.quota.mean_accuracy, policies.quota.next_bet("CCC")
    (Fraction(56, 75), Fraction(3, 7))
    """
    with blame("p"):
        chance = parse_probability(p)
        if chance.denominator > 10**MAX_DENOMINATOR_DIGITS:
            raise InputError(f"Give p to at most {MAX_DENOMINATOR_DIGITS} digits.")
    with blame("n"):
        decisions = parse_whole(n, 1, MAX_DECISIONS, "N")
    return Comparison(Independent(chance, decisions), Quota(chance, decisions))
