"""A recorded program behaves as under plain Python, and its recording is true to it."""

import json
import multiprocessing
import sys

import pytest

from game.course.lesson import all_lessons
from game.maze.steps import CALL, LINE
from game.programs.interpret.trace import Trace
from tests.programs import plain_python
from tests.programs.samples import HEADER, RIGHT, WRONG

LANGUAGE = {
    "docstrings and names": '"""Top."""\ndef f():\n    "Inner."\nprint(__doc__, f.__doc__, f(), '
    '[n for n in dir() if "mazeball" in n], f.__code__.co_varnames)',
    "future imports": "from __future__ import annotations\ndef f(a: g(1)) -> h[0]: pass\n"
    "x: int\nprint(f.__annotations__)",
    "finally": "def f():\n    try:\n        return 1\n    finally:\n        print(g())\n"
    "def g():\n    for n in range(3):\n        try:\n            continue\n        finally:\n"
    "            print(n)\n    else:\n        return 'else'\nprint(f())",
    "generators": "def f():\n    try:\n        print((yield 1))\n        yield 2\n"
    "    except KeyError:\n        yield 'caught'\n    finally:\n        print('closed')\n"
    "    return 9\ndef g():\n    print((yield from f()), (yield from [7]), (yield))\n"
    "a = g()\nprint(next(a), a.send('s'), a.throw(KeyError), list(a))\n"
    "b = g()\nnext(b)\nb.close()\nc = g()\nnext(c)\nc.throw(OSError('boom'))",
    "classes": "class A:\n    'Doc.'\n    __hidden = n = 2\n    def f(self, *a, k=1, **b):\n"
    "        return self.__hidden, locals().keys()\nclass B(A):\n    def f(self):\n"
    "        return super().f()\nprint(B().f(), A.__doc__, sorted(vars(B)))",
    "scopes": "def f():\n    n = 0\n    def g():\n        nonlocal n\n        global m\n"
    "        n += 1; m = [y := k for k in range(3)]\n    g()\n    del n\n    return n\nf()",
    "order": "def t(x):\n    print(x)\n    return x\nd = {}\nd[t(1)] = d[t(2)] = t([3])\n"
    "d[t(1)] += t([4])\ndel d[t(2)]\nt(d).update(t({}), a=t(5))\nprint(f'{t(6)=}', d)",
    "match and with": "import contextlib as c\nwith c.nullcontext((1, 2)) as (a, b):\n"
    "    match [a, {'k': b}]:\n        case [0 | 1 as x, {'k': y, **rest}] if x:\n"
    "            print(x, y, rest)\n"
    "try:\n    1 / 0\nexcept Exception as e:\n    print(e)\ne",
    "an error on a later line": "def f(n):\n    return (n +\n        f(\n  n - 1) +\n 1 // n)"
    " if n >= 0 else 0\nf(2)",
    "tables": "from collections import defaultdict as D\nt = [[1, 2, 3], [4, 5, 6]]\nr, c = 1, 2\n"
    "d = D(lambda: D(int))\nt[r][c], t[0][c] = t[0][c], t[r][c]\nt[r][c] += d[r][c] + 1\n"
    "class Odd:\n    def __eq__(self, other): return 'yes'\n"
    "print(t, len(d), Odd() == 1, Odd() != 1, r == 0 and t[9] == 0, r not in t, {}.get(r, 7))\n"
    "print(r != 1 or c != 2, f'{r == c=}', list[int], {(r, c): 5}[r, c])\nt[r][c + 1]",
    "nothing twice": "from collections import defaultdict as D\n"
    "d, t, n = D(int), [[1, 2], [3]], 0\n"
    "class A:\n    @property\n    def x(self): print('x')\na = A()\n"
    "print(d['a'] == 1 and d['b'] == 1, n == 0 and a.x == 1, d, t[n - 1][len(t.pop()) - 1])",
    "exit": "import sys\nprint('bye')\nsys.exit(3)",
    "lambdas": "f = lambda n: n and f(n - 1)\n"
    "g = lambda: (yield 1)\n"
    "print(f(3), list(g()), f.__name__, [n for n in dir() if '<' in n])\n[].pop()",
}
NEVER_ENDING = {("10", "solution"), ("05", "starter"), ("07", "starter"), ("08", "starter")}
PROGRAMS = LANGUAGE | {name: HEADER + body for name, body in RIGHT.items() if "clock" not in name}
PROGRAMS |= {
    f"{kind}: {words}": HEADER + body
    for kind, words, body in WRONG
    if kind not in ("endless-loop", "endless-recursion", "too-much-memory", "not-allowed")
    and "_exit" not in body
}
PROGRAMS |= {
    f"{lesson.name} {which}": lesson.program(which)
    for lesson in all_lessons()
    for which in ("starter", "solution")
    if (lesson.name[:2], which) not in NEVER_ENDING
}
# Where it can, each new process is a copy of one that has its imports already.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload([plain_python.__name__])


@pytest.mark.parametrize("name", PROGRAMS)
def test_output_exceptions_and_line_numbers_are_plain_pythons(record, tmp_path, name):
    recording = record(PROGRAMS[name], "")
    details = recording.trace.ending.details
    failure = [details[key] for key in ("type", "message", "line")] if details else None
    plain = PROCESSES.Process(target=plain_python.run, args=[tmp_path / "mine.py"], daemon=True)
    plain.start()
    plain.join(60)
    assert [recording.whole_output, failure] == json.loads((tmp_path / "plain.json").read_bytes())


