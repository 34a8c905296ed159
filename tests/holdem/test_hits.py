import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from gecko import InputError
from gecko.holdem.cards import DECK, Cards, parse_cards
from gecko.holdem.combos import COMBOS
from gecko.holdem.evaluator import evaluate
from gecko.holdem.hits import Draw, Made, combo_hits, hand_hit, range_hits
from gecko.holdem.ranges import parse_range
from gecko.holdem.values import Category

FLUSH_DRAWS = {Draw.NUT_FLUSH_DRAW, Draw.FLUSH_DRAW}
TWO_WAY = {Draw.OPEN_ENDED, Draw.DOUBLE_GUTSHOT}


@pytest.mark.parametrize(
    ("hand", "board", "text"),
    [
        ("QsQc", "Qh9d3h", "set"),
        ("AsQc", "QhQd3h", "trips"),
        ("Qs9c", "Qh9d3h", "two pair"),
        ("KsKc", "Qh9d3h", "overpair"),
        ("AsQc", "Qh9d3h", "top pair"),
        ("TsTc", "Qh9d3h", "pocket pair below top pair"),
        ("As9c", "Qh9d3h", "second pair"),
        ("5s5c", "Qh9d3h", "weak pair"),
        ("AsQc", "KhKd7h", "ace high"),
        ("7s2c", "KhKd7h2d", "second pair"),
        ("3s3c", "KhKd7h7d", "no made hand"),
        ("3s3c", "KhKdKs", "full house"),
        ("As2c", "KhKdKsKc", "ace high"),
        ("2s2c", "9h8d7s6c5h", "no made hand"),
        ("Ts2c", "9h8d7s6c5h", "straight"),
        ("2hAc", "KhJh9h7h4h", "no made hand"),
        ("5hAc", "KhJh9h7h4h", "flush"),
        ("9c9d", "KhJh9h7h4h", "no made hand"),
        ("KhQh", "Th7c2h", "no made hand, lower flush draw, two overcards"),
        ("Kh3h", "Ah7c2h", "no made hand, nut flush draw"),
        ("AhKc", "Th7c2h", "ace high, two overcards, backdoor flush draw"),
        ("Ac5h", "Th7h2h", "ace high, lower flush draw"),
        ("Ah5c", "Th7h2h", "ace high, nut flush draw"),
        ("5s4c", "3h2dKh", "no made hand, open-ended straight draw"),
        ("As4c", "3h2dKh", "ace high, gutshot"),
        ("AsKc", "QhJd2h", "ace high, gutshot, two overcards"),
        ("Js7c", "9h8d5h", "no made hand, double gutshot"),
        ("2s2c", "9h8d7h6d", "weak pair"),
        ("Js2c", "9h8d7h6d", "no made hand, gutshot"),
        ("JhTh", "Qh9h8c", "straight, lower flush draw"),
        ("JhTh", "Qh9h3c2d2s", "no made hand"),
    ],
)
def test_hands_are_named_as_players_name_them(hand, board, text):
    assert str(hand_hit(hand, board)) == text


def straight_top(cards):
    ranks = {card.rank for card in cards}
    return max((t for t in range(3, 13) if {(t - i) % 13 for i in range(5)} <= ranks), default=0)


@pytest.mark.parametrize("seed", range(18))
def test_hits_agree_with_dealing_every_next_card(seed):
    rng = random.Random(seed)
    deck = [DECK, DECK[16:40], [card for card in DECK if card.suit < 2]][seed // 6]
    board = Cards(rng.sample(deck, 3 + seed % 3))
    hits = combo_hits(board)
    for combo in rng.sample(sorted(hits), 120):
        hole, (made, draws) = COMBOS[combo], hits[combo]
        assert hand_hit(hole, board) == (made, draws)
        seen = [*hole, *board]
        category = evaluate(seen).category
        if made.name in Category.__members__:
            assert category.name == made.name
        unseen = [card for card in DECK if card not in seen] if len(board) < 5 else []
        outs = {
            card.rank
            for card in unseen
            if category < Category.STRAIGHT
            and straight_top([*seen, card]) > straight_top([*board, card])
        }
        assert bool(TWO_WAY & set(draws)) == (len(outs) > 1)
        assert (Draw.GUTSHOT in draws) == (len(outs) == 1)
        suits = Counter(card.suit for card in seen)
        four = any(suits[card.suit] == 4 for card in hole)
        drawing = bool(unseen) and four and category < Category.FLUSH
        assert bool(FLUSH_DRAWS & set(draws)) == drawing
        assert (Draw.COMBO_DRAW in draws) == bool(drawing and outs)


def test_an_unpaired_hand_flops_as_the_binomials_say():
    rest = [card for card in DECK if card not in parse_cards("AsKd")]
    flops = [Cards(flop) for flop in combinations(rest, 3) if flop[2].rank >= 11]
    found = Counter(hand_hit("AsKd", flop).made for flop in flops)
    assert found[Made.TWO_PAIR] == 3 * 3 * 44
    assert found[Made.TRIPS] == 2 * 3 * 44
    assert found[Made.FULL_HOUSE] == 2 * 3 * 3
    assert found[Made.FOUR_OF_A_KIND] == 2


def test_shares_are_weighted_and_allow_for_seen_cards():
    hits = range_hits("QQ:1/3, AA, JhTh", "Qh9h3c", dead="As")
    assert hits.made == {
        Made.SET: Fraction(1, 5),
        Made.OVERPAIR: Fraction(3, 5),
        Made.NOTHING: Fraction(1, 5),
    }
    assert hits.hands[Draw.COMBO_DRAW] == parse_range("JhTh")
    assert hits.hands[Made.SET] == parse_range("QQ:1/3").without("Qh")


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (("AA", ""), "board"),
        (("AA", "Qh9h"), "board"),
        (("QhQs", "Qh9h3c"), "hands"),
        (("AA", "Qh9h3c", "Qh"), "dead"),
    ],
)
def test_bad_input_is_blamed_on_its_argument(arguments, field):
    with pytest.raises(InputError) as error:
        range_hits(*arguments)
    assert error.value.field == field
