"""Say why a piece of a range was not understood, and what would work."""

import re

from gecko.holdem.notation.items import CARD, HAND, RANK
from gecko.probability.errors import InputError, quote

_HINTS = {
    CARD: "A hand has two cards, as in AhKh.",
    rf"(?:{CARD}){{3,}}": "A hand has two cards; put commas between hands.",
    r"[\d.]+ ?%": "Before a bracket it could be a weight or a label. Write 40%(AK), with no space.",
    r"[\d./]+": "A weight follows its hand and a colon, as in AKs:0.5; the best hands are 15%.",
    rf"{HAND}\S*[:@].*": "A weight is a number from 0 to 1 after a hand, as in AKs:0.5 or AKs:50%.",
    rf"{RANK}[x*][so]?\+?": "Tools differ on wildcards. Name the lowest kicker, as in A2s+.",
    rf"{RANK}[w-z]{RANK}[w-z]": "Write AKs for suited cards and AKo for offsuit cards.",
    rf"{HAND}-": "A dash needs a hand at each end, as in QQ-22.",
    r".+!.+|[!-].+": "To take hands out, list them last with weight 0, as in TT+,AA:0.",
}
_GENERAL = (
    "Try items such as AKs, TT+, A5s-A2s, AhKh, AQo:0.5 or 15%, and delete any title or note."
)


def not_understood(text: str, start: int, end: int) -> InputError:
    """The error for the piece of `text` from `start` to `end`."""
    piece = text[start:end]
    short = piece[:40].lower()
    hint = next((h for form, h in _HINTS.items() if re.fullmatch(form, short)), _GENERAL)
    line = text.count("\n", 0, start) + 1
    where = f" on line {line:,}" if "\n" in text.strip() else ""
    return InputError(f"{quote(piece)}{where} is not a hand or a range. {hint}")
