from mazeball import *

maze = level("ripples")

row, col = maze.start
waiting = [(row, col, 0)]
while waiting:
    row, col, moves = waiting.pop(0)
    # waiting.append((row + 1, col, moves + 1))  # down
