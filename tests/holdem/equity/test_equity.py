import json
import random
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gecko import Estimate, InputError, equity, parse_cards, parse_range
from gecko.holdem.cards import DECK, Cards
from gecko.holdem.combos import COMBOS
from gecko.holdem.equity import equity_work, matchups
from gecko.holdem.equity.plan import best_engine
from gecko.holdem.equity.spot import read_spot
from gecko.holdem.equity.starting_hands import starting_hands
from gecko.holdem.equity.tallies import SHARE, TIE, WIN, Counted, weigh
from gecko.holdem.ranking import RANKING
from gecko.probability.work import finish

CASES = json.loads((Path(__file__).parents[2] / "reference" / "cases.json").read_text())
WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
FLOP = "Qh9h3c"


@pytest.mark.parametrize("case", [case for case in CASES if case["call"] == "equity"])
def test_reference_cases(case):
    result = equity(**case["arguments"])
    assert result.exact
    for name, expected in case["expected"].items():
        assert getattr(result, name)[: len(expected)] == tuple(map(Fraction, expected))


def test_the_table_agrees_with_counting_known_hands():
    draw = random.Random(0)
    close = [card for card in DECK if card.rank in (3, 4, 12)]
    for deck in [DECK, close] * 150:
        cards = draw.sample(deck, 4)
        first, second = (parse_range(hand) for hand in (cards[:2], cards[2:]))
        boards = matchups.look_up(np.array(first.indices), np.array(second.indices))
        wins = tuple(Fraction(n, 1_712_304) for n in boards.ravel().tolist())
        assert wins == equity([first, second]).win
    assert matchups.PATH.stat().st_size == 47_008 * 8


def test_the_table_is_read_only_for_ranges_before_the_flop(monkeypatch):
    def fail():
        raise FileNotFoundError

    monkeypatch.setattr(matchups, "_table", fail)
    for spot in (["AhKh", "QsQc"],), (["AK", "QQ"], FLOP), (["AK", "QQ"], "", "2c"):
        assert equity(*spot).exact
    with pytest.raises(FileNotFoundError):
        equity(["AK", "QQ"])


def test_starting_hands():
    hands = starting_hands()
    assert tuple(hand.name for hand in hands) == RANKING
    assert (hands[0].wins, hands[0].ties) == (1_781_508_418, 11_402_312)
    assert sum(hand.combos * hand.equity for hand in hands) == Fraction(1326, 2)
    assert hands[-1].name == "32o"
    assert hands[-1].equity == equity(["3c2d", "random"]).equity[0]


@pytest.mark.parametrize(
    ("board", "dead"),
    [("", "Ah7c"), ("Qh9h3h", ""), ("Qh9d9c", "Kh"), ("5h6h7h8d", "2h"), ("2s5s9sJsKs", "")],
)
def test_wide_ranges_add_up_from_their_combos(board, dead):
    """Wide ranges take other paths than the narrow ones that are dealt out in full."""
    players = ["A2s+:0.5,KQ,77,JTs", "A5s+,KJ+,77:0.25"] if not board else ["random", "70%"]
    for seats in players, players[::-1]:
        combos = equity(seats, board, dead).breakdown().combos
        for hand in random.Random(board).sample(sorted(combos), 4):
            assert combos[hand] == equity([hand, seats[1]], board, dead).equity[0]


def test_dead_cards_before_the_flop_add_up_from_known_hands():
    combos = equity(["A2s+,K9+,66+", "Th9h"], dead="Ah7c7d").breakdown().combos
    for hand in random.Random(0).sample(sorted(combos), 25):
        assert combos[hand] == equity([hand, "Th9h"], dead="Ah7c7d").equity[0]


def test_wide_ranges_agree_between_engines():
    result = equity([WIDE, "random"], "Qh9h3h")
    for card, equities in list(result.by_next_card().items())[::8]:
        assert equities == equity([WIDE, "random"], f"Qh9h3h{card}").equity


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(
    ("field", "board", "dead"), [("random", "Qh9h3c2d", "Ks"), ("TT+:0.5,A2s+,KQ", "Qh9h3cJd", "")]
)
def test_one_hand_against_a_shared_range_in_any_seat(seat, field, board, dead, monkeypatch):
    players = [field] * 2
    players.insert(seat, "JhTh")
    spot = read_spot(players, board, dead)
    counted = Counted(finish(best_engine(spot).work(spot)))
    monkeypatch.setattr("gecko.holdem.equity.answer.is_quickest", lambda *_: True)
    monkeypatch.setattr("gecko.holdem.equity.answer.counts_work", None)
    result = equity(players, board, dead)
    assert (result.win, result.tie, result.equity) == tuple(map(counted.overall, (WIN, TIE, SHARE)))
    assert result.breakdown(seat).classes == {"JTs": result.equity[seat]}


