"""Read lists of probabilities as people type them."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeAlias

from gecko.probability.errors import InputError, quote
from gecko.probability.lists import listed
from gecko.probability.numbers import NumberLike, parse_probability
from gecko.probability.printing import decimal, percent

ChancesLike: TypeAlias = str | Iterable[NumberLike]

MAX_ENTRIES = 1000


def split_numbers(numbers: ChancesLike) -> list[NumberLike]:
    """The entries of a list such as `1/2, 30 %; 1 in 5` or `50/30/20%`, still unread."""
    entries = listed(_split(numbers) if isinstance(numbers, str) else numbers, "[0.7, 0.3]")
    if len(entries) > MAX_ENTRIES:
        raise InputError(f"There are {len(entries):,} entries, and the limit is {MAX_ENTRIES:,}.")
    return entries


def _split(text: str) -> Iterable[str]:
    text = " ".join(re.sub(r"[\t\n\r]", ";", text.lower()).strip("\ufeff[]() ;").split())
    text = re.sub(r" ?(/|in|out of) ?(?=\d)", "/", text).replace(" %", "%").replace("%,", "%;")
    words = [word.rstrip(",") for word in re.split(r"[ ;]", text) if word.strip(",")]
    for word in words:
        if (word.count("/") > 1 and "," not in word) or _is_a_split(word):
            sign = "%" if word.endswith("%") else ""
            yield from (part.removesuffix("%") + sign for part in word.split("/"))
        elif len(words) > 1 and word.count(",") == 1 and not re.search("[./]", word):
            yield word  # Something else parts the entries, so this is a decimal comma.
        elif re.fullmatch(r"0,\d+%?|\d+,\d+%|1/[1-9]\d{0,2}(,\d{3})+", word):
            yield word
        else:
            yield from filter(None, word.split(","))


def _is_a_split(word: str) -> bool:
    """Whether this is two percentages such as `60/40%`, and not one such as `100/3%`."""
    match = re.fullmatch(r"(\d\d?(?:\.\d{1,9})?)/(\d\d?(?:\.\d{1,9})?)%", word)
    return match is not None and sum(map(Fraction, match.groups())) == 100


def parse_chances(chances: ChancesLike) -> tuple[Fraction, ...]:
    """One or more probabilities.

    >>> [str(p) for p in parse_chances("50/30/20%")]
    ['1/2', '3/10', '1/5']
    """
    entries = split_numbers(chances)
    if not entries:
        raise InputError("Enter at least one probability, as in 1/2, 30%, 0.2.")
    return tuple(map(parse_probability, entries))


def check_sum(chances: Sequence[Fraction], what: str) -> None:
    """Refuse `chances` unless they add up to one. `what` opens the message."""
    total = sum(chances, Fraction())
    if total != 1:
        gap = abs(total - 1)
        hint = " Thirds and the like can be typed as 1/3." if gap <= Fraction(1, 100) else ""
        raise InputError(
            f"{what} add up to {percent(total, 4)}, and must add up to 100%: "
            f"{decimal(100 * gap, 4)}% too {'much' if total > 1 else 'little'}.{hint}"
        )


def split_pairs(text: str) -> list[tuple[str, str]]:
    """The pairs in `4: 1/2, -5: 1/2`, or in two pasted columns under an optional heading."""
    lines = [line.strip() for line in text.strip("\ufeff{} ").splitlines() if line.strip(" \t;,")]
    if len(lines) > 1 and not re.search(r"\d", lines[0]):
        del lines[0]
    if len(lines) > MAX_ENTRIES:
        raise InputError(f"There are {len(lines):,} lines, and the limit is {MAX_ENTRIES:,}.")
    return [pair for line in lines for pair in _pairs(line)]


def _pairs(line: str) -> list[tuple[str, str]]:
    """With colons, whatever lies between two of them is a chance and then the next value."""
    if ":" in line:
        first, *middle, last = line.split(":")
        cells = [first, *(cell for part in middle for cell in _halves(part)), *_halves(last, 2)]
    else:
        cells = re.split(r"[\s;]+|,\s", line) if ", " in line else _halves(line)
    cells = [cell.strip(' ",;') for cell in cells]
    if len(cells) % 2 or not all(cells):
        raise InputError(
            f"In {quote(line)}, not every value has one chance. Try a form like 4: 1/2, -5: 1/2."
        )
    return list(zip(cells[::2], cells[1::2], strict=True))


def _halves(text: str, marks: int = 5) -> list[str]:
    """`text` cut once, at the surest separator that it has among the top `marks`."""
    text = text.strip(" ,;")
    mark = next((mark for mark in (";", ", ", "\t", " ", ",")[:marks] if mark in text), None)
    return text.split(mark, 1) if mark else [text]
