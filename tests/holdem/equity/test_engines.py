"""Every exact engine against dealing out each hand and board."""

import random
from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod

import numpy as np
import pytest

from gecko import equity, parse_range
from gecko.holdem.cards import DECK, Cards
from gecko.holdem.combos import COMBOS
from gecko.holdem.equity import sweep
from gecko.holdem.equity.heads_up import heads_up_work
from gecko.holdem.equity.known import count_known
from gecko.holdem.equity.planes import planes_work
from gecko.holdem.equity.preflop import preflop_work
from gecko.holdem.equity.spot import read_spot
from gecko.holdem.equity.tallies import POT, SHARE, Counted
from gecko.holdem.evaluator import evaluate
from gecko.probability.work import finish

WEIGHTS = {
    "even": lambda draw: 1,
    "halves": lambda draw: Fraction(draw.randint(1, 2), 2),
    "solver": lambda draw: Fraction(draw.randint(1, 10**6), 10**6),
    "floats": lambda draw: Fraction(draw.randint(1, 10**30), 10**30),
}


@cache
def deal_out(spot):
    """Per seat and hand, then per seat and card to come: [win, tie, share, all]."""
    by_hand = [defaultdict(lambda: [0] * 4) for _ in spot.ranges]
    by_card = [defaultdict(lambda: [0] * 4) for _ in spot.ranges]
    values = {}
    for hands in product(*spot.ranges):
        used = [*spot.gone, *(card for hand in hands for card in hand)]
        if len(set(used)) < len(used):
            continue
        weight = prod(int(r[hand] * r.scale) for r, hand in zip(spot.ranges, hands, strict=True))
        for runout in combinations(set(DECK) - set(used), spot.to_come):
            for hand in hands:
                if (hand, runout) not in values:
                    values[hand, runout] = evaluate(spot.board + hand + runout)
            shown = [values[hand, runout] for hand in hands]
            winners = shown.count(max(shown))
            for seat, hand in enumerate(hands):
                best = shown[seat] == max(shown)
                outcome = best and winners == 1, best and winners > 1, best * POT // winners, 1
                for sums in by_hand[seat][hand], *(by_card[seat][card] for card in runout):
                    sums[:] = (a + weight * b for a, b in zip(sums, outcome, strict=True))
    return by_hand, by_card


def assert_tallies(spot, tallies):
    for seat, tally, expected in zip(spot.seats, tallies, deal_out(spot)[0], strict=True):
        hands = [COMBOS[combo] for combo in seat.combos]
        found = {
            h: column for h, column in zip(hands, tally.T.tolist(), strict=True) if any(column)
        }
        assert normalised(found) == normalised(expected)


def normalised(columns):
    total = sum(column[3] for column in columns.values())
    return {hand: [Fraction(n, total) for n in column] for hand, column in columns.items()}


def small_spot(seed, sizes, shown, weights="even", spare=3):
    """Ranges that overlap in a short deck, where ties and flushes are common."""
    draw = random.Random(f"{seed} {sizes} {shown} {weights}")
    low, suits = draw.randrange(6), draw.choice([(0, 1), (1, 2, 3), (0, 1, 2, 3)])
    near = [card for card in DECK if low <= card.rank < low + 8 and card.suit in suits]
    draw.shuffle(near)
    cards = near + draw.sample([card for card in DECK if card not in near], 52 - len(near))
    live = 5 + 2 * len(sizes) + spare
    board, deck, dead = cards[:shown], cards[shown:live], cards[live:]
    players = []
    for seat, size in enumerate(sizes):
        hands = [deck[2 * seat : 2 * seat + 2]]
        hands += [draw.sample(cards[: live + 1], 2) for _ in range(size - 1)]
        players.append({Cards(hand): WEIGHTS[weights](draw) for hand in hands})
    return read_spot(players, board, dead)


