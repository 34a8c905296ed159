"""A hand's potential against several opponents."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from gecko.explorers import potential_blocks as show
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import CardsInput, Choice, Input, Whole
from gecko.explorers.range_input import RangeInput
from gecko.holdem.cards import Cards, parse_board, parse_cards
from gecko.holdem.potential import conclude_work
from gecko.holdem.potential.advice import SCORE_WEIGHTS, read_weight
from gecko.holdem.potential.measures import Measures, measures_work, outs_work
from gecko.holdem.potential.question import MAX_OPPONENTS, Question, read_question
from gecko.holdem.potential.survey import Survey, survey_work
from gecko.holdem.ranges import RANDOM, Range
from gecko.probability.errors import InputError
from gecko.probability.numbers import parse_probability
from gecko.probability.printing import decimal
from gecko.probability.work import Work, portion
from gecko.views import Call

LOOSE = "22+,A2s+,K5s+,Q8s+,J8s+,T7s+,96s+,86s+,75s+,64s+,54s,A9o+,KTo+,QTo+,JTo"

# The counts for the spot on show, by number of opponents. Choosing a card then recounts nothing.
_surveys: dict[Question, Survey] = {}


def _weight(label: str, name: str) -> Input:
    return Input(f"Score weight: {label}", decimal(SCORE_WEIGHTS[name]), read_weight, advanced=True)


@explorer(
    "Hand potential",
    presets={
        "Nut flush draw": {"hand": "AhQh"},
        "Low flush draw, loose callers": {"field": LOOSE},
        "Top pair": {"hand": "KsTd", "board": "Kh9h8c"},
        "Paired board": {"hand": "AhQh", "board": "Kh4h4c"},
        "Second-nut draw": {"hand": "KhQh", "board": "Th7c2h", "opponents": "1", "card": "7h"},
        "Fifteen outs": {"hand": "JhTh", "board": "Qh9h3c", "opponents": "2"},
        "One heart": {"hand": "AhKs", "board": "9h5h2c", "opponents": "2"},
        "The classic example": {"hand": "AdQc", "board": "3h4cJh", "opponents": "1"},
    },
)
def potential(
    hand: Annotated[Cards, CardsInput("Your hand", "8h7h", most=2, main=True)],
    board: Annotated[Cards, CardsInput("Board", "Kh4h2c", parse_board, most=5, main=True)],
    field: Annotated[Range, RangeInput("Field", "random", hint="What each opponent may hold.")],
    opponents: Annotated[int, Whole("Opponents", "3", 1, MAX_OPPONENTS, usual="1")],
    card: Annotated[
        Cards,
        Input("Next card", "", parse_cards, hint="Type one, or choose it on the map of outs."),
    ],
    villain: Annotated[
        Range | None,
        RangeInput(
            "Villain",
            "",
            hint="A range of their own for one of the opponents.",
            optional=True,
            advanced=True,
        ),
    ],
    lookahead: Annotated[
        str,
        Choice(
            "Look ahead",
            {"river": "To the river", "1": "One card", "2": "Two cards"},
            advanced=True,
        ),
    ],
    effective_nuts: Annotated[
        Fraction,
        Input(
            "Effective nuts",
            "0%",
            parse_probability,
            hint="Count a hand as the nuts if at most this share of holdings beats it.",
            advanced=True,
        ),
    ],
    compare: Annotated[
        int,
        Whole("Chart up to this many opponents", "3", 1, MAX_OPPONENTS, advanced=True),
    ],
    nut_weight: Annotated[Fraction, _weight("nut potential", "nut_potential")],
    ppot_weight: Annotated[Fraction, _weight("ppot", "ppot")],
    reverse_weight: Annotated[Fraction, _weight("reverse potential", "reverse_potential")],
    npot_weight: Annotated[Fraction, _weight("npot", "npot")],
) -> Blocks:
    """How often a hand improves, to the nuts or to second best, against one or more opponents."""
    ahead = None if lookahead == "river" else int(lookahead)
    question = read_question(hand, board, field, opponents, ahead, villain, effective_nuts)
    given = nut_weight, ppot_weight, reverse_weight, npot_weight
    weights = dict(zip(SCORE_WEIGHTS, given, strict=True))

    survey = yield from portion(_survey(question), 0, 0.05)
    outs = yield from portion(outs_work(survey), 0.05, 0.1)
    yield from show.outs(question, outs, card, survey.exact)
    result = yield from portion(conclude_work(survey, weights), 0.1, 0.6)
    yield from show.outlook(question, result)
    yield from show.details(question, result, weights)
    if question.to_come and (most := max(compare, opponents)) > 1:
        yield show.by_opponents((yield from portion(_by_opponents(question, most), 0.6, 1)))
    yield _call(question, ahead, weights)


def _survey(question: Question) -> Work[Survey]:
    if question not in _surveys:
        if any(replace(known, opponents=question.opponents) != question for known in _surveys):
            _surveys.clear()
        _surveys[question] = yield from survey_work(question)
    return _surveys[question]


def _by_opponents(question: Question, most: int) -> Work[dict[int, Measures]]:
    """The measures against 1 to `most` opponents, or as many as the field can seat."""
    found = {}
    for n in range(1, most + 1):
        start, end = ((n - 1) / most) ** 2, (n / most) ** 2
        try:
            survey = yield from portion(_survey(replace(question, opponents=n)), start, start)
        except InputError:
            break
        found[n] = yield from portion(measures_work(survey), start, end)
    return found


def _call(question: Question, lookahead: int | None, weights: dict[str, Fraction]) -> Call:
    options = {
        "field": None if question.field == RANDOM else question.field,
        "opponents": question.opponents,
        "lookahead": lookahead,
        "villain": question.villain,
        "effective_nuts": question.effective_nuts,
        "weights": {name: w for name, w in weights.items() if w != SCORE_WEIGHTS[name]},
    }
    given = {name: value for name, value in options.items() if value}
    return Call("gecko.potential({}, {})", question.hand, question.board, **given)
