import csv
import json
import os
import re

import pytest

from game.classroom.handouts import Notices, show_in_gallery
from game.commands.cli import main
from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from game.levels import load, read, to_text
from tests.helpers import mazeball


@pytest.fixture
def room(tmp_path):
    room = tmp_path / "class"
    Workbook(room / "done", all_lessons()[:9]).write_missing("solution")
    Workbook(room / "=1+1 & 小", all_lessons()).write_missing("starter")
    stuck = room / "=1+1 & 小"
    (stuck / "01_moves.py").write_text("=cmd('<script>alert(1)</script>')")
    (stuck / "03_for.py").write_bytes(bytes(range(256)))
    (stuck / "04_while.py").write_bytes(
        (room / "done" / "04_while.py").read_text().encode("utf-16")
    )
    (stuck / "06_function.py").write_text("x = " + "1+" * 9000 + "1")
    (stuck / "castle.txt").write_text("#####\n#S#G#\n#####")
    (room / "absent").mkdir()
    return room


def test_each_learner_is_graded_whatever_the_others_did(room, command, monkeypatch):
    monkeypatch.setattr("game.programs.process.process.STUCK_SECONDS", 1)
    Workbook(room / "done", all_lessons()).write_missing("solution")
    (room / "=1+1 & 小" / "02_numbers.py").write_text("9**9**9")
    learners = json.loads(command("grade", room, "--json").stdout)["learners"]
    assert {mark["status"] for mark in learners["done"].values()} == {"passed"}
    assert {mark["status"] for mark in learners["absent"].values()} == {"not-started"}
    names = ("01_moves", "02_numbers", "03_for", "04_while", "05_if")
    assert [learners["=1+1 & 小"][name] for name in names] == [
        {"status": "failed", "problem": "syntax", "stars": 0},
        {"status": "failed", "problem": "endless-loop", "stars": 0},
        {"status": "failed", "problem": "error", "stars": 0},
        {"status": "passed", "problem": None, "stars": 0},
        {"status": "not-started", "problem": None, "stars": 0},
    ]


