"""The wheel, Pyodide and NumPy, cut into what a page needs at once and what it may need later."""

import gzip
import hashlib
import json
import shutil
import sys
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from build_scripts.paths import BUILD, NODE_MODULES, ROOT, output_of
from gecko.bundle.package import zipped

NUMPY_VERSION = "2.6.0"
NUMPY_SHA256 = "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"
NUMPY_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
PYODIDE = NODE_MODULES / "pyodide"
HERE = Path(__file__).parent
LARGE_FILE = 32_000  # A data file over this size is fetched when Python opens it.


@dataclass(frozen=True)
class Runtime:
    """Files for the site's static/ folder, and the manifest that the worker reads."""

    files: dict[str, bytes]
    manifest: dict[str, object]
    needs_numpy: list[str]


def stamped(name: str, data: bytes) -> str:
    """`name` with a digest of its content, so that the file can be cached for ever."""
    stem, dot, suffix = name.partition(".")
    return f"{stem}-{hashlib.sha256(data).hexdigest()[:10]}{dot}{suffix}"


def build_wheel() -> Path:
    shutil.rmtree(BUILD / "dist", ignore_errors=True)
    output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", BUILD / "dist")
    return next((BUILD / "dist").glob("*.whl"))


def numpy_folder() -> Path:
    """NumPy's own build for Pyodide, checked against its pinned digest and unpacked."""
    folder = BUILD / "numpy"
    if not (folder / f"numpy-{NUMPY_VERSION}.dist-info").exists():
        shutil.rmtree(folder, ignore_errors=True)
        download = "download", "--quiet", "--no-deps", "--only-binary=:all:", *NUMPY_PLATFORM
        output_of(sys.executable, "-m", "pip", *download, f"numpy=={NUMPY_VERSION}", "-d", folder)
        wheel = next(folder.glob("*.whl"))
        if hashlib.sha256(wheel.read_bytes()).hexdigest() != NUMPY_SHA256:
            raise RuntimeError(f"{wheel.name} does not have its pinned SHA-256.")
        shutil.unpack_archive(wheel, folder, "zip")
    return folder


def under_pyodide(script: Path, *arguments: str) -> str:
    numpy_folder()
    return output_of("node", HERE / "python.mjs", script, *arguments)


def _read_tree(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _pack(contents: Mapping[str, bytes]) -> bytes:
    """A zip gzipped as a whole, which is smaller than by entry and which a browser can unpack."""
    return gzip.compress(zipped(dict(sorted(contents.items()))), 6, mtime=0)


def _modules(paths: Iterable[str]) -> list[str]:
    code = (path for path in paths if path.endswith((".py", ".pyc", ".so")))
    return [path.partition(".")[0].removesuffix("/__init__").replace("/", ".") for path in code]


def _trace(
    wheel: Path,
) -> tuple[dict[str, bytes], dict[str, list[str]], dict[str, dict[str, bytes]]]:
    unpacked, out = BUILD / "wheel", BUILD / "bytecode"
    shutil.rmtree(unpacked, ignore_errors=True)
    shutil.unpack_archive(wheel, unpacked, "zip")
    for script in [HERE / "sitecustomize.py", *HERE.glob("browser_*.py")]:
        shutil.copy(script, unpacked)
    out.mkdir(exist_ok=True)
    under_pyodide(
        HERE / "trace.py", *(path.relative_to(ROOT).as_posix() for path in (unpacked, out))
    )
    trace = json.loads((out / "trace.json").read_text())
    compiled = {
        part: {name: (out / file).read_bytes() for name, file in trace[part].items()}
        for part in ("stdlib", "numpy", "gecko")
    }
    return _read_tree(unpacked, "**/*"), trace, compiled


def build_runtime(wheel: Path) -> Runtime:
    ours, trace, compiled = _trace(wheel)
    ours = {name: data for name, data in ours.items() if ".dist-info/" not in name}
    sources = {name: data for name, data in ours.items() if name.endswith(".py")}
    large = {
        name: data for name, data in ours.items() if len(data) > LARGE_FILE and name not in sources
    }
    small = {name: data for name, data in ours.items() if name not in sources | large}

    numpy = _read_tree(numpy_folder(), "numpy/**/*")
    numpy_core = compiled["numpy"] | {name: numpy[name] for name in trace["numpy_extensions"]}
    numpy_rest = {
        name: data
        for name, data in numpy.items()
        if name.endswith((".py", ".so")) and "/tests/" not in name
        if name not in numpy_core and f"{name}c" not in numpy_core
    }
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        unused = (name for name in stock.namelist() if f"{name}c" not in compiled["stdlib"])
        stdlib_rest = {name: stock.read(name) for name in unused if not name.endswith("/")}

    files: dict[str, bytes] = {}

    def publish(name: str, data: bytes) -> str:
        files[stamped(name, data)] = data
        return stamped(name, data)

    def module_pack(name: str, contents: dict[str, bytes]) -> dict[str, object]:
        return {"url": publish(f"{name}.pack", _pack(contents)), "modules": _modules(contents)}

    def file_pack(name: str, contents: dict[str, bytes]) -> dict[str, object]:
        sizes = {path: len(data) for path, data in contents.items()}
        return {"url": publish(f"{name}.pack", _pack(contents)), "sizes": sizes}

    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    index = stamped("pyodide", wasm)
    files[f"{index}/pyodide.asm.wasm"] = wasm
    manifest: dict[str, object] = {
        "index": f"{index}/",
        # Some hosts give .mjs a type that browsers refuse to run.
        "script": publish("pyodide.js", (PYODIDE / "pyodide.asm.mjs").read_bytes()),
        "lock": {
            "info": json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"],
            "packages": {},
        },
        "stdlib": publish("stdlib.pack", _pack(compiled["stdlib"])),
        "gecko": publish("gecko.pack", _pack(compiled["gecko"] | small)),
        "modulePacks": {
            "numpy": module_pack("numpy", numpy_core),
            "numpy-rest": module_pack("numpy-rest", numpy_rest),
            "stdlib-rest": module_pack("stdlib-rest", stdlib_rest),
        },
        "filePacks": [
            file_pack("sources", sources),
            *(file_pack(Path(name).stem, {name: data}) for name, data in large.items()),
        ],
    }
    return Runtime(files, manifest, trace["needs_numpy"])
