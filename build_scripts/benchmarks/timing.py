"""How a workload is timed, and the row that reports it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

RESULTS = Path(__file__).with_name("results.json")


@dataclass(frozen=True)
class Row:
    """One workload, in milliseconds. `target` is the least `peer_ms / ms` that we aim for."""

    work: str
    ms: float
    peer: str = ""
    peer_ms: float | None = None
    target: float | None = None
    unit: str = "ms"


def best_ms(call: Callable[[], object], seconds: float = 0.5) -> float:
    """The quickest run of `call`, after one that loads tables, out of three or more."""
    call()
    times: list[float] = []
    while len(times) < 3 or sum(times) < seconds:
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return 1000 * min(times)
