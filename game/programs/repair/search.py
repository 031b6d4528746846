"""Trying the likeliest changes first, and offering one only if no other is about as likely."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from ..diagnosis.catalogue import words_of
from ..diagnosis.giveaways import dead_lines
from ..diagnosis.problem import Fix, Problem
from ..outline import OPENERS
from ..source import Source, meaning, syntax_error
from .edit import Change, Edit, code_of
from .opening import lost_opening
from .pasting import pasting_edits
from .suspects import NEVER_THINKING, UNRUNNABLE, Suspects
from .trial import BudgetSpent, Trial
from .typing_slips import plain

MOST_LINES = 1000
HOPELESS = ("too-much-memory", "idea-missing", "not-recursive", "maze-changed")
MARGIN = 0.09  # A rival that is no dearer than this leaves us unsure.
UNFINISHED = 1.5  # What it costs for the mended program to have another problem.
SURE = 1.35  # For each step; only so likely a change is offered while a problem is left.
DOUBT = 1.0
MOST_REASONS = 2


def find_fix(trial: Trial, problem: Problem, only_typing: bool = False) -> Fix | None:
    run, ending = trial.first, trial.first.trace.ending
    is_slow = ending is None or ending.how in ("time", "memory", "died", "asked", "forbidden")
    if is_slow or problem.kind in HOPELESS or len(run.listing) > MOST_LINES:
        return None
    suspects = Suspects(run, problem, trial.met)
    with suppress(BudgetSpent):
        cost = partial(typing_cost, problem, suspects, trial)
        change = unpasted(suspects.lines) if problem.kind == "syntax" else None
        change = change or likeliest(suspects.of_typing(), suspects.lines, cost)
        if not (change or problem.kind == "syntax" or run.trace.has_opened_maze):
            change = lost_opening(suspects.lines, trial, problem)
        if not (change or only_typing or problem.kind in NEVER_THINKING):
            cost = partial(thinking_cost, trial)
            change = likeliest(suspects.of_thinking(), suspects.lines, cost)
        if change:
            row, edit = change
            typed = "\n".join(suspects.lines[row : row + edit.rows])
            return Fix(row + 1, typed, edit.text, *words_for(edit, row + 1, typed))
    return None


def unpasted(lines: list[str]) -> Change | None:
    """These are beyond doubt, if Python can then read the program."""
    changes = pasting_edits(lines)
    return next((each for each in changes if not syntax_error(changed(lines, *each))), None)


def likeliest(
    changes: Iterable[Change], lines: list[str], extra_cost: Callable[[Change, str], float | None]
) -> Change | None:
    tried: set[str] = set()
    good: list[tuple[float, Change]] = []
    for row, edit in sorted(changes, key=lambda change: change[1].cost):
        if good and edit.cost > good[0][0] + MARGIN:
            break
        text = changed(lines, row, edit)
        if (what := meaning(text)) not in tried:
            tried.add(what)
            if (extra := extra_cost((row, edit), text)) is not None:
                good = sorted([*good, (edit.cost + extra, (row, edit))])
    is_sure = good and (len(good) == 1 or good[1][0] > good[0][0] + MARGIN)
    return good[0][1] if is_sure else None


def changed(lines: list[str], row: int, edit: Edit) -> str:
    return "\n".join([*lines[:row], edit.text, *lines[row + edit.rows :]])


def moves_too_much(trial: Trial, lines: list[str], row: int, edit: Edit) -> bool:
    """Whether the program also works if the end of the block stays where it was."""
    moved = edit.text.split("\n")
    ends = (n for n in range(2, edit.rows) if not code_of(moved[n - 1]).endswith(":"))
    parts = (edit._replace(text="\n".join(moved[:n]), rows=n) for n in ends)
    texts = (changed(lines, row, part) for part in parts)
    return any(not syntax_error(text) and trial.outcome(text).is_right for text in texts)


def thinking_cost(trial: Trial, change: Change, text: str) -> float | None:
    trial.check_budget()
    if syntax_error(text):
        return None
    is_moved = change[1].rows > 1 or change[1].steps[0].slip.startswith("belongs-")
    if is_moved and len(dead_lines(Source(text))) > len(dead_lines(trial.first.source)):
        return None  # To put a line where it can never run only hides it.
    if not trial.outcome(text, in_same_maze=True).is_right:
        return None
    return DOUBT * trial.doubt(text)


def typing_cost(
    old: Problem, suspects: Suspects, trial: Trial, change: Change, text: str
) -> float | None:
    trial.check_budget()
    (row, edit), outline = change, suspects.outline
    is_sure = edit.cost <= SURE * len(edit.steps) and edit.cost <= 2 * SURE
    if len(edit.steps) > 1:  # With enough cut out, any line will run.
        slips = {step.slip for step in edit.steps}
        if "extra-sign" in slips and old.kind != "syntax":
            return None
        is_a_question = outline.lines[row].first_word in ("if", "elif", "while")
        is_sure &= "extra-words" not in slips or (old.kind == "syntax" and not is_a_question)
    is_moved = old.kind == "syntax" and edit.steps[-1].slip.endswith("-indent")
    if error := syntax_error(text):
        if (error.lineno, error.msg) == suspects.complaint:
            return None
        is_sure &= edit.rows == 1 and not (is_moved and suspects.indents.may_lack_a_line(row))
        is_sure &= not (is_moved and outline.has_lost_its_indents)
        is_next = error.lineno == (outline.statement_from(row + 1) or -1) + 1
        is_ours = error.lineno in (row + 1, old.line) or (is_next and "indent" in error.msg)
        opens_a_block = outline.lines[row].first_word in OPENERS  # Its body may be astray too.
        if is_ours and opens_a_block and error.lineno != row + 1:
            is_ours = error.lineno == old.line
        return UNFINISHED + 0.3 if old.kind == "syntax" and is_sure and not is_ours else None
    outcome = trial.outcome(text)
    is_proved = outcome.is_right and outcome.has_finished
    if is_moved and suspects.indents.may_lack_a_line(row) and not is_proved:
        return None
    if outcome.is_right:
        return None if moves_too_much(trial, suspects.lines, row, edit) else 0
    new = outcome.problem
    if not is_sure or (new and new.kind in UNRUNNABLE and new.line == row + 1):
        return None
    if new and old.kind != "syntax" and (new.message, new.line) == (old.message, old.line):
        return None
    if old.kind in UNRUNNABLE and row not in suspects.senseless:
        has_got_on = old.kind == "syntax" or outcome.steps > len(trial.first.timeline)
        if not has_got_on or (new and new.kind in UNRUNNABLE and new.line == old.line):
            return None
    return UNFINISHED + 0.3 * bool(new and new.kind in UNRUNNABLE) - 0.5 * (new is None)


def words_for(edit: Edit, line: int, typed: str) -> tuple[str, str, str]:
    steps = list({step.slip: step for step in edit.steps}.values())[:MOST_REASONS]
    last = line + edit.rows - 1
    as_typed = {plain(char): char for char in typed if plain(char) not in typed}
    words = [
        words_of(slip, old=as_typed.get(old, old), new=new, line=line, last=last)
        for slip, old, new in steps
    ]
    return words[0][0], "\n".join(reason for _title, reason, _question in words), words[0][2]
