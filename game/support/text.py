"""Turning users' bytes into text, and keeping their text from doing anything but show."""

import re

from .language import current_language

UNICODE = ["utf-8", "utf-8-sig", "utf-16"]
# A short title is too little to tell the old encodings apart, so the language decides.
OLD_ENCODINGS = {"zh": ["gb18030"]}
USUAL_OLD_ENCODINGS = ["cp1252", "gb18030"]
TERMINAL_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]{,200}(?:\x07|\x1b\\)|c)")
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(data: bytes) -> str | None:
    """The text in a file as people save it, or None for a file that is not text."""
    import chardet  # Slow to import, and bundled files never need it.

    old = OLD_ENCODINGS.get(current_language(), USUAL_OLD_ENCODINGS)
    encoding = chardet.detect(
        data, include_encodings=UNICODE + old, no_match_encoding=old[0], max_bytes=len(data) + 1
    )["encoding"]
    return data.decode(encoding, errors="replace") if encoding else None


def without_colours(text: str) -> str:
    """Leave out the codes with which a program colours or clears a terminal."""
    return TERMINAL_CODES.sub("", text)


def printable(text: str) -> str:
    """Replace the control characters that a terminal would obey. Tabs and newlines stay."""
    return CONTROLS.sub("?", text)
