"""Runs in the browser: fetches a module that was left out of the start-up download."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder


class PackFinder:
    """Asked last. `install` unpacks whichever pack holds a module, and says whether one did."""

    def __init__(self, install: Callable[[str], bool], folder: str) -> None:
        self.install, self.folder = install, folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not self.install(name):
            return None
        sys.path_importer_cache.clear()  # `invalidate_caches` would itself import a module.
        return PathFinder.find_spec(name, ["/".join([self.folder, *name.split(".")[:-1]])])


def fetch_on_demand(install: Callable[[str], bool], folder: str) -> None:
    sys.modules["sitecustomize"].started()
    sys.meta_path.append(PackFinder(install, folder))
