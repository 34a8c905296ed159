"""The randomizer as a library call, and each command from launch to exit."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from build_scripts.benchmarks.timing import Row, best_ms
from gecko import explorers
from gecko.probability.randomizer import compare_policies


def compare(p: str, n: int) -> object:
    policies = compare_policies(p, n)
    return [
        (policy.mean_accuracy, policy.count_pmf)
        for policy in (policies.independent, policies.quota)
    ]


def launch(*arguments: str) -> object:
    return subprocess.run([sys.executable, *arguments], capture_output=True, check=True)


def rows() -> Iterator[Row]:
    for p, n in [("3/10", 10), ("3/10", 1000), ("0.3137", 2000)]:
        yield Row(
            f"compare_policies({p}, {n:,}), with accuracy and counts",
            best_ms(partial(compare, p, n)),
        )
    yield Row("Python alone, launch to exit", best_ms(partial(launch, "-c", "pass")))
    for name in explorers.names():
        yield Row(f"gecko {name}, at its defaults", best_ms(partial(launch, "-m", "gecko", name)))
