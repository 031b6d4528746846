"""The process in which programs run: each in a thread, while the main one watches the clock."""

import ast
import builtins
import gc
import json
import os
import re
import sys
import threading
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NoReturn

from ...levels import load
from ...maze.directions import TEXTBOOK_ORDER
from ...maze.grid import FLOOR, WALL
from ...solvers import Solution
from ...support.errors import InputError
from ...support.language import use_language
from ..diagnosis import runaways as verdicts
from ..diagnosis.endings import explain_ending
from ..diagnosis.exceptions import explain_exception
from ..diagnosis.problem import Problem, Stop
from ..diagnosis.source import Source
from ..diagnosis.syntax_errors import explain_syntax
from ..facts import FILENAME, MAX_DEPTH, MAZE, Facts, Task, pack, unpack
from ..process import lifeline
from ..values import describe
from . import commands as api
from . import guard, session, stand_ins
from .allowance import HEARTBEAT, Allowance
from .recorder import Tracer, own_lines
from .world import World

STACK_BYTES_PER_CALL = 8000  # 200 MB for the deepest program; Windows allows less than 256 MB.
DEEP = 1000


class Channel:
    """The pipe to the window, moved out of the way of anything that a program prints."""

    def __init__(self) -> None:
        self.tasks = os.fdopen(os.dup(0), "rb")
        self._answers = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)

    def send(self, message: dict[str, Any]) -> None:
        try:
            self._answers.write(json.dumps(message, separators=(",", ":")).encode() + b"\n")
            self._answers.flush()
        except OSError:  # The window has gone.
            os._exit(0)


class Execution:
    """One run of one program."""

    def __init__(self, task: Task, channel: Channel) -> None:
        self.task, self.channel = task, channel
        self.events: list[Any] = []
        maze = unpack(task.maze) if task.maze else None
        self.session = session.Session(self.events.extend, Path(task.path).parent, maze)
        self.output = stand_ins.Output(self.session)
        self.tracer: Tracer | None = None
        self.result: dict[str, Any] | None = None
        self._is_over = threading.Event()
        self._sending = threading.RLock()

    def supervise(self) -> bool:
        """Run the program and send its result. Says whether this process is fit for another."""
        threading.stack_size(max(self.task.max_depth * STACK_BYTES_PER_CALL // 65536, 256) * 65536)
        thread = threading.Thread(target=self._run, daemon=True)
        lifeline.renew()
        allowance = Allowance()
        thread.start()
        while not self._is_over.wait(HEARTBEAT):
            self.flush()
            lifeline.renew()
            if self.tracer and allowance.is_used_up(self.tracer.progress()[0]):
                self.conclude(self.tracer.runaway(sys._current_frames().get(thread.ident or 0)))
        thread.join(0.1)
        is_fit = threading.active_count() == 1
        self.channel.send({**(self.result or {}), "fit": is_fit})
        return is_fit

    def flush(self) -> None:
        with self._sending:
            batch = self.events[:]
            del self.events[: len(batch)]
            if self.result is None:
                line = self.tracer.progress()[1] if self.tracer else 0
                # In case this process is killed, the window needs to know where it had got to.
                calls = self.tracer.labels if self.tracer else []
                newest = calls[-100:] if len(calls) > DEEP else []
                self.channel.send({"events": batch, "line": line, "calls": newest})

    def stop(self, problem: Problem) -> NoReturn:
        self.conclude(problem)
        raise Stop

    def conclude(self, problem: Problem | None) -> None:
        """Fix the verdict. Whatever the program does after this is ignored."""
        with self._sending:
            if self.result is None:
                world = self.session.world
                if world is None:
                    self._show_intended_maze()
                elif problem and world.ever:
                    problem.position = world.maze.position(world.here)
                self.output.flush()
                self.flush()
                self.result = {
                    "facts": asdict(self._facts()),
                    "problem": problem and asdict(problem),
                }
        self._is_over.set()

    def _run(self) -> None:
        try:
            tree = ast.parse(self.task.source, FILENAME)
            code = compile(tree, FILENAME, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.conclude(explain_syntax(error, self.task.source))
            return
        tracer = self.tracer = Tracer(self.task, Source(tree), self.session, self.flush, self.stop)
        program = sys.modules["__main__"] = tracer.program
        program.__file__ = sys.argv[0] = self.task.path
        sys.stdout = sys.stderr = self.output
        session.current = self.session
        failure = None
        sys.settrace(tracer.on_call)
        try:
            exec(code, vars(program))
        except BaseException as error:
            failure = error
        sys.settrace(None)
        if self.result is None:
            self.output.flush()
            try:
                if self.session.world:
                    self.session.world.settle()
            except InputError as error:
                failure = failure or error
            if failure is None or isinstance(failure, SystemExit):
                self.conclude(explain_ending(tracer))
            else:
                self.conclude(explain_exception(failure, tracer))

    def _show_intended_maze(self) -> None:
        """A program that fails before `level(...)` should still be seen beside its maze."""
        named = re.search(r"""level\s*[(（]\s*["'“‘](.+?)["'”’]""", self.task.source)
        with suppress(InputError):
            maze = self.session.forced_maze or (
                named and load(named[1], folder=self.session.folder).maze
            )
            self.events.extend((MAZE, pack(maze)) if maze else ())

    def _facts(self) -> Facts:
        facts, world, tracer = Facts(said=self.session.said), self.session.world, self.tracer
        if world:
            facts.found, facts.moves = world.found, world.moves
            facts.ends_at_goal = world.here in world.goals
            facts.ends_at_start = world.here == world.maze.start_cell
            facts.has_marked = world.has_marked
            facts.is_joined_up = world.found and bool(self.task.maze) and is_joined_up(world)
        if tracer:
            facts.has_called, facts.recursed = bool(tracer.called), bool(tracer.recursive)
            facts.result = describe(tracer.outermost.get(tracer.searcher, (None,))[0])
        return facts


def is_joined_up(world: World) -> bool:
    cells = bytearray([WALL]) * len(world.maze.cells)
    for cell in world.ever:
        cells[cell] = FLOOR
    return Solution(replace(world.maze, cells=bytes(cells))).found


def main() -> NoReturn:
    channel, scratch = Channel(), os.getcwd()
    channel.send({"pid": os.getpid()})
    sys.dont_write_bytecode = True
    gc.set_threshold(50_000)  # Or the collector would keep walking a deep stack's frames.
    sys.setrecursionlimit(4 * MAX_DEPTH)
    running: list[Execution] = []
    stand_ins.replace_builtins()
    guard.forbid_harm(
        scratch,
        lambda deed: running[0].stop(verdicts.not_allowed(deed, own_lines(sys._getframe(), 1))),
    )
    library, usual_builtins = sys.path[:], dict(vars(builtins))
    for line in channel.tasks:
        task = Task(**json.loads(line))
        use_language(task.language)
        folder = os.path.dirname(task.path)
        sys.path[:] = [*library, folder]  # Last, so that a child's random.py hides nothing.
        os.chdir(scratch)
        vars(builtins).update(usual_builtins)
        api.DIRECTIONS[:] = TEXTBOOK_ORDER
        running[:] = [Execution(task, channel)]
        if not running[0].supervise():
            break
        for name, module in list(sys.modules.items()):
            if os.path.dirname(getattr(module, "__file__", None) or "") == folder:
                del sys.modules[name]
    os._exit(0)
