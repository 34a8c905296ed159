"""What the explorers of odds, calls, deals and distributions show."""

import csv
from fractions import Fraction as F

import pytest

from gecko.explorers import explore
from gecko.probability.errors import InputError
from gecko.probability.printing import ratio
from gecko.probability.trials import binomial


def figures(name, **inputs):
    return explore(name, **inputs).json()["blocks"][0]["figures"]


def table(view, title):
    return next(block["rows"] for block in view.json()["blocks"] if block.get("title") == title)


def test_odds():
    assert list(figures("odds", chance="1 in 17").values()) == ["1/17", "16", "1/16", "17"]
    assert figures("odds", chance="0")["Odds against"] is None


def test_chain():
    assert list(figures("chain").values()) == ["187/301", "374/401", "114/301"]


def test_call():
    assert list(figures("call").values())[:3] == ["Fold", "9/29", "-285000"]
    assert figures("call", win="9/29")["Better choice"] == "Either"


def test_bayes():
    assert list(figures("bayes").values())[:2] == ["Call", "137897251/383556096"]
    assert figures("bayes", beliefs="1 0 0 0 0")["Better choice"] == "Fold"


def test_deal_flags_and_adds_up():
    rows = table(explore("deal"), "Three ways to split it")
    assert "above first prize for Gold" in explore("deal").text()
    assert "below last prize for Binger" in explore("deal").text()
    assert sum(F(row[2]) for row in rows) == 22_200_000


def test_names_stay_text():
    view = explore("deal", stacks='=1+1\t5\n<i>Bo</i>, "B"\t3', payouts="2 1")
    assert "<i>" not in view.html()
    for make in view.files().values():
        rows = list(csv.reader(make().decode("utf-8-sig").splitlines()))
        assert [row[0] for row in rows[1:]] == ["'=1+1", '<i>Bo</i>, "B"']


def test_a_large_field_is_marked():
    view = explore("deal", stacks=[i**5 for i in range(9, 49)], payouts="1st-9th 100")
    assert "numerical" in view.text()
    assert "≈" in view.blocks[0].text()


def test_places_and_bubble():
    assert figures("places")["Your expected prize"] == "1785"
    assert list(figures("bubble", stacks="1 1 1 1").values()) == ["1/2", "15/23", "7/46"]


def test_games():
    rows = table(explore("games"), "One play")
    assert rows[2:4] == [["Variance", "81/4", "9/4"], ["Standard deviation", "9/2", "3/2"]]


def test_a_long_answer_folds_and_copies_whole():
    html = explore("distribution", n=10_000, x=550).html()
    assert f'value="{ratio(binomial(10_000, "1/17").at_least(550))}"' in html
    assert "digits)" in html


@pytest.mark.parametrize(
    ("name", "inputs"),
    [
        ("odds", {"chance": "1"}),
        ("odds", {"chance": "1e-99"}),
        ("chain", {"steps": "0 1"}),
        ("call", {"win": "0", "tie": "1"}),
        ("bayes", {"groups": "AA"}),
        ("deal", {"stacks": "5", "payouts": "0"}),
        ("deal", {"stacks": "5 0 0"}),
        ("deal", {"stacks": "5 " * 20}),
        ("places", {"places": "1"}),
        ("bubble", {"payouts": "1st-4th 5"}),
        ("games", {"first": "0: 1", "second": "0: 1", "plays": "10000"}),
        ("games", {"first": "1e17: 1/2, 100000000000000001: 1/2"}),
        ("distribution", {"n": "0"}),
        ("distribution", {"p": "1"}),
        ("distribution", {"p": "1e-99"}),
        ("distribution", {"kind": "geometric", "p": "1", "level": "1"}),
        ("distribution", {"kind": "geometric", "p": "1e-99", "level": "1"}),
        ("distribution", {"kind": "hypergeometric", "draws": "47"}),
        ("distribution", {"kind": "table", "outcomes": "1/3: 1"}),
    ],
)
def test_edges_render(name, inputs):
    view = explore(name, **inputs)
    assert "<figure" in view.html()
    assert all(make() for make in view.files().values())


@pytest.mark.parametrize(
    ("name", "inputs", "field"),
    [
        ("deal", {"payouts": "500,300,200"}, "payouts"),
        ("deal", {"keep": "9M"}, "keep"),
        ("places", {"places": "50% 40%"}, "places"),
        ("games", {"second": "1: 1/2"}, "second"),
        ("distribution", {"kind": "geometric", "p": "0"}, "p"),
        ("distribution", {"kind": "geometric", "x": "1e9"}, "x"),
        ("distribution", {"kind": "hypergeometric", "successes": "48"}, "successes"),
    ],
)
def test_messages_land_beside_their_field(name, inputs, field):
    with pytest.raises(InputError) as error:
        explore(name, **inputs)
    assert error.value.field == field
