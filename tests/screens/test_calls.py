"""The call tree, the stack and the variables."""

import re

import pygame
import pytest

from game.levels import load, read
from game.screens.places import Program, Watch
from game.ui.fonts import Face

DEEP = """from mazeball import *
level("classic")
def down_to(n):
    half = n // 2
    if n:
        down_to(n - 1)
    return n * 10
down_to({})
"""
RAT = """maze = [[1, 1, 1], [1, 0, 1], [1, 0, 1]]
seen = set()
def is_safe(x, y):
    return 0 <= x < 3 and 0 <= y < 3 and maze[x][y] == 1 and (x, y) not in seen
def solve(x, y):
    if not is_safe(x, y):
        return False
    seen.add((x, y))
    return (x, y) == (2, 2) or solve(x + 1, y) or solve(x, y + 1)
solve(0, 0)
"""
RAT_WITH_A_GENERATOR = RAT.replace(
    "solve(x + 1, y) or solve(x, y + 1)\n",
    """any(solve(*near) for near in beside(x, y))
def beside(x, y):
    yield x + 1, y
    yield x, y + 1
""",
)


def at_deepest_call(window, tmp_path, depth):
    (tmp_path / "deep.py").write_text(DEEP.format(depth))
    window.go(Program(tmp_path / "deep.py"))
    recording = window.screen.live.recording
    window.until(lambda: recording.timeline.finished)
    player = window.screen.view.replay.player
    player.playing = False
    player.seek(recording.calls.ended[depth + 1] - 1)
    return player


def test_tree_shows_what_finished_calls_returned_and_a_click_goes_to_one(window):
    window.go(Watch(read("#####\n#S G#\n# ###\n#####")))
    window.click("Call tree")
    window.press("end")
    assert "2,1" in window.words() and "False" in window.words() and "True" in window.words()
    window.click("2,1")
    assert window.screen.replay.recording.rows(0, 1)[0].text == "find_way(2, 1)"


def test_pointing_at_a_call_lights_the_line_that_made_it(window, tmp_path):
    at_deepest_call(window, tmp_path, 2)
    view, lit = window.screen.view, []
    lights = view.lights
    view.lights = lambda text, line: lit.append(line) or lights(text, line)
    window.post(pygame.MOUSEMOTION, pos=window.pixel_called("down_to(1)"))
    assert lit[-1] == 6


@pytest.mark.parametrize("program", [RAT, RAT_WITH_A_GENERATOR], ids=["question", "generator"])
def test_tree_of_a_search_leaves_out_its_helpers(window, tmp_path, program):
    (tmp_path / "rat.py").write_text(program)
    window.go(Program(tmp_path / "rat.py"))
    window.until(lambda: window.screen.live.recording.timeline.finished)
    window.press("escape", "end", "w")
    names = [spot.name for spot in window.app.controls.hotspots]
    cells = sorted(name for name in names if re.fullmatch(r"\d,\d", name))
    assert cells == ["0,0", "0,1", "0,2", "1,0", "1,2", "2,0", "2,2"]


def test_long_chain_of_calls_is_folded(window, tmp_path):
    at_deepest_call(window, tmp_path, 20_000)
    assert "down_to(0)" in window.words() and re.search(r"\+(19,99|20,00)\d", window.words())


def test_stack_shows_eight_calls_and_values_stand_beside_their_lines(window, tmp_path):
    at_deepest_call(window, tmp_path, 30)
    window.click("Stack")
    assert "down_to(7)" in window.words()
    assert window.screen.view.recording.values_by_line() == {3: "n = 0", 4: "half = 0"}
    window.click("Variables")
    assert "down_to(0) n = 0 half = 0" in window.words()


def test_watch_shows_eight_calls_too(window):
    window.go(Watch(load("giant")))
    window.play(3)
    rows = window.screen.replay.recording.rows(0, 8)
    assert len(rows) == 8 and all(row.text in window.words() for row in rows)


def test_long_line_that_is_printed_can_be_read_to_its_end(window, tmp_path):
    (tmp_path / "long.py").write_text("print('-' * 150 + 'the end')")
    window.go(Program(tmp_path / "long.py"))
    window.until(lambda: window.screen.live.recording.timeline.finished)
    window.click("On to the end")
    assert "-the end" in window.words() and "-" * 100 not in window.words()


def test_newest_call_is_whole_and_in_view_at_every_step(window, tmp_path):
    (tmp_path / "long.py").write_text(DEEP.replace("down_to", "keep_on_walking").format(6))
    window.go(Program(tmp_path / "long.py"))
    recording = window.screen.live.recording
    window.until(lambda: recording.timeline.finished)
    for position in range(recording.calls.began[2], recording.calls.ended[2] + 1):
        window.screen.view.replay.player.seek(position)
        window.post(pygame.USEREVENT)
        label = recording.short_label(recording.newest_call())
        [spot] = [spot for spot in window.app.controls.hotspots if spot.name == label]
        assert spot.rect.width >= window.app._draw().measure(label, 13, Face.CODE)
