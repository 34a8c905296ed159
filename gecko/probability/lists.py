"""Check the lists that Python callers pass, before their entries are read."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from gecko.probability.errors import InputError, quote

MAX_LIST_LENGTH = 100_000


def listed(items: Any, example: str) -> list[Any]:
    """The entries of a list, tuple, array or generator. `example` shows one that would work."""
    if isinstance(items, set | frozenset):
        raise InputError(f"A set has no order and drops repeats. Use a list, such as {example}.")
    try:
        entries = None if isinstance(items, bytes | Mapping) else iter(items)
    except TypeError:
        entries = None
    if entries is None:
        raise InputError(f"{quote(items)} is not a list, such as {example}.")
    if len(found := list(islice(entries, MAX_LIST_LENGTH + 1))) > MAX_LIST_LENGTH:
        raise InputError(f"This list is too long: it has over {MAX_LIST_LENGTH:,} entries.")
    return found


def paired(items: Any, example: str) -> list[tuple[Any, Any]]:
    """The items of a mapping, or a list of pairs."""
    pairs = []
    for item in listed(items.items() if isinstance(items, Mapping) else items, example):
        parts = [] if isinstance(item, str) else listed(item, example)
        if len(parts) != 2:
            raise InputError(f"{quote(item)} is not a pair. Try a form like {example}.")
        pairs.append((parts[0], parts[1]))
    return pairs
