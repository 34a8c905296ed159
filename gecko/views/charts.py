"""Charts as inline SVG and HTML. They are laid out in percentages, so they fit any width."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor, log10
from typing import Literal, TypeAlias

from gecko.probability.inexact import Estimate, Root
from gecko.probability.printing import decimal, percent
from gecko.views.blocks import Block
from gecko.views.cells import Chance, Json, Number, Quantity, Value, cell
from gecko.views.markup import Child, Html, tag
from gecko.views.tables import Table

Point: TypeAlias = Quantity | float | None

MAX_DRAWN = 400  # More points than this are closer together than pixels.
MAX_DOTS = 32
COLOURS = 8


def legend(names: Sequence[str]) -> Html | None:
    """A key to the series colours, if there is more than one."""
    keys = [tag("li", name, class_=f"s{i % COLOURS}") for i, name in enumerate(names)]
    return tag("ul", keys, class_="legend") if len(keys) > 1 else None


def _shown(point: Point, as_percent: bool, brief: bool = False) -> Value:
    if isinstance(point, float):
        return f"≈ {percent(point) if as_percent else decimal(point)}"
    if point is None:
        return None
    if as_percent and not isinstance(point, Root):
        return Chance(point if isinstance(point, Estimate) else Fraction(point), brief=brief)
    return Number(point, brief=brief)


class Charted(Block):
    """A picture of a table. The table is its text equivalent, its JSON and its CSV."""

    table: Table

    def text(self) -> str:
        return self.table.text()

    def brief(self) -> str:
        return self.table.brief()

    def json(self) -> dict[str, Json]:
        return self.table.json()

    def files(self) -> Mapping[str, Callable[[], bytes]]:
        return self.table.files()

    def figure(self, *picture: Child, kind: str) -> Html:
        caption = tag("figcaption", self.table.title)
        return tag(
            "figure",
            caption,
            picture,
            self.table.folded_html("The numbers"),
            class_=f"block {kind}",
        )


class Axis:
    """A span of values, with round numbers to mark on it."""

    def __init__(self, low: float, high: float, whole: bool = False, widen: bool = False) -> None:
        high = high if high > low else low + 1
        unit = 10.0 ** floor(log10((high - low) / 5))
        self.step = next(unit * k for k in (1, 2, 5, 10) if (high - low) / (unit * k) <= 6)
        self.step = max(self.step, 1) if whole else self.step
        if widen:
            low = floor(low / self.step + 1e-9) * self.step
            high = ceil(high / self.step - 1e-9) * self.step
        self.low, self.high = low, high

    def place(self, value: float) -> float:
        """From 0 at the low end to 100 at the high end."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def ticks(self, as_percent: bool) -> Iterator[tuple[float, str]]:
        size = max(abs(self.low), abs(self.high))
        scale, suffix = (1e-6, "M") if size >= 2e6 else (1e-3, "k") if size >= 2e4 else (1, "")
        if as_percent:
            scale, suffix = 100, "%"
        places = max(0, -floor(log10(self.step * scale) + 1e-9))
        for k in range(ceil(self.low / self.step - 1e-9), floor(self.high / self.step + 1e-9) + 1):
            yield self.place(k * self.step), decimal(k * self.step * scale, places) + suffix


