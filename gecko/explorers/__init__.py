"""One module for each explorer, named after it. Nothing else needs to know that it exists."""

from collections.abc import Sequence
from importlib import import_module

from gecko.explorers.framework.definition import Explorer
from gecko.probability.errors import InputError, quote
from gecko.probability.work import Progress, finish
from gecko.views import View


def names() -> list[str]:
    """Every explorer's name. A module with an underscore in its name is a part of one."""
    import pkgutil

    modules = pkgutil.iter_modules(__path__)
    return sorted(module.name for module in modules if not module.ispkg and "_" not in module.name)


def load(name: str) -> Explorer:
    """Import one explorer, and with it only what it needs."""
    explorer: Explorer = getattr(import_module(f"{__name__}.{name}"), name)
    return explorer


def explore(name: str, /, progress: Progress | None = None, **inputs: object) -> View:
    """What the explorer `name` shows for these inputs: a view that displays in a notebook.

    Inputs are written as on its page, and those left out keep the page's defaults.

    >>> explore("mapping", frequencies="Bet 30, Check 70", roll=31).blocks[0]
    Roll    31
    Action  Check
    """
    if name not in names():
        raise InputError(f"{quote(name)} is not an explorer. There are: {', '.join(names())}.")
    explorer = load(name)

    def texts(field: str, value: object) -> Sequence[str]:
        if isinstance(value, bool):
            return ["yes" if value else "no"]
        if isinstance(value, dict):
            return ["\n".join(f"{key}: {each}" for key, each in value.items())]
        if type(value) not in (list, tuple):
            return [str(value)]
        assert isinstance(value, list | tuple)
        items = [str(item) for item in value]
        return items if explorer.field(field).many else ["\n".join(items)]

    given = {field: texts(field, value) for field, value in inputs.items() if value is not None}
    return finish(explorer.work(explorer.read(given)), progress)
