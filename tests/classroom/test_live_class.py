"""Several learners and a board on one folder, which is taken away in the middle."""

import json
import os
import shutil
import time
from dataclasses import replace

import pytest

from game.classroom.collecting import people_in
from game.classroom.handouts import Notices, show_in_gallery
from game.classroom.names import new_person
from game.classroom.roll import Card, Roll, as_json, shared_mistake, whom_to_visit
from game.classroom.seat import Seat
from game.classroom.status import Activity
from game.course.progress import Progress
from game.editing.versions import versions_of
from game.levels import load
from game.programs.diagnosis.catalogue import problem
from game.support.errors import InputError
from tests.helpers import ROOT, mazeball

BUMP = problem("marked-a-wall", [1], position=(1, 1))


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def holds(path, text):
    return lambda: path.is_file() and path.read_text() == text


@pytest.fixture
def room(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def join(room, tmp_path, monkeypatch):
    """Each learner is at a laptop of their own, unless one is named."""
    seats = []
    monkeypatch.setattr("game.classroom.seat.ROUND_SECONDS", 0.02)

    def join(who, laptop=None):
        monkeypatch.setenv("MAZEBALL_SETTINGS", str(tmp_path / (laptop or f"laptop-{len(seats)}")))
        person = new_person(who, 1, []) if isinstance(who, str) else who
        seats.append(seat := Seat.take(room, person, is_on_laptop=False))
        seat.has_tried.wait()
        return seat

    yield join
    for seat in seats:
        seat.leave()


def board(roll):
    return as_json(roll.call())["learners"]


def test_class_carries_on_while_its_folder_is_away(room, join):
    anna, ben, cai, roll = join("Anna"), join("Ben"), join("Cai"), Roll(room)
    for seat in (anna, ben, cai):
        seat.activity.open("04_while")
    for _run in range(4):
        ben.activity.note_run(BUMP, "right()")
    cai.activity.note_run(BUMP, "right()")
    cai.activity.toggle_hand()
    until(lambda: [each["state"] for each in board(roll).values()] == ["working", "stuck", "help"])
    assert [card.person.name for card in whom_to_visit(roll.call())] == ["Cai", "Ben"]
    assert [card.status.code for card in shared_mistake(roll.call())] == ["right()"] * 2

    room.rename(gone := room.with_name("gone"))
    (anna.workbook.folder / "04_while.py").write_text("right()")
    anna.workbook.award({"04_while": 3})
    cai.activity.toggle_hand()
    until(lambda: not anna.is_in_touch)
    with pytest.raises(InputError):
        Notices(room).hand_out_level(load("fish"))
    assert not room.exists()

    gone.rename(room)
    until(holds(room / "Anna" / "04_while.py", "right()"))
    ben.leave()
    wanted = {"lesson": "04_while", "state": "working", "problem": None, "stars": 3}
    until(lambda: board(roll)["Anna"] == wanted and board(roll)["Cai"]["state"] == "working")
    assert board(roll)["Ben"]["state"] == "away"
    assert sorted(os.listdir(room)) == ["Anna", "Ben", "Cai"]


def test_work_left_on_a_laptop_goes_back_next_time(room, join):
    anna = join("Anna", "one")
    anna.leave()
    (anna.workbook.folder / "mine.py").write_text("late")
    join(anna.person, "one")
    assert (room / "Anna" / "mine.py").read_text() == "late"


def test_work_follows_a_learner_to_another_laptop_whatever_starters_are_there(room, join):
    first = join("Anna")
    first.workbook.write_missing()
    (first.workbook.folder / "01_moves.py").write_text("down(2)")
    first.workbook.award({"01_moves": 2})
    first.activity.open("02_numbers")
    first.leave()
    room.rename(gone := room.with_name("gone"))
    second = join(first.person)
    second.workbook.write_missing()
    gone.rename(room)
    until(holds(second.workbook.folder / "01_moves.py", "down(2)"))
    until(lambda: Progress.read(second.workbook.folder).stars == {"01_moves": 2})
    assert not list(room.glob("*/*backup*"))
    assert join(first.person).last_lesson == "02_numbers"


def test_one_name_on_two_laptops_loses_nothing(room, join):
    one = join("Anna")
    (one.workbook.folder / "a.py").write_text("first")
    two = join(one.person)
    until(holds(two.workbook.folder / "a.py", "first"))
    one.leave()
    (one.workbook.folder / "a.py").write_text("from one")
    one.workbook.award({"01_moves": 1})
    (two.workbook.folder / "a.py").write_text("from two")
    two.workbook.award({"02_numbers": 2})
    until(holds(room / "Anna" / "a.py", "from two"))
    one = join(one.person, "laptop-0")
    assert {file.read_text() for file in room.glob("Anna/*.py")} == {"from one", "from two"}
    assert (one.workbook.folder / "a.py").read_text() == "from one"
    assert versions_of(one.workbook.folder / "a.py")[0].text() == "from two"
    until(lambda: Progress.read(room / "Anna").stars == {"01_moves": 1, "02_numbers": 2})
    assert one.file_changed_twice() == ("a.py", (1, "from one", "from two"))
    one.choose("a.py", keeps_ours=True)
    until(holds(two.workbook.folder / "a.py", "from one"))
    assert {file.read_text() for file in room.glob("Anna/*.py")} == {"from one", "from two"}


def test_going_back_to_an_earlier_text_reaches_the_other_laptop(room, join):
    one = join("Anna")
    two = join(one.person)
    for text in ("first", "second", "first"):
        (one.workbook.folder / "a.py").write_text(text)
        until(holds(two.workbook.folder / "a.py", text))


def test_a_drive_that_comes_back_out_of_date_takes_nothing_away(room, join):
    anna = join("Anna")
    for text in ("old", "newer"):
        (anna.workbook.folder / "a.py").write_text(text)
        until(holds(room / "Anna" / "a.py", text))
        anna.leave()
        shutil.copy2(room / "Anna" / "a.py", room / text)
        anna = join(anna.person, "laptop-0")
    (room / "old").replace(room / "Anna" / "a.py")
    until(holds(room / "Anna" / "a.py", "newer"))


def test_two_who_took_one_name_while_apart_share_nothing_unasked(room, join):
    join("Anna")
    other = join("Anna")
    (other.workbook.folder / "mine.py").write_text("second")
    assert other.rival and not (room / "Anna" / "mine.py").exists()
    parted = other.part_from_rival()
    parted.leave()
    assert (parted.person.name, (room / "Anna 2" / "mine.py").read_text()) == ("Anna 2", "second")


def test_any_name_is_safe_as_a_folder_and_is_shown_as_typed(room):
    names = [
        "CON",
        "a/b",
        "a\\b",
        "..",
        ".",
        "Jo.",
        "jo_",
        "🙂",
        "😀",
        "nul.txt",
        "Old",
        "__pycache__",
    ]
    for name in names:
        Seat.take(room, new_person(name, 0, people_in(room)), is_on_laptop=True).leave()
    assert sorted(person.name for person in people_in(room)) == sorted(names)
    folders = {name.lower() for name in os.listdir(room)}
    assert len(folders) == len(names) and "con" not in folders
    assert not set("".join(folders)) & set("/\\.🙂")


def test_a_laptop_whose_clock_is_hours_out_is_here_only_while_it_beats(room, join, monkeypatch):
    join("Anna")
    (ben := join("Ben")).leave()
    (file,) = room.glob("Ben/.mazeball/live-*")
    file.write_text(file.read_text().replace("away", "working"))  # As after a flat battery.
    monkeypatch.setattr("time.time", lambda now=time.time: now() + 5 * 3600)
    for module in ("seat", "roll"):
        monkeypatch.setattr(f"game.classroom.{module}.BEAT_SECONDS", 0.3)
    states = {card.person.name: card.status.state for card in Roll(room).call_once()}
    assert states == {"Anna": "working", ben.person.name: "away"}


def test_an_odd_file_spoils_one_card_only(room, join):
    join("Anna")
    for name, data in {
        "Half": b'{"version": 1, "sta',
        "Huge": b" " * 2_000_000,
        "Deep": b"[" * 99_999,
    }.items():
        (room / name / ".mazeball").mkdir(parents=True)
        for file in ("progress.json", ".mazeball/live-1.json", ".mazeball/learner.json"):
            (room / name / file).write_bytes(data)
    (room / "Folder" / "progress.json").mkdir(parents=True)
    assert [card.is_spoilt for card in Roll(room).call()] == [False, True, True, True, True]
    learners = json.loads(mazeball("class", room, "--json").stdout)["learners"]
    assert learners["Half"] == {"lesson": None, "state": "away", "problem": None, "stars": 0}
    assert learners["Anna"]["state"] == "working"


def test_hand_outs_reach_everybody_once_and_replace_nothing(room, join):
    anna = join("Anna")
    (anna.workbook.folder / "fishy.txt").write_text("mine")
    Notices(room).hand_out_level(replace(load("fish"), title="Fishy", bundled_name=""))
    Notices(room).hand_out_lesson(ROOT / "tests/released/1.0.0/lessons/18_own")
    assert [anna.news.get(timeout=30).name for _each in range(2)] == ["fishy-2.txt", "18_own"]
    assert (anna.workbook.folder / "fishy.txt").read_text() == "mine"
    anna.leave()
    again = join(anna.person, "laptop-0")
    assert again.news.empty() and again.workbook.lessons[-1].name == "18_own"
    assert "18_own" in json.loads(mazeball("grade", room, "--json").stdout)["learners"]["Anna"]


def test_a_hand_out_cannot_name_a_file_elsewhere(room, tmp_path):
    (room / ".mazeball").mkdir()
    note = {"version": 1, "handouts": [["1", "level", "../../x.txt"], ["2", "lesson", ".."], 7]}
    (room / ".mazeball" / "class.json").write_text(json.dumps(note))
    assert Notices(room).handouts == []


def test_a_maze_that_is_taken_down_stays_down(room, join):
    anna = join("Anna")
    show_in_gallery(anna.workbook.folder, load("fish"))
    until(lambda: [each.author for each in Notices(room).gallery()] == ["Anna"])
    Notices(room).take_down(load("fish"))
    show_in_gallery(anna.workbook.folder, replace(load("fish"), title="Again"))
    anna.leave()
    assert Notices(room).gallery() == [] and len(list(room.glob("Anna/.mazeball/gallery/*"))) == 2


def test_latecomer_is_sent_to_the_last_lesson_named_even_after_a_level(tmp_path):
    (tmp_path / "Late").mkdir()
    for lesson in ("01_moves", "03_for"):
        Notices(tmp_path).send_to(lesson)
    Notices(tmp_path).hand_out_level(load("classic"))
    delivered = Notices(tmp_path).deliver_to(tmp_path / "Late")
    assert [handout.name for handout in delivered] == ["03_for", "classic"]


def test_different_slips_of_typing_are_no_shared_mistake():
    def card_with(key):
        (activity := Activity()).note_run(problem(key, [1]), "up(")
        return Card(new_person(key, 0, []), activity.status)

    assert shared_mistake([card_with("no-colon"), card_with("extra-indent")]) == []
    assert len(shared_mistake([card_with("no-colon")] * 2)) == 2


def test_lesson_is_not_handed_out_if_its_own_solution_fails(room, tmp_path):
    own = shutil.copytree(ROOT / "assets/lessons/04_while", tmp_path / "mine" / "04d_club")
    Notices(room).hand_out_lesson(own.parent)
    (own / "solution.py").write_text((own / "solution.py").read_text().replace("right", "down"))
    with pytest.raises(InputError, match="does not pass its own lesson"):
        Notices(room).hand_out_lesson(own)
    with pytest.raises(InputError, match="no lessons here"):
        Notices(room).hand_out_lesson(own / "solution.py")
    assert [handout.name for handout in Notices(room).handouts] == ["04d_club"]


def test_child_has_every_lesson_of_a_folder_but_is_sent_to_the_first(room, join, tmp_path):
    for name in ("04d_club", "04e_club"):
        shutil.copytree(ROOT / "assets/lessons/04_while", tmp_path / "mine" / name)
    Notices(room).hand_out_lesson(tmp_path / "mine")
    seat = join("Anna")
    assert seat.news.get(timeout=30).name == "04d_club"
    assert (seat.workbook.folder / ".mazeball/lessons/04e_club/lesson.ini").exists()


def test_trouble_in_a_program_of_ones_own_is_neither_stuck_nor_shared():
    activity = Activity()
    activity.open("03_for", "cat.py")
    for _run in range(9):
        activity.note_run(BUMP, "up()")
    own = Card(new_person("Anna", 0, []), activity.status)
    assert own.status.state == "working" and shared_mistake([own, own]) == []
    in_lesson = replace(own, status=replace(own.status, file="03_for (backup 3f2a).py"))
    assert shared_mistake([in_lesson, in_lesson]) == [in_lesson, in_lesson]
