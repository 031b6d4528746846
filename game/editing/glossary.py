"""Every command and word of the course, in one line, with an example."""

from typing import NamedTuple

from ..support.language import N_


class Entry(NamedTuple):
    about: str
    example: str


GLOSSARY = {
    "right": Entry(N_("Roll right. A number says how many cells."), "right(3)"),
    "down": Entry(N_("Roll down. A number says how many cells."), "down()"),
    "left": Entry(N_("Roll left. A number says how many cells."), "left(2)"),
    "up": Entry(N_("Roll up. A number says how many cells."), "up()"),
    "go": Entry(N_("Roll one cell in a direction."), "go(DOWN)"),
    "back": Entry(N_("Undo the last move, and cross out the cell."), "back()"),
    "say": Entry(N_("Show a speech bubble."), 'say("Hello!")'),
    "at_goal": Entry(N_("Is the ball on the flag?"), "if at_goal():"),
    "can_go": Entry(N_("Is the next cell that way free of walls?"), "if can_go(RIGHT):"),
    "visited": Entry(N_("Has the ball been in the next cell that way?"), "if visited(UP):"),
    "gems_left": Entry(N_("How many gems are still lying there?"), "while gems_left():"),
    "position": Entry(N_("The ball's row and column."), "row, col = position()"),
    "level": Entry(N_("Open a maze by its name."), 'maze = level("classic")'),
    "maze": Entry(N_("0 is floor and 1 is wall. Write 2 to roll there."), "maze[row][col] = 2"),
    "watch": Entry(N_("Show a grid of your own as the maze."), "grid = watch(grid)"),
    "DIRECTIONS": Entry(N_("All four: DOWN, RIGHT, UP and LEFT."), "for way in DIRECTIONS:"),
    "DOWN": Entry(N_("A direction, for go(), can_go() and visited()."), ""),
    "RIGHT": Entry(N_("A direction, for go(), can_go() and visited()."), ""),
    "UP": Entry(N_("A direction, for go(), can_go() and visited()."), ""),
    "LEFT": Entry(N_("A direction, for go(), can_go() and visited()."), ""),
    "for": Entry(N_("Repeat the lines inside, once for each item."), "for n in range(3):"),
    "range": Entry(N_("That many numbers, counting from 0."), ""),
    "while": Entry(N_("Repeat while the answer is yes."), "while can_go(UP):"),
    "if": Entry(N_("Do the lines inside only if the answer is yes."), "if can_go(DOWN):"),
    "else": Entry(N_("What to do when the answer to the if was no."), "else:"),
    "not": Entry(N_("Turns yes into no, and no into yes."), "not at_goal()"),
    "and": Entry(N_("Yes only if both answers are yes."), "can_go(UP) and can_go(LEFT)"),
    "def": Entry(N_("Teach Python a new command of your own."), "def hop():"),
    "return": Entry(N_("End this call, and hand an answer back."), "return True"),
}
