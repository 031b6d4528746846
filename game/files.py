"""Saving without ever leaving half a file, and noticing when a file changes."""

import os
from contextlib import suppress
from pathlib import Path

from .errors import InputError
from .language import _


def save(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write all of `data` or change nothing. An existing file stays unless `replace` is set."""
    if not replace:
        refuse_existing(path)
    target = Path(os.path.realpath(path))  # Saving through a link keeps the link.
    draft = target.parent / f".mazeball-{os.urandom(6).hex()}.tmp"
    try:
        existing = target.exists()
        if existing and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(0, _("it is read-only, or not a plain file"))
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if existing:
            with suppress(OSError):  # A USB stick may have no permissions to keep.
                draft.chmod(target.stat().st_mode)
        os.replace(draft, target)
    except OSError as error:
        message = _("could not save: {reason}. Try another folder or drive.")
        raise InputError(message.format(reason=error.strerror), str(path)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        message = _("this file is already there. Choose another name, or add --force.")
        raise InputError(message, str(path))


def unused_name(path: Path) -> Path:
    """`path` if it is free, or else the first free one of `name-2.txt`, `name-3.txt` ..."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_name(f"{path.stem}-{number}{path.suffix}")
    return candidate


def stamp(path: Path) -> tuple[int, int] | None:
    """Something that changes whenever the file does; None while there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
