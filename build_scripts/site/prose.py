"""Python in a page's Markdown, so that every number in the text comes from the core.

- A fence marked `python run` runs unseen. One marked `python show` is also printed, followed by
  the value of its closing expression.
- `{{ expression }}` becomes its value: a figure in prose, TeX inside a formula, or a whole block.
"""

import re
from fractions import Fraction
from math import comb
from typing import Any

import gecko
from build_scripts.runtime.browser_playground import execute
from build_scripts.site.formulas import typeset
from gecko import views
from gecko.explorers import load
from gecko.explorers.framework.element import element_html, query
from gecko.holdem.cards import parse_cards
from gecko.probability.printing import ratio
from gecko.probability.results import Result
from gecko.views import Block, Chance, Hand, Number, Ratio
from gecko.views.cells import Cell, cell
from gecko.views.markup import Html, tag

_CODE = re.compile(
    r"^```(?P<info>[^\n]*)\n(?P<body>.*?)^```$|\{\{ (?P<expression>.+?) \}\}",
    re.MULTILINE | re.DOTALL,
)
_SLOT = r"GECKOVALUE(\d+)X"


class Prose:
    """One page's Python. Values wait in numbered slots while Markdown converts the text."""

    def __init__(self, name: str, root: str, **extra: object) -> None:
        self.name, self.root = name, root
        self.values: list[Any] = []
        self.explorers: list[str] = []
        self.namespace: dict[str, Any] = {
            **{name: getattr(views, name) for name in views.__all__},
            "gecko": gecko,
            "Fraction": Fraction,
            "comb": comb,
            "pct": lambda x, places=1: Chance(x, places, brief=True),
            "num": lambda x, places=2, form="{}": Number(x, places, form, brief=True),
            "frac": Ratio,
            "cards": lambda text: Hand(parse_cards(text)),
            "explorer": self._explorer,
            "link": self._link,
            **extra,
        }

    def _explorer(self, name: str, /, **inputs: str | list[str]) -> Html:
        if name in self.explorers:
            raise ValueError(
                f"{self.name} has two {name} explorers, which would share one address."
            )
        self.explorers.append(name)
        return element_html(load(name), inputs, data_search_exclude=True)

    def _link(self, words: str, name: str, /, **inputs: str | list[str]) -> Html:
        """A link that sets an explorer: the one above it on this page, or else its own page."""
        explorer = load(name)
        explorer.read(inputs).arguments()
        page = "" if name in self.explorers else f"{self.root}tools/{name}/"
        return tag("a", words, href=page + query(explorer, inputs), class_="try")

    def run(self, markdown: str) -> str:
        """Markdown with its Python run, and a slot for each value."""

        def replace(found: re.Match[str]) -> str:
            if found["expression"]:
                value = eval(f"({found['expression']})", self.namespace)
                return value if type(value) is str else self._slot(value)
            if found["info"] not in ("python run", "python show"):
                return found[0]
            value = execute(found["body"], self.name, self.namespace)
            if found["info"] == "python run":
                return ""
            shown = "" if value is None else f"\n\n{self._slot(_displayed(value))}"
            return f"```python\n{found['body']}```{shown}"

        return _CODE.sub(replace, markdown)

    def _slot(self, value: object) -> str:
        if value is None:
            raise ValueError(f"An expression in {self.name} has no value.")
        self.values.append(value)
        return f"GECKOVALUE{len(self.values) - 1}X"

    def fill(self, page: str) -> str:
        """HTML with its formulas typeset and its slots filled."""
        page = typeset(
            page, lambda tex: re.sub(_SLOT, lambda slot: _tex(self.values[int(slot[1])]), tex)
        )

        def value_html(slot: re.Match[str]) -> str:
            alone, inside, punctuation = slot.groups("")
            value = self.values[int(alone or inside)]
            if isinstance(value, Block):
                return tag("div", value.html(), class_="gecko view", data_search_exclude=True)
            if isinstance(value, Html):
                return value + punctuation
            # Punctuation goes inside, so that it cannot wrap away from cards or a fraction.
            markup = tag("span", cell(value).html(), punctuation, class_="gecko in-prose")
            return tag("p", markup) if alone else markup

        return re.sub(rf"<p>{_SLOT}</p>|{_SLOT}([,.:;?]?)", value_html, page)


def _displayed(value: object) -> object:
    """The value of a closing expression, as a notebook would show it."""
    if isinstance(value, Block):
        return value
    shown = Html(value._repr_html_()) if isinstance(value, Result) else tag("pre", repr(value))
    return tag("div", shown, class_="output", tabindex=0)


def _tex(value: Any) -> str:
    if isinstance(value, Ratio):
        value = value.quantity
    if isinstance(value, Fraction) and value.denominator > 1:
        top, bottom = ratio(abs(value)).split("/")
        return rf"{'-' * (value < 0)}\frac{{{top}}}{{{bottom}}}"
    text = value.text() if isinstance(value, Cell) else f"{int(value):,}"
    return text.replace(",", "{,}").replace("%", r"\%").replace("$", r"\$")
