import pytest

from gecko.explorers import explore
from gecko.explorers.ladder import MOST_PAGES, ladder, read_rung
from gecko.holdem.hands import hands_of
from gecko.holdem.values import VALUES
from gecko.probability.errors import InputError


def blocks(**inputs):
    return explore("ladder", **inputs).json()["blocks"]


def rows(title, **inputs):
    return next(block["rows"] for block in blocks(**inputs) if block.get("title") == title)


@pytest.mark.parametrize(
    "text",
    ["4587", " 4,587\n", "kev 2876", "Js and 6s, K kicker", "JhJd6c6sKh", "[J♥ J♦ 6♣ 6♠ K♥ 2♦]"],
)
def test_every_way_to_name_a_rung(text):
    assert read_rung(text).value == 4587


def test_no_name_is_taken_for_cards():
    assert all(read_rung(value.name).value == value for value in VALUES[::13])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Enter a value"),
        ("7463", "from 1 to 7,462"),
        ("kev 0", "Cactus Kev"),
        ("AhAh", "twice"),
        ("AhKx", "“Kx” is not a card"),
        ("AhKhQhJhTh9h8h7h", "1 to 7 cards"),
        ("flsh", "does not name a hand"),
    ],
)
def test_bad_input_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        explore("ladder", hand=text)


def test_the_pages_show_every_hand_once():
    pages = (blocks(hand=1, page=page) for page in range(1, MOST_PAGES + 1))
    shown = [hand for page in pages for block in page for hand in block.get("hands", [])]
    assert shown == [str(hand) for hand in hands_of(1)]


def test_the_long_lists_download_whole():
    files = explore("ladder", hand="AsKsQsJs9s").files()
    assert files["the-pairs-of-cards-that-improve-it.csv"]().count(b"Royal flush") == 46
    assert (
        len(explore("ladder", hand=1).files()["every-hand-of-this-value.csv"]().splitlines())
        == 1021
    )


def test_the_royal_flush_by_number_of_cards():
    counts = [row[1] for row in rows("Hands of this value, by number of cards", hand="royal flush")]
    assert counts == [20, 40, 40, 20, 4, 188, 4324, 312]


def test_adding_cards_to_the_best_flush():
    totals = rows("Adding cards", **ladder.presets["The best flush"])
    assert [row[:3] for row in totals] == [[1, 46, 1], [2, 1035, 46]]


@pytest.mark.parametrize(
    ("text", "action", "after"),
    [
        ("royal flush", "weaker", "7461"),
        ("7462", "stronger", "7462"),
        ("4587", "Ah", "Ah"),
        ("Ah", "Kh", "AhKh"),
        ("", "Kh", "Kh"),
    ],
)
def test_buttons(text, action, after):
    assert ladder.field("hand").input.edit(text, action) == after
