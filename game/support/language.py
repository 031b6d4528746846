"""Translation. Wrap every text in `_()`, with named `{placeholders}` for `.format()`."""

import gettext
from functools import cache

from .folders import ASSETS

LOCALE = ASSETS / "locale"

_code = "en"
_catalogue = gettext.NullTranslations()


@cache
def languages() -> list[str]:
    return ["en", *sorted(file.parts[-3] for file in LOCALE.glob("*/LC_MESSAGES/mazeball.mo"))]


@cache
def catalogue_of(code: str) -> gettext.NullTranslations:
    return gettext.translation("mazeball", LOCALE, [code], fallback=True)


def use_language(code: str) -> None:
    global _code, _catalogue
    _code, _catalogue = code, catalogue_of(code)


def language_name(code: str) -> str:
    """What a language calls itself."""
    # Translators: the name of your own language, not the word for English.
    return catalogue_of(code).gettext("English")


def current_language() -> str:
    return _code


def _(message: str) -> str:
    return _catalogue.gettext(message) if message else ""


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a text in a table for translation; `_()` translates it when it is shown."""
    return message
