"""Poker probability, exactly.

Each name is imported when it is used, so `import gecko` never loads NumPy.
"""

from importlib import import_module

TYPE_CHECKING = False  # Type checkers read this name as true, and `typing` stays unimported.

if TYPE_CHECKING:
    from gecko.probability.errors import InputError as InputError

_MODULES = {
    "probability.errors": "InputError",
    "probability.inexact": "Estimate Root",
    "probability.numbers": "parse_probability",
    "probability.randomizer": "compare_policies",
    "probability.mapping": "map_frequencies",
    "explorers": "explore",
    "probability.icm": "icm",
    "holdem.cards": "Card Cards parse_cards",
    "holdem.values": "Category HandValue",
    "holdem.evaluator": "evaluate",
    "holdem.batch": "evaluate_many",
    "holdem.hands": "hands_of",
    "holdem.counting": "value_counts",
    "holdem.ranges": "Range parse_range",
    "holdem.equity": "equity",
    "holdem.potential": "potential",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}

__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'gecko' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"gecko.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return list(__all__)
