"""Where things are, and how the build calls other programs."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / ".build"
NODE_MODULES = ROOT / "node_modules"


def output_of(*command: str | Path, stdin: str | None = None) -> str:
    """Run a command in the checkout. Its errors go to the terminal and stop the build."""
    return subprocess.run(
        command, cwd=ROOT, input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout
