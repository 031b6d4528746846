from mazeball import *

maze = level("stairs")

for stair in range(2):
    right(2)
    # What else belongs to one stair?
