import random
from collections import Counter
from math import comb

import numpy as np
import pytest

from gecko.holdem.cards import parse_cards
from gecko.holdem.combos import COMBOS
from gecko.holdem.evaluator import evaluate
from gecko.holdem.ranges import parse_range
from gecko.holdem.runouts import combo_values, runouts, symmetries

BOARDS = ["Qh9h3c", "AhKh2h", "7c7d7s", "Ts9d2c", "5h6h7h8h", "AcAdKcKd", "2c3c4c5c6c"]


@pytest.mark.parametrize("text", BOARDS)
def test_values_agree_with_evaluate(text):
    board, draw = parse_cards(text), random.Random(text)
    cards = runouts(board, 5 - len(board)).cards
    values = combo_values(board, cards, np.arange(1326))
    for _ in range(400):
        combo, row = draw.randrange(1326), draw.randrange(len(cards))
        seven = {*board, *cards[row].tolist(), *COMBOS[combo]}
        assert values[combo, row] == (evaluate(seven) if len(seven) == 7 else 0)


@pytest.mark.parametrize("text", BOARDS)
def test_folded_runouts_stand_for_them_all(text):
    board = parse_cards(text)
    size = 5 - len(board)

    def census(relabellings):
        cards, copies = runouts(board, size, relabellings)
        totals = combo_values(board, cards, np.arange(1326)).sum(axis=0, dtype=np.int64)
        return Counter(np.repeat(totals, copies).tolist())

    assert census(symmetries([board])) == census(None)
    assert census(None).total() == comb(52 - len(board), size)


def test_weights_can_break_a_symmetry():
    def count(text):
        return len(symmetries([parse_cards("Qh9h3h")], [np.array(parse_range(text).dense())]))

    assert (count("AKs"), count("AKs,AcKc:0.5"), count("AcKd")) == (6, 2, 1)
