"""The bundle's three data files. generate.py is `write_tables` and all that it uses."""

import json
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import product
from pathlib import Path

from gecko.probability.mapping import lay_out
from gecko.probability.randomizer import Independent, Policy, Quota

FORMAT_VERSION = 1
PREFIXES = ("", "B", "BCC", "CCC", "BBB")
MAPS = {
    "two_actions": {"Bet": 30, "Check": 70},
    "three_actions": {"Small": 40, "Large": 35, "Check": 25},
}


def bet_after_prefix(policy: Policy, prefix: str) -> Fraction | None:
    """None if the prefix is impossible, or leaves no action to come."""
    return policy.bet_after(len(prefix), prefix.count("B")) if len(prefix) < policy.n else None


def results_json(p: Fraction, n: int) -> str:
    policies = {"independent": Independent(p, n), "quota": Quota(p, n)}

    def both(measure: Callable[[Policy], object]) -> dict[str, object]:
        return {name: measure(policy) for name, policy in policies.items()}

    results = {
        "format_version": FORMAT_VERSION,
        "inputs": {"p": p, "n": n},
        "sequence_counts": both(lambda policy: policy.sequences),
        "bet_count_distribution": both(lambda policy: policy.count_pmf),
        "marginal_by_position": both(lambda policy: policy.marginal),
        "accuracy_by_position": both(lambda policy: policy.accuracy),
        "bet_after_prefix": both(lambda policy: {x: bet_after_prefix(policy, x) for x in PREFIXES}),
        "mean_accuracy": both(lambda policy: policy.mean_accuracy),
    }
    return json.dumps(results, indent=2, default=str) + "\n"


def sequence_lines(p: Fraction, n: int) -> Iterator[str]:
    independent, quota = Independent(p, n), Quota(p, n)
    weights = [f"{independent.mass(n, bets)},{quota.mass(n, bets)}" for bets in range(n + 1)]
    yield "sequence,bets,independent,quota\n"
    for actions in product("BC", repeat=n):
        bets = actions.count("B")
        yield f"{''.join(actions)},{bets},{weights[bets]}\n"


def mapping_lines() -> Iterator[str]:
    maps = [lay_out(percents) for percents in MAPS.values()]
    yield f"number,{','.join(MAPS)}\n"
    for number in range(1, 101):
        actions = [band.action for bands in maps for band in bands if number in band.numbers]
        yield f"{number},{','.join(actions)}\n"


def tables(p: Fraction, n: int) -> dict[str, bytes]:
    return {
        "results.json": results_json(p, n).encode(),
        "sequences.csv": "".join(sequence_lines(p, n)).encode(),
        "mapping.csv": "".join(mapping_lines()).encode(),
    }


def write_tables(folder: Path, p: Fraction, n: int) -> None:
    for name, content in tables(p, n).items():
        (folder / name).write_bytes(content)
        print(f"Wrote {name}")
