"""The process in which programs run: each in a thread, while the main one keeps time."""

import ast
import gc
import marshal
import os
import random
import sys
import threading
import warnings
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from sys import setrecursionlimit  # The real one; the program gets a stand-in.
from types import CodeType, ModuleType
from typing import IO, Any, NoReturn

from ...maze.directions import TEXTBOOK_ORDER
from ...maze.grid import Maze
from ...maze.steps import PAUSE, PRINT
from ...support.language import current_language, use_language
from ...support.text import decode
from ..facts import (
    COMPLAINT,
    ENDED,
    FILENAME,
    MAX_DEPTH,
    MAZE,
    OUTLINE,
    Site,
    Task,
    encoded,
    pack,
    receive,
    send,
)
from ..process import lifeline
from ..source import Source, maze_called, named_maze
from . import commands, guard, lookups, recorder, session, stand_ins
from .allowance import HEARTBEAT, Allowance
from .deep_thread import DeepThread
from .files import Quota, mirror
from .hooks import install
from .log import Log
from .post_mortem import facts_about
from .rewriter import Rewriter
from .table_rewriter import TableRewriter

USUAL_RECURSION_LIMIT = 900


@lru_cache(maxsize=4)  # A lesson runs one program on maze after maze.
def prepared(text: str, with_variables: bool) -> tuple[Source, Rewriter, list[Site], CodeType]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        source = Source(text)
        setrecursionlimit(USUAL_RECURSION_LIMIT)  # So that any error is plain Python's own.
        try:
            compile(text, FILENAME, "exec", dont_inherit=True)
            tree = ast.parse(text)
        finally:
            setrecursionlimit(4 * MAX_DEPTH)
        tables, sites = TableRewriter(source.mentions("watch")), []
        if not source.moves_ball_itself:
            followed = tables.visit(ast.parse(text))
            if tables.sites and (tables.has_tables or source.mentions("watch")):
                tree, sites = ast.fix_missing_locations(followed), tables.sites
        rewriter = Rewriter(source, with_variables, is_followed=bool(sites))
        tree = rewriter.rewrite(tree)
        return source, rewriter, sites, compile(tree, FILENAME, "exec", dont_inherit=True)


class Execution:
    """One run of one program."""

    def __init__(self, task: Task, pipe: IO[bytes], quota: Quota) -> None:
        self.task, self.log, self._quota = task, Log(task, pipe), quota
        self._allowance: Allowance | None = None  # Only once the program itself has begun.
        self._leaves_no_trace = True
        session.current = None

    def supervise(self, thread: DeepThread) -> bool:
        """Run the program and send its facts. Says whether this process is fit for another."""
        log = self.log
        lifeline.renew()
        thread.start(self._run, self.task.max_depth)
        while not log.is_over.wait(HEARTBEAT):
            lifeline.renew()
            log.flush()
            if self._quota.is_used_up():
                log.end("forbidden", deed="writes-too-much")
            elif self._allowance and self._allowance.is_used_up(log.lines):
                log.end("time")
        assert log.ending
        is_fit = self._leaves_no_trace and thread.is_idle.wait(HEARTBEAT)
        log.send([*self._intended_maze(), (ENDED, log.ending.how, log.ending.details, is_fit)])
        return is_fit

    def _run(self) -> None:
        task, log = self.task, self.log
        try:
            source, rewriter, sites, code = prepared(task.source, task.with_variables)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            name = type(error).__name__ if isinstance(error, SyntaxError) else "SyntaxError"
            message, line = str(getattr(error, "msg", error)), getattr(error, "lineno", None)
            log.end("syntax", type=name, message=message, line=line or 1)
            return
        self._leaves_no_trace = source.leaves_no_trace
        if not self._leaves_no_trace:
            mirror(Path(task.path).parent, Path.cwd(), task.source)
        outline = rewriter.functions, rewriter.variables, sites
        log.facts.append((OUTLINE, *(list(map(tuple, part)) for part in outline)))
        calls = recorder.Recorder(log, rewriter.functions)
        tables = lookups.Lookups(log, calls, len(sites))
        install(calls, recorder.HOOKS)
        install(tables, lookups.HOOKS)
        session.current = running = session.Session(log, calls, tables, source.steers)
        program = sys.modules["__main__"] = ModuleType("__main__")
        program.__file__, sys.argv = task.path, [task.path, *task.arguments]
        outputs = stand_ins.Output(log, PRINT), stand_ins.Output(log, COMPLAINT)
        sys.stdin, (sys.stdout, sys.stderr) = stand_ins.standard_input(log), outputs
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        self._allowance, failure = Allowance(), None
        try:
            run_to_the_end(code, program)
            if running.world:
                running.world.settle()
                running.world.look_for_goal(vars(program))
        except BaseException as error:
            failure = error
        for output in outputs:
            output.flush()
        if self._quota.is_used_up():
            log.end("forbidden", deed="writes-too-much")
        elif failure is None:
            log.facts.append((PAUSE, 0))  # A last step, at which the last line has done its work.
            log.end("finished")
        elif log.ending is None:
            log.end("raised", **facts_about(failure, source))

    def _intended_maze(self) -> list[Any]:
        """A program that fails before `level(...)` should still be seen beside its maze."""
        if not (session.current and session.current.world):
            task = self.task
            if maze := task.maze or named_maze(task.source, Path(task.path).parent):
                return [(MAZE, pack(maze), False)]
        return []


def run_to_the_end(code: CodeType, program: ModuleType) -> None:
    try:
        exec(code, vars(program))
    except SystemExit as exit:
        if not isinstance(exit.code, int | None):
            print(exit.code, file=sys.stderr)
    ours = threading.main_thread(), threading.current_thread()
    for thread in threading.enumerate():
        if not thread.daemon and thread not in ours:
            thread.join()


class LibraryFinder:
    """We load some modules late, and by then a program may have replaced `sys.path`."""

    def __init__(self, folders: list[str]) -> None:
        self._folders = folders

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path or self._folders, target)


def refuse(deed: str, **facts: str) -> NoReturn:
    assert session.current
    session.current.log.stop("forbidden", deed=deed, **facts)


def main() -> NoReturn:
    try:
        serve()
    finally:
        os._exit(0)  # The programs' thread would wait for ever.


def serve() -> None:
    # The pipes to Mazeball are moved out of the way of anything that a program prints.
    tasks, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    send(answers, encoded(os.getpid()))
    if "--prepare-levels" in sys.argv:  # The first use of each of these is slow.
        maze_called("classic", Path())
    if "--prepare-files" in sys.argv:
        decode(b"level")
    sys.dont_write_bytecode = True
    gc.set_threshold(50_000)  # Or the collector would keep walking a deep stack's frames.
    stand_ins.install()
    library, quota, thread = sys.path[:], Quota(), DeepThread()
    sys.meta_path.append(LibraryFinder(library))
    guard.forbid_harm(os.getcwd(), quota, refuse)
    while message := receive(tasks):
        language, fields = marshal.loads(message)
        if language != current_language():
            use_language(language)
        task = Task(**{**fields, "maze": fields["maze"] and Maze(*fields["maze"])})
        # Last, so that a child's random.py hides nothing.
        sys.path[:] = [*library, os.path.dirname(task.path)]
        commands.DIRECTIONS[:] = TEXTBOOK_ORDER
        random.seed(task.seed)
        if not Execution(task, answers, quota).supervise(thread):
            return
