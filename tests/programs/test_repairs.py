import json

import pytest

from game.course.check import Checker
from game.course.lesson import all_lessons
from game.programs.diagnosis.catalogue import catalogue
from game.programs.facts import Task
from game.programs.recording import ProgramRecording
from game.programs.repair import thinking_slips, typing_rules
from game.programs.repair.names import words_in
from game.programs.repair.search import find_fix
from game.programs.repair.trial import Trial
from tests.helpers import mazeball

LESSONS = {lesson.name: lesson for lesson in all_lessons()}
HEADER = "from mazeball import *\nmaze = level('classic')\n"
ROUTE = "steps = 4\nright(steps)\nfor n in range(5):\n    down()\nsay('Home ' + str(steps))\n"
IN_A_ROW = "right(4)\nif can_go(DOWN):\n    down(2)\n    down(2)\n    down()\n"
TWO_FUNCTIONS = (
    "def across():\n    right(4)\n\ndef fall():\n    down(2)\n    down(3)\n\nacross()\nfall()\n"
)
SEARCH = """\
def hunt(row, col):
    if maze[row][col] != 0:
        return False
    maze[row][col] = 2
    if at_goal(row, col):
        return True
    for way in DIRECTIONS:
        if hunt(row + way[0], col + way[1]):
            return True
    maze[row][col] = 3
    return False
hunt(1, 1)
"""
# The right program, a part of it, what was typed instead, and words that the card must have.
TYPING = [
    (ROUTE, "right(steps)", "Right(steps)", "Capital letters"),
    (ROUTE, "right(steps)", "right(stpes)", "“stpes”"),
    (ROUTE, "right(steps)", "right steps", "round brackets"),
    (ROUTE, "right(steps)", "right（steps）", "keyboard to English"),
    (ROUTE, "right(steps)", "right(steps))", "too many"),
    (ROUTE, "right(steps)", "Rihgt(steps", "“Rihgt”"),
    (IN_A_ROW, "down(2)\n    down(2)\n    down()", "down(2)down(2)down()", "line of its own"),
    (IN_A_ROW, "down(2)\n    down(2)\n    down()", "down(2) down(2) down()", "line of its own"),
    (ROUTE, "steps = 4", "let steps = 4", "“let”"),
    (ROUTE, "steps = 4", "set steps to 4", "another way"),
    (ROUTE, "steps = 4", "steps = '4'", "into text"),
    (ROUTE, "steps = 4", "steps == 4", "just one ="),
    (ROUTE, "steps = 4", "stesp = 4", "do not match"),
    (ROUTE, "range(5):", "range(5);", "end with a colon"),
    (ROUTE, "range(5):", "5:", "needs range"),
    (ROUTE, "    down()", "down()", "has 0, and needs 4"),
    (ROUTE, "    down()", "    down", "only a name"),
    (ROUTE, "    down()", "    DOWN()", "small letters"),
    (ROUTE, "'Home '", "‘Home ’", "curly"),
    (ROUTE, "str(steps)", "steps", "turns “steps” into text"),
    (ROUTE, "'classic'", "'clasic'", "No maze has that name"),
    (SEARCH, "at_goal(row", "at goal(row", "underscore"),
    (SEARCH, "if at_goal(row, col):", "If at_goal（row, col)", "keyboard"),
    (SEARCH, "!= 0", "<> 0", "“!=”"),
    (SEARCH, "maze[row][col] = 2", "maze[row, col] = 2", "own brackets"),
    (SEARCH, "def hunt(row, col)", "def hunt(row)", "“row, col”"),
    (SEARCH, "hunt(1, 1)", "hunt(1 1)", "comma"),
]
THINKING = [
    (ROUTE, "steps = 4", "steps = 3"),
    (ROUTE, "range(5)", "range(7)"),
    (ROUTE, "    down()", "    up()"),
    (ROUTE, "right(steps)", "# right(steps)"),
    (SEARCH, "!= 0", "== 0"),
    (SEARCH, "\nhunt(1, 1)", "\n    hunt(1, 1)"),
]


def problem_of(source, runner):
    run = ProgramRecording(Task(source, "mine.py"), runner).finish()
    return run.problem.mended_by(find_fix(Trial(run, runner), run.problem))


def mended(source, fix):
    lines = source.split("\n")
    return "\n".join([*lines[: fix.line - 1], fix.text, *lines[fix.lines[-1] :]])


