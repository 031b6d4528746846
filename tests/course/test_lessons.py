import json
import re
import shutil
from collections import Counter
from itertools import pairwise

import pytest

from game.course.check import Checker, stars_for
from game.course.families import FAMILIES
from game.course.lesson import BUNDLED, all_lessons
from game.course.workbook import Workbook
from game.programs.facts import Task
from game.programs.process.runner import Runner
from game.programs.recording import ProgramRecording
from game.solvers import Solution
from game.support.errors import InputError
from game.support.language import use_language
from tests.course.answers import OTHER_ANSWERS
from tests.helpers import mazeball

RUNNER = Runner()
HEADER = "from mazeball import *\nmaze = level('classic')\n"
LESSONS = {lesson.name: lesson for lesson in all_lessons()}
# For each lesson: a piece of its solution, what a learner writes instead, and the diagnosis.
SLIPS = [
    ("01_moves", "down()\nright()", "down\nright()", "missing-parentheses"),
    ("01_moves", "right()\nright()\ndown()", "maze[2][1] = 0\nright(2)\ndown()", "maze-changed"),
    ("02_numbers", "right(6)", "right(7)", "hit-wall"),
    (
        "02_numbers",
        "right(6)\ndown(4)\nleft(4)\nup(2)",
        "right()\n" * 6 + "down()\n" * 4 + "left()\n" * 4 + "up()\nup()",
        "idea-missing",
    ),
    ("02_numbers", "up(2)", "up(2)\ndown()", "wrong-end"),
    ("12_unwind", "    back()\n", "", "wrong-end"),
    ("13_explore", "            back()\n", "", "direction-missed"),
    ("03_for", "    down()", "down()", "hit-wall"),
    ("04_while", "not at_goal()", "at_goal()", "stopped-short"),
    ("05_if", "    else:\n        down()", "", "endless-loop"),
    ("06_function", "slide(RIGHT)\nslide(DOWN)\nslide(LEFT)", "", "never-called"),
    ("07_crumbs", "not visited", "visited", "endless-loop"),
    ("08_back", "    back()", "back()", "endless-loop"),
    ("09_recursion", "    if at_goal():\n        return\n", "", "hit-wall"),
    (
        "09_recursion",
        "    right()\n    walk()",
        "    while not at_goal():\n        right()",
        "not-recursive",
    ),
    ("10_overflow", "    dance(n - 1)", "", "no-overflow"),
    ("11_return", "return walk()", "walk()\n    return True", "wrong-result"),
    ("12_unwind", "    back()\n    say(n)", "    back()\n    say(n - 1)", "wrong-speech"),
    ("13_explore", "if explore():\n                return True", "explore()", "result-dropped"),
    ("14_mark", "!= 0", "== 1", "endless-recursion"),
    ("14_mark", "row, col = maze.start", "row, col = maze.goal", "wrong-result"),
    ("15_bug", "row - 1, col", "row, col + 1", "direction-missed"),
    ("15_bug", "row, col - 1", "row, col + 1", "direction-missed"),
    ("16_order", "UP, LEFT, DOWN, RIGHT", "DOWN, UP, LEFT, RIGHT", "too-far"),
    ("17_queue", "pop(0)", "pop(-1)", "wrong-distance"),
    ("01b_alone", "up()\nup()", "up()", "hit-wall"),
    ("02b_gems", "down(3)\nup(3)\n", "", "gems-left"),
    ("02c_snake", "down(6)", "down(5)", "hit-wall"),
    ("03b_waves", "range(3)", "range(2)", "hit-wall"),
    ("03c_hill", "\nright()\n", "\n    right()\n", "hit-wall"),
    ("04b_corner", "not at_goal", "at_goal", "stopped-short"),
    ("04c_shell", "while can_go(UP)", "if can_go(UP)", "stopped-short"),
    ("05b_climb", "can_go(UP)", "can_go(RIGHT)", "hit-wall"),
    ("05c_pits", "        up()", "    up()", "hit-wall"),
    ("05d_hop", "right(3)\nhop()", "right(3)\nhop", "missing-parentheses"),
    ("06b_two", "right(2)\nrise()", "rise()", "hit-wall"),
    ("06c_ice", "    while can_go", "    if can_go", "stopped-short"),
    ("06d_ways", "    back()\n", "", "hit-wall"),
    ("07b_river", "not visited", "visited", "endless-loop"),
    ("08b_cave", "    back()\n", "", "endless-loop"),
    ("08c_mine", "gems_left()", "not at_goal()", "gems-left"),
    ("09b_stairs", "    walk()\n", "", "stopped-short"),
    ("11b_open", "return False", "return True", "wrong-result"),
    ("11c_count", "1 + ", "", "wrong-speech"),
    ("12b_home", "            back()\n", "", "wrong-end"),
    ("13b_yours", "            back()\n", "", "direction-missed"),
    ("13c_numbers", "[2][3]", "[2][2]", "hit-wall"),
    ("14b_marks", "row - 1", "row + 1", "direction-missed"),
    ("17b_spread", "pop(0)", "pop()", "wrong-distance"),
    ("17c_all", "            back()\n", "", "direction-missed"),
    ("17d_size", "total = 1", "total = 0", "wrong-speech"),
    ("17e_paths", "[col] = 0", "[col] = 3", "wrong-speech"),
    ("17f_best", "best + 1", "best + 2", "wrong-distance"),
    ("17g_carve", "                maze[row + d_row][col + d_col] = 2\n", "", "not-carved"),
]


