"""Named frequencies as consecutive bands of the numbers 1 to 100."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from gecko.probability.errors import InputError, quote
from gecko.probability.lists import paired
from gecko.probability.numbers import NumberLike, parse_number, parse_whole
from gecko.probability.printing import decimal
from gecko.probability.results import Result

MAX_FREQUENCIES_LENGTH = 5000

_NUMBER = r"[-+]?(?:\d+(?:[.,/]\d+)?|\.\d+)\s*%?"
_NAME_THEN_NUMBER = re.compile(rf"(?P<name>.*[^\s:=])[\s:=]+(?P<number>{_NUMBER})")
_NUMBER_THEN_NAME = re.compile(rf"(?P<number>{_NUMBER})[\s:=]+(?P<name>.+)")
# In a spreadsheet's row, "Bet,30" is one entry.
_CELL_BREAK = re.compile(rf"(?<=[^\d%\s])[,;](?=\s*{_NUMBER}[,;\s]*$)")
# A comma between digits is a decimal mark; any other ends an entry.
_SEPARATOR = re.compile(r";|(?<!\d),|,(?!\d)")
_PLAIN_ENTRY = re.compile(r"[^\d,;]{1,80} \d{1,3}(?: ?%)? *")


@dataclass(frozen=True)
class Band:
    """An action and the numbers that choose it, both ends included."""

    action: str
    numbers: range


def lay_out(percents: Mapping[str, int]) -> tuple[Band, ...]:
    """Give each action as many of the numbers from 1 up as it has percent."""
    bands, start = [], 1
    for action, percent in percents.items():
        bands.append(Band(action, range(start, start + percent)))
        start += percent
    return tuple(bands)


@dataclass(frozen=True, repr=False)
class Bands(Result):
    """The numbers 1 to 100, shared out among actions.

    Attributes:
        bands: Each action with its numbers, in the order given.
    """

    bands: tuple[Band, ...]

    def action(self, number: NumberLike) -> str:
        """The action that a number from 1 to 100 chooses."""
        rolled = parse_whole(number, 1, 100, "A roll")
        return next(band.action for band in self.bands if rolled in band.numbers)

    def summary(self) -> list[list[str]]:
        rows = [[band.action, span(band), f"{len(band.numbers)}%"] for band in self.bands]
        return [["Action", "Numbers", "Frequency"], *rows]


def span(band: Band) -> str:
    """A band's numbers as `1–30`."""
    if len(band.numbers) < 2:
        return str(band.numbers[0]) if band.numbers else "none"
    return f"{band.numbers[0]}–{band.numbers[-1]}"


def roll() -> int:
    """A number from 1 to 100, from the system's secure generator."""
    from random import SystemRandom

    return SystemRandom().randint(1, 100)


def map_frequencies(
    frequencies: str | Mapping[str, NumberLike] | Iterable[tuple[str, NumberLike]],
) -> Bands:
    """Lay named whole-percent frequencies that add up to 100 onto the numbers 1 to 100.

    >>> bands = map_frequencies("Small 40%, Large 35%, Check 25%")
    >>> bands.action(40), bands.action(41), bands.action(76)
    ('Small', 'Large', 'Check')
    """
    given = _entries(frequencies) if isinstance(frequencies, str) else frequencies
    entries = [(str(name), n) for name, n in paired(given, '{"Bet": 30, "Check": 70}')]
    if not entries:
        raise InputError("Name each action with its percentage, as in: Bet 30, Check 70.")
    shares = [parse_number(number) for _, number in entries]
    in_percent = [str(number).endswith("%") for _, number in entries]
    # Bare numbers that add up to 1 are shares of the whole, as solvers export them.
    scale = 100 if sum(shares) == 1 and not any(in_percent) else 1
    percents: dict[str, int] = {}
    for (action, number), share, marked in zip(entries, shares, in_percent, strict=True):
        percent: Fraction = share * (100 if marked else scale)
        if action.casefold() in map(str.casefold, percents):
            raise InputError(f"{quote(action)} is named twice. Give each action one frequency.")
        if percent.denominator != 1 or not 0 <= percent <= 100:
            raise InputError(
                f"{quote(action)} has {quote(number)}, "
                "which is not a whole percentage from 0 to 100."
            )
        percents[action] = int(percent)
    if (total := sum(percents.values())) != 100:
        raise InputError(f"The frequencies add up to {decimal(total)}%. They must add up to 100%.")
    return Bands(lay_out(percents))


def _in_a_row(line: str) -> bool:
    """Whether `line` is like `Bet 30 Check 70`. `Bet 2 pot 100` is one action."""
    entries = _PLAIN_ENTRY.findall(line)
    return "".join(entries) == line and sum(map(int, re.findall(r"\d+", line))) == 100


def _entries(text: str) -> list[tuple[str, NumberLike]]:
    if len(text) > MAX_FREQUENCIES_LENGTH:
        raise InputError(
            f"The list is too long: the limit is {MAX_FREQUENCIES_LENGTH:,} characters."
        )
    entries: list[tuple[str, NumberLike]] = []
    plain = text.replace("\ufeff", "").replace('"', "")
    lines = [line for line in plain.splitlines() if line.strip(" \t,;")]
    if len(lines) > 1 and not re.search(r"\d", lines[0]):
        # A title or a row of headings. Were it an action, the rest could not add up to 100.
        del lines[0]
    if len(lines) == 1 and _in_a_row(lines[0]):
        lines = _PLAIN_ENTRY.findall(lines[0])
    items = (item for line in lines for item in _SEPARATOR.split(_CELL_BREAK.sub(" ", line)))
    for item in (" ".join(item.strip(" \t,").split()) for item in items):
        if not item:
            continue
        found = _NAME_THEN_NUMBER.fullmatch(item) or _NUMBER_THEN_NAME.fullmatch(item)
        if not found:
            raise InputError(f"{quote(item)} needs a name and a percentage, as in: Bet 30.")
        entries.append((found["name"], found["number"].strip()))
    return entries
