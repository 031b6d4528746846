"""A program's text and its file, while it is being changed."""
