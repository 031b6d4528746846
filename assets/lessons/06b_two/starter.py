from mazeball import *

maze = level("two-commands")

# Your program goes here.
