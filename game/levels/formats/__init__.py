"""One small reader for each shape of file."""
