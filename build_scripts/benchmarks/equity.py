"""Equity beside pokerfast (OMPEval) and xiapl, both in C++, on listed and on random cards."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import fmean
from tempfile import TemporaryDirectory
from timeit import timeit
from typing import NamedTuple

from pokerfast.equity import equity as pokerfast
from xiapl import simulation
from xiapl.card import Card
from xiapl.range import Range
from xiapl.utils import cards_to_mask

from build_scripts.benchmarks.timing import Row, best_ms
from gecko import Estimate, equity, parse_cards, parse_range
from gecko.holdem.cards import DECK

WIDE = "22+,A2s+,KTs+,QTs+,JTs,ATo+,KJo+"
LOOSE = "55+,A8s+,K9s+,Q9s+,J9s+,T9s,98s,87s,A9o+,KTo+,QJo"
BROAD = "22+,A2+,K9+"
TIGHT = "QQ+,AK"
FLOP = "Qh9h3c"
STDEV = 1e-4
KNOWN = ("AhKh", "QsQc", "7d6d", "JcTc", "2s2h", "Ad5s")


class Spot(NamedTuple):
    players: Sequence[str]
    board: str = ""
    dead: str = ""


def _xiapl(players: Sequence[str], board: str, dead: str) -> object:
    first, second = (Range.all() if p == "random" else Range.from_string(p) for p in players)
    mask = cards_to_mask([Card.from_string(str(card)) for card in parse_cards(board)])
    options, mode = simulation.SimulationOptions.exact(), simulation.RangeEquityMode.AGGREGATE_ONLY
    options.threads = 1
    return simulation.calculate_range_equity(first, second, mask, options, mode)


def _sampled(players: Sequence[str], board: str, dead: str) -> object:
    """pokerfast seats six at most, so a larger table is set against its time for six."""
    return pokerfast(players[:6], board, dead, exact=False, stdev=STDEV)


PEERS: dict[str, Callable[..., object]] = {
    "pokerfast": pokerfast,
    "xiapl": _xiapl,
    "pokerfast, sampling 5 opponents to ±0.01 points": _sampled,
}
POKERFAST, XIAPL, SAMPLED = PEERS


def _row(work: str, spots: Sequence[Spot], target: float | None, peer: str = POKERFAST) -> Row:
    """The mean over `spots` of each side's best time."""
    seconds = 0.3 / len(spots)
    times = [[_ms(partial(call, *s), seconds) for call in (equity, PEERS[peer])] for s in spots]
    ours, theirs = map(fmean, zip(*times, strict=True))
    return Row(work, ours, peer, theirs, target)


def _ms(call: Callable[[], object], seconds: float) -> float:
    """A call that takes most of a second is steady enough to be timed once."""
    once = timeit(call, number=1)
    return 1000 * once if once > 0.7 else best_ms(call, seconds)


def _deal(draw: random.Random, hands: int, ranges: Sequence[str] = (), shown: int = 0) -> Spot:
    cards = [str(card) for card in draw.sample(DECK, 2 * hands + shown)]
    known = [cards[2 * i] + cards[2 * i + 1] for i in range(hands)]
    return Spot([*known, *ranges], "".join(cards[2 * hands :]))


def _targets(draw: random.Random) -> Iterator[Row]:
    for count in 2, 3, 6:
        work = f"{count} known hands before the flop"
        yield _row(work, [Spot(KNOWN[:count])], 3)
        yield _row(f"{work}, random cards", [_deal(draw, count) for _ in range(20)], 3)
    yield _row("QQ+,AK v a wide range before the flop", [Spot([TIGHT, WIDE])], 100)
    on_flops = [
        ("a hand v random", 1, ["random"], 20, 2, POKERFAST),
        ("a wide range v random", 0, [WIDE, "random"], 4, 8, POKERFAST),
        ("a wide range v random", 0, [WIDE, "random"], 4, 5, XIAPL),
        ("random v random", 0, ["random"] * 2, 2, 25, POKERFAST),
        ("random v random", 0, ["random"] * 2, 2, 25, XIAPL),
        ("a hand v 2 random", 1, ["random"] * 2, 2, 50, POKERFAST),
        ("a hand v 5 random, exact", 1, ["random"] * 5, 1, 4, SAMPLED),
        ("a hand v 8 random, exact", 1, ["random"] * 8, 1, 1, SAMPLED),
    ]
    for name, hands, ranges, count, target, peer in on_flops:
        listed = Spot(["JhTh"] * hands + ranges, FLOP)
        yield _row(f"Flop: {name}", [listed], target, peer)
        dealt = [_deal(draw, hands, ranges, 3) for _ in range(count)]
        yield _row(f"Flop: {name}, random cards", dealt, target, peer)


