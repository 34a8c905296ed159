"""Run under Pyodide: find the modules that the explorers use, and compile them to bytecode.

Arguments: the unpacked wheel, and the folder for `trace.json` and the bytecode.
"""

import importlib
import importlib.util
import json
import marshal
import sys
import zipfile
from pathlib import Path

STDLIB = next(entry for entry in sys.path if entry.endswith(".zip"))
NUMPY = "/project/.build/numpy"
UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: valid whatever the source's date.


def uses_numpy(name: str) -> bool:
    """Run an explorer as its page does, from a fresh start."""
    for module in [module for module in sys.modules if module.startswith("gecko")]:
        del sys.modules[module]
    session = importlib.import_module("gecko.explorers.framework.session")
    list(session.run(name, "{}"))
    ours = [vars(module) for key, module in sys.modules.items() if key.startswith("gecko")]
    numpy = sys.modules.get("numpy")
    found = numpy is not None and any(value is numpy for names in ours for value in names.values())
    for make in session.latest[name][1].files().values():
        make()
    return found


def loaded_from(folder: str) -> list[str]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return sorted({file.removeprefix(f"{folder}/") for file in files if file.startswith(folder)})


def bytecode(source: bytes, name: str, optimize: int, out: Path) -> str:
    """Compile into `out`, under a name that lets an unchanged file be kept from the last build."""
    digest = importlib.util.source_hash(source + f"{name}{optimize}{sys.version}".encode())
    target = out / f"{digest.hex()}.pyc"
    if not target.exists():
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + digest
        target.write_bytes(header + marshal.dumps(code))
    return target.name


def main(wheel: Path, out: Path) -> None:
    sys.path.insert(0, str(wheel))
    importlib.import_module("browser_imports")
    importlib.import_module("browser_playground").run(
        "import gecko\n1 / 0", lambda kind, text: None
    )
    names = importlib.import_module("gecko.explorers").names()
    needs_numpy = [name for name in names if uses_numpy(name)]
    stdlib, numpy = loaded_from(STDLIB), loaded_from(NUMPY)
    with zipfile.ZipFile(STDLIB) as archive:
        compiled_stdlib = {
            f"{name}c": bytecode(archive.read(name), name, 2, out) for name in stdlib
        }
    ours = sorted(str(path.relative_to(wheel)) for path in wheel.rglob("*.py"))
    trace = {
        "needs_numpy": needs_numpy,
        "stdlib": compiled_stdlib,
        "numpy": {
            f"{name}c": bytecode(Path(NUMPY, name).read_bytes(), name, 2, out)
            for name in numpy
            if name.endswith(".py")
        },
        "numpy_extensions": [name for name in numpy if name.endswith(".so")],
        "gecko": {
            importlib.util.cache_from_source(name): bytecode(
                (wheel / name).read_bytes(), name, 0, out
            )
            for name in ours
        },
    }
    (out / "trace.json").write_text(json.dumps(trace))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
