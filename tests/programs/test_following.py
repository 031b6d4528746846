"""Programs that know nothing of Mazeball. Each rule of `programs/follow` has a test here."""

import json
from textwrap import dedent, indent

import pytest

from game.maze.steps import BACK, ENTER, VISIT
from game.programs.facts import Task
from game.programs.follow.follower import NO_MAZE
from game.programs.recording import ProgramRecording
from game.replay.tree_layout import TreeLayout
from tests.helpers import mazeball

ROWS = ["#######", "#S  # #", "# # # #", "# #   #", "####E##"]
WALLS = ["1111111", "1000101", "1010101", "1010001", "1111011"]
ROLLED_BACK = ["1111111", "1222101", "1312101", "1312201", "1111211"]
NEAR = "((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))"
RECURSION = f"""
seen = set()
def solve(r, c):
    if WALL or (r, c) in seen:
        return False
    seen.add((r, c))
    if GOAL:
        return True
    return any(solve(*near) for near in {NEAR})
print(solve(1, 1))
"""
QUEUE = f"""
waiting, steps = [(1, 1)], {{(1, 1): 0}}
while waiting:
    r, c = waiting.pop(0)
    STOP
    for a, b in {NEAR}:
        if a < 5 and grid[a][b] != "#" and (a, b) not in steps:
            steps[a, b] = steps[r, c] + 1
            waiting.append((a, b))
"""
TEXT = f"grid = {ROWS}\n"
SEALED = TEXT.replace("# #   #", "# # # #")


def recursion(table=TEXT, wall='grid[r][c] == "#"', goal="(r, c) == (4, 4)"):
    return table + RECURSION.replace("WALL", wall).replace("GOAL", goal)


def queue(stop="if (r, c) == (4, 4): break", after="", table=TEXT):
    return table + QUEUE.replace("STOP", stop) + after


@pytest.fixture
def follow(runner):
    def follow(source, **more):
        task = Task(dedent(source), "mine.py", with_variables=False, **more)
        return ProgramRecording(task, runner).finish()

    return follow


def marks(run):
    return run.timeline.maze.digits(run.timeline.marks) if run.trace.has_maze else None


def walls(run):
    return run.timeline.maze.digits(run.timeline.maze.cells) if run.trace.has_maze else None


ZERO_IS_WALL = f"grid = [[int(x != '#') for x in row] for row in {ROWS}]\n"
TABLES = {
    "rows of text": recursion(),
    "0 as the wall": recursion(ZERO_IS_WALL, "not grid[r][c]"),
    "tuples": recursion(f"grid = tuple(map(tuple, {ROWS}))\n"),
    "a row at a time": recursion().replace(
        "    if grid[r][c]", "    line = grid[r]\n    if line[c]"
    ),
    "a dictionary of (x, y)": recursion(
        f"grid = {{(x, y): v for y, row in enumerate({ROWS}) for x, v in enumerate(row)}}\n",
        'grid.get((c, r)) == "#"',
    ),
    "enums": recursion(
        f"import enum\nT = enum.Enum('T', 'WALL FLOOR')\n"
        f"grid = [[T.WALL if x == '#' else T.FLOOR for x in row] for row in {ROWS}]\n",
        "grid[r][c] is T.WALL",
    ),
    "counted from 1": recursion(wall='grid[r - 1][c - 1] == "#"', goal="r == 5 and c == 5").replace(
        "solve(1, 1)", "solve(2, 2)"
    ),
    "walls built by loops, and printed": recursion(
        f"grid = [[0] * 7 for _ in range(5)]\nfor r in range(5):\n    for c in range(7):\n"
        f"        grid[r][c] = int({ROWS}[r][c] == '#')\n        print(grid[r][c])\n",
        "grid[r][c] == 1",
    ),
    "a copy for each call": f"""
import copy
def solve(grid, r, c):
    if grid[r][c] == "E":
        return True
    if grid[r][c] in "#*":
        return False
    mine = copy.deepcopy(grid)
    mine[r][c] = "*"
    return any(solve(mine, *near) for near in {NEAR})
solve([list(row) for row in {ROWS}], 1, 1)""",
    "a marker for the goal": recursion(goal='grid[r][c] == "E"'),
    "one cell consulted": recursion(wall='grid[r][c] == "#"', goal="(4, 4) in seen"),
    "two exits": recursion(goal="(r, c) == (1, 5) or (r, c) == (4, 4)"),
    "a trap": recursion(wall='grid[r][c] == "#" or (r, c) == (3, 5)', goal="r * c > 15"),
    "only its result": recursion(goal="r * c > 15"),
    "a level": "from mazeball import *\nopen('m.txt', 'w').write('\\n'.join("
    + repr(ROWS)
    + "))\n"
    + recursion("grid = level('m.txt')\n", "grid[r][c] == 1", "at_goal(r, c)"),
}


