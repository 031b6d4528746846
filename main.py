"""Start Mazeball from a checkout: `python main.py --help` lists what it can do."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 14):  # noqa: UP036 - those cannot even read the rest.
        sys.exit("Mazeball needs Python 3.15. Mazeball 需要 Python 3.15。")
    from game.commands.cli import main

    sys.exit(main())
