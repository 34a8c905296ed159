"""All 7,462 hand values: each one's descriptor, and its count among hands of 1 to 7 cards."""

import csv
import io

from gecko.holdem.cards import RANKS
from gecko.holdem.counting import cumulative_counts, value_counts
from gecko.holdem.values import VALUES


def hand_values() -> bytes:
    counts = {f"n{n}": value_counts(n) for n in range(1, 8)} | {"cumulative": cumulative_counts()}
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["value", "cactus_kev", "category", "ranks", "name", *counts])
    for value in VALUES:
        ranks = " ".join(RANKS[rank] for rank in value.ranks)
        row = [int(value), value.cactus_kev, value.category, ranks, value.name]
        writer.writerow(row + [column[value] for column in counts.values()])
    return out.getvalue().encode()


FILES = {"data/hand_values.csv": hand_values}
