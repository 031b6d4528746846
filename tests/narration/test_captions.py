from game.maze.directions import LEFT, RIGHT, TEXTBOOK_ORDER
from game.narration.play import PlayRecording
from game.narration.solvers import record_solver
from tests.helpers import drawn

FORK = drawn("#####\n#S G#\n# ###\n#####")


def test_lit_lines_are_the_one_that_runs_and_the_one_that_called_it():
    recording, lit = record_solver(FORK, "backtrack", TEXTBOOK_ORDER).finish(), []
    for position in (2, 3, 7, 8):
        recording.timeline.seek(position)
        lit.append(
            [recording.listing[n - 1].partition("# ")[2] for n in recording.lit_lines() if n]
        )
    assert lit == [
        ["try this cell", "down"],
        ["wall, or marked", "down"],
        ["dead end"],
        ["try this cell", "right"],
    ]


def test_wall_followers_turns_have_their_names():
    maze = drawn("######\n#S  ##\n### G#\n######")
    rows = record_solver(maze, "wall", (RIGHT,)).finish().rows(0, 9)
    assert [(row.text, row.status) for row in rows[::-1]] == [
        ("(1, 2)", "straight on"),
        ("(1, 3)", "straight on"),
        ("(1, 2)", "turn round"),
        ("(1, 1)", "straight on"),
        ("(1, 2)", "turn round"),
        ("(1, 3)", "straight on"),
        ("(2, 3)", "turn right"),
        ("(2, 4)", "turn left"),
    ][-len(rows) :]


def test_program_of_own_moves_goes_back_as_far_as_the_player_did():
    play = PlayRecording(drawn("#######\n#GS   #\n#######"))
    for way in [RIGHT] * 3 + [LEFT] * 4:
        play.steer(way)
    assert play.program("mine")[-4:] == ["right(3)", "for _ in range(3):", "    back()", "left()"]
