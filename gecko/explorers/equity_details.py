"""What lies behind an equity: the hands that earn it, the cards that move it, and the board."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import accumulate

from gecko.explorers.equity_controls import NextCards, narrowing_buttons
from gecko.explorers.framework.definition import Blocks
from gecko.holdem.cards import Card, Cards
from gecko.holdem.combos import CLASS_OF, CLASSES, combo_index
from gecko.holdem.equity import Breakdown, Equity
from gecko.holdem.hits import BoardReader, Draw, Made, RangeHits, range_hits
from gecko.holdem.ranges import Range
from gecko.probability.inexact import Estimate
from gecko.views import (
    Bars,
    Block,
    Chance,
    Chart,
    Note,
    Number,
    Table,
    Tile,
    Undefined,
    Value,
    hand_map,
)
from gecko.views.maps import GRID_CARDS

Share = Fraction | Estimate

RANGES_SHOWN = 2
PERCENTILES = [Fraction(percent, 100) for percent in range(101)]


def player_name(seat: int) -> str:
    """How a seat, counted from 0, is called."""
    return f"Player {seat + 1}"


def details(result: Equity, focus: int, listed: Range | None) -> Blocks:
    """The next card for the seat in focus, and that seat's range beside another."""
    seats = [seat for seat, hands in enumerate(result.players) if not hands.hand]
    shown = sorted(sorted(seats, key=lambda seat: seat != focus)[:RANGES_SHOWN])
    parts: dict[int, Breakdown] = {}
    for seat in shown:
        parts[seat] = yield from result.breakdown_work(seat)
        yield _heat_map(seat, parts[seat], listed)
    if parts:
        yield _distribution(parts)
    if by_card := (yield from result.next_card_work()):
        yield _next_card_map(result, focus, by_card)
    if listed:
        yield from _listed_combos(result.board, parts, listed)
    if parts and result.board:
        yield from _board_hits(result, parts)
    for seat, part in parts.items():
        title = f"{player_name(seat)}: every combo"
        yield _combo_table(title, result.board, part, list(part.combos), folded=True)


def _whole_percent(share: Share) -> str:
    """Two digits for a tile. Only a certainty reads 0 or 100."""
    value = float(share)
    rounded = round(100 * value) if value in (0, 1) else min(max(round(100 * value), 1), 99)
    return f"≈{rounded}" if isinstance(share, Estimate) else str(rounded)


def _tile(share: Share, shade: float, chosen: bool = False) -> Tile:
    detail = Chance(share, brief=True).text()
    return Tile(_whole_percent(share), shade, detail=detail, chosen=chosen)


def _heat_map(seat: int, part: Breakdown, listed: Range | None) -> Block:
    chosen = {CLASSES[CLASS_OF[combo]] for combo in listed.indices} if listed else set()
    ranked = sorted(part.classes.items(), key=lambda item: -float(item[1]))
    table = Table(f"{player_name(seat)}: equity with each hand, %", ["Hand", "Equity"], ranked)
    tiles = {name: _tile(share, float(share), name in chosen) for name, share in ranked}
    return hand_map(table, tiles, scale=("0%", "100%"), sets="combos")


def _distribution(parts: Mapping[int, Breakdown]) -> Chart:
    return Chart(
        "Equity across the range",
        "Share of the range, weakest hands first",
        PERCENTILES,
        {player_name(seat): _percentiles(part) for seat, part in parts.items()},
        kind="steps",
        x_percent=True,
        y_range=(0, 1),
    )


def _percentiles(part: Breakdown) -> list[Share]:
    """For each percentile, the equity of the combo found that far up the range."""
    hands = sorted(part.combos, key=lambda hand: float(part.combos[hand]))
    chances = (part.held[hand] for hand in hands)
    reached = list(accumulate(c if isinstance(c, Fraction) else Fraction(c.value) for c in chances))
    return [part.combos[hands[bisect_left(reached, p * reached[-1])]] for p in PERCENTILES]


