from mazeball import *

maze = level("first-gems")

right(2)
down(2)
up(2)
right(2)
down(3)
up(3)
right(2)
up()
down()
right(2)
down()
up()
right(2)
