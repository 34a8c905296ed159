"""Grids of coloured tiles: the 13x13 starting hands, the deck, or any other."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gecko.holdem.cards import DECK, SUITS, Card
from gecko.views.cells import card_face
from gecko.views.charts import COLOURS, Charted, legend
from gecko.views.markup import Html, tag
from gecko.views.tables import Table

GRID_CARDS = tuple(
    DECK[4 * rank + suit] for suit in reversed(range(4)) for rank in reversed(range(13))
)


class Tile(NamedTuple):
    """How one square looks. With neither `shade` nor `series` it is left blank.

    Attributes:
        text: A short figure under the label.
        shade: From 0, cold, to 1, hot.
        series: A series colour, in place of a shade.
        marked: Whether it carries a ring and a star.
        detail: Shown on hover, and read out.
        chosen: Whether it is the reader's present choice.
        writes: The text that choosing it gives the map's input, if that is not its label.
    """

    text: str = ""
    shade: float | None = None
    series: int | None = None
    marked: bool = False
    detail: str = ""
    chosen: bool = False
    writes: str | None = None


class TileMap(Charted):
    """Tiles in rows, with `table` as their title and text equivalent.

    Args:
        table: The numbers behind the colours.
        tiles: Each label's tile, row by row. None marks a square that is out of play.
        columns: Tiles in a row.
        scale: Words for shades 0 and 1.
        keys: Names of the series colours.
        sets: An input that takes a tile's label when the reader chooses it.
    """

    def __init__(
        self,
        table: Table,
        tiles: Mapping[str, Tile | None] | Mapping[Card, Tile | None],
        columns: int,
        *,
        scale: tuple[str, str] | None = None,
        keys: Sequence[str] = (),
        sets: str | None = None,
    ) -> None:
        self.table, self.tiles, self.columns = table, tiles, columns
        self.scale, self.keys, self.sets = scale, keys, sets

    def html(self) -> Html:
        grid = tag(
            "div",
            (self._tile(label, tile) for label, tile in self.tiles.items()),
            class_="tiles",
            style=f"--columns:{self.columns}",
            role="group" if self.sets else "img",
            aria_label=self.table.title,
            data_columns=self.columns if self.sets else None,
        )
        ramp = self.scale and tag("p", self.scale[0], tag("i"), self.scale[1], class_="ramp")
        return self.figure(legend(self.keys), grid, ramp, kind="map")

    def _tile(self, label: str | Card, tile: Tile | None) -> Html:
        if isinstance(label, Card):
            name = label.name
            face = tag(
                "span", card_face(label), class_=SUITS[label.suit], role="img", aria_label=name
            )
        else:
            face, name = tag("span", label), label
        if tile is None:
            return tag("span", class_="gone", data_label=str(label))
        classes = [
            "shaded" if tile.shade is not None else "",
            f"s{tile.series % COLOURS}" if tile.series is not None else "",
            "marked" * tile.marked,
            "chosen" * tile.chosen,
        ]
        detail = f"{name}: {tile.detail or tile.text}" if tile.detail or tile.text else name
        return tag(
            "button" if self.sets else "span",
            face,
            tag("small", tile.text) if tile.text else None,
            class_=" ".join(filter(None, classes)) or None,
            style=None
            if tile.shade is None
            else f"--shade:{100 * min(max(tile.shade, 0), 1):.0f}%",
            title=detail,
            **self._choice(str(label), tile),
        )

    def _choice(self, label: str, tile: Tile) -> dict[str, str | None]:
        if not self.sets:
            return {}
        return {
            "type": "button",
            "data_set": self.sets,
            "value": tile.writes or label,
            "aria_pressed": None if tile.writes else str(tile.chosen).lower(),
        }


def hand_map(
    table: Table,
    tiles: Mapping[str, Tile],
    *,
    scale: tuple[str, str] | None = None,
    sets: str | None = None,
) -> TileMap:
    """The 13x13 grid, from tiles keyed like "AKs". Hands without a tile are out of play."""
    from gecko.holdem.combos import CLASSES  # Here, so that pages without ranges start sooner.

    return TileMap(table, {hand: tiles.get(hand) for hand in CLASSES}, 13, scale=scale, sets=sets)


def deck_map(
    table: Table,
    tiles: Mapping[Card, Tile],
    *,
    scale: tuple[str, str] | None = None,
    keys: Sequence[str] = (),
    sets: str | None = None,
) -> TileMap:
    """The deck, a suit to a row. Cards without a tile are out of play."""
    return TileMap(
        table, {card: tiles.get(card) for card in GRID_CARDS}, 13, scale=scale, keys=keys, sets=sets
    )
