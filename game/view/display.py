"""The window itself, and what differs about it from one system to another."""

import os
import sys
import warnings

import pygame

from .ball import ball_picture

USUAL_SIZE = (1280, 720)
FRAME_ROOM = (16, 104)  # What a title bar and a taskbar take from the desktop.
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def start_display() -> bool:
    """False if there is no screen that anyone could see, unless that was asked for."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Sharp, not stretched.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's list of candidates.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # Coming back from the editor.
    try:
        pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() == "x11":  # Going through OpenGL only slows a plain picture.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return pygame.display.get_driver() not in UNSEEN_DRIVERS or bool(
        os.environ.get("SDL_VIDEODRIVER")
    )


class Display:
    def __init__(self, fullscreen: bool) -> None:
        width, height = pygame.display.get_desktop_sizes()[0]
        zoom = max(1, height / 1080)
        self._windowed_size = (
            min(round(USUAL_SIZE[0] * zoom), width - FRAME_ROOM[0]),
            min(round(USUAL_SIZE[1] * zoom), height - FRAME_ROOM[1]),
        )
        self.is_fullscreen = fullscreen
        self._open()

    def toggle_fullscreen(self) -> None:
        if not self.is_fullscreen:
            self._windowed_size = pygame.display.get_surface().get_size()
        self.is_fullscreen = not self.is_fullscreen
        pygame.display.quit()  # A window that is reused keeps the whole screen's size.
        pygame.display.init()
        self._open()

    def _open(self) -> None:
        pygame.display.set_icon(ball_picture(64))
        pygame.display.set_caption("Mazeball")
        if self.is_fullscreen:
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        pygame.key.set_repeat(350, 45)
        pygame.key.stop_text_input()  # Or an input method would swallow the letter keys.


def clipboard_text() -> str:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame-ce prefers a call that pygame lacks.
            pygame.scrap.init()
            data = pygame.scrap.get("text/plain;charset=utf-8") or b""
    except pygame.error:
        return ""
    # Windows hands over its own UTF-16, whatever was asked for.
    return data.decode("utf-16-le" if sys.platform == "win32" else "utf-8", "replace").partition(
        "\0"
    )[0]
