import pygame

from game.screens.places import Program

PROGRAM = "from mazeball import *\nlevel('classic')\nfor n in range(50):\n    print(f'<{n}>')"


def test_newest_printed_lines_are_shown_and_the_wheel_goes_back(window, tmp_path):
    (tmp_path / "mine.py").write_text(PROGRAM)
    window.go(Program(tmp_path / "mine.py"))
    window.until(lambda: window.screen.live.recording.timeline.finished)
    window.press("escape", "end")
    window.click("Printed")
    assert "<49>" in window.words() and "<0>" not in window.words()
    tab = next(spot.rect for spot in window.app.controls.hotspots if spot.name == "Printed")
    window.post(pygame.MOUSEMOTION, pos=tab.move(0, 40).midbottom)
    window.post(pygame.MOUSEWHEEL, y=50)
    assert "<0>" in window.words() and "<49>" not in window.words()