def reviewed(name, source, folder):
    return Checker(LESSONS[name], Task(source, str(folder / "mine.py")), RUNNER).review()


@pytest.mark.parametrize("name", LESSONS)
def test_solution_gets_three_stars_and_starter_none(name, tmp_path):
    solution = LESSONS[name].program("solution")
    assert reviewed(name, solution, tmp_path).clearest.problem is None
    assert stars_for(LESSONS[name], solution) == 3
    starter = reviewed(name, LESSONS[name].program("starter"), tmp_path)
    assert not starter.has_passed and starter.clearest.problem.kind not in (
        "syntax",
        "unknown-name",
        "error",
    )


@pytest.mark.parametrize(
    ("name", "right", "wrong", "kind"), SLIPS, ids=[f"{s[0]} {s[3]}" for s in SLIPS]
)
def test_typical_slip_gets_the_right_diagnosis(name, right, wrong, kind, tmp_path):
    solution = LESSONS[name].program("solution")
    assert right in solution
    assert reviewed(name, solution.replace(right, wrong), tmp_path).clearest.problem.kind == kind


@pytest.mark.parametrize("name", LESSONS)
def test_answer_that_is_written_differently_passes(name, tmp_path):
    assert reviewed(name, HEADER + OTHER_ANSWERS[name], tmp_path).clearest.problem is None


@pytest.mark.parametrize("name", LESSONS)
def test_memorised_route_passes_only_where_that_is_the_task(name, tmp_path):
    maze = LESSONS[name].mazes[0]
    ways = (maze.direction(*pair) for pair in pairwise(Solution(maze, "bfs").path_cells))
    route = HEADER + "".join(f"{way.name.lower()}()\n" for way in ways)
    assert reviewed(name, route, tmp_path).has_passed == (name in ("01_moves", "01b_alone"))


@pytest.mark.parametrize("name", [name for name in LESSONS if LESSONS[name].idea])
@pytest.mark.parametrize("which", ["example", "predict"])
def test_example_moves_or_speaks_and_breaks_nothing(name, which):
    run = ProgramRecording(Task(LESSONS[name].program(which), "a.py"), RUNNER).finish()
    assert run.trace.ending.how == "finished" and (run.search.entered or run.trace.said.values)


def test_course_has_enough_to_write():
    def lines(lesson, which):
        return Counter(re.findall(r"(?m)^ *([^#\s][^#\n]*?) *(?:#|$)", lesson.program(which)))

    to_write = [lines(each, "solution") - lines(each, "starter") for each in LESSONS.values()]
    assert sum(each.total() for each in to_write) >= 300
    assert sum(lines(each, "starter").total() == 2 for each in LESSONS.values()) >= 10


