import copy
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.holdem.cards import DECK, Card, Cards, check_apart, parse_board, parse_cards
from gecko.probability.errors import InputError


@pytest.mark.parametrize(
    "typed",
    [
        *("AhTh", "ah th", "AH,10H", "A♥ T♥", "A♡10♡", "A♥\ufe0f T♥\ufe0f", "[ Ah, Th ]"),
        *("\ufeffAh\r\nTh\n", ["Ah", "Th"], [50, 34], np.array([50, 34], np.uint8)),
    ],
)
def test_spellings(typed):
    assert parse_cards(typed) == (50, 34)


@pytest.mark.parametrize(
    ("typed", "named"),
    [("AhXx", "Xx"), ("Ah1h", "1h"), ("AhT", "T"), ("Ah ah", "Ah"), ([52], "52"), ([-1], "-1")],
)
def test_bad_cards_are_named(typed, named):
    for read in (parse_cards, Cards):
        with pytest.raises(InputError, match=named):
            read(typed)


@given(st.text("AKT1092cdhs♥ ,[x"))
def test_text_gives_cards_that_print_back_or_an_error(text):
    try:
        cards = parse_cards(text)
    except InputError:
        return
    assert parse_cards(str(cards)) == cards


def test_cards_cannot_be_built_with_a_repeat():
    with pytest.raises(InputError, match="Ah is there twice"):
        Cards(parse_cards("AhKh") + parse_cards("Ah2c3c"))


def test_equal_cards_are_identical():
    for card in DECK:
        twins = Card(int(card)), Card(str(card)), copy.copy(card), pickle.loads(pickle.dumps(card))
        assert all(twin is card for twin in twins)


@pytest.mark.parametrize("bad", [52, -1, 1.0, "", "AhKh"])
def test_a_card_is_one_of_the_deck(bad):
    with pytest.raises(InputError):
        Card(bad)


def test_errors_blame_their_field():
    with pytest.raises(InputError, match="has 2") as board:
        parse_board("AhKh")
    with pytest.raises(InputError, match="Ah is there twice") as shared:
        check_apart(hand=parse_cards("AhKh"), dead=parse_cards("2cAh"))
    assert (board.value.field, shared.value.field) == ("board", "dead")
