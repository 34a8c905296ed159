"""What lies behind an equity: the hands that earn it, the cards that move it, and the board."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from math import ceil, gcd, lcm

from gecko.explorers.equity_controls import (
    hide_combos_button,
    narrowing_buttons,
    player_buttons,
)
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
    Heading,
    Note,
    Number,
    Table,
    Tile,
    Undefined,
    Value,
    deck_map,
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
    """Each section that the spot has. Where players are many, those of the seat in focus."""
    names = [player_name(seat) for seat in range(len(result.players))]
    ranged = [seat for seat, hands in enumerate(result.players) if not hands.hand]
    parts: dict[int, Breakdown] = {}
    if ranged:
        yield Heading("Hand by hand")
        if len(ranged) > RANGES_SHOWN:
            yield player_buttons(names, focus)
        for seat in sorted(sorted(ranged, key=lambda seat: seat != focus)[:RANGES_SHOWN]):
            parts[seat] = yield from result.breakdown_work(seat)
            yield _heat_map(seat, parts[seat], listed)
        if listed:
            yield from _listed_combos(result.board, parts, listed)
        yield _distribution(parts)
        for seat, part in parts.items():
            title = f"{names[seat]}: every combo"
            yield _combo_table(title, result.board, part, list(part.combos), folded=True)
    if ranged and result.board:
        yield Heading("On this board")
        yield from _board_hits(result, parts)
    if by_card := (yield from result.next_card_work()):
        yield Heading("The next card")
        if len(names) > 2:
            yield player_buttons(names, focus)
        for seat in [focus] if len(names) > 2 else [0, 1]:
            yield _next_card_map(result, seat, by_card)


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
    reached = list(accumulate(_whole_weights([part.held[hand] for hand in hands])))
    return [part.combos[hands[bisect_left(reached, ceil(p * reached[-1]))]] for p in PERCENTILES]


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
        ["Card", "Equity"],
        [(card, by_card[card][seat]) for card in GRID_CARDS if card in by_card],
    )
    dealing = {
        card: tile._replace(writes=f"{result.board}{card}", detail=f"{tile.detail}. Deal it")
        for card, tile in tiles.items()
    }
    return deck_map(table, dealing, scale=("Worse than now", "Better"), sets="board")


def _listed_combos(board: Cards, parts: Mapping[int, Breakdown], listed: Range) -> Iterator[Block]:
    wanted = set(listed.indices)
    for seat, part in parts.items():
        if hands := [hand for hand in part.combos if combo_index(*hand) in wanted]:
            yield _combo_table(f"{player_name(seat)}: the chosen combos", board, part, hands)
        else:
            yield Note(f"{player_name(seat)} cannot hold any of the chosen combos.")
    yield hide_combos_button()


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
    dealt = [(part.held[hand], part.combos[hand]) for hand in hands if hand in part.combos]
    exact = [(p, e) for p, e in dealt if isinstance(p, Fraction) and isinstance(e, Fraction)]
    if not dealt or len(exact) < len(dealt):
        return Undefined("not counted" if dealt else "not dealt")
    weights = _whole_weights([p for p, _ in exact])
    # Fractions are slow to add one by one, so numerators that share a denominator go together.
    earned: Counter[int] = Counter()
    for weight, (_, share) in zip(weights, exact, strict=True):
        common = gcd(weight, share.denominator)
        earned[share.denominator // common] += weight // common * share.numerator
    total = sum(Fraction(top, bottom * sum(weights)) for bottom, top in earned.items())
    return Chance(Fraction(total), brief=True)


def _whole_weights(chances: Sequence[Share]) -> list[int]:
    """Whole numbers in the proportions of `chances`."""
    ratios = [(c.value if isinstance(c, Estimate) else c).as_integer_ratio() for c in chances]
    scale = lcm(*{bottom for _, bottom in ratios})
    return [top * (scale // bottom) for top, bottom in ratios]