@pytest.mark.parametrize("name", TABLES)
def test_ball_rolls_back_where_the_recursion_does(follow, name):
    run = follow(TABLES[name])
    assert (marks(run), run.search.verdict, run.problem) == (ROLLED_BACK, True, None)


def test_numpy_is_followed_and_watched(follow):
    pytest.importorskip("numpy")
    table = ZERO_IS_WALL + "import numpy\ngrid = numpy.array(grid)\n"
    for more in ("", "from mazeball import watch\ngrid = watch(grid)\n"):
        assert marks(follow(recursion(table + more, "grid[r, c] == 0"))) == ROLLED_BACK


def test_it_says_what_it_assumed_and_can_be_told_otherwise(follow):
    run = follow(recursion())
    assert run.assumption == "I took grid as the maze, '#' as a wall and (r, c) as the ball."
    assert "' ' as a wall" in follow(recursion(), reading=1).assumption
    assert marks(follow(recursion(), reading=NO_MAZE)) is None


def test_a_queue_spreads_and_then_the_ball_rolls_along_the_path(follow):
    run = follow(queue())
    timeline = run.timeline
    assert timeline.kinds.count(VISIT) == 9 and BACK not in timeline.kinds
    assert timeline.kinds.index(ENTER) > timeline.kinds.rindex(VISIT)
    assert run.path_length() == 6


def test_a_stack_rolls(follow):
    run = follow(queue().replace("pop(0)", "pop()").replace(NEAR, NEAR + "[::-1]"))
    assert marks(run) == ROLLED_BACK


def test_a_walker_is_followed_through_its_attributes(follow):
    run = follow(f"""
class Robot:
    def __init__(self):
        self.r, self.c, self.way = 1, 1, (1, 0)
    def walk(self, grid):
        while self.r != 4:
            a, b = self.way
            for a, b in (b, -a), (a, b), (-b, a), (-a, -b):
                if grid[self.r + a][self.c + b] != "#":
                    break
            self.r += a
            self.c += b
            self.way = a, b
Robot().walk({ROWS})""")
    assert (marks(run), run.search.verdict) == (ROLLED_BACK, True)


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        (queue("pass", "print(steps[4, 4])"), True),
        (queue("pass", "print((4, 4) in steps)", SEALED), False),
        (queue(table=SEALED), False),
        (queue("pass", "print(len(steps))"), None),
        (recursion(SEALED, goal="r * c > 15"), False),
    ],
)
def test_found_needs_evidence(follow, source, verdict):
    run = follow(source)
    assert (run.search.verdict, run.problem) == (verdict, None)


def test_rolling_over_the_goal_is_not_finding_it(follow):
    run = follow(recursion(wall='r > 4 or grid[r][c] == "#"', goal="[r, c] == (4, 4)"))
    assert (run.whole_output, run.search.verdict) == ("False\n", False)


def test_a_long_search_starts_before_it_ends_and_keeps_its_place(runner):
    source = queue("if (r, c) == (199, 199): break", table="").replace("a < 5", "max(a, b) < 200")
    rows = ["#" * 200] + ["#" + ("    #" if r % 2 else " " * 5) * 39 + " " * 4 for r in range(199)]
    table = f"grid = {rows}"
    run = ProgramRecording(Task(table + source, "mine.py", with_variables=False), runner)
    while not run.trace.has_maze:
        run.record(0)
    assert not run.timeline.finished
    assert run.finish().path_length() == 396


