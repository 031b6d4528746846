import os
import sys
import tracemalloc
from itertools import islice
from types import SimpleNamespace

import pygame
import pytest

from game.levels import Level, load
from game.levels.playlist import endless_levels
from game.maze.generate import generate
from game.screens.places import Home, Watch
from game.ui import theme
from game.ui.display import DenseDisplay
from tests.screens.driver import pixel_of

SMALL = "#####\n#S G#\n# ###\n#####\n"


@pytest.fixture
def watching(window):
    window.go(Watch(load("wrong-turns")))
    window.app.frame(0)
    return window


def test_ball_sets_off_at_once_and_gets_there(watching):
    watching.play(1)
    assert watching.screen.replay.player.position > 2
    watching.press(*"+" * 9)
    watching.play(6)
    assert "Found a path of 36 moves." in watching.words()


def test_keys_travel_in_time(watching):
    player = watching.screen.replay.player
    watching.press("home", "right", "right", "right", "left")
    watching.play(1)
    assert (player.position, player.playing) == (2, False)
    watching.press("end")
    assert player.at_end
    watching.press("space")
    assert player.playing and player.position <= 1


def test_scrubber_can_be_dragged(watching):
    watching.drag((400, 670), (600, 670), (5000, 670))
    assert watching.screen.replay.player.at_end


def test_clicking_a_cell_goes_to_when_the_ball_got_there(watching):
    watching.drag(pixel_of(watching.screen.replay.animation.board, (3, 1)))
    assert "(3, 1) is new" in watching.words()
    watching.press("shift+down", "return")
    assert "(4, 1) is new" in watching.words()


def test_pointing_at_a_cell_brings_its_call_into_view(watching):
    board = watching.screen.replay.animation.board
    watching.drag(pixel_of(board, (5, 13)))
    assert "find_way(1, 3)" not in watching.words()
    watching.post(pygame.MOUSEMOTION, pos=pixel_of(board, (1, 3)))
    assert "find_way(1, 3)" in watching.words()


def test_reordering_rewrites_the_code_and_the_run(watching):
    watching.click("Try right sooner")
    assert watching.screen.replay.recording.listing[6].endswith("# right")
    watching.press("end")
    assert "Found a path of 28 moves." in watching.words()


def test_tab_and_enter_press_buttons(watching):
    watching.press("tab", "return")
    assert watching.screen.is_home


def test_help_lists_commands_that_can_be_clicked(watching):
    watching.press("f1")
    watching.click("Show or hide the panels")
    assert "Call stack" not in watching.words()


def test_guessing_waits_for_an_arrow_key(watching):
    watching.press("g")
    watching.until_shown("Which way")
    watching.press("down")
    assert "Score: 1 of 1" in watching.words()
    watching.press("right")  # An eager second press must not stall the game.
    watching.until(lambda: watching.screen.quiz.is_asking())
    watching.press("escape")
    assert watching.screen.quiz is None