@pytest.mark.parametrize(("program", "meant", "typed", "words"), TYPING, ids=[t[2] for t in TYPING])
def test_slip_of_typing_is_mended_and_explained(runner, program, meant, typed, words):
    slipped = (HEADER + program).replace(meant, typed, 1)
    found = problem_of(slipped, runner)
    assert mended(slipped, found.fix) == HEADER + program
    assert found.fix.is_typing and found.line == found.fix.line and words in found.message


@pytest.mark.parametrize(("program", "meant", "typed"), THINKING, ids=[t[2] for t in THINKING])
def test_slip_of_thinking_is_blamed_on_its_line_but_not_given_away(runner, program, meant, typed):
    slipped = (HEADER + program).replace(meant, typed, 1)
    found = problem_of(slipped, runner)
    assert mended(slipped, found.fix) == HEADER + program
    assert found.line == found.fix.line and found.fix.reason not in found.message


def shifted(source, first, last, spaces):
    lines = source.split("\n")
    for row in range(first - 1, last):
        lines[row] = " " * spaces + lines[row] if spaces > 0 else lines[row][-spaces:]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("program", "first", "last", "spaces", "words"),
    [
        (SEARCH, 4, 13, -4, "Lines 4 to 13 go together, and each needs 4 more"),
        (SEARCH, 9, 11, -4, "Lines 9 to 11 go together"),
        (SEARCH, 10, 11, -4, "Lines 10 to 11 go together"),
        (IN_A_ROW, 3, 7, 4, "each needs 4 fewer"),
        (TWO_FUNCTIONS, 6, 8, 4, "lines 6 to 8. Which block should they be in?"),
    ],
)
def test_block_is_moved_as_one(runner, program, first, last, spaces, words):
    slipped = shifted(HEADER + program, first, last, spaces)
    found = problem_of(slipped, runner)
    assert mended(slipped, found.fix) == HEADER + program
    assert found.lines == [*range(first, last + 1)] and words in found.message


def test_body_of_an_unfinished_function_is_moved_as_one(runner):
    program = HEADER + "def walk():\n    if at_goal():\n        return\n    right()\n\nwalk()\n"
    slipped = shifted(program, 4, 6, -4)
    assert mended(slipped, problem_of(slipped, runner).fix) == program


@pytest.mark.parametrize(
    ("order", "first"),
    [([2, 3, 1, 4], "down(2)"), ([3, 1, 2, 4], "down(2)"), ([1, 2, 4, 3], "up(2)")],
)
def test_line_in_the_wrong_place_is_asked_about_and_then_moved(runner, tmp_path, order, first):
    (tmp_path / "bend.txt").write_text("#######\n#S#  G#\n# # ###\n#   ###\n#######")
    header = f"from mazeball import *\nlevel({str(tmp_path / 'bend.txt')!r})\n"
    moves = ["down(2)\n", "right(2)\n", "up(2)\n", "while can_go(RIGHT):\n    right()\n"]
    slipped = header + "".join(moves[n - 1] for n in order)
    found = problem_of(slipped, runner)
    assert "right order?" in found.question and first not in found.message
    assert f"“{first}” has to come before" in found.fix.reason
    assert mended(slipped, found.fix) == header + "".join(moves)


def test_line_after_a_loop_stays_outside_it(runner):
    loop = (
        "while not at_goal():\n    if can_go(DOWN):\n        down()\n    else:\n        right()\n"
    )
    program = HEADER + "right(4)\n" + loop + "say('done')\n"
    slipped = shifted(program, 5, 8, -4)
    assert mended(slipped, problem_of(slipped, runner).fix) == program


def test_block_that_has_lost_its_first_line_is_not_pulled_out(runner):
    assert problem_of(HEADER + "right()\n\n    down()\n    right()\n", runner).fix is None


def test_comments_move_with_their_lines(runner):
    check, mark = (
        "    # Wall?\n    if maze[row][col] != 0:\n        return False\n",
        "    # Mark.\n    maze[row][col] = 2\n",
    )
    first, *_old, rest = SEARCH.split("\n", 4)
    slipped = f"{HEADER}{first}\n{mark}{check}{rest}"
    assert (
        mended(slipped, problem_of(slipped, runner).fix) == f"{HEADER}{first}\n{check}{mark}{rest}"
    )


@pytest.mark.parametrize("colon", [":", "：", ";", ""])
def test_program_with_no_indents_is_mended_fix_by_fix(runner, colon):
    source = (
        HEADER + f"right(4)\nwhile not at_goal(){colon}\nif can_go(DOWN):\ndown()\nelse:\nright()"
    )
    while (run := ProgramRecording(Task(source, "mine.py"), runner).finish()).problem:
        source = mended(source, problem_of(source, runner).fix)
    assert run.search.found and source.endswith("    else:\n        right()")