class Chart(Charted):
    """Series of values over a numeric axis.

    Args:
        title: Says what the vertical axis measures.
        x_label: Names the horizontal axis.
        x: Rising positions.
        series: For each name, a value at each position. None leaves a gap.
        kind: How to draw them.
        percent: Whether the values are chances.
        x_percent: Whether the positions are.
        y_range: The span of the vertical axis. By default it fits the values and includes 0.
        marks: Labelled vertical lines, such as a mean.
        band: A shaded span of positions, such as the mean less and plus one deviation.
        table: The text equivalent, where the series alone would make a poor one.
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        x: Sequence[int | Fraction | float],
        series: Mapping[str, Sequence[Point]],
        *,
        kind: Literal["lines", "steps", "bars"] = "lines",
        percent: bool = True,
        x_percent: bool = False,
        y_range: tuple[float, float] | None = None,
        marks: Mapping[str, float] | None = None,
        band: tuple[float, float] | None = None,
        table: Table | None = None,
    ) -> None:
        self.x_label, self.x, self.series, self.kind = x_label, x, series, kind
        self.percent, self.x_percent, self.y_range = percent, x_percent, y_range
        self.marks, self.band = marks or {}, band
        self.table = table or Table(title, [x_label, *series], self._rows)

    def _rows(self) -> Iterator[list[Value]]:
        for x, *points in zip(self.x, *self.series.values(), strict=True):
            yield [
                _shown(x, self.x_percent, brief=True),
                *(_shown(y, self.percent) for y in points),
            ]

    def html(self) -> Html:
        xs = [float(x) for x in self.x]
        lines = [
            [(x, float(y)) for x, y in zip(xs, ys, strict=True) if y is not None]
            for ys in self.series.values()
        ]
        heights = [0.0, *(y for line in lines for _, y in line)]
        gap = min((b - a for a, b in pairwise(xs) if b > a), default=1.0)
        span = (max(xs) - min(xs)) or gap
        pad = max(gap, span / 200) * 0.6 if self.kind == "bars" else 0
        across = Axis(min(xs) - pad, max(xs) + pad, whole=all(isinstance(x, int) for x in self.x))
        low, high = self.y_range or (min(heights), max(heights))
        up = Axis(low, high if high - low > 1e-300 else low + 1, widen=True)
        width = max(100 * gap / (across.high - across.low), 0.5)
        paths = [self._path(_thinned(line), across, up, width, i) for i, line in enumerate(lines)]
        y_ticks = list(up.ticks(self.percent))
        drawing = tag(
            "svg",
            self._guides(across, y_ticks),
            tag("svg", paths, viewBox="0 0 100 100", preserveAspectRatio="none"),
            self._dots(lines, across, up) if self.kind == "lines" and len(xs) <= MAX_DOTS else None,
            self._marks(across),
            self._tooltips(across, width) if len(xs) <= MAX_DOTS else None,
            role="img",
            aria_label=f"{self.table.title}, by {self.x_label}. The numbers follow in a table.",
        )
        margin = max(len(label) for _, label in y_ticks) + 2
        plot = tag("div", drawing, class_="plot", style=f"padding-left:{margin}ch")
        return self.figure(
            legend(list(self.series)), plot, tag("p", self.x_label, class_="axis"), kind="chart"
        )

    def _guides(self, across: Axis, y_ticks: list[tuple[float, str]]) -> Iterator[Html]:
        if self.band:
            left, right = (min(max(across.place(end), 0), 100) for end in self.band)
            yield tag(
                "rect", x=f"{left}%", width=f"{right - left:.2f}%", height="100%", class_="band"
            )
        for place, label in y_ticks:
            y = f"{100 - place:.2f}%"
            yield tag("line", x2="100%", y1=y, y2=y, class_="rule")
            yield tag("text", label, y=y, dx=-6, dy=4, text_anchor="end")
        for place, label in across.ticks(self.x_percent):
            yield tag("text", label, x=f"{place}%", y="100%", dy=17, text_anchor="middle")

    def _path(
        self, line: list[tuple[float, float]], across: Axis, up: Axis, width: float, index: int
    ) -> Html:
        points = [(across.place(x), round(100 - up.place(y), 2)) for x, y in line]
        if self.kind == "bars":
            bar = 0.84 * width / len(self.series)
            shift, base = index * bar - 0.42 * width, round(100 - up.place(0), 2)
            path = "".join(
                f"M{x + shift:.2f} {base}V{y}h{bar:.2f}V{base}z" for x, y in points if y != base
            )
        else:
            move = "H{}V{}" if self.kind == "steps" else "L{} {}"
            path = "".join(
                (move if i else "M{} {}").format(*point) for i, point in enumerate(points)
            )
        return tag(
            "path", d=path, class_=f"{'bars' if self.kind == 'bars' else 'line'} s{index % COLOURS}"
        )

    def _dots(
        self, lines: list[list[tuple[float, float]]], across: Axis, up: Axis
    ) -> Iterator[Html]:
        for index, line in enumerate(lines):
            for x, y in line:
                cx, cy = f"{across.place(x)}%", f"{100 - up.place(y):.2f}%"
                yield tag("circle", cx=cx, cy=cy, r=3, class_=f"s{index % COLOURS}")

    def _marks(self, across: Axis) -> Iterator[Html]:
        for row, (label, value) in enumerate(self.marks.items()):
            place = across.place(float(value))
            if 0 <= place <= 100:
                x, (anchor, dx) = f"{place}%", ("start", 5) if place < 60 else ("end", -5)
                yield tag("line", x1=x, x2=x, y2="100%", class_="mark")
                yield tag(
                    "text", label, x=x, dx=dx, y=12 + 15 * row, text_anchor=anchor, class_="mark"
                )

    def _tooltips(self, across: Axis, width: float) -> Iterator[Html]:
        for x, *points in zip(self.x, *self.series.values(), strict=True):
            lines = [f"{self.x_label}: {cell(_shown(x, self.x_percent, brief=True)).text()}"]
            for name, y in zip(self.series, points, strict=True):
                lines.append(f"{name}: {cell(_shown(y, self.percent, brief=True)).text()}")
            left = max(across.place(float(x)) - width / 2, 0)
            size = f"{min(width, 100 - left):.2f}%"
            yield tag(
                "rect",
                tag("title", "\n".join(lines)),
                x=f"{left:.2f}%",
                width=size,
                height="100%",
                class_="hover",
            )


def _thinned(line: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """At most about MAX_DRAWN points, keeping both ends and each stretch's peak."""
    if len(line) <= MAX_DRAWN:
        return line
    step = ceil(len(line) / MAX_DRAWN)
    peaks = (
        max(line[i : i + step], key=lambda point: abs(point[1]))
        for i in range(1, len(line) - 1, step)
    )
    return [line[0], *peaks, line[-1]]


class Bars(Charted):
    """Horizontal bars for named things: for each series, one value for each label."""

    def __init__(
        self,
        title: str,
        label: str,
        labels: Sequence[Value],
        series: Mapping[str, Sequence[Point]],
        *,
        percent: bool = True,
        table: Table | None = None,
    ) -> None:
        self.series, self.percent = series, percent
        self.rows = list(zip(labels, zip(*series.values(), strict=True), strict=True))
        shown = ([name, *(_shown(x, percent) for x in points)] for name, points in self.rows)
        self.table = table or Table(title, [label, *series], shown)

    def html(self) -> Html:
        longest = max((abs(float(x or 0)) for _, points in self.rows for x in points), default=0)

        def bar(index: int, point: Point) -> Html:
            size = float(point or 0) / (longest or 1)
            classes = f"bar s{index % COLOURS}{' negative' if size < 0 else ''}"
            value = cell(_shown(point, self.percent, brief=True)).html()
            return tag("dd", value, class_=classes, style=f"--size:{abs(size):.4f}")

        rows = (
            tag("div", tag("dt", cell(name).html()), (bar(*pair) for pair in enumerate(points)))
            for name, points in self.rows
        )
        return self.figure(
            legend(list(self.series)),
            tag("dl", rows, class_="barlist", style=f"--bars:{len(self.series)}"),
            kind="chart",
        )
