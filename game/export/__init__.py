"""A recording as a GIF, a PNG or a worksheet."""
