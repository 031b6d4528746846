"""One module for each command of the command line, each with `main(options) -> int`."""
