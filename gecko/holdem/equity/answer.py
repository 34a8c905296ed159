"""The equities by the quickest route, and the rest of a spot's figures when they are asked for."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gecko.holdem.cards import Cards
from gecko.holdem.equity.plan import Counts, Effort, counts_work, is_quickest
from gecko.holdem.equity.spot import Spot
from gecko.holdem.equity.tallies import SHARE, TIE, WIN
from gecko.holdem.ranges import Range
from gecko.probability.inexact import Estimate
from gecko.probability.work import Work

if TYPE_CHECKING:
    from gecko.holdem.matchings.shared import Shared

Chance: TypeAlias = Fraction | Estimate
Chances: TypeAlias = tuple[Chance, ...]


class Field(NamedTuple):
    """One hand against seats that share a range, as the matchings engine takes it."""

    hand: Cards
    board: Cards
    dead: Cards
    field: Range
    opponents: int


class Answer:
    """A spot's equities. Whatever else is counted for it is kept."""

    def __init__(
        self, spot: Spot, effort: Effort, equity: Chances, counts: "Counts | None"
    ) -> None:
        self.spot, self.effort, self.equity, self._counts = spot, effort, equity, counts

    def counts_work(self) -> Work[Counts]:
        """Every seat's tallies by combo."""
        if self._counts is None:
            self._counts = yield from counts_work(self.spot, self.effort)
        return self._counts

    def outcomes_work(self) -> Work[tuple[Chances, Chances]]:
        """Each seat's chance to win, and to tie."""
        counts = yield from self.counts_work()
        return counts.overall(WIN), counts.overall(TIE)


class _FieldAnswer(Answer):
    """The matchings engine settles every equity at once, but only the hero's win and tie."""

    def __init__(self, spot: Spot, effort: Effort, field: Field, hero: "Shared") -> None:
        self._field, self._hero = field, hero
        self._rival: tuple[Chance, Chance] | None = None
        rest = (1 - hero.equity) / field.opponents
        super().__init__(spot, effort, _by_seat(spot, hero.equity, rest), None)

    def outcomes_work(self) -> Work[tuple[Chances, Chances]]:
        if self._rival is None:
            self._rival = yield from self._rival_work()
        win, tie = self._rival
        return _by_seat(self.spot, self._hero.win, win), _by_seat(self.spot, self._hero.tie, tie)

    def _rival_work(self) -> Work[tuple[Chance, Chance]]:
        from gecko.holdem.matchings.shared import rival_seconds, rival_work

        if is_quickest(rival_seconds(*self._field), self.spot, self.effort):
            rival = yield from rival_work(*self._field)
            return rival.win, rival.tie
        wins, ties = yield from super().outcomes_work()
        seat = self.spot.ranges.index(self._field.field)
        return wins[seat], ties[seat]


def answer_work(spot: Spot, effort: Effort) -> Work[Answer]:
    """The answer for a spot that can be dealt."""
    if field := _as_field(spot):
        from gecko.holdem.matchings.shared import shared_seconds, shared_work

        if is_quickest(shared_seconds(*field), spot, effort):
            return _FieldAnswer(spot, effort, field, (yield from shared_work(*field)))
    counts = yield from counts_work(spot, effort)
    return Answer(spot, effort, counts.overall(SHARE), counts)


def _as_field(spot: Spot) -> Field | None:
    if not 2 <= spot.unknown == len(spot.ranges) - 1:
        return None
    (hand,), *others = sorted(spot.ranges, key=len)
    if others.count(others[0]) < len(others):
        return None
    return Field(hand, spot.board, spot.dead, others[0], len(others))


def _by_seat(spot: Spot, hero: Chance, rival: Chance) -> Chances:
    return tuple(hero if each.hand else rival for each in spot.ranges)
