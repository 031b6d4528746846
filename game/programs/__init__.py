"""A child's program: its commands, the process that traces it, and what its mistakes mean.

`run.py` and `runner.py` live beside the window. Everything that `worker.py` imports lives in the
program's own process, and sends back nothing but plain data.
"""
