"""Two more ways to show a chance in a view: as odds, and rounded for a crowded table."""

from fractions import Fraction

from gecko.probability.inexact import Estimate
from gecko.probability.odds import odds_parts, odds_text
from gecko.probability.printing import percent, ratio
from gecko.views.cells import Cell, Chance
from gecko.views.markup import Html, tag


class OddsCell(Cell):
    """Odds scaled to 1, beside the same odds in whole numbers."""

    quantity: Fraction

    def __init__(self, odds: Fraction) -> None:
        self.quantity = odds

    def html(self) -> Html:
        scaled, whole = odds_parts(self.quantity)
        beside = (" ", tag("span", whole, class_="fraction")) if whole else None
        rounded = tag("span", scaled, class_="rounded")
        return tag("data", rounded, beside, value=ratio(self.quantity))

    def text(self) -> str:
        return odds_text(self.quantity)


def odds_cell(odds: Fraction | None) -> OddsCell | None:
    """A cell for odds that may be undefined."""
    return None if odds is None else OddsCell(odds)


class CrowdedChance(Chance):
    """A percentage alone. A long fraction, or an estimate's error, is left to the CSV and JSON."""

    def html(self) -> Html:
        x = self.quantity
        short = isinstance(x, Fraction) and x.denominator.bit_length() < 400
        return super().html() if short else tag("span", self.text(), class_="rounded")

    def text(self) -> str:
        mark = "≈ " if isinstance(self.quantity, Estimate) else ""
        return mark + percent(float(self.quantity), self.places)
