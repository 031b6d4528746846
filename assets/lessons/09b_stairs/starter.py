from mazeball import *

maze = level("no-loops")

# Your program goes here.
