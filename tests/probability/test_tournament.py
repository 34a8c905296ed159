from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gecko.probability.errors import InputError
from gecko.probability.tournament import parse_prizes, parse_stacks

CHIPS = (12500, 8000, 950)


@pytest.mark.parametrize(
    "text",
    [
        "12500 8000 950",
        "12500,8000,950",
        "12500, 8000 950",
        "12,500 8,000 950",
        "12,500, 8,000, 950",
        "12 500; 8 000; 950",
        "12\xa0500 8\xa0000 950",
        "12500\xa08000\xa0950",
        "12.5k 8k 950",
        "12.5k,8k,950",
        "12,5k 8k 950",
        "$12,500,$8,000,$950",
        "12 500 €\n8 000 €\n950 €",
        "12.500,00\n8.000,00\n950,00",
        "12500\t8000\t950\t",
        "[12500, 8000, 950]",
        '"12,500","8,000","950"',
        "12500/8000/950",
        "Stacks: 12500 8000 950",
        "\ufeffChips\r\n12,500\r\n\r\n8,000\r\n950\r\n",
        "12500\r8000\r950",
        "12500,\n8000,\n950",
        "1 12500\n2 8000\n3 950",
        "1\t12500\n2\t8000\n3\t950",
        "Seat,Chips\n1,12500\n2,8000\n3,950",
        "12500\n8000\n950\nTotal 21450",
        ["12.5k", 8000.0, F(950)],
    ],
)
def test_unnamed_stacks(text):
    assert parse_stacks(text) == (("Player 1", "Player 2", "Player 3"), CHIPS)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee 12500\nbo99 8000\nCy 950",
        "Ann Lee 12 500\nbo99 8 000\nCy 950",
        "Ann Lee: 12,500\nbo99 - 8,000\nCy = 950",
        "Ann Lee 12.5k, bo99 8k, Cy 950",
        "Ann Lee 12500 bo99 8000 Cy 950",
        "Ann Lee 12500\nbo99\t8000\nCy\t950",
        "Stacks\nAnn Lee\t12500\nbo99\t8000\nCy\t950",
        "Ann Lee,12500,bo99,8000,Cy,950",
        "Ann Lee,12500\nbo99,8000\nCy,950",
        "Ann Lee, 12,500\nbo99, 8,000\nCy, 950",
        'Name,Stack\nAnn Lee,"12,500"\nbo99,"8,000"\nCy,950\nTotal,"21,450"',
        "sep=;\nSpieler;Chips\nAnn Lee;12.500,00\nbo99;8.000,00\n;\nCy;950,00",
        "Final table, day 3\n\n#\tPlayer\tCountry\tChip count\tBB\n1\tAnn Lee\tUS\t12500\t25\n"
        "2\tbo99\tDE\t8000\t16\n3\tCy\tFR\t950\t2",
        "Final table\nAnn Lee 12500\nbo99 8000\nCy 950",
        "1\tAnn Lee\t12500\t58%\n2\tbo99\t8000\t37%\n3\tCy\t950\t5%",
        "Ann Lee\t12500\nbo99\t8000\nCy\t950\n\t21450",
        "| Player | Chips |\n|---|---|\n| Ann Lee | 12500 |\n| bo99 | 8000 |\n| Cy | 950 |",
        "Player   Chips\nAnn Lee  12500\nbo99     8000\nCy       950",
        "1. Ann Lee 12,500 (25 BB)\n2. bo99 8,000 (16 BB)\n3. Cy 950 (2 BB)",
        "Seat 1: Ann Lee (12500 in chips)\nSeat 4: bo99 (8000 in chips, $5 bounty)\n"
        "Seat 6: Cy (950 in chips) is sitting out",
        "Ann Lee\n12500\nbo99\n8000\nCy\n950",
        "Ann Lee\tbo99\tCy\n12500\t8000\t950",
        "Player\tAnn Lee\tbo99\tCy\nChips\t12500\t8000\t950",
        "12500 Ann Lee\n8000 bo99\n950 Cy",
        "12500\tAnn Lee\n8000\tbo99\n950\tCy",
        ["Ann Lee 12500", "bo99 8000", "Cy 950"],
        {"Ann Lee": 12500, "bo99": "8k", "Cy": 950},
    ],
)
def test_named_stacks(text):
    assert parse_stacks(text) == (("Ann Lee", "bo99", "Cy"), CHIPS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Player 1 500\nPlayer 2 300", {"Player 1": 500, "Player 2": 300}),
        ("Player 1,500\nPlayer 2,300", {"Player 1": 500, "Player 2": 300}),
        ("Player 1 5000, Player 2 3000", {"Player 1": 5000, "Player 2": 3000}),
        ("Agent 47 500\nBo 3000", {"Agent 47": 500, "Bo": 3000}),
        ("Lee, Ann 1,500\nDoe, Jo 2,300", {"Lee, Ann": 1500, "Doe, Jo": 2300}),
        ('"Lee, Ann",1500\nBo,2300', {"Lee, Ann": 1500, "Bo": 2300}),
        ("50 Cent 500\nChip Reese 300", {"50 Cent": 500, "Chip Reese": 300}),
        ("Name\tChips\n888\t500\n777\t300", {"888": 500, "777": 300}),
        ("A 100 B 200", {"A": 100, "B": 200}),
        ("Total Donk 500\nSum Ting 300", {"Total Donk": 500, "Sum Ting": 300}),
        ("Jason Day 500\nBo 300", {"Jason Day": 500, "Bo": 300}),
        ("Chips 500\nMoney 300", {"Chips": 500, "Money": 300}),
        ("=1+1\t5\n<b>李</b>\t3", {"=1+1": 5, "<b>李</b>": 3}),
        ("60,40", {"Player 1": 60, "Player 2": 40}),
    ],
)
def test_awkward_names(text, expected):
    assert dict(zip(*parse_stacks(text), strict=True)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("100,200,300", "two ways"),
        ("3,800,2,500,1,200", "two ways"),
        ("12,5 8,5", "two ways"),
        ("1.500\n2.000", "two ways"),
        ("1 500 2 000", "longer amount"),
        ("Ann 1 500\nBo 2 300", "colon after the name"),
        ("100 200\n300", "one amount a line"),
        ("1\tAnn\n2\tBo", "does not end in an amount"),
        ("Name\tChips\nTotal\t5", "at least one"),
        ("Ann 5000 25\nBo 3000 15", "two numbers"),
        ("5000 3000\n2000 1000", "two numbers"),
        ("Ann\t5000\t25\nBo\t3000\t15", "two columns"),
        ("Ann\nBo 300\nCy 200", "Ann"),
        ("Ann\t100\nBo\t\nCy\t200", "Bo"),
        ("Ann\t100\nBo\t1OO\nCy\t200", "1OO"),
        ("Ann 100\nName Chips\nBo 200", "above the headings"),
        ("Final table 2024\nAnn 100\nBo 200", "title"),
        ("Ann 100\nBo 200\nTotal 400", "add up to 300"),
        ("Ann 100\nBo 200\nAverage 150", "Average"),
        ("100 abc 200", "abc"),
        ("100 200 abc", "abc"),
        ("Ann 100\nBo -200", "negative.*Bo"),
        ("100 -200", "negative"),
        ("100\n(200)", "200"),
        ([100, -1], "negative"),
        ("0 0", "empty"),
        (" \n", "at least one"),
        ([1] * 1001, "limit is 1,000"),
        ("1 " * 200_000, "too long"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused_stacks(text, cause):
    with pytest.raises(InputError, match=cause) as error:
        parse_stacks(text)
    assert error.value.field == "stacks"


@pytest.mark.parametrize(
    "text",
    [
        "3800 2000 500 500 500",
        "1st $3,800\n2nd $2,000\n3rd-5th 500",
        "1st $3,800 2nd $2,000 3rd-5th $500",
        "1st: 3800, 2nd: 2000, 3rd – 5th: 500 each",
        "Payouts\n1st place - $3,800.00\n2nd place - $2,000.00\n3rd to 5th place - $500.00",
        "Prize pool: $7,300\n1. 3800\n2. 2000\n3-5 500",
        "Prize pool: $7,300\nPlace\tPrize\n1\t3800\n2\t2000\n3-5\t500",
        "1 3800\n2 2000\n3 500\n4 500\n5 500",
        "1\t3 800 €\n2\t2 000 €\n3 - 5\t500 €\nTotal\t7 300 €",
        "Place,Share,Prize\n1,52%,3800\n2,27%,2000\n3-5,7%,500",
        "1) 3800 2) 2000 3) 500 4) 500 5) 500",
        "Prizes\t\n1\t3800\n2\t2000\n3rd-5th\t500",
        "3rd-5th 500\n2nd 2000\n1st 3800",
        "5\t500\n4\t500\n3\t500\n2\t2000\n1\t3800",
        "Winner 3.8k\nRunner-up 2k\n#3-5 500",
        "1st\n$3,800\n2nd\n$2,000\n3rd-5th\n$500",
        "1\n$3,800\n2\n$2,000\n3\n$500\n4\n$500\n5\n$500",
        "1st\t2nd\t3rd-5th\n3800\t2000\t500",
        "1st $3,800 (52%)\n2nd $2,000 (27%)\n3rd-5th $500 (7%)",
    ],
)
def test_prizes(text):
    assert parse_prizes(text) == (3800, 2000, 500, 500, 500)


def test_short_prize_lists():
    assert parse_prizes("8,600") == parse_prizes("$8,600") == parse_prizes(8600) == (8600,)
    assert parse_prizes("1 500\n2 300") == parse_prizes("1,500\n2,300") == (500, 300)
    assert parse_prizes("50/30/20%") == (F(1, 2), F(3, 10), F(1, 5))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1st 500\n3rd 200", "Place 2 has no prize"),
        ("1st 500\n1st-2nd 200", "two prizes"),
        ("1st 500\n2nd-99999th 200", "not a place"),
        ("1st 500\nBounty 200", "Bounty"),
        ("500,300,200", "two ways"),
        ("65/35", "two ways"),
        ("500 -3", "negative"),
        ("Place\n1\n2", "no amounts"),
        ("Place,Prize\n1,\n2,", "no amount"),
        ("Place,Prize", "at least one"),
    ],
)
def test_refused_prizes(text, cause):
    with pytest.raises(InputError, match=cause) as error:
        parse_prizes(text)
    assert error.value.field == "payouts"


