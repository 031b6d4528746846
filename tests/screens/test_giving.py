"""Giving a maze to a friend, opening a strange one, and playing for stars."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.course.game import ladder, with_gems
from game.course.progress import Progress
from game.levels import load, load_file
from game.screens.places import Build, Home, Watch
from game.solvers import Solution
from tests.helpers import drawn
from tests.levels.test_pictures import MAZE, painted
from tests.screens.driver import pixel_of


def test_a_copied_maze_is_offered_and_does_not_solve_itself(window, monkeypatch):
    clipboard = []
    monkeypatch.setattr("game.screens.saving.put_on_clipboard", clipboard.append)
    monkeypatch.setattr("game.screens.navigator.clipboard_text", clipboard.pop)
    window.go(Watch(load("fish")))
    window.press("ctrl+c", "escape", "ctrl+v")
    assert window.screen.is_home and "Play Watch Program" in window.words()
    window.click("Play")
    assert window.screen.level.maze == load("fish").maze


def test_the_first_save_asks_for_a_title_and_names_the_file_after_it(window, tmp_path):
    painted(2, 12).save(tmp_path / "web.png")
    (tmp_path / "dragon-s-den.txt").write_text("taken")
    window.go(Build(load_file(tmp_path / "web.png")))
    window.press("ctrl+s")
    window.type("Dragon s den")
    saved = load_file(tmp_path / "dragon-s-den-2.txt")
    assert (saved.title, saved.maze) == ("Dragon s den", MAZE)


def test_strange_characters_are_explained_by_pointing(window, tmp_path):
    (file := tmp_path / "odd.txt").write_text(text := "@@@@@\n@o~~@\n@@@~@\n@?~~@\n@@@@@")
    window.go(Home(tmp_path))
    window.post(pygame.DROPFILE, file=str(file))
    window.until_shown("Click a wall")
    assert "--wall" not in window.words()
    window.drag(pixel_of(window.screen.board, (2, 1)))
    window.press("right", "right", "down", "space")
    window.drag(pixel_of(window.screen.board, (3, 1)))
    window.click("Save it like this")
    assert load_file(tmp_path / "odd-2.txt").maze == drawn("#####\n#S  #\n### #\n#G  #\n#####")
    assert file.read_text() == text


@pytest.mark.parametrize("signs", ["🌵🐶🌼🦴", "墙我路家"])
def test_each_strange_character_looks_like_no_other(window, tmp_path, signs):
    text = "#####\n#S..#\n###.#\n#G..#\n#####".translate(str.maketrans("#S.G", signs))
    (file := tmp_path / "odd.txt").write_text(text, "utf-8")
    window.go(Home(tmp_path))
    window.post(pygame.DROPFILE, file=str(file))
    window.until_shown("Click a wall")
    drawn_signs = {char for char in window.words() if "\u2500" < char < "\uffff"}
    assert len(drawn_signs) == 4


def steer(window, maze):
    cells = Solution(maze, "bfs").path_cells
    window.press(*(maze.direction(a, b).name.lower() for a, b in pairwise(cells)))


def test_play_keeps_the_best_and_leads_on(window, tmp_path):
    window.go(Home(tmp_path))
    window.click("Play: steer through the next level")
    window.until_shown("Shortest: ")
    first = window.screen.level.maze
    steer(window, first)
    window.until_shown("collect every gem")
    assert Progress.read(tmp_path).bests == {first.fingerprint: (Solution(first, "bfs").moves, 0)}
    window.click("Next level")
    assert window.screen.level.bundled_name == ladder()[1][1]
    window.press("escape", "g")
    window.until_shown("Shortest: ")
    assert window.screen.level.bundled_name == ladder()[1][1]


def test_every_level_of_the_game_has_gems_that_can_be_had_before_the_flag():
    for _hardness, name, _key in ladder():
        maze = with_gems(load(name)).maze
        for gem in maze.gems:
            flags_as_walls = bytes(
                1 if n in maze.goal_cells else mark for n, mark in enumerate(maze.cells)
            )
            assert Solution(replace(maze, cells=flags_as_walls, goals=(gem,))).found
    assert "no-way-out" not in [name for _hardness, name, _key in ladder()]


def test_cells_that_had_to_be_guessed_are_pointed_out(window, tmp_path):
    (tmp_path / "odd.txt").write_text("#####\n#S.x#\n#..G#\n#S###\n")
    window.go(Home())
    window.post(pygame.DROPFILE, file=str(tmp_path / "odd.txt"))
    assert "I took the framed cells for floor." in window.words()
    assert window.screen.said.guesses() == [(1, 3), (3, 1)]
