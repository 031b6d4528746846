"""What the ball says about a program that Python cannot read."""

import re
import unicodedata

from ...support.language import N_, _
from .problem import Problem

STRAIGHT = {
    "。": ".",
    "、": ",",
    "【": "[",
    "】": "]",
    "–": "-",
}
# What Python's message contains; then what happened, and the question to ask.
EXPLANATIONS = [
    (
        "expected ':'",
        N_("A line that starts with if, else, for, while or def has to end with a colon."),
        N_("Where does the : belong on this line?"),
    ),
    (
        "expected an indented block",
        N_("After a line that ends with a colon, the lines that belong to it start further right."),
        N_("Can you put four more spaces at the start of this line?"),
    ),
    (
        "unexpected indent",
        N_("This line starts further right than the one above, and Python cannot see why."),
        N_("Can you line it up with the line above?"),
    ),
    (
        "unindent|tabs",
        N_("This line and the one above it do not line up."),
        N_("Which of them starts in the wrong place? Use four spaces at a time, and no tabs."),
    ),
    (
        "meant '=='",
        N_("One = puts a value into a variable. Asking if two things are equal takes two: ==."),
        N_("Which = on this line is meant as a question?"),
    ),
    (
        "unterminated",
        N_("Some text starts with a quote mark, but no quote mark ends it."),
        N_("Where should the closing quote mark go?"),
    ),
    (
        "never closed|unmatched|does not match",
        N_("The brackets do not come in pairs."),
        N_("Does every ( have its ), and every [ its ]?"),
    ),
    (
        "Missing parentheses",
        N_("print needs brackets round what it prints."),
        N_('Can you write it like print("Hello")?'),
    ),
    (
        "outside (function|loop)|not properly in loop",
        N_("return only works inside a def, and break and continue only inside a loop."),
        N_("Does this line need more spaces at its start?"),
    ),
    (
        "",
        N_("Something on this line is not written the way Python expects."),
        N_("Is a bracket, comma or colon missing, here or on the line above?"),
    ),
]


# Habits from other languages, and how Python says the same.
HABITS = {
    r"^\s*else\s*if\b": "elif",
    "&&": "and",
    r"\|\|": "or",
    r"\w(\+\+|--)\s*$": "n += 1",
    r"^\s*repeat\b": "for n in range(3):",
    r"^\s*(function|Def)\b": "def",
}


def explain_syntax(error: Exception, source: str) -> Problem:
    message, line = str(getattr(error, "msg", error)), getattr(error, "lineno", None) or 1
    typed = "".join(source.splitlines()[line - 1 : line])
    meant = next((python for habit, python in HABITS.items() if re.search(habit, typed)), None)
    if odd := re.search(r"invalid .*character.*U\+([0-9A-F]+)", message):
        text, question = explain_character(chr(int(odd[1], 16)))
    elif "invalid syntax" in message and re.search(r"\w\(\w*\) *\w+\(", typed):
        text = _("There is more than one command on this line.")
        question = _("Can you give each command a line of its own?")
    elif meant:
        text = _("Some other languages say it like that, but Python has its own way.")
        question = _("Can you write {python} instead?").format(python=meant)
    else:
        text, question = next(
            (_(t), _(q)) for sign, t, q in EXPLANATIONS if re.search(sign, message)
        )
    name = type(error).__name__ if isinstance(error, SyntaxError) else "SyntaxError"
    return Problem("syntax", _("I cannot read this line."), text, question, name, [line])


def explain_character(char: str) -> tuple[str, str]:
    plain = STRAIGHT.get(char) or unicodedata.normalize("NFKC", char)
    if not char.isprintable():
        text = _("There is an invisible character on this line. Copying from a web page does that.")
        return text, _("Can you delete the line and type it again?")
    if char in "“”‘’":
        text = _("These quote marks are curly, and Python only knows straight ones.")
        return text, _("Can you type them again in your editor, with the keyboard set to English?")
    if plain.isascii():
        text = _("Python does not know {char}. It looks like {plain}, but it is another character.")
        question = _("Can you switch the keyboard to English and type {plain} instead?")
        return text.format(char=char, plain=plain), question.format(plain=plain)
    text = _("Python only understands {char} inside quote marks.").format(char=char)
    return text, _("Can you delete it, or put it in quote marks?")
