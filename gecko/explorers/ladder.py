"""The ladder of 7,462 hand values: find a rung by number, name or cards, and look around."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from math import ceil
from typing import Annotated, Any, NamedTuple

from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import (
    Input,
    Whole,
    deck_picker,
    edit_button,
    slider,
    toggle_card,
)
from gecko.holdem.cards import RANKS, Cards
from gecko.holdem.counting import ValueCounts, value_counts
from gecko.holdem.evaluator import MAX_CARDS, best_five, evaluate, parse_hand
from gecko.holdem.events import parse_event
from gecko.holdem.hands import extensions, hands_of
from gecko.holdem.values import BEST, HandValue
from gecko.probability.errors import InputError
from gecko.views import (
    Call,
    Chance,
    Download,
    Figures,
    Hand,
    Hands,
    Note,
    Table,
    Tile,
    TileMap,
    Value,
    deck_map,
)
from gecko.views.markup import Child, tag
from gecko.views.tables import Rows

HANDS_A_PAGE = 24
MOST_PAGES = ceil((4**5 - 4) / HANDS_A_PAGE)
STEPS = {"weaker": -1, "stronger": 1}

# Text that opens with a card is meant as cards, but for names like "aces" and "9s full of 2s".
_LIKE_CARDS = re.compile(
    r"\W*(?!ace|three)(10|[2-9tjqka])[cdhs♠-♧](?!.*\b(and|full|over|up|or|to|with|kickers?)\b)",
    re.IGNORECASE,
)


class Rung(NamedTuple):
    """A value, with the cards that were given for it or the values that share its given name."""

    value: HandValue
    cards: Cards = Cards()
    named: range = range(0)


def read_rung(text: str) -> Rung:
    """A value from its number, its number after "kev", its name, or some cards."""
    if not text.strip():
        raise InputError(f"Enter a value from 1 to {BEST}, a hand’s name, or cards such as AhKh.")
    if kev := re.fullmatch(r"\s*(?:cactus\s+)?kev\b(.*)", text, re.IGNORECASE | re.DOTALL):
        return Rung(HandValue.from_cactus_kev(kev[1].strip()))
    if _LIKE_CARDS.match(text):
        cards = parse_hand(text)
        return Rung(evaluate(cards), cards)
    span = parse_event(text)
    return Rung(HandValue(span[0]), named=span)


class RungInput(Input):
    """A place on the ladder: typed, slid to, stepped to, or picked from the deck."""

    def aid(self, text: str, value: Any, label: str) -> Child:
        rung: Rung | None = value
        steps = (edit_button(step.capitalize(), step) for step in STEPS)
        return (
            slider(label, rung.value if rung else None, 1, BEST),
            tag("div", steps, class_="buttons"),
            deck_picker(rung.cards if rung else (), label),
        )

    def edit(self, text: str, action: str) -> str:
        if action in STEPS:
            return str(min(max(read_rung(text).value + STEPS[action], 1), BEST))
        return toggle_card(read_rung(text).cards if text.strip() else (), action, MAX_CARDS)


@explorer(
    "The ladder of hand values",
    presets={
        "The worst hand": {"hand": "1"},
        "Royal flush": {"hand": "royal flush"},
        "Seven cards": {"hand": "Jh Jd 6c 6s Kh 2d 2c"},
        "Two cards": {"hand": "7h 2c"},
        "One card improves it": {"hand": "9h 8h 7h 6h 5h"},
        "The best flush": {"hand": "As Ks Qs Js 9s"},
        "Four aces and a king": {"hand": "four aces, king kicker"},
    },
)
def ladder(
    hand: Annotated[
        Rung,
        RungInput(
            "A value, a name or cards",
            "Jacks and sixes, king kicker",
            read_rung,
            hint=f"1 to {BEST}, aces full, AhKh, or kev 1 for Cactus Kev’s scale",
            main=True,
            wide=True,
        ),
    ],
    page: Annotated[int, Whole("Page of hands", "1", 1, MOST_PAGES, advanced=True)],
) -> Blocks:
    """A hand value's descriptor, its hands, how often it comes and how much it beats."""
    value, hands = hand.value, list(hands_of(hand.value))
    cards = hand.cards or hands[0]
    yield Figures(
        {
            "Value": value,
            "Five-card hands beaten": Chance(_counts(5).percentile(value), brief=True),
            "Seven-card hands beaten": Chance(_counts(7).percentile(value), brief=True),
        },
        captions={"Value": value.name},
    )
    yield from _reading(hand)
    yield _descriptor(value)
    yield from _gallery(hands, page)
    yield _frequencies(value)
    if 5 <= len(cards) < MAX_CARDS:
        yield from _next_cards(cards)
    find = "evaluate" if hand.cards else "HandValue"
    yield Call(
        f"value = gecko.{find}({{}})\n"
        "print(value.name, len(list(gecko.hands_of(value))))\n"
        "[gecko.value_counts(n)[value] for n in range(1, 8)]",
        hand.cards or int(value),
    )