def test_five_commands_are_one_too_many_in_lesson_two():
    longer = LESSONS["02_numbers"].program("solution").replace("up(2)", "up()\nup()")
    assert stars_for(LESSONS["02_numbers"], longer) == 2


def test_every_lesson_has_a_slip():
    assert {slip[0] for slip in SLIPS} == set(LESSONS)


@pytest.mark.parametrize("name", FAMILIES)
def test_family_members_differ_and_belong(name):
    members = FAMILIES[name].members()
    assert len(set(members)) == len(members) and all(map(FAMILIES[name].has or bool, members))


def test_failing_maze_is_shrunk_within_its_family(tmp_path):
    lesson = LESSONS["06_function"]
    result = reviewed(lesson.name, lesson.program("solution").replace("slide(LEFT)", ""), tmp_path)
    assert lesson.family.has(result.clearest.maze)
    assert len(result.clearest.maze.cells) < min(len(maze.cells) for maze in lesson.mazes)


def test_jumping_to_the_flag_does_not_pass(tmp_path):
    source = "from mazeball import *\nmaze = level('first-moves')\nmaze[3][4] = 2"
    assert reviewed("01_moves", source, tmp_path).clearest.problem.kind == "jumped"


def test_copying_never_replaces_a_childs_file(tmp_path):
    (tmp_path / "01_moves.py").write_text("mine")
    assert mazeball("workshop", tmp_path, "--copy", "solutions").returncode == 0
    assert (tmp_path / "01_moves.py").read_text() == "mine"
    assert json.loads(mazeball("run", tmp_path / "14_mark.py", "--json").stdout)["found"]


def test_starting_again_keeps_every_old_version(tmp_path):
    workbook, lesson = Workbook(tmp_path, []), LESSONS["01_moves"]
    for version in ("first", "second"):
        workbook.path(lesson).write_text(version)
        workbook.start_again(lesson)
    assert {file.read_text() for file in tmp_path.iterdir()} == {
        "first",
        "second",
        lesson.program("starter"),
    }


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"stars": {"01_mo',
        b"[]",
        b'{"version": 1, "stars": 3}',
        b"\xff\xfe\x00",
        b'{"version": 1, "stars": {"a": []}}',
        b'{"version": 2, "stars": {}}',
    ],
)
def test_progress_that_cannot_be_read_is_never_replaced(tmp_path, damage):
    (tmp_path / "progress.json").write_bytes(damage)
    Workbook(tmp_path, []).award({"01_moves": 2})
    assert Workbook(tmp_path, []).stars == {"01_moves": 2}
    assert (tmp_path / "progress.json").read_bytes() == damage
    assert Workbook(tmp_path, []).progress.is_incomplete
    (tmp_path / "progress.json").unlink()
    assert Workbook(tmp_path, []).stars == {"01_moves": 2}


def test_two_windows_on_one_folder_keep_each_others_stars(tmp_path):
    one, other = Workbook(tmp_path, []), Workbook(tmp_path, [])
    one.award({"01_moves": 3})
    other.award({"02_numbers": 2})
    other.award({"01_moves": 1})
    assert Workbook(tmp_path, []).stars == {"01_moves": 3, "02_numbers": 2}


def test_leader_can_add_a_lesson(tmp_path):
    own = shutil.copytree(BUNDLED / "04_while", tmp_path / "lessons" / "18_mine")
    mazeball("workshop", tmp_path / "kid", "--lessons", own.parent, "--copy", "solutions")
    assert json.loads(mazeball("run", tmp_path / "kid" / "18_mine.py", "--json").stdout)["found"]
    (own / "lesson.ini").write_text("[lesson]\nfamily = corridors")
    with pytest.raises(InputError, match="“corridors” is not one of"):
        all_lessons(own.parent)


EXPLORE_BY_LOOP = """
def explore(n=1):
    if n:
        return explore(n - 1)
    while not at_goal():
        ways = [way for way in DIRECTIONS if can_go(way) and not visited(way)]
        if not ways and position() == maze.start:
            return False
        go(ways[0]) if ways else back()
    return True
say(explore())"""