PIECES = [*'0123456789 ,.;:\t\n"$%-/()|#k\xa0²٣', "000", "1st", "Ann", "Chips", "Total", "Name"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(InputError):
        names, chips = parse_stacks(text)
        assert len(names) == len(chips)
        assert min(chips) >= 0
    with suppress(InputError):
        assert min(parse_prizes(text)) >= 0


@given(
    st.lists(st.integers(1, 10**8), min_size=2, max_size=9),
    st.sampled_from(["{}", "{:,}", "${:,}.00"]),
    st.sampled_from([" ", "\t", ": ", ";", " - "]),
    st.sampled_from(["Player {}", "x{}x", "O'Neil {}th"]),
)
def test_written_tables_read_back(chips, style, gap, name):
    names = tuple(name.format(i) for i in range(len(chips)))
    text = "\n".join(n + gap + style.format(c) for n, c in zip(names, chips, strict=True))
    assert parse_stacks(text) == (names, tuple(chips))


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([3800, 2500, 1500, 1200, 1000, 800, 3, 2, 1]), min_size=2, max_size=4),
    st.sampled_from(["", ",", " ", "\xa0"]),
    st.sampled_from(["\n", "\t", "; "]),
)
def test_leading_thousands_are_not_taken_for_places(prizes, mark, gap):
    prizes.sort(reverse=True)
    assert parse_prizes(gap.join(f"{n:,}".replace(",", mark) for n in prizes)) == tuple(prizes)
