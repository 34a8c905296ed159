import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gecko.holdem.cards import DECK, Cards
from gecko.holdem.equity import equity
from gecko.holdem.hits import Draw, Made
from gecko.holdem.potential import advice, conclude_work, potential
from gecko.holdem.potential.question import read_question
from gecko.holdem.potential.results import Potential
from gecko.holdem.potential.sampled import sample_work
from gecko.holdem.potential.survey import Survey
from gecko.holdem.values import Category
from gecko.probability.errors import InputError
from gecko.probability.inexact import Estimate
from gecko.probability.work import finish

WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
CASES = json.loads((Path(__file__).parents[2] / "reference/cases.json").read_text())
CHANCES = "strength ppot npot ehs equity nut_chance nut_potential improve_chance reverse_potential"

spots = st.lists(st.sampled_from(DECK), min_size=5, max_size=7, unique=True)


def chances(result: Potential):
    return {name: getattr(result, name) for name in CHANCES.split()} | dict(result.table)


@pytest.mark.parametrize("case", [c for c in CASES if c["call"] == "potential"], ids=str)
def test_reference_cases(case):
    result = potential(**case["arguments"])
    for name, expected in case["expected"].items():
        assert getattr(result, name) == (expected and Fraction(expected))


def test_the_published_heads_up_table():
    table = potential("AdQc", "3h4cJh").table
    counts = [449_005, 3_211, 169_504, 0, 8_370, 540, 91_981, 1_036, 346_543]
    assert [chance * 1081 * 990 for chance in table.values()] == counts


def test_only_the_ace_makes_the_king_high_flush_the_nuts():
    outs = potential("KhQh", "Th7c2h").outs
    flushes = {str(o.card): o.beaten_by for o in outs if o.value.category == Category.FLUSH}
    assert flushes == {"Ah": 0, "7h": 26} | {f"{rank}h": 7 for rank in "345689J"}
    assert [str(out.card) for out in outs if out.nuts] == ["Ah"]


def test_every_king_and_eight_gives_the_combo_draw_the_nuts():
    result = potential("JhTh", "Qh9h3c")
    big = [out for out in result.outs.improving if out.value.category >= Category.STRAIGHT]
    assert len(big) == 15
    assert [out.card for out in result.outs if out.nuts] == [c for c in DECK if str(c)[0] in "8K"]


def test_one_heart_on_a_two_heart_flop_needs_two_more():
    assert potential("AhKs", "9h5h2c").improvements[Category.FLUSH].chance == Fraction(45, 1081)


def test_halving_fits_a_low_flush_draw_of_one_card_but_not_of_two():
    def lost(hand, board):
        flush = potential(hand, board, opponents=3).improvements[Category.FLUSH]
        return round(100 * flush.reverse_potential / flush.chance)

    assert (lost("8h7h", "Kh4h2c"), lost("8h7c", "Kh4h2h")) == (14, 50)


@settings(max_examples=25)
@given(spots, st.sampled_from(["random", WIDE, "random,AK:0.333331,QQ+:0.5"]))
def test_ehs_is_heads_up_equity(cards, field):
    result = potential(cards[:2], cards[2:], field)
    assert result.ehs == result.equity == equity([cards[:2], field], cards[2:]).equity[0]


@settings(max_examples=25)
@given(spots, st.integers(1, 4), st.sampled_from([0, "2%"]))
def test_the_quantities_fit_together(cards, opponents, share):
    r = potential(cards[:2], cards[2:], opponents=opponents, effective_nuts=share)
    assert sum(r.table.values()) == 1
    assert min(r.table.values()) >= 0
    assert r.ehs == r.strength * (1 - (r.npot or 0)) + (1 - r.strength) * (r.ppot or 0)
    assert (r.nut_potential or 0) <= (r.ppot or 0)
    assert r.reverse_potential == sum(i.reverse_potential for i in r.improvements.values())
    assert r.reverse_potential <= r.improve_chance
    assert sum(out.chance for out in r.outs) == (len(cards) < 7)


