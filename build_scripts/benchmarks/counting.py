"""Hand values, singly and in bulk, and the counts of hands by value."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import treys
from numpy.typing import NDArray
from pokerfast.equity import equity as pokerfast_equity
from xiapl.eval import evaluate_mask

from build_scripts.benchmarks.timing import Row, best_ms
from gecko.holdem.batch import evaluate_many
from gecko.holdem.cards import DECK, Cards
from gecko.holdem.counting import value_counts
from gecko.holdem.evaluator import evaluate

SINGLE_CALLS = 2000
SIX_HANDS = ["AhKh", "QsQc", "JdTd", "9c9d", "7s6s", "Ac5c"]
# A C++ loop over all seven-card hands with OMPEval takes this many times as long as SIX_HANDS.
LOOP_PER_SIX_HANDS = 25


def deal(hands: int, size: int) -> NDArray[np.int64]:
    decks = np.tile(np.arange(52, dtype=np.uint8), (hands, 1))
    return np.random.default_rng(size).permuted(decks, axis=1)[:, :size].astype(np.int64)


def each(call: Callable[..., object], *columns: Sequence[Any]) -> float:
    """The time of one call for each row of arguments, with no Python loop in the timing."""
    return best_ms(lambda: deque(map(call, *columns), maxlen=0))


def single_calls(size: int) -> Iterator[Row]:
    hands = [Cards(DECK[code] for code in row) for row in deal(SINGLE_CALLS, size)]
    texts = [str(hand) for hand in hands]
    peer, new = treys.Evaluator().evaluate, treys.Card.new

    def peer_from_text(text: str) -> object:
        return peer([new(text[i : i + 2]) for i in range(0, len(text), 2)], [])

    theirs = [[new(str(card)) for card in hand] for hand in hands]
    from_objects = each(peer, [hand[:2] for hand in theirs], [hand[2:] for hand in theirs])
    forms: list[tuple[str, Sequence[object], float]] = [
        ("text", texts, each(peer_from_text, texts)),
        ("Cards", hands, from_objects),
        ("a list of cards", [list(hand) for hand in hands], from_objects),
    ]
    for source, ours, peer_ms in forms:
        work = f"{SINGLE_CALLS:,} calls of evaluate, {size} cards from {source}"
        yield Row(work, each(evaluate, ours), "treys", peer_ms, 2)


def bulk(size: int) -> Row:
    hands = deal(10**6, size)
    masks = (1 << 13 * (hands & 3) + (hands >> 2)).sum(axis=1).tolist()
    ours = best_ms(partial(evaluate_many, hands))
    return Row(f"A million hands of {size} cards", ours, "xiapl", each(evaluate_mask, masks), 5)


def counts() -> Iterator[Row]:
    loop = LOOP_PER_SIX_HANDS * best_ms(partial(pokerfast_equity, SIX_HANDS))
    peer = f"a C++ loop, taken as {LOOP_PER_SIX_HANDS} times pokerfast’s six hands"
    for work, dead in [("", ""), (", six cards dead", "2c5d9hKsKhAc")]:
        ours = best_ms(partial(value_counts, 7, dead=dead))
        yield Row(f"Counts of all seven-card hands by value{work}", ours, peer, loop, 10)
    yield Row("Counts by the river, holding AhKh", best_ms(partial(value_counts, 7, "AhKh")))


def rows() -> Iterator[Row]:
    yield from counts()
    for size in (5, 6, 7):
        yield bulk(size)
    for size in (5, 6, 7):
        yield from single_calls(size)
