import pytest

from game.levels import load, read
from game.screens.places import Race


def test_space_pauses_the_race_and_sets_it_off_again(window):
    def searched_after_space():
        window.press("space")
        window.play(1)
        return window.screen.lanes[0].searched

    window.go(Race(load("old-town")))
    window.play(1)
    searched = window.screen.lanes[0].searched
    assert searched_after_space() == searched
    assert searched_after_space() > searched


def test_racers_that_do_equally_well_draw(window):
    window.go(Race(read("#####\n#S G#\n#####")))
    window.press("end")
    window.until_shown("It is a draw!")


@pytest.mark.parametrize(
    ("program", "headline"),
    [
        ("right(4)\ndown(5)\nright(9)", "could not stop at the flag"),
        ("right(4", "I cannot read this line."),
    ],
)
def test_program_with_a_mistake_wins_nothing_and_its_lane_says_why(
    window, tmp_path, program, headline
):
    (tmp_path / "mine.py").write_text(f"from mazeball import *\nlevel('classic')\n{program}")
    window.go(Race(load("classic")))
    window.app.navigator.drop(tmp_path / "mine.py")
    window.press("end")
    window.until_shown("Fewest")
    assert headline in window.words() and "mine.py" not in window.words().partition("Fewest")[2]


def test_program_that_waits_for_enter_at_the_flag_can_win(window, tmp_path):
    text = "from mazeball import *\nlevel('classic')\nright(4)\ndown(5)\ninput('Press Enter')"
    (tmp_path / "mine.py").write_text(text)
    window.go(Race(load("classic")))
    window.app.navigator.drop(tmp_path / "mine.py")
    window.press("end")
    window.until_shown("Shortest path (9): Backtrack, Breadth first, mine.py")


EVERY_WAY = """
grid, seen = [[1, 1, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1]], set()
def best(r, c):
    if (r, c) == (0, 4):
        return 0
    seen.add((r, c))
    found = 99
    for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= a < 4 and 0 <= b < 5 and grid[a][b] == 1 and (a, b) not in seen:
            found = min(found, 1 + best(a, b))
    seen.remove((r, c))
    return found
print(best(0, 0))
"""
WITH_A_KEY = """
grid = ["#########", "#S..#..E#", "#.#.#.###", "#k#.D...#", "#########"]
waiting = [(1, 1, False)]
for r, c, has_key in waiting:
    if grid[r][c] == "E":
        break
    for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if grid[a][b] != "#" and (grid[a][b] != "D" or has_key):
            if (state := (a, b, has_key or grid[a][b] == "k")) not in waiting:
                waiting.append(state)
"""


@pytest.mark.parametrize("program", [EVERY_WAY, WITH_A_KEY], ids=["every way", "a key"])
def test_path_that_may_not_be_the_programs_own_is_not_measured(window, tmp_path, program):
    (tmp_path / "mine.py").write_text(program)
    window.go(Race(load("classic")))
    window.app.navigator.drop(tmp_path / "mine.py")
    window.until_shown("Race: mine.py")
    window.press("end")
    window.until_shown("Shortest path")
    assert "cannot tell how long" in window.words()
    assert "mine.py" not in window.words().partition("Shortest path")[2]
