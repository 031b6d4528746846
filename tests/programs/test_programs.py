import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from game.levels import load
from game.maze.directions import parse_order
from game.maze.steps import BACK, ENTER
from game.narration.solvers import record_solver
from game.programs.diagnosis.catalogue import catalogue
from game.programs.process.runner import Runner
from game.programs.recording import ProgramRecording, task_for
from tests.helpers import ROOT, mazeball
from tests.programs.samples import HEADER, RIGHT, ROUTE, WRONG


@pytest.fixture
def verdict(command):
    def verdict(*words, **process):
        done = (mazeball if process else command)("run", *words, "--json", **process)
        assert done.stderr == ""
        return done.returncode, json.loads(done.stdout)

    return verdict


@pytest.mark.parametrize("style", RIGHT)
def test_right_program_is_never_accused(verdict, write, style):
    status, result = verdict(write(RIGHT[style]))
    assert (status, result["found"], result["problem"]) == (0, True, None)


@pytest.mark.parametrize(("kind", "words", "body"), WRONG, ids=[f"{k}: {w}" for k, w, _ in WRONG])
def test_wrong_program_is_told_what_and_where(verdict, write, kind, words, body):
    path = write(body)
    status, result = verdict(path)
    problem = result["problem"]
    assert (status, problem["kind"]) == (1, kind)
    assert words in problem["message"] and "?" in problem["message"]
    lines = path.read_text(encoding="utf-8").splitlines()
    if "# <-" in body:
        assert lines[problem["line"] - 1].endswith("# <-")


def test_correct_no_path_is_no_problem(verdict, write):
    status, result = verdict(write(RIGHT["a class"]), "--level", "no-way-out")
    assert (status, result["found"], result["problem"], result["output"]) == (
        1,
        False,
        None,
        "False\n",
    )


def test_stuck_line_keeps_the_trace_so_far(verdict, write, monkeypatch):
    monkeypatch.setattr("game.programs.process.process.STUCK_SECONDS", 1)
    _, result = verdict(write("right(2)\nprint('so far')\n9**9**9"))
    assert result["grid"][1].startswith("1222") and result["output"] == "so far\n"
    assert (result["problem"]["kind"], result["problem"]["line"]) == ("endless-loop", 5)


def test_printing_is_capped(verdict, write):
    _, result = verdict(write(f"print('x' * 10**7)\n{ROUTE}"))
    assert result["found"] and len(result["output"]) < 101_000


def test_printed_escape_codes_do_not_reach_the_terminal(write):
    done = mazeball("run", write("print('\\x1b[2J\\x1b[1;31mred\\x1b[0m \\x1b')"), "--no-window")
    assert done.stdout.startswith("red ?\n")


