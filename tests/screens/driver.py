"""Drives the real loop with posted events, as a user at the window would."""

import re
import time
from unittest.mock import patch

import pygame

from game.screens.app import App
from game.ui.canvas import Canvas
from game.ui.dialogs import Progress
from game.ui.display import start_display

MODIFIERS = {"ctrl": pygame.KMOD_CTRL, "shift": pygame.KMOD_SHIFT}


class Driver:
    def __init__(self, folder):
        start_display()
        self.app = App()
        self.app.desk.folder = folder
        self.resize(1280, 720)
        pygame.event.clear()

    @property
    def screen(self):
        return self.app.navigator.screen

    def go(self, place):
        self.app.navigator.go(place)

    def close(self):
        self.app.overlay.dialog = None
        self.app.navigator.close_all()
        self.app.desk.sit(None)

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, details))
        self.app.frame(0)
        # On a busy computer even a small job shows its progress, and a user would wait for it.
        self.until(lambda: not isinstance(self.app.overlay.dialog, Progress))

    def resize(self, *size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.event.post(pygame.event.Event(pygame.VIDEORESIZE, size=size))

    def press(self, *keys):
        for key in keys:
            *held, name = re.split(r"\+(?=.)", key)
            code = pygame.key.key_code(name.replace("page", "page "))
            self.post(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[m] for m in held), unicode=name)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.press("return")

    def write(self, text):
        """Key by key, as a real keyboard sends it."""
        for char in text:
            key = {"\n": "return", "\t": "tab"}.get(char)
            if key:
                self.press(key)
            else:
                code = ord(char.lower()) if char.isascii() else 0
                pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=code, mod=0, unicode=char))
                self.post(pygame.TEXTINPUT, text=char)

    def drag(self, *pixels, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixels[0], button=button)
        for pixel in pixels[1:]:
            self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=button)

    def pixel_called(self, name):
        self.post(pygame.USEREVENT)
        spots = [spot for spot in self.app.controls.hotspots if spot.name == name]
        assert spots, f"nothing called {name!r} in {[s.name for s in self.app.controls.hotspots]}"
        return spots[-1].rect.center

    def click(self, name):
        self.drag(self.pixel_called(name))

    def play(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.frame(0.05)
            self.screen.work(0.001)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, (
                f"gave up waiting, with these words shown: {self.words()}"
            )
            self.app.frame(0.2)
            self.app.rest_until(time.perf_counter() + 0.015)

    def words(self):
        """Everything that is written in the window."""
        written, draw_text, draw_code = [], Canvas.text, Canvas.code

        def note_text(canvas, text, *more, **named):
            written.append(text)
            return draw_text(canvas, text, *more, **named)

        def note_code(canvas, pieces, *more):
            written.append("".join(text for text, _colour in pieces))
            draw_code(canvas, pieces, *more)

        with patch.multiple(Canvas, text=note_text, code=note_code):
            pygame.event.post(pygame.event.Event(pygame.USEREVENT))
            self.app.frame(0)
        return " ".join(written)

    def until_shown(self, words):
        self.until(lambda: words in self.words())


def pixel_of(board, position):
    return tuple(map(round, board.camera.centre_of(position)))


def pixel_in(window, row, column, above=False):
    """Of a character in the editor, or of the gap above its line."""
    window.post(pygame.USEREVENT)
    page = window.screen.bench.editor.page
    x, strip = page.x_of_indent(column) + page.advance / 3, page.strip(row)
    return round(x * page.scale), round((strip.top + 2 if above else strip.centery) * page.scale)