@pytest.mark.parametrize(
    ("name", "right", "instead", "kind"),
    [
        ("02_numbers", "right(6)", "roll = right\nroll(6)", None),
        (
            "03_for",
            "for stair in range(5):\n    right(2)\n    down()",
            "for n in range(5):\n    x = n\n" + "right(2)\ndown()\n" * 5,
            "idea-missing",
        ),
        ("08_back", "    back()", "    import mazeball as m\n    m.back()", None),
        ("09_recursion", "\nwalk()", "\nwalk()\nfor n in range(3):\n    say('Hooray!')", None),
        (
            "10_overflow",
            "    right()\n    left()",
            "    for n in range(30):\n        right()\n        left()",
            None,
        ),
        ("10_overflow", "dance(3)", "raise RecursionError", "error"),
        ("12_unwind", "walk(1)", "walk(1)\nsay('Hooray!')", None),
        ("13_explore", "say(explore())", EXPLORE_BY_LOOP, "not-recursive"),
        ("14_mark", "say(find_way(row, col))", "say(find_way(row, col))\nfind_way(0, 0)", None),
        ("17_queue", "say(moves)", "say(moves); say('Hooray!')", None),
        ("10_overflow", "dance(3)", "again = lambda n: again(n - 1)\nagain(3)", None),
        ("12_unwind", "        return\n", "        return True\n", None),
        ("12_unwind", "say(n)", "say(f'Step {n}!')", None),
        (
            "05_if",
            "if can_go(RIGHT):\n        right()\n    else:",
            "if 1 == 1:\n        pass\n    while can_go(RIGHT):\n        right()\n"
            "    while can_go(DOWN):",
            "idea-missing",
        ),
        (
            "04_while",
            "not at_goal():\n    right()",
            "True:\n    right(maze.goal[1] - 1)\n    break",
            "idea-missing",
        ),
        ("17_queue", "say(moves)", "say(list(range(60)))", "wrong-distance"),
    ],
)
def test_program_is_judged_by_what_it_did(name, right, instead, kind, tmp_path):
    solution = LESSONS[name].program("solution")
    assert right in solution
    problem = reviewed(name, solution.replace(right, instead), tmp_path).clearest.problem
    assert (problem and problem.kind) == kind


def test_run_that_is_shown_is_the_run_that_was_judged(tmp_path):
    source = (
        LESSONS["04_while"].program("solution")
        + "import random\nif random.random() < 0.5:\n    left()"
    )
    for result in reviewed("04_while", source, tmp_path).results:
        assert (result.recording.timeline.ball in result.maze.goal_cells) == (not result.problem)


def test_ball_that_goes_to_and_fro_asks_about_that(tmp_path):
    review = reviewed("07_crumbs", LESSONS["07_crumbs"].program("starter"), tmp_path)
    assert "going back where I have been" in review.clearest.problem.question
    assert len(review.clearest.recording.timeline) < 1000


def test_moves_that_undo_each_other_are_shown_short_of_the_flag(tmp_path):
    opening = LESSONS["04_while"].program("solution").partition("while")[0]
    review = reviewed(
        "04_while", opening + "while not at_goal():\n    right()\n    left()", tmp_path
    )
    assert "undo another" in review.clearest.problem.question
    assert not review.clearest.recording.search.found


