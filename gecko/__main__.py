"""`python -m gecko` is the `gecko` command."""

import sys

from gecko.cli import main

if __name__ == "__main__":
    sys.exit(main())
