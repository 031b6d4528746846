"""The system's clipboard."""

from contextlib import suppress

import pygame


def clipboard_text() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def put_on_clipboard(text: str) -> None:
    with suppress(pygame.error, ValueError):
        pygame.scrap.put_text(text)
