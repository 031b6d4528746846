"""What the ball says about a program that Python cannot read."""

import re
import unicodedata
from typing import Any

from .catalogue import problem
from .problem import Problem

STRAIGHT = {
    "。": ".",
    "、": ",",
    "【": "[",
    "】": "]",
    "–": "-",
}
# What Python's message contains, and the diagnosis for it.
DIAGNOSES = {
    "expected ':'": "no-colon",
    "expected an indented block": "needs-indent",
    "unexpected indent": "extra-indent",
    "unindent|tabs": "uneven-indent",
    "meant '=='": "single-equals",
    "unterminated": "open-quote",
    "never closed|unmatched|does not match": "unpaired-bracket",
    "Missing parentheses": "old-print",
    "outside (function|loop)|not properly in loop": "outside-its-block",
    "": "unreadable",
}


# Habits from other languages, and how Python says the same.
HABITS = {
    r"^\s*else\s*if\b": "elif",
    "&&": "and",
    r"\|\|": "or",
    r"\w(\+\+|--)\s*$": "n += 1",
    r"^\s*repeat\b": "for n in range(3):",
    r"^\s*(function|Def)\b": "def",
}


def explain_syntax(error: dict[str, Any], source: str) -> Problem:
    message, line = error["message"], error["line"]
    typed = "".join(source.splitlines()[line - 1 : line])
    meant = next((python for habit, python in HABITS.items() if re.search(habit, typed)), None)
    facts: dict[str, Any] = {}
    if odd := re.search(r"invalid .*character.*U\+([0-9A-F]+)", message):
        char = chr(int(odd[1], 16))
        facts = {"char": char, "plain": STRAIGHT.get(char) or unicodedata.normalize("NFKC", char)}
        key = about_character(**facts)
    elif "invalid syntax" in message and re.search(r"\w\(\w*\) *\w+\(", typed):
        key = "two-commands"
    elif meant:
        key, facts = "other-language", {"meant": meant}
    else:
        key = next(key for sign, key in DIAGNOSES.items() if re.search(sign, message))
    return problem(key, [line], error["type"], **facts)


def about_character(char: str, plain: str) -> str:
    if not char.isprintable():
        return "invisible-character"
    if char in "“”‘’":
        return "curly-quotes"
    return "lookalike" if plain.isascii() else "odd-character"
