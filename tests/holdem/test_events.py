import pytest
from hypothesis import given
from hypothesis import strategies as st

from gecko.holdem.evaluator import evaluate
from gecko.holdem.events import parse_event
from gecko.holdem.values import VALUES, Category
from gecko.probability.errors import InputError


def test_every_name_reads_back():
    for value in VALUES:
        assert parse_event(value.name) == range(value, value + 1)
    for category in Category:
        assert parse_event(str(category)) == parse_event(category) == category.values


@pytest.mark.parametrize(
    ("texts", "worst", "best"),
    [
        (["Quads", "4 of a kind", "FOUR-OF-A-KIND", "four_of_a_kind"], "2c2d2h2s3c", "AcAdAhAsKc"),
        (["a flush or better", "flush+", "at least a flush"], "7c5c4c3c2c", "AcKcQcJcTc"),
        (["pair or worse", "at most one pair"], "7c5d4c3c2c", "AcAdKcQcJc"),
        (["ace-high flush", "an ace high flush", "flush, A high"], "Ac6c4c3c2c", "AcKcQcJc9c"),
        (["A-high flush", "flush A"], "Ac6c4c3c2c", "AcKcQcJc9c"),
        (["jacks or better", "pair of J’s+", "JJ+"], "JcJd4c3c2c", "AcKcQcJcTc"),
        (["aces up", "two pair, aces"], "AcAd2c2d3c", "AcAdKcKdQc"),
        (["aces full"], "AcAdAh2c2d", "AcAdAhKcKd"),
        (["three threes", "set of 3s", "trip treys"], "3c3d3h4c2c", "3c3d3hAcKc"),
        (["ace high", "A high", "high card ace"], "Ac6d4c3c2c", "AcKdQcJc9c"),
        (["pair of aces with a king kicker"], "AcAdKc3c2c", "AcAdKcQcJc"),
        (["royal", "a royal flush", "7462", "7,462", 7462], "AcKcQcJcTc", "AcKcQcJcTc"),
        (["the wheel", "5-high straight"], "5c4d3c2cAc", "5c4d3c2cAc"),
        (["straight to flush", "5854–7140", "7140 to 5854"], "5c4d3c2cAc", "AcKcQcJc9c"),
        (["\ufeff 5,854 - 7,140\r\n", range(5854, 7141)], "5c4d3c2cAc", "AcKcQcJc9c"),
    ],
)
def test_events_as_players_say_them(texts, worst, best):
    for text in texts:
        assert parse_event(text) == range(evaluate(worst), evaluate(best) + 1), text


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("", "Name a hand"),
        ("flsh", "flsh"),
        ("flush draw", "draw"),
        ("straight or flush", "does not name"),
        ("nut flush", "nut"),
        ("99+", "nines or better"),
        ("six-high flush", "No hand"),
        ("sixes and jacks", "No hand"),
        ("0-10", "from 1 to 7,462"),
        (7463, "from 1 to 7,462"),
        (range(5), "within 1 to 7462"),
        ("flush " * 100, "too long"),
    ],
)
def test_bad_events(bad, cause):
    with pytest.raises(InputError, match=cause):
        parse_event(bad)


WORDS = "a ace aces two 4 5000 pair flush high full up to or better - + , of kicker"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join))
def test_any_words_give_a_span_or_an_error(text):
    try:
        span = parse_event(text)
    except InputError:
        return
    assert 1 <= span.start < span.stop <= 7463
