"""The workshop: lessons, checking them on many mazes, and the report on a class."""
