"""Multiway equity on each kind of flop beside pokerfast, and a whole `potential` beside equity."""

import json
import random
from collections.abc import Iterator
from functools import partial
from timeit import timeit

from pokerfast.equity import equity as pokerfast

from build_scripts.benchmarks.equity import SAMPLED, WIDE
from build_scripts.benchmarks.timing import Row, best_ms
from build_scripts.paths import BUILD
from build_scripts.runtime.packs import under_pyodide
from gecko import equity, potential
from gecko.holdem.cards import DECK, Cards

LISTED = "JhTh", "Qh9h3c"
# How many suits and how many ranks a flop has.
TEXTURES = {"rainbow": (3, 3), "two-tone": (2, 3), "monotone": (1, 3), "paired": (2, 2)}

IN_PYODIDE = f"""
import json, gecko
from build_scripts.benchmarks.timing import best_ms
spots = [("random", n) for n in (1, 2, 5, 8)] + [("{WIDE}", n) for n in (1, 3)]
print(json.dumps([(*s, best_ms(lambda: gecko.potential(*{LISTED}, *s))) for s in spots]))
"""


def _spot(draw: random.Random, texture: str) -> tuple[str, str]:
    while True:
        cards = draw.sample(DECK, 5)
        suits, ranks = {card.suit for card in cards[2:]}, {card.rank for card in cards[2:]}
        if (len(suits), len(ranks)) == TEXTURES[texture]:
            return str(Cards(cards[:2])), str(Cards(cards[2:]))


def _equity_ms(hand: str, board: str, field: str, opponents: int) -> float:
    return best_ms(partial(equity, [hand, *[field] * opponents], board), 0.05)


def _beside_pokerfast(texture: str, hand: str, board: str) -> Iterator[Row]:
    """pokerfast's runs take up to seconds, so each is timed once."""
    two, five = [hand, *["random"] * 2], [hand, *["random"] * 5]
    exact = 1000 * timeit(lambda: pokerfast(two, board), number=1)
    sampled = 1000 * timeit(lambda: pokerfast(five, board, exact=False, stdev=1e-4), number=1)
    peers = {2: ("pokerfast", exact, 50), 5: (SAMPLED, sampled, 4), 8: (SAMPLED, sampled, 1)}
    for opponents, peer in peers.items():
        work = f"Equity of {hand} v {opponents} random on a {texture} flop, {board}"
        yield Row(work, _equity_ms(hand, board, "random", opponents), *peer)


def _beside_equity(work: str, spots: list[tuple[str, str]], field: str, opponents: int) -> Row:
    ours = [best_ms(partial(potential, *spot, field, opponents), 0.05) for spot in spots]
    allowed = [max(10, 4 * _equity_ms(*spot, field, opponents)) for spot in spots]
    return Row(
        work, sum(ours) / len(spots), "4 × our equity, or 10 ms", sum(allowed) / len(spots), 1
    )


def _name(field: str, opponents: int) -> str:
    return f"Whole potential v {opponents} {'random' if field == 'random' else 'from a wide range'}"


def _in_pyodide() -> Iterator[Row]:
    BUILD.mkdir(exist_ok=True)
    script = BUILD / "potential_benchmark.py"
    script.write_text(IN_PYODIDE)
    times = json.loads(under_pyodide(script))
    return (Row(f"{_name(field, n)}, in Pyodide", ms) for field, n, ms in times)


def rows() -> Iterator[Row]:
    draw = random.Random(1)
    dealt = {texture: _spot(draw, texture) for texture in TEXTURES}
    for texture, spot in dealt.items():
        yield from _beside_pokerfast(texture, *spot)
    for field, crowds in ("random", (1, 2, 5, 8)), (WIDE, (1, 2, 3, 5)):
        for n in crowds:
            yield _beside_equity(_name(field, n), [LISTED], field, n)
            yield _beside_equity(f"{_name(field, n)}, random cards", [*dealt.values()], field, n)
    yield from _in_pyodide()
