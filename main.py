"""Start Mazeball from a checkout: `python main.py --help` lists what it can do."""

import sys

from game.commands.cli import main

if __name__ == "__main__":
    sys.exit(main())
