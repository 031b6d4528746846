"""The few choices that are remembered. Losing them must never stop anything."""

import json
import locale
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from .errors import InputError
from .files import OWN_FOLDER, make_folder, save, try_saving
from .language import languages


@cache
def own_class() -> Path | None:
    """In the Windows folder: its `class`, where work and settings go unless it is read-only."""
    if not Path(sys.prefix, "portable.txt").is_file():
        return None
    folder = Path(sys.prefix).parent / "class"
    try:
        make_folder(folder)
        try_saving(folder)
    except InputError:
        return None
    return folder


def settings_file() -> Path:
    own = own_class()
    usual = own / OWN_FOLDER if own else platformdirs.user_config_dir("mazeball", False)
    return Path(os.environ.get("MAZEBALL_SETTINGS") or usual, "settings.json")


def laptop_folder() -> Path:
    """For what must stay on this computer."""
    return Path(
        os.environ.get("MAZEBALL_SETTINGS") or platformdirs.user_data_dir("mazeball", False)
    )


def default_folder() -> Path:
    """Where a child's levels and programs go when no folder was named."""
    return own_class() or platformdirs.user_documents_path() / "Mazeball"


def recall() -> dict[str, object]:
    try:
        settings = json.loads(settings_file().read_bytes())
    except OSError, ValueError, RecursionError:
        return {}
    return settings if isinstance(settings, dict) else {}


def remember(name: str, value: object) -> None:
    """The Windows folder's own class is never named, as its drive's letter may change."""
    value, known = "" if value == str(own_class()) else value, recall()
    with suppress(OSError, InputError):
        if known.get(name, "") != value:
            settings_file().parent.mkdir(parents=True, exist_ok=True)
            save(settings_file(), json.dumps({**known, name: value}).encode(), replace=True)


def remembered_class() -> Path | None:
    folder = recall().get("class")
    return Path(folder) if folder and isinstance(folder, str) else own_class()


def preferred_language() -> str:
    """The language chosen on the home screen, or else the system's, or else English."""
    chosen = str(recall().get("language"))
    if chosen in languages():
        return chosen
    system = system_locale()[:2].lower()
    return system if system in languages() else "en"


def system_locale() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    # Outside a terminal, Windows and macOS set none of those.
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return ""
