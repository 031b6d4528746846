from mazeball import *

maze = level("hill")

for n in range(3):
    up()
    right(2)
right()
for n in range(3):
    down()
    right(2)
down(2)
