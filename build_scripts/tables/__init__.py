"""Tables that the core produces. Each module's `FILES` maps a path in the checkout to its maker."""

import pkgutil
from collections.abc import Callable
from importlib import import_module


def makers() -> dict[str, Callable[[], bytes]]:
    names = [module.name for module in pkgutil.iter_modules(__path__) if module.name != "__main__"]
    return {
        path: make
        for name in names
        for path, make in import_module(f"{__name__}.{name}").FILES.items()
    }
