"""Tables, and their CSV form."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import TypeAlias

from gecko.probability.inexact import Estimate, Root
from gecko.probability.printing import columns, ratio, significant
from gecko.views.blocks import BRIEF_ROWS, Block, download_button
from gecko.views.cells import Cell, Json, Undefined, Value, cell
from gecko.views.markup import Html, tag

Rows: TypeAlias = Iterable[Sequence[Value]]

# A page shows rows up to this much markup, which keeps a repaint quick. The CSV has them all.
PAGE_BUDGET = 60_000
FOLDED_BUDGET = 12_000


class Table(Block):
    """Rows under headings; the first cell of each row labels it.

    Args:
        title: Also names the CSV file, so it is unique within a view.
        head: The column headings.
        rows: The rows, or a function that yields them, so that costly rows are made as needed.
        folded: Whether the table starts closed.
        highlight: The positions of rows to stress.
    """

    def __init__(
        self,
        title: str,
        head: Sequence[str],
        rows: Rows | Callable[[], Rows],
        *,
        folded: bool = False,
        highlight: Iterable[int] = (),
    ) -> None:
        self.title, self.head, self.folded = title, head, folded
        self.highlight = set(highlight)
        self._rows = rows if callable(rows) else list(rows).__iter__
        self.filename = "-".join(re.findall(r"[^\W_]+", title.lower()))[:80] + ".csv"

    def rows(self) -> Iterator[list[Cell]]:
        return ([cell(value) for value in row] for row in self._rows())

    def html(self) -> Html:
        if self.folded:
            return self.folded_html(self.title)
        return tag("figure", tag("figcaption", self.title), self._body(PAGE_BUDGET), class_="block")

    def folded_html(self, summary: str) -> Html:
        return tag("details", tag("summary", summary), self._body(FOLDED_BUDGET), class_="block")

    def _body(self, budget: int) -> tuple[Html, Html]:
        shown: list[list[Html]] = []
        numeric: set[int] = set()
        more = None
        for row in self.rows():
            if budget < 0:
                more = f"The top {len(shown):,} rows. The CSV has every row. "
                break
            numeric.update(i for i, value in enumerate(row) if i and value.quantity is not None)
            shown.append([value.html() for value in row])
            budget -= sum(len(value) + 20 for value in shown[-1])
        lines = (
            tag(
                "tr",
                tag("th", label, scope="row"),
                (
                    tag("td", value, class_="n" if i in numeric else None)
                    for i, value in enumerate(values, 1)
                ),
                class_="stress" if index in self.highlight else None,
            )
            for index, (label, *values) in enumerate(shown)
        )
        head = (
            tag("th", name, scope="col", class_="n" if i in numeric else None)
            if name
            else tag("td")
            for i, name in enumerate(self.head)
        )
        table = tag("table", tag("thead", tag("tr", head)), tag("tbody", lines), class_="sheet")
        return (
            tag(
                "div",
                table,
                class_="scroll" + " long" * (len(shown) > BRIEF_ROWS),
                tabindex=0,
                role="group",
                aria_label=self.title,
            ),
            tag("p", more, download_button("CSV", self.filename), class_="foot"),
        )

    def text(self, limit: int | None = None) -> str:
        lines = [[value.text() for value in row] for row in islice(self.rows(), limit)]
        return f"{self.title}\n{columns([self.head, *lines])}"

    def brief(self) -> str:
        long = next(islice(self._rows(), BRIEF_ROWS, None), None) is not None
        return f"{self.text(5)}\n… more rows" if long else self.text()

    def json(self) -> dict[str, Json]:
        rows: list[Json] = [[value.json() for value in row] for row in self.rows()]
        return {"type": "table", "title": self.title, "columns": list(self.head), "rows": rows}

    def files(self) -> dict[str, Callable[[], bytes]]:
        return {self.filename: lambda: self.csv().encode("utf-8-sig")}

    def csv(self) -> str:
        """A column of fractions comes twice: as decimals for a spreadsheet, then exactly."""
        import csv
        import io

        rows = list(self.rows())
        doubled = {
            i
            for row in rows
            for i, value in enumerate(row)
            if isinstance(value.quantity, Fraction | Estimate | Root)
        }
        out = io.StringIO()
        writer = csv.writer(out)
        for row in [None, *rows]:
            pairs = (
                [(_inert(name), _inert(f"{name} (exact)")) for name in self.head]
                if row is None
                else map(_fields, row)
            )
            writer.writerow(f for i, pair in enumerate(pairs) for f in pair[: 1 + (i in doubled)])
        return out.getvalue()


def _fields(value: Cell) -> tuple[str, str]:
    match value.quantity:
        case None:
            return "" if isinstance(value, Undefined) else _inert(value.text()), ""
        case Estimate() as estimate:
            return repr(estimate.value), str(estimate)
        case Root() as root:
            return significant(root.approximate()), str(root)
        case int(count):
            return ratio(count), ratio(count)
        case exact:
            return significant(exact), ratio(exact)


def _inert(text: str) -> str:
    """Keep a spreadsheet from reading text as a formula."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
