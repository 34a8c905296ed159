"""The one error that bad input raises."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Input that cannot be used. The message names the offending text and what would work.

    Attributes:
        field: The argument at fault, where it is known.
        index: The entry at fault, counted from 0, where that argument is a list.
    """

    def __init__(self, message: str, field: str | None = None, index: int | None = None) -> None:
        super().__init__(message)
        self.field = field
        self.index = index


@contextmanager
def blame(field: str, index: int | None = None) -> Iterator[None]:
    """Attribute any InputError to `field`, so that a form can show it in the right place."""
    try:
        yield
    except InputError as error:
        error.field, error.index = field, index
        raise


def quote(text: object, limit: int = 40) -> str:
    """A user's text as a message shows it: in quotes, short, and free of control characters."""
    if isinstance(text, int) and text.bit_length() > 4 * limit:
        return f"a number of over {limit} digits"
    try:
        whole = str(text)
    except ValueError:  # Python refuses to print a very long integer, wherever it lies.
        return "a value with thousands of digits"
    shown = "".join(c if c.isprintable() else " " for c in whole[:limit])
    return f"“{shown}{'…' if len(whole) > limit else ''}”"
