"""Hand potential against one or more opponents, with card removal between them."""

from collections.abc import Mapping
from fractions import Fraction

from gecko.holdem.cards import CardsLike
from gecko.holdem.potential.advice import SCORE_WEIGHTS, advise, read_weights, score_terms
from gecko.holdem.potential.blockers import better_hands, blockers
from gecko.holdem.potential.measures import equity_work, measures_work, outs_work
from gecko.holdem.potential.question import Question, read_question
from gecko.holdem.potential.results import Advice, Blocker, Improvement, Out, Outs, Potential
from gecko.holdem.potential.survey import Survey, survey_work
from gecko.holdem.ranges import RangeLike
from gecko.probability.numbers import NumberLike
from gecko.probability.work import Progress, Work, finish, portion

__all__ = [
    "Advice",
    "Blocker",
    "Improvement",
    "Out",
    "Outs",
    "Potential",
    "better_hands",
    "potential",
    "potential_work",
]


def potential(
    hand: CardsLike,
    board: CardsLike,
    field: RangeLike = "random",
    opponents: NumberLike = 1,
    lookahead: NumberLike | None = None,
    *,
    villain: RangeLike | None = None,
    effective_nuts: NumberLike = 0,
    weights: Mapping[str, NumberLike] | None = None,
    exact: bool = False,
    progress: Progress | None = None,
) -> Potential:
    """How a hand stands against some opponents, and how the next cards may change that.

    The answer is exact for up to five opponents from any weighted range, and for up to nine with
    random cards. Beyond that its figures are seeded estimates, and `exact` is false.

    Args:
        hand: The hero's two cards.
        board: The flop, turn or river.
        field: The range from which each opponent's hand comes.
        opponents: How many there are, 1 to 9, a villain included.
        lookahead: 1 or 2 more cards. By default, all that are to come.
        villain: The range of one opponent whom the field does not describe.
        effective_nuts: A hand counts as the nuts if at most this share of unseen holdings beats it.
        weights: Other weights for the score, by the name of the quantity, signs included.
        exact: Count exactly even where that takes long, and refuse where it cannot be done.
        progress: Called with the share of the work done. Raising from it cancels the work.

    Raises:
        InputError: If an argument is not understood, or the field cannot seat the opponents.

    >>> draw = potential("JhTh", "Qh9h3c", opponents=2)
    >>> print(draw.equity, draw.nut_chance, draw.reverse_potential)
    601555441/966381570 195/1081 188318/2056131
    >>> draw.outs.of("Kc").nuts, draw.outs.of("2h").beaten_by
    (True, 13)
    """
    question = read_question(hand, board, field, opponents, lookahead, villain, effective_nuts)
    return finish(potential_work(question, read_weights(weights), exact), progress)


def potential_work(
    question: Question, weights: Mapping[str, Fraction] = SCORE_WEIGHTS, exact: bool = False
) -> Work[Potential]:
    """`potential` in steps."""
    survey = yield from portion(survey_work(question, exact), 0, 0.5)
    return (yield from portion(conclude_work(survey, weights), 0 if survey.exact else 0.5, 1))


def conclude_work(survey: Survey, weights: Mapping[str, Fraction]) -> Work[Potential]:
    """The whole answer. Whatever `survey` has counted already is not counted again."""
    question = survey.question
    split = 0.05 if question.to_come == 2 else 1
    outs = yield from portion(outs_work(survey), 0, split)
    equity = yield from portion(equity_work(survey), split, 1)
    measures = yield from portion(measures_work(survey), 1, 1)
    return Potential(
        **measures,
        equity=equity,
        outs=outs,
        blockers=blockers(question.hand, question.board, question.field),
        score_terms=score_terms(measures, weights),
        advice=advise(question, measures),
        exact=survey.exact,
    )
