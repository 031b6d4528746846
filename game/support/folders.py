"""Where Mazeball's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = PACKAGE / "assets" if (PACKAGE / "assets").is_dir() else PACKAGE.parent / "assets"
