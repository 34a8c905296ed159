from math import comb

import numpy as np
import pytest
import treys

from gecko.holdem.batch import evaluate_many
from gecko.holdem.evaluator import evaluate
from gecko.holdem.hands import extensions, hands_of
from gecko.holdem.values import VALUES, Category
from gecko.probability.errors import InputError


def test_the_values_partition_all_five_card_hands():
    masks = []
    for value in VALUES:
        hands = list(hands_of(value))
        assert set(map(evaluate, hands)) == {value}
        codes = np.frombuffer(b"".join(map(bytes, hands)), np.uint8).reshape(-1, 5)
        assert (evaluate_many(codes) == value).all()
        masks.append((np.int64(1) << codes).sum(axis=1))
    everything = np.sort(np.concatenate(masks))
    assert len(everything) == comb(52, 5)
    assert np.diff(everything).all()


def test_the_order_agrees_with_treys():
    peer = treys.Evaluator()
    for value in VALUES:
        hand = [treys.Card.new(str(card)) for card in next(hands_of(value))]
        assert peer.evaluate(hand, []) == value.cactus_kev


def test_hands_to_a_value():
    sizes = [len(list(hands_of(category.values.start))) for category in Category]
    assert sizes == [1020, 384, 144, 64, 1020, 4, 24, 4, 4]


def test_a_bad_value_is_refused_before_any_iteration():
    with pytest.raises(InputError, match="7463"):
        hands_of(7463)


@pytest.mark.parametrize(
    ("hand", "more", "dead", "keep", "total"),
    [
        ("9h8h7h6h5h", 1, "", 46, 47),
        ("9h8h7h6h5h", 1, "Th", 46, 46),
        ("AsKsQsJs9s", 2, "", 1035, 1081),
        ("AcAdAhAsKc", 2, "", 1081, 1081),
        ("7c5d4h3s2c", 1, "", 0, 47),
        ("AsKsQsJs9s2c", 1, "", 45, 46),
    ],
)
def test_extensions(hand, more, dead, keep, total):
    after = extensions(hand, more, dead)
    assert (len(after.keep), after.total) == (keep, total)


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (["AsKs"], "hand"),
        (["AsKsQsJs9s", 3], "more"),
        (["AsKsQsJs9s2c", 2], "more"),
        (["AsKsQsJs9s", 1, "As"], "dead"),
    ],
)
def test_bad_extensions(arguments, field):
    with pytest.raises(InputError) as error:
        extensions(*arguments)
    assert error.value.field == field
