from mazeball import *

maze = level("corner")

while can_go(RIGHT):
    right()
while not at_goal():
    down()