def lines_run(recording):
    return [recording.trace.lines[at] for at in recording.timeline.positions_of(LINE)]


def test_each_line_is_lit_as_it_runs(record):
    program = "def f(n):\n    return n\nfor n in (0, 1):\n    if (f(n)\n        or f(0)):\n"
    recording = record(program + "        continue\n    n = 5\n", "")
    assert lines_run(recording) == [1, 3, 4, 2, 5, 2, 7, 3, 4, 2, 6, 3]
    recording.timeline.seek(recording.calls.began[2] + 1)
    assert recording.lit_lines() == (2, 5)


def test_interpreting_needs_nothing_but_the_facts(record):
    facts = [(100, [("f", ("n",), 1)], []), 3, (CALL, 0, (7,)), 2]
    trace = Trace(record("").timeline.maze)
    trace.take(facts)
    assert (trace.label(1), trace.stack_lines()) == ("f(7)", [2, 3])


@pytest.mark.parametrize(
    ("program", "shown"),
    [
        ("import heapq\na = [5]\nheapq.heappush(a, 1)", "a = [1, 5]"),
        ("a = [[0, 0], [0, 0]]\na[0][1] = 1", "a = [[0, 1], [0, 0]]"),
        ("a = [[0], [0]]\nrow = a[1]\nrow[0] += 4", "a = [[0], [4]]"),
        ("def f(b):\n    b.add(3)\na = set()\nf(a)", "a = {3}"),
        ("a = {3}\na.clear()", "a = set()"),
        ("def f():\n    global a\n    a = 2\na = 1\nf()", "a = 2"),
        ("a = []\npush = a.append\npush('x')", "a = ['x']"),
        ("a = [1, 2]\nif a.pop():\n    pass", "a = [1]"),
        ("a = {1: 2, 3: 4}\ndel a[1]", "a = {3: 4}"),
        ("def f(b):\n    b += [1]\n    return 2\na = []\na.append(f(a))", "a = [1, 2]"),
        (
            "from collections import defaultdict\na = defaultdict(list)\na[1].append(2)",
            "a = {1: [2]}",
        ),
        ("if (a := 3):\n    pass", "a = 3"),
        ("a = []\nfor n in range(80_000):\n    a.append(n)\na.clear()", "a = […]"),
    ],
)
def test_variable_is_never_stale(record, program, shown):
    assert shown in record(program).rows(0, 1)[0].variables


def test_waiting_call_shows_what_an_inner_one_changed(record):
    program = "def f():\n    n, a = 0, []\n    def g():\n        nonlocal n\n        n = 1\n"
    rows = record(program + "        a.append(2)\n        1 / 0\n    g()\nf()").rows(0, 9)
    assert (rows[1].text, rows[1].variables) == ("f()", ("n = 1", "a = [2]"))


def test_resuming_a_generator_is_no_new_call(record):
    program = "def count():\n    yield 1\n    yield 2\n    1 / 0\ndef use(numbers):\n"
    recording = record(
        program + "    list(numbers)\nnumbers = count()\nnext(numbers)\nuse(numbers)"
    )
    assert recording.timeline.kinds.count(CALL) == 2
    assert [row.text for row in recording.rows(0, 9)] == ["count()", "use(<generator>)", "mine.py"]


@pytest.mark.parametrize(
    ("parameters", "first", "second"),
    [
        ("depth, row, col", "1, 1, 1", "2, 1, 2"),
        ("col, row", "1, 1", "2, 1"),
        ("row, col, steps", "1, 1, 1", "1, 2, 2"),
    ],
)
def test_call_lights_the_cell_that_it_is_about(record, parameters, first, second):
    recording = record(f"def f({parameters}):\n    maze[row][col] = 2\nf({first})\nf({second})")
    recording.timeline.seek(recording.calls.began[2])
    assert recording.timeline.maze.position(recording.focus()) == (1, 2)


def test_program_and_replay_agree_on_where_the_ball_is(record):
    marks = "maze[1][1] = 2\nmaze[1][2] = 2\nmaze[2][1] = 2\nmaze[3][1] = 2\nmaze[1][2] = 3\n"
    recording = record(marks + "print(position())")
    assert (
        recording.whole_output == f"{recording.timeline.maze.position(recording.timeline.ball)}\n"
    )


@pytest.mark.parametrize(
    "meddling",
    [
        "DIRECTIONS.reverse()",
        "import math\nmath.pi = 3",
        "import os\nos.environ['LEFT'] = 'over'",
        "open('left-over', 'w').close()",
        "import random\nrandom.seed(1)",
        "import helper\nhelper.notes.append(1)",
    ],
)
def test_nothing_carries_over_to_the_next_run(record, tmp_path, meddling):
    (tmp_path / "helper.py").write_text("notes = []")
    record(meddling)
    recording = record("""
import helper, math, os, random
print(DIRECTIONS, math.pi > 3, 'LEFT' in os.environ, os.path.exists('left-over'), helper.notes)
print(random.random() == random.Random(1).random())""")
    assert recording.whole_output == "[DOWN, RIGHT, UP, LEFT] True False False []\nFalse\n"


def test_variable_is_not_shown_before_it_has_a_value(record):
    recording = record("a = 1\nprint(a)\nb = 2", "")
    recording.timeline.seek(recording.trace.printed.positions[0])
    assert recording.rows(0, 1)[0].variables == ("a = 1",)
