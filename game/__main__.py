"""`python -m game`, and the script that bundles start from."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
