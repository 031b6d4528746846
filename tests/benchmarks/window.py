"""Timings that need the window. Each runs in a process of its own and prints JSON."""

import json
import os
import random
import signal
import sys
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image

from game.classroom.status import BEAT_SECONDS, Status
from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from game.levels import load
from game.maze.steps import ENTER, LINE, MOVE
from game.programs.process.runner import Runner
from game.programs.recording import ProgramRecording, task_for
from game.screens.app import put_frames_first, warm_up
from game.screens.places import Build, Classroom, Home, Lessons, Orders, Play, Program, Race, Watch
from game.support.files import save_note
from game.support.jobs import jobs_may_work
from tests.benchmarks.programs import FOLLOWED, HEADER, LOOP, QUEUE, SEARCH
from tests.screens.driver import Driver, pixel_of
from tests.screens.test_monkey import SCREENS

FRAMES = 300


def opened(folder):
    put_frames_first()
    warm_up()
    return Driver(Path(folder))


def timed(action):
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def frame_times(window, frames=FRAMES, each=None):
    """The loop as `App.run` runs it, but drawing every frame. Also returns its longest stall."""
    times, stall = [], 0
    for number in range(frames):
        began = time.perf_counter()
        pygame.event.post(pygame.event.Event(pygame.USEREVENT))
        if each:
            each(number)
        window.app.frame(1 / 60)
        times.append(time.perf_counter() - began)
        window.app.rest_until(began + 1 / 60)
        stall = max(stall, time.perf_counter() - began)
    times.sort()
    return {
        "median": times[len(times) // 2],
        "p99": times[len(times) * 99 // 100 - 1],
        "stall": stall,
    }


def frames(folder, name):
    window, level, results = opened(folder), load(name), {}
    app = window.app

    def watching(solver="backtrack", zoom=0, fastest=False):
        window.go(Watch(level, solver))
        app.frame(0)
        replay = window.screen.replay
        replay.animation.board.camera.zoom(zoom)
        if fastest:
            replay.player.set_speed(1e9)

    def building(number):
        draft = window.screen.draft
        if number % 10 == 9:
            draft.undo()
        else:
            draft.paint([(number % 9 + 1, number % 7 + 2)], 1)

    def playing(number):
        for key in ("f", "v", "right", "down")[number : number + 1]:
            code = pygame.key.key_code(key)
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code, mod=0))

    actions, program = {"Build": building, "Play, in fog": playing}, Path(folder, "search.py")
    program.write_text(HEADER.format(name) + SEARCH)
    screens = {
        "Watch": watching,
        "Watch, fastest": lambda: watching(fastest=True),
        "Watch, fastest, zoomed in": lambda: watching(zoom=9, fastest=True),
        "Watch, breadth first": lambda: watching("bfs", fastest=True),
        "Race": lambda: window.go(Race(level)),
        "Play, in fog": lambda: window.go(Play(level)),
        "Build": lambda: window.go(Build(level)),
        "Orders": lambda: window.go(Orders(level)),
        "Program": lambda: (window.go(Home()), window.post(pygame.DROPFILE, file=str(program))),
        "Home": lambda: window.go(Home()),
        "Lessons": lambda: window.go(Lessons()),
        "Help": app.navigator.show_help,
    }
    if name == "wrong-turns":  # These look the same whatever the level.
        for title in ("Lesson", "Followed", "Explain", "Who", "Class", "Gallery", "Reading"):
            screens[title] = partial(window.go, SCREENS[title.lower()](Path(folder)))
    for title, show in screens.items():
        if title == "Help":
            watching()
        with jobs_may_work(False):  # A screen opens within a frame.
            opening = timed(lambda show=show: (show(), app.frame(0)))
        results[title] = frame_times(window, each=actions.get(title))
        results[title]["stall"] = max(opening, results[title]["stall"])
        window.close()
    return results


