"""Build the site into site/, and serve it if asked."""

import argparse
import os
import subprocess
import sys
from contextlib import suppress
from threading import Event

from build_scripts.paths import ROOT
from build_scripts.site.server import hosting


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["build", "serve"])
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--url", help="the public address, for canonical links and the sitemap")
    parser.add_argument(
        "--only", nargs="+", metavar="PAGE", help="a draft of just these files of docs/"
    )
    options = parser.parse_args()

    environment = {**os.environ, "NO_MKDOCS_2_WARNING": "1"}
    if options.url:
        environment["GECKO_URL"] = options.url
    if options.only:
        environment["GECKO_ONLY"] = " ".join(options.only)
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet" if options.only else "--strict"]
    if status := subprocess.call(command, cwd=ROOT, env=environment):
        sys.exit(status)
    if options.command == "serve":
        with hosting(ROOT / "site", port=options.port) as host, suppress(KeyboardInterrupt):
            print(f"Serving {host.url} (Ctrl+C to stop)", flush=True)
            Event().wait()


if __name__ == "__main__":
    main()
