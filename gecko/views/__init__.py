"""What a result looks like: blocks that render to HTML, terminal text and JSON."""

from gecko.views.blocks import Block, Call, Download, Figures, Hands, Heading, Note, View
from gecko.views.cells import Chance, Hand, Number, Phrase, Ratio, Undefined, Value
from gecko.views.charts import Bars, Chart
from gecko.views.maps import Tile, TileMap, deck_map, hand_map
from gecko.views.tables import Table

__all__ = [
    "Bars",
    "Block",
    "Call",
    "Chance",
    "Chart",
    "Download",
    "Figures",
    "Hand",
    "Hands",
    "Heading",
    "Note",
    "Number",
    "Phrase",
    "Ratio",
    "Table",
    "Tile",
    "TileMap",
    "Undefined",
    "Value",
    "View",
    "deck_map",
    "hand_map",
]
