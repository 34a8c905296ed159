import numpy as np
import pytest

from gecko.holdem.batch import evaluate_codes, evaluate_many
from gecko.holdem.evaluator import evaluate
from gecko.probability.errors import InputError


def deal(hands, size, deck=range(52)):
    return np.random.default_rng(size).permuted(np.tile(deck, (hands, 1)), axis=1)[:, :size]


@pytest.mark.parametrize("size", [5, 6, 7])
@pytest.mark.parametrize("deck", [range(52), range(0, 52, 2), range(32, 52)])
def test_agrees_with_evaluate(size, deck):
    hands = deal(20_000, size, deck)
    expected = [evaluate(hand) for hand in hands.tolist()]
    assert evaluate_many(hands).tolist() == evaluate_codes(hands).tolist() == expected


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "i4", "u8", ">i4"])
def test_any_integer_type_and_layout(dtype):
    hands = deal(100, 7)
    expected = evaluate_many(hands.tolist())
    for array in (hands.astype(dtype), np.asfortranarray(hands, dtype)[:, ::-1]):
        assert (evaluate_many(array) == expected).all()


def test_no_hands():
    assert evaluate_many([]).shape == evaluate_many(np.empty((0, 7), int)).shape == (0,)


@pytest.mark.parametrize("code", [-1, 52, 256, -256])
def test_a_bad_code_names_its_row(code):
    hands = deal(20_000, 7)
    hands[19_999, 3] = code
    with pytest.raises(InputError, match=f"Row 19999: “{code}”"):
        evaluate_many(hands)


def test_a_repeated_card_names_its_row():
    for i, j in zip(*np.triu_indices(7, 1), strict=True):
        hands = deal(10, 7)
        hands[4, j] = hands[4, i]
        with pytest.raises(InputError, match=r"Row 4: .. is there twice"):
            evaluate_many(hands)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ([0, 1, 2, 3, 4], "shape"),
        ([[0, 1, 2, 3]], "shape"),
        ([list(range(8))], "shape"),
        ([list(range(5)), list(range(6))], "same number"),
        ([[0.0, 1, 2, 3, 4]], "float64"),
        ([["Ah", "Kh", "Qh", "Jh", "Th"]], "parse_cards"),
    ],
)
def test_bad_arrays(bad, cause):
    with pytest.raises(InputError, match=cause):
        evaluate_many(bad)
