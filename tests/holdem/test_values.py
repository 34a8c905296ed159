import copy
import pickle

import pytest

from gecko.holdem.values import VALUES, Category, HandValue
from gecko.probability.errors import InputError


def test_categories_start_where_the_ladder_says():
    starts = [category.values.start for category in Category]
    assert starts == [1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453]
    assert [int(value) for value in VALUES] == list(range(1, 7463))


def test_every_value_survives_its_descriptor_and_cactus_kevs_scale():
    for value in VALUES:
        assert HandValue.of(value.category, value.ranks) is value
        assert HandValue.from_cactus_kev(value.cactus_kev) is value
    assert (HandValue(7462).cactus_kev, HandValue(1).cactus_kev) == (1, 7462)


@pytest.mark.parametrize(
    ("category", "ranks", "name"),
    [
        (Category.HIGH_CARD, "75432", "Seven high, five-four-three-two"),
        (Category.PAIR, "6AK2", "Pair of sixes, ace-king-two kickers"),
        (Category.TWO_PAIR, "j6k", "Jacks and sixes, king kicker"),
        (Category.THREE_OF_A_KIND, "10 A 9", "Three tens, ace-nine kickers"),
        (Category.STRAIGHT, "5", "Five-high straight"),
        (Category.FLUSH, "A-K-Q-J-9", "Ace-high flush, king-queen-jack-nine"),
        (Category.FULL_HOUSE, "2A", "Twos full of aces"),
        (Category.FOUR_OF_A_KIND, "AK", "Four aces, king kicker"),
        (Category.STRAIGHT_FLUSH, "K", "King-high straight flush"),
        (Category.STRAIGHT_FLUSH, "A", "Royal flush"),
    ],
)
def test_names(category, ranks, name):
    assert str(HandValue.of(category, ranks)) == name


@pytest.mark.parametrize("bad", [0, 7463, -1, 1.5, "", "flush", None, 10**5000], ids=lambda _: "")
def test_a_value_off_the_ladder_is_refused(bad):
    for read in (HandValue, HandValue.from_cactus_kev):
        with pytest.raises(InputError, match="from 1 to 7,462"):
            read(bad)


@pytest.mark.parametrize(
    ("category", "ranks"),
    [(Category.FLUSH, "AKQJT"), (Category.TWO_PAIR, "6JK"), (Category.STRAIGHT, "4")],
)
def test_an_impossible_descriptor_is_refused(category, ranks):
    with pytest.raises(InputError, match=ranks):
        HandValue.of(category, ranks)


def test_values_copy_and_pickle():
    value = HandValue(4587)
    assert pickle.loads(pickle.dumps(value)) is value
    assert copy.deepcopy(value) is value