@pytest.mark.parametrize("shown", [0, 3, 4, 5])
@pytest.mark.parametrize("players", [2, 3, 6, 10])
def test_known_hands(players, shown):
    for seed in range(3):
        spot = small_spot(seed, [1] * players, shown, spare=5 if shown == 0 else 16)
        assert_tallies(spot, count_known(spot))


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("shown", [0, 3, 4, 5])
def test_two_ranges(shown, weights):
    for seed, sizes in enumerate([(1, 9), (7, 1), (6, 8)]):
        spot = small_spot(seed, sizes, shown, weights, spare=4 if shown == 0 else 8)
        assert_tallies(spot, finish(heads_up_work(spot)))


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("sizes", [(4, 5, 6), (1, 1, 12), (3, 1, 4, 3, 2)])
def test_more_ranges_before_the_flop(sizes, weights):
    spot = small_spot(0, sizes, 0, weights)
    assert_tallies(spot, finish(preflop_work(spot)))


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("shown", [3, 4, 5])
@pytest.mark.parametrize("sizes", [(9, 8, 7), (1, 9, 8), (4, 5, 1, 6, 3)])
def test_more_ranges_on_a_board(sizes, shown, weights, monkeypatch):
    spot = small_spot(0, sizes, shown, weights, spare=5)
    assert_tallies(spot, finish(planes_work(spot)))
    for counted in [1], [2, 0], [0, 1, 2]:
        monkeypatch.setattr(sweep, "_plan", lambda spot, counted=counted: (0, counted))
        assert_tallies(spot, finish(sweep.sweep_work(spot)))


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["AA,KQs", "AKs,KK:0.5", "KQs"], "Jh Th 2h 3h", ""),
        (["AKs,QQ", "AKs,QQ", "AKs,QQ"], "Jc Jd Ts Th", ""),
        (["AA", "KK", "AhKs,AsKh,QQ", "AKs"], "Jc Jd Tc Td", "2h 2s"),
    ],
)
def test_spots_with_symmetries(players, board, dead):
    spot = read_spot(players, board, dead)
    assert len(spot.relabellings) > 1
    assert_tallies(spot, finish(planes_work(spot)))
    assert_tallies(spot, finish(sweep.sweep_work(spot)))


def test_symmetries_before_the_flop():
    dead = [card for card in DECK if card.rank < 9]
    spot = read_spot(["AA,KQs", "AKs:0.5", "QQ,JJ"], "", dead)
    assert len(spot.relabellings) == 24
    assert_tallies(spot, finish(preflop_work(spot)))


@pytest.mark.parametrize("shown", [3, 4])
@pytest.mark.parametrize("sizes", [(1, 1), (1, 8), (6, 7), (5, 1, 6), (3, 4, 3, 4)])
@pytest.mark.parametrize("sweep_seconds", [0, 9])
def test_equity_by_next_card(sizes, shown, sweep_seconds, monkeypatch):
    monkeypatch.setattr("gecko.holdem.equity.next_card._SWEEP_SECONDS", sweep_seconds)
    spot = small_spot(1, sizes, shown, "solver")
    seats = deal_out(spot)[1]
    expected = {
        card: tuple(Fraction(seat[card][2], seat[card][3] * POT) for seat in seats)
        for card in seats[0]
    }
    assert equity(spot.ranges, spot.board, spot.dead).by_next_card() == expected


@pytest.mark.parametrize("digits", [0, 1, 3, 4, 6, 9])
def test_wide_ranges_near_the_limits_of_each_integer_type(digits, monkeypatch):
    draw, scale = random.Random(digits), 10**digits
    players = [
        {
            hand: Fraction(scale - draw.randrange(2) * bool(digits), scale)
            for hand in parse_range(text)
        }
        for text in ("random", "90%", "AhKh,AsKd")
    ]
    spot = read_spot(players, "Qh9h3h2d2c")
    monkeypatch.setattr(sweep, "_plan", lambda spot: (0, [0, 1, 2]))
    swept = Counted(finish(sweep.sweep_work(spot)))
    monkeypatch.setattr(sweep, "_plan", lambda spot: (0, [0, 1]))
    assert swept.overall(SHARE) == Counted(finish(sweep.sweep_work(spot))).overall(SHARE)
    combos = spot.seats[0].combos
    place = draw.choice(sorted(shares := swept.shares(0, np.arange(len(combos)))))
    one = read_spot([COMBOS[combos[place]], *players[1:]], spot.board)
    assert shares[place] == Counted(finish(planes_work(one))).overall(SHARE)[0]
