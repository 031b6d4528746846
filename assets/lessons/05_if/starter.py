from mazeball import *

maze = level("crooked-stairs")

while not at_goal():
    right()  # What if there is a wall?
