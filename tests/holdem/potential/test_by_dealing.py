"""`potential` against its definitions, applied to every deal in turn."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import prod

import pytest

from gecko.holdem.cards import DECK, parse_cards
from gecko.holdem.evaluator import evaluate
from gecko.holdem.potential import better_hands, potential
from gecko.holdem.ranges import parse_range
from gecko.holdem.values import Category

HALF = Fraction(1, 2)
value = cache(evaluate)


def own_category(board):
    if len(board) == 5:
        return value(board).category
    shape = sorted(Counter(card.rank for card in board).values())
    shapes = [[1, 1, 1, 1], [1, 1, 2], [2, 2], [1, 3]]
    return Category(shapes.index(shape)) if shape in shapes else Category.FOUR_OF_A_KIND


def paired(hand, board):
    ranks = [card.rank for card in hand + board]
    return len({card.rank for card in hand if ranks.count(card.rank) > 1})


@cache
def improves(hand, board, later):
    made = value(hand + later).category
    if made == Category.TWO_PAIR and paired(hand, later) <= paired(hand, board):
        return False
    return made > max(value(hand + board).category, own_category(later))


@cache
def is_nuts(hand, board, share):
    return len(better_hands(hand, board)) <= share * (50 - len(board)) * (49 - len(board)) / 2


def showdown(hand, hands, board):
    hero, others = value(hand + board), [value(each + board) for each in hands]
    standing = "A" if hero > max(others) else "T" if hero == max(others) else "B"
    return standing, Fraction(standing != "B", 1 + others.count(hero))


def seatings(seen, field, opponents, villain):
    field = parse_range(field).without(seen)
    firsts = parse_range(villain).without(seen).items() if villain else [(None, 1)]
    for first, weight in firsts:
        for rest in combinations(field, opponents - bool(villain)):
            hands = (first, *rest) if first else rest
            if len({card for each in hands for card in each}) == 2 * opponents:
                yield hands, weight * prod(field[each] for each in rest)


def by_dealing(hand, board, field, opponents, lookahead=None, villain=None, effective_nuts=0):
    hand, board = parse_cards(hand), parse_cards(board)
    n, comes, shares = Counter(), Counter(), Counter()
    for hands, weight in seatings(hand + board, field, opponents, villain):
        left = [card for card in DECK if card not in sum(hands, hand + board)]
        now, _ = showdown(hand, hands, board)
        counts = Counter()
        for runout in combinations(left, lookahead or 5 - len(board)):
            later = board + runout
            then, _ = showdown(hand, hands, later)
            counts.update(["all", now, now + then])
            if is_nuts(hand, later, effective_nuts):
                counts.update(["nuts", "nuts " + now + then])
            if improves(hand, board, later):
                made = value(hand + later).category
                counts.update(["up", made, *["reverse", (made, "B")] * (then == "B")])
        for runout in combinations(left, 5 - len(board)):
            counts.update(rivers=1, pots=showdown(hand, hands, board + runout)[1])
        n.update({name: weight * count for name, count in counts.items()})
        for card in left * (len(board) < 5):
            comes[card] += weight
            shares[card] += weight * showdown(hand, hands, (*board, card))[1]

    def over(part, whole):
        return Fraction(part) / whole if whole else None

    ahead, behind = n["A"] + HALF * n["T"], n["B"] + HALF * n["T"]
    robustness = {card: shares[card] / comes[card] for card in comes}
    outs = [card for card in comes if improves(hand, board, (*board, card))]
    return {
        "table": {a + b: over(n[a + b], n["all"]) for a in "ATB" for b in "ATB"},
        "strength": ahead / n["all"],
        "ppot": over(n["BA"] + HALF * (n["BT"] + n["TA"]), behind),
        "npot": over(n["AB"] + HALF * (n["AT"] + n["TB"]), ahead),
        "equity": n["pots"] / n["rivers"],
        "nut_chance": over(n["nuts"], n["all"]),
        "nut_potential": over(n["nuts BA"] + HALF * (n["nuts BT"] + n["nuts TA"]), behind),
        "improve_chance": over(n["up"], n["all"]),
        "reverse_potential": over(n["reverse"], n["all"]),
        "discount": over(n["reverse"], n["up"]),
        "improvements": {
            made: (n[made] / n["all"], n[made, "B"] / n["all"]) for made in Category if n[made]
        },
        "raw_outs": len(outs) if comes else None,
        "robust_outs": sum(robustness[card] for card in outs) if comes else None,
    }, {card: (comes[card] / comes.total(), robustness[card]) for card in comes}


TYING = "AK:0.333331,QQ:0.5,Jh9h,7h6h,5c5d,4s3s,8c8d,2c2d"
SMALL = "AdKd,AcKs:0.5,QsQd,Jh9h:1/3,7h6h,5c5d,4s3s"


@pytest.mark.parametrize(
    "arguments",
    [
        *(("AhKh", "Qh8h3cTd", TYING, k) for k in (1, 2, 3)),
        *(("AhKh", "Qh8h3cTd", SMALL + ",8c8d,2c2d,AsKc", k) for k in (4, 5)),
        *(("AhKh", "Qh8h3c", SMALL, k) for k in (1, 5)),
        ("AhKh", "Qh8h3c", "AdKd,AcKs,Jh9h:0.999999,7h6h", 2),
        ("AhKh", "Qh8h3c", "AdKd,AcKs,Jh9h,7h6h", 3, 1),
        ("9c9d", "8s8h2h", "AdKd,9h9s,7h6h:1/7", 2),
        ("Th2c", "Qh8h3h", "AdKd,Ts2d,Jh9c,4c5d", 2, None, None, Fraction(1, 20)),
        ("2c3d", "AhKhQhJhTh", "44,55", 3),
        ("AhKh", "Qh8h3cTd2d", TYING, 3),
        ("AhKh", "Qh8h3cTd", "AA", 1, None, SMALL),
        ("AhKh", "Qh8h3cTd", SMALL, 3, None, "AKs,QQ:0.25"),
        ("AhKh", "Qh8h3cTd", SMALL, 5, None, "AdKd,JJ"),
        ("AhKh", "Qh8h3cTd2d", "random", 2, None, "AdKd"),
        ("AhKh", "Qh8h3cTd", "AsKs:1/999999999989,QQ:1/999999999959,76s", 1),
    ],
    ids=str,
)
def test_every_quantity_agrees_with_dealing(arguments):
    options = dict(zip(["villain", "effective_nuts"], arguments[5:], strict=False))
    result = potential(*arguments[:5], **options)
    quantities, outs = by_dealing(*arguments)
    assert result.exact
    assert {name: getattr(result, name) for name in quantities} == quantities
    assert {o.card: (o.chance, o.robustness) for o in result.outs if o.chance} == outs
    assert all(out.robustness is None for out in result.outs if not out.chance)


def test_better_hands_are_those_that_evaluate_higher():
    hand, board = parse_cards("KhQh"), parse_cards("Th7c2h7h")
    unseen = [card for card in reversed(DECK) if card not in hand + board]
    better = {h for h in combinations(unseen, 2) if value(h + board) > value(hand + board)}
    assert set(better_hands(hand, board)) == better
