"""Runs as Python starts in the browser: puts off modules that others import and we never call.

They are a large part of the start-up. Each gets a stand-in with just the names that start-up
reads, and any other name brings in the real module.
"""

import gc
import sys
from collections import UserString
from types import ModuleType

FOR_PYODIDE: dict[str, dict[str, object]] = {
    "asyncio": {},
    "_colorize": {},
    "pyodide.webloop": {"_initialize_event_loop": lambda: None},
    "pyodide._package_loader": {
        "init_loaded_packages": lambda: None,
        # Pyodide calls `__str__` on these, and a plain str would reach it as a JavaScript string.
        "SITE_PACKAGES": UserString(__file__.rpartition("/")[0]),
        "DSO_DIR": UserString("/usr/lib"),
    },
}
FOR_NUMPY: dict[str, dict[str, object]] = {"numpy.linalg._umath_linalg": {}}


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        self.withdraw()
        __import__(self.__name__)
        return getattr(sys.modules[self.__name__], name)

    def withdraw(self) -> None:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]


def started() -> None:
    """Pyodide is up: from here on, an import statement gets the real module."""
    for name in FOR_PYODIDE:
        STAND_INS[name].withdraw()


STAND_INS = {name: StandIn(name) for name in FOR_PYODIDE | FOR_NUMPY}
for name, known in (FOR_PYODIDE | FOR_NUMPY).items():
    vars(STAND_INS[name]).update(known)
sys.modules.update(STAND_INS)

# Imports make many objects and almost no garbage, so look for cycles less often.
gc.set_threshold(100_000)