def test_line_that_only_lacks_its_indent_is_not_rewritten(runner):
    source = (
        "def show(rows):\n    for row in rows:\n        for n in row:\nprint(str(n))\nif 1:\nx = 1"
    )
    fix = problem_of(source, runner).fix
    assert fix is None or fix.text.strip() == "print(str(n))"


@pytest.mark.parametrize(
    ("paste", "words"),
    [
        (lambda n, line: f"{n} {line}", "line numbers"),
        (lambda n, line: f"{n:3}.  {line}", "line numbers"),
        (lambda n, line: f"{n}\t{line}".replace("  ", "\xa0 "), "line numbers"),
        (lambda n, line: ("... " if line[0] == " " else ">>> ") + line, ">>>"),
        (lambda n, line: line.replace("    ", "\xa0" * 4), "invisible"),
        (lambda n, line: "```python\n" * (n == 1) + line + "\n```" * (n == 17), "```"),
    ],
)
def test_what_pasting_did_to_every_line_is_undone_at_once(runner, paste, words):
    right = HEADER + SEARCH + "say('''1\xa0km\n \xa0 \n''')"
    pasted = "\n".join(paste(n, line) for n, line in enumerate(right.split("\n"), 1))
    found = problem_of(pasted, runner)
    assert words in found.message and mended(pasted, found.fix).strip() == right


def test_search_that_has_lost_its_indents_gets_no_fix_that_leads_nowhere(runner):
    search = SEARCH.replace("hunt(row, col):", "hunt(row, col):\nprint(row)\n\n", 1)
    found = problem_of(HEADER + search.replace("    ", ""), runner)
    assert found.fix is None and "copy it again" in found.message


def test_note_above_all_the_moves_stays_there(runner):
    slipped = HEADER + "# My moves.\ndown(5)\nright(4)\n"
    assert mended(slipped, problem_of(slipped, runner).fix).endswith("moves.\nright(4)\ndown(5)\n")


def test_one_loop_after_another_is_not_put_inside_it(runner):
    slipped = HEADER + "while can_go(RIGHT):\nright()\nwhile can_go(DOWN):\ndown()\n"
    assert problem_of(slipped, runner).fix.text == "    right()"


def test_variable_that_is_set_further_down_is_not_called_misspelt(runner):
    found = problem_of(HEADER + "right(far)\nfar, deep = 4, 5\ndown(deep)", runner)
    assert found.lines == [3, 4] and "far only gets its value on line 4" in found.text


def test_several_slips_are_mended_one_after_another(runner):
    source = HEADER + "steps = 4\nright(steps\nfor n in range(5)\n    dwon()\n"
    for _ in range(3):
        source = mended(source, problem_of(source, runner).fix)
    assert ProgramRecording(Task(source, "mine.py"), runner).finish().search.found


def test_unfinished_program_has_its_typing_mended(runner):
    assert problem_of(HEADER + "rihgt()", runner).fix.text == "right()"


@pytest.mark.parametrize(
    "text",
    [
        "right()",
        "banana()",
        "right(4)\ndown(2)\ndown(2)",
        "please find the flag",
        "x = 1 / 0",
        "raise NameError",
        "print(1 / 0)\nright(4)\ndown(5)",
        "print(foo.x)\nright(4)\ndown(5)",
        "total += 1\nright(4)\ndown(5)",
        "total = 0\ndef count():\n    total += 1\ncount()\nright(4)\ndown(5)",
        "total = 0\ndef count():\n    total = total + 1\ncount()\nright(4)\ndown(5)",
    ],
)
def test_no_fix_is_offered_when_there_is_none_or_more_than_one(runner, text):
    assert problem_of(HEADER + text, runner).fix is None


def test_search_gives_up_when_its_budget_is_spent(runner, monkeypatch):
    monkeypatch.setattr("game.programs.repair.trial.MOST_RUNS", 1)
    assert problem_of(HEADER + ROUTE.replace("    down", "    up"), runner).fix is None


def test_candidates_run_under_the_guard(runner, tmp_path):
    victim = tmp_path / "kept.txt"
    victim.write_text("mine")
    problem_of(HEADER + f"import os\nos.remove({str(victim)!r}", runner)
    assert victim.exists()


