"""What draws and top pair keep of their heads-up equity against 1 to 5 opponents, on five flops."""

import csv
import io
from fractions import Fraction

from gecko.explorers.potential import LOOSE
from gecko.holdem.equity import equity
from gecko.probability.printing import decimal, ratio

HOLDINGS = ("nut flush draw", "low flush draw", "straight draw", "top pair")
# A flop of each texture, and a hand for each holding. Three suits allow no flush draw.
FLOPS = {
    "dry": ("Kd7c4s", (None, None, "6h5d", "KsQc")),
    "two-tone": ("Kh7h4s", ("AhJh", "9h8h", "6c5d", "KcQd")),
    "monotone": ("Kh7h4h", ("AhJc", "9h8c", "6c5d", "KcQd")),
    "connected": ("Th9h8s", ("Ah3h", "4h3h", "KcJd", "AcTd")),
    "paired": ("8h7h7s", ("AhJh", "4h3h", "Tc9d", "Ac8d")),
}
FIELDS = ("random", LOOSE)


def hero_equity(hand: str, board: str, field: str, opponents: int) -> Fraction:
    share = equity([hand, *[field] * opponents], board, exact=True).equity[0]
    assert isinstance(share, Fraction)
    return share


def multiway_profiles() -> bytes:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(
        ["texture", "board", "holding", "hand", "opponents", "equity", "kept", "exact", "field"]
    )
    for field in FIELDS:
        for texture, (board, hands) in FLOPS.items():
            for holding, hand in zip(HOLDINGS, hands, strict=True):
                shares = [hero_equity(hand, board, field, n) for n in range(1, 6)] if hand else []
                for n, share in enumerate(shares, 1):
                    rounded = (decimal(x, 6, trim=False) for x in (share, share / shares[0]))
                    writer.writerow(
                        [texture, board, holding, hand, n, *rounded, ratio(share), field]
                    )
    return out.getvalue().encode()


FILES = {"data/multiway_profiles.csv": multiway_profiles}
