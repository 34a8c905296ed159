import copy
import json
import pickle
import random
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gecko import InputError, parse_range
from gecko.holdem.cards import RANKS, parse_cards
from gecko.holdem.combos import CLASS_COMBOS, CLASS_OF, CLASSES, COMBOS, combo_index
from gecko.holdem.notation.reader import MAX_ITEMS, MAX_RANGE_LENGTH

NOTATION = json.loads((Path(__file__).parents[1] / "reference/notation.json").read_text("utf-8"))
WEIGHTS = st.sampled_from([1, 1, 1, Fraction(1, 2), Fraction(1, 3), Fraction(123457, 10**6)])


@pytest.mark.parametrize("case", NOTATION["ranges"], ids=lambda case: case["text"])
def test_reference_ranges(case):
    hands = parse_range(case["text"])
    assert len(hands) == case["combos"]
    assert sum(hands.values()) == hands.total == Fraction(case["weight"])
    assert parse_range(str(hands)) == hands


@pytest.mark.parametrize("text", NOTATION["bad_ranges"])
def test_reference_refusals(text):
    with pytest.raises(InputError):
        parse_range(text)


def test_the_orders_of_combos_and_classes_agree():
    assert [combo_index(low, high) for high, low in COMBOS] == list(range(1326))
    assert CLASSES[:3] + CLASSES[13:15] + CLASSES[-1:] == ("AA", "AKs", "AQs", "AKo", "KK", "22")
    for combo, (high, low) in enumerate(COMBOS):
        suits = "" if high.rank == low.rank else "s" if high.suit == low.suit else "o"
        assert CLASSES[CLASS_OF[combo]] == RANKS[high.rank] + RANKS[low.rank] + suits
        assert combo in CLASS_COMBOS[CLASS_OF[combo]]


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("JJ+", "JJ QQ KK AA"),
        ("1010+", "TT JJ QQ KK AA"),
        ("KTs+", "KTs KJs KQs"),
        ("T8o+", "T8o T9o"),
        ("QJ+", "QJs QJo KQs KQo AKs AKo"),
        ("44 – 22", "22 33 44"),
        ("2as-4AS", "A2s A3s A4s"),
        ("75s-J9s", "75s 86s 97s T8s J9s"),
        ("109o-98o", "T9o 98o"),
        ("{ KK+, AKs }", "KK AA AKs"),
        ("['AA', 'KK']", "AA KK"),
        ("22,33,44", "22 33 44"),
        ("\ufeffAA;\r\n\r\n\tKK,\u00a0QQ,\n", "AA KK QQ"),
    ],
)
def test_runs_hold_the_classes_that_they_name(text, classes):
    expected = {COMBOS[i] for name in classes.split() for i in CLASS_COMBOS[CLASSES.index(name)]}
    assert dict(parse_range(text)) == dict.fromkeys(expected, 1)


@pytest.mark.parametrize(
    "hand",
    [
        *("AhTh", "th ah", "AH,TH", "[Ah Th]", "[ Ah, 10h ]", "A♥ T♥", "A♡\ufe0f10♡", " Ah\nTh "),
        *(parse_cards("ThAh"), ("Ah", "Th"), [50, 34], {"Ah Th": 1}, ["AhTh"], [(50, 34)]),
    ],
)
def test_two_cards_in_any_spelling_are_that_hand(hand):
    assert parse_range(hand) == {parse_cards("AhTh"): 1}
    assert str(parse_range(hand).hand) == "AhTh"


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("AA-JJ,[50.0]AKs-AQs[/50.0][25]KQs[/25]", "JJ+,AQs+:0.5,KQs:0.25"),
        ('{"AA": 0.5, "KK": 1}', "AA:0.5,KK"),
        ("(AA,KK)@50, QQ@12.5%", "KK+:0.5,QQ:0.125"),
        ("0.5(AK)40%(QQ)", "QQ:0.4,AK:0.5"),
        ("AA:1e-05,KK:1.0E-2,QQ:.5,JJ:1/3", "AA:0.00001,KK:0.01,QQ:0.5,JJ:1/3"),
        ("AhKh-AhJh, A♠ Q♠:0.5", "AhKh,AsQs:0.5,AhQh,AhJh"),
        ("AKs\t0.5\nAQs\t1\n\nAJs\t25%", "AKs:0.5,AQs,AJs:0.25"),
        ("AKs;0,25;\r\n;;\r\n22;0,75;", "22:0.75,AKs:0.25"),
        ("AKs,0.25\n22,1\n33,0", "22,AKs:0.25"),
        ("AKs,2.5E-01\n22,1.0E+00", "22,AKs:0.25"),
        ("AKs:0,5", "AKs:0.5"),
        ("AKs:0,25,AQs:0,5,22", "22,AKs:0.25,AQs:0.5"),
        ("AKs:0,25; AQs:0,75", "AKs:0.25,AQs:0.75"),
        ("[50,5]AA[/50,5],22,33", "AA:0.505,33-22"),
        ("0,5(AA), KK:12,5%, QQ@12,5", "AA:0.5,KK-QQ:0.125"),
        ("AA:1,22", "AA,22"),
        ("AA:1/2,22", "AA:0.5,22"),
        ("QQ@50,99", "QQ:0.5,99"),
        ("AA:0.5,KK:0,22", "AA:0.5,22"),
        ("KK+,AA:0,22+", "22+"),
        ("22,0.5(AA)", "AA:0.5,22"),
        ("Any two:50%", "random:0.5"),
        ("AKs,AKo,QQ,KK,AA", "QQ+,AK"),
        ("87s,98s,T9s,A5s,A4s", "A5s-A4s,T9s-87s"),
        ("22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+", "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"),
    ],
)
def test_pasted_ranges_and_their_short_form(text, plain):
    assert str(parse_range(text)) == plain


