"""Replays cases.json. It runs natively under pytest, and as a script under Pyodide."""

import json
from fractions import Fraction
from operator import attrgetter
from pathlib import Path

import gecko


def load_cases(folder):
    return json.loads(Path(folder, "cases.json").read_text(encoding="utf-8"))


def replay(case):
    """The case's fields as computed, in the form of its expected answers."""

    def written(value, like):
        if isinstance(like, list):
            return [written(entry, None) for entry in value[: len(like)]]
        assert value is None or isinstance(value, Fraction)
        return None if value is None else str(value)

    result = getattr(gecko, case["call"])(**case["arguments"])
    return {
        path: written(attrgetter(path)(result), like) for path, like in case["expected"].items()
    }


def large_counts():
    """Answers whose sums pass 32 bits, on each path that the cases leave out."""
    weighted = "22+:0.999983,A2s+:0.333331,KTo+:0.777773,65s+"
    results = [
        gecko.equity(["random", "random"], "Qh9h3c").win,
        gecko.equity([weighted, "random"]).win,
        gecko.equity([weighted, "JJ+:0.123457,AK"], dead="2h3h").win,
        gecko.equity([weighted, weighted, "TT+:0.654321,AQ+"], "Qh9h3c2d").equity,
        gecko.equity(["AsKs", weighted, weighted, weighted], "Qh9h3c").equity,
        gecko.potential("8h7h", "Kh4h2c", weighted, 2).reverse_potential,
        gecko.evaluate_many([[(7 * i + 5 * j) % 52 for j in range(7)] for i in range(52)]).tolist(),
        sum(value * count for value, count in gecko.value_counts(7).items()),
    ]
    return list(map(repr, results))


if __name__ == "__main__":
    cases = [replay(case) for case in load_cases("tests/reference")]
    print(json.dumps({"cases": cases, "large_counts": large_counts()}))
