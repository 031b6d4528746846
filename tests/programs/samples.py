"""Programs as learners write them. `# <-` marks the line that should be blamed."""

FORKS = """\
###########
#S  #     #
# # # ### #
# #   #G# #
# ##### # #
#   #     #
###########
"""
HEADER = 'from mazeball import *\nmaze = level("forks.txt")\n'
NEAR = "((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1))"
ROUTE = "right(2); down(2); right(2); up(2); right(4); down(4); left(2); up(2)"

RIGHT = {
    "a class": f"""
class Explorer:
    def __init__(self, grid):
        self.grid = grid
    def search(self, r, c):
        if self.grid[r][c]:
            return False
        self.grid[r][c] = 2
        if at_goal(r, c) or any(self.search(*near) for near in {NEAR}):
            return True
        self.grid[r][c] = 3
        return False
print(Explorer(maze).search(*maze.start))""",
    "its own stack": f"""
stack = [maze.start]
while stack:
    r, c = stack.pop()
    if maze[r][c] == 0:
        maze[r][c] = 2
        if at_goal((r, c)):
            break
        stack += {NEAR}""",
    "a global flag": f"""
found = False
def search(r, c):
    global found
    if found or maze[r][c]:
        return
    maze[r][c] = 2
    if at_goal(r, c):
        found = True
        return True
    for near in {NEAR}:
        search(*near)
    if not found:
        maze[r][c] = 3
search(1, 1)
print(found)""",
    "collecting every path": f"""
paths = []
def search(r, c, path):
    if maze[r][c]:
        return False
    if (r, c) == maze.goal:
        paths.append(path)
        return True
    maze[r][c] = 2
    for near in {NEAR}:
        search(*near, path + [near])
    maze[r][c] = 0
search(1, 1, [])""",
    "testing for the goal before marking": f"""
def search(r, c):
    if r == 3 and c == 7:
        return True
    if maze[r][c] != 0:
        return False
    maze[r][c] = 2
    for near in {NEAR}:
        if search(*near):
            return True
    maze[r][c] = 3
    return False
search(1, 1)""",
    "a queue that stops beside the goal": f"""
queue = [maze.start]
for r, c in queue:
    if (r, c) == maze.goal:
        break
    if maze[r][c] == 0:
        maze[r][c] = 2
        queue.extend({NEAR})""",
    "marking only the finished path": f"""
came_from, queue = {{maze.start: None}}, [maze.start]
for r, c in queue:
    for near in {NEAR}:
        if maze[near[0]][near[1]] == 0 and near not in came_from:
            came_from[near] = (r, c)
            queue.append(near)
cell = maze.goal
while cell:
    maze[cell[0]][cell[1]] = 2
    cell = came_from[cell]""",
    "asking at_goal after each call": """
def explore():
    if at_goal():
        return True
    for way in DIRECTIONS:
        if can_go(way) and not visited(way):
            go(way)
            explore()
            if at_goal():
                return
            back()
explore()""",
    "a shuffled order": """
import random, time
random.shuffle(DIRECTIONS)
while not at_goal():
    new = [way for way in DIRECTIONS if can_go(way) and not visited(way)]
    go(new[0]) if new else back()
    time.sleep(5)""",
    "catching the bump": f"try:\n    up()\nexcept Exception:\n    say('Oof')\n{ROUTE}",
    "a spare function and an exit": f"def spare():\n    left()\n{ROUTE}\nimport sys\nsys.exit()",
    "a variable named like a command": f"{ROUTE}\nleft = 3\nwhile left:\n    left -= 1",
    "its own files": f"""
import os, shutil, tempfile
open("notes.txt", "w").write(open("forks.txt").read())
os.remove("notes.txt")
with tempfile.TemporaryDirectory() as folder:
    open(os.path.join(folder, "more.txt"), "w").close()
{ROUTE}""",
    "a copy of the maze": f"import copy\nmine = copy.deepcopy(maze)\nmine[0][0] = 2\n{ROUTE}",
    "a tutorial's characters": f"""
grid = watch([list(row) for row in ["#####", "#  ##", "## E#", "#####"]], goal=(2, 3))
def solve(r, c):
    if grid[r][c] == "E":
        return True
    if grid[r][c] != " ":
        return False
    grid[r][c] = "*"
    if any(solve(*near) for near in {NEAR}):
        return True
    grid[r][c] = " "
    return False
solve(1, 1)""",
    "walls built after watch": f"""
grid = watch([[0] * 4 for _ in range(4)], goal=(3, 3))
for i in range(3):
    grid[i][2] = 1
def walk(r, c):
    try:
        if r < 0 or c < 0 or grid[r][c]:
            return False
    except IndexError:
        return False
    grid[r][c] = 2
    return (r, c) == (3, 3) or any(walk(*near) for near in {NEAR})
walk(0, 0)""",
    "printing a picture afterwards": f"""{ROUTE}
for row in maze:
    for col, mark in enumerate(row):
        row[col] = " #*x"[mark]""",
    "quitting on sight of the goal": f"""
def search(r, c):
    if (r, c) == maze.goal:
        quit()
    if not maze[r][c]:
        maze[r][c] = 2
        for near in {NEAR}:
            search(*near)
search(1, 1)""",
    "printing every path": f"""
def search(r, c, path):
    if maze[r][c]:
        return False
    maze[r][c] = 2
    if at_goal(r, c):
        print(path)
        maze[r][c] = 0
        return True
    for near in {NEAR}:
        search(*near, path + [near])
    maze[r][c] = 0
search(1, 1, [])""",
    "clearing the screen": f"""
import os, platform, subprocess
os.system("cls" if platform.system() == "Windows" else "clear")
subprocess.run("cls || clear", shell=True)
{ROUTE}""",
    "waiting for the clock": f"""
import time
end = time.time() + 60
while time.time() < end:
    time.sleep(1)
{ROUTE}""",
    "a thread": f"""
import threading
def go_there():
    {ROUTE}
threading.Timer(0.1, go_there).start()""",
    "asyncio": f"""
import asyncio
async def main():
    await asyncio.sleep(0)
    {ROUTE}
asyncio.run(main())""",
    "2,500 functions": "".join(f"def f{n}(x):\n    return [x] * {n}\n" for n in range(2500))
    + ROUTE,
    "a generator": f"""
def walk(r, c):
    if maze[r][c] == 0:
        maze[r][c] = 2
        yield r, c
        for near in {NEAR}:
            yield from walk(*near)
        maze[r][c] = 3
print(any(at_goal(cell) for cell in walk(1, 1)))""",
    "a loop that comes back to the same cell": f"""
for lap in range(20):
    while can_go(RIGHT):
        right()
    while can_go(LEFT):
        left()
{ROUTE}""",
    "a loop whose function counts": f"""
turns = iter(range(30))
def is_bored():
    for turn in turns:
        return False
    return True
while not is_bored():
    right()
    left()
{ROUTE}""",
    "a loop in a function that calls itself": """
level("classic")
def walk():
    while not at_goal():
        if can_go(RIGHT):
            right()
        else:
            down()
        walk()
walk()""",
    "a million lines": f"for n in range(495_000):\n    pass\n{ROUTE}",
    "25,000 nested calls": f"def dive(n):\n    n > 1 and dive(n - 1)\ndive(25_000)\n{ROUTE}",
}

