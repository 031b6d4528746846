from mazeball import *

maze = level("first-moves")

right()
right()
# Python skips this note. Write your moves below it.