def test_saved_file_is_followed_and_a_broken_save_keeps_the_maze(window, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(SMALL)
    window.go(Watch(load(file)))
    file.write_text("#####\n#S?G#\n#####")
    window.until_shown("mine.txt:2:3")
    assert "#S?G#" in window.words() and window.screen.level.maze.rows == 4
    file.write_text("title: Mended\n#####\n#S G#\n#####")
    window.until_shown("Mended")
    assert "mine.txt" not in window.words()


def test_dropped_folder_shows_its_levels_even_if_one_is_broken(watching, tmp_path):
    (tmp_path / "a.txt").write_text("#?#")
    (tmp_path / "b.txt").write_text("title: Castle\n" + SMALL)
    watching.post(pygame.DROPFILE, file=str(tmp_path))
    watching.until_shown("Castle")
    assert "Broken" in watching.words()
    watching.click(str(tmp_path / "b.txt"))
    watching.until(lambda: not watching.screen.is_home)
    assert watching.screen.level.title == "Castle"


def test_pasted_program_is_not_taken_for_a_broken_maze(watching, monkeypatch):
    monkeypatch.setattr("game.screens.navigator.clipboard_text", lambda: "right(2)\ndown()")
    watching.press("ctrl+v")
    assert "That is a program." in watching.words() and not watching.app.overlay.dialog


def test_pasted_maze_is_watched(watching, monkeypatch):
    monkeypatch.setattr("game.screens.navigator.clipboard_text", lambda: SMALL)
    watching.press("ctrl+v")
    watching.until_shown("Not now")
    watching.click("Watch")
    watching.until(lambda: watching.screen.level.title == "Pasted maze")
    assert watching.screen.level.maze.goals == ((1, 3),)


def test_paused_window_draws_nothing(watching):
    watching.press("space")
    watching.play(1)
    assert not watching.app.frame(0.05)


def test_path_is_visible_in_a_maze_larger_than_the_window(window):
    window.go(Watch(Level(generate(1201, 1201, 3))))
    window.press("end")
    window.until_shown("Found a path")
    replay = window.screen.replay
    maze, marks = replay.recording.timeline.maze, replay.recording.timeline.marks
    on_path = [maze.position(cell) for cell in range(0, len(marks), 101) if marks[cell] & 7 == 6]
    seen = [
        pygame.display.get_surface().get_at(pixel_of(replay.animation.board, p))[:3]
        for p in on_path
    ]
    assert seen.count(theme.THREAD) > 0.8 * len(seen) > 0


def test_loop_goes_on_for_ever_in_flat_memory(window):
    def play_levels(count):
        for _ in range(count):
            level = window.screen.level
            window.screen.replay.player.seek_end()
            while window.screen.level is level:
                window.screen.work(1)
                window.screen.update(4)

    window.go(Watch(load("classic"), playlist=endless_levels()))
    tracemalloc.start()
    play_levels(40)
    early = tracemalloc.get_traced_memory()[0]
    play_levels(80)
    late = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert late < early + 500_000
    assert len({level.title for level in islice(endless_levels(), 40)}) == 21


def test_share_button_saves_a_picture(watching, tmp_path):
    watching.click("More")
    watching.click("Share: GIF, picture or worksheet")
    watching.press("2", "return")
    watching.until_shown("Saved")
    assert (tmp_path / "wrong-turns.png").read_bytes().startswith(b"\x89PNG")


def test_home_keeps_pictures_only_of_the_cards_in_view(window, tmp_path):
    for number in range(40):
        (tmp_path / f"{number:02}.txt").write_text(SMALL)
    window.go(Home(tmp_path))
    entries = window.screen.entries
    window.until(lambda: entries[9].picture)
    window.press("pagedown", "pagedown")
    window.until(lambda: entries[24].picture)
    assert [n for n, entry in enumerate(entries) if entry.picture] == list(range(15, 25))


def test_leaving_a_pasted_maze_asks(watching, monkeypatch, tmp_path):
    monkeypatch.setattr("game.screens.navigator.clipboard_text", lambda: SMALL)
    watching.press("ctrl+v")
    watching.until_shown("Not now")
    watching.click("Watch")
    watching.press("escape")
    assert "Save your maze?" in watching.words()
    watching.press("return", "return")
    assert load(tmp_path / "pasted-maze.txt").maze.goals == ((1, 3),)
    assert watching.screen.level.title == "Wrong turns"


def test_save_that_keeps_the_files_time_and_size_is_noticed(window, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text("title: One\n" + SMALL)
    window.go(Watch(load(file)))
    before = file.stat()
    file.write_text("title: Two\n" + SMALL)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    window.until_shown("Two")


def test_input_method_does_not_swallow_the_letter_keys(watching):
    watching.post(pygame.TEXTEDITING, text="b", start=0, length=1)
    assert "Rename" in watching.words()


@pytest.mark.skipif(sys.platform == "win32", reason="only macOS and Wayland have one")
def test_dense_display_draws_in_pixels_and_takes_clicks_in_points(watching, monkeypatch):
    display = watching.app.display = DenseDisplay(pygame.Surface((8, 8)))
    monkeypatch.setattr(display, "_window", SimpleNamespace(size=(504, 332), real=display._window))
    watching.post(pygame.WINDOWEXPOSED)
    x, y = next(spot for spot in watching.app.controls.hotspots if spot.name == "Help").rect.center
    watching.drag((x // 2, y // 2))
    assert "Click a line, or press its key" in watching.words()


def test_shift_tab_goes_back_to_the_button_before(watching):
    watching.press("tab", "tab", "shift+tab", "return")
    assert watching.screen.is_home


def test_loop_in_a_folder_shows_its_levels_and_no_bundled_ones(tmp_path):
    (tmp_path / "mine.txt").write_text("title: Mine\n\n" + SMALL)
    titles = [level.title for level in islice(endless_levels(tmp_path), 4)]
    assert titles == ["Mine", "A fresh maze"] * 2


def test_first_screen_leads_to_the_lessons_in_one_click(window):
    window.go(Watch(load("wrong-turns"), is_welcome=True))
    window.click("Learn to code")
    assert "Your journey" in window.words()


def test_stack_holds_still_while_the_search_is_a_blur_and_is_exact_when_paused(window):
    def stack_picture():
        window.app.frame(1 / 60)
        return pygame.image.tobytes(
            pygame.display.get_surface().subsurface(800, 500, 400, 80), "RGB"
        )

    window.go(Watch(load("giant")))
    player = window.screen.replay.player
    player.recording.record(5)
    player.seek(2000)
    player.toggle()
    player.set_speed(1200)
    pictures = {stack_picture() for _frame in range(16)}
    assert len(pictures) == 2
    window.click("Call tree")
    assert stack_picture() not in pictures and player.is_a_blur
    window.click("Call stack")
    stack_picture()
    player.toggle()
    assert player.recording.rows(0, 1)[0].text in window.words()


def test_panel_that_was_hidden_in_a_fast_replay_comes_back_up_to_date(window):
    window.go(Watch(load("giant")))
    player = window.screen.replay.player
    player.recording.record(5)
    player.set_speed(1200)
    window.app.frame(0.1)
    window.press("p")
    window.play(1)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_p, mod=0, unicode="p"))
    assert player.recording.rows(1, 1)[0].text in window.words()