def test_page_shows_code_as_text_and_checks_levels(room, tmp_path, command):
    done = command("grade", room, "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "<script" not in page and "██" in page
    assert "✓ passed, ✗ failed" in page
    assert "castle.txt: No path" in page and "No mistake is commoner" in done.stdout


def test_tables_fit_a_terminal_and_leave_out_chapters_that_nobody_began(
    tmp_path, command, monkeypatch
):
    monkeypatch.setenv("COLUMNS", "80")
    lessons = [each for each in all_lessons() if each.name in ("01_moves", "13_explore")]
    Workbook(tmp_path / "王小美", lessons).write_missing("solution")
    rows = [line.split() for line in command("grade", tmp_path).stdout.splitlines()]
    assert rows[0][:3] == ["Roll", "1", "1b"] and rows[1][:3] == ["王小美", "+", "."]
    assert rows[3][:2] + rows[3][-1:] == ["Explore", "13", "17g"] and rows[4][:2] == ["王小美", "+"]


def test_hand_outs_and_friends_mazes_are_not_credited(tmp_path, command):
    given, shared = (
        read("title: given\n####\n#SG#\n####"),
        read("title: shared\n#####\n#S G#\n#####"),
    )
    Notices(tmp_path).hand_out_level(given)
    Notices(tmp_path).hand_out_level(shared)
    Notices(tmp_path).hand_out_level(bundled := load("classic"))
    show_in_gallery(tmp_path / "Ben", shared)
    for name in ("Amy", "Ben"):
        (tmp_path / name).mkdir(exist_ok=True)
        for level in (given, shared, bundled):
            (tmp_path / name / f"{level.title.split()[-1]}.txt").write_text(to_text(level))
    assert re.findall(r"\w+: \w+\.txt", command("grade", tmp_path).stdout) == ["Ben: shared.txt"]


def test_spreadsheet_holds_no_formulas(room, tmp_path):
    mazeball("grade", room, "-o", tmp_path / "report.csv")
    assert (tmp_path / "report.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with open(tmp_path / "report.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1 & 小" in cells and not [cell for cell in cells if cell.startswith("=")]


def test_short_chinese_sentence_with_a_number_gets_no_apostrophe(room, tmp_path, command):
    (room / "absent" / "line.txt").write_text("#####\n#S G#\n#####")
    command("--lang", "zh", "grade", room, "-o", tmp_path / "report.csv")
    with open(tmp_path / "report.csv", encoding="utf-8-sig", newline="") as file:
        (about,) = (row[-1] for row in csv.reader(file) if row[1] == "line.txt")
    assert "2" in about and not about.startswith("'")


RIGHT = next(lesson for lesson in all_lessons() if lesson.name == "03_for").program("solution")
STARTER = next(lesson for lesson in all_lessons() if lesson.name == "03_for").program("starter")
WRONG = RIGHT.replace("5", "4")


@pytest.fixture
def grade(tmp_path, capsys):
    def grade(files, *words):
        """The files are written oldest first."""
        for number, (name, text) in enumerate(files.items()):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
            os.utime(tmp_path / name, (1e9 + 60 * number,) * 2)
        main(["grade", str(tmp_path), *map(str, words)])
        out, errors = capsys.readouterr()
        return json.loads(out) if "--json" in words else out + errors

    return grade


@pytest.mark.parametrize(
    ("files", "skipped"),
    [
        ({"Documents/Mazeball/03_for.py": RIGHT}, []),
        ({"03_for (2).py": RIGHT, "03_for.py": STARTER}, []),
        ({"03_for.py.txt": RIGHT, "03_for.py": STARTER}, []),
        ({"03_for.py": WRONG, "Copy of 03_FOR.py": RIGHT}, ["03_for.py"]),
        ({"03_for.py": RIGHT, "backup 2/03_for.py": WRONG}, ["backup 2/03_for.py"]),
        ({"03_for.py": RIGHT, "03_for-old.py": WRONG}, ["03_for-old.py"]),
        ({"03_for.py": RIGHT, "03_for_old.py": WRONG}, ["03_for_old.py"]),
        ({"03_for.py": RIGHT, "MyBackup/03_for.py": WRONG}, ["MyBackup/03_for.py"]),
        ({"03_for (2).txt": RIGHT}, []),
        ({"03_for.py.bak": RIGHT}, []),
        ({"03_for.py": RIGHT, "mine.py": "", "work.zip": ""}, ["mine.py", "work.zip"]),
    ],
)
def test_newest_work_is_found_and_the_rest_is_listed(grade, files, skipped):
    report = grade({f"__pro__/{name}": text for name, text in files.items()}, "--json")
    assert report["learners"]["__pro__"]["03_for"]["status"] == "passed"
    assert list(report["skipped"]) == [f"__pro__/{name}" for name in skipped]


def test_backup_is_no_learner(grade):
    names = ["Anna", "Anna - Copy", "Backup", "Anna 备份", "Anna (2)", "Arnold", "__MACOSX"]
    report = grade({f"{name}/03_for.py": RIGHT for name in names}, "--json")
    assert list(report["learners"]) == ["Anna", "Anna (2)", "Arnold"]
    assert list(report["skipped"]) == ["Anna - Copy", "Anna 备份", "Backup"]


def test_folder_that_cannot_be_read_is_not_called_not_started(grade, monkeypatch):
    def refuse(path, scandir=os.scandir):
        if str(path).rstrip(os.sep).endswith("Anna"):
            raise PermissionError(13, "Permission denied", str(path))
        return scandir(path)

    lessons = all_lessons()
    monkeypatch.setattr("game.commands.grade.lessons_for", lambda folder, own: lessons)
    monkeypatch.setattr("os.scandir", refuse)
    assert grade({"Anna/03_for.py": RIGHT}, "--json")["learners"]["Anna"]["03_for"] == {
        "status": "unread",
        "problem": None,
        "stars": 0,
    }
    assert "Skipped Anna: could not read it" in grade({}) and "cannot tell" in grade({})


def test_names_that_look_like_dates_and_money_stay_text(grade, tmp_path):
    names = ["$5", "(7)", "3 PM", "Anna", "Mar 3", "TRUE"]
    grade({f"{name}/notes": "" for name in names}, "-o", tmp_path / "report.csv")
    with open(tmp_path / "report.csv", encoding="utf-8-sig", newline="") as file:
        written = {row[0] for row in csv.reader(file)}
    assert written == {"Learner", "'$5", "'(7)", "'3 PM", "Anna", "'Mar 3", "'TRUE"}


def test_report_that_is_open_in_excel_says_so(grade, tmp_path, monkeypatch):
    def locked(_draft, _target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr("os.replace", locked)
    files = {"Anna/notes": "", "report.csv": "old"}
    assert "such as Excel" in grade(files, "-o", tmp_path / "report.csv", "--force")
    assert (tmp_path / "report.csv").read_text() == "old"


def test_stars_are_those_that_the_learner_has_stored(tmp_path):
    (tmp_path / "Anna").mkdir()
    (tmp_path / "Anna" / "01_moves.py").write_text(all_lessons()[0].program("solution"))
    Workbook(tmp_path / "Anna", []).award({"01_moves": 1})
    graded = json.loads(mazeball("grade", tmp_path, "--json").stdout)["learners"]["Anna"]
    assert graded["01_moves"] == {"status": "passed", "problem": None, "stars": 1}


def test_only_a_shared_mistake_is_commonest_and_a_call_is_plain_text(tmp_path, command):
    for name, line in {"Anna": "up(5)", "Ben": "banana()"}.items():
        (tmp_path / name).mkdir()
        text = f"from mazeball import *\nlevel('classic')\n{line}"
        (tmp_path / name / "01_moves.py").write_text(text)
    assert "No mistake is commoner" in command("grade", tmp_path, "-o", tmp_path / "r.csv").stdout
    assert ",up(5)," in (tmp_path / "r.csv").read_text("utf-8")
    (tmp_path / "Cem").mkdir()
    (tmp_path / "Cem" / "01_moves.py").write_text(text)
    summary = command("grade", tmp_path).stdout
    assert "commonest mistake is unknown-name" in summary and "2 of 3 learners" in summary


def test_report_suggests_no_name_that_the_child_has_not_met(grade, tmp_path):
    grade({"Anna/03_for.py": RIGHT + "if gem:\n    say(1)\n"}, "-o", tmp_path / "r.csv")
    report = (tmp_path / "r.csv").read_text("utf-8")
    assert "unknown-name" in report and "gems_left" not in report
