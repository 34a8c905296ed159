"""What the explorers of a tournament share."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from gecko.explorers.framework.definition import Blocks
from gecko.explorers.framework.inputs import Input
from gecko.views import Note

SIX_PRIZES = "3800\n2000\n1200\n700\n500\n400"


def stacks_input(default: str) -> Input:
    """Stacks, kept as text for the core to read."""
    hint = "With or without names. Paste from a spreadsheet or a lobby."
    return Input("Stacks", default, lines=6, hint=hint, main=True)


def prizes_input(default: str) -> Input:
    """Prizes, kept as text for the core to read."""
    hint = "From first place down, or as 1st $3,800 and 4th-6th $500."
    return Input("Prizes", default, lines=6, hint=hint, main=True)


def ordinal(place: int) -> str:
    """1st, 2nd, 3rd, 4th and so on."""
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{'th' if place % 100 in (11, 12, 13) else endings.get(place % 10, 'th')}"


def prize_notes(prizes: Sequence[Fraction], players: int) -> Blocks:
    """Say which prizes are left out, and point out a list that may be upside down."""
    if len(prizes) > players:
        yield Note(f"Prizes from {ordinal(players + 1)} place on are already paid, and left out.")
    rising = [place for place, (a, b) in enumerate(pairwise(prizes), 1) if a < b]
    if rising:
        yield Note(
            f"{ordinal(rising[0] + 1)} place pays more than {ordinal(rising[0])}. "
            "Check that the prizes were read as you meant, from first place down.",
            tone="warn",
        )
