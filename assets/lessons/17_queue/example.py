from mazeball import *

maze = level("classic")

waiting = [RIGHT, DOWN]
go(waiting.pop())
go(waiting.pop())