NO_MAZES = {
    "factorial": "def f(n):\n    return n * f(n - 1) if n else 1\ndef spare(): pass\nprint(f(5))",
    "a table of notes": """
memo = [[0] * 6 for _ in range(6)]
def ways(r, c):
    if not memo[r][c]:
        memo[r][c] = ways(r - 1, c) + ways(r, c - 1) if r and c else 1
    return memo[r][c]
print(ways(5, 5))""",
    "queens": """
board = [[0] * 5 for _ in range(5)]
def free(row, col):
    for r in range(row):
        for c in (col, col - row + r, col + row - r):
            if 0 <= c < 5 and board[r][c]:
                return False
    return True
def place(row):
    for col in range(5):
        if free(row, col):
            board[row][col] = 1
            if row == 4 or place(row + 1):
                return True
            board[row][col] = 0
print(place(0))""",
    "counting neighbours": TEXT
    + f"""
for r in range(1, 4):
    for c in range(1, 6):
        if grid[r][c] != "#":
            print(sum(grid[a][b] == "#" for a, b in {NEAR}))""",
}


@pytest.mark.parametrize("name", NO_MAZES)
def test_a_program_that_is_no_maze_gets_none_and_no_blame(follow, name):
    run = follow(NO_MAZES[name])
    assert (marks(run), run.search.verdict, run.problem) == (None, None, None)


SHARED = "seen = [[0] * 7] * 5"
MISTAKES = {
    "endless-recursion": recursion().replace("seen.add((r, c))", "pass"),
    "result-dropped": recursion().replace(
        f"return any(solve(*near) for near in {NEAR})", f"for near in {NEAR}:\n        solve(*near)"
    ),
    "direction-missed": recursion().replace("(r, c + 1)", "(r + 1, c)"),
    "off-the-edge": recursion(goal="(r, c) == (1, 5)"),
    "shared-rows": recursion()
    .replace("seen = set()", SHARED)
    .replace("(r, c) in seen", "seen[r][c]")
    .replace("seen.add((r, c))", "seen[r][c] = 1"),
}


@pytest.mark.parametrize("kind", MISTAKES)
def test_mistakes_of_recursion_are_diagnosed(follow, kind):
    run = follow(MISTAKES[kind])
    assert (run.problem.kind, walls(run)) == (kind, WALLS)


def test_a_search_that_runs_out_of_fuel_is_not_accused(follow):
    tries = "if solve(r + 1, c) or solve(r, c + 1) or solve(r - 1, c):\n        return True\n    "
    source = recursion(wall='grid[r][c] == "#" or len(seen) > 4')
    run = follow(
        source.replace(
            f"return any(solve(*near) for near in {NEAR})", tries + "return solve(r, c - 1)"
        )
    )
    assert (run.search.verdict, run.problem) == (False, None)


def test_a_puzzle_that_allows_two_directions_is_not_accused(follow):
    wall = 'r > 4 or grid[r][c] == "#"'
    run = follow(recursion(wall=wall, goal="(r, c) == (1, 5)").replace(NEAR, NEAR + "[:2]"))
    assert (run.search.verdict, run.problem) == (False, None)


@pytest.mark.parametrize("module", ["turtle", "tkinter", "pygame"])
def test_a_program_that_draws_for_itself_is_told_so(follow, module):
    assert follow(f"import {module}").problem.title.endswith(f"uses {module}.")


MARKING = f"""
def solve(r, c):
    if grid[r][c] == END:
        return True
    if grid[r][c] not in FREE:
        return False
    grid[r][c] = MARK
    return any(solve(*near) for near in {NEAR})
print(solve(1, 1))"""


def test_watch_works_out_the_wall_and_the_goal_and_leaves_the_values_alone(follow):
    numbers = [[{"#": 2, "E": 9}.get(x, 0) for x in row] for row in ROWS]
    start = f"from mazeball import *\nEND, FREE, MARK = 9, [0], 1\ngrid = watch({numbers})"
    run = follow(start + MARKING)
    assert marks(run) == [row.replace("3", "2") for row in ROLLED_BACK] and run.search.found
    run = follow(recursion(f"from mazeball import *\ngrid = watch({ROWS})\nprint(grid[1])\n"))
    assert (run.whole_output, marks(run)) == ("#S  # #\nTrue\n", ROLLED_BACK)


