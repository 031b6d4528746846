from mazeball import *

maze = level("shell")

while can_go(RIGHT):
    right()
while can_go(DOWN):
    down()
while can_go(LEFT):
    left()
while can_go(UP):
    up()
while can_go(RIGHT):
    right()
