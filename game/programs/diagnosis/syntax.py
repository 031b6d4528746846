"""What the ball says about a program that Python cannot read, until a repair knows better."""

import re
from keyword import iskeyword
from typing import Any

from ..outline import Outline
from ..source import lines_of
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


def explain_syntax(error: dict[str, Any], text: str) -> Problem:
    key = next(key for sign, key in DIAGNOSES.items() if re.search(sign, error["message"]))
    line = header = error["line"]
    outline = Outline(lines_of(text))
    here = outline.lines[line - 1 : line]
    word = "".join(each.first_word for each in here)
    has_a_def = any(each.first_word == "def" for each in outline.lines)
    if key == "needs-indent":
        header = int((re.findall(r"on line (\d+)", error["message"]) or [line - 1])[0])
        if outline.statement_from(header) is None:
            key, line = "empty-block", header
        elif outline.has_lost_its_indents:
            key = "indents-lost"
    elif key == "extra-indent" and here and outline.follows_a_stray_word(line - 1):
        key, line = "word-after-colon", (outline.statement_before(line - 1) or 0) + 1
    elif "outside function" in error["message"] and not has_a_def:
        key = "return-without-def"
    elif key == "unreadable" and word in ("else", "elif") and outline.if_for(line - 1) is None:
        key = about_an_else(outline, line - 1)
    elif key == "unreadable" and is_a_sentence("".join(e.code for e in here)):
        key = "plain-words"
    return problem(key, [line], error["type"], header=header)


def is_a_sentence(code: str) -> bool:
    found = re.fullmatch(r"\s*([A-Za-z]+)(?: +[A-Za-z]+)+[.!]?", code)
    return found is not None and not iskeyword(found[1].lower())


def about_an_else(outline: Outline, row: int) -> str:
    """It depends on what is above it in the same block."""
    indent, words = outline.lines[row].indent, []
    for line in reversed(outline.lines[:row]):
        if line.is_statement and line.indent < indent:
            break
        if line.is_statement and line.indent == indent:
            words.append(line.first_word)
    if words[:1] == ["else"]:
        return "after-the-else"
    return "else-cut-off" if "if" in words else "else-without-if"
