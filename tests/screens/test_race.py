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
