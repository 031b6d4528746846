from mazeball import *

maze = level("best-way")

# min(3, 7) gives the smaller number, 3.