@cache
def _counts(size: int) -> ValueCounts:
    return value_counts(size)


def _reading(rung: Rung) -> Blocks:
    if rung.cards:
        five = best_five(rung.cards)
        title = "The five that play" if len(rung.cards) >= 5 else "The best that it can become"
        spare = (card for card in rung.cards if card not in five)
        yield Hands(title, [Hand([*five, *spare], playing=five)])
    if len(rung.named) > 1:
        yield Note(f"That covers values {rung.named[0]} to {rung.named[-1]}. This is the lowest.")


def _descriptor(value: HandValue) -> Table:
    span = value.category.values
    rows: list[list[Value]] = [
        ["Category", str(value.category).capitalize()],
        ["Deciding ranks", " ".join(RANKS[rank] for rank in value.ranks)],
        ["Place in its category", f"{span.stop - value:,} from the top, of {len(span):,}"],
        ["Cactus Kev’s scale", str(value.cactus_kev)],
    ]
    return Table("Descriptor", ["", value.name], rows)


def _gallery(hands: list[Cards], page: int) -> Blocks:
    """A page at a time, because a thousand hands would take too long to paint."""
    pages = range(1, ceil(len(hands) / HANDS_A_PAGE) + 1)
    page = min(page, pages[-1])
    start = (page - 1) * HANDS_A_PAGE
    shown = hands[start : start + HANDS_A_PAGE]
    if len(pages) == 1:
        yield Hands(f"All {len(hands)} hands of this value", map(Hand, shown))
        return
    title = f"Hands {start + 1:,} to {start + len(shown):,} of the {len(hands):,} of this value"
    yield Hands(title, map(Hand, shown))
    rows: list[list[Value]] = [[n, str(hands[(n - 1) * HANDS_A_PAGE])] for n in pages]
    table = Table("Pages of hands", ["Page", "Opens with"], rows)
    tiles = {str(number): Tile(chosen=number == page) for number in pages}
    yield TileMap(table, tiles, 11, sets="page")
    yield _list("Every hand of this value", ["Hand"], lambda: ([hand] for hand in hands))


def _list(title: str, head: list[str], rows: Callable[[], Rows]) -> Download:
    """A table too long for the page, as a file."""
    ((filename, make),) = Table(title, head, rows).files().items()
    return Download(f"{title}, as CSV", filename, make)


def _frequencies(value: HandValue) -> Table:
    def rows() -> Iterator[list[Value]]:
        for size in range(1, MAX_CARDS + 1):
            counts = _counts(size)
            beaten = Chance(counts.percentile(value), brief=True) if size >= 5 else ""
            yield [size, counts[value], counts.total, beaten]
        fewer = [_counts(size) for size in range(1, MAX_CARDS)]
        yield ["1 to 6", sum(c[value] for c in fewer), sum(c.total for c in fewer), ""]

    return Table(
        "Hands of this value, by number of cards", ["Cards", "Count", "Out of", "Beats"], rows
    )


def _next_cards(cards: Cards) -> Blocks:
    after = {more: extensions(cards, more) for more in range(1, MAX_CARDS - len(cards) + 1)}
    value = after[1].value
    tiles = {card: Tile(detail="no change") for (card,) in after[1].keep}
    for (card,), better in after[1].improve.items():
        tiles[card] = Tile(series=int(better.category > value.category), detail=better.name)
    rows: list[list[Value]] = [[card, tile.detail] for card, tile in sorted(tiles.items())]
    table = Table(f"The next card, holding {Hand(cards).text()}", ["Card", "Makes"], rows)
    yield deck_map(table, tiles, keys=[f"A better {value.category}", "A higher category"])
    totals: list[list[Value]] = [
        [more, len(ways.keep), len(ways.improve), Fraction(len(ways.improve), ways.total)]
        for more, ways in after.items()
    ]
    yield Table(
        "Adding cards", ["More cards", "Keep it", "Improve it", "Chance to improve"], totals
    )
    if 2 in after and (improving := after[2].improve):
        yield _list(
            "The pairs of cards that improve it",
            ["Cards", "Make"],
            lambda: ([pair, better.name] for pair, better in improving.items()),
        )
