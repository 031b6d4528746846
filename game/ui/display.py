"""The window itself, and what differs about it from one system to another."""

import atexit
import ctypes
import os
import sys
import warnings
from collections.abc import Sequence

import pygame
from pygame._sdl2 import video

from .painter import Stroke, paint

USUAL_SIZE = (1280, 720)
FRAME_ROOM = (16, 104)  # What a title bar and a taskbar take from the desktop.
DENSE_DRIVERS = ("cocoa", "wayland")
KEY_REPEAT = (350, 45)
UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")


def start_display() -> bool:
    """False if there is no screen that anyone could see, unless that was asked for."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Sharp, not stretched.
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's list of candidates.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")  # Coming back from the editor.
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # Stay on the projector.
    try:
        pygame.display.init()
    except pygame.error:
        return False
    if pygame.display.get_driver() == "x11":  # Going through OpenGL only slows a plain picture.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    return pygame.display.get_driver() not in UNSEEN_DRIVERS or bool(
        os.environ.get("SDL_VIDEODRIVER")
    )


def can_be_seen() -> bool:
    """Whether somebody could answer a question in the window."""
    return start_display() and pygame.display.get_driver() not in UNSEEN_DRIVERS


def open_display(icon: pygame.Surface, fullscreen: bool) -> Display:
    display = (DenseDisplay if pygame.display.get_driver() in DENSE_DRIVERS else Display)(icon)
    if fullscreen:
        display.toggle_fullscreen()
    return display


def usual_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    zoom = max(1, height / 1080)
    if sys.platform == "win32":  # There, sizes are in real pixels, whatever scaling is chosen.
        zoom = max(1, ctypes.windll.user32.GetDpiForSystem() / 96)
    return (
        round(min(USUAL_SIZE[0] * zoom, width - FRAME_ROOM[0] * zoom)),
        round(min(USUAL_SIZE[1] * zoom, height - FRAME_ROOM[1] * zoom)),
    )


class Display:
    """A window that is measured in its own pixels."""

    is_fullscreen = False
    density = 1.0  # Pixels for each unit in which the mouse's position is given.
    _shown: Sequence[Stroke] = ()
    _handle: pygame.Window  # SDL's events point at it for as long as pygame's one window lives.

    def __init__(self, icon: pygame.Surface) -> None:
        self._icon, self._windowed_size = icon, usual_size()
        self._open()

    def _open(self) -> None:
        pygame.display.set_icon(self._icon)
        pygame.display.set_caption("Mazeball")
        pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        pygame.key.set_repeat(*KEY_REPEAT)

    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def show(self, strokes: list[Stroke]) -> None:
        regions, self._shown = paint(self.surface(), strokes, self._shown), strokes
        self._present(regions)

    def forget(self) -> None:
        """The system may have wiped the window, so the next frame is painted whole."""
        self._shown = ()

    def _present(self, regions: list[pygame.Rect]) -> None:
        pygame.display.update(regions)

    def come_to_front(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # A Window of our own could only show whole frames.
            Display._handle = pygame.Window.from_display_module()
        if not pygame.display.get_active():  # It is minimised.
            self._handle.restore()
        self._handle.focus()

    def toggle_fullscreen(self) -> None:
        self.is_fullscreen = not self.is_fullscreen
        self.forget()
        if self.is_fullscreen:
            self._windowed_size = self.surface().get_size()
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)  # Whichever display it is on.
        else:
            pygame.display.quit()  # A window that is reused keeps the whole screen's size.
            pygame.display.init()
            self._open()


class DenseDisplay(Display):
    """A window measured in points, each of which may be several pixels, as on a Retina display.

    `set_mode` cannot ask for those pixels, so this goes through SDL's renderer.
    """

    def __init__(self, icon: pygame.Surface) -> None:
        self._window = pygame.Window("Mazeball", usual_size(), resizable=True, allow_high_dpi=True)
        self._window.set_icon(icon)
        self._renderer = video.Renderer(self._window)
        self._texture = video.Texture(self._renderer, (1, 1))
        atexit.register(self._close)
        self._surface = pygame.Surface((0, 0))
        pygame.key.set_repeat(*KEY_REPEAT)

    def surface(self) -> pygame.Surface:
        size = self._renderer.get_viewport().size
        if size != self._surface.get_size():
            self._surface = pygame.Surface(size, 0, 32)
            self._texture = video.Texture(self._renderer, size, streaming=True)
            self.forget()
        width, _height = self._window.size
        self.density = size[0] / width
        return self._surface

    def _present(self, regions: list[pygame.Rect]) -> None:
        self._texture.update(self._surface)
        self._texture.draw()
        self._renderer.present()

    def come_to_front(self) -> None:
        self._window.focus()

    def toggle_fullscreen(self) -> None:
        self.is_fullscreen = not self.is_fullscreen
        if self.is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def _close(self) -> None:
        """Freed in any other order, or after SDL has quit, these crash it."""
        del self._texture, self._renderer, self._window