def _next_card_map(result: Equity, seat: int, by_card: Mapping[Card, tuple[Share, ...]]) -> Block:
    now = float(result.equity[seat])
    swing = max(abs(float(shares[seat]) - now) for shares in by_card.values()) or 1
    tiles = {
        card: _tile(shares[seat], 0.5 + (float(shares[seat]) - now) / (2 * swing))
        for card, shares in by_card.items()
    }
    street = "turn" if len(result.board) == 3 else "river"
    table = Table(
        f"{player_name(seat)}: equity after each {street} card, %",
        ["Card", *map(player_name, range(len(result.players)))],
        [(card, *by_card[card]) for card in GRID_CARDS if card in by_card],
    )
    return NextCards(table, tiles, result.board)


def _listed_combos(board: Cards, parts: Mapping[int, Breakdown], listed: Range) -> Iterator[Block]:
    wanted = set(listed.indices)
    for seat, part in parts.items():
        if hands := [hand for hand in part.combos if combo_index(*hand) in wanted]:
            yield _combo_table(f"{player_name(seat)}: the chosen combos", board, part, hands)
        else:
            yield Note(f"{player_name(seat)} cannot hold any of the chosen combos.")


def _combo_table(
    title: str, board: Cards, part: Breakdown, hands: list[Cards], folded: bool = False
) -> Table:
    def rows() -> Iterator[list[Value]]:
        reader = BoardReader(board) if board else None
        for hand in sorted(hands, key=lambda h: (float(part.combos[h]), h), reverse=True):
            has = [str(reader.hit(hand)).capitalize()] if reader else []
            yield [hand, *has, *(Chance(x[hand], brief=True) for x in (part.held, part.combos))]

    head = ["Combo", *(["Has"] if board else []), "Chance held", "Equity"]
    return Table(title, head, rows, folded=folded)


def _board_hits(result: Equity, parts: Mapping[int, Breakdown]) -> Iterator[Block]:
    known = [card for hands in result.players for card in hands.hand or ()]
    hits = {
        seat: range_hits(result.players[seat], result.board, [*result.dead, *known])
        for seat in parts
    }
    yield from _hit_bars("Made hands", list(Made), hits, parts)
    yield from _hit_bars("Draws", list(Draw), hits, parts)
    for seat, hit in hits.items():
        yield narrowing_buttons(player_name(seat), seat, result.board, set(hit.hands))


def _hit_bars(
    title: str,
    every_kind: list[Made | Draw],
    hits: Mapping[int, RangeHits],
    parts: Mapping[int, Breakdown],
) -> Iterator[Bars]:
    kinds = [kind for kind in every_kind if any(kind in hit.hands for hit in hits.values())]
    shares = {
        player_name(seat): [hit.having(kind).total / hit.live.total for kind in kinds]
        for seat, hit in hits.items()
    }
    rows: list[list[Value]] = [
        [
            kind.capitalize(),
            player_name(seat),
            Number(hit.hands[kind].total, 2, brief=True),
            Chance(hit.hands[kind].total / hit.live.total, brief=True),
            _equity_with(hit.hands[kind], parts[seat]),
        ]
        for kind in kinds
        for seat, hit in hits.items()
        if kind in hit.hands
    ]
    if len(hits) == 1:
        title = f"{player_name(min(hits))}: {title.lower()}"
    if kinds:
        table = Table(title, ["Hand", "Player", "Combos", "Share", "Equity"], rows)
        yield Bars(title, "Hand", [kind.capitalize() for kind in kinds], shares, table=table)


def _equity_with(hands: Range, part: Breakdown) -> Value:
    """A player's equity, given that their hand is one of `hands`."""
    chance = earned = Fraction(0)
    for hand in hands:
        held, share = part.held.get(hand, Fraction(0)), part.combos.get(hand, Fraction(0))
        if isinstance(held, Estimate) or isinstance(share, Estimate):
            return Undefined("not counted")
        chance, earned = chance + held, earned + held * share
    return Chance(earned / chance, brief=True) if chance else Undefined("cannot be dealt")
