"""The chance of any hand, given the cards held and seen."""

from typing import Annotated

from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import CardsInput, Choice, Input
from gecko.explorers.odds_cells import odds_against, one_in
from gecko.holdem.cards import Cards
from gecko.holdem.counting import ValueCounts, value_counts
from gecko.holdem.evaluator import MAX_CARDS
from gecko.holdem.events import parse_event
from gecko.holdem.values import BEST, Category, HandValue
from gecko.probability.errors import InputError
from gecko.views import Bars, Call, Figures, Note, Phrase, Table, Value

TO_COME = {"river": "To the river: seven in all", "flop": "To the flop: five in all"} | {
    str(count): str(count) for count in range(MAX_CARDS + 1)
}

# The royal flush has a row of its own, as it does on every chart of hands.
KINDS = {str(category).capitalize(): category.values for category in Category}
KINDS |= {"Straight flush": KINDS["Straight flush"][:-1], "Royal flush": range(BEST, BEST + 1)}


def _read_event(text: str) -> str:
    parse_event(text)
    return " ".join(text.split())


@explorer(
    "What are the chances?",
    presets={
        "Quads in seven cards": {"known": "", "event": "quads"},
        "Quads in five": {"known": "", "to_come": "5", "event": "quads"},
        "A pair flops quads": {"known": "9h9d", "to_come": "flop", "event": "quads"},
        "Straight flush": {"known": "", "to_come": "5", "event": "straight flush"},
        "Ace-high flush": {"known": "", "to_come": "5", "event": "ace-high flush"},
        "Hellmuth’s draw": {"known": "AsKs 4s7sKc", "dead": "AcKh 8h7h", "event": "flush"},
    },
)
def chances(
    known: Annotated[
        Cards,
        CardsInput(
            "Cards held", "AhKh", most=MAX_CARDS, hint="Yours and the board", main=True, usual=""
        ),
    ],
    dead: Annotated[Cards, CardsInput("Cards seen", "", hint="Face up elsewhere, or folded")],
    to_come: Annotated[str, Choice("Cards to come", TO_COME)],
    event: Annotated[
        str | None,
        Input(
            "Hand to make",
            "flush or better",
            _read_event,
            optional=True,
            hint="Such as quads, ace-high flush, jacks or better, 5854-7140",
        ),
    ],
) -> Blocks:
    """The exact chance of each kind of hand, for any cards held, seen and still to come."""
    size = _hand_size(known, to_come)
    counts = value_counts(size, known, dead)
    if event:
        yield from _answer(counts, event)
    kinds = dict(reversed(KINDS.items()))
    shares = [counts.chance(span) for span in kinds.values()]
    rows: list[list[Value]] = [
        [name, counts.count(span), share, one_in(share), odds_against(share)]
        for (name, span), share in zip(kinds.items(), shares, strict=True)
    ]
    head = ["Best hand", "Count", "Chance", "How often", "Odds against"]
    yield Table(f"All {counts.total:,} ways to finish with {size} cards", head, rows)
    or_better = [counts.chance(range(span.start, BEST + 1)) for span in kinds.values()]
    yield Bars(
        "Chance of each hand", "Best hand", list(kinds), {"Exactly": shares, "Or better": or_better}
    )
    question = ".chance({})" if event else ""
    yield Call(
        f"gecko.value_counts({{}}, known={{}}, dead={{}}){question}", size, known, dead, event
    )


def _hand_size(known: Cards, to_come: str) -> int:
    if len(known) > MAX_CARDS:
        raise InputError(f"A hand has {MAX_CARDS} cards at most; these are {len(known)}.", "known")
    size = {"river": MAX_CARDS, "flop": 5}.get(to_come) or len(known) + int(to_come)
    if not max(5, len(known)) <= size <= MAX_CARDS:
        fewest, most = max(5 - len(known), 0), MAX_CARDS - len(known)
        allowed = f"{fewest} to {most}" if most else "0"
        raise InputError(
            f"A finished hand has 5 to {MAX_CARDS} cards. With {len(known)} held, "
            f"choose {allowed} to come.",
            "to_come",
        )
    return size


def _answer(counts: ValueCounts, event: str) -> Blocks:
    span = parse_event(event)
    chance = counts.chance(span)
    yield Figures(
        {"Chance": chance, "How often": one_in(chance), "Odds against": odds_against(chance)},
        captions={"Chance": Phrase(counts.count(span), " of ", counts.total, " ways")},
    )
    low, high = HandValue(span[0]), HandValue(span[-1])
    if low == high:
        yield Note(f"Counting value {low:d} alone: {low.name.lower()}.")
    else:
        yield Note(f"Counting values {low:d} to {high:d}: from “{low}” up to “{high}”.")
