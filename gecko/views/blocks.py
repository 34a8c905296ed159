"""The parts of a view. Each renders itself to HTML, terminal text and JSON."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Literal

from gecko.probability.printing import columns, ratio
from gecko.views.cells import Hand, Json, Phrase, Value, cell
from gecko.views.markup import Html, join, tag

BRIEF_ROWS = 25


class Block(ABC):
    """One part of a view. On its own, it displays in a notebook or a terminal."""

    @abstractmethod
    def html(self) -> Html: ...

    @abstractmethod
    def text(self) -> str: ...

    @abstractmethod
    def json(self) -> dict[str, Json]: ...

    def brief(self) -> str:
        """The text for a terminal's screen, where a long table gives way to a line about it."""
        return self.text()

    def files(self) -> Mapping[str, Callable[[], bytes]]:
        """What the block offers for download, by file name. Each is made when it is asked for."""
        return {}

    def __repr__(self) -> str:
        return self.brief()

    def _repr_html_(self) -> str:
        from importlib.resources import files

        css = files("gecko.views").joinpath("views.css").read_text(encoding="utf-8")
        return tag("style", Html(css), data_gecko=True) + tag(
            "div", self.html(), class_="gecko view"
        )


def download_button(label: str, filename: str) -> Html:
    """A button that asks the live page for one of a block's `files`."""
    return tag("button", label, type="button", class_="small", data_download=filename)


class View(Block):
    """Blocks in order: what an explorer shows."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = blocks

    def html(self) -> Html:
        return join(block.html() for block in self.blocks)

    def text(self) -> str:
        return "\n\n".join(filter(None, (block.text() for block in self.blocks)))

    def brief(self) -> str:
        return "\n\n".join(filter(None, (block.brief() for block in self.blocks)))

    def json(self) -> dict[str, Json]:
        return {"blocks": [block.json() for block in self.blocks]}

    def files(self) -> dict[str, Callable[[], bytes]]:
        return {name: make for block in self.blocks for name, make in block.files().items()}


class Heading(Block):
    """The title of the blocks that follow."""

    def __init__(self, title: str) -> None:
        self.title = title

    def html(self) -> Html:
        return tag("p", self.title, class_="heading")

    def text(self) -> str:
        return f"{self.title}\n{'=' * len(self.title)}"

    def json(self) -> dict[str, Json]:
        return {"type": "heading", "text": self.title}


class Note(Block):
    """A sentence or two, which may hold figures and cards."""

    def __init__(self, *parts: Value, tone: Literal["plain", "good", "warn"] = "plain") -> None:
        self.phrase, self.tone = Phrase(*parts), tone

    def html(self) -> Html:
        return tag("p", self.phrase.html(), class_=f"remark {self.tone}")

    def text(self) -> str:
        return self.phrase.text()

    def json(self) -> dict[str, Json]:
        return {"type": "note", "text": self.text()}


class Figures(Block):
    """Headline values by label. The live page reads its top Figures out to screen readers."""

    def __init__(
        self, figures: Mapping[str, Value], captions: Mapping[str, Value] | None = None
    ) -> None:
        self.figures = {label: cell(value) for label, value in figures.items()}
        self.captions = {label: cell(value) for label, value in (captions or {}).items()}

    def html(self) -> Html:
        def figure(label: str) -> Html:
            caption = self.captions.get(label)
            return tag(
                "div",
                tag("dt", label),
                tag("dd", self.figures[label].html()),
                tag("dd", caption.html(), class_="caption") if caption else None,
            )

        return tag("dl", map(figure, self.figures), class_="figures")

    def text(self) -> str:
        captions = {label: caption.text() for label, caption in self.captions.items()}
        return columns(
            [
                [label, value.text(), captions.get(label, "")]
                for label, value in self.figures.items()
            ]
        )

    def json(self) -> dict[str, Json]:
        figures: dict[str, Json] = {label: value.json() for label, value in self.figures.items()}
        return {"type": "figures", "figures": figures}


class Hands(Block):
    """A gallery of hands as cards. A long one scrolls."""

    def __init__(self, title: str, hands: Iterable[Hand]) -> None:
        self.title, self.hands = title, list(hands)

    def html(self) -> Html:
        hands = (hand.html() for hand in self.hands)
        gallery = tag(
            "div", hands, class_="gallery", tabindex=0, role="group", aria_label=self.title
        )
        return tag("figure", tag("figcaption", self.title), gallery, class_="block")

    def text(self) -> str:
        return "\n".join([self.title, *(hand.text() for hand in self.hands)])

    def brief(self) -> str:
        if len(self.hands) <= BRIEF_ROWS:
            return self.text()
        return f"{Hands(self.title, self.hands[:5]).text()}\n… {len(self.hands) - 5:,} more"

    def json(self) -> dict[str, Json]:
        return {
            "type": "hands",
            "title": self.title,
            "hands": [str(hand.cards) for hand in self.hands],
        }


class Download(Block):
    """A file that is made when the reader asks for it."""

    def __init__(self, label: str, filename: str, make: Callable[[], bytes]) -> None:
        self.label, self.filename, self.make = label, filename, make

    def html(self) -> Html:
        return tag("p", download_button(self.label, self.filename), class_="download")

    def text(self) -> str:
        return ""

    def json(self) -> dict[str, Json]:
        return {"type": "download", "file": self.filename}

    def files(self) -> dict[str, Callable[[], bytes]]:
        return {self.filename: self.make}


def literal(value: object) -> str:
    """Python source for an argument. Cards, ranges and fractions become text."""
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        return f"[{', '.join(map(literal, value))}]"
    if type(value) is dict:
        return f"{{{', '.join(f'{literal(k)}: {literal(v)}' for k, v in value.items())}}}"
    if value is None or type(value) in (bool, int):
        return repr(value)
    if isinstance(value, Fraction):
        return ratio(value) if value.denominator == 1 else f'"{ratio(value)}"'
    source = repr(str(value))
    return source if '"' in source else f'"{source[1:-1]}"'


class Call(Block):
    """The Python that gives the result. Each `{}` in the template takes one argument as a literal.

    Keywords go inside the template's closing parenthesis.

    >>> Call("gecko.compare_policies({}, {})", Fraction(3, 10), 10).source
    'import gecko\\n\\ngecko.compare_policies("3/10", 10)'
    """

    def __init__(self, template: str, /, *arguments: object, **keywords: object) -> None:
        source = template.format(*map(literal, arguments))
        if keywords:
            named = "".join(f", {name}={literal(value)}" for name, value in keywords.items())
            source = f"{source.removesuffix(')')}{named})"
        self.source = f"import gecko\n\n{source}"

    def html(self) -> Html:
        return tag(
            "details",
            tag("summary", "Python call"),
            tag("pre", self.source),
            tag(
                "button",
                "Open in the playground",
                type="button",
                class_="small",
                data_playground=True,
            ),
            class_="block call",
        )

    def text(self) -> str:
        return ""

    def json(self) -> dict[str, Json]:
        return {"type": "call", "python": self.source}
