"""Slips in a program that is otherwise finished, and what the card says of each."""

import pytest

from game.course.check import Checker
from game.course.lesson import all_lessons
from game.programs.facts import Task

LESSONS = {lesson.number: lesson for lesson in all_lessons()}
# The lesson, a part of its solution, what was written instead, a line to blame, and the words.
SLIPS = [
    (
        "14",
        "    if find_way(row - 1",
        "    maze[row][col] = 3\n    if find_way(row - 1",
        16,
        "too soon",
    ),
    (
        "14b",
        "    if find_way(row + 1",
        "    maze[row][col] = 3\n    if find_way(row + 1",
        12,
        "too soon",
    ),
    ("9", "return", 'say("done")', 8, "Which word ends a call?"),
    ("11b", "return True", "say(True)", 8, "Which word ends a call?"),
    ("16", "[UP,", "[TOP,", 5, "“UP”"),
    ("9", "return", "stop()", 8, "“return”"),
    ("14", "row, col + 1", "row, column + 1", 14, "“col”"),
    ("13b", "in DIRECTIONS", "in direction", 9, "the list of all four"),
    ("16", "[UP,", "[BANANA,", 5, "Nothing is called “BANANA”"),
    ("13b", "if explore():", "if it worked:", 12, "I cannot read this line."),
    ("13", "if explore():", "if worked():", 12, "made yourself: explore()?"),
    (
        "14",
        "row, col + 1):  # right\n        return True\n    if find_way(row - 1",
        "row + 2, col):\n        return True\n    if find_way(row + 3",
        14,
        "row + 2 is 2 cells away",
    ),
    (
        "14",
        "    maze[row][col] = 3",
        "    right()\n    up()\n    maze[row][col] = 3",
        20,
        "the marks that move me",
    ),
    ("13c", "maze[1][2]", "maze[2][1]", 6, "The row comes first"),
    ("17", "pop(0)", "pop(1)", 9, "counts from 0"),
    ("17b", "        maze[row][col] = 2\n", "", 7, "Does each get a mark?"),
    ("12b", " and not visited(direction)", "", 12, "overflows. What stops me"),
    ("14b", "!= 0", "== 0", 7, "When should its answer be yes?"),
    ("14b", "!= 0", "!= 9 and row < 9", 25, "Which line should move me"),
    ("16", "UP, LEFT, DOWN, RIGHT", "DOWN, RIGHT, UP, LEFT", 5, "the long way"),
    ("13c", "maze[1][3] = 2\n", "", 7, "I cannot jump!"),
    ("11", "    return walk()", "    walk()\n    return False", 12, "walk()"),
    (
        "9",
        "return\n    right()\n    walk()\n\n\nwalk()",
        'say("Yay")\n    if not at_goal():\n        right()\n        walk()\nwalk()\nright()',
        13,
        "could not stop at the flag",
    ),
    (
        "4",
        "    right()",
        "    right()\n    say(steps)\n    steps = steps + 1",
        7,
        "does a line above give it a value?",
    ),
    ("17", "pop(0)", "copy()[0]", 8, "What should change inside the loop"),
    (
        "17g",
        "carve(1, 1)",
        "def dig(row, col):\n    maze[row][col] = 2\n    if maze[row + 2][col] == 0:\n"
        "        maze[row + 1][col] = 2\n        dig(row + 2, col)\ndig(1, 1)",
        21,
        "outside the maze",
    ),
    (
        "9",
        "\nwalk()",
        "\nclass Ball:\n    def slide(self): pass\nbanana()",
        15,
        "made yourself: walk()?",
    ),
    ("5d", "hop()\nright(3)", "hop(3)\nright(3)", 13, "hop() takes nothing"),
    ("6", "slide(RIGHT)", "slide(RIGHT, DOWN, LEFT)", 11, "room for 1, and this line puts 3"),
    ("12", "walk(1)", "walk()", 16, "needs a value for n"),
    ("6d", "go(direction)", "go(DIRECTIONS)", 6, "Did you mean go(direction)?"),
    (
        "5d",
        "def hop():",
        "def jump():\n    def hop():\n        up(2)\njump()\nhop()\ndef spare():",
        10,
        "only inside jump()",
    ),
    (
        "11c",
        "return 1 + length()\n\n\nsay(length())",
        "return length()\n\n\nsay(length() + 1)",
        10,
        "the answer of the next",
    ),
    (
        "5d",
        "    right(2)\n    down(2)",
        "        right(2)\n        down(2)",
        8,
        "each needs 4 fewer",
    ),
    ("1", "down()\ndown()\nright()", "    down()\n    down()", 7, "each needs 4 fewer"),
    ("13", "back()", "back(direction)", 14, "leave them empty"),
    ("14", "say(find_way(row", "say(find_way(maze, row", 25, "room for 2, and this line puts 3"),
    ("4", "at_goal()", "at_flag()", 5, "mean while not at_goal():"),
    ("4", "at_goal()", "flag", 5, "mean while not at_goal():"),
    ("5", "can_go", "is_free", 6, "mean if can_go(RIGHT):"),
    ("1", "down()", "go down", 7, "mean down()?"),
    ("11c", "1 + length()", "length(+1)", 10, "return length() + 1?"),
    ("5", "can_go(RIGHT)", "wall", 6, "I can answer questions"),
    ("5", "can_go(RIGHT)", "right(2)", 6, "a move, and not a question"),
    ("1", "down()", "pick up the gem", 7, "everyday words"),
    ("14", "row, col + 1", "row, RIGHT", 14, "has to be a number"),
    ("14", "col + 1", "col + RIGHT", 14, "has to be a number"),
    (
        "13",
        "            back()",
        "            else:\n                return False\n            back()",
        12,
        "line 16 can never run",
    ),
    ("12", "    back()\n    say(n)", "left()", 12, "not a part of walk()"),
    ("1", "down()", "print hello", 7, 'mean print("hello")?'),
    ("5d", "\nright()", "\nright(2)", 12, "wall in the way"),
    (
        "5",
        "if can_go(RIGHT):\n        right()",
        "if can_go(LEFT) and left():\n        pass\n    elif True:\n        right(9)",
        9,
        "a wall",
    ),
    ("4", "right()", "right(1 + RIGHT)", 6, "wrong kind of thing"),
    ("14", "row + 1", "row + DOWN", 12, "has to be a number"),
    ("5", "can_go(RIGHT)", "done", 6, "mean if at_goal():"),
    ("5", "can_go(RIGHT)", "RIGHT", 6, "mean if can_go(RIGHT):"),
    ("5", "can_go(RIGHT)", "go right", 6, "mean if can_go(RIGHT):"),
    ("5", "can_go(RIGHT)", "the ball can go right", 6, "mean if can_go(RIGHT):"),
    ("5", "can_go(RIGHT)", "can move right", 6, "mean if can_go(RIGHT):"),
    ("1", "down()\ndown()", "move_down(1)", 7, "mean down(1)?"),
    ("1", "down()\ndown()", "south(1)", 7, "mean down(1)?"),
    ("1", "down()", "forward()", 7, "My moves are"),
    ("3", "range(5)", "range()", 5, "too many or too few"),
    ("17b", "col, moves + 1))", "col))", 8, "as many things as names"),
    ("11b", "return True", 'return "yes"', 6, "own yes and no"),
    (
        "8b",
        "while not at_goal():\n    step()",
        "    while not at_goal():\n        step()",
        14,
        "a part of step itself",
    ),
    ("17e", "    maze[row][col] = 0\n", "    # maze[row][col] = 0\n", 16, "ever rubbed out"),
    ("4", "():", "():xxx", 5, "“xxx” does not belong"),
    (
        "3",
        "5):\n    right(2)\n    down()",
        "5) times\n    right(2)",
        5,
        "mean for stair in range(5):",
    ),
    ("5", "(RIGHT):\n        right()", "(RIGHT): True\n        up()", 6, "after the colon"),
    (
        "9",
        "():\n        return\n    right()",
        "(): return\n        right()",
        8,
        "has 8, and needs 4",
    ),
    ("9", "    walk()\n\n\nwalk()", "    while not at_goal():\n        walk()", 6, "at the bottom"),
    ("5", "can_go(RIGHT)", "not right(2)", 6, "a move, and not a question"),
    (
        "14",
        "say(find_way(row, col))",
        "say(maze[1][1])\nright(1 + RIGHT)",
        26,
        "wrong kind of thing",
    ),
    ("1", "down()", "say(count())", 7, "have a def"),
]


