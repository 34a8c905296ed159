"""Reading ranges beside xiapl (C++) and PokerKit, and sorting one by how it hits a board."""

import random
from collections.abc import Iterator
from functools import partial

from pokerkit import parse_range as pokerkit_range
from xiapl.range import Range

from build_scripts.benchmarks.timing import Row, best_ms
from gecko import parse_range, range_hits
from gecko.holdem.combos import CLASSES, COMBOS
from gecko.holdem.hits import combo_hits


def _cold_hits() -> object:
    combo_hits.cache_clear()
    return range_hits("random", "Qh9h3c")


def rows() -> Iterator[Row]:
    rng = random.Random(0)
    plain = {
        "a wide range": "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+",
        "80 random classes": ",".join(rng.sample(CLASSES, 80)),
    }
    export = ",".join(f"{hand}:{rng.uniform(0.01, 1):.6f}" for hand in COMBOS)
    for name, text in {**plain, "a solver's 1,326 weights": export}.items():
        ms = best_ms(partial(parse_range, text))
        yield Row(f"Read {name}", ms, "xiapl", best_ms(partial(Range.from_string, text)))
        if name in plain:  # PokerKit reads no weights.
            yield Row(f"Read {name}", ms, "PokerKit", best_ms(partial(pokerkit_range, text)), 2)
    yield Row("Made hands and draws of every combo on a flop", best_ms(_cold_hits))
