"""The site's static/ folder: scripts, styles, fonts and Python, each named by its content."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from build_scripts.paths import BUILD, ROOT, output_of
from build_scripts.runtime.packs import build_runtime

HERE = Path(__file__).parent


@dataclass(frozen=True)
class Assets:
    """Files by their path in the site, and those that a page names."""

    files: dict[str, bytes]
    entries: dict[str, str]
    needs_numpy: list[str]
    packages: list[str]


def build_assets(wheel: Path, stylesheets: Mapping[str, Path]) -> Assets:
    """`stylesheets` gives the names under which site.css imports the theme's own."""
    runtime = build_runtime(wheel)
    out = BUILD / "static"
    shutil.rmtree(out, ignore_errors=True)
    settings = {"outdir": out, "runtime": runtime.manifest, "alias": stylesheets}
    entries = json.loads(
        output_of("node", HERE / "bundle.mjs", stdin=json.dumps(settings, default=str))
    )
    files = runtime.files | {path.name: path.read_bytes() for path in sorted(out.iterdir())}
    return Assets(
        {f"static/{name}": data for name, data in files.items()},
        {name: f"static/{entries[name]}" for name in ("shell", "styles", "worker")},
        runtime.needs_numpy,
        entries["packages"],
    )


def service_worker(release: str, immutable: list[str]) -> str:
    """The script that keeps visited pages for offline use."""
    constants = {"RELEASE": release, "IMMUTABLE": immutable}
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    source = (ROOT / "docs/assets/offline/service-worker.js").read_text(encoding="utf-8")
    return head + source
