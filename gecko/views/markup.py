"""HTML that is escaped by construction: text becomes markup only by passing through `tag`."""

from collections.abc import Iterable
from functools import cache
from html import escape
from typing import TypeAlias


class Html(str):
    """Text that is already safe markup."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"
Attribute: TypeAlias = str | int | bool | None

_VOID = frozenset({"input", "br", "wbr"})


def join(*children: Child) -> Html:
    """Children one after another. Plain text is escaped, and None is left out."""
    return Html(_flatten(children))


def _flatten(children: Iterable[Child]) -> str:
    text = ""
    for child in children:
        if type(child) is Html:
            text += child
        elif isinstance(child, str):
            text += escape(child, False)
        elif child is not None:
            text += _flatten(child)
    return text


def tag(element: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element. `class_` gives `class`, `data_x` gives `data-x`; None and False give nothing.

    >>> tag("b", "<i>", class_="big", hidden=True)
    '<b class="big" hidden>&lt;i&gt;</b>'
    """
    start = element
    for key, value in attributes.items():
        if value is True:
            start += _name(key)
        elif value is not None and value is not False:
            start += f'{_name(key)}="{escape(str(value))}"'
    if element in _VOID:
        return Html(f"<{start}>")
    return Html(f"<{start}>{_flatten(children)}</{element}>")


@cache
def _name(key: str) -> str:
    return " " + key.rstrip("_").replace("_", "-")
