"""Run the benchmarks. A full run rewrites results.json, which the performance page shows."""

import json
import os
import pkgutil
import platform
import sys
from dataclasses import asdict
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from build_scripts.benchmarks.timing import RESULTS, Row

HERE = Path(__file__).parent
HELPERS = {"__main__", "timing"}


def describe(row: Row) -> str:
    line = f"{row.work:<64} {row.ms:>10,.3f} {row.unit}"
    if row.peer_ms is not None:
        ratio = row.peer_ms / row.ms
        line += f"  {row.peer} {row.peer_ms:,.3f} {row.unit}  {ratio:,.2f}x"
        if row.target:
            line += f"  (target {row.target:g}x{'' if ratio >= row.target else ', MISSED'})"
    return line


def machine() -> str:
    packages = ("numpy", "pokerfast", "xiapl", "pokerkit", "treys")
    versions = ", ".join(f"{name} {version(name)}" for name in packages)
    system = f"{platform.system()} on {platform.machine()} with {os.cpu_count()} cores"
    return f"{system}, Python {platform.python_version()}, {versions}"


def main(chosen: list[str]) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Before NumPy loads: every timing is of one thread.
    topics = [
        module.name for module in pkgutil.iter_modules([str(HERE)]) if module.name not in HELPERS
    ]
    if unknown := set(chosen) - set(topics):
        sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(topics)}.")
    results: dict[str, list[dict[str, object]]] = {}
    for topic in chosen or topics:
        print(f"\n{topic}")
        for row in import_module(f"build_scripts.benchmarks.{topic}").rows():
            print(describe(row), flush=True)
            rounded = {
                k: float(f"{v:.4g}") if isinstance(v, float) else v for k, v in asdict(row).items()
            }
            results.setdefault(topic, []).append(rounded)
    if not chosen:
        report = json.dumps({"machine": machine(), "topics": results}, indent=1)
        RESULTS.write_text(report + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