BASE_CASE = "    if n == 0:\n        return\n    right()\n    left()\n    "
CHEERING = "while not at_goal():\n    if can_go(UP):\n        up()\nelse:\n    say(1)"
IF_TRUE = "\n            if True:\n                return True  #"
IF_NOT = "\n            if not:\n                back()  #"
TWO_WAYS = "if can_go(RIGHT):\n        right()\n    else:\n        down()"
FIRST_HOUR = [
    ("10_overflow", "    if n == 0:\n", "", 7, "too far right"),
    ("07_crumbs", "(direction):", "(direction): and not visited(direction)", 9, "very end"),
    ("07_crumbs", "(direction):", "(direction) and not visited:", 9, "visited(direction)"),
    ("07_crumbs", "(direction):", "(direction) and visited(direction):", 9, "the right way round"),
    ("08_back", "    # No way is new. What now?", "back()", 11, "spaces at the start of line 11"),
    ("08_back", "return\n", "return\n            back()\n", 11, "line 11"),
    ("02_numbers", "right(3)", "right(1)6", 5, "right(6)"),
    ("01b_alone", "goes here.", "goes here.\ndown90", 6, "down()"),
    ("01b_alone", "goes here.", "goes here. down()", 5, "after a #"),
    ("09_recursion", "# Then let another walk() do the rest.", "walk()", 8, "base case"),
    ("04_while", "right(4)", "right(40)", 5, "stop at the flag"),
    ("08_back", "What now?", "What now?back()", 11, "“back()” needs a line of its own"),
    ("03_for", "one stair?", "one stair? down(1)", 7, "“down(1)” needs a line of its own"),
    ("10_overflow", "", "", 8, "Is a return still there?"),
    ("13_explore", "# Search on", "explore()\n            return True  #", 12, "if explore():"),
    (
        "09_recursion",
        "rest.\n\n\nwalk()",
        "rest.\n    walk()\n\n    walk()",
        12,
        "a part of walk itself",
    ),
    ("01b_alone", "goes here.", "goes here.\n向下", 6, "Did you mean down()?"),
    ("01b_alone", "goes here.", "goes here.\n你好", 6, "in English"),
    ("01b_alone", "goes here.", "goes here.\ndown（）。", 6, "this “。”"),
    ("01b_alone", "goes here.", "goes here.\ndown down right", 6, "next line right()?"),
    ("04_while", "away.", "away.\nwhile not at_goal():\n    right()", 5, "line 5 still needed"),
    ("05_if", "right()", "if can_go(RIGHT):\n        right()\nelse:\n    down()", 8, "its if"),
    ("09_recursion", "rest.\n\n\nwalk()", "rest.\n    walk()", 6, "no line ever tells it"),
    ("10_overflow", BASE_CASE, "    say(n)\n    # ", 8, "line 8"),
    ("01b_alone", "goes here.", "goes here. right()\nright(50)", 6, "Ouch"),
    ("01b_alone", "goes here.", "goes here.\ngröße = 3\nright(grooße + q)", 7, "spelt right"),
    ("04_while", "right(4)", CHEERING, 5, "What should change"),
    ("09_recursion", "# First the base", "if at_goal():  #", 8, "Or is a line missing above it?"),
    ("04_while", "right(4)", "while not at_goal():", 5, "Write it under line 5"),
    ("09_recursion", "right()", "if at_goal():\n        return\n    walk()", 10, "I never move"),
    ("05_if", "right()", "right()\n    else:\n        down()", 7, "this one has no if"),
    ("07_crumbs", "def step():", "def step():\n\nwhile True:\n    pass\ndef x():", 9, "missing"),
    ("02_numbers", "right(3)", "right(5)\ndown(4)", 6, "turn too soon"),
    ("02_numbers", "right(3)", "right(7)\ndown(4)", 5, "stopped sooner"),
    ("02_numbers", "right(3)", "right(5)\ndown(4)\nleft(4)\nup(2)", 5, "Does line 5 roll me"),
    ("01_moves", "below it.", "below it.down()", 7, "line 7 never ran"),
    ("01_moves", "right()\n", "# up()\nright()\n", 7, "What should I do next?"),
    ("04_while", "right(4)", "while not at_goal():\n    right(4)", 6, "stop at the flag"),
    ("06_function", "slide(RIGHT)", "slide(right)", 10, "Did you mean slide(RIGHT)?"),
    ("06_function", "slide(RIGHT)", "say(right())\nslide(5)", 7, "I need a direction"),
    ("07_crumbs", "as well?", "as well? and not visited(direction)", 9, "before the colon"),
    ("07_crumbs", "(direction):", "(direction) not visited(direction):", 9, "needs “and”"),
    ("07_crumbs", "(direction):", "(direction) and not visited(UP):", 9, "always about UP"),
    ("11_return", "walk()  #", "walk() return  #", 12, "Did you mean return walk()"),
    ("11_return", "", "", 12, "the walk() that had called it"),
    ("13_explore", "# Search on", "explore()" + IF_TRUE, 13, "is always yes"),
    ("13_explore", "# Search on", "worked()  #", 12, "made yourself"),
    ("13_explore", "# Search on", "go(back())  #", 12, "Did you mean back()"),
    ("13_explore", "# Search on", "if explore(): return True" + IF_NOT, 13, "Did you mean else:"),
    ("14_mark", "# Try right, up and left here.", "up()", 14, "a call of find_way"),
    ("16_order", "DOWN, LEFT, RIGHT, UP", "up, left, down", 5, "[UP, LEFT, DOWN]"),
    ("16_order", "DOWN, LEFT, RIGHT, UP", "UP", 5, "never tried going left"),
    ("09_recursion", "", "", 8, "Where can it call itself"),
    ("13_explore", "        return True\n", "", 8, "Or is a line missing above it?"),
    ("17_queue", "row, col, moves = ", "row, col, _ = ", 17, "give it a value"),
    ("02_numbers", "right(3)  #", "right(6)\ndown(4)  # not down(3)\n#", 6, "ended with me"),
    ("04_while", "right(4)  #", "if can_go(RIGHT):\n    right()\n# right(4)\n#", 5, "ended with"),
    ("04_while", "right(4)", "def f(n):\n    if n:\n        f(n)\nf(1)\nup()", 7, "like the last"),
    ("04_while", "right(4)", "while not 到终点:\n    right()", 5, "in English"),
    ("04_while", "right(4)", "right(randint(1, 2))", 5, "from random import randint"),
    ("05_if", "right()", "if can_go(RIGHT):\n    right()", 7, "has 4, and needs 8"),
    (
        "05_if",
        "right()",
        TWO_WAYS.replace("    else", "    up()\n    up()\n    else"),
        10,
        "between",
    ),
    ("05_if", "right()", TWO_WAYS + "\n    elif can_go(UP):\n        up()", 10, "only one else"),
    ("06_function", "slide(RIGHT)", "slide(RIGHT)\nif True:\n    say(1)", 12, "What should I do"),
    ("03_for", "right(2)", "right(2)\n    down()", 5, "Is its number correct?"),
    ("04b_corner", "here.", "here.\nright() while can_go(RIGHT)", 6, "question comes first"),
    ("05_if", "right()", "right()if can_go(RIGHT)", 6, "question comes first"),
    ("05_if", "right()", "can_go(RIGHT)\n    right()", 6, "did not listen"),
    ("05_if", "while not at_goal():", "if can_go(RIGHT):", 5, "asks only once"),
    ("05_if", "right()", "return", 6, "this program has none"),
    ("06_function", "def slide(", "def slide on(", 6, "Did you mean def slide_on("),
    ("06_function", "def slide(", "def slide on ice(", 6, "Did you mean def slide_on_ice("),
    ("06_function", "def slide(", "def 2go(", 6, "begin with a digit"),
    ("06_function", "slide(RIGHT)", "def up():\n    up(1)\nright()\nup()", 10, "name is taken"),
    ("09_recursion", "right()", "right()\n    walk()\n    if at_goal(): return", 10, "right order"),
    ("11c_count", "", "", 10, "the answer of the next"),
    ("12_unwind", "walk(1)", "walk(1)\nsay(n)", 16, "only inside walk()"),
    ("12_unwind", "walk(n + 1)", "walk(n + 1)\n    left()\n    walk(n)", 13, "a call too many"),
    ("14_mark", "row, col = maze.start\n", "", 19, "the first call start with"),
    ("17_queue", "pop()", "pop()0", 9, "Did you mean row, col, moves = waiting.pop(0)"),
    ("04_while", "right(4)", "right(步数)", 5, "give it a value"),
    ("04_while", "right(4)", "right() until not can_go(UP)", 5, "mean while can_go(UP):"),
    ("04_while", "right(4)", "right(1)while not at_goal():\n    right()", 5, "mean right(1), and"),
    ("04_while", "right(4)", "can_go(UP)\nright()\nup()", 7, "into a wall"),
    ("04_while", "right(4)", "until at_goal() or can_go(UP):\n    right()", 5, "not (at_goal() or"),
    ("04_while", "right(4)", "def at goal():\n    return 1\n#", 5, "def at_goal():"),
    (
        "09_recursion",
        "right()",
        "if at_goal(): return\n    right(3)\n    walk()",
        9,
        "at the flag!",
    ),
    ("06d_ways", "level(", "can_go() and level(", 3, "needs a direction"),
]


