"""`python -m mazeball`, for where the `mazeball` command is not on the PATH."""

import sys

from .cli import main

sys.exit(main())