@pytest.mark.parametrize(("number", "old", "new", "line", "words"), SLIPS)
def test_slip_is_told_in_its_own_terms(runner, tmp_path, number, old, new, line, words):
    source = LESSONS[number].program("solution").replace(old, new, 1)
    checker = Checker(LESSONS[number], Task(source, str(tmp_path / "mine.py")), runner)
    result = checker.review().clearest
    found = result.problem.mended_by(checker.fix_for(result))
    assert line in found.lines and words in found.message
    assert "right order" not in found.message


def test_runaway_is_not_run_again_in_every_maze(runner, tmp_path):
    source = LESSONS["17b"].program("solution").replace("== 0", "!= 1")
    review = Checker(LESSONS["17b"], Task(source, str(tmp_path / "mine.py")), runner).review()
    assert [result.problem.kind for result in review.results] == ["endless-loop"]


def test_walker_that_cannot_stop_is_told_that_there_is_no_way(runner, tmp_path):
    task = Task(LESSONS["8b"].program("solution"), str(tmp_path / "mine.py"))
    problems = [each.problem for each in Checker(LESSONS["13b"], task, runner).review().results]
    assert any("no way to the flag" in found.question for found in problems)


def test_right_recursion_is_not_blamed_for_what_was_typed_into_say(runner, tmp_path):
    source = LESSONS["11c"].program("solution").replace("say(length())", "length()\nsay('done')")
    result = Checker(
        LESSONS["11c"], Task(source, str(tmp_path / "mine.py")), runner
    ).first_failure()
    assert result.problem.kind == "wrong-speech" and not result.problem.lines


