import csv
from pathlib import Path

import pytest

import gecko
from build_scripts.tables.multiway_profiles import FLOPS
from gecko.holdem.hits import Draw, Made, hand_hit


def blocks(**inputs):
    return gecko.explore("potential", **inputs).json()["blocks"]


def figures(found):
    return {k: v for block in found for k, v in block.get("figures", {}).items()}


def rows(found, title):
    return next(block["rows"] for block in found if block.get("title", "").startswith(title))


def notes(found):
    return " ".join(block["text"] for block in found if block["type"] == "note")


def test_the_figures_are_those_of_the_library():
    found = blocks(hand="JhTh", board="Qh9h3c", opponents=2)
    assert figures(found)["Equity"] == "601555441/966381570"
    assert figures(found)["Raw outs"] == 21
    reverse = [row[2] for row in rows(found, "Nut and reverse")]
    assert reverse[:2] == ["54523/1070190", "188318/2056131"]


def test_a_chosen_card_lists_the_hands_that_beat_it():
    found = blocks(hand="KhQh", board="Th7c2h", field="TT+,A5s", card="7h")
    assert rows(found, "The 26 holdings") == [
        ["Four of a kind", 1, "0", "77"],
        ["Full house", 18, "3", "TT, 22, T7, 72"],
        ["Flush", 7, "1", "AhJh, Ah9h, Ah8h, Ah6h, Ah5h, Ah4h, Ah3h"],
    ]
    assert "No two cards beat you" in notes(blocks(hand="KhQh", board="Th7c2h", card="Ah"))


def test_a_card_that_cannot_come_is_named_and_the_rest_still_shows():
    found = blocks(card="Kh")
    assert "cannot be Kh" in notes(found)
    assert "Equity" in figures(found)


def test_changing_the_spot_never_reuses_the_last_one():
    for inputs in {"opponents": 2}, {"opponents": 2, "lookahead": 1}, {"hand": "AhQh"}:
        expected = gecko.potential(**{"hand": "8h7h", "board": "Kh4h2c", "opponents": 3, **inputs})
        assert figures(blocks(**inputs))["Nut potential"] == str(expected.nut_potential)


def test_the_chart_stops_where_the_field_is_full():
    found = blocks(field="AA", opponents=1, compare=5)
    assert [row[0] for row in rows(found, "Nut and reverse")] == [1, 2]


def test_the_river_shows_who_is_ahead():
    found = blocks(hand="AhQh", board="Kh4h2h2s9d")
    assert set(figures(found)) == {"Equity", "Strength"}
    assert "Ah blocks" not in notes(found)
    assert rows(found, "The 28 holdings")[0] == ["Four of a kind", 1, "1", "22"]


def test_estimates_are_marked():
    found = blocks(board="Kh4h2c9s", field="22+,A2+,K9+", opponents=6, compare=1)
    assert "past the exact limits" in notes(found)
    assert set(figures(found)["Equity"]) == {"estimate", "error"}


@pytest.mark.parametrize("texture", FLOPS)
def test_the_profiles_hold_what_they_say(texture):
    board, hands = FLOPS[texture]
    wanted = Draw.NUT_FLUSH_DRAW, Draw.FLUSH_DRAW, Draw.OPEN_ENDED, Made.TOP_PAIR
    for hand, kind in zip(hands, wanted, strict=True):
        if hand:
            made, draws = hand_hit(hand, board)
            assert {made, *draws} & set(wanted) == {kind}


def test_top_pair_keeps_less_in_a_crowd_than_any_draw():
    with (Path(__file__).parents[2] / "data/multiway_profiles.csv").open() as table:
        crowded = [row for row in csv.DictReader(table) if row["opponents"] == "5"]
    for flop in {(row["texture"], row["field"]) for row in crowded}:
        same = [row for row in crowded if (row["texture"], row["field"]) == flop]
        assert min(same, key=lambda row: float(row["kept"]))["holding"] == "top pair"