def seek(folder, name):
    window = opened(folder)
    window.go(Watch(load(name)))
    player = window.screen.replay.player
    player.recording.record(600)
    window.post(pygame.MOUSEMOTION, pos=(0, 0))
    steps, times = len(player.recording.timeline), []
    for position in random.choices(range(steps), k=200):
        times.append(
            timed(lambda position=position: (player.seek(position), window.post(pygame.USEREVENT)))
        )
    board = window.screen.replay.animation.board
    click = timed(lambda: window.drag(pixel_of(board, board.maze.goals[0])))
    return {"steps": steps, "median": sorted(times)[100], "worst": max(times), "click": click}


def idle(folder):
    window = opened(folder)
    window.go(Watch(load("wrong-turns")))
    window.press("right")
    pygame.time.set_timer(pygame.QUIT, 5000, 1)
    began = time.process_time()
    return {"share": 1 / timed(window.app.run) * (time.process_time() - began)}


def board(folder, count):
    """The share of a core that the open board takes, while every learner's laptop beats."""
    room, status = Path(folder, f"class-{count}"), Status("working", "04_while", "04_while.py")
    for number in range(int(count)):
        (room / f"{number:03}").mkdir(parents=True, exist_ok=True)
        Workbook(room / f"{number:03}", all_lessons()[:1]).award({"01_moves": 3})
    if not (laptops := os.fork()):
        for beat, learner in enumerate(cycle(sorted(room.iterdir()))):
            save_note(learner / ".mazeball" / "live-1.json", **vars(status), beat=beat)
            time.sleep(BEAT_SECONDS / int(count))
    window = opened(folder)
    window.go(Classroom(room))
    frames = frame_times(window, 200)
    pygame.time.set_timer(pygame.QUIT, 10_000, 1)
    began = time.process_time()
    share = 1 / timed(window.app.run) * (time.process_time() - began)
    os.kill(laptops, signal.SIGKILL)
    return {"share": share, **frames}


def tracing(folder, name, kind):
    put_frames_first()
    program = Path(folder, "search.py")
    header = HEADER.format(name)
    texts = {"recursive search": header + SEARCH, "queue": header + QUEUE, "loop": header + LOOP}
    program.write_text(texts.get(kind) or FOLLOWED.format(name))
    (runner := Runner(keeps_warm=True)).warm_up()
    time.sleep(1)  # As while a child types.
    run = ProgramRecording(task_for(program), runner)
    seconds = timed(run.finish)
    return {"lines": run.timeline.kinds.count(LINE), "seconds": seconds}


def saving(folder):
    window, level, program = opened(folder), Path(folder, "small.txt"), Path(folder, "small.py")

    def delay(file, text, has_restarted):
        frame_times(window, 60)
        began = time.perf_counter()
        file.write_text(text)
        while not has_restarted():
            now = time.perf_counter()
            window.app.rest_until(now + (1 / 60 if window.app.frame(1 / 60) else 1 / 30))
        return time.perf_counter() - began

    level.write_text("#####\n#S G#\n#####")
    window.go(Watch(load(level)))
    for_level = delay(level, "######\n#S  G#\n######", lambda: window.screen.level.maze.cols == 6)
    program.write_text(HEADER.format("small.txt"))
    window.go(Program(program))
    window.app.frame(0)
    view, old = window.screen.view, window.screen.view.recording
    text = HEADER.format("small.txt") + SEARCH
    for_program = delay(
        program, text, lambda: view.recording is not old and view.replay.player.position > 0
    )
    window.close()
    return {"level": for_level, "program": for_program}


def has_moved(timeline):
    return any(kind in (ENTER, MOVE) for kind in timeline.kinds[: timeline.position])