@pytest.mark.parametrize("form", ["{}: {},", "{}:{}\r\n", "{}\t{}\n", "{1} "])
@pytest.mark.parametrize("mark", ".,")
def test_a_solver_export_keeps_every_digit(form, mark):
    rng = random.Random(0)
    units = [rng.randrange(10**6) for _ in COMBOS]
    mark = "." if form == "{1} " else mark
    text = "".join(form.format(h, f"0{mark}{u:06}") for h, u in zip(COMBOS, units, strict=True))
    hands = parse_range(text)
    assert (hands.dense(), hands.scale) == (units, 10**6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("QQ,xx,JJ", "“xx” is not"),
        ("Button open\nAA,KK", "“Button” on line 1.*title"),
        ("AKs:0,25", "decimal mark"),
        ("22,5%", "decimal mark"),
        ("AKs 50%", "weight or the best hands"),
        ("AKs 0.5", "colon"),
        ("AA\t1\nKK\t1\nTotal\t2", "“Total” on line 3"),
        ("AKs:50", "write 50%"),
        ("QQ@150", "too large"),
        ("5.9%, 88+ AJs+ KQs AKo AQo:2/3", "label"),
        ("TT+,AK (3.5%)", "label"),
        ("15% (22+)", "label"),
        ("TT + AK", "“\\+” is not"),
        ("[50]AA[/25]", "does not match"),
        ("[50]AA:0.5[/50]", "two weights"),
        ("AA)", "never opened"),
        ("AA,()", "no hands"),
        ("(((((AA)))))", "nested"),
        ("A5s-A2o", "differ in suits"),
        ("AA-AK", "two ends"),
        ("QQ-", "each end"),
        ("Axs", "wildcards"),
        ("AA!AsAh", "weight 0"),
        ("Ah", "two cards"),
        ("Ah Kh Qs Qd", "more cards"),
        ("KK,AsAs", "twice"),
        ("AK♠", "“AK♠” is not"),
        ("AA:0", "no hands"),
        pytest.param("AA," * (MAX_ITEMS + 1), "limit", id="items"),
        pytest.param(" " * (MAX_RANGE_LENGTH + 1), "limit", id="length"),
        ({name: Fraction(1, 1000 + i) for i, name in enumerate(CLASSES)}, "too fine"),
        ({"AA": 2}, "from 0 to 1"),
        (["Ah", "Kh", "Qh"], "two cards"),
        (None, "not a range"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_range(text)


def test_a_percentage_takes_whole_classes_up_to_the_nearest_size():
    assert [str(parse_range(f"{n}%")) for n in ("0.1", "0.6", "0,7", "top 2")] == [
        *("AA", "AA", "KK+", "JJ+")
    ]
    smaller = set()
    for percent in range(1, 101):
        hands = parse_range(f"{percent}%")
        assert abs(len(hands) - 13.26 * percent) <= 6
        assert smaller <= (smaller := set(hands))
    assert parse_range("2%:0.5, AA:0, 72o") == parse_range("KK-JJ:0.5, 72o")


def test_a_range_is_an_immutable_mapping():
    hands = parse_range("AA:1/3, AKs")
    assert hands["Ah As"] == hands[parse_cards("AsAh")] == Fraction(1, 3)
    assert not any(key in hands for key in ("AhKs", "AA", "Ah", 7, None))
    assert hands.without("As Ah Ad Kc") == parse_range("AA").without("AsAhAd") == {}
    assert hands.without("As Ah Ad").scale == 1
    assert len({hands, parse_range(dict(hands)), pickle.loads(pickle.dumps(hands))}) == 1
    assert copy.deepcopy(hands) == hands
    with pytest.raises(AttributeError):
        hands.scale = 2


@settings(max_examples=150, deadline=None)
@given(
    st.dictionaries(st.sampled_from(CLASSES), WEIGHTS, min_size=1, max_size=169),
    st.dictionaries(st.sampled_from(COMBOS), WEIGHTS, max_size=10),
    st.lists(st.sampled_from(["T9s+", "32o+", "J9-53", "A2+", "22+", "K7o-K3o"]), max_size=3),
)
def test_the_printed_form_parses_back(classes, combos, runs):
    hands = parse_range(dict.fromkeys(runs, 1) | classes | combos)
    assert parse_range(str(hands)) == hands


@settings(max_examples=100, deadline=None)
@given(
    st.lists(st.tuples(st.sampled_from(CLASSES), st.integers(0, 100)), min_size=1, max_size=12),
    st.randoms(use_true_random=False),
)
def test_any_mix_of_forms_gives_each_hand_its_last_weight(items, rng):
    forms = ["{h}:{p}%", "{h}: {d}", "{h}:{p}/100", "[{p}]{h}[/{p}]", "{d}({h})", "{h}@{p}"]
    text, expected = "AA", dict.fromkeys(CLASS_COMBOS[0], 1)
    for name, percent in items:
        hand = rng.choice([name, name.lower(), name[1] + name[0] + name[2:]])
        hand = hand.replace("T", rng.choice(["T", "10"]))
        text += rng.choice([", ", ";", " ", "\n"])
        text += rng.choice(forms).format(h=hand, p=percent, d=percent / 100)
        expected |= dict.fromkeys(CLASS_COMBOS[CLASSES.index(name)], Fraction(percent, 100))
    if expected := {COMBOS[combo]: weight for combo, weight in expected.items() if weight}:
        assert dict(parse_range(text)) == expected
