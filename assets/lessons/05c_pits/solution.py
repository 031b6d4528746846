from mazeball import *

maze = level("pits")

while not at_goal():
    right()
    if can_go(DOWN):
        down()
        up()