def test_marks_alone_move_the_ball_in_a_watched_grid(follow):
    lines = [
        "grid[0][0] = grid[0][1] = grid[1][1] = 2",
        "r = 1; grid[r][1] = 3",
        "for row in grid[:1]: row[2] = 2",
    ]
    run = follow(
        "from mazeball import *\ngrid = watch([[0, 0, 0], [1, 0, 1]], (0, 2))\n" + "\n".join(lines)
    )
    assert (marks(run), run.search.found) == (["222", "131"], True)


def test_command_line_is_as_plain_pythons(tmp_path):
    main = indent(recursion("grid = sys.stdin.read().splitlines()\n"), "    ")
    program = tmp_path / "homework.py"
    program.write_text(f'import sys\nif __name__ == "__main__":\n{main}    sys.exit(sys.argv[1])')
    done = mazeball("run", program, "bye", "--json", "--steps", typed="\n".join(ROWS))
    result = json.loads(done.stdout)
    assert (done.returncode, done.stderr, result["output"]) == (0, "bye\n", "True\n")
    assert (result["grid"], result["steps"][-1]) == (ROLLED_BACK, ["found", 4, 4])
    assert result["notes"][0].startswith("I took grid")


def test_a_program_with_no_maze_exits_with_0(tmp_path):
    (tmp_path / "f.py").write_text(NO_MAZES["factorial"])
    done = mazeball("run", tmp_path / "f.py", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["grid"], result["found"], result["calls"]) == (0, None, None, 6)
    assert "no maze" in mazeball("export", tmp_path / "f.py", "-o", tmp_path / "f.png").stderr


@pytest.mark.parametrize(("side", "note"), [(400, "I took grid"), (1100, "about a million cells")])
def test_right_search_of_too_large_a_maze_is_not_called_endless(runner, side, note):
    source = f"""
grid = [["#" if r % 2 and c % 2 else " " for c in range({side})] for r in range({side})]
queue, seen = [(0, 0)], set()
while queue:
    r, c = queue.pop(0)
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if min(a, b) >= 0 and grid[a][b] != "#" and (a, b) not in seen:
            seen.add((a, b))
            queue.append((a, b))
"""
    run = ProgramRecording(Task(source, "big.py", max_lines=20_000), runner).finish()
    assert "too large" in run.problem.title and note in run.assumption


@pytest.mark.parametrize(("goal", "verdict"), [("(r, c) == (4, 4)", False), ("False", None)])
def test_yes_from_a_dead_end_is_no_arrival(follow, goal, verdict):
    run = follow(recursion(goal=goal).replace(f"{NEAR})", f"{NEAR}) or True"))
    assert (run.whole_output, run.search.verdict) == ("True\n", verdict)


def test_stack_that_finds_no_path_leaves_no_thread(follow):
    run = follow(queue(table=SEALED).replace("pop(0)", "pop()"))
    assert run.search.verdict is False and "2" not in "".join(marks(run))


FLOOD = """
maze = [[0, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]]
visited = [[False] * 4 for _ in range(4)]
def fill(r, c):
    if not (0 <= r < 4 and 0 <= c < 4) or maze[r][c] or visited[r][c]:
        return False
    visited[r][c] = True
    fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1)
    return True
fill(0, 0)
print(visited[3][3])
"""


def test_path_is_shown_to_a_goal_that_is_asked_about_after_a_flood(follow):
    assert marks(follow(FLOOD)) == ["2213", "1213", "1222", "3312"]


A_STAR = """
import heapq
grid = [[0,0,0,0,1,0], [0,1,1,0,1,0], [0,0,1,0,0,0], [1,0,1,1,1,0], [0,0,0,0,1,0]]
heap, came_from = [(0, (0, 0))], {(0, 0): None}
cost = {(0, 0): 0}
while heap:
    _, here = heapq.heappop(heap)
    if here == (4, 5):
        while here:
            here = came_from[here]
        break
    for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        near = here[0] + down, here[1] + across
        if 0 <= near[0] < 5 and 0 <= near[1] < 6 and grid[near[0]][near[1]] == 0:
            if near not in cost:
                cost[near], came_from[near] = cost[here] + 1, here
                heapq.heappush(heap, (cost[near] + 9 - sum(near), near))
"""


