"""Opponents who cannot be counted exactly, replaced by a seeded sample of their deals."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import sqrt

import numpy as np

from gecko.holdem.cards import Cards
from gecko.holdem.equity.dealer import Dealer, Dealt, Scatter
from gecko.holdem.equity.seating import check_seating
from gecko.holdem.equity.spot import read_spot
from gecko.holdem.matchings.boards import TIES, WINS, Boards, Fates, dealt
from gecko.holdem.matchings.residues import Wholes
from gecko.holdem.matchings.seats import Seats, too_narrow
from gecko.holdem.potential.question import Question
from gecko.holdem.runouts import HIGH, LOW, runouts
from gecko.holdem.tables import Indices
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate
from gecko.probability.work import Work

ROUNDS = 50
ROUND_SIZE = 8000

_Z = 1.96
_FULL_WEIGHT = 2**30  # Weights become whole numbers, so that sums cancel as they do when exact.


class SampledSeats(Seats):
    """Counts, on each board, the sampled deals whose runout begins with its new cards."""

    cost = 100

    def __init__(self, question: Question, rounds: Sequence[Dealt]) -> None:
        super().__init__(question.seen, question.opponents)
        hands, runout, weights = (
            np.concatenate(part, axis=-1) for part in zip(*rounds, strict=True)
        )
        self.hands = hands[1:].astype(np.int16)
        self.weights = np.rint(weights * (_FULL_WEIGHT / weights.max()))
        self.codes = [_code(runout[:draws].T) for draws in range(len(runout) + 1)]
        self.total = int(self.weights.sum())
        self.worth = _worth(rounds)

    def runouts(self, draws: int) -> int:
        return 1

    def ratio(self, part: Fraction | int, whole: Fraction | int) -> Estimate:
        """The 95% interval is Agresti and Coull's, which stays honest near 0 and 1."""
        value, deals = float(part / whole), self.worth * float(whole / self.total)
        centre = (value * deals + 2) / (deals + 4)
        return Estimate(value, _Z * sqrt(centre * (1 - centre) / (deals + 4)) + abs(centre - value))

    def rivers(self, board: Cards) -> Iterator[Boards]:
        return dealt(board, self.unseen, *runouts(self.seen, 5 - len(board)))

    def count(self, boards: Boards, fates: Fates) -> Wholes:
        row_of = np.full(52**2, -1, np.intp)
        row_of[_code(boards.drawn)] = np.arange(len(boards))
        rows = row_of[self.codes[boards.drawn.shape[1]]]
        deals = np.flatnonzero(rows >= 0)
        rows, k = rows[deals], self.opponents
        held = fates[:, boards.combo_pairs][rows, self.hands[:, deals]]
        weights = self.weights[deals] * (held != WINS).all(axis=0)
        cells = rows * (k + 1) + (held == TIES).sum(axis=0, dtype=np.intp)
        ways = np.bincount(cells, weights, len(boards) * (k + 1))
        return ways.reshape(-1, k + 1).astype(np.int64).astype(object)


def sample_work(question: Question) -> Work[SampledSeats]:
    """Deal the question's opponents and the rest of its board many times."""
    ranges = [question.villain or question.field] + [question.field] * (question.opponents - 1)
    try:
        spot = read_spot([question.hand, *ranges], question.board)
        check_seating(spot)
    except InputError:
        raise too_narrow(question.opponents) from None
    dealer, rounds = Dealer(spot, Scatter(), spot.to_come), []
    for done in range(ROUNDS):
        rounds.append(dealer.deal(ROUND_SIZE))
        yield done / ROUNDS
    if sum(len(each.weights) > 0 for each in rounds) < ROUNDS // 2:
        raise InputError(
            f"The field seats {question.opponents} opponents too seldom for an estimate. "
            "Widen it, or seat fewer.",
            "field",
        )
    return SampledSeats(question, rounds)


def _code(drawn: Indices) -> Indices:
    """One number for each row of up to two cards, in whichever order they came."""
    code: Indices = 51 * drawn.max(axis=1, initial=0) + drawn.sum(axis=1, dtype=np.intp)
    return code


def _worth(rounds: Sequence[Dealt]) -> float:
    """How many independent deals the sample is worth.

    Deals within a round share hands, but rounds are independent. So see how much each card's
    chance of being held varies from round to round, and go by the card that varies most.
    """
    totals = np.array([each.weights.sum() for each in rounds])
    held = np.zeros((len(rounds), 52))
    for row, (hands, _, weights) in zip(held, rounds, strict=True):
        for cards in (*HIGH[hands[1:]], *LOW[hands[1:]]):
            row += np.bincount(cards, weights, 52)
    chance = held.sum(axis=0) / totals.sum()
    variance = ((held - totals[:, None] * chance) ** 2).sum(axis=0) / totals.sum() ** 2
    spread = chance * (1 - chance)
    excess = variance[spread > 1e-3] / spread[spread > 1e-3]
    return 1 / float(excess.max(initial=1 / sum(len(each.weights) for each in rounds)))
