"""The licences of the software and fonts that the site redistributes."""

import json
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from build_scripts.paths import NODE_MODULES, ROOT
from build_scripts.runtime.packs import NUMPY_VERSION, numpy_folder

# Pyodide's npm package carries no licence text, so docs/licences/ holds those that it needs.
KEPT = ROOT / "docs" / "licences"


def _sections(packages: list[str]) -> Iterator[tuple[str, str]]:
    for path in sorted(KEPT.glob("*.txt")):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        yield title, text
    numpy = numpy_folder() / f"numpy-{NUMPY_VERSION}.dist-info" / "licenses"
    for path in sorted(path for path in numpy.rglob("*") if path.is_file()):
        yield f"NumPy {NUMPY_VERSION}: {path.relative_to(numpy).as_posix()}", _read(path)
    theme = distribution("mkdocs-material")
    for file in theme.files or []:
        if file.name == "LICENSE" and (
            ".dist-info" in str(file) or "/.icons/material/" in str(file)
        ):
            yield (
                f"Material for MkDocs {theme.version}: {file.parent.name}",
                file.read_text("utf-8"),
            )
    for name in packages:
        if name != "pyodide":
            version = json.loads(_read(NODE_MODULES / name / "package.json"))["version"]
            yield f"{name} {version}", _read(next((NODE_MODULES / name).glob("LICENSE*")))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def licences(packages: list[str]) -> bytes:
    """One text for all of them. `packages` are those of npm that the bundler drew on."""
    rule = "=" * 78
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _sections(packages)
    ).encode()
