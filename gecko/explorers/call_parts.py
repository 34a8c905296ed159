"""What the explorers of a call share."""

from fractions import Fraction

from gecko.explorers.framework.inputs import Input
from gecko.probability.amounts import parse_amount

POT = Input("Pot", "19M", parse_amount, hint="With the bet that you face.", main=True)
CALL = Input("Cost of the call", "8.55M", parse_amount, main=True)


def verdict(gain: Fraction) -> str:
    """What to do, given what a call gains over a fold."""
    return "Call" if gain > 0 else "Fold" if gain < 0 else "Either"
