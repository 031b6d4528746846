import json
import re

import pytest
from PIL import Image

from game.commands.cli import main
from game.levels import load
from tests.helpers import mazeball


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        return main([str(word) for word in words]), *capsys.readouterr()

    return run


def test_solve_prints_the_map_before_and_after_then_a_sentence(run):
    status, out, _ = run("solve", "classic")
    before, after = out.split("After:")
    assert status == 0 and "1 0 0 0 0 0 1" in before and "1 0 0 2 2 2 1" in after
    assert out.endswith("\nFound a path of 9 moves.\n")
    assert run("solve", "classic", "--quiet")[1] == "Found a path of 9 moves.\n"


def test_json_has_the_path_and_the_steps(run):
    result = json.loads(
        run("solve", "classic", "--json", "--steps", "--goal", "1,2", "--order", "R")[1]
    )
    assert (result["found"], result["moves"], result["path"]) == (True, 1, [[1, 1], [1, 2]])
    assert result["steps"][:2] == [["enter", 1, 1], ["enter", 1, 2]]


def test_no_path_exits_with_one(run):
    assert run("solve", "no-way-out")[0] == 1


@pytest.mark.parametrize(
    "words",
    [
        "solve nothing.txt",
        "solve .",
        "solve classic --order DD",
        "solve classic --start 0,0",
        "solve classic --goal 99,99",
        "solve classic --solver magic",
        "solve",
        "classic --speed nan",
        "generate 2x2",
        "generate big",
        "generate 9999x9999",
        "generate 9x9 --loops 2",
        "generate 9x9 -o no/such/folder.txt",
        "export classic -o out.bmp",
        "grade .",
        "grade nowhere",
        "--lang xx",
    ],
)
def test_bad_input_is_one_line_and_status_two(run, words):
    status, out, error = run(*words.split())
    assert (status, out, error.count("\n")) == (2, "", 1)


def test_check_reports_every_file_and_exits_with_the_worst(run, tmp_path):
    (tmp_path / "bad.txt").write_text("#####\n#S?G#\n#####")
    status, out, error = run("check", "classic", "bad.txt", "no-way-out")
    assert status == 2 and error.startswith("bad.txt:2:3: ")
    assert "Shortest path: 9 moves" in out and "No path" in out
    assert run("check", "classic", "no-way-out")[0] == 1


@pytest.mark.parametrize("words", ["generate 9x9 -o mine.txt", "export classic -o mine.png"])
def test_no_file_is_replaced_without_force(run, tmp_path, words):
    file = tmp_path / words.split()[-1]
    file.write_text("mine")
    assert run(*words.split())[0] == 2 and file.read_text() == "mine"
    assert run(*words.split(), "--force")[0] == 0 and file.read_bytes() != b"mine"


def test_orders_lists_all_24_shortest_first(run):
    rows = json.loads(run("orders", "open-room", "--json")[1])
    moves = [row["moves"] for row in rows]
    assert len({row["order"] for row in rows}) == 24 and moves == sorted(moves)
    assert rows[0] == {"order": "LDRU", "found": True, "moves": 2, "dead_ends": 0}
    assert "The shortest path has 2 moves" in run("orders", "open-room")[1]


def test_default_animation_is_small_and_moves(run, tmp_path):
    run("export", "wrong-turns", "-o", "run.gif")
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames > 100
    assert (tmp_path / "run.gif").stat().st_size < 2_000_000


def test_worksheet_has_a_task_page_and_an_answer_page(run, tmp_path):
    run("export", "classic", "-o", "sheet.pdf")
    assert len(re.findall(rb"/Type /Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 2


def test_picture_of_a_program_shows_its_thread(run, tmp_path):
    (tmp_path / "mine.py").write_text("from mazeball import *\nlevel('classic')\nright(4)")
    run("export", "mine.py", "-o", "end.png")
    with Image.open(tmp_path / "end.png") as picture:
        assert (0xFF, 0xAE, 0x1F) in {colour for _, colour in picture.getcolors(100_000)}


def test_help_and_version():
    assert "workshop" in mazeball("--help").stdout
    assert re.fullmatch(r"mazeball \d+\.\d+\.\d+\n", mazeball("--version").stdout)


def test_with_no_display_the_solution_is_printed():
    done = mazeball("classic", env={"SDL_VIDEODRIVER": "no-such-driver"})
    assert "no display" in done.stderr and "Found a path of 9 moves" in done.stdout


def test_size_is_rows_then_columns(run, tmp_path):
    run("generate", "7x11", "-o", "new.txt")
    maze = load(tmp_path / "new.txt").maze
    assert (maze.rows, maze.cols) == (7, 11)


def test_picture_is_of_the_solver_asked_for(run, tmp_path):
    for solver in ("backtrack", "bfs"):
        run("export", "open-room", "--solver", solver, "-o", f"{solver}.png")
    assert (tmp_path / "backtrack.png").read_bytes() != (tmp_path / "bfs.png").read_bytes()


def test_task_page_gives_nothing_of_the_answer_away(run, tmp_path):
    def pages(solver):
        run("export", "island", "--solver", solver, "-o", f"{solver}.pdf")
        sheet = (tmp_path / f"{solver}.pdf").read_bytes()
        # After each picture Pillow leaves a stray byte of padding, and then a TIFF's tags.
        streams = re.findall(rb"(?s)/Subtype /Image.*?stream(.*?)endstream", sheet)
        return [stream[: stream.rindex(b"\0\1\3\0\1\0\0\0") - 3] for stream in streams]

    (task, answer), (other_task, other_answer) = pages("bfs"), pages("wall")
    assert task == other_task and answer != other_answer
