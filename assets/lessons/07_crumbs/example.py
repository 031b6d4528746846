from mazeball import *

maze = level("classic")

right()
if can_go(LEFT) and not visited(LEFT):
    left()
else:
    say("Been there!")