@settings(max_examples=12)
@given(spots, st.permutations(range(4)), st.sampled_from([("random", 3), ("TT+,A9s+:0.5,KQ", 2)]))
def test_relabelling_suits_changes_nothing(cards, suits, seats):
    moved = [DECK[4 * card.rank + suits[card.suit]] for card in cards]
    before, after = (potential(each[:2], each[2:], *seats) for each in (cards, moved))
    assert chances(before) == chances(after)
    assert before.robust_outs == after.robust_outs


@pytest.mark.parametrize("board", ["Qh9h3c2d", "Qh9h3h2h", "9c9d3h3s"])
def test_a_villain_with_the_fields_range_changes_nothing(board):
    named = potential("JhTh", board, opponents=3, villain="random:0.5")
    assert chances(named) == chances(potential("JhTh", board, opponents=3))


def test_nine_random_opponents_are_exact():
    result = potential("JhTh", "Qh9h3c2d", opponents=9)
    assert result.exact
    assert 0 < result.equity < potential("JhTh", "Qh9h3c2d", opponents=8).equity


def test_effective_nuts_widen_the_nuts():
    strict, wide = (potential("KhQh", "Th7c2h", lookahead=1, effective_nuts=x) for x in (0, "1%"))
    assert (strict.nut_chance, wide.nut_chance) == (Fraction(1, 47), Fraction(8, 47))
    every = potential("KhQh", "Th7c2h", opponents=2, effective_nuts=1)
    assert every.nut_potential == every.ppot


def test_the_river_has_nothing_to_come():
    result = potential("AhKh", "Qh9h3c2d7h", opponents=3)
    assert (result.strength, result.nut_chance, result.npot, result.ppot) == (1, 1, 0, None)
    assert (result.outs, result.raw_outs, result.robust_outs, result.discount) == ((), *[None] * 3)


def test_beyond_the_exact_limits_every_figure_is_a_marked_estimate():
    result = potential("QsTh", "Qh9h3c2d", "random,AsKd:0", 8)
    assert not result.exact
    assert all(isinstance(x, Estimate) for x in [*chances(result).values(), result.score])
    assert "≈" in repr(result)
    near = potential("QsTh", "Qh9h3c2d", opponents=8).equity
    assert abs(result.equity.value - near) < 2 * result.equity.error < 0.02


def test_estimates_cover_the_exact_answers():
    arguments = "KdJh", "Kh4h2c", "TT+:0.5,A2s+,KQs,65s", 4
    exact = potential(*arguments)
    question = read_question(*arguments)
    survey = Survey(question, finish(sample_work(question)), exact=False)
    rough = finish(conclude_work(survey, advice.SCORE_WEIGHTS))
    pairs = [(x, chances(rough)[name]) for name, x in chances(exact).items() if x]
    pairs += [(a.robustness, b.robustness) for a, b in zip(exact.outs, rough.outs, strict=True)]
    assert sum(abs(x - guess.value) > guess.error for x, guess in pairs) <= 0.05 * len(pairs)
    assert rough.equity.error < 0.01


def test_a_costly_villain_is_estimated():
    result = potential("JhTh", "Qh9h3c", "random,AK:0.123457", 5, villain=WIDE)
    assert not result.exact


@pytest.mark.parametrize(
    ("hand", "board", "nuts", "nut_draw"),
    [
        ("AhKs", "9h5h2c", [False, False], [True, False]),
        ("AhKs", "9h5h2h", [True, False], [True, False]),
        ("Kh9s", "Ah9h2c", [False, False], [True, False]),
        ("JcTd", "Qh9s8d", [True, True], [False, False]),
        ("AhKs", "9h5h2hKhKd", [False, True], [False, False]),
        ("Ah3s", "Kh9h5h2c", [True, False], [True, False]),
        ("Ah3s", "KcKdKhKs", [True, False], [False, False]),
        ("2c3d", "AhKhQhJhTh", [False, False], [False, False]),
    ],
)
def test_what_the_hole_cards_block(hand, board, nuts, nut_draw):
    blockers = potential(hand, board).blockers
    assert [each.blocks_nuts for each in blockers] == nuts
    assert [each.blocks_nut_draw for each in blockers] == nut_draw