def test_rivals_too_costly_to_count_are_marked_as_estimates(monkeypatch):
    players = ["random", "JhTh", "random", "random", "random"]
    counted = equity(players, "Qh9h3c2d", exact=True).win
    monkeypatch.setattr("gecko.holdem.matchings.shared.rival_seconds", lambda *_: 100)
    result = equity(players, "Qh9h3c2d", samples=40_000)
    assert result.exact
    assert result.win[1] == counted[1]
    assert abs(result.win[0].value - counted[0]) < 2 * result.win[0].error < 0.01


def test_breakdown_weighs_combos_by_card_removal():
    result = equity(["AA,KK:0.5,QJs", "AK,Q9s"], FLOP)
    parts = result.breakdown()
    assert sum(parts.held.values()) == 1
    assert sum(parts.held[hand] * share for hand, share in parts.combos.items()) == result.equity[0]
    assert parts.classes == {
        name: equity([name, "AK,Q9s"], FLOP).equity[0] for name in ("AA", "KK", "QJs")
    }
    assert parse_cards("QhJh") not in parts.combos
    assert set(equity(["AA,KK", "AsAh,AsAd", "AcKs"]).breakdown().classes) == {"KK"}


def test_next_card_has_no_meaning_before_the_flop_or_on_the_river():
    assert equity(["AK", "QQ"]).by_next_card() is None
    assert equity(["AK", "QQ"], "2c3c4c5d9s").by_next_card() is None


@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AK:0.3,QQ", "AA,KQ", "AQs:0.01,KK"], ""),
        (["JhTh", "QQ+,AK", "99,33,AQs:0.5", "QQ+,AK"], FLOP),
        (["AA,72o:0.000001", "AA,KK:0.000002", "AA,KK:0.000001,QQ:0.000003"], FLOP),
    ],
)
def test_intervals_cover_the_exact_answer(players, board):
    truth, inside = equity(players, board), []
    for seed in range(12):
        result = equity(players, board, seconds=0, samples=10_000, seed=seed)
        assert not result.exact
        pairs = [(result.equity, truth.equity), (result.win, truth.win), (result.tie, truth.tie)]
        found, exact = result.breakdown(1), truth.breakdown(1)
        pairs += [(found.classes.values(), map(exact.classes.get, found.classes))]
        for estimates, fractions in pairs:
            for estimate, fraction in zip(estimates, fractions, strict=True):
                inside.append(abs(estimate.value - fraction) <= estimate.error)
        assert max(each.error for each in result.equity) < 0.06
    assert sum(inside) / len(inside) > 0.88


def test_a_large_spot_is_a_seeded_estimate():
    players = [WIDE, "random", "50%", "30%"]
    first, again, other = (equity(players, samples=10_000, seed=seed) for seed in (1, 1, 2))
    assert isinstance(first.equity[0], Estimate)
    assert first == again != other
    assert "≈" in repr(first)
    assert sum(map(float, first.equity)) == pytest.approx(1)


def test_ten_ranges_that_barely_fit_can_be_sampled():
    result = equity(["TT+"] * 10, samples=10_000)
    assert [each.value for each in result.equity] == pytest.approx([0.1] * 10)


def test_a_deck_with_no_card_to_spare_can_be_sampled():
    players, dead = ["AA,KK", "AK,QJs", "QQ,JJ", "TT,AQs", "KJs,QTs", "JTs,KQs"], DECK[:30]
    found = equity(players, dead=dead, seconds=0, samples=10_000).equity
    for estimate, exact in zip(found, equity(players, dead=dead, exact=True).equity, strict=True):
        assert abs(estimate.value - exact) < 2 * estimate.error < 0.06


def test_two_ranges_and_insisting_ignore_the_time_allowed():
    assert equity([WIDE, WIDE], FLOP, seconds=0).exact
    assert equity(["AA", "KK", "QQ"], seconds=0, exact=True).exact


@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        (["random"] * 10, "", ""),
        (["random"] * 10, FLOP, ""),
        ([*["22-99"] * 7, "AK", "AQ", "AA"], "", ""),
        (["random"] * 2, "", "2c"),
    ],
)
def test_endless_work_reports_progress_and_can_be_cancelled(players, board, dead):
    shares = []

    def watch(done):
        shares.append(done)
        if len(shares) == 20:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        equity(players, board, dead, exact=True, progress=watch)
    assert 0 <= shares[0] <= shares[-1] < 1


