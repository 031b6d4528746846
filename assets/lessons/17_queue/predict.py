from mazeball import *

maze = level("classic")

waiting = [RIGHT, RIGHT, DOWN]
go(waiting.pop(0))
go(waiting.pop(0))
