import subprocess
import sys
from fractions import Fraction

import pytest

import gecko
from gecko.explorers import load

FLOP = "Qh9h3c"


def blocks(**inputs):
    found = gecko.explore("equity", **inputs).json()["blocks"]
    return {block.get("title", block["type"]): block for block in found}


def test_win_tie_and_share_are_shown_apart():
    view = blocks(players=["AcKh", "AsKs", "8h7h"], board="4s7sKc")
    assert list(view["figures"]["figures"].values()) == ["220/903", "186/301", "125/903"]
    _, win, tie, share = view["Win, tie and pot share"]["rows"][1]
    assert Fraction(win) + Fraction(tie) / 2 == Fraction(share) > Fraction(win)


def test_a_full_board_shows_the_five_cards_that_play():
    rows = blocks(players=["AhKh", "7c7d"], board="Ac9s9d5h5c")["The five cards that play"]["rows"]
    assert [row[1] for row in rows] == ["Ac Ah 9s 9d Kh", "9s 9d 7d 7c Ac"]


def test_each_detail_equals_the_equity_of_that_narrower_question():
    view = blocks(players=["JhTh", "QQ+,AK:0.5"], board=FLOP, combos="AA", focus=2)

    def second(hands, board=FLOP):
        return str(gecko.equity(["JhTh", hands], board).equity[1])

    assert dict(view["Player 2: equity with each hand, %"]["rows"])["AKs"] == second("AKs")
    by_card = dict(view["Player 2: equity after each turn card, %"]["rows"])
    assert by_card["Ad"] == second("QQ+,AK:0.5", FLOP + "Ad")
    assert ["Overpair", "Player 2", "12", "12/23", second("KK+")] in view["Player 2: made hands"][
        "rows"
    ]
    assert [row[-1] for row in view["Player 2: the chosen combos"]["rows"]] == sorted(
        (second(hand) for hand in gecko.parse_range("AA")), key=Fraction, reverse=True
    )


def test_the_curve_gives_each_combo_room_by_its_weight():
    view = blocks(players=["KsKd", "AA:0.25,22:0.75"], board="Qh9h3c8d4s")
    assert [row[1] for row in view["Equity across the range"]["rows"]] == ["0"] * 76 + ["1"] * 25


def test_an_estimate_is_marked_and_its_call_repeats_it():
    view = blocks(players=["20%", "30%", "40%", "50%"])
    assert "95% interval" in view["note"]["text"]
    again = eval(view["call"]["python"].removeprefix("import gecko"))
    assert view["figures"]["figures"]["Player 1 equity"]["estimate"] == again.equity[0].value


@pytest.mark.parametrize(
    ("name", "kept"),
    [("Two pair or better", "33"), ("Top pair or better, and big draws", "AA:0.5,33,JTs")],
)
def test_a_range_can_be_cut_to_what_plays_on(name, kept):
    seats = ["AsKs", "AA:0.5,55,33,JTs,72o"]
    edited = load("equity").field("players").edit(seats, 1, f"keep|{FLOP}|{name}")
    assert gecko.parse_range(edited[1]) == gecko.parse_range(kept).without(FLOP)


def test_known_hands_never_open_the_table_of_matchups():
    script = (
        "import sys, gecko; sys.addaudithook(lambda event, args: event == 'open' and print(args));"
        "gecko.explore('equity').html()"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "known" in opened
    assert "matchups.bin" not in opened
