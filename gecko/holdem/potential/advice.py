"""Rules of thumb: the score, and the advice. Their weights and thresholds are judgement."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from gecko.holdem.hits import Draw, Made, hand_hit
from gecko.holdem.potential.measures import Measures
from gecko.holdem.potential.question import Question
from gecko.holdem.potential.results import Advice, Quantity, combine
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.inexact import Estimate
from gecko.probability.numbers import NumberLike, parse_number
from gecko.probability.printing import percent

SCORE_WEIGHTS = {
    "nut_potential": Fraction("0.5"),
    "ppot": Fraction("0.3"),
    "reverse_potential": Fraction("-0.5"),
    "npot": Fraction("-0.8"),
}
MAX_WEIGHT = 1000

HIGH_NUT = Fraction("0.1")
LOW_NUT = Fraction("0.05")
HIGH_REVERSE = Fraction("0.15")
HIGH_NPOT = Fraction("0.25")

BUILD = "Build the pot"
KEEP_SMALL = "Keep the pot small and see cheap cards"
CONTROL = "Control the pot"
DISCOUNT = "Discount the draw"
NO_RULE = "No rule of thumb fits"

_UNMADE = (Made.ACE_HIGH, Made.NOTHING)
_SLIGHT_DRAWS = {Draw.OVERCARDS, Draw.BACKDOOR_FLUSH_DRAW}


def read_weights(weights: Mapping[str, NumberLike] | None) -> dict[str, Fraction]:
    """The score's weights, with the usual ones for those left out."""
    found = dict(SCORE_WEIGHTS)
    with blame("weights"):
        if not isinstance(weights, Mapping | None):
            raise InputError(f'{quote(weights)} does not name its weights. Try {{"npot": -1}}.')
        for name, weight in (weights or {}).items():
            if name not in found:
                raise InputError(f"The score has no term {quote(name)}. It has {', '.join(found)}.")
            found[name] = read_weight(weight)
    return found


def read_weight(weight: NumberLike) -> Fraction:
    """One weight of the score, with its sign."""
    if abs(number := parse_number(weight)) > MAX_WEIGHT:
        raise InputError(f"Weights run from -{MAX_WEIGHT} to {MAX_WEIGHT}, not {quote(weight)}.")
    return number


def score_terms(measures: Measures, weights: Mapping[str, Fraction]) -> dict[str, Quantity | None]:
    """Each quantity of the score times its weight."""
    terms = {
        "nut_potential": measures["nut_potential"],
        "ppot": measures["ppot"],
        "reverse_potential": measures["reverse_potential"],
        "npot": measures["npot"],
    }
    return {name: None if x is None else combine([(weights[name], x)]) for name, x in terms.items()}


def advise(question: Question, measures: Measures) -> tuple[Advice, ...]:
    """Every rule of thumb that fits, or word that none does."""
    if not question.to_come:
        return (Advice(NO_RULE, "the rules are about cards to come, and there are none"),)
    reason = "the spot is no strong draw, weak draw, fragile made hand or draw on a paired board"
    return tuple(_rules(question, measures)) or (Advice(NO_RULE, reason),)


def _rules(question: Question, measures: Measures) -> Iterator[Advice]:
    nut, reverse, npot = measures["nut_potential"], measures["reverse_potential"], measures["npot"]
    made, draws = hand_hit(question.hand, question.board)
    if nut is not None:
        risk = _against("reverse potential", reverse, HIGH_REVERSE)
        if _over(nut, HIGH_NUT) and not _over(reverse, HIGH_REVERSE):
            yield Advice(BUILD, f"{_against('nut potential', nut, HIGH_NUT)} and {risk}")
        if not _over(nut, LOW_NUT) and _over(reverse, HIGH_REVERSE):
            yield Advice(KEEP_SMALL, f"{_against('nut potential', nut, LOW_NUT)} and {risk}")
    if made not in _UNMADE and question.opponents > 1 and npot and _over(npot, HIGH_NPOT):
        facing = f"you hold a made hand ({made}) against {question.opponents} opponents"
        yield Advice(CONTROL, f"{facing}, and {_against('npot', npot, HIGH_NPOT)}")
    paired = len({card.rank for card in question.board}) < len(question.board)
    if paired and set(draws) - _SLIGHT_DRAWS and (discount := measures["discount"]) is not None:
        lost = f"{_shown(discount)} of your improvements still lose"
        yield Advice(DISCOUNT, f"the board is paired, so a full house is possible, and {lost}")


def _over(x: Quantity, threshold: Fraction) -> bool:
    return (x.value if isinstance(x, Estimate) else x) >= threshold


def _against(name: str, x: Quantity, threshold: Fraction) -> str:
    side = "at least" if _over(x, threshold) else "under"
    return f"{name} is {_shown(x)} ({side} {percent(threshold)})"


def _shown(x: Quantity) -> str:
    return f"≈ {percent(x.value, 1)}" if isinstance(x, Estimate) else percent(x, 1)
