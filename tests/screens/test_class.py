"""Joining a class, and leading one, in the window."""

import json
import shutil

import pytest

from game.classroom.handouts import Notices, show_in_gallery
from game.classroom.roll import Roll
from game.classroom.status import Status
from game.course.lesson import BUNDLED, all_lessons
from game.course.workbook import Workbook
from game.levels import level_files, load, read
from game.screens.places import Build, Classroom, Home, Lessons, Program, Who
from game.support.files import save_note
from game.support.language import use_language
from game.support.settings import default_folder
from game.ui import theme


@pytest.fixture
def room(tmp_path):
    (tmp_path / "club").mkdir()
    return tmp_path / "club"


def sign_in(window, name):
    window.click("I am new")
    window.type(name)
    window.click("Ball 3")
    window.until_shown("Your journey")


def corner(window):
    window.words()
    return window.app.display.surface().get_at((2, 2))[:3]


def test_a_child_joins_raises_a_hand_and_comes_back_to_the_same_lesson(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    window.click("01b_alone")
    assert corner(window) == theme.PAGE and "Anna" in window.words()
    window.press("f2")
    assert corner(window) != theme.PAGE
    window.until(lambda: Roll(room).call()[0].status.state == "help")
    window.click("Hand down")
    assert corner(window) == theme.PAGE and "Your hand is up" not in window.words()
    window.go(Home())
    window.click("Learn to code")
    window.until_shown("Who are you?")
    window.until(lambda: window.screen.people)
    window.press("return")
    window.until_shown("1b · ")
    window.go(Who(room))
    window.until(lambda: window.screen.people)
    window.click("Anna")
    window.until_shown("1b · ")


def test_yellow_edge_shows_in_the_lessons_and_nowhere_else(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    window.click("01b_alone")
    for _run in range(4):
        old = window.screen.live.review
        window.press("f5")
        window.until(lambda old=old: window.screen.live.review not in (old, None))
    window.until_shown("This one is tricky")
    assert corner(window) != theme.PAGE
    window.go(Home())
    window.play(0.1)
    assert corner(window) == theme.PAGE and "This one is tricky" not in window.words()


def test_a_second_child_with_the_same_name_is_asked(window, room):
    (room / "Anna").mkdir()
    window.go(Who(room))
    window.until_shown("Anna")
    window.write("anna\n")
    window.click("I am somebody else")
    window.press("right", "return")
    window.until(lambda: [card.person.name for card in Roll(room).call()] == ["Anna", "anna 2"])


def test_with_no_class_names_go_into_the_mazeball_folder_beside_older_work(window):
    Workbook.open(default_folder()).write_missing()
    window.go(Home(default_folder()))
    window.click("Learn to code")
    sign_in(window, "Ben")
    window.until((default_folder() / "Ben" / "01_moves.py").is_file)
    window.go(Who())
    window.click("Work with no name")
    assert window.screen.workbook.folder == default_folder()


def test_a_lesson_opened_by_its_file_shows_on_the_board_and_is_replayed_unchanged(window, room):
    Workbook.open(room / "Cai").write_missing()
    (file := room / "Cai" / "01_moves.py").write_text(file.read_text() + "\nup(9)\n")
    window.go(Program(file))
    window.until(lambda: Roll(room).call()[0].status.problem == "hit-wall")
    window.go(Classroom(room))
    window.until_shown("Cai")
    before = {path: path.read_bytes() for path in room.rglob("*") if path.is_file()}
    window.click("Hide names")
    window.click("Seat 1")
    window.until_shown("Seat 1 · 1")
    window.write("x")
    window.until(lambda: window.screen.live.problem)
    assert "Cai" not in window.words()
    assert before == {path: path.read_bytes() for path in room.rglob("*") if path.is_file()}


def test_the_leader_sends_everybody_to_a_lesson_and_saves_a_report(window, room):
    (room / "Anna").mkdir()
    window.go(Classroom(room))
    window.press("o", "1", "2")
    window.click("4 · Until you get there")
    window.until_shown("Handed out")
    window.press("r", "2", "return")
    window.until_shown("Saved")
    assert "Anna" in (default_folder() / "class-report.csv").read_text("utf-8")
    assert level_files(default_folder()) == []
    window.go(Who(room))
    window.until_shown("Anna")
    window.press("right", "return", "return")
    window.until_shown("Go there")
    window.click("Go there")
    assert window.app.desk.seat.activity.lesson == "04_while"
    Notices(room).send_to("01b_alone")
    window.until_shown("Go there")
    window.click("Go there")
    window.click("Map")
    assert "Your journey" in window.words()


def test_a_maze_goes_from_build_to_the_gallery_and_is_played(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    window.go(Home())
    window.press("b", "ctrl+g", "return", "escape")
    window.until(Notices(room).gallery)
    window.press("k", "g")
    window.until(lambda: window.screen.exhibits)
    window.press("return", "return")
    assert "Start again" in window.words()


def test_a_friends_maze_can_be_given_to_ones_explorer(window, room):
    show_in_gallery(room / "Ben", read("title: Dragon\n#####\n#S G#\n#####"))
    explorer = [lesson for lesson in all_lessons() if lesson.name == "13_explore"]
    Workbook(room / "Amy", explorer).write_missing("solution")
    (workbook := Workbook.open(room / "Amy")).award({"13_explore": 3})
    window.go(Lessons(workbook))
    window.click("Free play")
    window.click("Gallery")
    window.until_shown("Dragon")
    for name in ("Dragon", "Free play", "Run it"):
        window.click(name)
    window.until(lambda: window.screen.live.recording.search.found)
    assert window.screen.live.recording.timeline.maze.cols == 5


def test_home_keeps_mazes_from_before_a_name_and_follows_the_folder(window):
    default_folder().mkdir(parents=True)
    (file := default_folder() / "early.txt").write_text("title: Early bird\n####\n#SG#\n####")
    window.go(Home(default_folder()))
    window.click("Choose your name")
    sign_in(window, "Sam")
    window.go(Home())
    window.until_shown("Early bird")
    file.unlink()
    window.until(lambda: "Early bird" not in window.words())
    window.press("f2")
    assert "Your hand is up" in window.words()


def test_a_name_in_any_script_can_be_typed_at_once(window, room):
    window.go(Who(room))
    window.write("Мила\n\n")
    window.until(lambda: [card.person.name for card in Roll(room).call()] == ["Мила"])


def test_the_board_says_who_has_passed_the_lesson_that_they_have_open(window, room):
    for name, stars in (("Anna", {"04_while": 2}), ("Ben", {"03_for": 3})):
        (room / name).mkdir()
        Workbook.open(room / name).award(stars)
        save_note(room / name / ".mazeball" / "live-1.json", **vars(Status("working", "04_while")))
    window.go(Classroom(room))
    window.until_shown("Anna passed · lesson 4 Ben working · lesson 4")


@pytest.mark.parametrize("keys", [("r", "2", "return"), ("return",), ("o", "2", "tab", "return")])
def test_the_leader_is_told_when_the_class_has_gone(window, room, keys):
    (room / "Anna").mkdir()
    window.go(Classroom(room))
    window.until_shown("Anna")
    room.rename(room.with_name("elsewhere"))
    window.press(*keys)
    assert "That did not work The class's folder is out of reach." in window.words()


def test_a_child_is_told_that_their_maze_was_taken_down(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    Notices(room).take_down(level := read("#####\n#S G#\n#####"))
    window.until(lambda: window.app.desk.seat.taken_down)
    window.go(Build(level))
    window.press("ctrl+g", "return")
    assert "Your leader has taken this maze down." in window.words()


def test_a_mistake_reaches_the_board_in_the_leaders_language(window, room):
    use_language("zh")
    Workbook.open(room / "Cai").write_missing()
    (file := room / "Cai" / "01_moves.py").write_text(
        file.read_text("utf-8") + "\nup(9)\n", "utf-8"
    )
    window.go(Program(file))
    window.until(lambda: Roll(room).call()[0].status.problem == "hit-wall")
    assert Roll(room).call()[0].status.title == "Ouch, a wall!"


def test_a_bundled_level_that_is_handed_out_arrives_in_the_childs_language(window, room):
    use_language("zh")
    Notices(room).hand_out_level(load("cat"))
    use_language("en")
    window.go(Who(room))
    window.click("I am new")
    window.type("Anna")
    window.click("Ball 3")
    window.until_shown("Cat Your leader has given you this maze.")


def test_the_board_follows_a_child_into_a_program_of_their_own(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    window.click("01b_alone")
    window.screen.code.replace_all("right(")
    window.press("f5")
    window.until(lambda: Roll(room).call()[0].status.problem == "syntax")
    mine = window.app.desk.folder / "cat.py"
    mine.write_text("from mazeball import *\nlevel('classic')\nright(9)")
    window.go(Program(mine))
    window.until(lambda: Roll(room).call()[0].status.problem == "hit-wall")
    window.go(Classroom(room))
    window.until_shown("own program")
    window.click("Anna")
    window.until_shown("Ouch")
    assert "right(9)" in window.words()


def test_changed_starter_reaches_only_those_who_have_not_begun(window, room, tmp_path, command):
    own = shutil.copytree(BUNDLED / "03b_waves", tmp_path / "mine" / "03b_waves")
    bundled = (own / "starter.py").read_text()
    for name in ("Anna", "Ben", "Cem"):
        Workbook(room / name, all_lessons()).write_missing()
    for move in ("up()", "left()"):
        (own / "starter.py").write_text(bundled + move)
        Notices(room).hand_out_lesson(own)
    (room / "Ben" / "03b_waves.py").write_text(bundled + "up()")
    (room / "Cem" / "03b_waves.py").write_text(bundled + "down(9)")
    graded = json.loads(command("grade", room, "--json").stdout)["learners"]
    statuses = [marks["03b_waves"]["status"] for marks in graded.values()]
    assert statuses == ["not-started", "not-started", "failed"]
    for name, last_line in {"Anna": "left()", "Ben": "left()", "Cem": "down(9)"}.items():
        Notices(room).deliver_to(room / name)
        window.go(Lessons(Workbook.open(room / name)))
        window.click("03b_waves")
        assert window.screen.code.text == bundled + last_line


def test_a_child_in_a_lesson_hears_that_the_class_has_gone(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    window.click("01b_alone")
    room.rename(room.with_name("gone"))
    window.until_shown("Your work waits on this laptop")


def test_answer_that_was_once_the_starter_is_still_a_childs_work(window, room, tmp_path):
    own = shutil.copytree(BUNDLED / "03b_waves", tmp_path / "03b_waves")
    answer = (own / "solution.py").read_text()
    for starter in (answer, "# Your turn."):
        (own / "starter.py").write_text(starter)
        Notices(room).hand_out_lesson(own)
    (room / "Anna").mkdir()
    (room / "Anna" / "03b_waves.py").write_text(answer)
    Notices(room).deliver_to(room / "Anna")
    window.go(Lessons(Workbook.open(room / "Anna")))
    window.click("03b_waves")
    assert window.screen.code.text == answer


def test_program_from_elsewhere_is_not_taken_for_one_of_the_same_name(window, room, tmp_path):
    window.go(Who(room))
    sign_in(window, "Anna")
    for folder in (window.app.desk.folder, tmp_path):
        (folder / "cat.py").write_text("print(1)")
    window.go(Program(tmp_path / "cat.py"))
    window.go(Classroom(room))
    window.until_shown("own program")
    window.click("Anna")
    window.until_shown("not in the class's folder")


def test_a_child_sees_how_two_laptops_versions_differ(window, room):
    window.go(Who(room))
    sign_in(window, "Anna")
    gone = room.rename(room.with_name("gone"))
    window.until_shown("Your work waits on this laptop")
    (window.app.desk.folder / "cat.py").write_text("if 1:\n    up()\n    left()")
    (gone / "Anna" / "cat.py").write_text("if 1:\n    up()\nleft()")
    gone.rename(room)
    window.until_shown("Line 3 in this one: ····left() In the other: left()")
