import csv
import json

import pytest

from game.course.lesson import all_lessons
from game.course.workbook import Workbook
from tests.helpers import mazeball


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    room = tmp_path_factory.mktemp("class")
    Workbook(room / "done", all_lessons()).write_missing("solution")
    Workbook(room / "=1+1 & 小", all_lessons()).write_missing("starter")
    stuck = room / "=1+1 & 小"
    (stuck / "01_moves.py").write_text("=cmd('<script>alert(1)</script>')")
    (stuck / "02_numbers.py").write_text("9**9**9")
    (stuck / "03_for.py").write_bytes(bytes(range(256)))
    (stuck / "04_while.py").write_bytes(
        (room / "done" / "04_while.py").read_text().encode("utf-16")
    )
    (stuck / "06_function.py").write_text("x = " + "1+" * 9000 + "1")
    (stuck / "castle.txt").write_text("#####\n#S#G#\n#####")
    (room / "absent").mkdir()
    return room


def test_each_learner_is_graded_whatever_the_others_did(room):
    learners = json.loads(mazeball("grade", room, "--json").stdout)["learners"]
    assert {mark["status"] for mark in learners["done"].values()} == {"passed"}
    assert {mark["status"] for mark in learners["absent"].values()} == {"not-started"}
    assert list(learners["=1+1 & 小"].values())[:5] == [
        {"status": "failed", "problem": "syntax"},
        {"status": "failed", "problem": "endless-loop"},
        {"status": "failed", "problem": "error"},
        {"status": "passed", "problem": None},
        {"status": "not-started", "problem": None},
    ]


def test_page_shows_code_as_text_and_checks_levels(room, tmp_path):
    done = mazeball("grade", room, "-o", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page and "<script" not in page and "██" in page
    assert "castle.txt: No path" in page and "commonest mistake is syntax" in done.stdout


def test_spreadsheet_holds_no_formulas(room, tmp_path):
    mazeball("grade", room, "-o", tmp_path / "report.csv")
    assert (tmp_path / "report.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    with open(tmp_path / "report.csv", encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert "'=1+1 & 小" in cells and not [cell for cell in cells if cell.startswith("=")]
