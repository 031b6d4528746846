"""What every place to type in shares: the keys, the clipboard, and selecting by mouse."""

import time
from bisect import bisect_left
from collections.abc import Callable

import pygame

from ..editing.text import Text
from .clipboard import clipboard_text, put_on_clipboard
from .keyboard import Focus

DOUBLE_CLICK_SECONDS = 0.45


class TypingArea(Focus):
    takes_text = True

    def __init__(self, text: Text) -> None:
        self.text = text
        self._clicks, self._clicked = 0, (-1, 0.0)

    def type(self, text: str) -> None:
        self.text.type(text)

    def press(self, key: str) -> bool:
        if key in ("ctrl+v", "shift+insert"):
            if pasted := clipboard_text():
                self.text.paste(pasted)
        elif key in ("ctrl+c", "ctrl+insert", "ctrl+x", "shift+delete"):
            if self.text.selected:
                put_on_clipboard(self.text.selected)
                if key in ("ctrl+x", "shift+delete"):
                    self.text.paste("")
        else:  # A letter is no command here. It comes as text, in a moment.
            return self.text.press(key) or len(key) == 1 or key in ("space", "shift+space")
        return True

    def point_at(self, index: int, is_first: bool) -> None:
        """The mouse is pressed there, or else has been dragged there."""
        text, now = self.text, time.monotonic()
        if not is_first:
            if self._clicks == 1:
                text.move_to(index, selects=True)
            return
        is_again = (
            abs(index - self._clicked[0]) <= 1 and now - self._clicked[1] < DOUBLE_CLICK_SECONDS
        )
        self._clicks, self._clicked = self._clicks % 3 + 1 if is_again else 1, (index, now)
        row = text.place_of(index)[0]
        if self._clicks == 1:
            text.move_to(index, selects=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        elif self._clicks == 2:
            text.select_word(index)
        else:
            text.select(text.index_at(row, 0), text.index_at(row, len(text.lines[row])))


def nearest_column(x: float, length: int, x_of: Callable[[int], float]) -> int:
    """The gap between two characters that is nearest to the pointer."""
    return bisect_left(range(length), x, key=lambda n: (x_of(n) + x_of(n + 1)) / 2)