@pytest.mark.parametrize("is_there", ["here == (4, 5)", "sum(here) == 9"])
def test_a_star_that_happens_to_go_row_by_row_is_no_scan(follow, is_there):
    run = follow(A_STAR.replace("here == (4, 5)", is_there))
    assert (walls(run)[0], run.timeline.maze.start) == ("000010", (0, 0))


ROBOT = f"""
class Robot:
    def __init__(self):
        self.row, self.col, self.seen = 1, 1, set()
    def solve(self):
        if grid[self.row][self.col] == "E":
            return True
        self.seen.add((self.row, self.col))
        for down, across in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            r, c = self.row + down, self.col + across
            if grid[r][c] != "#" and (r, c) not in self.seen:
                self.row, self.col = r, c
                if self.solve():
                    return True
                self.row, self.col = r - down, c - across
        return False
{TEXT}Robot().solve()
"""


def test_the_neighbours_that_a_call_goes_through_are_not_its_position(follow):
    run = follow(ROBOT)
    assert (run.timeline.maze.start, marks(run)) == ((1, 1), ROLLED_BACK)


def test_a_goal_that_is_reached_by_a_leap_is_neither_found_nor_missed(follow):
    stop = "if (r, c) == (4, 4):\n        break"
    source = SEALED + QUEUE.replace("STOP", stop)
    assert follow(source).search.verdict is False
    assert follow(source + "    waiting = waiting or [(4, 4)]").search.verdict is None


def test_result_in_the_call_tree_stands_beside_the_call_that_gave_it(follow):
    source = recursion().replace(
        "print(solve(1, 1))", "def main():\n    solve(1, 1)\n    return 7\nmain()"
    )
    run = follow(source)
    shown = {
        node.call: node.result for node in TreeLayout(run, 30, 9, 0, set()).nodes if node.result
    }
    assert shown and all(result == run.result_of(call) for call, result in shown.items())


COUNTING = """
grid = [[0] * 7 for _ in range(6)]
grid[1][3] = grid[2][2] = 1
seen = set()
def count(r, c):
    if (r, c) == (3, 4):
        return 1
    seen.add((r, c))
    total = 0
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if 1 <= a <= 3 and 1 <= b <= 4 and grid[a][b] == 0 and (a, b) not in seen:
            total += count(a, b)
    seen.remove((r, c))
    return total
print(count(1, 1))
"""


def test_search_for_every_path_says_how_often_it_arrived(follow):
    run = follow(COUNTING)
    assert (run.whole_output, run.ending()) == ("2\n", "I reached the flag 2 times.")


def test_spare_rows_round_a_maze_that_is_counted_from_one_are_no_floor(follow):
    assert walls(follow(COUNTING)) == ["1111111", "1001011", "1010011", "1000011", *["1111111"] * 2]


def test_open_rows_that_a_search_merely_had_no_need_of_are_floor(follow):
    rows = ["       ", " S  # #", "# # # #", "# #   #", "####E##"]
    assert walls(follow(recursion(f"grid = {rows}\n")))[0] == "0000000"


def test_row_that_a_wrong_bound_shuts_off_stays_floor(follow):
    source = COUNTING.replace("1 <= a <= 3 and 1 <= b <= 4", "0 <= a < 5 and 0 <= b < 7")
    source = source.replace("    seen.remove((r, c))\n", "")
    assert walls(follow(source))[-1] == "0000000"


def test_spare_rows_are_seen_round_a_queue_too(follow):
    source = dedent("""
        grid = [[0] * 7 for _ in range(6)]
        grid[2][2] = grid[2][3] = 1
        waiting = [(1, 1)]
        for r, c in waiting:
            for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 1 <= a <= 3 and 1 <= b <= 4 and grid[a][b] == 0 and (a, b) not in waiting:
                    waiting.append((a, b))
    """)
    assert walls(follow(source)) == ["1111111", "1000011", "1011011", "1000011", *["1111111"] * 2]
