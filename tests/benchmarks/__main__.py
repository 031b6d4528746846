"""Mazeball beside its peers, on fresh mazes: `python -m tests.benchmarks [PART...]`.

It prints the figures for docs/performance.md, in about fifteen minutes, on Linux or macOS.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, zip_longest
from pathlib import Path
from statistics import median
from typing import NamedTuple

# Nothing large is imported here, as each process that we start inherits our peak memory.
from tests.benchmarks.programs import HEADER, SEARCH

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).parent
PEERS = ROOT / "build" / "benchmark-peers"
KINDS = {"perfect": 0, "loops": 0.1, "open": 1}
LARGEST_FOR_PURE_PEERS = 1001
FIRST_FRAME = "import os, pygame; pygame.display.update = lambda *_: os._exit(0); "


class Measured(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes

    @property
    def result(self):
        return json.loads(self.output)

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def measure(*command, times=1):
    """The whole process: the best of several runs."""
    runs = []
    for _ in range(times):
        with tempfile.TemporaryFile() as output:
            began = time.perf_counter()
            environment = {**os.environ, "PYTHONPATH": str(ROOT)}
            process = subprocess.Popen(
                list(map(str, command)), stdout=output, cwd=ROOT, env=environment
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds, process.returncode = (
                time.perf_counter() - began,
                os.waitstatus_to_exitcode(status),
            )
            assert process.returncode in (0, 1), command  # 1 is for no path.
            output.seek(0)
            megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
            runs.append(Measured(seconds, megabytes, output.read(100_000)))
    return min(runs)


def ours(*words, times=1):
    return measure(sys.executable, "main.py", *words, times=times)


def peer(*words):
    python = PEERS / "bin" / "python"
    if not (PEERS / "ready").exists():
        measure(sys.executable, "-m", "venv", PEERS)
        install = [python, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"]
        subprocess.run(install, check=True)
        (PEERS / "ready").touch()
    return measure(python, HERE / "peers.py", *words)


def in_window(*words):
    return measure(sys.executable, "-m", "tests.benchmarks.window", *words)


def maze(side, kind="perfect", goal="far", style="backtracker"):
    file = folder / f"{kind}-{side}-{goal}-{style}.txt"
    if not file.exists():
        with open(file, "w") as text:
            if kind == "open":
                inside = [
                    "S".ljust(side - 2),
                    *[" " * (side - 2)] * (side - 4),
                    "G".rjust(side - 2),
                ]
                print("#" * side, *(f"#{row}#" for row in inside), "#" * side, sep="\n", file=text)
        if kind != "open":
            ours(
                "generate",
                f"{side}x{side}",
                "--loops",
                KINDS[kind],
                "--style",
                style,
                "-o",
                file,
                "--force",
            )
        if goal == "near":
            with open(file, "r+b") as text:
                text.seek((side - 2) * (side + 1) + side - 2)
                text.write(b" ")
                text.seek(9 * (side + 1) + 9)
                text.write(b"G")
    return file


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def ms(seconds):
    return f"{seconds * 1000:,.0f}" if seconds >= 0.01 else f"{seconds * 1000:.2g}"


def solving():
    libraries = ["backtrack", "bfs", "networkx", "pathfinding", "tcod", "scipy"]
    table("Maze (ms, MB)", *libraries, "pure peer / bfs")
    for side in (21, 201, 1001, 4001):
        for kind in KINDS:
            for goal in ("near", "far") if side == 1001 else ("far",):
                wanted = [
                    n
                    for n in libraries
                    if side <= LARGEST_FOR_PURE_PEERS or n not in libraries[2:4]
                ]
                runs = {name: peer("solve", name, maze(side, kind, goal)) for name in wanted}
                assert len({runs[name].result["moves"] for name in wanted[1:]}) == 1
                seconds = {name: run.result["seconds"] for name, run in runs.items()}
                cells = [
                    f"{ms(seconds[n])}, {runs[n].megabytes:.0f}" if n in runs else ""
                    for n in libraries
                ]
                pure = [seconds[name] / seconds["bfs"] for name in libraries[2:4] if name in runs]
                row(f"{side} {kind}, {goal}", *cells, f"{min(pure):.1f}" if pure else "")


def commands():
    table("Whole process", "Mazeball", "Peer", "Ratio")
    for kind in KINDS:
        us = ours("solve", maze(2001, kind), "--solver", "bfs", "--quiet", times=3)
        them = peer("solve", "networkx", maze(2001, kind))
        ratios = f"{them.seconds / us.seconds:.1f}; memory {them.megabytes / us.megabytes:.1f}"
        row(f"`solve --solver bfs --quiet`, 2001 {kind}", us, f"networkx {them}", ratios)
    us = ours("generate", "1001x1001", times=3)
    them = peer("generate", 1001)
    row("`generate 1001x1001`", us, f"labyrinth-py {them}", f"{them.seconds / us.seconds:.1f}")
    opening = "pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.update()"
    bare = measure(sys.executable, "-c", FIRST_FRAME + opening, times=5)
    for title, level in (("default level", "wrong-turns"), ("2001", maze(2001))):
        us = measure(
            sys.executable,
            "-c",
            f"{FIRST_FRAME}from game.commands.cli import main; main([{str(level)!r}])",
            times=5,
        )
        row(
            f"first frame, {title}",
            us,
            f"bare pygame {bare}",
            f"{us.seconds / bare.seconds:.1f} times as long",
        )


def frames():
    levels = {"default": "wrong-turns", "giant": "giant", "2001": maze(2001, "loops")}
    results = [in_window("frames", folder, level).result for level in levels.values()]
    table("Frame in ms: median, 99%, longest stall", *levels)
    for screen in results[0]:
        row(screen, *(", ".join(map(ms, each.get(screen, {}).values())) for each in results))


def programs():
    def program(name, level, text):
        (folder / name).write_text(HEADER.format(str(level)) + text)
        return folder / name

    level = folder / "no-path.txt"  # So that the search has to try every cell.
    drawing = maze(311, style="kruskal").read_text()
    level.write_text(drawing.replace("G", " ").replace("#", "G", 1))
    lines = in_window("tracing", folder, level, "recursive search").result["lines"]
    us = lines / ours("run", program("all.py", level, SEARCH), "--json", times=5).seconds
    small = folder / "small-no-path.txt"
    small.write_text(maze(101, style="kruskal").read_text().replace("G", " ").replace("#", "G", 1))
    lines = in_window("tracing", folder, small, "recursive search").result["lines"]
    them = lines / peer("trace", program("snooped.py", small, SEARCH), small).result["seconds"]
    table("What", "Result")
    row("a recursive search, through `run --json`", f"{us:,.0f} lines a second")
    row(
        "the same under PySnooper, start-up left out", f"{them:,.0f}; {us / them:.0f} times as slow"
    )
    runs = {
        "a right program": "right(4)\ndown(5)",
        "`while not at_goal(): right(); left()`": "while not at_goal(): right(); left()",
        "the same through a function": "def f():\n    right()\n    left()\nwhile True:\n    f()",
    }
    for title, text in runs.items():
        seconds = ours("run", program("loop.py", "classic", text), "--json", times=5).seconds
        row(f"`run --json` of {title}", f"{seconds:.2f} s")


def editing():
    table("In the editor", "ms")
    for what, seconds in in_window("editing", folder).result.items():
        row(what, ms(seconds))
    for which in ("solution", "starter", "slip"):
        times = in_window("verdicts", folder, which).result
        row(f"Run to the verdict, median {which}", ms(median(times.values())))
        for name in sorted(times, key=times.get)[-3:]:
            row(f"Run to the verdict, {name}'s {which}", ms(times[name]))
    table("A slip in lesson 13", "ms from Run to its fix", "Slowest frame")
    for what, times in in_window("fixing", folder).result.items():
        row(what, *map(ms, times))


def others():
    table("What", "Result")
    long_run = folder / "long.txt"
    long_run.write_text(maze(2001).read_text().replace("G", " ").replace("#", "G", 1))  # No path.
    run = in_window("seek", folder, long_run)
    seek = run.result
    times = f"median {ms(seek['median'])} ms, worst {ms(seek['worst'])} ms, {run.megabytes:.0f} MB"
    row(f"seek and draw in {seek['steps']:,} steps", times)
    row("paused and untouched", f"{in_window('idle', folder).result['share']:.1%} of a core")
    for kind in ("recursive search", "followed search", "queue", "loop"):
        runs = [in_window("tracing", folder, maze(301, style="kruskal"), kind) for _ in range(5)]
        speed = median(run.result["lines"] / run.result["seconds"] for run in runs)
        row(f"a child's {kind}, traced and recorded", f"{speed:,.0f} lines a second")
    for what, seconds in in_window("saving", folder).result.items():
        row(f"from saving a {what} to its first frame", f"{ms(seconds)} ms")

    (folder / "cards").mkdir()
    for number in range(200):
        (folder / "cards" / f"{number}.txt").write_bytes(
            maze(random.choice([21, 41, 75, 201])).read_bytes()
        )
    cards = in_window("cards", folder / "cards").result
    row("200 thumbnails", f"{cards['seconds']:.1f} s, longest stall {ms(cards['stall'])} ms")
    for number in range(30):
        ours("workshop", folder / "class" / str(number), "--copy", "solutions")
    row(
        "`grade`, 30 learners with every lesson done",
        f"{ours('grade', folder / 'class').seconds:.1f} s",
    )
    in_window("paint", folder, maze(2001))  # Not here, as children inherit our peak memory.
    row(
        "opening a 2001 x 2001 picture",
        ours("solve", folder / "large.png", "--solver", "bfs", "--quiet"),
    )
    gif = folder / "default.gif"
    row(
        "`export` of the default level as a GIF",
        f"{ours('export', 'wrong-turns', '-o', gif)}; {gif.stat().st_size / 1e6:.1f} MB file",
    )


def classes():
    table("Learners on the board", "Share of a core", "Frame in ms: median, 99%")
    for count in (30, 300):
        board = in_window("board", folder, count).result
        row(count, f"{board['share']:.1%}", f"{ms(board['median'])}, {ms(board['p99'])}")


def thin_walled(line, edges):
    wall, gap = edges
    rooms = ("--" if char == "#" else char + " " for char in line[1::2])
    posts = (wall if char == "#" else gap for char in line[::2])
    return "".join(post + room for post, room in zip_longest(posts, rooms, fillvalue=""))


def rewritten(side, shape):
    """The same maze in another format."""
    lines, file = maze(side, "loops").read_text().splitlines(), folder / f"{shape}-{side}.txt"
    digits = (line.translate(str.maketrans("# SG", "1000")) for line in lines)
    shapes = {
        "numbers": (" ".join(line) for line in digits),
        "array": ("{" + ", ".join(line) + "}," for line in digits),
        "emoji": (line.translate(str.maketrans("# SG", "🧱⬜🔴🏁")) for line in lines),
        "thin": map(thin_walled, lines, cycle([("+", "+"), ("|", " ")])),
    }
    with open(file, "w", encoding="utf-8") as text:
        text.writelines(line + "\n" for line in shapes[shape])
    return file


def scaling():
    jobs = {
        **{
            f"solve --solver {s}": lambda n, s=s: ["solve", maze(n, "loops"), "--solver", s]
            for s in ("backtrack", "bfs", "astar", "wall")
        },
        "solve --json --steps": lambda n: ["solve", maze(n, "open"), "--json", "--steps"],
        "check": lambda n: ["check", maze(n, "loops")],
        "orders": lambda n: ["orders", maze(n, "open")],
        **{
            f"generate --style {s}": lambda n, s=s: ["generate", f"{n}x{n}", "--style", s]
            for s in ("backtracker", "prim", "kruskal")
        },
        **{
            f"export {s}": lambda n, s=s: [
                "export",
                maze(n, "open"),
                "-o",
                folder / f"out{s}",
                "--force",
            ]
            for s in (".png", ".gif")
        },
        **{
            f"reading {s}": lambda n, s=s: ["solve", rewritten(n, s), "--quiet", "--goal", "1,1"]
            for s in ("numbers", "array", "emoji", "thin")
        },
    }
    table("Ten times the cells", "633", "2001", "Time", "Memory")
    for title, words in jobs.items():
        small, large = ours(*words(633), times=2), ours(*words(2001))
        row(
            title,
            small,
            large,
            f"{large.seconds / small.seconds:.1f}",
            f"{large.megabytes / small.megabytes:.1f}",
        )


PARTS = {
    part.__name__: part
    for part in (solving, commands, programs, frames, editing, classes, others, scaling)
}

if __name__ == "__main__":
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        sys.exit("With no display the window's figures would be wrong. Use `xvfb-run`.")
    measure(sys.executable, "-m", "compileall", "-q", "game")  # As a first start leaves it.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(MAZEBALL_SETTINGS=name, PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en")
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