def editing(folder):
    """A key in a long file, to the frame that shows it; and Run, to the ball's first move."""
    window, program, results = opened(folder), Path(folder, "long.py"), {}
    program.write_text(HEADER.format("classic") + SEARCH * 154)
    window.go(Program(program, runs_at_once=False))
    window.screen.code.move_to(len(window.screen.code.text) // 2)
    keys = cycle("if can_go(RIGHT):\nright()\n\n")
    times = []
    window.app.frame(0)
    frame_times(window, each=lambda _number: times.append(timed(lambda: window.write(next(keys)))))
    results["a key in 2,000 lines, median"] = sorted(times)[len(times) // 2]
    results["a key in 2,000 lines, slowest"] = max(times)

    workbook = Workbook(Path(folder, "lessons"), all_lessons())
    workbook.write_missing("solution")
    program.write_text(HEADER.format("giant") + SEARCH)
    places = {"a search of `giant`": Program(program)}
    places |= {
        f"lesson {lesson.name[:2]}": Program(workbook.path(lesson))
        for lesson in workbook.lessons
        if lesson.name in ("01_moves", "13_explore")
    }
    for title, place in places.items():
        window.go(place)
        view, times = window.screen.view, []
        for _ in range(5):
            frame_times(window, 60)
            old, began = view.recording, time.perf_counter()
            window.press("f5")
            while view.recording is old or not has_moved(view.recording.timeline):
                frame_times(window, 1)
            times.append(time.perf_counter() - began)
        results[f"Run to the ball's first move, {title}"] = sorted(times)[2]
    window.close()
    return results


def verdicts(folder, which):
    """From Run to the verdict on all of a lesson's test mazes, for each "solution" or "starter".

    A "slip" is the solution without one of its lines, chosen afresh each time.
    """
    window, times = opened(folder), {}
    workbook = Workbook(Path(folder, which), all_lessons())
    workbook.write_missing("solution" if which == "slip" else which)
    for lesson in workbook.lessons:
        if which == "slip":
            lines = lesson.program("solution").splitlines(keepends=True)
            lines.remove(random.choice([line for line in lines[3:] if line.strip()]))
            workbook.path(lesson).write_text("".join(lines))
        window.go(Program(workbook.path(lesson), runs_at_once=False))
        frame_times(window, 20)
        live, began = window.screen.live, time.perf_counter()
        old = live.review
        window.press("f5")
        if window.screen.view.notice:  # It has a hole, which only the first Run points out.
            window.press("f5")
        while live.review in (old, None):
            frame_times(window, 1)
        times[lesson.name] = time.perf_counter() - began
        assert which == "slip" or live.review.has_passed == (which == "solution"), lesson.name
        window.close()
    return times


def fixing(folder):
    """From Run to the fix, and the slowest frame meanwhile."""
    window, results = opened(folder), {}
    workbook = Workbook(Path(folder, "fixing"), all_lessons())
    workbook.write_missing("solution")
    path = workbook.folder / "13_explore.py"
    window.go(Program(path))
    right, screen = path.read_text(), window.screen
    slips = {"at_goal()": "at goal()", "back()": "Back", "not visited": "visited", " and ": " or "}
    for meant, typed in slips.items():
        frame_times(window, 60)
        screen.code.replace_all(right.replace(meant, typed))
        began, slowest = time.perf_counter(), 0
        window.press("f5")
        while screen.live.fix is None:
            slowest = max(slowest, frame_times(window, 1)["median"])
        results[f"`{typed.strip()}` for `{meant.strip()}`"] = time.perf_counter() - began, slowest
    window.close()
    return results


def paint(folder, name):
    """A maze as a picture, a pixel to a cell."""
    lines = Path(name).read_text().splitlines()
    tones = "".join(lines).encode().translate(bytes.maketrans(b"# SG", b"\0\xff\xff\xff"))
    picture = Image.frombytes("L", (len(lines[0]), len(lines)), tones).convert("RGB")
    picture.putpixel((1, 1), (0, 200, 0))
    picture.putpixel((3, 1), (255, 0, 0))
    picture.save(Path(folder, "large.png"))


def cards(folder):
    """Page through a folder of levels, waiting for every thumbnail."""
    window, stall = opened(folder), 0
    began = time.perf_counter()
    window.go(Home(Path(folder)))
    own = [entry for entry in window.screen.entries if entry.is_own]
    for first in range(0, len(own), 5):
        while not all(entry.picture for entry in own[first : first + 5]):
            stall = max(stall, frame_times(window, 1)["stall"])
        window.press("down")
    return {"seconds": time.perf_counter() - began, "stall": stall}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