def checked(name, old, new, runner):
    lesson = LESSONS[name]
    met = words_in(
        "".join(each.program("solution") for each in LESSONS.values() if each.name <= name)
    )
    checker = Checker(
        lesson, Task(lesson.program("solution").replace(old, new), "a.py"), runner, met
    )
    clearest = checker.review().clearest
    return clearest, clearest.problem.mended_by(checker.fix_for(clearest))


@pytest.mark.parametrize("typed", ["at goal()", "at_goal", "at_gaol()"])
def test_slip_of_typing_keeps_the_lessons_own_maze(runner, typed):
    result, found = checked("04_while", "at_goal()", typed, runner)
    assert result.maze == LESSONS["04_while"].mazes[0] and found.fix.text == "while not at_goal():"


@pytest.mark.parametrize("typed", ["vistied(RIGHT)", "al([1])"])
def test_name_that_the_child_has_not_met_is_not_suggested(runner, typed):
    _result, found = checked("04_while", "at_goal()", typed, runner)
    assert "visited" not in found.message and "all(" not in found.message


def test_command_line_gives_the_fix_and_leaves_the_file(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text(source := HEADER + "right 4\ndown(5)\n")
    result = json.loads(mazeball("run", file, "--json").stdout)
    assert result["problem"]["fix"] == {"line": 3, "last": 3, "text": "right(4)"}
    assert "3 | right(4)" in mazeball("run", file, "--no-window").stdout
    assert file.read_text() == source


def test_every_rule_has_its_words():
    words = catalogue("slips.ini")
    assert all(
        "title" in words[rule.slip] for rule in typing_rules.RULES + typing_rules.QUOTE_RULES
    )
    assert all("title" not in words[rule.slip] for rule in thinking_slips.RULES)


def test_inner_loop_with_no_colon_stays_inside_the_outer_one(runner):
    source = HEADER + "for a in range(2):\n    right()\n    for b in range(3)\n    right()\n"
    assert problem_of(source, runner).fix.text == "    for b in range(3):"


OWN_MAZE = """\
maze = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 1, 0, 0], [1, 1, 0, 0]]
def solve(r, c, seen):
    if (r, c) == (3, 3):
        return True
"""
LUCKY = {
    "no marks": """\
    if r < 0 or r > 3 or c < 0 or c > 3 or maze[r][c] == 1:
        return False
    return solve(r+1, c, 0) or solve(r, c+1, 0) or solve(r-1, c, 0) or solve(r, c-1, 0)
""",
    "returns its first try": """\
    seen.add((r, c))
    for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        nr, nc = r + a, c + b
        if 0 <= nr < 4 and 0 <= nc < 4 and maze[nr][nc] == 0 and (nr, nc) not in seen:
            return solve(nr, nc, seen)
    return False
""",
}


@pytest.mark.parametrize("bug", LUCKY)
def test_change_that_only_steers_round_the_bug_is_no_fix(runner, bug):
    found = problem_of(OWN_MAZE + LUCKY[bug] + "print(solve(0, 0, set()))", runner)
    assert found.kind in ("endless-recursion", "direction-missed") and found.fix is None


def test_right_fix_is_offered_though_the_search_then_meets_no_dead_end(runner):
    calls = (
        "solve(r+1, c, seen) or solve(r, c+1, seen) or solve(r-1, c, seen) or solve(r, c-1, seen)"
    )
    source = (
        OWN_MAZE.replace("[0, 1, 0, 0], [1, 1, 0, 0]", "[0, 1, 0, 1], [0, 0, 0, 0]")
        + f"""\
    if not (0 <= r < 4 and 0 <= c < 4) or maze[r][c] == 1 or (r, c) in seen:
        return False
    seen.add((r, c))
    {calls}
print(solve(0, 0, set()))"""
    )
    assert problem_of(source, runner).fix.text == f"    return {calls}"


def test_missing_bounds_check_is_not_mended_by_turning_the_maze_round(runner):
    source = """\
maze = [[1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 0, 0], [1, 1, 1, 1]]
def solve(x, y):
    if x == 3 and y == 3:
        return True
    if maze[x][y] == 1:
        return solve(x + 1, y) or solve(x, y + 1)
    return False
print(solve(0, 0))
"""
    found = problem_of(source, runner)
    assert found.kind == "off-the-edge" and found.fix is None


def test_line_that_is_only_moved_is_not_asked_about_as_if_it_differed(runner):
    found = problem_of((HEADER + ROUTE).replace("    down()", "down()"), runner)
    assert "needs 4" in found.message and "Did you mean" not in found.message
