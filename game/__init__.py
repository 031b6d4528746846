"""Mazeball: watch recursion find the way. Then write it yourself.

`from mazeball import *` gives a program the commands that move the ball in the window.
`solve` is for using the solvers from Python, with no window.
"""

from .programs.inside.commands import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    at_goal,
    back,
    can_go,
    down,
    gems_left,
    go,
    left,
    level,
    position,
    right,
    say,
    up,
    visited,
    watch,
)
from .solving import solve as solve
from .support.errors import InputError as InputError

__all__ = [
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "UP",
    "at_goal",
    "back",
    "can_go",
    "down",
    "gems_left",
    "go",
    "left",
    "level",
    "position",
    "right",
    "say",
    "up",
    "visited",
    "watch",
]
