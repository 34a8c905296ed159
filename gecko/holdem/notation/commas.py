"""Tell a decimal comma (`AKs:0,5`) from a comma between items (`AKs:1,55`)."""

import re

from gecko.probability.errors import InputError, quote

_BETWEEN_DIGITS = re.compile(r",(?<=\d,)(?=(\d+(?:e-\d+)?)(?![\w.+♠-♧-]) ?(% ?\(|[%(\]:@]|))")
_BEFORE = re.compile(r"(\[/|[\[:@/]|) ?(?<![\w.])(\d+)$")
_HAND = re.compile(r"(?:[2-9]|10){2}")
_POINT = re.compile(r"\.\d")
_LOOK_BACK = 8


def with_decimal_points(text: str) -> str:
    """`text` with a point for each decimal comma, and so of the same length.

    `AKs:0,75` alone could be a weight, or no AKs and then the hand 75. The rest of the text
    settles it where it can, and otherwise it is refused.
    """
    found = list(_BETWEEN_DIGITS.finditer(text))
    certain, doubtful = [], []
    for comma in found:
        if before := _BEFORE.search(text, max(0, comma.start() - _LOOK_BACK), comma.start()):
            decimal, separator = _readings(before[1], before[2], comma[1], comma[2])
            if decimal and separator:
                doubtful.append((comma, before))
            elif decimal:
                certain.append(comma.start())
    if doubtful:
        points = bool(_POINT.search(text))
        only_use = text.count(",") == len(doubtful) and bool(re.search(r"[;\n] *\w", text.strip()))
        if (certain or only_use) and not points:
            certain += [comma.start() for comma, _ in doubtful]
        elif certain or not points:
            _refuse_unless_usual(doubtful)
    if not certain:
        return text
    letters = list(text)
    for position in certain:
        letters[position] = "."
    return "".join(letters)


def _readings(mark: str, whole: str, part: str, after: str) -> tuple[bool, bool]:
    """Whether the comma in `whole,part` can be a decimal mark, and whether it can part items."""
    weighted = mark in (":", "@")
    if after in (":", "@") or mark == "/" or (weighted and after.endswith("(")):
        return False, True
    if mark.startswith("[") and after in ("]", "%"):
        return True, False
    if after.startswith(("%", "(")):
        stands_alone = whole in ("0", "1") if mark == ":" else weighted or _HAND.fullmatch(whole)
        return True, bool(stands_alone)
    if weighted and _HAND.fullmatch(part):
        return mark == "@" or whole == "0", True
    return weighted, not weighted


def _refuse_unless_usual(doubtful: list[tuple[re.Match[str], re.Match[str]]]) -> None:
    for comma, before in doubtful:
        if before[1] != "@":  # Weights after @ are whole, as a rule: QQ@50,99 is two items.
            whole, part = before[2], comma[1] + comma[2].strip("(]")
            raise InputError(
                f"The comma in {quote(f'{whole},{part}')} could be a decimal mark or could "
                f"part two items. Write {quote(f'{whole}.{part}')} for one number, "
                f"or {quote(f'{whole}, {part}')} for two items."
            )
