import re

import pytest

from gecko import InputError, parse_range
from gecko.explorers.range_input import RangeInput
from gecko.views.markup import join

SEAT = RangeInput("Player", "random")


def aid(text):
    return join(SEAT.aid(text, parse_range(text), "Player 1"))


@pytest.mark.parametrize(
    ("before", "action", "after"),
    [
        ("", "100% AA", "AA"),
        ("AA", "100% QQ KK", "QQ+"),
        ("QQ+", "100% KK AKs", "AA,QQ"),
        ("QQ+", "50% KK AKs", "AA,KK:0.5,QQ,AKs:0.5"),
        ("AA:0.5", "50% AA", ""),
        ("AhKh", "100% AKs", "AKs"),
        ("Ah", "100% AKs", "AKs"),
        ("AKs:1/3", "25% Pairs", "22+:0.25,AKs:1/3"),
        ("22+,AKs", "100% Pairs", "AKs"),
        ("AA", "100% All", "random"),
        ("nonsense", "clear", ""),
        ("QQ+", "Ah", "Ah"),
        ("Ah", "Kd", "AhKd"),
        ("A♥ K♦", "2c", "Kd2c"),
        ("AhKd", "Ah", "Kd"),
    ],
)
def test_each_action_rewrites_the_text(before, action, after):
    assert SEAT.edit(before, action) == after


def test_painting_never_overwrites_text_that_has_a_mistake():
    with pytest.raises(InputError, match="xx"):
        SEAT.edit("QQ+,xx", "100% JJ")


def test_the_grid_shows_what_was_understood():
    html = aid("AA, KK:0.999, AhKh, 72o:0.0001")
    pressed = re.findall(r'data-edit="(\w+)"[^>]*aria-pressed="(true|mixed)"', html)
    assert pressed == [("AA", "true"), ("AKs", "mixed"), ("KK", "mixed"), ("72o", "mixed")]
    assert re.findall(r"--fill:(\d+)%", html) == ["25", "99", "1"]
    assert "<strong>25 combos</strong>, 13 by weight" in html
