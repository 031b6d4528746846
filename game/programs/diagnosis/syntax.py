"""What the ball says about a program that Python cannot read, until a repair knows better."""

import re
from typing import Any

from .catalogue import problem
from .problem import Problem

# What Python's message contains, and the diagnosis for it.
DIAGNOSES = {
    "invalid .*character": "odd-character",
    "expected ':'": "no-colon",
    "expected an indented block": "needs-indent",
    "unexpected indent": "extra-indent",
    "unindent|tabs": "uneven-indent",
    "meant '=='": "single-equals",
    "unterminated": "open-quote",
    "never closed|unmatched|does not match": "unpaired-bracket",
    "outside (function|loop)|not properly in loop": "outside-its-block",
    "": "unreadable",
}


def explain_syntax(error: dict[str, Any]) -> Problem:
    key = next(key for sign, key in DIAGNOSES.items() if re.search(sign, error["message"]))
    return problem(key, [error["line"]], error["type"])
