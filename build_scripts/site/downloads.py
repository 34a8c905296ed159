"""What the Downloads page offers."""

import fnmatch
import hashlib
import tempfile
from collections.abc import Mapping
from pathlib import Path

from build_scripts.paths import ROOT, output_of
from build_scripts.site.notebooks import SOURCES, ipynb
from gecko.bundle.package import bundle_files, checksums, zipped
from gecko.explorers import load
from gecko.views.markup import Html, tag


def article_bundle() -> dict[str, bytes]:
    """The bundle for the randomizer's default inputs, verified for publication."""
    defaults = load("randomizer").read({}).arguments()
    files = bundle_files(defaults["p"], defaults["n"])
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).write_bytes(data)
        output_of("node", Path(folder, "verify.mjs"), "--publication")
    return files


def build_downloads(wheel: Path) -> dict[str, bytes]:
    """Files by their path under downloads/."""
    bundle = article_bundle()
    files = {
        wheel.name: wheel.read_bytes(),
        "gecko-randomizer.zip": zipped(bundle),
        **{f"bundle/{name}": data for name, data in bundle.items()},
        **{f"notebooks/{path.stem}.ipynb": ipynb(path) for path in SOURCES},
        **{f"data/{path.name}": path.read_bytes() for path in sorted(ROOT.glob("data/*.csv"))},
    }
    return {**files, "SHA256SUMS": checksums(files)}


def download_list(files: Mapping[str, bytes], pattern: str) -> Html:
    """Links to the files whose path matches, each with its size and checksum."""

    def entry(name: str) -> Html:
        size = len(files[name])
        return tag(
            "li",
            tag("a", Path(name).name, href=name, download=True),
            tag("span", f"{size / 1000:,.0f} kB" if size >= 1000 else f"{size} bytes"),
            tag("code", hashlib.sha256(files[name]).hexdigest()),
        )

    names = fnmatch.filter(files, pattern)
    if not names:
        raise ValueError(f"No download matches {pattern}.")
    return tag("ul", map(entry, names), class_="downloads")
