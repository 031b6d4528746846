"""Seeded random keys, clicks and resizes on every screen: no crash, and no lost work.

MAZEBALL_MONKEY_EVENTS sets how many events there are in all.
"""

import os
from random import Random

import pygame
import pytest

from game.classroom.handouts import show_in_gallery
from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from game.editing.versions import versions_of
from game.levels import load
from game.levels.char_grid import Unexplained
from game.programs.facts import Task
from game.screens import places
from tests.programs.test_following import QUEUE, TEXT

EVENTS = int(os.environ.get("MAZEBALL_MONKEY_EVENTS", 1350))
KEYS = [*"abcdefghiklmnoprstuvwxyz01234+-", *["up", "down", "left", "right", "space", "return"] * 3]
KEYS += [
    "tab",
    "tab",
    "escape",
    "home",
    "end",
    "page up",
    "page down",
    "f2",
    "f5",
    "f9",
    "backspace",
]
SIZES = [(800, 600), (1280, 720), (1350, 664), (1920, 1080), (500, 900), (120, 60), (1, 1)]
TEXTS = ["7x9", "x", "迷宫", "mine", "a b", "con", "?", "", "41", "😀", "\0"]
TEXTS += [*'():#"', "if ", "dow", "...", "input()"]
PROGRAM = "from mazeball import *\nmaze = level('comb')\nprint('hi')\nsay('hi')\nright(99)\n"
SOLVER = TEXT + QUEUE.replace("STOP", "pass")
LESSON = next(each for each in all_lessons() if each.name == "04_while")


def club(folder):
    for name in ("Anna", "李小明", "Bartholomew-Maximilian"):
        show_in_gallery(folder / "club" / name, load("fish"))
    return folder / "club"


def written(file, text):
    file.write_text(text)
    return file


def unexplained(folder):
    with pytest.raises(Unexplained) as refusal:
        load(written(folder / "odd.txt", "@@@@@\n@o~~@\n@@@~@\n@?~~@\n@@@@@"))
    return refusal.value.chars


SCREENS = {
    "home": lambda folder: places.Home(),
    "watch": lambda folder: places.Watch(load("no-border")),
    "build": lambda folder: places.Build(load(folder / "mine.txt")),
    "play": lambda folder: places.Play(load("first-dead-end")),
    "race": lambda folder: places.Race(load("island")),
    "orders": lambda folder: places.Orders(load("classic")),
    "explain": lambda folder: places.Explain(unexplained(folder), "odd"),
    "program": lambda folder: places.Program(folder / "mine.py"),
    "followed": lambda folder: places.Program(written(folder / "theirs.py", SOLVER)),
    "lessons": lambda folder: places.Lessons(),
    "lesson": lambda folder: places.OneLesson(Workbook(folder, all_lessons()), LESSON),
    "who": lambda folder: places.Who(club(folder)),
    "class": lambda folder: places.Classroom(club(folder)),
    "gallery": lambda folder: places.Gallery(club(folder), is_leaders=True),
    "reading": lambda folder: places.Reading("Anna", Task(PROGRAM, str(folder / "a.py")), LESSON),
}


def random_events(window, random):
    size, spots = pygame.display.get_surface().get_size(), window.app.controls.hotspots
    area = (
        random.choice(spots).rect if spots and random.random() < 0.8 else pygame.Rect((0, 0), size)
    )
    at = random.randint(area.left, area.right), random.randint(area.top, area.bottom)
    button, choice = random.choice([1, 1, 1, 1, 2, 3]), random.random()
    if choice < 0.1:
        return [(pygame.TEXTINPUT, {"text": random.choice(TEXTS)})]
    if choice < 0.45:
        mod = random.choice([0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT])
        return [(pygame.KEYDOWN, {"key": pygame.key.key_code(random.choice(KEYS)), "mod": mod})]
    if choice < 0.7:
        return [
            (kind, {"pos": at, "button": button})
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    if choice < 0.93:
        kind = random.choice(
            [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, *[pygame.MOUSEMOTION] * 3]
        )
        return [(kind, {"pos": at, "button": button})]
    if choice < 0.98:
        return [(pygame.MOUSEWHEEL, {"y": random.randint(-3, 3)})]
    if choice < 0.995:
        return [(pygame.TEXTEDITING, {"text": random.choice(["", "", "ni"])})]
    window.resize(*random.choice(SIZES))
    return []


def assert_painted_as_if_afresh(app):
    canvas = app._draw()
    app.display.show(canvas.strokes)
    shown, afresh = (
        pygame.image.tobytes(each, "RGB") for each in (app.display.surface(), canvas.painted())
    )
    assert hash(shown) == hash(afresh)


@pytest.mark.parametrize("name", SCREENS)
def test_monkey_breaks_nothing_and_loses_nothing(window, tmp_path, monkeypatch, name):
    monkeypatch.setattr("game.editing.other_editors.editor_command", lambda: None)
    monkeypatch.setattr("game.screens.navigator.clipboard_text", lambda: "S.#\n..G")
    monkeypatch.setattr("game.ui.typing_area.clipboard_text", lambda: "if a:\r\n\tup()")
    (tmp_path / "mine.txt").write_text("#######\n#S    #\n#    G#\n#######")
    for file in ("mine.py", "04_while.py"):
        (tmp_path / file).write_text(PROGRAM)
    app, random = window.app, Random(name)
    for count in range(EVENTS // len(SCREENS) + 1):
        if count % 60 == 0:
            app.overlay.dialog = None
            window.go(SCREENS[name](tmp_path))
        unsaved = [s for s in app.navigator.screens if s.unsaved_level()]
        was_asked = app.overlay.dialog is not None
        for kind, details in random_events(window, random):
            pygame.event.post(pygame.event.Event(kind, details))
        app.frame(random.choice([0, 0.016, 0.25]))
        window.screen.work(0)
        assert was_asked or all(
            screen in app.navigator.screens and not app.navigator.has_quit for screen in unsaved
        )
        app.navigator.has_quit = False
        if count % 20 == 19:
            assert_painted_as_if_afresh(app)
    typed = {s.file.path: s.code.text for s in app.navigator.screens if hasattr(s, "file")}
    window.close()
    for path, text in typed.items():
        assert text in [path.read_text("utf-8"), *(old.text() for old in versions_of(path))]
    assert PROGRAM in [file.read_text("utf-8") for file in tmp_path.rglob("*.py") if file.is_file()]
