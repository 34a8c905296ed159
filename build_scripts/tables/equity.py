"""The 169 starting hands against one random hand: wins, ties and exact equity, best first."""

from gecko.holdem.equity.matchups import matchups_bytes
from gecko.holdem.equity.starting_hands import starting_hands
from gecko.probability.printing import decimal, ratio


def _starting_hands() -> bytes:
    lines = ["rank,hand,combos,wins,ties,deals,equity,equity_percent"]
    for rank, hand in enumerate(starting_hands(), 1):
        counts = hand.combos, hand.wins, hand.ties, hand.deals
        shares = ratio(hand.equity), decimal(100 * hand.equity, 4, trim=False)
        lines.append(",".join(map(str, (rank, hand.name, *counts, *shares))))
    return _text(lines)


def _text(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


# The others are made from the matchups, so those come first.
FILES = {
    "gecko/holdem/data/matchups.bin": matchups_bytes,
    "gecko/holdem/data/ranking.txt": lambda: _text([hand.name for hand in starting_hands()]),
    "data/starting_hands.csv": _starting_hands,
}
