"""What a lesson can ask for besides reaching the flag, and what the ball says if it is missing."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass

from ..programs.diagnosis.problem import Problem
from ..programs.facts import Facts
from ..support.language import N_, _


@dataclass(frozen=True)
class Attempt:
    """A program that ran on one maze without a mistake."""

    tree: ast.Module
    facts: Facts
    shortest: int | None  # Moves, or None if the maze has no path.
    solution_facts: Callable[[], Facts]

    def uses(self, *kinds: type[ast.AST]) -> bool:
        return any(isinstance(node, kinds) for node in ast.walk(self.tree))

    def calls(self) -> list[ast.Call]:
        return [node for node in ast.walk(self.tree) if isinstance(node, ast.Call)]

    @property
    def function_line(self) -> list[int]:
        return [node.lineno for node in self.tree.body if isinstance(node, ast.FunctionDef)][-1:]


Need = Callable[[Attempt], Problem | None]


def idea(is_used: Callable[[Attempt], bool], question: str) -> Need:
    def check(attempt: Attempt) -> Problem | None:
        if is_used(attempt):
            return None
        text = _(
            "That works, but this lesson is about a new idea and your program does without it."
        )
        return Problem("idea-missing", _("Nearly!"), text, _(question))

    return check


def has_argument(attempt: Attempt) -> bool:
    moves = ("down", "right", "up", "left")
    return any(
        getattr(call.func, "id", "") in moves and (call.args or call.keywords)
        for call in attempt.calls()
    )


def recursion(attempt: Attempt) -> Problem | None:
    if attempt.facts.recursed or (attempt.shortest or 0) < 3:  # So near, one call may be enough.
        return None
    text = _("I got there, but no function ever called itself, and that is what recursion is.")
    question = _("Can your function do one step, and then call itself for the rest?")
    return Problem("not-recursive", _("Nearly!"), text, question, lines=attempt.function_line)


def result(attempt: Attempt) -> Problem | None:
    wanted, got = str(attempt.shortest is not None), attempt.facts.result
    if got == wanted:
        return None
    text = _("There is a path here, so the first call should return True. It returned {got}.")
    if attempt.shortest is None:
        text = _("There is no path here, so the first call should return False. It returned {got}.")
    question = _("Does each call hand its answer back with return, however it ends?")
    title = _("The answer is wrong.")
    return Problem(
        "wrong-result", title, text.format(got=got), question, lines=attempt.function_line
    )


def speech(attempt: Attempt) -> Problem | None:
    said, wanted = attempt.facts.said, attempt.solution_facts().said
    if said == wanted:
        return None
    text = _("In this maze I should say {wanted}. I said {said}.")
    text = text.format(wanted=" ".join(wanted[:12]), said=" ".join(said[:12]) or _("nothing"))
    question = _("Step through it: which say() runs when?")
    return Problem("wrong-speech", _("I said the wrong thing."), text, question)


def no_detour(attempt: Attempt) -> Problem | None:
    moves = attempt.facts.moves - attempt.facts.has_marked  # Marking the start is not a move.
    if moves <= (attempt.shortest or 0):
        return None
    text = _("I made {moves} moves, but {shortest} would have been enough.")
    question = _("Which directions lead towards the flag, and which do I try first?")
    return Problem(
        "too-far",
        _("That was the long way!"),
        text.format(moves=moves, shortest=attempt.shortest),
        question,
    )


def distance(attempt: Attempt) -> Problem | None:
    said = " ".join(attempt.facts.said[-1:])
    if attempt.shortest is None or str(attempt.shortest) in re.findall(r"\d+", said):
        return None
    text = _("The shortest path here has {shortest} moves, and I should say so. I said {said}.")
    text = text.format(shortest=attempt.shortest, said=said or _("nothing"))
    question = _("Do I always take the cell that has waited longest, and count its moves?")
    return Problem("wrong-distance", _("I said the wrong thing."), text, question)


def ends_on_flag(attempt: Attempt) -> Problem | None:
    if attempt.facts.ends_at_goal or attempt.shortest is None:
        return None
    text = _("I reached the flag, but then I rolled away from it again.")
    return Problem("wrong-end", _("Nearly!"), text, _("Which move is one too many?"))


def ends_at_home(attempt: Attempt) -> Problem | None:
    if attempt.facts.ends_at_start:
        return None
    text = _("I reached the flag, but I did not roll home again.")
    return Problem("wrong-end", _("Nearly!"), text, _("Can each call undo its own move?"))


def overflow(attempt: Attempt) -> Problem:
    """A program that overflows never gets as far as being an Attempt."""
    text = _("Every call returned, so the stack never filled up. This time, we want it to!")
    question = _("Which lines stop the function from calling itself for ever?")
    return Problem("no-overflow", _("No overflow yet."), text, question)


NEEDS: dict[str, Need] = {
    "argument": idea(has_argument, N_("Can you put a number in the brackets, like right(3)?")),
    "for": idea(lambda a: a.uses(ast.For), N_("Can a for loop do the repeating for you?")),
    "while": idea(lambda a: a.uses(ast.While), N_("Can a while loop decide when to stop?")),
    "if": idea(lambda a: a.uses(ast.If, ast.IfExp), N_("Can an if choose the way?")),
    "function": idea(
        lambda a: a.facts.has_called, N_("Can you write a function with def, and call it?")
    ),
    "back": idea(
        lambda a: any(getattr(call.func, "id", "") == "back" for call in a.calls()),
        N_("Can back() get me out of a dead end?"),
    ),
    "marks": idea(
        lambda a: a.facts.has_marked, N_("Can you move me by writing maze[row][col] = 2?")
    ),
    "no-loop": idea(
        lambda a: not a.uses(ast.For, ast.While),
        N_("Can calls alone do the repeating, with no loop?"),
    ),
    "stop": ends_on_flag,
    "home": ends_at_home,
    "recursion": recursion,
    "result": result,
    "speech": speech,
    "no-detour": no_detour,
    "distance": distance,
    "overflow": overflow,
}