def _others(draw: random.Random) -> Iterator[Row]:
    for street, shown in ("Flop", 3), ("Turn", 4), ("River", 5):
        for name, hands, ranges in [
            ("2 known hands", 2, []),
            ("a hand v a wide range", 1, [WIDE]),
            ("2 wide ranges", 0, [LOOSE, WIDE]),
            ("3 ranges", 0, [TIGHT, LOOSE, WIDE]),
        ]:
            dealt = [_deal(draw, hands, ranges, shown) for _ in range(2 if ranges[2:] else 6)]
            yield _row(f"{street}: {name}, random cards", dealt, 2)
    yield _row("2 known hands and a wide range before the flop", [Spot([*KNOWN[:2], WIDE])], 2)
    yield _row("2 ranges before the flop, with dead cards", [Spot([TIGHT, WIDE], "", "Ah7c")], 2)


def _weighted(draw: random.Random) -> Row:
    """pokerfast has no weights, so it is given the same hands without them."""
    players = [LOOSE, WIDE]
    pasted = [
        ",".join(f"{hand}:0.{draw.randrange(1, 10**6):06}" for hand in parse_range(each))
        for each in players
    ]
    ours, theirs = best_ms(lambda: equity(pasted, FLOP)), best_ms(lambda: pokerfast(players, FLOP))
    return Row("Flop: 2 solver ranges, six decimals", ours, "pokerfast, unweighted", theirs, 2)


def _estimated(work: str, spot: Spot) -> Row:
    """pokerfast stops on the first player's standard error, so ours is scaled to the same one.

    An error falls with the root of the time. Ours is a mean over seeds, as each is an estimate.
    """
    errors = [equity(*spot, seconds=0, seed=seed).equity[0] for seed in range(4)]
    variance = fmean((each.error / 2) ** 2 for each in errors if isinstance(each, Estimate))
    ours = best_ms(lambda: equity(*spot, seconds=0)) * variance / STDEV**2
    theirs = _ms(partial(_sampled, *spot), 0)
    return Row(f"{work}, sampled to ±0.01 points", ours, POKERFAST, theirs, 2)


def _start_up() -> Row:
    def timed(code: str, cache: str) -> float:
        script = f"from time import perf_counter as now; t = now(); {code}; print(now() - t)"
        python = sys.executable, "-E", "-X", f"pycache_prefix={cache}"  # Bytecode, as installed.
        return 1000 * float(subprocess.check_output([*python, "-c", script]))

    first = "import gecko; gecko.equity(['AhKh', 'QsQc'])"
    with TemporaryDirectory() as cache:
        runs = [(timed(first, cache), timed("import numpy", cache)) for _ in range(9)]
    ours, theirs = map(min, zip(*runs, strict=True))
    return Row("Import and first equity", ours, "import numpy", theirs, 0.5)


def rows() -> Iterator[Row]:
    draw = random.Random(1)
    yield from _targets(draw)
    yield _start_up()
    yield from _others(draw)
    yield _weighted(draw)
    yield _estimated("3 wide ranges before the flop", Spot([WIDE, LOOSE, "random"]))
    yield _estimated("4 wide ranges before the flop", Spot([WIDE, LOOSE, BROAD, "random"]))
    yield _estimated("A hand v 3 ranges before the flop", Spot([KNOWN[0], WIDE, LOOSE, "random"]))
    yield _estimated("Flop: 4 wide ranges", Spot([WIDE, LOOSE, BROAD, "random"], FLOP))
