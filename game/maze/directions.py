"""The four directions, and the order in which a search tries them."""

import re
from enum import Enum

from ..support.errors import InputError
from ..support.language import N_, _


class Direction(tuple[int, int], Enum):
    """A change of (row, column), so `d_row, d_col = DOWN` works."""

    DOWN = (1, 0)
    RIGHT = (0, 1)
    UP = (-1, 0)
    LEFT = (0, -1)

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)

    @property
    def word(self) -> str:
        return _(WORDS[self])


DOWN, RIGHT, UP, LEFT = Direction
WORDS = {DOWN: N_("down"), RIGHT: N_("right"), UP: N_("up"), LEFT: N_("left")}

Order = tuple[Direction, ...]
TEXTBOOK_ORDER: Order = (DOWN, RIGHT, UP, LEFT)


def parse_order(text: str) -> Order:
    """Read an order written as letters (`DRUL`) or as words (`up,down,left,right`)."""
    by_letter = {direction.name[0]: direction for direction in Direction}
    letters = re.sub(r"DOWN|RIGHT|UP|LEFT", lambda word: word[0][0], text.upper())
    letters = re.sub(r"[\s,;，、]", "", letters)
    if not letters or len(set(letters) & set(by_letter)) != len(letters):
        message = _(
            "“{order}” is not an order. Name one to four different directions, "
            "like DRUL or up,down,left,right."
        )
        raise InputError(message.format(order=text[:40]))
    return tuple(by_letter[letter] for letter in letters)


def spell_order(order: Order) -> str:
    return "".join(direction.name[0] for direction in order)
