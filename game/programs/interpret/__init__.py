"""From facts to steps, calls and variables. Nothing here runs a program."""
