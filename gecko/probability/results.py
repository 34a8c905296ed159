"""What lets every result print as a small table, in a terminal and in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction

from gecko.probability.inexact import Estimate
from gecko.probability.printing import columns, decimal, fold, percent, ratio


class Result(ABC):
    """Base of the frozen dataclasses that calls return. Declare them with `repr=False`."""

    @abstractmethod
    def summary(self) -> Sequence[Sequence[str]]:
        """The rows to print, headings on top."""

    def __repr__(self) -> str:
        return columns(self.summary())

    def _repr_html_(self) -> str:
        from html import escape

        def row(tag: str, cells: Sequence[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        head, *body = self.summary()
        rows = "".join(row("td", cells) for cells in body)
        return f"<table><thead>{row('th', head)}</thead><tbody>{rows}</tbody></table>"


def chance_text(x: Fraction | Estimate | None) -> str:
    """A probability as `74.67% (56/75)`, or as `≈ 74.67% ± 0.05%`."""
    if x is None:
        return "undefined"
    if isinstance(x, Estimate):
        return f"≈ {percent(x.value)} ± {percent(x.error)}"
    return percent(x) if x.denominator == 1 else f"{percent(x)} ({fold(ratio(x))})"


def number_text(x: Fraction | Estimate | None, places: int = 3) -> str:
    """Any other quantity as `1,433.333 (4300/3)`, or as `≈ 1,433.333 ± 0.002`."""
    if x is None:
        return "undefined"
    if isinstance(x, Estimate):
        return f"≈ {decimal(x.value, places)} ± {decimal(x.error, places)}"
    return decimal(x) if x.denominator == 1 else f"{decimal(x, places)} ({fold(ratio(x))})"
