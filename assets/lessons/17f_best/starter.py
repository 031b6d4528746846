from mazeball import *

maze = level("best-way")

# Your program goes here.
