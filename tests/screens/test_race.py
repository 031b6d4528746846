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
