"""`python -m mazeball`, for where the `mazeball` command is not on the PATH."""

import sys

from .commands.cli import main

sys.exit(main())
