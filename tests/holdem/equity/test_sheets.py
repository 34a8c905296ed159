"""Sheets of boards against the exact count."""

import numpy as np
import pytest

from gecko.holdem.equity.dealer import Lattice
from gecko.holdem.equity.known import count_known
from gecko.holdem.equity.sheets import Sheets
from gecko.holdem.equity.spot import read_spot
from gecko.holdem.equity.tallies import ALL

HANDS = ["AhKh", "2h2c", "AsKd", "7s6s"]


def played(board, dead, boards, deals):
    """[seat, row]: sums over the sheets, which are not told the hands in advance; the truth."""
    known = read_spot(HANDS, board, dead)
    sheets = Sheets(read_spot(["random"] * 4, board, dead), Lattice(), boards)
    hands = np.array([seat.combos for seat in known.seats]).repeat(deals, axis=1)
    return sheets.play(hands).sum(axis=2).T, np.array(count_known(known))[:, :, 0]


@pytest.mark.parametrize(
    ("board", "sheets"),
    [("Qh9h3h", 17), ("Qs9s3c", 17), ("Qc9c3c5c", 1), ("QsJsTs3s8s", 1), ("QdJcTs3s8h", 1)],
)
def test_the_sheets_hold_each_runout_once(board, sheets):
    found, exact = played(board, "4d5d", 0, sheets)
    assert found.tolist() == exact.tolist()


@pytest.mark.parametrize("dead", ["", "QhQsQd JhJs 3c3d3h3s Th"])
def test_boards_before_the_flop_are_drawn_fairly(dead):
    found, exact = played("", dead, 64 * 500, 500)
    assert found[:, :2] / found[0, ALL] == pytest.approx(exact[:, :2] / exact[0, ALL], abs=0.01)
