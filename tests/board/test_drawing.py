import pygame
import pytest

from game.board.animated_board import pose_of
from game.board.ball import ball_picture
from game.board.overview import Overview
from game.levels import Level, load
from game.levels.draft import empty_room
from game.maze.directions import DOWN, TEXTBOOK_ORDER, UP
from game.maze.generate import generate
from game.maze.grid import PATH
from game.narration.solvers import record_solver
from game.replay.player import Player
from game.screens.places import Watch
from game.ui import theme
from tests.helpers import drawn
from tests.screens.driver import pixel_of


@pytest.mark.parametrize(("position", "way"), [(2, DOWN), (7, UP)])
def test_ball_faces_and_rolls_the_way_that_it_is_going(position, way):
    maze = drawn("#####\n#S G#\n# ###\n#####")
    player = Player(record_solver(maze, "backtrack", TEXTBOOK_ORDER).finish())
    player.show(position - 0.5)
    assert (pose_of(player).looking, pose_of(player).position) == (way, (1.5, 1))


def test_rows_go_down_and_columns_across(window):
    window.go(Watch(load("classic")))
    window.press("home")
    board = window.screen.replay.animation.board
    (x, y), (right, same_y), (same_x, lower) = (
        pixel_of(board, p) for p in [(1, 1), (1, 3), (3, 1)]
    )
    assert x == same_x < right and y == same_y < lower
    surface = pygame.display.get_surface()
    assert surface.get_at((x, lower))[:3] == theme.WALL != surface.get_at((right, y))[:3]


def test_running_line_is_gold_and_its_caller_blue(window):
    window.go(Watch(load("classic")))
    window.press("home", "right", "right")
    colours = {
        spot.name.partition("# ")[2]: pygame.display.get_surface().get_at(
            spot.rect.move(-9, 0).midright
        )
        for spot in window.app.controls.hotspots
    }
    assert colours["try this cell"].r > colours["try this cell"].b
    assert colours["down"].b > colours["right"].b and colours["right"][:3] == theme.CODE_PANEL


def test_drawing_never_changes_the_timeline(window):
    window.go(Watch(load("classic")))
    replay = window.screen.replay
    replay.player.show(1.5)
    timeline = replay.recording.timeline

    class Untouchable(bytearray):
        def __setitem__(self, cell, mark):
            raise AssertionError

    timeline.marks = Untouchable(timeline.marks)
    assert "is new" in window.words()


@pytest.mark.parametrize("way", TEXTBOOK_ORDER)
def test_eyes_are_drawn_on_the_side_that_the_ball_looks_to(way):
    def eyes(looking):
        picture = ball_picture(100, looking=looking)
        return pygame.Vector2(pygame.mask.from_threshold(picture, theme.TEXT, (9, 9, 9)).centroid())

    d_row, d_col = way
    assert (eyes(way) - eyes(None)).dot((d_col, d_row)) > 5


def test_huge_maze_never_flashes_blank_when_it_is_zoomed(window, monkeypatch):
    window.go(Watch(Level(empty_room(1501, 1501))))
    board = window.screen.replay.animation.board
    window.app.frame(0.01)
    window.until(lambda: not board.is_behind)
    monkeypatch.setattr("game.board.overview.SECONDS_FOR_NEW", -1)
    window.press("z")
    near_the_foot = board.camera.view.centerx, board.camera.view.bottom - 30
    assert pygame.display.get_surface().get_at(near_the_foot)[:3] not in (theme.CARD, theme.PAGE)


def test_huge_maze_shows_its_search_on_a_computer_with_no_time_to_spare(monkeypatch):
    maze = generate(201, 201, 1)
    overview, marks = Overview(maze, 2, is_opening=False), bytearray(maze.cells)

    def shown():
        strips = overview.strips(marks, pygame.Rect(0, 0, 101, 101), 1, may_lag=True)
        return [pygame.image.tobytes(strip, "RGB") for _row, strip in strips]

    before = shown()
    monkeypatch.setattr("game.board.overview.SECONDS_PER_FRAME", -1)
    marks[maze.cell((199, 199))] = PATH
    assert shown() != before
