"""Naming the key that was pressed, on any keyboard layout."""

import pygame

SIGNS = "+-?"  # These sit on different keys in different countries.
BY_PLACE = {pygame.KSCAN_A + number: chr(ord("a") + number) for number in range(26)}
WITHOUT_TEXT_INPUT = {"/": "?", "=": "+"}  # With Shift, on the layouts that input methods use.


def key_name(event: pygame.event.Event) -> str:
    """Such as "a", "shift+left" or "ctrl+z". On a Mac, Cmd is "ctrl" too."""
    name = pygame.key.name(event.key).strip("[]").replace(" ", "").replace("enter", "return")
    if not (name and name.isascii()):  # A Cyrillic key, say: use the Latin letter printed on it.
        name = BY_PLACE.get(getattr(event, "scancode", 0), name)
    has_shift = event.mod & pygame.KMOD_SHIFT
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_RALT:
        return ("ctrl+shift+" if has_shift and name != "=" else "ctrl+") + name
    typed: str = getattr(event, "unicode", "")
    if has_shift and typed == name:
        typed = WITHOUT_TEXT_INPUT.get(typed, typed)
    if typed and typed in SIGNS:
        return typed
    return "shift+" + name if has_shift and len(name) > 1 else name


class Keyboard:
    """Only text input tells which sign a key makes, so it stays on, even with nothing to type in.

    The exception is an input method, which would swallow the letter keys.
    """

    def __init__(self) -> None:
        self._has_input_method = self._is_typing = False
        pygame.key.start_text_input()

    def set_typing(self, is_typing: bool) -> None:
        if is_typing != self._is_typing and self._has_input_method:
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
        self._is_typing = is_typing

    def key_in(self, event: pygame.event.Event) -> str:
        """The name of the key that an event stands for, if it stands for one."""
        if event.type == pygame.KEYDOWN:
            return key_name(event)
        if event.type == pygame.TEXTEDITING and event.text[:1].isalpha() and not self._is_typing:
            self._has_input_method = True
            pygame.key.stop_text_input()
            return str(event.text[0].lower())
        return ""
