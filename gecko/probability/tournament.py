"""A tournament's stacks and prizes, from lists or from pasted text."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import TypeAlias

from gecko.probability.amounts import AMOUNT, read_amounts
from gecko.probability.errors import InputError, blame, quote
from gecko.probability.lists import listed, paired
from gecko.probability.numbers import NumberLike
from gecko.probability.pasted import PRIZE_WORDS, STACK_WORDS, Entry, is_numbering, read_entries
from gecko.probability.printing import decimal

AmountsLike: TypeAlias = str | Iterable[NumberLike]
StacksLike: TypeAlias = AmountsLike | Mapping[str, NumberLike] | Iterable[tuple[str, NumberLike]]

MAX_PLAYERS = 1000
MAX_PRIZES = 10_000
MAX_NAME_LENGTH = 80

_ORDINAL = r"(\d{1,6})(?:st|nd|rd|th|er|e|º|°|\.|\))?"
_PLACES = re.compile(
    rf"(?:places?\s*|#)?{_ORDINAL}(?:\s*(?:[-–—]|to)\s*{_ORDINAL})?(?![^\s:,])", re.IGNORECASE
)
_SPELLED = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PLACE_NAMES = {"winner": 1, "runner-up": 2, **{word: i for i, word in enumerate(_SPELLED, 1)}}
_SEAT = re.compile(r"(?:seat\s*\d+:|#?\d+(?:st|nd|rd|th|[.):])?)\s+(?=\S)", re.IGNORECASE)
_NOT_A_PLAYER = re.compile(r"(average|avg|mean|blinds?|antes?)( stack| chips)?\W*", re.IGNORECASE)


def parse_stacks(stacks: StacksLike) -> tuple[tuple[str, ...], tuple[Fraction, ...]]:
    """Players' names and chips, from a list, a mapping or pasted text.

    >>> names, chips = parse_stacks("Gold 60M, Wasicka 18M")
    >>> names, int(chips[0])
    (('Gold', 'Wasicka'), 60000000)
    """
    with blame("stacks"):
        labels, chips = _read(stacks, STACK_WORDS, "stack")
        if len(chips) > MAX_PLAYERS:
            raise InputError(f"There are {len(chips):,} players, and the limit is {MAX_PLAYERS:,}.")
        if not any(chips):
            raise InputError("Every stack is empty. At least one player needs chips.")
        names = labels if isinstance(stacks, Mapping) else _names(labels)
        for name in names:
            if len(name) > MAX_NAME_LENGTH:
                raise InputError(f"{quote(name)} is over {MAX_NAME_LENGTH} characters long.")
    tidy = (" ".join(re.sub(r"[\0-\x1f\x7f-\x9f]", " ", name).split()) for name in names)
    return tuple(name or f"Player {i}" for i, name in enumerate(tidy, 1)), tuple(chips)


def parse_prizes(payouts: AmountsLike) -> tuple[Fraction, ...]:
    """The prizes from first place down, from a list or pasted text.

    >>> [int(prize) for prize in parse_prizes("1st $3,800; 2nd-3rd $500")]
    [3800, 500, 500]
    """
    if isinstance(payouts, str) and re.fullmatch(r"\s*\d\d?,\d{3}\s*", payouts):
        payouts = [payouts]  # As a list, "8,600" would pay second place more than first.
    with blame("payouts"):
        labels, prizes = _read(payouts, PRIZE_WORDS, "prize")
        spans = [_places(label) for label in labels]
        if any(spans):
            prizes = _by_place(labels, spans, prizes)
        if len(prizes) > MAX_PRIZES:
            raise InputError(f"There are {len(prizes):,} prizes, and the limit is {MAX_PRIZES:,}.")
    return tuple(prizes)


def parse_amounts(amounts: AmountsLike, noun: str = "amount") -> tuple[Fraction, ...]:
    """Amounts from a list or pasted text, without their labels. `noun` names one in a message."""
    return tuple(_read(amounts, STACK_WORDS, noun)[1])


def _read(source: StacksLike, words: str, noun: str) -> tuple[list[str], list[Fraction]]:
    """Labels and amounts, none of them negative, and checked against any total."""
    totals: list[Entry] = []
    values: list[NumberLike]
    if isinstance(source, Mapping):
        labels, values = list(map(str, source)), list(source.values())
    else:
        several = isinstance(source, Iterable) and not isinstance(source, str)
        entered = listed(source, "[5000, 3000, 2000]") if several else []
        values, labels = entered, [""] * len(entered)
        if entered and all(isinstance(entry, tuple | list) for entry in entered):
            pairs = paired(entered, '[("Ann", 5000), ("Bo", 3000)]')
            labels, values = [str(label) for label, _ in pairs], [value for _, value in pairs]
        elif any(
            isinstance(v, str) and " " in v.strip() and not AMOUNT.fullmatch(v.strip())
            for v in values
        ):
            source = "\n".join(map(str, values))
        if isinstance(source, str):
            entries, totals = read_entries(source, words)
            labels, values = [e.label for e in entries], [e.amount for e in entries]
        elif not isinstance(source, Iterable):
            labels, values = [""], [source]
    if not values:
        raise InputError(f"Enter at least one {noun}, as in 5000 3000 2000.")
    amounts = read_amounts([*values, *(total.amount for total in totals)])
    amounts, stated = amounts[: len(values)], amounts[len(values) :]
    for label, value, amount in zip(labels, values, amounts, strict=True):
        if amount.numerator < 0:
            whose = f" for {quote(label)}" if label else ""
            raise InputError(f"No {noun} can be negative, and {quote(value)}{whose} is.")
    if len(labels) > 2 and all(labels[:-1]) and not labels[-1] and 2 * amounts[-1] == sum(amounts):
        return labels[:-1], amounts[:-1]  # A spreadsheet's sum, under the named rows.
    if any(labels) and not all(labels) and not isinstance(source, Mapping):
        raise InputError(
            f"{quote(next(filter(None, labels)))} is not an amount, and cannot be a label when "
            f"{quote(values[labels.index('')])} has none. Label every {noun} or none."
        )
    for total in stated:
        _check_total(total, labels, amounts, noun)
    return labels, amounts


def _check_total(total: Fraction, labels: list[str], amounts: list[Fraction], noun: str) -> None:
    sizes = [len(_places(label) or [1]) if noun == "prize" else 1 for label in labels]
    found = sum(size * amount for size, amount in zip(sizes, amounts, strict=True))
    if found != total:
        raise InputError(
            f"The total is given as {decimal(total)}, but the {noun}s add up to {decimal(found)}. "
            "Add what is missing, or remove the total."
        )


def _names(labels: list[str]) -> list[str]:
    """Labels less the rank or seat that they all open with."""
    if is_numbering(labels):
        return [""] * len(labels)
    for label in filter(None, labels):
        if _NOT_A_PLAYER.fullmatch(label):
            raise InputError(f"{quote(label)} does not look like a player. Remove that entry.")
    seats = [_SEAT.match(label) for label in labels]
    return [seat.string[seat.end() :] for seat in seats if seat] if all(seats) else labels


def _places(label: str) -> range | None:
    """The places that a label such as `2nd` or `4th-6th` names."""
    if not label:
        return None
    if place := _PLACE_NAMES.get(label.lower().removesuffix(" place").removesuffix(" prize")):
        return range(place, place + 1)
    match = _PLACES.match(label)
    return range(int(match[1]), int(match[2] or match[1]) + 1) if match else None


def _by_place(
    labels: list[str], spans: list[range | None], amounts: list[Fraction]
) -> list[Fraction]:
    prizes: dict[int, Fraction] = {}
    for label, span, amount in zip(labels, spans, amounts, strict=True):
        if not span or span[0] < 1 or span[-1] > MAX_PRIZES:
            raise InputError(
                f"{quote(label)} is not a place from 1 to {MAX_PRIZES:,}, such as 2nd or 4th-6th."
            )
        for place in span:
            if place in prizes:
                raise InputError(f"Place {place} has two prizes; the second is at {quote(label)}.")
            prizes[place] = amount
    places = range(1, len(prizes) + 1)
    if missing := [place for place in places if place not in prizes]:
        raise InputError(f"Place {missing[0]} has no prize. List every place from the first down.")
    return [prizes[place] for place in places]