def test_blockers_count_the_combos_removed_by_weight():
    ace, king = potential("AhKs", "Qh9h3c", "AA:0.5,AQs,AJs,KK,KQ").blockers
    assert (ace.combos, ace.made) == (2.5, {Made.OVERPAIR: 1.5, Made.ACE_HIGH: 1})
    assert ace.draws == {Draw.NUT_FLUSH_DRAW: 1, Draw.BACKDOOR_FLUSH_DRAW: 1.5}
    assert king.made == {Made.OVERPAIR: 3, Made.TOP_PAIR: 3}


def test_the_score_takes_other_weights_and_skips_undefined_terms():
    r = potential("JhTh", "Qh9h3c")
    usual = 5 * r.nut_potential + 3 * r.ppot - 5 * r.reverse_potential - 8 * r.npot
    assert r.score == usual / 10
    assert potential("JhTh", "Qh9h3c", weights={"npot": 0}).score == r.score + r.npot * 4 / 5
    behind = potential("8h7h", "Kh4h2c9s", "AA")
    assert behind.score_terms["npot"] is None
    assert behind.score == behind.ppot * 3 / 10 - behind.reverse_potential / 2


@pytest.mark.parametrize(
    ("hand", "board", "opponents", "actions"),
    [
        ("AhQh", "Kh4h2c", 3, [advice.BUILD]),
        ("8h7h", "Kh4h2c", 3, [advice.KEEP_SMALL]),
        ("KsTd", "Kh9h8c", 3, [advice.CONTROL]),
        ("KsTd", "Kh9h8c", 1, [advice.NO_RULE]),
        ("AhQh", "Kh4h4c", 3, [advice.DISCOUNT]),
        ("AhQh", "9h4h4c2d2s", 3, [advice.NO_RULE]),
    ],
)
def test_advice(hand, board, opponents, actions):
    assert [each.action for each in potential(hand, board, "random", opponents).advice] == actions


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        ({"field": "AA", "opponents": 3}, "field", "cannot seat 3 opponents"),
        ({"field": "AA,KK", "opponents": 6}, "field", "cannot seat 6 opponents"),
        ({"field": "JhTh", "opponents": 2}, "field", "cannot seat 2 opponents"),
        ({"field": "QhQs"}, "field", "Every hand of the field"),
        ({"field": "AA", "opponents": 3, "villain": "AA:0.5"}, "field", "cannot seat"),
        ({"field": "AAA"}, "field", "AAA"),
        ({"villain": "QhQs"}, "villain", "QsQh"),
        ({"opponents": 0}, "opponents", "1 to 9"),
        ({"opponents": 10}, "opponents", "1 to 9"),
        ({"field": WIDE, "opponents": 6, "exact": True}, "opponents", "at most 5"),
        ({"hand": "Jh"}, "hand", "two cards"),
        ({"hand": "QhJh"}, "board", "Qh is there twice"),
        ({"board": ""}, "board", "needs a board"),
        ({"lookahead": 3}, "lookahead", "1 to 2"),
        ({"board": "Qh9h3c2d", "lookahead": 2}, "lookahead", "Only one card"),
        ({"effective_nuts": 5}, "effective_nuts", "5%"),
        ({"weights": {"NPot": 1}}, "weights", "NPot"),
        ({"weights": [1, 2, 3, 4]}, "weights", "name its weights"),
        ({"weights": {"npot": "1e9"}}, "weights", "-1000 to 1000"),
    ],
)
def test_bad_input_names_its_cause(changes, field, message):
    with pytest.raises(InputError, match=message) as caught:
        potential(**{"hand": "JhTh", "board": "Qh9h3c", **changes})
    assert caught.value.field == field


def test_progress_rises_to_one():
    seen = []
    potential("JhTh", Cards(DECK[:3]), WIDE, 2, progress=seen.append)
    assert seen == sorted(seen)
    assert len(seen) > 2
    assert seen[-1] == 1
