"""Poker probability, exactly.

The public names are listed in __init__.pyi. Each is imported when it is used, so `import gecko`
never loads NumPy.
"""

from importlib import import_module


def _homes() -> dict[str, str]:
    """The module of each public name, from the stub's lines: `from module import name as name`."""
    with open(f"{__file__}i", encoding="utf-8") as stub:  # noqa: PTH123 (pathlib is slow to import)
        lines = [line.split() for line in stub if line.startswith("from ")]
    return {words[3]: words[1] for words in lines}


_HOMES = _homes()

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gecko' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(_HOMES[name]), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
