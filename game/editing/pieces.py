"""The pieces that the palette offers."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..programs.outline import HOLE, Outline
from ..programs.source import DIRECTION_NAMES
from ..support.language import N_

MOVE, ASK, REPEAT, CHOOSE, OWN = N_("Move"), N_("Ask"), N_("Repeat"), N_("Choose"), N_("Your own")
DIRECTION_WORDS = ("RIGHT", "DOWN", "LEFT", "UP")
MOVE_WORDS = tuple(word.lower() for word in DIRECTION_WORDS)
NEW_FUNCTION = "my_move"
MOST_OWN = 8


class Piece(NamedTuple):
    group: str
    code: str
    sign: str = ""  # A lesson has reached the piece once a solution matches this.
    is_statement: bool = True
    is_value: bool = False  # Whether it can fill a hole inside a line.

    @property
    def label(self) -> str:
        shortened = self.code.replace(" in DIRECTIONS", " …")
        shortened = shortened.replace(f"def {NEW_FUNCTION}()", "def …")
        return shortened.replace(HOLE, "…")


def question(code: str, sign: str) -> Piece:
    return Piece(ASK, code, sign, is_statement=False, is_value=True)


NOT, AND = question(f"not {HOLE}", r"\bnot\b"), question(f"and {HOLE}", r"\band\b")
RETURN_IT = Piece(OWN, f"return {HOLE}", r"\breturn \w")
NOUGHT = Piece(OWN, "0", r"\breturn 0", is_statement=False, is_value=True)
ONE_MORE = Piece(OWN, f"1 + {HOLE}", r"\breturn 1 \+", is_statement=False, is_value=True)
ELSE = Piece(CHOOSE, "else:", r"\belse:")
PIECES = [
    Piece(MOVE, "go(RIGHT)", r"\bgo\("),
    Piece(MOVE, "back()", r"\bback\("),
    Piece(MOVE, f"say({HOLE})", r"\bsay\("),
    question("at_goal()", r"\bat_goal\("),
    question("gems_left()", r"\bgems_left\("),
    NOT,
    question("can_go(RIGHT)", r"\bcan_go\("),
    AND,
    question("visited(RIGHT)", r"\bvisited\("),
    Piece(REPEAT, "for n in range(3):", r"\brange\("),
    Piece(REPEAT, "for direction in DIRECTIONS:", r"\bDIRECTIONS\b"),
    Piece(REPEAT, f"while {HOLE}:", r"\bwhile\b"),
    Piece(CHOOSE, f"if {HOLE}:", r"\bif\b"),
    ELSE,
    Piece(OWN, f"def {NEW_FUNCTION}():", r"\bdef\b"),
    Piece(OWN, "return", r"\breturn\b"),
    RETURN_IT,
    NOUGHT,
    ONE_MORE,
    Piece(OWN, "True", r"\bTrue\b", is_statement=False, is_value=True),
    Piece(OWN, "False", r"\bFalse\b", is_statement=False, is_value=True),
]


def pieces_for(solutions: list[str] | None) -> list[Piece]:
    """`solutions` are those of the lessons so far, with this one last; None offers everything."""
    if solutions is None:
        return [Piece(MOVE, f"{word}()") for word in MOVE_WORDS] + PIECES
    counts = re.search(r"\b(right|down|left|up)\(\d", solutions[-1])
    moves = [Piece(MOVE, f"{word}({1 if counts else ''})") for word in MOVE_WORDS]
    reached = "\n".join(line.code for line in Outline("\n".join(solutions).split("\n")).lines)
    passing = (NOUGHT, ONE_MORE)  # Most later lessons have no use for these, and no room.
    return moves + [
        p for p in PIECES if re.search(p.sign, solutions[-1] if p in passing else reached)
    ]


@lru_cache(maxsize=1)
def own_pieces(outline: Outline) -> list[Piece]:
    """A call for each of the program's functions, and the names that it could say or pass on."""
    calls, names = [], []
    for line in outline.lines:
        if found := "def " in line.code and re.match(r"\s*def (\w+)\(([\w, ]*)\)", line.code):
            parameters = re.findall(r"\w+", found[2])
            if "self" not in parameters:
                values = ("RIGHT" if name in DIRECTION_NAMES else HOLE for name in parameters)
                calls.append(Piece(OWN, f"{found[1]}({', '.join(values)})", is_value=True))
                names += [name for name in parameters if name not in DIRECTION_NAMES]
    values_only = (Piece(OWN, name, is_statement=False, is_value=True) for name in names)
    kept = list(dict.fromkeys([*calls, *values_only]))[:MOST_OWN]
    return sorted(kept, key=lambda piece: piece.is_statement)  # Short names fill up a row.


def directions_at(outline: Outline, row: int, indent: int) -> list[str]:
    """The variables that hold a direction at this place in the program, nearest first."""
    names = []
    for header in outline.headers_round(row, indent):
        code = outline.lines[header].code
        names += re.findall(r"for (\w+) in (?:DIRECTIONS|ORDER)\b", code)
        if outline.lines[header].first_word == "def":
            names += [name for name in re.findall(r"\w+", code)[2:] if name in DIRECTION_NAMES]
    return list(dict.fromkeys(names))
