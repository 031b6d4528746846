"""Keys and text, on any keyboard layout, and who gets them."""

import pygame

SIGNS = "+-?"  # These sit on different keys in different countries.
BY_PLACE = {pygame.KSCAN_A + number: chr(ord("a") + number) for number in range(26)}
MAC_ENDS = {"left": "home", "right": "end", "up": "home", "down": "end"}
WITHOUT_TEXT_INPUT = {"/": "?", "=": "+"}  # With Shift, on the layouts that input methods use.


def key_name(event: pygame.event.Event) -> str:
    """Such as "a", "shift+left" or "ctrl+z". On a Mac, Cmd is "ctrl" too."""
    name = pygame.key.name(event.key).strip("[]").replace(" ", "").replace("enter", "return")
    if not (name and name.isascii()):  # A Cyrillic key, say: use the Latin letter printed on it.
        name = BY_PLACE.get(getattr(event, "scancode", 0), name)
    has_shift = event.mod & pygame.KMOD_SHIFT
    has_ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
    if event.mod & pygame.KMOD_META and name in MAC_ENDS:
        name, has_ctrl = MAC_ENDS[name], name in ("up", "down")
    elif event.mod & pygame.KMOD_ALT:  # On a Mac, Option moves by words. Ctrl+Alt is AltGr.
        has_ctrl = name in ("left", "right", "backspace", "delete")
    if has_ctrl:
        return ("ctrl+shift+" if has_shift and name not in "=+" else "ctrl+") + name
    typed: str = getattr(event, "unicode", "")
    if has_shift and typed == name:
        typed = WITHOUT_TEXT_INPUT.get(typed, typed)
    if typed and typed in SIGNS:
        return typed
    return "shift+" + name if has_shift and len(name) > 1 else name


class Focus:
    """Something that can have the keyboard."""

    takes_text = False
    composing = ""  # What an input method or a dead key has made so far.

    def press(self, key: str) -> bool:
        """Says whether it had a use for the key."""
        return False

    def type(self, text: str) -> None:
        """Only if it takes text."""


class Keyboard:
    """Only text input tells which sign a key makes, so it stays on, even with nothing to type in.

    The exception is an input method, which would swallow the letter keys.
    """

    def __init__(self) -> None:
        self._has_input_method = self._is_typing = False
        self._focus_at_key: Focus | bool | None = False  # False once that key's frame is over.
        pygame.key.start_text_input()

    def follow(self, focus: Focus | None) -> None:
        """Call this every frame."""
        is_typing, self._focus_at_key = focus is not None and focus.takes_text, False
        if is_typing != self._is_typing and self._has_input_method:
            (pygame.key.start_text_input if is_typing else pygame.key.stop_text_input)()
        self._is_typing = is_typing

    def handle(self, event: pygame.event.Event, focus: Focus | None) -> str:
        """Give any text to the focus, or else name the key that the event stands for."""
        if event.type == pygame.KEYDOWN:
            key = "" if focus and focus.composing else key_name(event)
            self._focus_at_key = None if key.startswith("ctrl+") else focus  # That types nothing.
            return key
        if focus and focus.takes_text:
            if event.type == pygame.TEXTEDITING:
                focus.composing = event.text
            # The letter that opened a box is not the first letter typed in it.
            elif event.type == pygame.TEXTINPUT and self._focus_at_key in (False, focus):
                focus.composing = ""
                focus.type(event.text)
        elif event.type == pygame.TEXTEDITING and event.text[:1].isalpha():
            self._has_input_method = True
            pygame.key.stop_text_input()
            return str(event.text[0].lower())
        return ""
