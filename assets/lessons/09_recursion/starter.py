from mazeball import *

maze = level("call-yourself")


def walk():
    # First the base case: is there nothing left to do?
    right()
    # Then let another walk() do the rest.


walk()