@pytest.mark.parametrize(("name", "old", "new", "line", "words"), FIRST_HOUR)
def test_slip_in_a_starter_is_told_in_its_own_terms(tmp_path, name, old, new, line, words):
    source = LESSONS[name].program("starter").replace(old, new, 1)
    checker = Checker(LESSONS[name], Task(source, str(tmp_path / "mine.py")), RUNNER)
    result = checker.review().clearest
    found = result.problem.mended_by(checker.fix_for(result))
    assert line in found.lines and words in found.message


def test_loop_that_was_left_nothing_to_do_is_not_said_to_be_missing(tmp_path):
    source = LESSONS["04_while"].program("starter") + "while not at_goal():\n    right()"
    found = reviewed("04_while", source, tmp_path).results[0].problem
    assert found.lines == [6] and "your loop has little or nothing" in found.text


def test_line_after_a_return_is_named_though_no_one_change_would_do(tmp_path):
    source = LESSONS["09_recursion"].program("starter").replace("right()", "return\n    up()")
    assert (
        "line 9 can never run" in reviewed("09_recursion", source, tmp_path).clearest.problem.text
    )


def test_gap_in_the_marks_is_named_with_its_line(tmp_path):
    source = LESSONS["13c_numbers"].program("solution").replace("maze[2][3] = 2\n", "")
    found = reviewed("13c_numbers", source, tmp_path).clearest.problem
    assert found.lines == [8] and "(3, 3) is not next to my trail" in found.text


