"""Spans of hand values, read as players say them: "quads", "jacks or better". No NumPy."""

import re
from typing import TypeAlias

from gecko.holdem.cards import RANK_NAMES, RANKS
from gecko.holdem.values import BEST, VALUES, Category, HandValue, descriptors, plural
from gecko.probability.errors import InputError, quote

EventLike: TypeAlias = str | Category | int | range

MAX_EVENT_LENGTH = 200
_HINT = "Try flush, ace-high flush, two pair or better, or values such as 5864-7140."

_SINGULARS = {
    word: rank for rank in range(13) for word in (RANK_NAMES[rank], RANKS[rank].lower())
} | {"deuce": 0, "trey": 1, "10": 8}
_PLURALS = {plural(rank): rank for rank in range(13)} | {
    f"{word}s": rank for word, rank in _SINGULARS.items()
}
_PLURALS |= {2 * letter: rank for rank, letter in enumerate(RANKS.lower()) if letter.isalpha()}
_RANK_WORDS = _SINGULARS | _PLURALS
_SEVERAL = f"(?= (?:{'|'.join(_PLURALS)})\\b)"

# The words that name each category. The earliest pattern that fits decides.
_CATEGORY_WORDS = {
    Category.STRAIGHT_FLUSH: r"straight flush(es)?",
    Category.FOUR_OF_A_KIND: rf"(four|4) of a kind|quads?|^(four|4){_SEVERAL}",
    Category.FULL_HOUSE: r"full houses?|boat|full",
    Category.FLUSH: r"flush(es)?",
    Category.STRAIGHT: r"straights?",
    Category.THREE_OF_A_KIND: rf"(three|3) of a kind|trips?|set|^(three|3){_SEVERAL}",
    Category.TWO_PAIR: r"(two|2) pairs?|up",
    Category.PAIR: r"(one |1 )?pairs?",
    Category.HIGH_CARD: r"high cards?",
}
_FILLERS = {"of", "and", "over", "with", "high", "kicker", "kickers"}
_NICKNAMES = {
    "royal": "ace high straight flush",
    "royal flush": "ace high straight flush",
    "broadway": "ace high straight",
    "wheel": "five high straight",
}


def parse_event(event: EventLike) -> range:
    """The values that an event covers.

    An event is a category, a hand's name in whole or in part, or a value. It may end in
    "or better" or "or worse", and two may be joined by "to".

    >>> parse_event("quads"), parse_event("ace-high flush"), parse_event("5854-7140")
    (range(7297, 7453), range(6648, 7141), range(5854, 7141))
    >>> parse_event("jacks or better") == parse_event("pair of jacks to royal flush")
    True
    """
    if isinstance(event, Category):
        return event.values
    if isinstance(event, range):
        if event.step != 1 or not 1 <= event.start < event.stop <= BEST + 1:
            raise InputError(f"{quote(event)} is not a span of values within 1 to {BEST}.")
        return event
    if not isinstance(event, str):
        return _single(HandValue(event))
    if len(event) > MAX_EVENT_LENGTH:
        raise InputError(f"{quote(event)} is too long: the limit is {MAX_EVENT_LENGTH} characters.")
    text = " ".join(event.lower().replace("\ufeff", "").split())
    if not text:
        raise InputError(f"Name a hand. {_HINT}")
    if found := re.fullmatch(r"([2-9])\1 ?(\+|or better)", text):
        raise InputError(
            f"{quote(event)} could start from a pair or from a value. Write "
            f"{plural(RANKS.index(found[1]))} or better, or {2 * found[1]}-{BEST}."
        )
    if found := re.fullmatch(r"at least (.+)|(.+?) ?(?:\+|or (?:better|higher|more))", text):
        return range(_named(found[1] or found[2]).start, BEST + 1)
    if found := re.fullmatch(r"at most (.+)|(.+) or (?:worse|lower|less)", text):
        return range(1, _named(found[1] or found[2]).stop)
    found = re.fullmatch(r"([\d,]+) ?(?:[-–]|\.\.) ?([\d,]+)", text)
    ends = found.groups() if found else text.split(" to ", 1)
    spans = [_named(end) for end in ends]
    return range(min(span.start for span in spans), max(span.stop for span in spans))


def _single(value: int) -> range:
    return range(value, value + 1)


def _named(text: str) -> range:
    """The values of one number, or of one name: a category, then any of its deciding ranks."""
    if re.fullmatch(r"[-+]?[\d,.]+", text):
        return _single(HandValue(text))
    name = " ".join(re.sub(r"[-–_,:()]", " ", re.sub("['’]", "", text)).split())
    name = re.sub(r"^(?:an?|the|any) (?!high)|(?<=with )an? (?!kicker)", "", name)
    category, words = _category(_NICKNAMES.get(name, name))
    unknown = [word for word in words if word not in _RANK_WORDS and word not in _FILLERS]
    if unknown or category is None:
        culprit = quote(unknown[0] if unknown else text)
        raise InputError(f"{culprit} does not name a hand. {_HINT}")
    ranks = tuple(_RANK_WORDS[word] for word in words if word in _RANK_WORDS)
    if not ranks:
        return category.values
    fitting = [
        v for deciding, v in descriptors(category).items() if deciding[: len(ranks)] == ranks
    ]
    if not fitting:
        raise InputError(
            f"No hand is {quote(text)}. Name the ranks in the order in which they decide, "
            f"as in “{VALUES[category.values[-2] - 1]}”."
        )
    return range(fitting[0], fitting[-1] + 1)


def _category(name: str) -> tuple[Category | None, list[str]]:
    """The category that a name states or implies, and its other words."""
    for category, pattern in _CATEGORY_WORDS.items():
        rest, found = re.subn(rf"\b(?:{pattern})\b", " ", name)
        if found:
            return category, rest.split()
    words = name.split()
    pairs = sum(word in _PLURALS for word in words)
    if pairs or words[1:2] == ["high"]:
        return {0: Category.HIGH_CARD, 1: Category.PAIR, 2: Category.TWO_PAIR}.get(pairs), words
    return None, words
