from fractions import Fraction

import pytest

from gecko.explorers import explore
from gecko.explorers.chances import chances
from gecko.probability.errors import InputError


@pytest.mark.parametrize(
    ("preset", "chance"),
    [
        ("Quads in seven cards", "1/595"),
        ("Quads in five", "1/4165"),
        ("A pair flops quads", "3/1225"),
        ("Straight flush", "1/64974"),
        ("Ace-high flush", "1972/2598960"),
        ("Hellmuth’s draw", "114/301"),
    ],
)
def test_presets(preset, chance):
    figures = explore("chances", **chances.presets[preset]).json()["blocks"][0]["figures"]
    p = Fraction(chance)
    assert [Fraction(figure) for figure in figures.values()] == [p, 1 / p, (1 - p) / p]


def test_the_rows_hold_every_hand_once():
    table = explore("chances", known="", event="").json()["blocks"][0]
    assert sum(row[1] for row in table["rows"]) == 133_784_560
    assert [row[1] for row in table["rows"][:2]] == [4324, 37260]


def test_an_impossible_hand_has_no_odds():
    view = explore("chances", known="AhKd7c", to_come=2, event="flush")
    assert list(view.json()["blocks"][0]["figures"].values()) == ["0", None, None]


@pytest.mark.parametrize(
    ("inputs", "field"),
    [
        ({"to_come": 6}, "to_come"),
        ({"to_come": 2}, "to_come"),
        ({"known": "AhKhQhJhTh9h", "to_come": "flop"}, "to_come"),
        ({"known": "AhKhQhJhTh9h8h7h"}, "known"),
        ({"dead": "Ah"}, "dead"),
        ({"event": "flsh"}, "event"),
    ],
)
def test_bad_input_blames_its_field(inputs, field):
    with pytest.raises(InputError) as error:
        explore("chances", **inputs)
    assert error.value.field == field
