"""Regenerate every table, or those whose path contains one of the given words."""

import sys

from build_scripts.paths import ROOT
from build_scripts.tables import makers


def main(words: list[str]) -> None:
    tables = makers()
    for word in words:
        if not any(word in path for path in tables):
            sys.exit(f"No table matches {word}. There are: {', '.join(tables)}.")
    for path, make in tables.items():
        if not words or any(word in path for word in words):
            (ROOT / path).write_bytes(make())
            print(f"Wrote {path}")


if __name__ == "__main__":
    main(sys.argv[1:])