def test_no_fix_gets_round_a_base_case_that_should_be_taken_away(tmp_path):
    source = LESSONS["10_overflow"].program("starter").replace(BASE_CASE, "    if n > 0:\n        ")
    checker = Checker(LESSONS["10_overflow"], Task(source, str(tmp_path / "mine.py")), RUNNER)
    result = checker.review().clearest
    assert result.problem.kind == "no-overflow" and checker.fix_for(result) is None


NO_WAY = "    if not can_go(RIGHT):\n        return False\n"


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("11b_open", "    if at_goal():", NO_WAY + "    if at_goal():", "line 8 gave the answer"),
        ("11b_open", "True", "'True'", "only text"),
        ("14b_marks", "    maze[row][col] = 3\n", "", "with 3 at a dead end"),
    ],
)
def test_nearly_right_answer_is_told_what_it_lacks(tmp_path, name, old, new, words):
    source = LESSONS[name].program("solution").replace(old, new, 1)
    assert words in reviewed(name, source, tmp_path).clearest.problem.message


def test_best_way_needs_all_four_directions(tmp_path):
    lines = LESSONS["17f_best"].program("solution").splitlines(keepends=True)
    for spare in (line for line in lines if "min(best" in line):
        source = "".join(line for line in lines if line != spare)
        assert not reviewed("17f_best", source, tmp_path).has_passed


def test_untouched_starter_follows_the_language_but_a_childs_own_note_stays(tmp_path):
    untouched, noted = lessons = all_lessons()[:2]
    workbook = Workbook(tmp_path, lessons)
    workbook.write_missing()
    workbook.path(noted).write_text(mine := noted.program("starter") + "# Ask Sam\n")
    use_language("zh")
    for lesson in lessons:
        workbook.prepare(lesson)
    assert not workbook.path(untouched).read_bytes().isascii()
    assert workbook.path(noted).read_text() == mine
