import csv
import io
import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from gecko import Estimate, Root, parse_cards
from gecko.views import Bars, Call, Chart, Figures, Note, Number, Table, Tile, TileMap, View
from gecko.views.cells import cell

HOSTILE = "\"'><img src=x onerror=alert(1)>"


def soup(block):
    return BeautifulSoup(block.html(), "html.parser")


def test_text_stays_text_in_every_block():
    table = Table(HOSTILE, [HOSTILE], [[HOSTILE]])
    view = View(
        table,
        Note(HOSTILE),
        Figures({HOSTILE: HOSTILE}, {HOSTILE: HOSTILE}),
        Chart(HOSTILE, HOSTILE, [1, 2], {HOSTILE: [0, 1], "b": [1, 0]}, marks={HOSTILE: 1}),
        Bars(HOSTILE, HOSTILE, [HOSTILE], {HOSTILE: [1]}),
        TileMap(table, {HOSTILE: Tile(HOSTILE, detail=HOSTILE)}, 1, sets="x"),
        Call("f({})", HOSTILE),
    )
    assert soup(view).select("img, [onerror]") == []
    assert soup(view).select_one(".remark").text == HOSTILE


@given(st.text())
def test_text_in_a_call_reads_back_as_that_text(text):
    assert eval(Call("{}", text).source.removeprefix("import gecko\n\n")) == text


def test_a_long_fraction_folds_and_keeps_its_whole_value():
    data = soup(cell(Fraction(1, 10**5000))).data
    assert data["value"] == "1/1" + "0" * 5000
    assert "5,001 digits" in data.button.text


def test_an_estimate_never_poses_as_exact():
    shown = soup(cell(Estimate(0.25, 0.001)))
    assert (shown.data, shown.text) == (None, "≈ 25% ± 0.10%")
    with pytest.raises(TypeError):
        cell(0.25)


def test_csv_has_decimals_exact_values_and_no_formulas():
    rows = [
        ["=1+1", Fraction(1, 3), 1000, parse_cards("AhKh")],
        ["@a", Number(Root(Fraction(2))), -5, None],
    ]
    text = Table("t", ["Name", "x", "n", "Hand"], rows).csv()
    assert list(csv.reader(io.StringIO(text))) == [
        ["Name", "x", "x (exact)", "n", "Hand"],
        ["'=1+1", "0.333333333333333", "1/3", "1000", "Ah Kh"],
        ["'@a", "1.4142135623731", "√2", "-5", ""],
    ]


def test_a_long_table_says_that_it_is_cut_and_its_csv_is_whole():
    table = Table("t", ["k", "p"], lambda: ([k, Fraction(1, k)] for k in range(1, 5001)))
    assert "The CSV has every row" in table.html()
    assert len(table.csv().splitlines()) == len(table.text().splitlines()) - 1 == 5001


@given(
    st.lists(st.fractions(-(10**9), 10**9), min_size=1, max_size=30),
    st.sampled_from(["lines", "steps", "bars"]),
)
def test_every_point_is_drawn_inside_the_plot(values, kind):
    chart = Chart("t", "x", range(len(values)), {"y": values}, kind=kind, percent=False)
    path = re.sub(r"h[\d.]+", "", soup(chart).path["d"])
    assert all(-0.01 <= float(n) <= 100.01 for n in re.findall(r"-?[\d.]+", path))


def test_thinning_keeps_a_lone_spike():
    values = [int(k == 7777) for k in range(10_001)]
    assert "V0.0" in soup(Chart("t", "x", range(10_001), {"y": values}, kind="bars")).path["d"]