SEARCH = """
def search(r, c):
    if maze[r][c] != 0:
        return False
    maze[r][c] = 2
    if at_goal(r, c):
        return True
"""
WRONG = [
    ("syntax", "colon", "if can_go(UP)  # <-\n    up()"),
    ("syntax", "needs two", "n = 1\nif n = 2:  # <-\n    up()"),
    ("syntax", "English", "say(“hi”)  # <-"),
    ("syntax", "does not line up", "right()\n  right()  # <-"),
    ("syntax", "elif", "if 1:\n    up()\nelse if 2:  # <-\n    up()"),
    ("missing-parentheses", "right()", "RIGHT  # <-"),
    ("syntax", "pairs", "right(2  # <-"),
    ("syntax", "inside a def", "return True  # <-"),
    ("unknown-name", "Did you mean right()", "Right()  # <-"),
    ("unknown-name", "Did you mean go(DOWN)", "go(DWON)  # <-"),
    ("unknown-name", "Did you mean while True:", "while true:  # <-\n    right()"),
    ("unknown-name", "“start”", "print(maze.strat)  # <-"),
    ("unknown-name", "move def walk above", "walk()  # <-\ndef walk():\n    right()"),
    ("unknown-name", "“from collections import deque”", "waiting = deque()  # <-"),
    ("error", "does not have", "import hedge_trimmer  # <-"),
    (
        "unknown-name",
        "global n",
        "n = 0\nclass A:\n    def f(self):\n        self.n = 1\n        n += 1  # <-\nA().f()",
    ),
    ("unknown-name", "“import heapq”", "heapq.heappush([], 1)  # <-"),
    (
        "unknown-name",
        "self.step?",
        "class Ball:\n    def step(self):\n        right()\n"
        "    def hop(self):\n        step()  # <-\nBall().hop()",
    ),
    (
        "unknown-name",
        "self.far?",
        "class Ball:\n    def __init__(self):\n        self.far = 2\n"
        "        right(far)  # <-\nBall()",
    ),
    ("error", "make it a list", "rows = ['#.#']\nrows[0][1] = '+'  # <-"),
    ("error", "round brackets", "seen = set()\nseen.add([1, 1])  # <-"),
    ("error", "same folder", "open('hedges.txt')  # <-"),
    (
        "error",
        "two underscores",
        "class Ball:\n    def _init_(self, n):\n        right(n)\nBall(2)  # <-",
    ),
    ("unknown-name", "global n", "n = 0\ndef count():\n    n += 1  # <-\ncount()"),
    ("missing-parentheses", "walk()", "def walk():\n    right()\nwalk  # <-"),
    ("missing-parentheses", "at_goal()", "if at_goal == False:  # <-\n    right()"),
    ("never-called", "main()", "def step():\n    right()\ndef main():  # <-\n    step()"),
    ("never-called", "walk()", "def walk():  # <-\n    right()\n    walk()"),
    ("hit-wall", "From (1, 3)", "for n in range(9):\n    right()  # <-"),
    ("off-the-edge", "(9, 1)", "row = 9\nprint(maze[row][1])  # <-"),
    ("off-the-edge", "(1, -2)", "maze[1][-2] = 2  # <-"),
    ("shared-rows", "same row", "seen = [[False] * 11] * 7  # <-\nright()"),
    ("stopped-short", "(1, 2)", "right()  # <-"),
    (
        "endless-loop",
        "never ends",
        "while not at_goal():  # <-\n    while can_go(DOWN):\n        down()",
    ),
    ("endless-loop", "never ends", "while True:  # <-\n    print('hi ' * 50)"),
    ("endless-loop", "Python busy", "import threading\nthreading.Event().wait()  # <-"),
    ("endless-loop", "busy", "sum(range(10**12))  # <-"),
    (
        "endless-recursion",
        "calls ping(), which calls",
        "def ping():\n    pong()\ndef pong():\n    ping()\nping()",
    ),
    (
        "endless-recursion",
        "base case",
        "def down_to(n):\n    down_to(n - 2) if n else 0  # <-\ndown_to(5)",
    ),
    (
        "result-dropped",
        "returned True",
        SEARCH + f"    for near in {NEAR}:\n        search(*near)  # <-\n"
        "    maze[r][c] = 3\nsearch(1, 1)",
    ),
    (
        "direction-missed",
        "going left",
        SEARCH
        + "    return search(r + 1, c) or search(r, c + 1) or search(r - 1, c)\nsearch(1, 1)",
    ),
    (
        "endless-recursion",
        "I never move",
        "def walk():\n    if at_goal():\n        return\n    walk()  # <-\n    right()\nwalk()",
    ),
    (
        "endless-recursion",
        "just like the last",
        "def go_on(n):\n    if n:\n        down()\n        up()\n        go_on(n)  # <-\ngo_on(1)",
    ),
    ("too-much-memory", "memory", "cells = [0] * 10**12  # <-"),
    ("too-much-memory", "memory", "text = 'x'\nwhile True:\n    text += text"),
    ("not-allowed", "file", "open(__file__, 'w')  # <-"),
    (
        "not-allowed",
        "file",
        "import os, shutil\ntry:\n"
        "    shutil.rmtree(os.path.dirname(__file__))  # <-\nexcept BaseException:\n    pass",
    ),
    (
        "not-allowed",
        "program",
        "import subprocess, sys\nsubprocess.run([sys.executable, '-V'])  # <-",
    ),
    ("not-allowed", "50 MB", "with open('big', 'wb') as file:\n    file.write(bytes(60_000_000))"),
    (
        "not-allowed",
        "than 50 MB",
        "for n in range(999):\n    open(str(n), 'wb').write(bytes(10**6))",
    ),
    ("not-allowed", "another program", "import os\nos.system('clear; echo hi')  # <-"),
    ("error", "RecursionError", "raise RecursionError  # <-"),
    ("endless-loop", "line 4", "n = 0\nwhile not at_goal():  # <-\n    n += 1"),
    ("not-allowed", "network", "import socket\nsocket.socket()  # <-"),
    ("error", "capital letters", "go(down)  # <-"),
    ("error", "needs a direction", "can_go()  # <-"),
    ("error", "needs a value for n", "def f(n): pass\nf()  # <-"),
    ("error", "maze[1][2]", "maze[1, 2] = 2  # <-"),
    ("error", "ZeroDivisionError", "right(1 / 0)  # <-"),
    ("error", "not there", "[1, 2][5]  # <-"),
    ("error", "one called “classic”", "level('clasic')  # <-"),
    ("error", "Python itself stopped", "import os\nos._exit(3)  # <-"),
]
