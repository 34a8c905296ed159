"""The chance of hitting a draw, derived both by combinations and card by card."""

from fractions import Fraction
from math import comb
from typing import Annotated

from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import Whole
from gecko.explorers.odds_cells import odds_against, one_in
from gecko.holdem.outs import MAX_TO_COME, Draw, draw_to
from gecko.views import Call, Chart, Figures, Note, Phrase, Ratio, Table, Value

USUAL_OUTS = 21


@explorer(
    "The chance of hitting your outs",
    presets={
        "Flush draw": {"outs": "9"},
        "Open-ended": {"outs": "8"},
        "Gutshot on the turn": {"outs": "4", "unseen": "46", "to_come": "1"},
        "Backdoor flush": {"outs": "10", "needed": "2"},
        "Hellmuth’s draw": {"unseen": "43"},
        "A pocket pair": {"outs": "3", "unseen": "51", "to_come": "1"},
    },
)
def outs(
    outs: Annotated[int, Whole("Outs", "9", 0, 52, slide_to=USUAL_OUTS, main=True)],
    unseen: Annotated[
        int, Whole("Unseen cards", "47", 1, 52, hint="47 on the flop, 46 on the turn")
    ],
    to_come: Annotated[int, Whole("Cards to come", "2", 1, MAX_TO_COME)],
    needed: Annotated[int, Whole("Outs needed", "1", 1, MAX_TO_COME, hint="2 for a backdoor draw")],
) -> Blocks:
    """The chance that enough of your outs come, worked by combinations and card by card."""
    draw = draw_to(outs, unseen, to_come, needed)
    yield Figures(
        {
            "You hit": draw.chance,
            "How often": one_in(draw.chance),
            "Odds against": odds_against(draw.chance),
        }
    )
    yield from _by_combinations(draw)
    yield from _card_by_card(draw)
    yield _by_outs(draw)
    yield Call("gecko.draw_to({}, unseen={}, to_come={}, needed={})", outs, unseen, to_come, needed)


def _hitting(draw: Draw) -> list[int]:
    return [hits for hits in draw.possible_hits if hits >= draw.needed]


def _table(draw: Draw, title: str, head: list[str], rows: list[list[Value]]) -> Table:
    """A row for each number of outs that can come, with those that hit stressed."""
    labelled = [[hits, *row] for hits, row in zip(draw.possible_hits, rows, strict=True)]
    stressed = map(draw.possible_hits.index, _hitting(draw))
    return Table(title, ["Outs dealt", *head], labelled, highlight=stressed)


def _by_combinations(draw: Draw) -> Blocks:
    rows: list[list[Value]] = [
        [f"C({draw.outs}, {hits}) × C({draw.blanks}, {draw.to_come - hits})", draw.ways(hits)]
        for hits in draw.possible_hits
    ]
    yield _table(draw, "By combinations", ["Outs × blanks", "Runouts"], rows)
    hitting = " + ".join(f"{draw.ways(hits):,}" for hits in _hitting(draw)) or "none"
    yield Note(
        f"Of C({draw.unseen}, {draw.to_come}) = {draw.runouts:,} runouts, {hitting} hit: ",
        Ratio(draw.chance),
        ".",
    )


def _card_by_card(draw: Draw) -> Blocks:
    def product(hits: int) -> str:
        orders = comb(draw.to_come, hits)
        steps = " × ".join(f"{cards}/{left}" for cards, left in draw.steps(hits))
        return steps if orders == 1 else f"{steps} × {orders} orders"

    chances = {hits: draw.card_by_card(hits) for hits in draw.possible_hits}
    rows: list[list[Value]] = [[product(hits), chance] for hits, chance in chances.items()]
    yield _table(draw, "Card by card", ["Outs, then blanks", "Chance"], rows)
    miss = sum((chance for hits, chance in chances.items() if hits < draw.needed), Fraction(0))
    working = Phrase("1 − ", Ratio(miss), " = ", Ratio(1 - miss))
    yield Note("You hit whenever you do not miss: ", working, ".")


def _by_outs(draw: Draw) -> Chart:
    counts = range(min(max(USUAL_OUTS, draw.outs), draw.unseen) + 1)
    series = {"Exact": [draw_to(k, draw.unseen, draw.to_come, draw.needed).chance for k in counts]}
    if draw.needed == 1 and draw.to_come <= 2 and draw.unseen >= 40:
        rule = 2 * draw.to_come
        series[f"Rule of thumb: {rule}% an out"] = [
            min(Fraction(rule * k, 100), Fraction(1)) for k in counts
        ]
    return Chart("Chance of hitting", "Outs", counts, series, marks={"Your draw": draw.outs})
