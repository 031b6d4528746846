from mazeball import *

maze = level("classic")

for n in range(3):
    right()
say("Three!")
