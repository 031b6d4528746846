"""A lesson's program that has lost the lines at its top, as happens after Select all."""

import re

from ..diagnosis.problem import Problem
from .edit import Change, Edit, Step, code_of
from .trial import Trial

IMPORT, LEVEL = "from mazeball import *", re.compile(r"maze *=.*|.*\blevel\b.*")


def lost_opening(lines: list[str], trial: Trial, problem: Problem) -> Change | None:
    """The starter's import and level lines, if the lack of them is what stops the program."""
    codes = list(map(code_of, lines))
    if IMPORT not in trial.starter or any("mazeball" in c and c != IMPORT for c in codes):
        return None
    given = re.findall(r"(?m)^maze = level\(.*\)$", trial.starter)[:1]
    level = [] if any(map(LEVEL.fullmatch, codes)) else given
    row = codes.index(IMPORT) if IMPORT in codes else 0
    new = [lines[row], *level] if IMPORT in codes else [IMPORT, *level, *filter(None, lines[:1])]
    after = trial.outcome("\n".join([*lines[:row], *new, *lines[row + 1 :]])).problem
    if after and after.message == problem.message:
        return None
    return row, Edit("\n".join(new), 0.5, (Step("lost-opening"),))
