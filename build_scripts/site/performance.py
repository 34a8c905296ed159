"""The performance page's tables, from the last full run of the benchmarks."""

import json
from math import floor, log10

from build_scripts.benchmarks.timing import RESULTS, Row
from gecko.probability.printing import decimal


def _rounded(x: float) -> str:
    return decimal(x, max(0, 2 - floor(log10(x))))


def benchmark_table(topic: str) -> str:
    """Markdown for one topic, or for "machine", the line that says where it ran."""
    results = json.loads(RESULTS.read_text(encoding="utf-8"))
    if topic == "machine":
        return str(results["machine"])
    rows = [Row(**row) for row in results["topics"][topic]]
    if not rows:
        raise ValueError(f"No timings of {topic}. Run: python3 build_scripts/dev.py bench")
    compared, alone = [], []
    for row in rows:
        ours = f"| {row.work} | {_rounded(row.ms)}&nbsp;{row.unit} |"
        if row.peer_ms is None:
            alone.append(ours)
            continue
        ratio = row.peer_ms / row.ms
        target = f"{row.target:g}×{'' if ratio >= row.target else ', missed'}" if row.target else ""
        peer = f"{row.peer}, {_rounded(row.peer_ms)}&nbsp;{row.unit}"
        compared.append(f"{ours} {peer} | **{_rounded(ratio)}×** | {target} |")
    tables = [
        ("| Work | Gecko | Beside | Ratio | Target |\n|---|--:|---|--:|--:|", compared),
        ("| Work | Gecko |\n|---|--:|", alone),
    ]
    return "\n\n".join("\n".join([head, *lines]) for head, lines in tables if lines)
