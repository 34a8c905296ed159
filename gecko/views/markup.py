"""HTML that is escaped by construction: text becomes markup only by passing through `tag`."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Text that is already safe markup."""

    __slots__ = ()


Child: TypeAlias = "str | Iterable[Child] | None"

_VOID = frozenset({"input", "br", "wbr"})


def join(*children: Child) -> Html:
    """Children one after another. Plain text is escaped, and None is left out."""
    parts: list[str] = []
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child, quote=False))
        elif child is not None:
            parts.append(join(*child))
    return Html("".join(parts))


def tag(element: str, /, *children: Child, **attributes: str | int | bool | None) -> Html:
    """An element. `class_` gives `class`, `data_x` gives `data-x`; None and False give nothing.

    >>> tag("b", "<i>", class_="big", hidden=True)
    '<b class="big" hidden>&lt;i&gt;</b>'
    """
    start = element
    for key, value in attributes.items():
        if value is not None and value is not False:
            name = key.rstrip("_").replace("_", "-")
            start += f" {name}" if value is True else f' {name}="{escape(str(value))}"'
    if element in _VOID:
        return Html(f"<{start}>")
    return Html(f"<{start}>{join(*children)}</{element}>")
