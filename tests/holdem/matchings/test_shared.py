from fractions import Fraction
from itertools import combinations, permutations
from math import comb, inf, prod
from random import Random

import pytest

from gecko.holdem.cards import DECK, Cards, parse_cards
from gecko.holdem.evaluator import evaluate
from gecko.holdem.matchings.boards import classes
from gecko.holdem.matchings.random_seats import RandomSeats
from gecko.holdem.matchings.range_seats import RangeSeats
from gecko.holdem.matchings.shared import hero_work, rival_work, shared_seconds, shared_work
from gecko.holdem.ranges import RANDOM, parse_range
from gecko.probability.work import finish


def spot(hand, board, field="random", opponents=1, dead=""):
    return parse_cards(hand), parse_cards(board), parse_cards(dead), parse_range(field), opponents


@pytest.mark.parametrize(
    ("board", "opponents", "equity"),
    [
        ("Qh9h3c", 1, "70511/97290"),
        ("Qh9h3c", 2, "601555441/966381570"),
        ("Qh9h3c", 5, "228394787968306/444398164237755"),
        ("Qh9h3c2d", 8, "73878432614021423/239259859329187125"),
    ],
)
def test_known_equities_against_random_hands(board, opponents, equity):
    assert finish(shared_work(*spot("JhTh", board, "random", opponents))).equity == Fraction(equity)


def test_aces_before_the_flop():
    win, tie, _ = finish(shared_work(*spot("AhAs", "")))
    assert (win * 2_097_572_400, tie * 2_097_572_400) == (1_781_508_418, 11_402_312)


@pytest.mark.parametrize("board", ["", "Qh9h3c", "Qh9h3h", "Qh9s3c", "Qh9h3c3h", "Qh9h3h2h4h"])
def test_classes_stand_for_every_runout(board):
    shown = parse_cards(board)
    unseen = Cards(card for card in DECK if card not in shown + parse_cards("JhTh2c2d2s"))
    runouts = sum(int(boards.repeats.sum()) for boards in classes(shown, unseen))
    assert runouts == comb(len(unseen), 5 - len(shown))


@pytest.mark.parametrize("seed", range(12))
def test_kinds_of_cards_agree_with_single_cards(seed):
    random = Random(seed)
    cards = Cards(random.sample(DECK[: 52 - 20 * (seed % 2)], 8))
    hand, board, k = Cards(cards[:2]), Cards(cards[2:6]), 2 + seed % 4
    by_kind = finish(hero_work(hand, board, RandomSeats(cards, k)))
    assert by_kind == finish(hero_work(hand, board, RangeSeats(cards, k, [RANDOM])))


def by_dealing(hand, board, dead, field, opponents):
    """The win, tie and equity of the hero and of one opponent."""
    sums = [[0, 0, 0], [0, 0, 0]]
    total, seen = 0, {*hand, *board, *dead}
    for card in set(DECK) - seen:
        live = {h: evaluate([*h, *board, card]) for h in field.without([*seen, card])}
        hero = evaluate([*hand, *board, card])
        for hands in permutations(live, opponents):
            if all(set(a).isdisjoint(b) for a, b in combinations(hands, 2)):
                weight, values = prod(field[h] for h in hands), [hero, *map(live.get, hands)]
                winners, total = values.count(max(values)), total + weight
                for row, value in zip(sums, values, strict=False):
                    if value == max(values):
                        row[winners > 1] += weight
                        row[2] += Fraction(weight, winners)
    return [tuple(x / total for x in row) for row in sums]


@pytest.mark.parametrize(
    "case",
    [
        spot("AhKh", "Qh9h3cTd", "AKs,QQ:0.5,KJs", 1),
        spot("AhKh", "Qh9h3cTd", "AKs,QQ:0.5,KJs", 2, dead="2h"),
        spot("AhKh", "Qh9h3cTd", "AKs:1/3,KJs,99", 3),
        spot("AhKh", "Qh9h3cTd", "random", 2, dead=[*DECK[:4], *DECK[5:28], *DECK[36:40], 41, 43]),
    ],
)
def test_hero_and_rival_agree_with_dealing(case):
    assert [finish(shared_work(*case)), finish(rival_work(*case))] == by_dealing(*case)


def test_it_says_where_it_does_not_apply():
    assert shared_seconds(*spot("AhKh", "Qh9h3c", "22+", 6)) == inf
    assert shared_seconds(*spot("AhKh", "", "22+", 2)) == inf
    assert shared_seconds(*spot("AhKh", "Qh9h3c", "random:0.5", 9)) < 1