def test_own_game_and_random_files_do_no_harm(verdict, write, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit")
    (tmp_path / "game.py").write_text("NAME = 'mine'")
    write(f"import game, random\nprint(game.NAME, random.randint(1, 1))\n{ROUTE}")
    assert verdict("mine.py", cwd=tmp_path)[1]["output"] == "mine 1\n"


def test_missing_file_is_bad_input(tmp_path):
    done = mazeball("run", tmp_path / "none.py", "--json")
    assert done.returncode == 2 and "none.py" in done.stderr


@pytest.mark.parametrize(("name", "order"), [("wrong-turns", "DRUL"), ("no-border", "LURD")])
def test_watch_listing_as_a_program_gives_the_solvers_steps(write, runner, name, order):
    solver = record_solver(load(name).maze, "backtrack", parse_order(order))
    solver.record(60)
    path = write("\n".join(solver.listing), f"from mazeball import *\nmaze = level({name!r})\n")
    program = ProgramRecording(task_for(path), runner).finish()

    def marks(run):
        steps = zip(run.timeline.kinds, run.timeline.cells, strict=True)
        return [step for step in steps if step[0] in (ENTER, BACK)]

    assert marks(program) == marks(solver) and program.problem is None


def test_calls_variables_and_printing_rewind(write, runner):
    body = "def double(n):\n    twice = n * 2\n    print(twice)\n    return twice\n"
    body += "double(4)\nsay('hi')"
    run = ProgramRecording(task_for(write(body)), runner).finish()
    assert (run.output(), run.speech()) == ("8\n", "hi")
    run.timeline.seek(run.next_time_at(5))
    call = run.rows(0, 9)[0]
    assert (call.text, call.variables, run.output()) == ("double(4)", ("twice = 8",), "")
    run.timeline.seek(run.calls.way_out(run.timeline.position))
    assert run.rows(0, 9)[0].status == "returns 8"


def test_replay_ends_inside_the_call_that_failed(write, runner):
    body = "def walk(n):\n    right()\n    walk(n + 1)\n"
    body += "try:\n    walk(7)\nexcept Exception:\n    left(2)\nwalk(1)"
    run = ProgramRecording(task_for(write(body)), runner).finish()
    assert [row.text for row in run.rows(0, 9)] == ["walk(3)", "walk(2)", "walk(1)", "mine.py"]


def test_search_that_keeps_its_own_notes_is_not_accused(verdict, write):
    body = RIGHT["marking only the finished path"].replace(
        "maze[cell[0]][cell[1]] = 2", "print(cell)"
    )
    assert verdict(write(body))[1]["problem"] is None


def test_labelling_the_goal_is_not_reaching_it(verdict, write):
    assert not verdict(write("maze[3][7] = 9"))[1]["found"]


def test_stop_ends_the_process(write):
    others = set(psutil.Process().children())
    runner = Runner()
    run = ProgramRecording(task_for(write("9**9**9")), runner)
    while not run.trace.has_maze:
        run.record(0.05)
    run.close()
    assert run.ending() == "You stopped the program."
    assert set(psutil.Process().children()) <= others


def test_no_process_outlives_a_killed_window(write):
    command = [sys.executable, ROOT / "main.py", "run", write("while True:\n    9**9**9")]
    with subprocess.Popen(command, env=os.environ) as window:
        while not (
            workers := [
                p
                for p in psutil.Process(window.pid).children(True)
                if "programs.inside.worker" in p.cmdline()
            ]
        ):
            time.sleep(0.05)
        time.sleep(0.5)
        window.kill()
    deadline = time.monotonic() + 30
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                # The limit is in processor time, of which a busy computer gives it less.
                assert sum(worker.cpu_times()[:2]) < 6 and time.monotonic() < deadline
                time.sleep(0.05)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_suspending_the_machine_fails_no_program(write, tmp_path):
    body = (
        f"import os\nwhile not os.path.exists({str(tmp_path / 'awake')!r}):\n    sum(range(9999))\n"
    )
    command = [sys.executable, ROOT / "main.py", "run", write(body + ROUTE), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as run:
        while not [p for p in psutil.Process(run.pid).children() if p.num_threads() > 1]:
            time.sleep(0.01)
        os.killpg(run.pid, signal.SIGSTOP)
        time.sleep(4)
        os.killpg(run.pid, signal.SIGCONT)
        time.sleep(0.2)
        (tmp_path / "awake").touch()
        assert json.loads(run.stdout.read())["problem"] is None


def test_scratch_folder_of_a_killed_run_is_swept_up(verdict, write, tmp_path):
    temporary = tmp_path / "temp"
    for name in ("mazeball-run-999999999-ab", f"mazeball-run-{os.getpid()}-ab", "mazeball-mine"):
        (temporary / name).mkdir(parents=True)
    verdict(write(ROUTE), env={"TMPDIR": str(temporary)})
    assert set(os.listdir(temporary)) == {f"mazeball-run-{os.getpid()}-ab", "mazeball-mine"}


@pytest.mark.parametrize("name", ["PYTHONHOME", "PYTHONPATH"])
def test_pythons_own_variables_do_not_break_the_process(record, tmp_path, monkeypatch, name):
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "dataclasses.py").write_text("raise SystemExit")
    monkeypatch.setenv(name, str(tmp_path / "other"))
    assert record(ROUTE).search.found


def test_files_beside_it_can_be_seen_and_written_but_the_originals_stay(record, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "notes.txt").write_text("old")
    recording = record(f"""
import os, pathlib
print(os.path.exists("forks.txt"), sorted(os.listdir()), pathlib.Path("forks.txt").stat().st_size)
with open("data/notes.txt", "a") as file:
    file.write(" new")
print(open("data/notes.txt").read())
os.remove("forks.txt")
{ROUTE}""")
    size = (tmp_path / "forks.txt").stat().st_size
    assert recording.whole_output == f"True ['data', 'forks.txt', 'mine.py'] {size}\nold new\n"
    assert recording.problem is None and (tmp_path / "data" / "notes.txt").read_text() == "old"


def test_level_that_the_program_wrote_can_be_opened(record):
    assert record("open('new.txt', 'w').write('S.G')\nlevel('new')\nright(2)").search.found


def test_every_diagnosis_in_the_catalogue_is_whole_and_used():
    code = "".join(file.read_text("utf-8") for file in (ROOT / "game").rglob("*.py"))
    for key, entry in catalogue().items():
        assert entry["kind"] and entry["title"] and entry["text"]
        assert f'"{key.removeprefix("needs-")}"' in code or f'"{key}"' in code


def test_error_is_told_though_the_program_has_emptied_the_path(verdict, write):
    _status, result = verdict(write("import sys\nsys.path = []\nright(1 // 0)"))
    assert "divides by zero" in result["problem"]["message"]


def test_only_a_program_that_reads_the_maze_is_told_to_mark_it(record):
    fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nsay(fib(5))"
    assert "= 2" not in record(fib).ending()
    assert "= 2" in record(fib + "\nsay(maze[1][1])").ending()


def test_level_file_opens_though_the_program_has_emptied_the_path(verdict, write):
    path = write(ROUTE, "import sys\nsys.path = []\n" + HEADER)
    assert verdict(path, env={})[1]["found"]
