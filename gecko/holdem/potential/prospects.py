"""What the hero holds on later boards, whoever the opponents are."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gecko.holdem.evaluator import evaluate
from gecko.holdem.matchings.boards import Boards
from gecko.holdem.potential.question import Question
from gecko.holdem.tables import FLUSH_VALUES, Indices, Values, plain_values, rank_counts
from gecko.holdem.values import Category

_STARTS = np.array([category.values.start for category in Category])

# Four cards make no straight or flush, so the sum of their squared rank counts names them.
_FOUR_CARDS = np.zeros(17, np.intp)
_FOUR_CARDS[[6, 8, 10, 16]] = [
    Category.PAIR,
    Category.TWO_PAIR,
    Category.THREE_OF_A_KIND,
    Category.FOUR_OF_A_KIND,
]


class Prospects(NamedTuple):
    """For each board: the hero's hand, whether it is an improvement, and what could beat it."""

    values: Values
    categories: Indices
    improves: NDArray[np.bool_]
    beaten_by: NDArray[np.int16]
    nuts: NDArray[np.bool_]


def prospects(question: Question, boards: Boards, draws: int) -> Prospects:
    """The hero's prospects on `boards`, which are `draws` cards later than the question's."""
    values = boards.value(question.hand)
    categories = _category(values)
    beaten_by = np.einsum("gp,gp->g", boards.combos, boards.values > values[:, None])
    unseen = 52 - len(question.seen) - draws
    allowed = int(question.effective_nuts * unseen * (unseen - 1) / 2)
    improves = _improves(question, boards, categories) if draws else np.zeros(len(boards), bool)
    return Prospects(values, categories, improves, beaten_by, beaten_by <= allowed)


def _category(values: Values) -> Indices:
    return _STARTS.searchsorted(values, side="right") - 1


def _improves(question: Question, boards: Boards, categories: Indices) -> NDArray[np.bool_]:
    """A rise above the present category and the board's own, unless a board pair is all of it."""
    counts = rank_counts(boards.keys)
    if counts[0].sum() == 4:
        own = _FOUR_CARDS[(counts**2).sum(axis=1)]
    else:
        own = _category(np.maximum(plain_values(boards.keys), FLUSH_VALUES[boards.masks]))
    rises = categories > np.maximum(own, evaluate(question.seen).category)
    held = [card.rank for card in question.seen]
    unpaired = [card.rank for card in question.hand if held.count(card.rank) == 1]
    improves: NDArray[np.bool_] = rises & (
        (categories != Category.TWO_PAIR) | counts[:, unpaired].any(axis=1)
    )
    return improves
