from mazeball import *

maze = level("classic")

waiting = [UP, RIGHT, DOWN]
go(waiting.pop(1))
go(waiting.pop())
