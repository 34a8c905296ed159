"""The opponents' deals on every later board, counted by how the hero stands now and then."""

from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.matchings.boards import TIES, WINS, Boards, Fates, dealt, present
from gecko.holdem.matchings.choice import seat, seconds
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.matchings.seats import Seats
from gecko.holdem.potential.prospects import Prospects, prospects
from gecko.holdem.potential.question import Question
from gecko.holdem.runouts import runouts
from gecko.probability.errors import InputError
from gecko.probability.work import Work

# With a villain, the exact count is made unasked if one pass over the rivers takes about this long.
VILLAIN_SECONDS = 1.5


class Batch(NamedTuple):
    """The counts on some later boards.

    Attributes:
        boards: The boards.
        hero: What the hero holds on each.
        totals: The weight of all deals, on the boards where the hero improves or has the nuts.
            With one card to come, on all boards.
        ways: (boards, ties), the deals in which no opponent wins, by how many tie.
        from_ahead: Those of them in which the hero is ahead now.
        from_level: Those of them in which the hero is ahead or tied now.
    """

    boards: Boards
    hero: Prospects
    totals: Wholes
    ways: Wholes
    from_ahead: Wholes
    from_level: Wholes


class Survey:
    """Counts one question's deals, each street once.

    Attributes:
        total: The weight of all the opponents' deals on the present board.
        ahead: The weight of those in which the hero is ahead.
        tied: The weight of those in which the hero is tied.
    """

    def __init__(self, question: Question, seats: Seats, exact: bool) -> None:
        self.question, self.seats, self.exact = question, seats, exact
        self.total = seats.deals(question.board, 0)
        (now,) = self._boards(0)
        self.ahead, *ties = seats.count(now, now.fates(question.hand))[0]
        self.tied = sum(ties)
        self._streets: dict[int, list[Batch]] = {}

    def deals(self, draws: int) -> int:
        """The weight of all deals of the opponents and `draws` more cards."""
        return int(self.total * self.seats.runouts(draws))

    def street(self, draws: int) -> Work[list[Batch]]:
        """The counts after `draws` more cards. Those from now are made only at the lookahead."""
        if draws not in self._streets:
            batches = []
            for boards, done in self.seats.batches(self._boards(draws)):
                batches.append((yield from self._count(boards, draws, done)))
            self._streets[draws] = batches
        return self._streets[draws]

    def _boards(self, draws: int) -> list[Boards]:
        board, seats = self.question.board, self.seats
        if draws == 2:
            return list(seats.rivers(board))
        return list(dealt(board, seats.unseen, *runouts(seats.seen, draws)))

    def _count(self, boards: Boards, draws: int, done: float) -> Work[Batch]:
        question, seats = self.question, self.seats
        hero = prospects(question, boards, draws)
        fates = boards.fates(question.hand)
        ways = seats.count(boards, fates)
        yield done
        looking = draws == question.lookahead
        from_ahead = from_level = np.zeros_like(ways)
        now = present(question.board, seats.unseen, boards.suit).fates(question.hand)
        if looking and self.ahead + self.tied:
            level = _barring(fates, now == WINS)
            from_ahead = from_level = self._recount(boards, level, (fates, ways))
            yield done
            if self.tied:
                # Often the hands that tie now are just those that tie later.
                untied, outright = _barring(level, level == TIES), np.zeros_like(ways)
                outright[:, 0] = from_level[:, 0]
                ahead = _barring(level, now == TIES)
                from_ahead = self._recount(boards, ahead, (level, from_level), (untied, outright))
                yield done
        totals = np.zeros(len(boards), object)
        if (wanted := (hero.improves | hero.nuts) & looking | (draws == 1)).any():
            totals[wanted] = seats.totals(boards[wanted])
        return Batch(boards, hero, totals, ways, from_ahead, from_level)

    def _recount(self, boards: Boards, fates: Fates, *known: tuple[Fates, Wholes]) -> Wholes:
        """The count for `fates`, copied on each board where it is `known` for the same fates."""
        if self.seats.opponents == 1:  # Counting is as quick as comparing.
            return self.seats.count(boards, fates)
        ways = np.zeros((len(boards), self.seats.opponents + 1), object)
        held, left = self.seats.holds(boards), np.ones(len(boards), bool)
        for other, counted in known:
            same = ~((fates != other) & held).any(axis=1)
            ways[same], left = counted[same], left & ~same
        if left.any():
            ways[left] = self.seats.count(boards[left], fates[left])
        return ways


def _barring(fates: Fates, pairs: NDArray[np.bool_]) -> Fates:
    """`fates` with some pairs of kinds left out of the count, as winning ones are."""
    return np.maximum(fates, pairs * np.uint8(WINS))


def survey_work(question: Question, exact: bool = False) -> Work[Survey]:
    """A survey by exact count where that is possible and affordable, else by sampling."""
    seats = seat(question.seen, question.opponents, question.field, question.villain)
    budget = VILLAIN_SECONDS if question.villain and not exact else inf
    if seats and seconds(seats, question.board) < budget:
        return Survey(question, seats, exact=True)
    if exact:
        raise InputError(
            f"An exact count takes at most 5 opponents, not {question.opponents}, unless they all "
            "hold random cards. Seat fewer, or accept an estimate.",
            "opponents",
        )
    from gecko.holdem.potential.sampled import sample_work  # Most questions never need it.

    return Survey(question, (yield from sample_work(question)), exact=False)