@pytest.mark.parametrize("spot", [(["AK", "QQ+"], "", "2c"), ([WIDE, "AK", "QQ+"], "Qh9h3c2d")])
def test_progress_only_rises(spot):
    shares = list(equity_work(*spot))
    assert shares == sorted(shares)
    assert 0 <= shares[0] <= shares[-1] <= 1


@pytest.mark.parametrize(
    ("arguments", "field", "index", "words"),
    [
        ({"players": ["AhKh"]}, "players", None, "2 to 10 players, not 1"),
        ({"players": ["random"] * 11}, "players", None, "11 or more"),
        ({"players": "AhKh QsQc"}, "players", None, "not a list of players"),
        ({"players": ["AhKh", "QX"]}, "players", 1, "QX"),
        ({"players": ["AhKh", "AhQd"]}, "players", 1, "Ah is there twice: players 1 and 2"),
        ({"board": "Ah2c3c"}, "board", None, "player 1 holds it, and it is on the board"),
        ({"board": "2c3c"}, "board", None, "3, 4 or 5 cards"),
        ({"dead": "Kh"}, "dead", None, "player 1 holds it, and it is dead"),
        ({"board": "2c3c4c", "dead": "2c"}, "dead", None, "2c is there twice"),
        ({"players": ["random"] * 10, "dead": DECK[:28]}, "dead", None, "27 at most"),
        ({"board": "QsQc2d", "dead": "Qd"}, "players", 1, "Qs Qc on the board, Qd dead"),
        ({"players": ["AhKh", "AhAs,KhKs"]}, "players", 1, "Ah Kh with player 1"),
        ({"players": ["AA", "KK", "AA", "AA"]}, "players", 3, "Players 1, 3 and 4"),
        ({"players": ["AA", "AA"], "dead": "As"}, "players", 1, "4 cards out of just Ah Ad Ac"),
        ({"players": ["random", "A2+"] * 5}, "players", 9, "5 cards out of just As Ah Ad Ac"),
        (
            {"players": ["A2+", "K2+", "AA,KK"] * 3},
            "players",
            8,
            "cards out of just As Ah Ad Ac Ks",
        ),
        ({"players": ["22-TT"] * 10, "dead": DECK[:36:4]}, "players", None, "found no way"),
        ({"players": ["AhAs,KhKs", "22", "AhKh,AsKs"]}, "players", 2, "Players 1 and 3"),
        ({"samples": 5}, "samples", None, "10,000"),
        ({"seconds": -1}, "seconds", None, "0 or more"),
        ({"seed": "x"}, "seed", None, "whole number"),
    ],
)
def test_refusals_name_the_cause(arguments, field, index, words):
    with pytest.raises(InputError, match=words) as raised:
        equity(**{"players": ["AhKh", "QQ"], **arguments})
    assert (raised.value.field, raised.value.index) == (field, index)


def test_ranges_that_fit_only_one_way_are_dealt():
    players = ["AsKs,AhKh", "AsKh,AdKd", "AdKs,AcKc", "AcKd,AhKh"]
    assert equity(players, FLOP).equity == equity(["AsKs", "AdKd", "AcKc", "AhKh"], FLOP).equity


@st.composite
def spots(draw):
    deck = draw(st.permutations(DECK))
    shown, seats = draw(st.sampled_from([0, 3, 4, 5])), draw(st.integers(2, 4))
    hands = st.dictionaries(
        st.sampled_from(COMBOS), st.fractions("1/9", 1, max_denominator=9), max_size=2
    )
    players = [{**draw(hands), Cards(deck[2 * i : 2 * i + 2]): 1} for i in range(seats)]
    return players, deck[8 : 8 + shown], deck[13 : 13 + draw(st.integers(0, 2))]


@settings(max_examples=40)
@given(spots(), st.permutations(range(4)))
def test_suits_and_seats_can_be_relabelled(spot, suits):
    def relabel(cards):
        return Cards(DECK[card - card.suit + suits[card.suit]] for card in cards)

    players, board, dead = spot
    result = equity(players, board, dead)
    others = [{relabel(hand): weight for hand, weight in each.items()} for each in players[::-1]]
    other = equity(others, relabel(board), relabel(dead))
    assert (result.equity, result.tie) == (other.equity[::-1], other.tie[::-1])
    assert sum(result.equity) == 1
    for win, tie, share in zip(result.win, result.tie, result.equity, strict=True):
        assert win + tie / len(players) <= share <= win + tie / 2


@given(
    st.integers(1, 200).flatmap(
        lambda bits: st.lists(st.integers(0, 2**bits), min_size=9, max_size=9)
    )
)
def test_weighing_never_overflows(numbers):
    counts, weights = np.array(numbers[:6], object).reshape(2, 3), np.array(numbers[6:], object)
    assert weigh(counts, weights).tolist() == (counts @ weights).tolist()