def test_loop_with_an_unknown_question_is_not_made_into_a_def(runner, tmp_path):
    source = LESSONS["4"].program("solution").replace("at_goal", "tired")
    checker = Checker(LESSONS["4"], Task(source, str(tmp_path / "mine.py")), runner)
    assert checker.fix_for(checker.review().clearest) is None


def test_overflow_is_no_proof_that_moves_belong_in_an_emptied_if(runner, tmp_path):
    source = LESSONS["10"].program("starter").replace("        return\n", "")
    checker = Checker(LESSONS["10"], Task(source, str(tmp_path / "mine.py")), runner)
    assert checker.fix_for(checker.review().clearest) is None


@pytest.mark.parametrize("lost", [[0], [2], [0, 1, 2, 3]])
def test_opening_lines_that_were_deleted_are_offered_back(runner, tmp_path, lost):
    whole = LESSONS["4"].program("solution").split("\n")
    lines = [line for row, line in enumerate(whole) if row not in lost]
    checker = Checker(LESSONS["4"], Task("\n".join(lines), str(tmp_path / "mine.py")), runner)
    fix = checker.fix_for(checker.review().clearest)
    lines[fix.line - 1 : fix.line] = fix.text.split("\n")
    assert fix.is_typing and list(filter(None, lines)) == list(filter(None, whole))


@pytest.mark.parametrize(
    "source",
    [
        "def go_on():\n    from mazeball import right\n    right()\ngo_on()",
        "import mazeball\nmazeball.right(2)",
        "right(2)\nfrom mazeball import *",
        "from mazeball import *\nmaze = lvl('first-moves')",
        "from mazeball import *\nprint(1 / 0)",
    ],
)
def test_opening_lines_are_not_offered_where_they_would_not_help(runner, tmp_path, source):
    checker = Checker(LESSONS["1"], Task(source, str(tmp_path / "mine.py")), runner)
    assert checker.fix_for(checker.review().clearest) is None


@pytest.mark.parametrize(
    ("number", "body"),
    [
        ("6b", "def fall():\n    down()\ndef rise():\n    \n"),
        ("4b", "while can_go(RIGHT):steps\n    right()\nsteps = 1\n"),
        ("5d", "right()\nmove_up()\ndef move_up():\n    up(2)\n"),
        ("4b", "while no wall:\n    right()\n"),
    ],
)
def test_no_fix_is_better_than_one_that_does_harm(runner, tmp_path, number, body):
    source = LESSONS["1b"].program("starter") + body
    checker = Checker(LESSONS[number], Task(source, str(tmp_path / "mine.py")), runner)
    assert checker.fix_for(checker.review().clearest) is None


def test_marks_are_not_blamed_for_a_count_that_was_never_said(runner, tmp_path):
    source = LESSONS["17e"].program("solution").replace("] = 0", "] = 2").replace("say(", "print(")
    result = Checker(
        LESSONS["17e"], Task(source, str(tmp_path / "mine.py")), runner
    ).first_failure()
    assert "I said nothing" in result.problem.message
