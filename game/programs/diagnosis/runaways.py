"""What the ball says when a program has to be stopped."""

from ...support.language import _
from .problem import Problem

LONGEST_CIRCLE = 60


def circle_in(labels: list[str]) -> list[str]:
    """The calls at the top of the stack that lead back to the first of them, if any do."""
    recent = labels[-LONGEST_CIRCLE:]
    for length in range(1, len(recent) // 3):
        if recent[length:] == recent[:-length]:
            return recent[-length:]
    return []


def endless_recursion(
    labels: list[str], calling_lines: list[int], is_steering: bool = False
) -> Problem:
    # The newest call or two may be ones that were about to fail, and no part of the circle.
    skip = next((skip for skip in range(3) if circle_in(labels[: len(labels) - skip])), 0)
    circle, calling_lines = circle_in(labels[: len(labels) - skip]), calling_lines[skip:]
    lines = list(dict.fromkeys(calling_lines[: len(circle) or 1]))[:4]
    question = _("Where is the base case: an if that returns before the next call?")
    title = _("The calls never stop!")
    if len(circle) > 1:
        title = _("I am going round in circles!")
        chain = _(", which calls ").join(circle[1:4] + (["…"] if len(circle) > 4 else []))
        text = _("{first} calls {chain}, which calls {first} again, until the stack overflows.")
        text = text.format(first=circle[0], chain=chain)
    elif labels:
        text = _("{first} calls {second}, and so on, until the stack overflows. No call returns.")
        text = text.format(first=labels[0], second=labels[:2][-1])
    else:
        text = _("A function goes on calling itself until the stack overflows.")
    if circle and (is_steering or (len(circle) > 1 and "()" not in circle[0])):
        question = _("What stops me from going into a cell where I have already been?")
    return Problem("endless-recursion", title, text, question, "RecursionError", lines)


def too_deep_for_python(lines: list[int]) -> Problem:
    """Python 3.12 and 3.13 stop recursion through a built-in long before our own limit."""
    text = _("This version of Python cannot stack so many calls that go through any() or the like.")
    question = _("If the calls do come to an end, can a for loop make them instead?")
    return Problem(
        "endless-recursion", _("The stack is full!"), text, question, "RecursionError", lines
    )


def endless_loop(line: int) -> Problem:
    text = _("The loop on line {line} went round and round, so I had to stop it.")
    question = _("What should change inside the loop, so that its test becomes False?")
    return Problem(
        "endless-loop", _("This loop never ends!"), text.format(line=line), question, "", [line]
    )


def too_much_work(lines: list[int]) -> Problem:
    text = _("The program ran a huge number of lines without finishing, so I had to stop it.")
    question = _("Does it do the same work again and again?")
    return Problem("endless-loop", _("This takes for ever!"), text, question, "", lines)


def stuck(lines: list[int]) -> Problem:
    text = _("This line kept Python busy for seconds, so I had to stop it.")
    question = _("Does it repeat for ever, or work out something enormous?")
    return Problem("endless-loop", _("This takes for ever!"), text, question, "", lines)


def missing_parentheses(name: str, meant: str, line: int) -> Problem:
    text = _("{name} on its own is only the name of a command. Brackets are what make it run.")
    question = _("What happens if you write {name}() instead?")
    title = _("The brackets are missing.")
    return Problem(
        "missing-parentheses",
        title,
        text.format(name=name),
        question.format(name=meant),
        "",
        [line],
    )


def too_much_memory(lines: list[int]) -> Problem:
    text = _("The program kept more and more things, until there was no room for them.")
    question = _("Is there a list or a text that grows and never stops?")
    return Problem("too-much-memory", _("My memory is full!"), text, question, "MemoryError", lines)


def not_allowed(deed: str, lines: list[int]) -> Problem:
    text = _("This line tries to {deed}. Maze programs may not do that, so I stopped it first.")
    question = _("Can your program do without this line?")
    return Problem(
        "not-allowed",
        _("I am not allowed to do that."),
        text.format(deed=deed),
        question,
        "",
        lines,
    )


def vanished(lines: list[int]) -> Problem:
    text = _("Python itself stopped in the middle of the program.")
    question = _("Does the program work without this line?")
    return Problem("error", _("Something went wrong."), text, question, "", lines)
