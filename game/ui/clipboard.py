"""The system's clipboard."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

TEXT = "text/plain;charset=utf-8"
ENCODING = "utf-16-le" if sys.platform == "win32" else "utf-8"  # Whatever was asked for.


@contextmanager
def opened() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame-ce prefers calls that pygame lacks.
        pygame.scrap.init()
        yield


def clipboard_text() -> str:
    data = b""
    with suppress(pygame.error), opened():
        data = pygame.scrap.get(TEXT) or b""
    return data.decode(ENCODING, "replace").partition("\0")[0]


def put_on_clipboard(text: str) -> None:
    if sys.platform == "win32":
        text = text.replace("\n", "\r\n") + "\0"
    with suppress(pygame.error), opened():
        pygame.scrap.put(TEXT, text.encode(ENCODING, "replace"))
