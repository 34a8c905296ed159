"""Win, tie and pot share for known hands and ranges."""

from collections.abc import Sequence
from typing import Annotated

from gecko.explorers.equity_controls import Glance, SeatInput, exact_button
from gecko.explorers.equity_details import details, player_name
from gecko.explorers.framework.definition import Blocks, explorer
from gecko.explorers.framework.inputs import CardsInput, Choice, Input, Many, Whole
from gecko.holdem.cards import Cards, parse_board
from gecko.holdem.equity import MAX_PLAYERS, Equity, equity_work
from gecko.holdem.evaluator import best_five, evaluate
from gecko.holdem.hits import hand_hit
from gecko.holdem.ranges import Range, parse_range
from gecko.probability.inexact import Estimate
from gecko.views import Call, Figures, Hand, Note, Table, Value

# The browser is several times slower than the machine that `equity` budgets for.
SECONDS, SAMPLES = 1, 100_000
NAME_LENGTH = 22

RAISER = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
CALLER = "TT-22,AJs-A2s,KTs+,QJs-54s,QTs-64s,AJo:0.5,KQo:0.5"
METHODS = {"no": "Exact if that is quick, else an estimate", "yes": "Exact, however long it takes"}


@explorer(
    "Equity",
    presets={
        "A draw against a set": {"board": "Qh9h3c"},
        "Three all in": {"players": ["AcKh", "AsKs", "8h7h"], "board": "4s7sKc"},
        "Aces against anything": {"players": ["AA", "random"]},
        "A hand against a range": {"players": ["AsTd", "22+,AJ+,KQs"]},
        "Ranges on a flop": {"players": [RAISER, CALLER], "board": "8h7h6c"},
        "A split pot": {"players": ["AhKh", "AsKd", "7c7d"], "board": "Ac9s9d5h5c"},
    },
)
def equity(
    players: Annotated[
        list[Range],
        Many(SeatInput("Player", "random", main=True), ["AhKh", "QsQc"], 2, MAX_PLAYERS),
    ],
    board: Annotated[Cards, CardsInput("Board", "", parse_board, most=5)],
    dead: Annotated[Cards, CardsInput("Dead cards", "")],
    exact: Annotated[str, Choice("With three players or more", METHODS, advanced=True)],
    focus: Annotated[int, Whole("Details for player", "1", 1, MAX_PLAYERS, advanced=True)],
    combos: Annotated[
        Range | None,
        Input("List the combos of", "", parse_range, optional=True, advanced=True),
    ],
) -> Blocks:
    """Each player's chance to win, chance to tie and share of the pot, for hands or ranges."""
    insist = exact == "yes"
    result = yield from equity_work(
        players, board, dead, exact=insist, seconds=SECONDS, samples=SAMPLES
    )
    names = [player_name(seat) for seat in range(len(players))]
    holdings = [_holding(hands) for hands in players]
    yield Figures(
        {f"{name} equity": share for name, share in zip(names, result.equity, strict=True)},
        captions={f"{name} equity": held for name, held in zip(names, holdings, strict=True)},
    )
    yield Glance(dict(zip(names, result.equity, strict=True)))
    win, tie = yield from result.outcomes_work()
    estimated = any(isinstance(chance, Estimate) for chance in (*result.equity, *win))
    if estimated:
        yield Note(
            f"A figure marked ≈ is an estimate from {SAMPLES:,} random deals, since counting "
            "every deal would be slow. The ± gives its 95% interval.",
            tone="warn",
        )
        yield exact_button()
    rows = zip(names, win, tie, result.equity, strict=True)
    yield Table("Win, tie and pot share", ["Player", "Win", "Tie", "Pot share"], rows)
    if board and any(hands.hand for hands in players):
        yield _known_hands(result, names)
    seat = min(focus, len(players)) - 1  # Removing the chosen player is no mistake.
    yield from details(result, seat, combos)
    yield _call(result, insist, estimated)


def _holding(hands: Range) -> Value:
    if hands.hand:
        return hands.hand
    text = str(hands)
    return text if len(text) <= NAME_LENGTH else f"{text[:NAME_LENGTH].rpartition(',')[0]}…"


def _known_hands(result: Equity, names: Sequence[str]) -> Table:
    board = result.board
    known = [(name, r.hand) for name, r in zip(names, result.players, strict=True) if r.hand]
    if len(board) < 5:
        now = [(name, hand, str(hand_hit(hand, board)).capitalize()) for name, hand in known]
        return Table("What each hand has now", ["Player", "Cards", "Made hand and draws"], now)
    # Listing the board first shows a hole card as playing only when it is needed.
    rows = [
        (name, Hand(best_five(board + hand)), evaluate(board + hand).name) for name, hand in known
    ]
    shares = [share for share, r in zip(result.equity, result.players, strict=True) if r.hand]
    winners = [row for row, share in enumerate(shares) if share]
    everyone = len(known) == len(names)
    return Table(
        "The five cards that play",
        ["Player", "Cards", "Hand"],
        rows,
        highlight=winners if everyone else (),
    )


def _call(result: Equity, insist: bool, estimated: bool) -> Call:
    given = {"board": result.board, "dead": result.dead, "exact": insist}
    options: dict[str, object] = {name: value for name, value in given.items() if value}
    if estimated:
        options |= {"seconds": SECONDS, "samples": SAMPLES}
    return Call("gecko.equity({})", list(result.players), **options)
