"""The 169 classes of starting hand by exact equity against a random hand, best first. No NumPy.

The file is the order of `gecko.holdem.equity.starting_hands`.
"""

from pathlib import Path

PATH = Path(__file__).parent / "data" / "ranking.txt"

RANKING = tuple(PATH.read_text(encoding="utf-8").split())
