"""Serve, build, test or benchmark Gecko. Needs only Python 3.11+ and Node 20+.

Every command installs its own locked dependencies, inside this checkout.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
UV_VERSION = "0.14.0"
TOOLS = ROOT / ".tools" / f"uv-{UV_VERSION}"
TOOLS_BIN = TOOLS / ("Scripts" if os.name == "nt" else "bin")

COMMANDS = {
    "serve": "build the site and serve it on this machine",
    "build": "write the site to site/",
    "test": "run the linters, the type checks, the strict build and every test",
    "bench": "time Gecko beside its peers",
    "data": "regenerate the tables that the core produces",
    "run": "run any command in the project's environment",
}


def call(*command: str | Path) -> None:
    program = shutil.which(command[0])
    if program is None:
        sys.exit(f"{command[0]} was not found. Gecko needs Python 3.11+ and Node 20+.")
    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "UV": str(TOOLS_BIN / "uv")}
    environment.pop("VIRTUAL_ENV", None)
    if status := subprocess.call([program, *command[1:]], cwd=ROOT, env=environment):
        sys.exit(status)


def install(*groups: str) -> None:
    if not shutil.which(TOOLS_BIN / "uv"):
        venv.create(TOOLS, with_pip=True)
        call(TOOLS_BIN / "python", "-m", "pip", "install", "--quiet", f"uv=={UV_VERSION}")
    stamp = ROOT / "node_modules" / ".lock-digest"
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        call("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(digest)
    options = ["--locked", "--inexact", "--quiet", "--python", sys.executable]
    call(TOOLS_BIN / "uv", "sync", *options, *(f"--group={group}" for group in groups))


def run(*command: str) -> None:
    call(TOOLS_BIN / "uv", "run", "--no-sync", *command)


def test(arguments: list[str]) -> None:
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    call("npm", "run", "--silent", "check")
    run("python", "-m", "build_scripts.site", "build")
    run("python", "-m", "build_scripts.chromium")
    run("pytest", "-q", "--numprocesses=2", "--dist=worksteal", *arguments)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    listing = "\n".join(f"{name}: {purpose}" for name, purpose in COMMANDS.items())
    parser.add_argument("command", choices=COMMANDS, help=listing)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the command")
    options = parser.parse_args()
    install(*(["bench"] if options.command == "bench" else []))
    match options.command:
        case "serve" | "build":
            run("python", "-m", "build_scripts.site", options.command, *options.arguments)
        case "test":
            test(options.arguments)
        case "bench":
            run("python", "-m", "build_scripts.benchmarks", *options.arguments)
        case "data":
            run("python", "-m", "build_scripts.tables", *options.arguments)
        case "run":
            run(*options.arguments)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
